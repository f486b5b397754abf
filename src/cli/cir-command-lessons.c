#include "config.h"

#include <glib/gi18n.h>

#include "cli/cir-command.h"
#include "lessons/cir-library.h"
#include "run/cir-run.h"

static int
list_lessons (CirLibrary *library)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++)
    {
      g_autoptr (CirLesson) lesson = g_list_model_get_item (G_LIST_MODEL (library), i);
      const CirLessonText *text = cir_lesson_get_text (lesson, NULL);
      g_autofree char *line =
          g_strdup_printf ("%-24s %s: %s", cir_lesson_get_id (lesson), text->chapter, text->title);

      cir_command_print_line (line);
    }
  return CIR_STATUS_OK;
}

static int
print_code (CirLesson *lesson)
{
  g_autofree char *code = g_strdup (cir_lesson_get_text (lesson, NULL)->code);

  cir_command_print_line (g_strchomp (code));
  return CIR_STATUS_OK;
}

/* A teacher's own file is also checked against its run. */
static int
print_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CirLesson) lesson = cir_lesson_load (path, &error);
  g_autoptr (CirTrace) trace = NULL;

  if (lesson == NULL)
    {
      cir_command_complain ("ciranda", "%s", error->message);
      return CIR_STATUS_USAGE;
    }

  print_code (lesson);
  trace = cir_run_source_sync (cir_lesson_get_text (lesson, NULL)->code, NULL, &error);
  if (trace != NULL && cir_lesson_check (lesson, NULL, trace, &error))
    return CIR_STATUS_OK;

  cir_command_complain ("ciranda", "%s", error->message);
  return error->domain == CIR_RUN_ERROR ? CIR_STATUS_DIED : CIR_STATUS_FAILED;
}

static int
lessons (char **arguments)
{
  g_autoptr (CirLibrary) library = cir_library_new ();
  const char *id = arguments[0];
  CirLesson *lesson;

  if (id == NULL)
    return list_lessons (library);
  if (cir_lesson_is_file_name (id))
    return print_file (id);

  lesson = cir_library_find (library, id);
  if (lesson != NULL)
    return print_code (lesson);

  cir_command_complain ("ciranda", _ ("There is no lesson “%s”. “ciranda lessons” lists them."),
                        id);
  return CIR_STATUS_USAGE;
}

const CirCommand cir_command_lessons = {
  .name = "lessons",
  .synopsis = N_ ("[ID | FILE.lesson]"),
  .summary = N_ ("List the lessons, or print one’s snippet."),
  .max_arguments = 1,
  .run = lessons,
};
