/* The marks as a table for a spreadsheet. */
#pragma once

#include "activities/exercises/cir-marking.h"

G_BEGIN_DECLS

/* Writes a header, and a row for each file that is done. The error is a sentence for the user. */
gboolean cir_marks_save_csv (CirMarking *marking, const char *path, GError **error);

G_END_DECLS
