#include "activities/exercises/cir-workbook.h"

#include "activities/exercises/cir-judge.h"
#include "common/cir-listen.h"

#define BOOKMARK "exercise"

struct _CirWorkbook
{
  GObject parent_instance;

  CirSession *session;
  CirProgress *progress;
  CirExerciseList *list;
  CirExercise *exercise;
  guint n_hints;
  gboolean loading;
  gboolean keeping; /* the edit that the progress is telling of is this window's */

  GCancellable *checking;
  char *checked; /* the solution that the verdict is about */
  CirVerdict *verdict;
  GError *error;
  CirResult *result;  /* the one in the session */
  gboolean seeking;   /* until its run is ready */
  gboolean handed_in; /* it is not the verdict's, but someone else's */
};

G_DEFINE_FINAL_TYPE (CirWorkbook, cir_workbook, G_TYPE_OBJECT)

static guint changed_signal;
static guint returned_signal;

static const char *
get_starter (CirWorkbook *self)
{
  return cir_exercise_get_text (self->exercise)->starter;
}

static const char *
get_solution (CirWorkbook *self)
{
  const char *kept = cir_progress_get_edit (self->progress, CIR_WORK_EXERCISE,
                                            cir_exercise_get_id (self->exercise));

  return kept != NULL ? kept : get_starter (self);
}

static void
keep_solution (CirWorkbook *self, const char *solution)
{
  gboolean untouched = g_str_equal (solution, get_starter (self));

  self->keeping = TRUE;
  cir_progress_set_edit (self->progress, CIR_WORK_EXERCISE, cir_exercise_get_id (self->exercise),
                         untouched ? NULL : solution);
  self->keeping = FALSE;
}

static void
keep_from_scenario (CirWorkbook *self, const char *snippet)
{
  g_autofree char *now = cir_scenario_run_dup_solution (self->result->snippet, snippet);
  g_autofree char *before =
      cir_scenario_run_dup_solution (self->result->snippet, self->result->snippet);

  keep_solution (self, g_str_equal (now, before) ? self->checked : now);
}

static void
forget_result (CirWorkbook *self)
{
  g_clear_pointer (&self->result, cir_result_unref);
  self->seeking = FALSE;
  self->handed_in = FALSE;
}

static void
forget_verdict (CirWorkbook *self)
{
  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
  g_clear_pointer (&self->verdict, cir_verdict_free);
  g_clear_pointer (&self->checked, g_free);
  g_clear_error (&self->error);
  forget_result (self);
}

static void
load (CirWorkbook *self, const char *title, const char *source)
{
  g_autofree char *copy = g_strdup (source);

  self->loading = TRUE;
  cir_session_load (self->session, CIR_OWNER_ACTIVITY, title, copy);
  self->loading = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
load_solution (CirWorkbook *self)
{
  load (self, cir_exercise_get_title (self->exercise), get_solution (self));
}

static void
play (CirWorkbook *self, const char *title, const CirResult *result)
{
  self->result = cir_result_ref (result);
  self->seeking = result->position > 0;
  load (self, title, result->snippet);
}

static void
set_exercise (CirWorkbook *self, const CirExercise *exercise)
{
  CirExercise *held = exercise != NULL ? cir_exercise_ref (exercise) : NULL;

  forget_verdict (self);
  g_clear_pointer (&self->exercise, cir_exercise_unref);
  self->exercise = held;
}

static void
source_changed_cb (CirWorkbook *self)
{
  const char *source = cir_session_get_source (self->session);
  gboolean was_stale;

  if (self->loading || self->exercise == NULL ||
      cir_session_get_owner (self->session) != CIR_OWNER_ACTIVITY)
    return;

  was_stale = cir_workbook_is_verdict_stale (self);
  self->seeking = FALSE;
  if (self->result == NULL)
    keep_solution (self, source);
  else if (!self->handed_in)
    keep_from_scenario (self, source);

  if (was_stale != cir_workbook_is_verdict_stale (self))
    g_signal_emit (self, changed_signal, 0);
}

/* Another window has the same exercise open. */
static void
edited_cb (CirWorkbook *self, CirWork work, const char *id)
{
  if (self->keeping || self->exercise == NULL || self->handed_in || work != CIR_WORK_EXERCISE ||
      !g_str_equal (id, cir_exercise_get_id (self->exercise)))
    return;

  cir_workbook_close_result (self);
  cir_session_set_source (self->session, get_solution (self));
  g_signal_emit (self, changed_signal, 0);
}

/* A teacher has saved an exercise. One that is gone or faulty stays open as it was. */
static void
list_changed_cb (CirWorkbook *self)
{
  int place = self->exercise != NULL && !self->handed_in
                  ? cir_exercise_list_find (self->list, cir_exercise_get_id (self->exercise))
                  : -1;

  if (place >= 0 && cir_exercise_list_get (self->list, place) != self->exercise)
    {
      set_exercise (self, cir_exercise_list_get (self->list, place));
      if (!g_str_equal (cir_session_get_source (self->session), get_solution (self)))
        load_solution (self);
      cir_session_set_title (self->session, cir_exercise_get_title (self->exercise));
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
loaded_cb (CirWorkbook *self)
{
  if (!self->loading)
    cir_workbook_close (self);
}

static void
finished_cb (CirWorkbook *self)
{
  if (self->seeking)
    cir_player_show (cir_session_get_player (self->session), self->result->position);
  self->seeking = FALSE;
}

static void
judged_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  CirVerdict *verdict = cir_judge_finish (result, &error);
  CirWorkbook *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->checking);
  self->verdict = verdict;
  self->error = g_steal_pointer (&error);
  if (verdict != NULL && cir_verdict_is_right (verdict))
    cir_progress_set_done (self->progress, CIR_WORK_EXERCISE, cir_exercise_get_id (self->exercise),
                           TRUE);
  g_signal_emit (self, changed_signal, 0);
}

static void
cir_workbook_dispose (GObject *object)
{
  CirWorkbook *self = CIR_WORKBOOK (object);

  set_exercise (self, NULL);
  g_clear_object (&self->list);
  g_clear_object (&self->session);
  g_clear_object (&self->progress);

  G_OBJECT_CLASS (cir_workbook_parent_class)->dispose (object);
}

static void
cir_workbook_class_init (CirWorkbookClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cir_workbook_dispose;

  changed_signal = g_signal_new ("changed", CIR_TYPE_WORKBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  returned_signal = g_signal_new ("returned", CIR_TYPE_WORKBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
cir_workbook_init (CirWorkbook *self)
{
  self->list = cir_exercise_list_new ();
  cir_listen (self->list, "changed", list_changed_cb, self);
}

CirWorkbook *
cir_workbook_new (CirSession *session, CirProgress *progress)
{
  CirWorkbook *self = g_object_new (CIR_TYPE_WORKBOOK, NULL);

  self->session = g_object_ref (session);
  self->progress = g_object_ref (progress);
  cir_listen (session, "notify::source", source_changed_cb, self);
  cir_listen (session, "loaded", loaded_cb, self);
  cir_listen (session, "finished", finished_cb, self);
  cir_listen (progress, "edited", edited_cb, self);
  return self;
}

CirExerciseList *
cir_workbook_get_list (CirWorkbook *self)
{
  return self->list;
}

const CirExercise *
cir_workbook_get_exercise (CirWorkbook *self)
{
  return self->exercise;
}

gboolean
cir_workbook_is_solved (CirWorkbook *self, const CirExercise *exercise)
{
  return cir_progress_is_done (self->progress, CIR_WORK_EXERCISE, cir_exercise_get_id (exercise));
}

void
cir_workbook_open (CirWorkbook *self, const CirExercise *exercise)
{
  set_exercise (self, exercise);
  self->n_hints = 0;
  cir_progress_set_bookmark (self->progress, BOOKMARK, cir_exercise_get_id (exercise));
  load_solution (self);
}

void
cir_workbook_resume (CirWorkbook *self)
{
  const char *id = cir_progress_get_bookmark (self->progress, BOOKMARK);
  const CirExercise *last = NULL;
  int place;

  if (self->exercise != NULL)
    return;

  place = cir_exercise_list_find (self->list, id);
  if (place < 0 && id != NULL && g_path_is_absolute (id))
    last = cir_exercise_list_add (self->list, id, NULL);
  cir_workbook_open (self,
                     last != NULL ? last : cir_exercise_list_get (self->list, MAX (place, 0)));
}

void
cir_workbook_close (CirWorkbook *self)
{
  if (self->exercise == NULL)
    return;

  set_exercise (self, NULL);
  g_signal_emit (self, changed_signal, 0);
}

void
cir_workbook_start_over (CirWorkbook *self)
{
  g_return_if_fail (self->exercise != NULL);

  cir_workbook_close_result (self);
  forget_verdict (self);
  cir_session_set_source (self->session, get_starter (self));
  g_signal_emit (self, changed_signal, 0);
}

guint
cir_workbook_get_n_hints (CirWorkbook *self)
{
  return MIN (self->n_hints, cir_exercise_get_text (self->exercise)->hints->len);
}

void
cir_workbook_add_hint (CirWorkbook *self)
{
  if (self->exercise == NULL || self->n_hints >= cir_exercise_get_text (self->exercise)->hints->len)
    return;

  self->n_hints++;
  g_signal_emit (self, changed_signal, 0);
}

void
cir_workbook_check (CirWorkbook *self)
{
  g_return_if_fail (self->exercise != NULL);

  cir_workbook_close_result (self);
  forget_verdict (self);
  self->checked = g_strdup (get_solution (self));
  self->checking = g_cancellable_new ();
  cir_judge_async (self->exercise, self->checked, self->checking, judged_cb, self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
cir_workbook_is_checking (CirWorkbook *self)
{
  return self->checking != NULL;
}

const CirVerdict *
cir_workbook_get_verdict (CirWorkbook *self)
{
  return self->verdict;
}

gboolean
cir_workbook_is_verdict_stale (CirWorkbook *self)
{
  return self->verdict != NULL && !g_str_equal (self->checked, get_solution (self));
}

const char *
cir_workbook_get_error (CirWorkbook *self)
{
  return self->error != NULL ? self->error->message : NULL;
}

void
cir_workbook_open_result (CirWorkbook *self, guint index)
{
  const CirResult *result;

  g_return_if_fail (self->verdict != NULL && index < self->verdict->results->len);

  /* The scenario holds the solution as it was checked, which must not replace a newer one. */
  result = self->verdict->results->pdata[index];
  if (result->snippet == NULL || cir_workbook_is_verdict_stale (self))
    return;

  forget_result (self);
  play (self, cir_exercise_get_title (self->exercise), result);
}

const CirResult *
cir_workbook_get_open_result (CirWorkbook *self)
{
  return self->result;
}

void
cir_workbook_close_result (CirWorkbook *self)
{
  gboolean returning = self->handed_in;

  if (self->result == NULL)
    return;

  /* The learner has seen the failure and mended the code, so it is no longer about that code. */
  if (cir_workbook_is_verdict_stale (self))
    forget_verdict (self);
  forget_result (self);
  load_solution (self);
  if (returning)
    g_signal_emit (self, returned_signal, 0);
}

void
cir_workbook_open_hand_in (CirWorkbook *self, const char *name, const CirResult *result)
{
  g_return_if_fail (self->exercise != NULL && result->snippet != NULL);

  forget_verdict (self);
  self->handed_in = TRUE;
  play (self, name, result);
}

gboolean
cir_workbook_shows_hand_in (CirWorkbook *self)
{
  return self->handed_in;
}

void
cir_workbook_follow_language (CirWorkbook *self)
{
  gboolean had_verdict = self->verdict != NULL;

  if (self->exercise == NULL)
    return;

  forget_verdict (self);
  if (g_str_equal (cir_session_get_source (self->session), get_solution (self)))
    cir_session_set_title (self->session, cir_exercise_get_title (self->exercise));
  else
    load_solution (self);

  if (had_verdict)
    cir_workbook_check (self);
}
