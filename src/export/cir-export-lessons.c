#include "config.h"

#include "export/cir-export-lessons.h"

#include <glib/gi18n.h>

#include "i18n/cir-language.h"

static gboolean
share_chapter (CirLesson *one, CirLesson *other)
{
  return cir_lesson_is_built_in (one) == cir_lesson_is_built_in (other) &&
         g_str_equal (cir_lesson_get_text (one, NULL)->chapter,
                      cir_lesson_get_text (other, NULL)->chapter);
}

/* Returns: only the letters and digits, plain and in lower case */
static char *
dup_folded (const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  GString *folded = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0'; at++)
    if (g_ascii_isalnum (*at))
      g_string_append_c (folded, g_ascii_tolower (*at));
  return g_string_free (folded, FALSE);
}

static gboolean
has_chapter (CirLesson *lesson, const char *language, const char *folded)
{
  g_autofree char *own = dup_folded (cir_lesson_get_text (lesson, language)->chapter);

  return g_str_equal (own, folded);
}

CirLesson *
cir_export_lessons_find_chapter (CirLibrary *library, const char *name)
{
  g_autoptr (GPtrArray) lessons = cir_export_lessons_list (library, NULL);
  g_autofree char *folded = dup_folded (name);
  guint64 wanted = 0;
  guint number = 0;

  g_ascii_string_to_unsigned (name, 10, 1, G_MAXUINT, &wanted, NULL);
  for (guint i = 0; i < lessons->len; i++)
    {
      CirLesson *lesson = lessons->pdata[i];

      number += i == 0 || !share_chapter (lesson, lessons->pdata[i - 1]);
      if (number == wanted || has_chapter (lesson, CIR_LANGUAGE_ENGLISH, folded) ||
          has_chapter (lesson, CIR_LANGUAGE_PORTUGUESE, folded))
        return lesson;
    }
  return cir_library_find (library, name);
}

GPtrArray *
cir_export_lessons_list (CirLibrary *library, CirLesson *member)
{
  GPtrArray *lessons = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++)
    {
      g_autoptr (CirLesson) lesson = g_list_model_get_item (G_LIST_MODEL (library), i);

      if (member == NULL || share_chapter (lesson, member))
        g_ptr_array_add (lessons, g_steal_pointer (&lesson));
    }
  return lessons;
}

const char *
cir_export_lessons_get_course_title (void)
{
  return _ ("The JavaScript Event Loop");
}
