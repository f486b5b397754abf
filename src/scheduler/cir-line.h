/* A console entry, several equal ones in a row, or a dialog. */
#pragma once

#include <gio/gio.h>

#include "trace/cir-trace.h"

G_BEGIN_DECLS

#define CIR_TYPE_LINE (cir_line_get_type ())
G_DECLARE_FINAL_TYPE (CirLine, cir_line, CIR, LINE, GObject)

CirLine *cir_line_new (CirTrace *trace, guint index, guint count);
const char *cir_line_get_text (CirLine *self);
CirLevel cir_line_get_level (CirLine *self);
guint cir_line_get_count (CirLine *self);

/* The latest of its `log` transitions, or a dialog's `note`; and that one's index. */
const CirTransition *cir_line_get_transition (CirLine *self);
guint cir_line_get_index (CirLine *self);

/* Returns: where and when it was printed, such as "microtask · 0 ms" */
char *cir_line_dup_caption (CirLine *self);

G_END_DECLS
