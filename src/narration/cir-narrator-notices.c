/* Tells the trace's notes, and how a run ends. */
#include "config.h"

#include <glib/gi18n.h>

#include "narration/cir-narrator.h"
#include "platform/cir-folder.h"

static const char *
tell_unsupported (CirNarrator *self, const CirTransition *note)
{
  const char *text = cir_narrator_code (self, note->text);

  if (note->detail != NULL && note->detail[0] != '\0')
    return cir_narrator_say (
        self, _ ("Ciranda does not simulate the module %s; those it does are %s."), text,
        cir_string_pool_take (self->pool, cir_text_shorten (note->detail, G_MAXUINT)));
  return cir_narrator_say (
      self, _ ("%s is real, but Ciranda does not simulate it: the mistake is not yours."), text);
}

static const char *
tell_already_resolved (CirNarrator *self, const CirTransition *note)
{
  const char *call = cir_narrator_code (self, note->text);
  const char *promise = cir_narrator_promise (self, note->promise);

  if (note->state == CIR_STATE_FULFILLED)
    return cir_narrator_say (
        self,
        _ ("%s is ignored: the promise %s is already fulfilled, and a promise settles only once."),
        call, promise);
  if (note->state == CIR_STATE_REJECTED)
    return cir_narrator_say (
        self,
        _ ("%s is ignored: the promise %s is already rejected, and a promise settles only once."),
        call, promise);
  return cir_narrator_say (
      self, _ ("%s is ignored: the promise %s is still pending, but it already follows another."),
      call, promise);
}

static const char *
tell_missing_file (CirNarrator *self, const CirTransition *note)
{
  const char *name = cir_narrator_code (self, note->text);

  switch (note->fact)
    {
    case CIR_FACT_OUTSIDE:
      return cir_narrator_say (self,
                               _ ("%s is outside the snippet’s folder, and Ciranda reads only that "
                                  "folder and those inside it."),
                               name);
    case CIR_FACT_LINK:
      return cir_narrator_say (self,
                               _ ("%s is reached through a link that leads out of the snippet’s "
                                  "folder, so Ciranda does not read it."),
                               name);
    case CIR_FACT_TOO_LARGE:
      return cir_narrator_say (
          self,
          _ ("Ciranda does not read %s: its limit is %d MB a file, and %d MB and %d paths a run."),
          name, CIR_FOLDER_MAX_FILE_MB, CIR_FOLDER_MAX_TOTAL_MB, CIR_FOLDER_MAX_PATHS);
    case CIR_FACT_NOT_TEXT:
      return cir_narrator_say (
          self, _ ("%s cannot be read as text; check its permissions, and save it as UTF-8."),
          name);
    default:
      return cir_narrator_say (
          self, _ ("There is no file %s beside the snippet, and no %s line describes it."), name,
          cir_narrator_code (self, "// @file"));
    }
}

const char *
cir_narrator_tell_note (CirNarrator *self, guint index)
{
  const CirTransition *note = cir_narrator_at (self, index);
  const char *text = cir_narrator_code (self, note->text);
  const char *detail = cir_narrator_code (self, note->detail);

  switch (note->note)
    {
    case CIR_NOTE_UNDEFINED_NAME:
      return cir_narrator_say (self, _ ("The snippet uses %s, but does not define it."), text);
    case CIR_NOTE_MISSING_FILE:
      return tell_missing_file (self, note);
    case CIR_NOTE_MISSING_ELEMENT:
      return cir_narrator_say (self, _ ("No element of the page matches %s."), text);
    case CIR_NOTE_ONLY_DEFINITIONS:
      return cir_narrator_say (self,
                               _ ("The snippet only defines functions, so nothing happens until "
                                  "one is called, as in %s."),
                               text);
    case CIR_NOTE_OTHER_RUNTIME:
      if (note->runtime == CIR_RUNTIME_NODE)
        return cir_narrator_say (
            self, _ ("%s belongs to Node.js, and this snippet is running in the browser."), text);
      return cir_narrator_say (
          self, _ ("%s belongs to the browser, and this snippet is running in Node.js."), text);
    case CIR_NOTE_SIMULATED:
      return cir_narrator_say (
          self, _ ("No %s line describes %s, so Ciranda will answer with simulated sample data."),
          cir_narrator_code (self, "// @route"), text);
    case CIR_NOTE_RACE:
      if (g_str_equal (text, detail))
        return cir_narrator_say (
            self,
            _ ("This is a race: real Node.js may run the callbacks named %s in another order."),
            text);
      return cir_narrator_say (self,
                               _ ("This is a race: Ciranda runs %s before %s, but real Node.js may "
                                  "run them in either order."),
                               text, detail);
    case CIR_NOTE_DIALOG:
      return cir_narrator_say (
          self, _ ("%s shows “%s”; a real browser would hold the stack until the user answered."),
          detail, cir_string_pool_quote (self->pool, note->text));
    case CIR_NOTE_LATE_DELEGATION:
      return cir_narrator_say (self,
                               _ ("Ciranda’s engine takes one microtask more than today’s standard "
                                  "for an async %s, so the real order may differ."),
                               cir_narrator_code (self, "yield*"));
    case CIR_NOTE_ALREADY_RESOLVED:
      return tell_already_resolved (self, note);
    case CIR_NOTE_GENERATOR_MADE:
      return cir_narrator_say (
          self, _ ("Calling %s only makes a generator: none of its body runs yet."), text);
    case CIR_NOTE_NOT_A_FUNCTION:
      return cir_narrator_say (
          self, _ ("%s was given %s, which is not a function, so there is nothing to call later."),
          detail, text);
    case CIR_NOTE_WARNING:
      return cir_narrator_say (self, _ ("Node.js gives a warning, and carries on: “%s”"),
                               cir_string_pool_quote (self->pool, note->text));
    case CIR_NOTE_UNSUPPORTED:
    case CIR_NOTE_NONE:
      break;
    }
  return tell_unsupported (self, note);
}

/* Returns: (transfer full): the boxes of one list that are still there at the end, in @thread */
static GArray *
list_left (CirNarrator *self, guint thread, guint list, guint end)
{
  g_autoptr (GArray) all = cir_history_filter (self->history, self->history->waits[list], end);
  GArray *own = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < all->len; i++)
    if (cir_narrator_at (self, g_array_index (all, guint, i))->thread == thread)
      g_array_append_val (own, g_array_index (all, guint, i));
  return own;
}

/* Returns: (nullable): the names of what waited in vain while the queue @culprit was drained */
static const char *
name_starved (CirNarrator *self, CirQueue culprit, guint end)
{
  guint first[2] = { 0 };
  guint count = 0;

  for (guint i = 1; i <= CIR_N_QUEUES; i++)
    {
      guint list = i % CIR_N_QUEUES; /* Web APIs last */
      g_autoptr (GArray) left = list_left (self, cir_narrator_get_thread (self, end), list, end);

      for (guint j = 0; j < left->len && list != culprit; j++)
        if (!cir_origin_is_passive (
                cir_narrator_at (self, g_array_index (left, guint, j))->origin) &&
            count++ < 2)
          first[count - 1] = g_array_index (left, guint, j);
    }

  if (count <= 1)
    return count == 1 ? cir_narrator_name_at (self, first[0]) : NULL;
  if (count == 2)
    return cir_narrator_say (self, C_ ("never a turn for", "%s or %s"),
                             cir_narrator_name_at (self, first[0]),
                             cir_narrator_name_at (self, first[1]));
  return cir_narrator_say (self, ngettext ("%s, %s or %u other", "%s, %s or %u others", count - 2),
                           cir_narrator_name_at (self, first[0]),
                           cir_narrator_name_at (self, first[1]), count - 2);
}

static const char *
tell_starvation (CirNarrator *self, guint end)
{
  CirQueue culprit = cir_history_get_phase (self->history, cir_narrator_get_thread (self, end),
                                            end) == CIR_PHASE_TICKS
                         ? CIR_QUEUE_TICK
                         : CIR_QUEUE_MICROTASK;
  const char *victims = name_starved (self, culprit, end);

  if (victims == NULL)
    return cir_narrator_say (self,
                             _ ("The %s was still not empty after %d callbacks, so Ciranda stops: "
                                "while it keeps refilling, nothing else can ever run."),
                             cir_narrator_queue (culprit), CIR_MAX_JOBS_PER_DRAIN);
  return cir_narrator_say (self,
                           _ ("The %s was still not empty after %d callbacks, so Ciranda stops: "
                              "there was never a turn for %s."),
                           cir_narrator_queue (culprit), CIR_MAX_JOBS_PER_DRAIN, victims);
}

static const char *
tell_limit (CirNarrator *self, const CirTransition *end)
{
  const char *until = cir_narrator_code (self, "// @until 5000ms");

  if (end->stop == CIR_STOP_MEMORY)
    return cir_narrator_say (self,
                             _ ("The snippet used up its %d MB of memory, so Ciranda stops here."),
                             CIR_MAX_MEMORY_MB);
  if (end->stop == CIR_STOP_CONSOLE)
    return cir_narrator_say (self,
                             _ ("Ciranda stops at its limit of %d MB of console output; a line "
                                "such as %s stops a program that never ends."),
                             CIR_MAX_CONSOLE_MB, until);
  if (end->stop == CIR_STOP_WORKERS && end->count > CIR_MAX_WORKERS)
    return cir_narrator_say (self, _ ("Ciranda stops at its limit of %u workers in one run."),
                             end->count);
  if (end->stop == CIR_STOP_WORKERS)
    return cir_narrator_say (self, _ ("Ciranda stops at its limit of %d workers alive at once."),
                             CIR_MAX_WORKERS);
  if (end->stop == CIR_STOP_TASKS)
    return cir_narrator_say (self,
                             _ ("Ciranda stops at its limit of %d tasks; a line such as %s stops a "
                                "program that never ends."),
                             CIR_MAX_TASKS, until);
  return cir_narrator_say (self,
                           _ ("Ciranda stops at its limit of %d transitions; a line such as %s "
                              "stops a program that never ends."),
                           CIR_MAX_TRANSITIONS, until);
}

/* Returns: the `react` of an async function that is still parked at the end, or 0 */
static guint
find_stranded (CirNarrator *self, guint end)
{
  for (guint i = 1; i < end; i++)
    if (cir_history_lasts (self->history, i, end) &&
        cir_narrator_at (self, i)->kind == CIR_KIND_REACT &&
        cir_narrator_at (self, i)->thread == 0 &&
        cir_narrator_at (self, i)->origin == CIR_ORIGIN_AWAIT)
      return i;
  return 0;
}

static const char *
tell_idle (CirNarrator *self, guint index)
{
  g_autoptr (GArray) left = list_left (self, 0, CIR_LIST_APIS, index);
  guint code = cir_narrator_at (self, index)->count;
  guint stranded = find_stranded (self, index);

  for (guint i = 0; i < left->len; i++)
    {
      const CirTransition *box = cir_narrator_at (self, g_array_index (left, guint, i));

      if (box->origin == CIR_ORIGIN_SERVER &&
          cir_history_get_phase (self->history, 0, index) == CIR_PHASE_WAIT)
        return _ (
            "Nothing is left to run, but the server keeps Node.js alive, waiting for a request.");
      if (box->origin == CIR_ORIGIN_WORKER && !self->node)
        return _ ("Nothing is left to run, but a worker stays alive, waiting for messages, until "
                  "it is terminated or the page closes.");
      if (box->origin == CIR_ORIGIN_WORKER &&
          cir_history_get_phase (self->history, 0, index) == CIR_PHASE_WAIT)
        return _ (
            "Nothing is left to run, but a worker that is still waiting keeps Node.js alive.");
      if (box->origin == CIR_ORIGIN_PERMISSION)
        return _ ("Nothing is left to run until the user allows or denies the permission.");
    }
  if (!self->node && left->len > 0)
    return _ ("Nothing is left to run; the listeners stay in Web APIs, waiting for events.");
  if (self->node && stranded != 0 && code == CIR_NODE_UNSETTLED_AWAIT_CODE)
    return cir_narrator_say (
        self,
        _ ("Nothing is left that could settle the top-level await, so Node.js exits with code %d."),
        (int) code);
  if (self->node && stranded != 0)
    return cir_narrator_say (self,
                             _ ("A pending promise does not keep the event loop alive, so Node.js "
                                "exits with code %d while %s is still paused."),
                             (int) code, cir_narrator_name_at (self, stranded));
  if (self->node)
    return cir_narrator_say (
        self, _ ("Nothing keeps the event loop alive, so Node.js exits with code %d."), (int) code);
  if (stranded != 0)
    return cir_narrator_say (
        self,
        _ ("Nothing is left to run, and %s stays paused, because the promise %s, which it awaits, "
           "never settled."),
        cir_narrator_name_at (self, stranded),
        cir_narrator_promise (self, cir_narrator_at (self, stranded)->promise));
  return _ ("The stack and the queues are empty and nothing is on its way: the run is over.");
}

static const char *
tell_error (CirNarrator *self, const CirTransition *end)
{
  if (end->stop == CIR_STOP_SYNTAX)
    return cir_narrator_say (
        self, _ ("Nothing runs, because of an error on %s: %s"),
        cir_narrator_line (self, &end->range),
        cir_string_pool_take (self->pool, cir_text_shorten (end->text, G_MAXUINT)));
  return cir_narrator_say (
      self, _ ("An uncaught error ends Node.js with code %d, and whatever was waiting never runs."),
      (int) end->count);
}

static const char *
tell_freeze (CirNarrator *self, guint index)
{
  const CirTransition *end = cir_narrator_at (self, index);

  if (cir_narrator_get_thread (self, index) != 0)
    return cir_narrator_say (self,
                             _ ("One task has held the stack for %d seconds, so Ciranda stops: a "
                                "real worker would stay busy, while the other threads went on."),
                             CIR_MAX_TASK_SECONDS);
  if (end->range.line == 0)
    return cir_narrator_say (self,
                             _ ("One task has held the stack for %d seconds, so Ciranda stops: a "
                                "real program would be frozen."),
                             CIR_MAX_TASK_SECONDS);
  return cir_narrator_say (self,
                           _ ("%s has held the stack for %d seconds, so Ciranda stops: a real "
                              "program would be frozen, with nothing else able to run."),
                           cir_narrator_line (self, &end->range), CIR_MAX_TASK_SECONDS);
}

const char *
cir_narrator_tell_end (CirNarrator *self, guint index)
{
  const CirTransition *end = cir_narrator_at (self, index);

  switch (end->reason)
    {
    case CIR_REASON_UNTIL:
      return cir_narrator_say (self, _ ("The clock reaches %s, where %s stops the run."),
                               cir_narrator_time (self, end->time),
                               cir_narrator_code (self, "// @until"));
    case CIR_REASON_EXIT:
      return cir_narrator_say (
          self,
          _ ("%s ends Node.js on the spot with code %d, and whatever was waiting never runs."),
          cir_narrator_code (self, "process.exit"), (int) end->count);
    case CIR_REASON_ERROR:
      return tell_error (self, end);
    case CIR_REASON_STARVED:
      return tell_starvation (self, index);
    case CIR_REASON_FROZEN:
      return tell_freeze (self, index);
    case CIR_REASON_LIMIT:
      return tell_limit (self, end);
    default:
      return tell_idle (self, index);
    }
}
