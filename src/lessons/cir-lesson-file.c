#include "config.h"

#include "lessons/cir-lesson-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "files/cir-source-file.h"
#include "i18n/cir-language.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define FENCE "```"

typedef struct
{
  CirLessonFile *file;
  GPtrArray *shared; /* of CirField */
  char **lines;
  guint taken; /* how many lines were read, which is also the number of the last one */
} Parser;

GQuark
cir_lesson_file_error_quark (void)
{
  return g_quark_from_static_string ("cir-lesson-file-error-quark");
}

static void
clear_field (gpointer data)
{
  CirField *field = data;

  g_free (field->key);
  g_free (field->value);
}

/* Fields are counted, because every part holds the shared ones. */
static void
release_field (gpointer field)
{
  g_rc_box_release_full (field, clear_field);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirField, release_field)

static void
free_part (gpointer data)
{
  CirLessonFilePart *part = data;

  g_free (part->language);
  g_ptr_array_unref (part->fields);
  g_free (part);
}

static const char *
skip_spaces (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

static glong
measure_indent (const char *line)
{
  return g_utf8_pointer_to_offset (line, skip_spaces (line));
}

/* Appends the words of @text, with one @joint before each but the very first. */
static void
append_words (GString *out, const char *text, char joint)
{
  for (text = skip_spaces (text); *text != '\0'; text = skip_spaces (text))
    {
      if (out->len > 0)
        g_string_append_c (out, joint);
      for (; *text != '\0' && skip_spaces (text) == text; text = g_utf8_next_char (text))
        g_string_append_unichar (out, g_utf8_get_char (text));
    }
}

/* Returns: the next line that is neither blank nor a comment, without taking it, or NULL */
static const char *
peek_line (Parser *parser)
{
  for (; parser->lines[parser->taken] != NULL; parser->taken++)
    {
      char first = *skip_spaces (parser->lines[parser->taken]);

      if (first != '\0' && first != '#')
        break;
    }
  return parser->lines[parser->taken];
}

/* Passes over blank lines and comments, which it keeps. Returns: whether a field follows */
static gboolean
reach_field (Parser *parser)
{
  guint start = parser->taken;
  gboolean more = peek_line (parser) != NULL;

  for (guint i = start; i < parser->taken; i++)
    if (*skip_spaces (parser->lines[i]) == '#')
      g_string_append_printf (parser->file->comments, "%s\n", skip_spaces (parser->lines[i]));
  return more;
}

static gboolean
read_block (Parser *parser, const char *fence, CirField *field, GError **error)
{
  g_autoptr (GString) block = g_string_new (NULL);
  gsize fence_length = strspn (fence, "`");
  guint fence_line = parser->taken;

  field->value_line = fence_line + 1;
  while (parser->lines[parser->taken] != NULL)
    {
      const char *line = parser->lines[parser->taken++];
      const char *start = skip_spaces (line);
      gsize backticks = strspn (start, "`");

      if (backticks >= fence_length && *skip_spaces (start + backticks) == '\0')
        {
          field->value = g_string_free (g_steal_pointer (&block), FALSE);
          return TRUE;
        }
      g_string_append (block, line);
      g_string_append_c (block, '\n');
    }
  return cir_lesson_file_fail (
      parser->file, fence_line, error,
      _ ("This block is never closed. End it with a line that holds only ```."));
}

static gboolean
read_value (Parser *parser, const char *rest, glong indent, CirField *field, GError **error)
{
  const char *next = parser->lines[parser->taken];
  GString *value;

  if (*rest == '\0' && peek_line (parser) != NULL &&
      g_str_has_prefix (skip_spaces (peek_line (parser)), FENCE))
    rest = skip_spaces (parser->lines[parser->taken++]);
  if (g_str_has_prefix (rest, FENCE))
    return read_block (parser, rest, field, error);

  /* Looking for a fence may have passed over a continuation that starts with `#`. */
  parser->taken = field->line;
  value = g_string_new (NULL);
  append_words (value, rest, ' ');
  while (next != NULL && *skip_spaces (next) != '\0' && measure_indent (next) > indent)
    {
      append_words (value, next, ' ');
      next = parser->lines[++parser->taken];
    }
  field->value = g_string_free (value, FALSE);
  return TRUE;
}

static char *
dup_key (const char *start, const char *end)
{
  g_autofree char *written = g_utf8_strdown (start, end - start);
  GString *key = g_string_new (NULL);

  append_words (key, g_strdelimit (written, "_-", ' '), '-');
  return g_string_free (key, FALSE);
}

static CirField *
read_field (Parser *parser, GError **error)
{
  const char *line = parser->lines[parser->taken++];
  const char *colon = strchr (line, ':');
  g_autoptr (CirField) field = g_rc_box_new0 (CirField);

  field->line = field->value_line = parser->taken;
  if (colon == NULL)
    {
      cir_lesson_file_fail (
          parser->file, field->line, error,
          _ ("Expected “name: value”. To continue the line above, indent this one; "
             "put code between two lines of ```."));
      return NULL;
    }
  field->key = dup_key (line, colon);
  if (!read_value (parser, skip_spaces (colon + 1), measure_indent (line), field, error))
    return NULL;
  return g_steal_pointer (&field);
}

static gboolean
read_format (Parser *parser, GError **error)
{
  g_autoptr (CirField) field = reach_field (parser) ? read_field (parser, NULL) : NULL;
  guint line = field != NULL ? field->line : MAX (parser->taken, 1);
  guint64 format;

  if (field == NULL || !g_str_equal (field->key, "format") ||
      !g_ascii_string_to_unsigned (field->value, 10, 1, G_MAXUINT, &format, NULL))
    return cir_lesson_file_fail (parser->file, line, error,
                                 _ ("The file must start with “format: %d”."),
                                 CIR_LESSON_FILE_FORMAT);
  if (format > CIR_LESSON_FILE_FORMAT)
    return cir_lesson_file_fail (parser->file, line, error,
                                 _ ("Format %s needs a newer version of Ciranda."), field->value);
  return TRUE;
}

static CirLessonFilePart *
add_part (Parser *parser, const char *language, guint line)
{
  CirLessonFilePart *part = g_new0 (CirLessonFilePart, 1);

  part->language = g_strdup (language);
  part->line = line;
  part->fields = g_ptr_array_new_with_free_func (release_field);
  for (guint i = 0; i < parser->shared->len; i++)
    g_ptr_array_add (part->fields, g_rc_box_acquire (parser->shared->pdata[i]));
  g_ptr_array_add (parser->file->parts, part);
  return part;
}

static CirLessonFilePart *
start_language (Parser *parser, const CirField *field, GError **error)
{
  const char *language = cir_language_from_name (field->value);

  if (language == NULL)
    {
      cir_lesson_file_fail (
          parser->file, field->line, error,
          _ ("The language must be “en” or “pt_BR”. For any other, leave this line out."));
      return NULL;
    }
  for (guint i = 0; i < parser->file->parts->len; i++)
    if (g_str_equal (((CirLessonFilePart *) parser->file->parts->pdata[i])->language, language))
      {
        cir_lesson_file_fail (parser->file, field->line, error, _ ("“%s” is given twice."),
                              field->value);
        return NULL;
      }
  return add_part (parser, language, field->line);
}

static gboolean
read_parts (Parser *parser, GError **error)
{
  CirLessonFilePart *part = NULL;

  while (reach_field (parser))
    {
      g_autoptr (CirField) field = read_field (parser, error);

      if (field == NULL)
        return FALSE;
      if (!g_str_equal (field->key, "language"))
        {
          g_ptr_array_add (part != NULL ? part->fields : parser->shared, g_steal_pointer (&field));
          continue;
        }
      part = start_language (parser, field, error);
      if (part == NULL)
        return FALSE;
    }
  if (part == NULL)
    add_part (parser, "", 1);
  return TRUE;
}

static char **
split_lines (const CirLessonFile *file, const char *text, gsize length, GError **error)
{
  g_autofree char *copy = NULL;
  const char *end;
  char **lines;

  if (length > CIR_LESSON_FILE_MAX_BYTES)
    {
      cir_lesson_file_fail (file, 1, error, _ ("The file is larger than %d KB."),
                            CIR_LESSON_FILE_MAX_BYTES / 1024);
      return NULL;
    }
  if (!g_utf8_validate_len (text, length, &end))
    {
      guint line = 1;

      for (; text < end; text++)
        line += *text == '\n';
      cir_lesson_file_fail (file, line, error, _ ("This line is not UTF-8 text."));
      return NULL;
    }

  copy = g_strndup (length > 0 ? text : "", length);
  lines = g_strsplit (copy + (g_str_has_prefix (copy, BYTE_ORDER_MARK) ? 3 : 0), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_suffix (*line, "\r"))
      (*line)[strlen (*line) - 1] = '\0';
  return lines;
}

CirLessonFile *
cir_lesson_file_parse (const char *name, const char *text, gssize length, GError **error)
{
  g_autoptr (CirLessonFile) self = g_new0 (CirLessonFile, 1);
  g_autoptr (GPtrArray) shared = g_ptr_array_new_with_free_func (release_field);
  g_auto (GStrv) lines = NULL;
  Parser parser;

  self->name = g_strdup (name);
  self->comments = g_string_new (NULL);
  self->parts = g_ptr_array_new_with_free_func (free_part);
  lines = split_lines (self, text, length < 0 ? strlen (text) : (gsize) length, error);
  parser = (Parser){ .file = self, .shared = shared, .lines = lines };
  if (lines == NULL || !read_format (&parser, error) || !read_parts (&parser, error))
    return NULL;
  return g_steal_pointer (&self);
}

CirLessonFile *
cir_lesson_file_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text = cir_source_file_read (file, error);

  if (text == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return NULL;
    }
  return cir_lesson_file_parse (name, text, -1, error);
}

void
cir_lesson_file_free (CirLessonFile *self)
{
  g_string_free (self->comments, TRUE);
  g_free (self->name);
  g_ptr_array_unref (self->parts);
  g_free (self);
}

guint
cir_lesson_file_choose_part (const CirLessonFile *self, const char *language)
{
  language = language != NULL ? cir_language_from_name (language) : cir_language_get ();
  for (guint i = 0; i < self->parts->len; i++)
    if (g_strcmp0 (((CirLessonFilePart *) self->parts->pdata[i])->language, language) == 0)
      return i;
  return 0;
}

const char *
cir_lesson_file_part_get (const CirLessonFilePart *self, const char *key)
{
  for (guint i = self->fields->len; i > 0; i--)
    {
      const CirField *field = self->fields->pdata[i - 1];

      if (g_str_equal (field->key, key))
        return field->value;
    }
  return NULL;
}

gboolean
cir_lesson_file_fail (
    const CirLessonFile *self, guint line, GError **error, const char *format, ...)
{
  g_autofree char *reason = NULL;
  va_list arguments;

  va_start (arguments, format);
  reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_set_error (error, CIR_LESSON_FILE_ERROR, CIR_LESSON_FILE_ERROR_INVALID, "%s:%u: %s", self->name,
               line, reason);
  return FALSE;
}

gboolean
cir_lesson_file_has_suffix (const char *name, const char *suffix)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  if (g_str_has_suffix (lower, ".txt"))
    *strrchr (lower, '.') = '\0';
  return g_str_has_suffix (lower, suffix);
}
