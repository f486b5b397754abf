/* The course's terms, each with the other names that it goes by. They are in data/help. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  char *name;
  char *also;    /* its other names, with commas between */
  char *meaning; /* `code` stands between backticks */
  GStrv lessons; /* the ids of those that teach it; at least one */
} CirTerm;

/* Looks among the names of every language, whatever their case, accents, spaces, hyphens or plural.
 * Returns: (transfer full): CirTerms in the interface's language, the best fit first. An empty
 * @query gives all, in the order of the course. */
GPtrArray *cir_glossary_find (const char *query);

void cir_term_free (CirTerm *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirTerm, cir_term_free)

G_END_DECLS
