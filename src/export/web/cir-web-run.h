/* One run's part of the page. */
#pragma once

#include "export/cir-handout.h"

G_BEGIN_DECLS

/* Adds its code and its steps in words, which read well where no script runs, and then the data
 * from which the player draws the rest. */
void cir_web_run_append (CirHandout *handout, GString *html);

G_END_DECLS
