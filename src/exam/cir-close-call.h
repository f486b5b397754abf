/* Finds tasks whose order is Ciranda's choice, where a real runtime may choose otherwise. */
#pragma once

#include "activities/predict/cir-question.h"

G_BEGIN_DECLS

/* Whether two tasks that lead to the question's lines wait together and fall due so close that
 * only the machine's speed, or the browser's preference for one source, decides between them. */
gboolean cir_question_has_close_call (const CirQuestion *question, CirRuntime runtime);

G_END_DECLS
