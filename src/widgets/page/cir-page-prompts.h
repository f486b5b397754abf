/* Where in a trace the browser itself has something on the screen: a dialog, or a question. */
#pragma once

#include "trace/cir-trace.h"

G_BEGIN_DECLS

typedef struct _CirPagePrompts CirPagePrompts;

CirPagePrompts *cir_page_prompts_new (void);
void cir_page_prompts_free (CirPagePrompts *self);

/* Reads what is new in @trace, or all of it if it is another one. */
void cir_page_prompts_read (CirPagePrompts *self, CirTrace *trace);

/* Returns: (nullable): the `note` of the last dialog open between those two positions */
const CirTransition *cir_page_prompts_find_dialog (CirPagePrompts *self, guint from, guint to);

/* Returns: whether a request for the user's position is waiting for an answer at @position */
gboolean cir_page_prompts_is_asking (CirPagePrompts *self, guint position);

G_END_DECLS
