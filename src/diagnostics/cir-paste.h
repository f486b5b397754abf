/* Names what is wrong with a paste that does not parse: line numbers or prompts that came along,
 * or code that is not plain JavaScript. */
#pragma once

#include "diagnostics/cir-hints.h"

G_BEGIN_DECLS

/**
 * cir_paste_explain:
 * @error: where the syntax error is in @source
 * @offer: (out) (nullable): the edit that mends it, if there is one
 *
 * Returns: (nullable): a translated sentence, or NULL for an ordinary mistake
 */
const char *cir_paste_explain (const char *source, CirRange error, CirOffer **offer);

G_END_DECLS
