/* Builds translated sentences around pieces of the learner's code, which always stay text. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  CIR_TEXT_PLAIN,  /* with names in backticks */
  CIR_TEXT_QUOTED, /* plain, with names in quotation marks, for messages */
  CIR_TEXT_MARKUP, /* Pango markup, escaped, with names in <b> */
} CirTextStyle;

/* Returns: @text on one line and without colour codes, cut to @max_chars with an ellipsis. NULL
 * gives "". */
char *cir_text_shorten (const char *text, guint max_chars);

/* Returns: such as "500 ms" or "16.7 ms", in the interface language */
char *cir_text_dup_time (double ms);

/* Keeps the pieces of a sentence until it is finished. Those that it returns belong to it. */
typedef struct _CirStringPool CirStringPool;

CirStringPool *cir_string_pool_new (void);
void cir_string_pool_free (CirStringPool *self);
const char *cir_string_pool_printf (CirStringPool *self, const char *format, ...)
    G_GNUC_PRINTF (2, 3);
const char *cir_string_pool_take (CirStringPool *self, char *piece);

/* Returns: @code shortened, and marked as a name */
const char *cir_string_pool_name (CirStringPool *self, const char *code);

/* Returns: @text shortened, for use between quotation marks */
const char *cir_string_pool_quote (CirStringPool *self, const char *text);
const char *cir_string_pool_time (CirStringPool *self, double ms);

/* Returns: @sentence, made of a draft's pieces, in @style */
char *cir_text_finish (const char *sentence, CirTextStyle style);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirStringPool, cir_string_pool_free)

G_END_DECLS
