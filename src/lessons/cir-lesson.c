#include "config.h"

#include "lessons/cir-lesson.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#include "lessons/cir-moment.h"
#include "session/cir-panels.h"
#include "snippet/cir-snippet.h"

struct _CirLesson
{
  GObject parent_instance;

  char *id;
  char *path;
  CirLessonFile *file;  /* owns the texts' strings */
  CirLessonText *texts; /* one for each part of the file */
};

G_DEFINE_FINAL_TYPE (CirLesson, cir_lesson, G_TYPE_OBJECT)

static const char *const keys[] = {
  "title", "chapter", "keywords", "first-class", "panels",  "watch",
  "code",  "output",  "when",     "note",        "closing", NULL,
};

static char *
join_names (const char *const *names)
{
  return g_strjoinv (", ", (char **) names);
}

static gboolean
read_panels (const CirLessonFile *file, const CirField *field, CirLessonText *text, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (field->value, -1);
  g_autoptr (GString) list = g_string_new (lower);
  g_auto (GStrv) names = NULL;

  g_string_replace (list, "web apis", "web-apis", 0);
  names = g_strsplit_set (list->str, ", \n", -1);
  text->panels = 0;
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *known = NULL;

      text->panels |= cir_panels_from_name (*name);
      if (**name == '\0' || cir_panels_from_name (*name) != 0)
        continue;
      known = join_names (cir_panel_names);
      return cir_lesson_file_fail (file, field->line, error,
                                   _ ("There is no panel “%s”. The panels are: %s."), *name, known);
    }
  return TRUE;
}

static gboolean
read_first_class (const CirLessonFile *file,
                  const CirField *field,
                  CirLessonText *text,
                  GError **error)
{
  text->first_class = g_ascii_strcasecmp (field->value, "yes") == 0;
  return text->first_class || g_ascii_strcasecmp (field->value, "no") == 0 ||
         cir_lesson_file_fail (file, field->line, error,
                               _ ("“first-class” must be “yes” or “no”."));
}

static gboolean
read_code (const CirLessonFile *file, const CirField *field, CirLessonText *text, GError **error)
{
  g_autoptr (GError) fault = NULL;
  guint line = 1;
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (field->value, &line, &fault);

  text->code = field->value;
  text->code_line = field->value_line;
  return snippet != NULL ||
         cir_lesson_file_fail (file, field->value_line + line - 1, error, "%s", fault->message);
}

/* @note: (nullable): the field after @when */
static gboolean
read_moment (const CirLessonFile *file,
             const CirField *when,
             const CirField *note,
             CirLessonText *text,
             GError **error)
{
  CirMoment *moment;

  if (note == NULL || !g_str_equal (note->key, "note") || *note->value == '\0')
    return cir_lesson_file_fail (
        file, when->line, error,
        _ ("Each “when” needs a “note” right below it, indented no further."));
  moment = cir_moment_parse (when->value);
  if (moment == NULL)
    return cir_lesson_file_fail (
        file, when->line, error,
        _ ("“%s” is not a key moment that Ciranda knows. Write one such as "
           "“prints TEXT”, “NAME starts” or “NAME joins the task queue”."),
        when->value);
  moment->note = g_strchomp (g_strdup (note->value));
  moment->line = when->line;
  g_ptr_array_add (text->moments, moment);
  return TRUE;
}

/* A language may override a shared field, but not one of its own. */
static gboolean
is_repeated (const CirLessonFilePart *part, guint index)
{
  const CirField *field = part->fields->pdata[index];

  for (guint i = 0; i < index; i++)
    {
      const CirField *earlier = part->fields->pdata[i];

      if (g_str_equal (earlier->key, field->key) &&
          (earlier->line > part->line) == (field->line > part->line))
        return TRUE;
    }
  return FALSE;
}

static gboolean
read_field (const CirLessonFile *file, const CirField *field, CirLessonText *text, GError **error)
{
  gboolean is_code = g_str_equal (field->key, "code");
  gboolean is_output = g_str_equal (field->key, "output");

  if (!g_strv_contains (keys, field->key))
    {
      g_autofree char *known = join_names (keys);

      return cir_lesson_file_fail (file, field->line, error,
                                   _ ("A lesson has no field “%s”. Its fields are: %s."),
                                   field->key, known);
    }
  if ((is_code || is_output) && field->value_line == field->line)
    return cir_lesson_file_fail (file, field->line, error,
                                 _ ("Put the text of “%s” between two lines of ```."), field->key);
  if (g_str_equal (field->key, "note"))
    return cir_lesson_file_fail (file, field->line, error,
                                 _ ("This “note” has no “when” above it."));
  if (g_str_equal (field->key, "panels"))
    return read_panels (file, field, text, error);
  if (g_str_equal (field->key, "first-class"))
    return read_first_class (file, field, text, error);
  if (is_output)
    {
      text->output = field->value;
      text->output_line = field->value_line;
    }
  else
    g_strchomp (field->value); /* a final newline would cost a projector one more line */
  return !is_code || read_code (file, field, text, error);
}

static const char *
get_or_empty (const CirLessonFilePart *part, const char *key)
{
  const char *value = cir_lesson_file_part_get (part, key);

  return value != NULL ? value : "";
}

static gboolean
read_text (const CirLessonFile *file,
           const CirLessonFilePart *part,
           CirLessonText *text,
           GError **error)
{
  static const char *const required[] = { "title", "code" };

  text->moments = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_moment_free);
  for (guint i = 0; i < part->fields->len; i++)
    {
      const CirField *field = part->fields->pdata[i];

      if (g_str_equal (field->key, "when"))
        {
          const CirField *note = ++i < part->fields->len ? part->fields->pdata[i] : NULL;

          if (!read_moment (file, field, note, text, error))
            return FALSE;
        }
      else if (!read_field (file, field, text, error))
        return FALSE;
      else if (is_repeated (part, i))
        return cir_lesson_file_fail (file, field->line, error, _ ("“%s” is given twice."),
                                     field->key);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (required); i++)
    if (*get_or_empty (part, required[i]) == '\0')
      return cir_lesson_file_fail (file, part->line, error, _ ("The lesson has no “%s”."),
                                   required[i]);

  text->title = get_or_empty (part, "title");
  text->chapter = get_or_empty (part, "chapter");
  text->watch = get_or_empty (part, "watch");
  text->closing = get_or_empty (part, "closing");
  text->keywords = get_or_empty (part, "keywords");
  return TRUE;
}

static char **
list_printed_lines (CirTrace *trace)
{
  g_autoptr (GString) console = g_string_new (NULL);

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *transition = cir_trace_get (trace, i);

      if (transition->kind == CIR_KIND_LOG)
        g_string_append_printf (console, "%s\n", transition->text != NULL ? transition->text : "");
    }
  return g_strsplit (g_strchomp (console->str), "\n", -1);
}

static gboolean
check_output (CirLesson *self, const CirLessonText *text, CirTrace *trace, GError **error)
{
  g_autofree char *output = g_strdup (text->output);
  g_auto (GStrv) stated = g_strsplit (g_strchomp (output), "\n", -1);
  g_auto (GStrv) printed = list_printed_lines (trace);

  for (guint i = 0; stated[i] != NULL || printed[i] != NULL; i++)
    {
      guint line = text->output_line + i;

      if (printed[i] == NULL)
        return cir_lesson_file_fail (
            self->file, line, error,
            _ ("The output states “%s”, but the code prints nothing more."), stated[i]);
      if (stated[i] == NULL || !g_str_equal (g_strchomp (stated[i]), g_strchomp (printed[i])))
        return cir_lesson_file_fail (
            self->file, line, error,
            _ ("The code prints “%s” here, which the output does not state."), printed[i]);
    }
  return TRUE;
}

static void
cir_lesson_finalize (GObject *object)
{
  CirLesson *self = CIR_LESSON (object);

  for (guint i = 0; i < self->file->parts->len; i++)
    g_clear_pointer (&self->texts[i].moments, g_ptr_array_unref);
  g_free (self->texts);
  cir_lesson_file_free (self->file);
  g_free (self->path);
  g_free (self->id);

  G_OBJECT_CLASS (cir_lesson_parent_class)->finalize (object);
}

static void
cir_lesson_class_init (CirLessonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_lesson_finalize;
}

static void
cir_lesson_init (CirLesson *self)
{
}

/* @file: (transfer full) (nullable) */
static CirLesson *
new_lesson (const char *id, CirLessonFile *file, GError **error)
{
  g_autoptr (CirLesson) self = NULL;

  if (file == NULL)
    return NULL;

  self = g_object_new (CIR_TYPE_LESSON, NULL);
  self->id = g_strdup (id);
  self->file = file;
  self->texts = g_new0 (CirLessonText, file->parts->len);
  for (guint i = 0; i < file->parts->len; i++)
    if (!read_text (file, file->parts->pdata[i], &self->texts[i], error))
      return NULL;
  return g_steal_pointer (&self);
}

CirLesson *
cir_lesson_parse (const char *id, const char *name, const char *text, gssize length, GError **error)
{
  return new_lesson (id, cir_lesson_file_parse (name, text, length, error), error);
}

CirLesson *
cir_lesson_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *id = g_filename_display_name (g_file_peek_path (file));
  CirLesson *self = new_lesson (id, cir_lesson_file_load (path, error), error);

  if (self != NULL)
    self->path = g_file_get_path (file);
  return self;
}

gboolean
cir_lesson_is_file_name (const char *name)
{
  return cir_lesson_file_has_suffix (name, CIR_LESSON_SUFFIX);
}

const char *
cir_lesson_get_path (CirLesson *self)
{
  g_return_val_if_fail (CIR_IS_LESSON (self), NULL);

  return self->path;
}

const char *
cir_lesson_get_id (CirLesson *self)
{
  g_return_val_if_fail (CIR_IS_LESSON (self), NULL);

  return self->id;
}

const CirLessonFile *
cir_lesson_get_file (CirLesson *self)
{
  g_return_val_if_fail (CIR_IS_LESSON (self), NULL);

  return self->file;
}

gboolean
cir_lesson_is_built_in (CirLesson *self)
{
  g_return_val_if_fail (CIR_IS_LESSON (self), FALSE);

  return !g_path_is_absolute (self->id);
}

const CirLessonText *
cir_lesson_get_text (CirLesson *self, const char *language)
{
  g_return_val_if_fail (CIR_IS_LESSON (self), NULL);

  return &self->texts[cir_lesson_file_choose_part (self->file, language)];
}

char *
cir_lesson_dup_searchable (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *decomposed = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  GString *plain = g_string_new (NULL);

  for (const char *c = decomposed; c != NULL && *c != '\0'; c = g_utf8_next_char (c))
    if (!g_unichar_ismark (g_utf8_get_char (c)))
      g_string_append_unichar (plain, g_utf8_get_char (c));
  return g_string_free (plain, FALSE);
}

gboolean
cir_lesson_matches (CirLesson *self, const char *language, const char *query)
{
  const CirLessonText *text = cir_lesson_get_text (self, language);
  g_autofree char *joined = g_strjoin ("\n", text->title, text->chapter, text->keywords,
                                       text->watch, text->closing, text->code, NULL);
  g_autofree char *everything = cir_lesson_dup_searchable (joined);
  g_autofree char *wanted = cir_lesson_dup_searchable (query);
  g_auto (GStrv) words = g_strsplit_set (wanted, " \t", -1);

  for (char **word = words; *word != NULL; word++)
    if (strstr (everything, *word) == NULL)
      return FALSE;
  return TRUE;
}

gboolean
cir_lesson_check (CirLesson *self, const char *language, CirTrace *trace, GError **error)
{
  const CirLessonText *text = cir_lesson_get_text (self, language);
  const CirTransition *end = cir_trace_get_end (trace);

  if (end != NULL && end->stop == CIR_STOP_SYNTAX)
    return cir_lesson_file_fail (self->file, text->code_line + MAX (end->range.line, 1) - 1, error,
                                 "%s", end->text);
  if (text->output != NULL && !check_output (self, text, trace, error))
    return FALSE;

  for (guint i = 0; i < text->moments->len; i++)
    {
      const CirMoment *moment = text->moments->pdata[i];

      if (cir_moment_find (moment, trace) == 0)
        return cir_lesson_file_fail (self->file, moment->line, error,
                                     _ ("This key moment never happens when the code runs."));
    }
  return TRUE;
}
