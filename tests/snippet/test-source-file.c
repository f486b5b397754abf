#include "files/cir-source-file.h"
#include "snippet/cir-snippet.h"

#define CLEAN "// @runtime node\nconsole.log('ação – “já”');\n"

static char *
read_bytes (const char *bytes, gsize length, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (bytes, length, NULL);

  return cir_source_file_read_stream (stream, error);
}

static void
assert_reads_back (const char *text, const char *mark, const char *charset, const char *line_end)
{
  g_autoptr (GString) typed = g_string_new (text);
  g_autoptr (GError) error = NULL;
  g_autofree char *saved = NULL;
  g_autofree char *read = NULL;
  gsize length;

  g_string_replace (typed, "\n", line_end, 0);
  g_string_prepend (typed, mark);
  saved = g_convert (typed->str, -1, charset, "UTF-8", NULL, &length, NULL);
  read = read_bytes (saved, length, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (read, ==, text);
}

static void
test_encodings (void)
{
  static const char *const forms[][3] = {
    { "", "UTF-8", "\n" },
    { "", "UTF-8", "\r" },
    { "\uFEFF", "UTF-8", "\r\n" },
    { "", "WINDOWS-1252", "\r\n" },
    { "\uFEFF", "UTF-16LE", "\r\n" },
    { "\uFEFF", "UTF-16BE", "\n" },
  };
  g_autofree char *padding = g_strnfill (20000, ' ');
  g_autofree char *late_accent = g_strconcat (padding, CLEAN, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      assert_reads_back (CLEAN, forms[i][0], forms[i][1], forms[i][2]);
      assert_reads_back ("f() // olá", forms[i][0], forms[i][1], forms[i][2]);
      assert_reads_back (late_accent, forms[i][0], forms[i][1], forms[i][2]);
    }
  assert_reads_back ("", "", "UTF-8", "\n");
  assert_reads_back ("", "\uFEFF", "UTF-8", "\n");
}

static void
assert_not_text (const char *bytes, gsize length)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_bytes (bytes, length, &error));
  g_assert_error (error, CIR_SNIPPET_ERROR, CIR_SNIPPET_ERROR_NOT_TEXT);
}

static void
test_binary (void)
{
  static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08\x06\0\0\0";
  static const char valid_utf16[] = "\0\1\2\xFF\xFE";

  assert_not_text (png, sizeof png);
  assert_not_text (png, sizeof png - 1);
  assert_not_text (valid_utf16, sizeof valid_utf16);
}

static void
assert_refused (const char *path, GQuark domain, int code)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  g_assert_null (cir_source_file_read (file, &error));
  g_assert_error (error, domain, code);
}

static void
test_unreadable (void)
{
  assert_refused ("no-such-file.js", G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  assert_refused (".", G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  assert_refused ("/dev/zero", CIR_SNIPPET_ERROR, CIR_SNIPPET_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/source-file/encodings", test_encodings);
  g_test_add_func ("/source-file/binary", test_binary);
  g_test_add_func ("/source-file/unreadable", test_unreadable);
  return g_test_run ();
}
