/* What the word being typed may become: a name in the snippet, a simulated API or a `// @` line. */
#pragma once

#include "snippet/cir-snippet.h"

G_BEGIN_DECLS

typedef struct
{
  const char *owner; /* JavaScript for the object that has them; NULL for globals */
  gboolean on_any;   /* they are offered after any other dot too, as no types are known */
  gboolean in_browser;
  gboolean in_node;
  const char *names; /* with spaces between */
} CirApiGroup;

/* Both end with an empty entry. */
extern const CirApiGroup cir_api_groups[];
extern const char *const cir_directive_examples[]; /* each as it goes on after the @ */

typedef struct
{
  char *text;          /* stands in for the word so far */
  const char *example; /* (nullable): what may follow it */
} CirCompletion;

/* Returns: where the word that ends at the byte @cursor starts */
gsize cir_completions_find_word (const char *source, gsize cursor);

/* Unless @asked, a first letter alone is too little to go on.
 * Returns: (transfer full): CirCompletions for that word, the snippet's own names first */
GArray *cir_completions_list (const char *source, gsize cursor, CirRuntime runtime, gboolean asked);

G_END_DECLS
