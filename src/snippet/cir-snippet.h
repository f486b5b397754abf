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

/* How the code is to be read. */
typedef enum
{
  CIR_FORM_ANY, /* the engine tells a module from a script */
  CIR_FORM_MODULE,
  CIR_FORM_COMMONJS,
  CIR_FORM_PAGE,
} CirForm;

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
  CirForm form;        /* from `@module`, the file's name or, for a page, the text */
  gboolean module;     /* there is a `@module` */
  char *code;          /* what runs: see cir_wrapping_dup_code () */
  double until;        /* ms, or INFINITY */
  char *html;          /* the `@html` lines joined by newlines; "" if there are none */
  GPtrArray *routes;   /* of CirRoute */
  GPtrArray *gestures; /* of CirGesture, as written */
  GPtrArray *files;    /* of CirSnippetFile */
} CirSnippet;

GQuark cir_snippet_error_quark (void);

/* Reads "browser" or "node", in any letter case. */
gboolean cir_runtime_from_name (const char *name, CirRuntime *runtime);

/* @name: (nullable). @extension: in lower case, with its dot */
gboolean cir_name_has_extension (const char *name, const char *extension);

/* Returns: what the extension of the file @name (nullable) says */
CirForm cir_form_from_name (const char *name);

/* Returns: "", "module", "commonjs" or "page". Only the browser reads a page, and only Node.js
 * CommonJS. */
const char *cir_form_get_name (CirForm form, CirRuntime runtime);

gboolean cir_snippet_check_size (gsize bytes, GError **error);

/* On a malformed directive, sets @error_line (counted from 1; may be NULL) and returns NULL. */
CirSnippet *cir_snippet_parse (const char *source, guint *error_line, GError **error);

/* The same for the text of a file. @name: (nullable): its extension counts, in any letter case */
CirSnippet *
cir_snippet_parse_file (const char *source, const char *name, guint *error_line, GError **error);
void cir_snippet_free (CirSnippet *self);

/* Returns: @source with no comments but its directives, and no Markdown. Lines keep their numbers.
 */
char *cir_source_dup_without_comments (const char *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirSnippet, cir_snippet_free)

G_END_DECLS
