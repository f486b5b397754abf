/* `in-turn`: independent waits run one after another. */
#include "config.h"

#include <glib/gi18n.h>

#include "diagnostics/findings/cir-evidence.h"

#define MAX_LINKS 32
#define LEAST_COST_MS 0.1

/* A call that gave a promise, and the turn that went on with its value. */
typedef struct
{
  const CirActivation *call;
  const CirTurn *then;
  guint settling;
} Work;

/* Waits that follow one another, none needing those before. */
typedef struct
{
  const CirActivation *first;
  const CirActivation *second;
  const CirActivation *last;
  guint count;
  double total;
  double longest;
} Series;

static gboolean
is_link (const CirActivation *call)
{
  return call->site->sort == CIR_SORT_THEN || call->site->sort == CIR_SORT_CATCH;
}

/* Returns: the work whose value @turn goes on with, through links that only pass it on */
static Work
find_work (const CirEvidence *evidence, const CirTurn *turn)
{
  const CirTurn *link = turn;

  for (guint i = 0; i < MAX_LINKS && link != NULL && link->box->state == CIR_STATE_FULFILLED; i++)
    {
      const CirPromiseFlow *promise = cir_replay_get_promise (evidence->replay, link->box->promise);

      if (promise->giver != NULL && !is_link (promise->giver))
        return (Work){ promise->giver, turn,
                       cir_evidence_find_settling (evidence, link->box->promise) };
      link = promise->settled_in != link ? promise->settled_in : NULL;
    }
  return (Work){ 0 };
}

/* Returns: (nullable): the box whose end, outside the program, ended @work */
static const CirTransition *
find_own_wait (const CirEvidence *evidence, const Work *work)
{
  const CirTurn *turn =
      cir_replay_get_promise (evidence->replay, work->call->result.promise)->settled_in;

  for (guint i = 0; i < MAX_LINKS && turn != NULL; i++)
    {
      CirOrigin origin = turn->box->origin;

      if (turn->box->queue != CIR_QUEUE_MICROTASK && turn->box->queue != CIR_QUEUE_TICK)
        return (cir_origin_is_timer (origin) || origin == CIR_ORIGIN_NETWORK ||
                origin == CIR_ORIGIN_FILE) &&
                       turn->wait != NULL &&
                       cir_activation_works_for (turn->wait->maker, work->call)
                   ? turn->box
                   : NULL;
      if (turn->box->state != CIR_STATE_NONE && turn->box->promise != 0)
        {
          const CirTurn *settling =
              cir_replay_get_promise (evidence->replay, turn->box->promise)->settled_in;

          if (settling != NULL && turn->wait != NULL && settling->index > turn->wait->turn->index)
            {
              turn = settling;
              continue;
            }
        }
      turn = turn->wait != NULL ? turn->wait->turn : NULL;
    }
  return NULL;
}

static gboolean
has_output (const CirEvidence *evidence, guint from, guint to)
{
  return cir_last_below (evidence->history->logs, to) > from ||
         cir_last_below (evidence->history->pages, to) > from;
}

/* A timer that gives back what it was given, with output before it, sets the pace of that. */
static gboolean
is_pacing (const CirEvidence *evidence, const Work *work, const CirTransition *box, guint since)
{
  const char *call = cir_evidence_at (evidence, work->call->push)->text;
  const char *value = cir_evidence_at (evidence, work->settling)->text;

  return cir_origin_is_timer (box->origin) && has_output (evidence, since, work->call->push) &&
         (call == NULL || value == NULL || strstr (call, value) != NULL);
}

/* Whether the work may have an effect that others count on, or reads what came after @since. */
static gboolean
is_tied (const CirEvidence *evidence, const Work *work, guint since)
{
  CIR_FOR_EACH (CirActivation, each, evidence->replay->activations)
    if (each->push >= work->call->push && each->push < work->settling &&
        ((each->site != NULL && each->function == NULL &&
          (each->site->sort == CIR_SORT_SENDS || each->site->sort == CIR_SORT_SETS)) ||
         (each->function != NULL && each->function->sort == CIR_SORT_GENERATOR)) &&
        cir_activation_works_for (each, work->call))
      return TRUE;

  CIR_FOR_EACH (CirAccess, read, evidence->replay->accesses)
    {
      const CirAccess *write = NULL;

      if (read->index > work->settling)
        break;
      if (read->kind != CIR_ACCESS_READ || read->index < work->call->push ||
          (!cir_activation_works_for (read->frame, work->call) && read->index > work->call->push))
        continue;
      CIR_FOR_EACH (CirAccess, access, read->place->accesses)
        if (access->index <= work->call->push && cir_access_is_write (access))
          write = access;
      if (write != NULL && write->index > since &&
          (write->frame != work->call->owner || write->value.ready > since))
        return TRUE;
    }
  return FALSE;
}

/* Workers that share a list, each taking one item at a time, limit the overlap on purpose. */
static gboolean
has_twin (const CirEvidence *evidence, const CirActivation *frame)
{
  CIR_FOR_EACH (CirActivation, each, evidence->replay->activations)
    if (each != frame && each->function == frame->function && each->has_paused &&
        (each->pop == 0 || each->pop > frame->push) && (frame->pop == 0 || each->push < frame->pop))
      return TRUE;
  return FALSE;
}

static void
finish (CirEvidence *evidence, Series *series)
{
  double together = series->longest;
  CirFinding *finding;

  if (series->count < 2 || series->total - together < LEAST_COST_MS ||
      (series->first->site == series->second->site && has_twin (evidence, series->first->owner)))
    return;
  finding = cir_evidence_report (evidence, CIR_FINDING_IN_TURN,
                                 cir_site_get_extent (series->second->site), series->second->push);
  if (finding == NULL)
    return;
  cir_finding_say (
      finding,
      N_ ("%s starts only after %s has ended, though it does not use that result. In turn, these "
          "%s waits take %s; started together they would take %s, which is %s less."),
      cir_evidence_name (evidence, series->second), cir_evidence_name (evidence, series->first),
      CIR_NUMBER (series->count), CIR_TIME (series->total), CIR_TIME (together),
      CIR_TIME (series->total - together));
  finding->related = series->first->site->range;
}

/* Returns: the series that @work is now the end of, which is @series if it goes on with that */
static Series
extend (CirEvidence *evidence, Series series, const Work *work)
{
  const CirActivation *call = work->call;
  const CirTransition *box = find_own_wait (evidence, work);
  double time = cir_evidence_at (evidence, work->settling)->time -
                cir_evidence_at (evidence, call->push)->time;
  gboolean gives_value =
      cir_evidence_wants_value (evidence, work->then) &&
      cir_evidence_at (evidence, work->settling)->fact != CIR_FACT_GIVES_UNDEFINED;
  gboolean counts = box != NULL && time > 0 && gives_value &&
                    call->site->sort != CIR_SORT_COMBINES && call->is_direct;

  /* Reading a body is the rest of its request. */
  if (series.count > 0 && time == 0 && gives_value && call->input.ready > series.last->push)
    return series;

  if (counts && series.count > 0 && call->input.ready <= series.first->push &&
      cir_last_below (evidence->replay->gaps, work->settling) < series.first->push &&
      !is_pacing (evidence, work, box, series.last->push) &&
      !is_tied (evidence, work, series.first->push))
    {
      series.second = series.count++ == 1 ? call : series.second;
      series.longest = MAX (series.longest, time);
      series.total += time;
      series.last = call;
      return series;
    }

  finish (evidence, &series);
  if (!counts || is_tied (evidence, work, G_MAXUINT))
    return (Series){ 0 };
  return (Series){ .first = call, .last = call, .count = 1, .total = time, .longest = time };
}

void
cir_detect_in_turn (CirEvidence *evidence)
{
  g_autoptr (GHashTable) open =
      g_hash_table_new_full (NULL, NULL, NULL, g_free); /* turn → Series */
  g_autoptr (GHashTable) ends =
      g_hash_table_new (NULL, NULL); /* call → the turn that first went on with it */

  CIR_FOR_EACH (CirTurn, turn, evidence->replay->turns)
    {
      Work work = turn->root != NULL ? find_work (evidence, turn) : (Work){ 0 };
      const CirTurn *earlier = work.call != NULL ? g_hash_table_lookup (ends, work.call) : NULL;
      g_autofree Series *before = NULL;
      Series series = { 0 };

      if (work.call == NULL)
        continue;
      if (earlier == NULL && work.call->owner == work.call->turn->root)
        g_hash_table_steal_extended (open, work.call->turn, NULL, (gpointer *) &before);
      else if (earlier != NULL && turn->box->origin == CIR_ORIGIN_HANDLER)
        g_hash_table_steal_extended (open, earlier, NULL, (gpointer *) &before);
      if (before != NULL)
        series = *before;
      if (earlier == NULL)
        series = extend (evidence, series, &work);
      g_hash_table_insert (ends, (gpointer) work.call, (gpointer) turn);
      g_hash_table_insert (open, (gpointer) turn, g_memdup2 (&series, sizeof series));
    }

  CIR_FOR_EACH (CirTurn, turn, evidence->replay->turns)
    if (g_hash_table_contains (open, turn))
      finish (evidence, g_hash_table_lookup (open, turn));
}
