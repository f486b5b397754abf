/* Each handed-in file against each scenario, filled in as they are marked.
 *
 * Signals: "play" (guint file, guint result), when a cell or a row is activated. */
#pragma once

#include <gtk/gtk.h>

#include "activities/exercises/cir-marking.h"

G_BEGIN_DECLS

#define CIR_TYPE_MARKS_TABLE (cir_marks_table_get_type ())
G_DECLARE_FINAL_TYPE (CirMarksTable, cir_marks_table, CIR, MARKS_TABLE, GtkBox)

GtkWidget *cir_marks_table_new (CirMarking *marking);

G_END_DECLS
