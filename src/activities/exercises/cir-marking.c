#include "config.h"

#include "activities/exercises/cir-marking.h"

#include <glib/gi18n.h>

#include "activities/exercises/cir-judge.h"

struct _CirMarking
{
  GObject parent_instance;

  CirExercise *exercise;
  GStrv titles;
  GPtrArray *files;
  CirMark *marks;
  guint n_started;
  guint n_running;
  guint n_done;
  GCancellable *cancellable;
  guint start_source;
};

G_DEFINE_FINAL_TYPE (CirMarking, cir_marking, G_TYPE_OBJECT)

static guint marked_signal;

/* It holds no reference: a task that is cancelled never looks at it. */
typedef struct
{
  CirMarking *marking;
  CirMark *mark;
} Job;

static void start_next (gpointer data);

static void
go_on (CirMarking *self)
{
  guint before = self->n_done;

  if (self->start_source == 0 && self->n_started < self->files->len &&
      self->n_running < g_get_num_processors ())
    self->start_source = g_idle_add_once (start_next, self);

  while (self->n_done < self->n_started &&
         (self->marks[self->n_done].verdict != NULL || self->marks[self->n_done].error != NULL))
    self->n_done++;
  if (self->n_done > before)
    g_signal_emit (self, marked_signal, 0);
}

static void
judged_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GError) error = NULL;
  CirVerdict *verdict = cir_judge_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  job->mark->verdict = verdict;
  job->mark->error = g_steal_pointer (&error);
  job->marking->n_running--;
  go_on (job->marking);
}

/* Files are read here, because their loader belongs to the main thread. */
static void
start_next (gpointer data)
{
  CirMarking *self = data;
  Job job = { self, &self->marks[self->n_started++] };
  g_autofree char *solution = cir_hand_in_read (job.mark->file, &job.mark->error);

  self->start_source = 0;
  job.mark->unreadable = solution == NULL;
  if (solution != NULL)
    {
      self->n_running++;
      cir_judge_async (self->exercise, solution, self->cancellable, judged_cb,
                       g_memdup2 (&job, sizeof job));
    }
  go_on (self);
}

static void
cir_marking_finalize (GObject *object)
{
  CirMarking *self = CIR_MARKING (object);

  cir_marking_cancel (self);
  for (guint i = 0; i < self->n_started; i++)
    {
      g_clear_pointer (&self->marks[i].verdict, cir_verdict_free);
      g_clear_error (&self->marks[i].error);
    }
  g_free (self->marks);
  g_ptr_array_unref (self->files);
  g_strfreev (self->titles);
  cir_exercise_unref (self->exercise);
  g_object_unref (self->cancellable);

  G_OBJECT_CLASS (cir_marking_parent_class)->finalize (object);
}

static void
cir_marking_class_init (CirMarkingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_marking_finalize;

  marked_signal = g_signal_new ("marked", CIR_TYPE_MARKING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
cir_marking_init (CirMarking *self)
{
  self->cancellable = g_cancellable_new ();
}

CirMarking *
cir_marking_new (const CirExercise *exercise, const char *const *paths, GError **error)
{
  GPtrArray *files = cir_hand_ins_list (paths, error);
  CirMarking *self;

  if (files == NULL)
    return NULL;

  self = g_object_new (CIR_TYPE_MARKING, NULL);
  self->exercise = cir_exercise_ref (exercise);
  self->titles = cir_verdict_list_titles (cir_exercise_get_text (exercise));
  self->files = files;
  self->marks = g_new0 (CirMark, files->len);
  for (guint i = 0; i < files->len; i++)
    self->marks[i].file = files->pdata[i];
  go_on (self);
  return self;
}

void
cir_marking_cancel (CirMarking *self)
{
  g_clear_handle_id (&self->start_source, g_source_remove);
  g_cancellable_cancel (self->cancellable);
}

const CirExercise *
cir_marking_get_exercise (CirMarking *self)
{
  return self->exercise;
}

const char *const *
cir_marking_get_titles (CirMarking *self)
{
  return (const char *const *) self->titles;
}

guint
cir_marking_count_files (CirMarking *self)
{
  return self->files->len;
}

guint
cir_marking_count_done (CirMarking *self)
{
  return self->n_done;
}

const CirMark *
cir_marking_get (CirMarking *self, guint index)
{
  g_return_val_if_fail (index < self->n_done, NULL);

  return &self->marks[index];
}

char *
cir_marking_dup_summary (CirMarking *self)
{
  guint right = 0;

  for (guint i = 0; i < self->n_done; i++)
    right += self->marks[i].verdict != NULL && cir_verdict_is_right (self->marks[i].verdict);
  return g_strdup_printf (_ ("Right solutions: %u of %u."), right, self->n_done);
}

char *
cir_mark_dup_reason (const CirMark *self)
{
  return self->error != NULL ? g_strdup (self->error->message)
                             : cir_verdict_dup_reason (self->verdict);
}
