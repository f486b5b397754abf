/* Builds translated sentences around pieces of the learner's code, which always stay text. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  CIR_TEXT_PLAIN,
  CIR_TEXT_MARKUP, /* Pango markup, escaped, with names in <b> */
} CirTextStyle;

/* Returns: @text on one line, cut to @max_chars with an ellipsis. NULL gives "". */
char *cir_text_shorten (const char *text, guint max_chars);

/* Returns: such as "500 ms" or "16.7 ms", in the interface language */
char *cir_text_dup_time (double ms);

G_END_DECLS
