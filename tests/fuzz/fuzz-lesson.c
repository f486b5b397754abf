#include "fuzz.h"
#include "lessons/cir-lesson.h"

#define NAME "fuzzed.lesson"

/* A lesson is either whole in both languages, or refused by its name. */
int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CirLesson) lesson =
      cir_lesson_parse ("fuzzed", NAME, (const char *) bytes, length, &error);

  if (lesson == NULL)
    {
      g_assert_true (g_str_has_prefix (error->message, NAME ":"));
      return 0;
    }

  g_assert_no_error (error);
  for (const char *const *language = (const char *[]){ "en", "pt_BR", NULL }; *language != NULL;
       language++)
    {
      const CirLessonText *text = cir_lesson_get_text (lesson, *language);

      g_assert_true (g_utf8_validate (text->title, -1, NULL));
      g_assert_true (g_utf8_validate (text->code, -1, NULL));
    }
  return 0;
}

void
fuzz_add_seeds (GPtrArray *seeds)
{
  g_autoptr (GDir) folder = g_dir_open (LESSONS_DIR, 0, NULL);
  g_autoptr (GList) paths = NULL;
  const char *name;

  while ((name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, CIR_LESSON_SUFFIX))
      paths = g_list_insert_sorted (paths, g_build_filename (LESSONS_DIR, name, NULL),
                                    (GCompareFunc) strcmp);

  for (GList *link = paths; link != NULL; link = link->next)
    {
      g_autofree char *path = link->data;
      g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);

      g_ptr_array_add (seeds, g_mapped_file_get_bytes (file));
    }
}
