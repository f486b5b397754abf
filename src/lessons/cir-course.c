#include "config.h"

#include "lessons/cir-course.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "lessons/cir-moment.h"

/* A key moment, found in the session's trace. */
typedef struct
{
  guint index;
  const char *note;
} Stop;

struct _CirCourse
{
  GObject parent_instance;

  CirView *view;
  CirSession *session;
  CirProgress *progress;
  CirSyllabus *syllabus;
  CirLibrary *library; /* the syllabus's */

  CirLesson *lesson;
  const CirLessonText *text; /* in the language that the session was given */
  gboolean loading;
  guint n_runs; /* of the session's current source */
  char *problem;
  char *came_from;      /* the id of the lesson whose end led to this one */
  CirPanels own_panels; /* those shown before a lesson chose its own */

  GArray *stops; /* of Stop, in order */
  CirTrace *searched;
  guint searched_length;
};

G_DEFINE_FINAL_TYPE (CirCourse, cir_course, G_TYPE_OBJECT)

enum
{
  SIGNAL_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
emit_changed (CirCourse *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static gboolean
is_original (CirCourse *self)
{
  return self->lesson != NULL &&
         g_str_equal (cir_session_get_source (self->session), self->text->code);
}

/* The notes tell of one run, and may be false of another timing. */
static gboolean
is_as_written (CirCourse *self)
{
  return is_original (self) && cir_session_get_delays (self->session) == NULL;
}

static int
compare_stops (gconstpointer a, gconstpointer b)
{
  return (int) ((const Stop *) a)->index - (int) ((const Stop *) b)->index;
}

/* Looks for the key moments again only when the trace is another one, or has grown. */
static GArray *
get_stops (CirCourse *self)
{
  CirTrace *trace = is_as_written (self) ? cir_session_get_trace (self->session) : NULL;
  guint length = trace != NULL ? cir_trace_get_length (trace) : 0;

  if (!g_set_object (&self->searched, trace) && length == self->searched_length)
    return self->stops;

  self->searched_length = length;
  g_array_set_size (self->stops, 0);
  for (guint i = 0; trace != NULL && i < self->text->moments->len; i++)
    {
      const CirMoment *moment = self->text->moments->pdata[i];
      Stop stop = { cir_moment_find (moment, trace), moment->note };

      if (stop.index != 0)
        g_array_append_val (self->stops, stop);
    }
  g_array_sort (self->stops, compare_stops);
  return self->stops;
}

static guint
count_stops_before (CirCourse *self, guint position)
{
  GArray *stops = get_stops (self);
  guint count = 0;

  while (count < stops->len && g_array_index (stops, Stop, count).index < position)
    count++;
  return count;
}

static gboolean
is_at_end (CirCourse *self)
{
  return cir_scheduler_get_end (cir_session_get_scheduler (self->session)) != NULL &&
         cir_player_get_step (cir_session_get_player (self->session)) > 0;
}

static void
set_lesson (CirCourse *self, CirLesson *lesson)
{
  g_set_object (&self->lesson, lesson);
  self->text = lesson != NULL ? cir_lesson_get_text (lesson, NULL) : NULL;
  g_clear_pointer (&self->problem, g_free);
  g_clear_object (&self->searched);
  g_array_set_size (self->stops, 0);
}

static void
show_lesson_panels (CirCourse *self)
{
  cir_view_set_panels (self->view, self->text->panels != 0 ? self->text->panels : CIR_PANEL_ALL);
}

/* Edited code may go beyond what the lesson teaches, and no box should fly to a hidden place. */
static void
reveal_panels_used (CirCourse *self)
{
  cir_view_add_panels (self->view, cir_panels_list_used (cir_session_get_trace (self->session)));
}

/* Only the first run counts: later ones may hold the learner's clicks. */
static void
check_lesson (CirCourse *self)
{
  CirTrace *trace = cir_session_get_trace (self->session);
  g_autoptr (GError) error = NULL;

  if (self->n_runs != 1 || cir_lesson_is_built_in (self->lesson) ||
      cir_trace_get_end (trace) == NULL)
    return;
  g_clear_pointer (&self->problem, g_free);
  if (!cir_lesson_check (self->lesson, NULL, trace, &error))
    self->problem = g_strdup (error->message);
}

static char *
dup_code (CirCourse *self)
{
  const char *edit =
      cir_progress_get_edit (self->progress, CIR_WORK_LESSON, cir_lesson_get_id (self->lesson));

  return g_strdup (edit != NULL ? edit : self->text->code);
}

/* Brings the session up to date with another wording of the open lesson. */
static void
reword (CirCourse *self, CirLesson *lesson, gboolean same_program)
{
  g_autofree char *code = NULL;

  set_lesson (self, lesson);
  code = dup_code (self);
  self->loading = TRUE;
  if (g_str_equal (code, cir_session_get_source (self->session)))
    {
      cir_session_set_title (self->session, self->text->title);
      if (is_original (self))
        check_lesson (self);
    }
  else if (same_program)
    cir_session_load_translation (self->session, self->text->title, code);
  else
    cir_session_load (self->session, CIR_OWNER_LESSON, self->text->title, code);
  self->loading = FALSE;
  emit_changed (self);
}

static gboolean
owns_session (CirCourse *self)
{
  return cir_session_get_owner (self->session) == CIR_OWNER_LESSON;
}

static void
loaded_cb (CirCourse *self)
{
  if (self->lesson == NULL || owns_session (self))
    return;
  set_lesson (self, NULL);
  cir_view_set_panels (self->view, self->own_panels);
  emit_changed (self);
}

static void
source_changed_cb (CirCourse *self)
{
  self->n_runs = 0;
  if (self->lesson == NULL || self->loading || !owns_session (self))
    return;
  g_clear_pointer (&self->came_from, g_free);
  cir_progress_set_edit (self->progress, CIR_WORK_LESSON, cir_lesson_get_id (self->lesson),
                         is_original (self) ? NULL : cir_session_get_source (self->session));
  emit_changed (self);
}

/* Another window may have the same lesson open. */
static void
edited_cb (CirCourse *self, CirWork work, const char *id)
{
  g_autofree char *code = NULL;

  if (self->lesson == NULL || work != CIR_WORK_LESSON ||
      !g_str_equal (id, cir_lesson_get_id (self->lesson)))
    return;
  code = dup_code (self);
  cir_session_set_source (self->session, code);
}

static void
finished_cb (CirCourse *self)
{
  self->n_runs++;
  if (self->lesson == NULL)
    return;
  if (is_original (self))
    check_lesson (self);
  else
    reveal_panels_used (self);
  emit_changed (self);
}

static void
moved_cb (CirCourse *self)
{
  if (self->lesson == NULL || self->loading || !owns_session (self))
    return;
  if (is_original (self) && is_at_end (self))
    cir_progress_set_done (self->progress, CIR_WORK_LESSON, cir_lesson_get_id (self->lesson), TRUE);
  emit_changed (self);
}

static gboolean
should_pause_cb (CirCourse *self, guint from, guint to)
{
  return !cir_course_is_quiet (self) &&
         count_stops_before (self, to) > count_stops_before (self, from);
}

static void
syllabus_changed_cb (CirCourse *self)
{
  cir_syllabus_visit (self->syllabus, self->lesson);
  emit_changed (self);
}

static void
reloaded_cb (CirCourse *self)
{
  CirLesson *saved = self->lesson != NULL
                         ? cir_library_find (self->library, cir_lesson_get_id (self->lesson))
                         : NULL;
  guint panels = self->text != NULL ? self->text->panels : 0;

  if (saved == NULL || saved == self->lesson)
    return;
  reword (self, saved, FALSE);
  if (self->text->panels != panels)
    show_lesson_panels (self);
}

static void
cir_course_finalize (GObject *object)
{
  CirCourse *self = CIR_COURSE (object);

  set_lesson (self, NULL);
  g_free (self->came_from);
  g_array_unref (self->stops);
  g_object_unref (self->syllabus);
  g_object_unref (self->progress);
  g_object_unref (self->view);

  G_OBJECT_CLASS (cir_course_parent_class)->finalize (object);
}

static void
cir_course_class_init (CirCourseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_course_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", CIR_TYPE_COURSE, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
cir_course_init (CirCourse *self)
{
  self->stops = g_array_new (FALSE, FALSE, sizeof (Stop));
}

CirCourse *
cir_course_new (CirView *view, CirProgress *progress)
{
  CirCourse *self = g_object_new (CIR_TYPE_COURSE, NULL);
  CirSession *session = cir_view_get_session (view);
  CirPlayer *player = cir_session_get_player (session);

  self->view = g_object_ref (view);
  self->session = session;
  self->progress = g_object_ref (progress);
  self->syllabus = cir_syllabus_new (progress);
  self->library = cir_syllabus_get_library (self->syllabus);

  cir_listen (session, "loaded", loaded_cb, self);
  cir_listen (session, "notify::source", source_changed_cb, self);
  cir_listen (view, "notify::hiding", emit_changed, self);
  cir_listen (session, "finished", finished_cb, self);
  cir_listen (cir_session_get_scheduler (session), "changed", moved_cb, self);
  cir_listen (player, "should-pause", should_pause_cb, self);
  cir_listen (self->library, "reloaded", reloaded_cb, self);
  cir_listen (self->syllabus, "changed", syllabus_changed_cb, self);
  cir_listen (progress, "edited", edited_cb, self);
  cir_listen (progress, "changed", emit_changed, self);
  return self;
}

CirSyllabus *
cir_course_get_syllabus (CirCourse *self)
{
  g_return_val_if_fail (CIR_IS_COURSE (self), NULL);

  return self->syllabus;
}

CirLibrary *
cir_course_get_library (CirCourse *self)
{
  g_return_val_if_fail (CIR_IS_COURSE (self), NULL);

  return self->library;
}

CirProgress *
cir_course_get_progress (CirCourse *self)
{
  g_return_val_if_fail (CIR_IS_COURSE (self), NULL);

  return self->progress;
}

CirLesson *
cir_course_get_lesson (CirCourse *self)
{
  g_return_val_if_fail (CIR_IS_COURSE (self), NULL);

  return self->lesson;
}

gboolean
cir_course_open (CirCourse *self, const char *id)
{
  g_autofree char *code = NULL;
  CirLesson *lesson;

  g_return_val_if_fail (CIR_IS_COURSE (self), FALSE);

  lesson = cir_library_find (self->library, id);
  if (lesson == NULL)
    return FALSE;

  if (self->lesson == NULL)
    self->own_panels = cir_view_get_panels (self->view);
  set_lesson (self, lesson);
  g_clear_pointer (&self->came_from, g_free);
  code = dup_code (self);
  self->n_runs = 0;
  self->loading = TRUE;
  show_lesson_panels (self);
  cir_session_load (self->session, CIR_OWNER_LESSON, self->text->title, code);
  self->loading = FALSE;
  cir_syllabus_visit (self->syllabus, lesson);
  cir_progress_set_bookmark (self->progress, "lesson", cir_lesson_get_id (lesson));
  emit_changed (self);
  return TRUE;
}

gboolean
cir_course_open_file (CirCourse *self, const char *path, GError **error)
{
  g_autoptr (CirLesson) lesson = cir_lesson_load (path, error);
  g_autofree char *problems = NULL;

  if (lesson == NULL)
    return FALSE;
  cir_syllabus_add_file (self->syllabus, path);
  if (cir_course_open (self, cir_lesson_get_id (lesson)))
    return TRUE;

  /* Its folder has more lessons than can be listed. */
  problems = g_strjoinv ("\n", (char **) cir_library_get_problems (self->library));
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, problems);
  return FALSE;
}

void
cir_course_resume (CirCourse *self)
{
  g_return_if_fail (CIR_IS_COURSE (self));

  if (!cir_course_open (self, cir_progress_get_bookmark (self->progress, "lesson")))
    cir_course_open (self, cir_lesson_get_id (cir_library_get_next (self->library, NULL, FALSE)));
}

CirLesson *
cir_course_get_next (CirCourse *self)
{
  g_return_val_if_fail (CIR_IS_COURSE (self), NULL);

  return cir_syllabus_get_next (self->syllabus, self->lesson);
}

gboolean
cir_course_can_go_on (CirCourse *self)
{
  const CirTransition *end;

  g_return_val_if_fail (CIR_IS_COURSE (self), FALSE);

  /* Code that does not parse is at its end at once, but whoever is typing it is not done. */
  end = cir_scheduler_get_end (cir_session_get_scheduler (self->session));
  return self->lesson != NULL && is_at_end (self) && end->stop != CIR_STOP_SYNTAX &&
         cir_course_get_next (self) != NULL;
}

void
cir_course_go_on (CirCourse *self)
{
  char *id;

  g_return_if_fail (cir_course_can_go_on (self));

  id = g_strdup (cir_lesson_get_id (self->lesson));
  cir_course_open (self, cir_lesson_get_id (cir_course_get_next (self)));
  self->came_from = id;
  emit_changed (self);
}

gboolean
cir_course_can_go_back (CirCourse *self)
{
  g_return_val_if_fail (CIR_IS_COURSE (self), FALSE);

  return self->lesson != NULL && self->came_from != NULL && !cir_course_is_quiet (self) &&
         !cir_player_can_go_back (cir_session_get_player (self->session));
}

void
cir_course_go_back (CirCourse *self)
{
  g_autofree char *id = NULL;

  g_return_if_fail (cir_course_can_go_back (self));

  id = g_steal_pointer (&self->came_from);
  if (cir_course_open (self, id))
    cir_player_go_to_end (cir_session_get_player (self->session));
}

gboolean
cir_course_is_quiet (CirCourse *self)
{
  g_return_val_if_fail (CIR_IS_COURSE (self), FALSE);

  return cir_view_hides (self->view, CIR_HIDING_NOTES);
}

gboolean
cir_course_is_under_way (CirCourse *self)
{
  return is_original (self) && !is_at_end (self);
}

CirCue
cir_course_get_cue (CirCourse *self)
{
  CirCue cue = { .kind = CIR_CUE_WATCH, .text = "" };
  CirPlayer *player;

  g_return_val_if_fail (CIR_IS_COURSE (self), cue);

  if (self->lesson == NULL)
    return cue;
  if (!is_original (self) && cir_progress_is_failing (self->progress))
    return (CirCue){ .kind = CIR_CUE_EDITED,
                     .text = _ ("Your version cannot be saved: the disk is full or read-only. Use "
                                "Save As to put it somewhere else.") };
  if (!is_original (self))
    return (CirCue){ .kind = CIR_CUE_EDITED,
                     .text = _ ("Your version is saved. The lesson’s notes describe the original "
                                "code, so they are off until you restore it.") };

  player = cir_session_get_player (self->session);
  cue.n_moments = self->text->moments->len;
  cue.n_reached = count_stops_before (
      self, cir_scheduler_get_position (cir_session_get_scheduler (self->session)));
  cue.text = self->text->watch;
  if (is_as_written (self) && is_at_end (self) && *self->text->closing != '\0')
    {
      cue.kind = CIR_CUE_CLOSING;
      cue.text = self->text->closing;
    }
  else if (cue.n_reached > count_stops_before (self, cir_player_get_step_start (player)))
    {
      cue.kind = CIR_CUE_MOMENT;
      cue.text = g_array_index (self->stops, Stop, cue.n_reached - 1).note;
    }
  else if (self->problem != NULL)
    {
      cue.kind = CIR_CUE_PROBLEM;
      cue.text = self->problem;
    }
  return cue;
}

void
cir_course_seek_moment (CirCourse *self, guint index)
{
  g_return_if_fail (CIR_IS_COURSE (self));

  if (index < get_stops (self)->len)
    cir_player_show (cir_session_get_player (self->session),
                     g_array_index (self->stops, Stop, index).index);
}

void
cir_course_restore (CirCourse *self)
{
  g_return_if_fail (CIR_IS_COURSE (self));

  if (self->lesson == NULL)
    return;
  cir_session_set_source (self->session, self->text->code);
  show_lesson_panels (self);
}

void
cir_course_follow_language (CirCourse *self)
{
  g_return_if_fail (CIR_IS_COURSE (self));

  if (self->lesson != NULL)
    reword (self, self->lesson, TRUE);

  /* The folder's problems were put into words when it was read. */
  cir_library_reload (self->library);
}
