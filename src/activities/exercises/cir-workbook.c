#include "activities/exercises/cir-workbook.h"

#include "activities/cir-activities.h"
#include "activities/exercises/cir-scenario-run.h"
#include "common/cir-listen.h"

#define BOOKMARK "exercise"

struct _CirWorkbook
{
  GObject parent_instance;

  CirSession *session;
  CirProgress *progress;
  const CirExercise *exercise;
  guint n_hints;
  gboolean loading;
  gboolean keeping; /* the edit that the progress is telling of is this window's */

  GCancellable *checking;
  char *checked; /* the solution that the verdict is about */
  CirVerdict *verdict;
  GError *error;
  const CirFailure *failure; /* the one in the session */
  gboolean seeking;          /* until its run is ready */
};

G_DEFINE_FINAL_TYPE (CirWorkbook, cir_workbook, G_TYPE_OBJECT)

static guint changed_signal;

static const char *
get_solution (CirWorkbook *self)
{
  const char *kept = cir_progress_get_edit (self->progress, CIR_WORK_EXERCISE,
                                            cir_exercise_get_id (self->exercise));

  return kept != NULL ? kept : cir_exercise_get_starter (self->exercise);
}

static void
keep_solution (CirWorkbook *self, const char *solution)
{
  gboolean untouched = g_str_equal (solution, cir_exercise_get_starter (self->exercise));

  self->keeping = TRUE;
  cir_progress_set_edit (self->progress, CIR_WORK_EXERCISE, cir_exercise_get_id (self->exercise),
                         untouched ? NULL : solution);
  self->keeping = FALSE;
}

static void
keep_from_scenario (CirWorkbook *self, const char *snippet)
{
  g_autofree char *now = cir_scenario_run_dup_solution (self->failure->snippet, snippet);
  g_autofree char *before =
      cir_scenario_run_dup_solution (self->failure->snippet, self->failure->snippet);

  keep_solution (self, g_str_equal (now, before) ? self->checked : now);
}

static void
forget_verdict (CirWorkbook *self)
{
  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
  g_clear_pointer (&self->verdict, cir_verdict_free);
  g_clear_pointer (&self->checked, g_free);
  g_clear_error (&self->error);
  self->failure = NULL;
  self->seeking = FALSE;
}

static void
load (CirWorkbook *self, const char *source)
{
  g_autofree char *copy = g_strdup (source);

  self->loading = TRUE;
  cir_session_load (self->session, CIR_OWNER_ACTIVITY, cir_exercise_get_title (self->exercise),
                    copy);
  self->loading = FALSE;
  g_signal_emit (self, changed_signal, 0);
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
  if (self->failure == NULL)
    keep_solution (self, source);
  else
    keep_from_scenario (self, source);

  if (was_stale != cir_workbook_is_verdict_stale (self))
    g_signal_emit (self, changed_signal, 0);
}

/* Another window has the same exercise open. */
static void
edited_cb (CirWorkbook *self, CirWork work, const char *id)
{
  if (self->keeping || self->exercise == NULL || work != CIR_WORK_EXERCISE ||
      !g_str_equal (id, cir_exercise_get_id (self->exercise)))
    return;

  cir_workbook_close_failure (self);
  cir_session_set_source (self->session, get_solution (self));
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
    cir_player_show (cir_session_get_player (self->session), self->failure->position);
  self->seeking = FALSE;
}

static void
judged_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  CirVerdict *verdict = cir_verdict_judge_finish (result, &error);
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

  forget_verdict (self);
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
}

static void
cir_workbook_init (CirWorkbook *self)
{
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
  forget_verdict (self);
  self->exercise = exercise;
  self->n_hints = 0;
  cir_progress_set_bookmark (self->progress, BOOKMARK, cir_exercise_get_id (exercise));
  load (self, get_solution (self));
}

void
cir_workbook_resume (CirWorkbook *self)
{
  const char *id = cir_progress_get_bookmark (self->progress, BOOKMARK);
  const CirExercise *last = id != NULL ? cir_exercise_find (id) : NULL;

  if (self->exercise == NULL)
    cir_workbook_open (self, last != NULL ? last : cir_exercise_get (0));
}

void
cir_workbook_close (CirWorkbook *self)
{
  if (self->exercise == NULL)
    return;

  forget_verdict (self);
  self->exercise = NULL;
  g_signal_emit (self, changed_signal, 0);
}

void
cir_workbook_start_over (CirWorkbook *self)
{
  g_return_if_fail (self->exercise != NULL);

  cir_workbook_close_failure (self);
  forget_verdict (self);
  cir_session_set_source (self->session, cir_exercise_get_starter (self->exercise));
  g_signal_emit (self, changed_signal, 0);
}

guint
cir_workbook_get_n_hints (CirWorkbook *self)
{
  return self->n_hints;
}

void
cir_workbook_add_hint (CirWorkbook *self)
{
  if (self->exercise == NULL || cir_exercise_get_hint (self->exercise, self->n_hints) == NULL)
    return;

  self->n_hints++;
  g_signal_emit (self, changed_signal, 0);
}

void
cir_workbook_check (CirWorkbook *self)
{
  g_return_if_fail (self->exercise != NULL);

  cir_workbook_close_failure (self);
  forget_verdict (self);
  self->checked = g_strdup (get_solution (self));
  self->checking = g_cancellable_new ();
  cir_verdict_judge_async (self->exercise, self->checked, self->checking, judged_cb, self);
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
cir_workbook_open_failure (CirWorkbook *self, guint index)
{
  const CirFailure *failure;

  g_return_if_fail (self->verdict != NULL && index < self->verdict->failures->len);

  /* The scenario holds the solution as it was checked, which must not replace a newer one. */
  failure = self->verdict->failures->pdata[index];
  if (failure->snippet == NULL || cir_workbook_is_verdict_stale (self))
    return;

  self->failure = failure;
  self->seeking = TRUE;
  load (self, failure->snippet);
}

const CirFailure *
cir_workbook_get_open_failure (CirWorkbook *self)
{
  return self->failure;
}

void
cir_workbook_close_failure (CirWorkbook *self)
{
  if (self->failure == NULL)
    return;

  /* The learner has seen the failure and mended the code, so it is no longer about that code. */
  if (cir_workbook_is_verdict_stale (self))
    forget_verdict (self);
  self->failure = NULL;
  self->seeking = FALSE;
  load (self, get_solution (self));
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
    load (self, get_solution (self));

  if (had_verdict)
    cir_workbook_check (self);
}
