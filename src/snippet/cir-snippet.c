#include "config.h"

#include "snippet/cir-snippet.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "snippet/cir-wrapping.h"

#define DIGITS "0123456789"
#define MIN_STATUS 200
#define MAX_STATUS 599
#define MAX_TIME G_MAXINT32

/* The rest of one directive's line, and the snippet that it adds to. */
typedef struct
{
  CirSnippet *snippet;
  GString *html;
  const char *at;
  guint line;
} Reader;

/* Returns: NULL, or a translated sentence that says what is wrong */
typedef const char *(*DirectiveFunc) (Reader *reader);

G_DEFINE_QUARK (cir_snippet_error, cir_snippet_error)

static void
free_route (gpointer data)
{
  CirRoute *route = data;

  g_free (route->url);
  g_free (route->body);
  g_free (route);
}

static void
free_gesture (gpointer data)
{
  CirGesture *gesture = data;

  g_free (gesture->selector);
  g_free (gesture->text);
  g_free (gesture);
}

static void
free_file (gpointer data)
{
  CirSnippetFile *file = data;

  g_free (file->name);
  g_free (file->text);
  g_free (file);
}

static gboolean
at_end (const Reader *reader)
{
  return *reader->at == '\0';
}

/* Moves over @length bytes and the spaces after them. */
static void
skip (Reader *reader, gsize length)
{
  reader->at += length;
  reader->at += strspn (reader->at, " \t");
}

static gsize
word_length (const Reader *reader)
{
  return strcspn (reader->at, " \t");
}

static char *
take_word (Reader *reader)
{
  char *word = g_strndup (reader->at, word_length (reader));

  skip (reader, strlen (word));
  return word;
}

static gboolean
take_keyword (Reader *reader, const char *keyword)
{
  gsize length = strlen (keyword);

  if (word_length (reader) != length || g_ascii_strncasecmp (reader->at, keyword, length) != 0)
    return FALSE;
  skip (reader, length);
  return TRUE;
}

static gboolean
take_time (Reader *reader, double *time)
{
  gsize length = strspn (reader->at, DIGITS);

  if (length == 0)
    return FALSE;
  /* "1.000ms" is a thousand in Brazil and one elsewhere, so three decimals are refused. */
  if (reader->at[length] == '.' && strspn (reader->at + length + 1, DIGITS) < 3)
    length += 1 + strspn (reader->at + length + 1, DIGITS);
  *time = g_ascii_strtod (reader->at, NULL);
  skip (reader, length);
  return take_keyword (reader, "ms") && *time <= MAX_TIME;
}

static gboolean
take_status (Reader *reader, guint64 *status)
{
  g_autofree char *word = take_word (reader);

  *status = 0;
  return g_ascii_strcasecmp (word, "fail") == 0 ||
         g_ascii_string_to_unsigned (word, 10, MIN_STATUS, MAX_STATUS, status, NULL);
}

static const char *
read_runtime (Reader *reader)
{
  CirSnippet *snippet = reader->snippet;
  CirRuntime runtime;

  if (!cir_runtime_from_name (reader->at, &runtime))
    return _ ("@runtime takes “browser” or “node”, as in: // @runtime node");
  if (snippet->runtime_line != 0)
    return snippet->runtime == runtime
               ? NULL
               : _ ("An earlier @runtime line names the other runtime. Keep only one.");

  snippet->runtime = runtime;
  snippet->runtime_line = reader->line;
  return NULL;
}

static const char *
read_module (Reader *reader)
{
  reader->snippet->module = TRUE;
  return at_end (reader) ? NULL : _ ("@module takes nothing after it: // @module");
}

static const char *
read_html (Reader *reader)
{
  if (reader->html->len > 0)
    g_string_append_c (reader->html, '\n');
  g_string_append (reader->html, reader->at);
  return NULL;
}

static const char *
read_route (Reader *reader)
{
  CirRoute *route = g_new0 (CirRoute, 1);
  guint64 status;

  g_ptr_array_add (reader->snippet->routes, route);
  route->line = reader->line;
  route->url = take_word (reader);
  if (!take_status (reader, &status))
    return _ ("@route takes a URL and then a status from 200 to 599 or “fail”, as in: // @route "
              "/users 200 150ms []");
  if (!take_time (reader, &route->delay))
    return _ ("@route takes a delay in milliseconds after the status, as in: // @route /users 200 "
              "150ms []");

  route->status = status;
  route->body = g_strdup (reader->at);
  return NULL;
}

static const char *
read_at (Reader *reader)
{
  CirGesture *gesture = g_new0 (CirGesture, 1);

  g_ptr_array_add (reader->snippet->gestures, gesture);
  gesture->line = reader->line;
  if (!take_time (reader, &gesture->time))
    return _ ("@at takes a time in milliseconds first, as in: // @at 300ms click #save");

  if (take_keyword (reader, "click"))
    {
      gesture->selector = g_strdup (reader->at);
      return at_end (reader) ? _ ("“click” takes a selector, as in: // @at 300ms click #save")
                             : NULL;
    }
  if (take_keyword (reader, "type"))
    {
      gesture->selector = take_word (reader);
      gesture->text = g_strdup (reader->at);
      return at_end (reader)
                 ? _ ("“type” takes a selector and a text, as in: // @at 300ms type #name Ana")
                 : NULL;
    }
  return _ ("@at takes “click” or “type” after the time, as in: // @at 300ms click #save");
}

static const char *
read_file (Reader *reader)
{
  CirSnippetFile *file;

  if (at_end (reader))
    return _ ("@file takes a name and then the text, as in: // @file notes.txt hello");

  file = g_new0 (CirSnippetFile, 1);
  file->name = take_word (reader);
  file->text = g_strdup (reader->at);
  g_ptr_array_add (reader->snippet->files, file);
  return NULL;
}

/* The lines add up to one file, which is Node.js's standard input. */
static const char *
read_stdin (Reader *reader)
{
  GPtrArray *files = reader->snippet->files;
  CirSnippetFile *file = NULL;
  g_autofree char *earlier = NULL;

  for (guint i = 0; i < files->len; i++)
    if (g_str_equal (((CirSnippetFile *) files->pdata[i])->name, "/dev/stdin"))
      file = files->pdata[i];
  if (file == NULL)
    {
      file = g_new0 (CirSnippetFile, 1);
      file->name = g_strdup ("/dev/stdin");
      g_ptr_array_add (files, file);
    }
  earlier = file->text;
  file->text = g_strconcat (earlier != NULL ? earlier : "", reader->at, "\n", NULL);
  return NULL;
}

static const char *
read_until (Reader *reader)
{
  double until;

  if (!take_time (reader, &until) || !at_end (reader))
    return _ ("@until takes a time in milliseconds, as in: // @until 2000ms");
  if (isfinite (reader->snippet->until) && reader->snippet->until != until)
    return _ ("An earlier @until line gives another time. Keep only one.");

  reader->snippet->until = until;
  return NULL;
}

static const struct
{
  const char *name;
  DirectiveFunc read;
} directives[] = {
  { "runtime", read_runtime }, { "module", read_module }, { "html", read_html },
  { "route", read_route },     { "at", read_at },         { "file", read_file },
  { "until", read_until },     { "stdin", read_stdin },
};

/* Returns: how to read the directive that the comment holds, or NULL if it is only a comment */
static DirectiveFunc
take_name (Reader *reader)
{
  gsize length;

  skip (reader, strspn (reader->at, "/"));
  if (*reader->at != '@')
    return NULL;
  skip (reader, 1);

  /* Stopping at these turns "@until100ms" and "@html<p>" into directives, not comments. */
  length = strcspn (reader->at, " \t:=<" DIGITS);
  for (gsize i = 0; i < G_N_ELEMENTS (directives); i++)
    if (strlen (directives[i].name) == length &&
        g_ascii_strncasecmp (reader->at, directives[i].name, length) == 0)
      {
        skip (reader, length + (reader->at[length] == ':' ? 1 : 0));
        return directives[i].read;
      }
  return NULL;
}

/* Web pages and slides turn spaces into no-break ones, which would pass for part of a word. */
static char *
dup_with_plain_spaces (const char *start, const char *end)
{
  GString *text = g_string_sized_new (end - start);

  for (const char *at = start; at < end; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      g_string_append_unichar (text, g_unichar_type (c) == G_UNICODE_SPACE_SEPARATOR ? ' ' : c);
    }
  return g_strchomp (g_string_free (text, FALSE));
}

static char *
dup_words (const char *source, const CirComment *comment)
{
  gboolean is_markup = source[comment->start] == '<';
  const char *end = source + comment->end - (is_markup ? strlen ("-->") : 0);

  return dup_with_plain_spaces (
      MIN (source + comment->start + (is_markup ? strlen ("<!--") : 0), end), end);
}

static gboolean
is_directive (const char *source, const CirComment *comment)
{
  g_autofree char *text = dup_words (source, comment);

  return !comment->block && comment->own_line && take_name (&(Reader){ .at = text }) != NULL;
}

static const char *
read_comment (Reader *reader, const char *source, const CirComment *comment)
{
  g_autofree char *text = dup_words (source, comment);
  DirectiveFunc read;

  reader->at = text;
  reader->line = comment->line;
  read = take_name (reader);
  return read != NULL ? read (reader) : NULL;
}

static CirSnippet *
snippet_new (void)
{
  CirSnippet *self = g_new0 (CirSnippet, 1);

  self->until = INFINITY;
  self->routes = g_ptr_array_new_with_free_func (free_route);
  self->gestures = g_ptr_array_new_with_free_func (free_gesture);
  self->files = g_ptr_array_new_with_free_func (free_file);
  return self;
}

gboolean
cir_snippet_check_size (gsize bytes, GError **error)
{
  if (bytes <= CIR_SNIPPET_MAX_BYTES)
    return TRUE;

  g_set_error_literal (error, CIR_SNIPPET_ERROR, CIR_SNIPPET_ERROR_TOO_LARGE,
                       _ ("This is larger than 1 MB, the most that a snippet can be."));
  return FALSE;
}

CirSnippet *
cir_snippet_parse (const char *source, guint *error_line, GError **error)
{
  return cir_snippet_parse_file (source, NULL, error_line, error);
}

CirSnippet *
cir_snippet_parse_file (const char *source, const char *name, guint *error_line, GError **error)
{
  g_autoptr (CirSnippet) self = snippet_new ();
  g_autoptr (GString) html = g_string_new (NULL);
  g_autoptr (GArray) comments = NULL;
  Reader reader = { .snippet = self, .html = html };

  if (error_line != NULL)
    *error_line = 0;
  if (!cir_snippet_check_size (strlen (source), error))
    return NULL;
  if (!g_utf8_validate (source, -1, NULL))
    {
      g_set_error_literal (error, CIR_SNIPPET_ERROR, CIR_SNIPPET_ERROR_NOT_TEXT,
                           _ ("This is not text, so it cannot be a JavaScript snippet."));
      return NULL;
    }

  self->code = cir_wrapping_dup_code (source, html);
  self->form = cir_wrapping_is_page (source) ? CIR_FORM_PAGE : cir_form_from_name (name);
  if (self->form == CIR_FORM_COMMONJS)
    self->runtime = CIR_RUNTIME_NODE;

  comments = cir_wrapping_find_line_comments (source, self->form == CIR_FORM_PAGE);
  for (guint i = 0; i < comments->len; i++)
    {
      const char *fault = read_comment (&reader, source, &g_array_index (comments, CirComment, i));

      if (fault == NULL)
        continue;
      if (error_line != NULL)
        *error_line = reader.line;
      g_set_error_literal (error, CIR_SNIPPET_ERROR, CIR_SNIPPET_ERROR_DIRECTIVE, fault);
      return NULL;
    }

  if (self->module && self->form != CIR_FORM_PAGE)
    self->form = CIR_FORM_MODULE;
  self->html = g_strdup (html->str);
  return g_steal_pointer (&self);
}

void
cir_snippet_free (CirSnippet *self)
{
  g_free (self->code);
  g_free (self->html);
  g_ptr_array_unref (self->routes);
  g_ptr_array_unref (self->gestures);
  g_ptr_array_unref (self->files);
  g_free (self);
}

char *
cir_source_dup_without_comments (const char *source)
{
  g_autofree char *text = cir_wrapping_dup_unfenced (source);
  g_autoptr (GArray) comments = cir_wrapping_find_comments (source);
  GString *code = g_string_new (NULL);
  gsize done = 0;

  for (guint i = 0; i < comments->len; i++)
    {
      const CirComment *comment = &g_array_index (comments, CirComment, i);

      if (is_directive (text, comment))
        continue;
      g_string_append_len (code, text + done, (gssize) (comment->start - done));
      for (done = comment->start; done < comment->end; done++)
        if (text[done] == '\n')
          g_string_append_c (code, '\n');
    }
  return g_string_free (g_string_append (code, text + done), FALSE);
}
