/* What the slides and the worksheet are drawn from. */
#pragma once

#include "export/cir-export.h"
#include "export/cir-listing.h"
#include "scene/cir-scene.h"

G_BEGIN_DECLS

#define CIR_SLIDE_WIDTH 1600
#define CIR_SLIDE_HEIGHT 900

/* A4, in points. */
#define CIR_SHEET_WIDTH 595.28
#define CIR_SHEET_HEIGHT 841.89

typedef struct
{
  const CirExportOptions *options;
  const CirPalette *palette;
  CirScheduler *scheduler;
  CirSteps *steps;
  CirListing *listing;
  CirTypesetter *typesetter;
  CirPanels panels;
  CirDemand demand;
  gboolean has_promises;
  gboolean has_page;
  guint first;
  guint last;

  GCancellable *cancellable;
  CirExportProgress progress; /* or NULL */
  gpointer progress_data;
} CirHandout;

/* Moves to where @step ends. Returns: the position at which it starts */
guint cir_handout_seek (CirHandout *self, guint step);

/* Reports that @step is drawn. Returns: FALSE if the export was cancelled */
gboolean cir_handout_advance (CirHandout *self, guint step);

void cir_slide_paint (CirHandout *handout, guint step, cairo_t *cr);

/* The Time chart up to the step `last`. A sheet has the thread, and the lanes of @calls calls from
 * the @first, which counts from 1. */
guint cir_time_sheet_count_calls (CirHandout *handout);
double cir_time_sheet_get_height (guint calls);
void cir_time_sheet_paint (CirHandout *handout, guint first, guint calls, cairo_t *cr);

/* Paints and shows every page. */
void cir_worksheet_paint (CirHandout *handout, cairo_t *cr);

G_END_DECLS
