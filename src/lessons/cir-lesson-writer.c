#include "lessons/cir-lesson-writer.h"

#include "lessons/cir-moment.h"
#include "session/cir-panels.h"

static const char *const rewritten[] = {
  "title", "chapter", "panels", "watch", "code", "when", "note", "closing", NULL,
};

/* Shared fields are written out in each language, which may have overridden them. */
static void
copy_field (GString *out, const CirLessonFilePart *part, const CirField *field)
{
  gboolean repeats = g_str_equal (field->key, "when") || g_str_equal (field->key, "note");

  if (!repeats && field->value != cir_lesson_file_part_get (part, field->key))
    return;
  if (g_str_equal (field->key, "code") || g_str_equal (field->key, "output"))
    cir_lesson_file_append_block (out, field->key, field->value);
  else
    cir_lesson_file_append_field (out, field->key, field->value);
}

static void
append_panels (GString *out, CirPanels panels)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; panels != CIR_PANEL_ALL && cir_panel_names[i] != NULL; i++)
    if (panels & (1U << i))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", cir_panel_names[i]);
  cir_lesson_file_append_field (out, "panels", names->str);
}

/* @old: (nullable) */
static void
append_text (GString *out, const CirLessonText *text, const CirLessonFilePart *old)
{
  g_autofree char *code = g_strchomp (g_strdup (text->code));

  cir_lesson_file_append_field (out, "title", text->title);
  cir_lesson_file_append_field (out, "chapter", text->chapter);
  append_panels (out, text->panels);
  cir_lesson_file_append_field (out, "watch", text->watch);
  g_string_append_c (out, '\n');
  cir_lesson_file_append_block (out, "code", code);

  for (guint i = 0; old != NULL && i < old->fields->len; i++)
    {
      const CirField *field = old->fields->pdata[i];

      if (!g_strv_contains (rewritten, field->key) &&
          (!g_str_equal (field->key, "output") ||
           g_str_equal (code, cir_lesson_file_part_get (old, "code"))))
        copy_field (out, old, field);
    }

  for (guint i = 0; i < text->moments->len; i++)
    {
      const CirMoment *moment = text->moments->pdata[i];

      g_string_append_c (out, '\n');
      cir_lesson_file_append_field (out, "when", moment->phrase);
      cir_lesson_file_append_field (out, "note", moment->note);
    }
  if (*text->closing != '\0')
    g_string_append_c (out, '\n');
  cir_lesson_file_append_field (out, "closing", text->closing);
}

static void
append_version (GString *out, const CirLessonText *text, const CirLessonFile *file)
{
  g_string_append (out, file->comments->str);
  for (guint i = 0; i < file->parts->len; i++)
    {
      const CirLessonFilePart *part = file->parts->pdata[i];

      if (*part->language != '\0')
        g_string_append_c (out, '\n');
      cir_lesson_file_append_field (out, "language", part->language);
      if (i == cir_lesson_file_choose_part (file, NULL))
        append_text (out, text, part);
      else
        for (guint field = 0; field < part->fields->len; field++)
          copy_field (out, part, part->fields->pdata[field]);
    }
}

char *
cir_lesson_write (const CirLessonText *text, CirLesson *base)
{
  GString *out = cir_lesson_file_start ();

  if (base != NULL)
    append_version (out, text, cir_lesson_get_file (base));
  else
    append_text (out, text, NULL);
  return g_string_free (out, FALSE);
}
