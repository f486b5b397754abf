/* What a manuscript says at the player's step, to type in, above a list of all that it says. */
#pragma once

#include <gtk/gtk.h>

#include "lessons/cir-manuscript.h"

G_BEGIN_DECLS

#define CIR_TYPE_NOTE_BOX (cir_note_box_get_type ())
G_DECLARE_FINAL_TYPE (CirNoteBox, cir_note_box, CIR, NOTE_BOX, GtkBox)

GtkWidget *cir_note_box_new (CirManuscript *manuscript, CirSession *session);

G_END_DECLS
