/* Finds the comments, words and open brackets in JavaScript, telling them from look-alikes in
 * strings, templates and regular expressions. */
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

/* What a text leaves open, and so what comes next is part of. */
typedef struct
{
  char inside;     /* the quote of a string, a slash for a comment or a regular expression, or 0 */
  guint depth;     /* of brackets */
  guint open_line; /* of the innermost bracket, from 1 */
} CirEnding;

CirEnding cir_source_get_ending (const char *source);

/* @word points into the source. It is a name, a keyword or a number. */
typedef void (*CirWordFunc) (const char *word, gsize length, gboolean is_property, gpointer data);

void cir_source_foreach_word (const char *source, CirWordFunc func, gpointer data);

gboolean cir_is_word_character (gunichar c);

/* Returns: the bracket that closes @opener, or 0 if that is no opening bracket */
char cir_get_closer (gunichar opener);

G_END_DECLS
