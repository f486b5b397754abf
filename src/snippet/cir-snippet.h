/* A snippet's `// @` lines: the world that its code runs in. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CIR_SNIPPET_MAX_BYTES (1024 * 1024)
#define CIR_SNIPPET_ERROR (cir_snippet_error_quark ())

typedef enum
{
  CIR_SNIPPET_ERROR_TOO_LARGE,
  CIR_SNIPPET_ERROR_DIRECTIVE,
  CIR_SNIPPET_ERROR_NOT_TEXT,
} CirSnippetError;

typedef enum
{
  CIR_RUNTIME_BROWSER,
  CIR_RUNTIME_NODE,
} CirRuntime;

typedef struct
{
  char *url;
  guint status; /* 0 for a network failure */
  double delay;
  char *body;
  guint line;
} CirRoute;

typedef struct
{
  double time;
  char *selector;
  char *text; /* what is typed, or NULL for a click */
  guint line;
} CirGesture;

typedef struct
{
  char *name;
  char *text;
} CirSnippetFile;

typedef struct
{
  CirRuntime runtime;
  guint runtime_line;  /* of the first `@runtime`, or 0 */
  gboolean module;     /* asked for by `@module`; the engine finds the implied ones */
  double until;        /* ms, or INFINITY */
  char *html;          /* the `@html` lines joined by newlines; "" if there are none */
  GPtrArray *routes;   /* of CirRoute */
  GPtrArray *gestures; /* of CirGesture, as written */
  GPtrArray *files;    /* of CirSnippetFile */
} CirSnippet;

GQuark cir_snippet_error_quark (void);

/* Reads "browser" or "node", in any letter case. */
gboolean cir_runtime_from_name (const char *name, CirRuntime *runtime);

gboolean cir_snippet_check_size (gsize bytes, GError **error);

/* On a malformed directive, sets @error_line (counted from 1; may be NULL) and returns NULL. */
CirSnippet *cir_snippet_parse (const char *source, guint *error_line, GError **error);
void cir_snippet_free (CirSnippet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirSnippet, cir_snippet_free)

G_END_DECLS
