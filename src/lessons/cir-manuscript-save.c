#include "config.h"

#include <glib/gi18n.h>

#include "lessons/cir-lesson-writer.h"
#include "lessons/cir-manuscript.h"
#include "lessons/cir-moment.h"
#include "platform/cir-save.h"
#include "run/cir-run.h"

static CirSession *
get_session (CirManuscript *self)
{
  return cir_view_get_session (cir_manuscript_get_view (self));
}

static gboolean
is_blank (const char *text)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));

  return *stripped == '\0';
}

static CirLesson *
get_own_lesson (CirManuscript *self)
{
  CirLesson *lesson = cir_course_get_lesson (cir_manuscript_get_course (self));

  return lesson != NULL && !cir_lesson_is_built_in (lesson) ? lesson : NULL;
}

/* The files that a run uses and the places that it prints from, which no clock changes. */
static char *
dup_sketch (CirTrace *trace)
{
  GString *sketch = g_string_new (NULL);

  for (guint i = 0; trace != NULL && i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);

      if (t->kind == CIR_KIND_FILE || t->kind == CIR_KIND_LOG)
        g_string_append_printf (sketch, "%d:%u ", t->kind, cir_range_get_key (&t->range));
    }
  return g_string_free (sketch, FALSE);
}

static gboolean
may_need_its_file (CirManuscript *self)
{
  const char *path = cir_session_get_path (get_session (self));
  CirTrace *trace = cir_session_get_trace (get_session (self));
  gboolean uses_files = FALSE;

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    uses_files |= cir_trace_get (trace, i)->kind == CIR_KIND_FILE;
  return path != NULL && (uses_files || cir_form_from_name (path) != CIR_FORM_ANY);
}

/* A lesson is only its code, without the name and the neighbours of the file that it came from. */
static gboolean
runs_alone (CirManuscript *self)
{
  g_autofree char *here = dup_sketch (cir_session_get_trace (get_session (self)));
  g_autoptr (CirTrace) trace = NULL;
  g_autofree char *alone = NULL;

  if (!may_need_its_file (self))
    return TRUE;
  trace = cir_run_source_sync (cir_session_get_source (get_session (self)), NULL, NULL);
  alone = dup_sketch (trace);
  return g_str_equal (here, alone);
}

/* Returns: (nullable): what stands in the way of saving */
static const char *
find_obstacle (CirManuscript *self)
{
  GPtrArray *notes = cir_manuscript_get_notes (self);
  const CirTransition *end = cir_trace_get_end (cir_session_get_trace (get_session (self)));

  if (is_blank (cir_manuscript_get_head (self, CIR_HEAD_TITLE)))
    return _ ("Give the lesson a title.");
  if (is_blank (cir_session_get_source (get_session (self))))
    return _ ("Write the lesson’s code in the editor.");
  if (cir_session_is_busy (get_session (self)))
    return _ ("The code is still running. Try again in a moment.");
  if (!cir_manuscript_is_ready (self))
    return _ ("Run the code as it is written first.");
  if (end == NULL || end->stop == CIR_STOP_SYNTAX)
    return _ ("The code does not run. Mend it first.");
  for (guint i = 0; i < notes->len; i++)
    if (((CirStepNote *) notes->pdata[i])->index == 0)
      return _ ("A note is about something that no longer happens. Move it to a step, or delete "
                "it.");
  if (!runs_alone (self))
    return _ ("This code runs differently away from its file. A lesson has only its code: put the "
              "files that it uses in // @file lines, and write // @module if it is a module.");
  return NULL;
}

const char *
cir_manuscript_get_path (CirManuscript *self)
{
  return get_own_lesson (self) != NULL ? cir_lesson_get_path (get_own_lesson (self)) : NULL;
}

char *
cir_manuscript_dup_text (CirManuscript *self, GError **error)
{
  GPtrArray *notes = cir_manuscript_get_notes (self);
  g_autoptr (GPtrArray) moments = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_moment_free);
  CirLessonText text = {
    .title = cir_manuscript_get_head (self, CIR_HEAD_TITLE),
    .chapter = cir_manuscript_get_head (self, CIR_HEAD_CHAPTER),
    .watch = cir_manuscript_get_head (self, CIR_HEAD_WATCH),
    .closing = cir_manuscript_get_head (self, CIR_HEAD_CLOSING),
    .code = cir_session_get_source (get_session (self)),
    .panels = cir_view_get_panels (cir_manuscript_get_view (self)),
    .moments = moments,
  };
  const char *obstacle = find_obstacle (self);
  g_autofree char *written = NULL;
  g_autoptr (CirLesson) proof = NULL;

  if (obstacle != NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, obstacle);
      return NULL;
    }
  for (guint i = 0; i < notes->len; i++)
    {
      const CirStepNote *note = notes->pdata[i];
      CirMoment *moment;

      if (is_blank (note->text))
        continue;
      moment = cir_moment_parse (note->when);
      moment->note = g_strdup (note->text);
      g_ptr_array_add (moments, moment);
    }

  /* A file that could not be opened again, for its size, is not written. */
  written = cir_lesson_write (&text, get_own_lesson (self));
  proof = cir_lesson_parse ("", text.title, written, -1, error);
  return proof != NULL ? g_steal_pointer (&written) : NULL;
}

gboolean
cir_manuscript_save (CirManuscript *self, const char *path, GError **error)
{
  /* Opening the lesson frees the old one's path, and makes the manuscript's holder let go. */
  g_autoptr (CirManuscript) held = g_object_ref (self);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *id = g_filename_display_name (absolute);
  g_autofree char *text = cir_manuscript_dup_text (held, error);
  CirSyllabus *syllabus = cir_course_get_syllabus (cir_manuscript_get_course (self));
  gboolean is_new =
      cir_library_find (cir_course_get_library (cir_manuscript_get_course (self)), id) == NULL;

  if (text == NULL || !cir_save_text (absolute, text, error))
    return FALSE;

  cir_manuscript_stop (self);
  cir_manuscript_discard (self);
  cir_progress_set_edit (cir_course_get_progress (cir_manuscript_get_course (self)),
                         CIR_WORK_LESSON, id, NULL);
  if (is_new)
    cir_syllabus_set_track (syllabus, CIR_TRACK_ALL);
  return cir_course_open_file (cir_manuscript_get_course (self), absolute, error);
}
