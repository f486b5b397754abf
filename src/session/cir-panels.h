/* The panels, their names in a lesson's file, and those that a run cannot be followed without. */
#pragma once

#include "trace/cir-trace.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_PANEL_STACK = 1 << 0,
  CIR_PANEL_APIS = 1 << 1,
  CIR_PANEL_MICROTASKS = 1 << 2,
  CIR_PANEL_TASKS = 1 << 3,
  CIR_PANEL_LOOP = 1 << 4,
  CIR_PANEL_PROMISES = 1 << 5,
  CIR_PANEL_CONSOLE = 1 << 6,
  CIR_PANEL_VARIABLES = 1 << 7,
  CIR_PANEL_PAGE = 1 << 8,
  CIR_PANEL_TIMELINE = 1 << 9,
  CIR_PANEL_ALL = (1 << 10) - 1,
} CirPanels;

#define CIR_TYPE_PANELS (cir_panels_get_type ())
GType cir_panels_get_type (void);

/* In the order of CirPanels' bits, and ending with NULL. */
extern const char *const cir_panel_names[];

/* Returns: 0 if no panel has that name */
CirPanels cir_panels_from_name (const char *name);

CirPanels cir_panels_list_used (CirTrace *trace);

/* Whether @source has a page to look at, or its run makes one or puts a question on it. */
gboolean cir_panels_needs_page (const char *source, CirTrace *trace);

G_END_DECLS
