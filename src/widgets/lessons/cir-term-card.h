/* One term of the glossary, with links that open its lessons. */
#pragma once

#include <gtk/gtk.h>

#include "lessons/cir-course.h"
#include "lessons/cir-glossary.h"

G_BEGIN_DECLS

#define CIR_TYPE_TERM_CARD (cir_term_card_get_type ())
G_DECLARE_FINAL_TYPE (CirTermCard, cir_term_card, CIR, TERM_CARD, GtkBox)

GtkWidget *cir_term_card_new (const CirTerm *term, CirCourse *course);

G_END_DECLS
