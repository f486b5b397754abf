/* One entry of the console. */
#pragma once

#include <gtk/gtk.h>

#include "scheduler/cir-line.h"
#include "session/cir-view.h"

G_BEGIN_DECLS

#define CIR_TYPE_CONSOLE_ROW (cir_console_row_get_type ())
G_DECLARE_FINAL_TYPE (CirConsoleRow, cir_console_row, CIR, CONSOLE_ROW, GtkBox)

GtkWidget *cir_console_row_new (CirView *view);
void cir_console_row_set_line (CirConsoleRow *self, CirLine *line);

/* Returns: the code that printed the line */
const CirRange *cir_console_row_get_range (CirConsoleRow *self);

/* The caption says where and when the line was printed. */
void cir_console_row_show_caption (CirConsoleRow *self, gboolean show);

G_END_DECLS
