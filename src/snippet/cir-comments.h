/* Finds the comments in JavaScript, telling them from look-alikes in strings, templates and
 * regular expressions. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  gsize start; /* byte offset of the opening slash */
  gsize end;   /* exclusive; a `//` comment stops before its line break */
  guint line;  /* where it starts, from 1 */
  gboolean block;
  gboolean own_line; /* no code comes before it on its line */
} CirComment;

/* Returns: (transfer full) (element-type CirComment): in order. @source must be valid UTF-8. */
GArray *cir_comments_find (const char *source);

G_END_DECLS
