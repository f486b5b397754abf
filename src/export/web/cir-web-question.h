/* Predict, with the verdict on every possible guess worked out beforehand. */
#pragma once

#include "export/cir-handout.h"
#include "export/web/cir-web-data.h"

G_BEGIN_DECLS

/* Returns: a JSON object, or "null" if the run gives nothing to guess */
char *cir_web_question_dup_json (CirHandout *handout, CirWebData *data);

G_END_DECLS
