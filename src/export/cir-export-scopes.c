#include "config.h"

#include "export/cir-export-scopes.h"

#include <glib/gi18n.h>

#include "export/cir-export-lessons.h"
#include "export/cir-export-run.h"

static void
clear_scope (gpointer data)
{
  CirExportScope *scope = data;

  g_free (scope->name);
  g_free (scope->title);
  g_ptr_array_unref (scope->runs);
}

/* Returns: its runs, to fill in */
static GPtrArray *
add_scope (GArray *scopes, const char *name, const char *title)
{
  CirExportScope scope = { g_strdup (name), g_strdup (title), cir_export_runs_new () };

  g_array_append_val (scopes, scope);
  return scope.runs;
}

static void
add_lessons (GArray *scopes, const char *name, const char *title, GPtrArray *taken_lessons)
{
  g_autoptr (GPtrArray) lessons = taken_lessons;
  GPtrArray *runs = lessons->len > 0 ? add_scope (scopes, name, title) : NULL;

  for (guint i = 0; i < lessons->len; i++)
    g_ptr_array_add (runs, cir_export_run_new_for_lesson (lessons->pdata[i]));
}

static void
add_run (GArray *scopes, CirView *view, CirLesson *lesson)
{
  CirSession *session = cir_view_get_session (view);
  CirExportRun *run =
      cir_export_run_new (cir_session_get_title (session), cir_session_get_source (session),
                          cir_session_get_runtime (session), cir_session_get_trace (session));

  run->hidden = CIR_PANEL_ALL & ~cir_view_get_panels (view);
  /* The notes tell of one run, and may be false of another timing. */
  if (lesson != NULL && cir_session_get_delays (session) == NULL)
    cir_export_run_set_lesson (run, lesson);
  g_ptr_array_add (
      add_scope (scopes, run->lesson != NULL ? _ ("This Lesson") : _ ("This Run"), run->title),
      run);
}

GArray *
cir_export_scopes_list (CirView *view, CirCourse *course)
{
  GArray *scopes = g_array_new (FALSE, FALSE, sizeof (CirExportScope));
  CirLesson *lesson = cir_course_get_lesson (course);
  CirSyllabus *syllabus = cir_course_get_syllabus (course);
  CirLibrary *library = cir_syllabus_get_library (syllabus);
  const char *chapter = lesson != NULL ? cir_lesson_get_text (lesson, NULL)->chapter : "";

  g_array_set_clear_func (scopes, clear_scope);
  add_run (scopes, view, lesson);
  if (*chapter != '\0')
    add_lessons (scopes, _ ("This Chapter"), chapter, cir_export_lessons_list (library, lesson));
  for (CirTrack track = CIR_TRACK_PLAN; track > CIR_TRACK_ALL; track--)
    {
      const char *title = cir_syllabus_get_title (syllabus, track);

      add_lessons (scopes, title, title, cir_syllabus_list_lessons (syllabus, track));
    }
  add_lessons (scopes, _ ("The Whole Course"), cir_export_lessons_get_course_title (),
               cir_export_lessons_list (library, NULL));
  return scopes;
}
