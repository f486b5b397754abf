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
  g_autofree char *padding = g_strnfill (20000, '\n');
  g_autofree char *late_accent = g_strconcat (padding, CLEAN, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      assert_reads_back (CLEAN, forms[i][0], forms[i][1], forms[i][2]);
      assert_reads_back ("f() // olá", forms[i][0], forms[i][1], forms[i][2]);
      assert_reads_back (late_accent, forms[i][0], forms[i][1], forms[i][2]);
      assert_reads_back ("", forms[i][0], forms[i][1], forms[i][2]);
    }
}

static void
test_binary (void)
{
  static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08\x06\0\0\0";
  static const char elf[] = "\177ELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0>\0\1\0\0\0";

  for (gsize odd = 0; odd < 2; odd++)
    {
      g_autoptr (GError) png_error = NULL;
      g_autoptr (GError) elf_error = NULL;

      g_assert_null (read_bytes (png, sizeof png - odd, &png_error));
      g_assert_error (png_error, CIR_SNIPPET_ERROR, CIR_SNIPPET_ERROR_NOT_TEXT);
      g_assert_null (read_bytes (elf, sizeof elf - odd, &elf_error));
      g_assert_error (elf_error, CIR_SNIPPET_ERROR, CIR_SNIPPET_ERROR_NOT_TEXT);
    }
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
