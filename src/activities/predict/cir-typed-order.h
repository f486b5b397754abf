/* Reads a console that the learner typed, as at an interview. */
#pragma once

#include "activities/predict/cir-question.h"

G_BEGIN_DECLS

/* Whether the question is about the whole console, and each entry is one line that shows. */
gboolean cir_typed_order_suits (const CirQuestion *question);

/* The lines may also be apart by commas or spaces. Letter case, accents and quotes do not count.
 * Fails, with a sentence for the learner, if @text is no order of the question's cards. */
gboolean cir_typed_order_read (const CirQuestion *question,
                               const char *text,
                               CirOrder *order,
                               GError **error);

G_END_DECLS
