/* The marks that the editor puts on stretches of a buffer. */
#pragma once

#include <gtk/gtk.h>

#include "scene/cir-palette.h"
#include "trace/cir-transition.h"

G_BEGIN_DECLS

/* The names of the text tags, each drawn over those before it. */
#define CIR_MARK_RUNNING_LINE "running-line"
#define CIR_MARK_RUNNING "running"
#define CIR_MARK_POINTED "pointed"
#define CIR_MARK_WRONG "wrong"
#define CIR_MARK_RELATED "related"
#define CIR_MARK_FOUND "found"

GtkTextTag *cir_code_marks_get_tag (GtkTextBuffer *buffer, const char *name);
void cir_code_marks_set_colors (GtkTextBuffer *buffer, const CirPalette *palette);

/* Takes the mark from where it was and, unless the line is 0, puts it on @range. */
void cir_code_marks_move (GtkTextBuffer *buffer, const char *name, CirRange range);

/* Both count from 1, as in a CirRange. */
GtkTextIter cir_code_marks_get_iter (GtkTextBuffer *buffer, guint line, guint column);

G_END_DECLS
