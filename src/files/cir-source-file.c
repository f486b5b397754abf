#include "config.h"

#include "files/cir-source-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#include "platform/cir-system.h"
#include "snippet/cir-snippet.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* UTF-16 takes two bytes for each one of the largest snippet, and two for its mark. */
#define MAX_FILE_BYTES (2 * CIR_SNIPPET_MAX_BYTES + 2)

/* Stops at the limit, so that a huge file or an endless pipe is refused at once. */
static GBytes *
read_bytes (GInputStream *stream, GError **error)
{
  g_autofree char *bytes = g_malloc (MAX_FILE_BYTES + 1);
  gsize length;

  if (!g_input_stream_read_all (stream, bytes, MAX_FILE_BYTES + 1, &length, NULL, error) ||
      (length > MAX_FILE_BYTES && !cir_snippet_check_size (length, error)))
    return NULL;
  return g_bytes_new (bytes, length);
}

static void
loaded_cb (GObject *loader, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static gboolean
load_and_wait (GtkSourceFileLoader *loader)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autoptr (GAsyncResult) result = NULL;

  g_main_context_push_thread_default (context);
  gtk_source_file_loader_load_async (loader, G_PRIORITY_DEFAULT, NULL, NULL, NULL, NULL, loaded_cb,
                                     &result);
  while (result == NULL)
    g_main_context_iteration (context, TRUE);
  g_main_context_pop_thread_default (context);
  return gtk_source_file_loader_load_finish (loader, result, NULL);
}

static char *
decode (GBytes *bytes)
{
  static const char *const charsets[] = { "UTF-8", "WINDOWS-1252", "UTF-16" };
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GtkSourceBuffer) buffer = gtk_source_buffer_new (NULL);
  g_autoptr (GtkSourceFile) file = gtk_source_file_new ();
  /* GtkSourceView 5.16 logs a critical if a loader has no location, even one that reads a stream.
   */
  g_autoptr (GFile) nowhere = g_vfs_get_file_for_path (g_vfs_get_local (), cir_system_empty_file);
  g_autoptr (GtkSourceFileLoader) loader =
      g_object_new (GTK_SOURCE_TYPE_FILE_LOADER, "buffer", buffer, "file", file, "input-stream",
                    stream, "location", nowhere, NULL);
  g_autoptr (GSList) candidates = NULL;
  gboolean is_utf8 =
      g_utf8_validate_len (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  char *text = NULL;

  /* The loader chooses by the first 8 KB, which may hold no accent to rule UTF-8 out. */
  for (gsize i = is_utf8 ? 0 : 1; i < G_N_ELEMENTS (charsets); i++)
    candidates =
        g_slist_append (candidates, (gpointer) gtk_source_encoding_get_from_charset (charsets[i]));
  gtk_source_file_loader_set_candidate_encodings (loader, candidates);
  gtk_source_buffer_set_implicit_trailing_newline (buffer, FALSE);

  if (load_and_wait (loader))
    g_object_get (buffer, "text", &text, NULL);
  return text;
}

static char *
dup_tidied (const char *text)
{
  GString *tidy = g_string_new (NULL);

  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    text += strlen (BYTE_ORDER_MARK);
  for (; *text != '\0'; text++)
    if (text[0] != '\r' || text[1] != '\n')
      g_string_append_c (tidy, *text == '\r' ? '\n' : *text);
  return g_string_free (tidy, FALSE);
}

/* Almost any bytes are valid UTF-16, but no JavaScript is written without ASCII. */
static gboolean
could_be_code (const char *text)
{
  for (const char *at = text; *at != '\0'; at++)
    if (g_ascii_isgraph (*at) || g_ascii_isspace (*at))
      return TRUE;
  return *text == '\0';
}

/* Only to word a refusal: by its mark, or by the zero beside each of the first two characters. */
static gboolean
looks_like_utf16 (GBytes *bytes)
{
  gsize size;
  const guint8 *b = g_bytes_get_data (bytes, &size);

  return size >= 4 && ((b[0] == 0xFF && b[1] == 0xFE) || (b[0] == 0xFE && b[1] == 0xFF) ||
                       (b[0] == 0 && b[1] != 0 && b[2] == 0 && b[3] != 0) ||
                       (b[0] != 0 && b[1] == 0 && b[2] != 0 && b[3] == 0));
}

char *
cir_source_file_read_stream (GInputStream *stream, GError **error)
{
  g_autoptr (GBytes) bytes = read_bytes (stream, error);
  g_autofree char *decoded = NULL;
  g_autofree char *text = NULL;

  if (bytes == NULL)
    return NULL;

  decoded = decode (bytes);
  text = decoded != NULL ? dup_tidied (decoded) : NULL;
  if (text == NULL || !could_be_code (text))
    {
      g_set_error_literal (
          error, CIR_SNIPPET_ERROR, CIR_SNIPPET_ERROR_NOT_TEXT,
          looks_like_utf16 (bytes)
              ? _ ("This seems to be UTF-16 text, which Ciranda could not read. Save it as UTF-8.")
              : _ ("This is not text, so it cannot be a JavaScript snippet."));
      return NULL;
    }

  return cir_snippet_check_size (strlen (text), error) ? g_steal_pointer (&text) : NULL;
}

/* GIO's own sentences repeat the path, and are in English on a machine without its translations. */
static const char *
explain (const GError *error)
{
  switch (error->code)
    {
    case G_IO_ERROR_NOT_FOUND:
      return _ ("There is no such file.");
    case G_IO_ERROR_IS_DIRECTORY:
      return _ ("This is a folder, not a file.");
    case G_IO_ERROR_PERMISSION_DENIED:
      return _ ("You do not have permission to read this file.");
    default:
      return error->message;
    }
}

char *
cir_source_file_read (GFile *file, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &failure);

  if (stream == NULL)
    {
      g_set_error_literal (error, failure->domain, failure->code, explain (failure));
      return NULL;
    }
  return cir_source_file_read_stream (G_INPUT_STREAM (stream), error);
}

/* Not as a GWin32InputStream, which reads a redirected file from its start each time. */
char *
cir_source_file_read_stdin (GError **error)
{
  g_autofree char *bytes = g_malloc (MAX_FILE_BYTES + 1);
  gsize length = fread (bytes, 1, MAX_FILE_BYTES + 1, stdin);
  int code = errno;
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (bytes, (gssize) length, NULL);

  if (!ferror (stdin))
    return cir_source_file_read_stream (stream, error);
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return NULL;
}

void
cir_source_file_skip_schemes (void)
{
  static const char *const nowhere[] = { NULL };

  gtk_source_style_scheme_manager_set_search_path (gtk_source_style_scheme_manager_get_default (),
                                                   nowhere);
}
