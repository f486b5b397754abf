#include "config.h"

#include "narration/cir-narrator.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_CALL_CHARS 28

/* How far back from the end of a queue to look for its front. */
#define MAX_QUEUE_SEARCH 64
#define MAX_WRITES_SEARCH 1024

void
cir_narrator_init (CirNarrator *self, CirTrace *trace)
{
  const CirHistory *history = cir_history_get (trace);

  *self = (CirNarrator){
    .history = history,
    .pool = cir_string_pool_new (),
    .node = history->runtime == CIR_RUNTIME_NODE,
    .detail = CIR_DETAIL_NORMAL,
  };
}

void
cir_narrator_clear (CirNarrator *self)
{
  g_clear_pointer (&self->pool, cir_string_pool_free);
}

char *
cir_narrator_finish (const char *sentence, CirTextStyle style)
{
  char *text = cir_text_finish (sentence, style);

  /* Code at the start is marked, so only words change. */
  text[0] = g_ascii_toupper (text[0]);
  return text;
}

const CirTransition *
cir_narrator_at (CirNarrator *self, guint index)
{
  return cir_history_at (self->history, index);
}

const CirTransition *
cir_narrator_top (CirNarrator *self, guint index)
{
  return cir_narrator_at (self, cir_history_frame_before (self->history, index));
}

const CirTransition *
cir_narrator_top_after (CirNarrator *self, guint index)
{
  return cir_narrator_at (self, cir_history_links (self->history, index)->frame);
}

guint
cir_narrator_find (CirNarrator *self, guint index, CirKind kind)
{
  for (; index < self->to; index++)
    if (cir_narrator_at (self, index)->kind == kind)
      return index;
  return 0;
}

guint
cir_narrator_find_queued (CirNarrator *self, CirQueue queue, guint index)
{
  GArray *waits = self->history->waits[queue];
  guint end = cir_count_below (waits, index);

  for (guint i = end - MIN (end, MAX_QUEUE_SEARCH); i < end; i++)
    if (cir_history_lasts (self->history, g_array_index (waits, guint, i), index) &&
        cir_narrator_at (self, g_array_index (waits, guint, i))->thread ==
            cir_narrator_at (self, index)->thread)
      return g_array_index (waits, guint, i);
  return 0;
}

guint
cir_narrator_find_task (CirNarrator *self, guint index)
{
  guint task = cir_narrator_find_queued (self, CIR_QUEUE_TASK, index);

  for (CirQueue queue = CIR_QUEUE_TIMERS; queue < CIR_N_QUEUES && task == 0; queue++)
    task = cir_narrator_find_queued (self, queue, index);
  return task;
}

const char *
cir_narrator_code (CirNarrator *self, const char *code)
{
  return cir_string_pool_name (self->pool, code);
}

const char *
cir_narrator_name (CirNarrator *self, const CirTransition *box)
{
  g_autofree char *name = cir_name_dup (self->history, box);

  return cir_narrator_code (self, name);
}

const char *
cir_narrator_name_at (CirNarrator *self, guint index)
{
  return cir_narrator_name (self, cir_narrator_at (self, index));
}

/* A helper's wait has the helper's name, but it is not the helper that waits and runs. */
const char *
cir_narrator_actor (CirNarrator *self, const CirTransition *box)
{
  const CirTransition *call =
      cir_narrator_at (self, cir_history_find_namesake (self->history, box->id));
  const char *name = cir_narrator_name (self, box);

  if (call->text == NULL || call->id == box->id)
    return name;
  /* Translators: %s is a call that has returned, such as sleep(100). */
  return cir_narrator_say (self, _ ("the callback of %s"), name);
}

const char *
cir_narrator_motion (CirNarrator *self, const CirTransition *box)
{
  g_auto (GStrv) parts = g_strsplit (box->label != NULL ? box->label : "", " ", 2);
  const char *what = cir_narrator_code (self, parts[0]);
  const char *element = cir_narrator_code (self, parts[0] != NULL ? parts[1] : NULL);

  if (box->fact == CIR_FACT_ANIMATION)
    return cir_narrator_say (self, _ ("the CSS animation %s on %s"), what, element);
  return cir_narrator_say (self, _ ("the CSS transition of %s on %s"), what, element);
}

/* Whether the variable that first held a promise still does, as far as is quick to tell. */
static gboolean
is_still_held (CirNarrator *self, const CirPromiseRecord *promise)
{
  const CirTransition *named = cir_narrator_at (self, promise->named);
  const CirScopeRecord *scope = cir_history_get_scope (self->history, named->scope);
  guint end = scope != NULL ? cir_count_below (scope->writes, self->to) : 0;

  for (guint i = end; i > 0 && end - i < MAX_WRITES_SEARCH; i--)
    {
      const CirTransition *write =
          cir_narrator_at (self, g_array_index (scope->writes, guint, i - 1));

      if (g_str_equal (write->label, named->label))
        return write->promise == named->promise;
    }
  return FALSE;
}

const char *
cir_narrator_promise (CirNarrator *self, guint id)
{
  const CirPromiseRecord *promise = cir_history_get_promise (self->history, id);
  const CirTransition *made = cir_narrator_at (self, promise != NULL ? promise->made : 0);
  const char *label = made->label != NULL ? made->label : "Promise";
  gsize head = strcspn (label, "( ");
  const CirTransition *call =
      cir_narrator_at (self, cir_history_find_async_frame (self->history, id));
  gboolean is_anonymous = call->id != 0 && call->text == NULL;
  g_autofree char *name = cir_name_dup_promise (self->history, id);

  if (name != NULL)
    return cir_narrator_code (self, name);
  if (promise == NULL || (g_utf8_strlen (label, -1) <= MAX_CALL_CHARS && label[head] == '(' &&
                          head > 0 && !is_anonymous && strstr (label, "=>") == NULL))
    return cir_narrator_code (self, label);
  if (promise->named != 0 && promise->named < self->to && is_still_held (self, promise))
    return cir_narrator_code (self, cir_narrator_at (self, promise->named)->label);
  if (made->range.line == 0)
    /* Translators: this and the next three follow "the promise". */
    return _ ("made behind the scenes");
  if (is_anonymous)
    return cir_narrator_say (self, _ ("from the async function on %s"),
                             cir_narrator_line (self, &call->range));
  /* What makes it may be two words, as in `new Promise`. One bare word, such as `finally`, is the
   * engine's doing, and would be taken for the promise that the call gave. */
  head = strcspn (label, "(");
  if ((label[head] != '(' && strchr (label, ' ') == NULL) || head == 0 || head > MAX_CALL_CHARS)
    return cir_narrator_say (self, C_ ("a line of code", "from %s"),
                             cir_narrator_line (self, &made->range));
  return cir_narrator_say (
      self, _ ("from %s on %s"),
      cir_narrator_code (self, cir_narrator_say (self, "%.*s", (int) head, label)),
      cir_narrator_line (self, &made->range));
}

const char *
cir_narrator_call (CirNarrator *self, const CirTransition *push)
{
  g_autofree char *call = cir_transition_dup_call (push);

  if (call != NULL && g_utf8_strlen (call, -1) <= MAX_CALL_CHARS &&
      cir_history_find_namesake (self->history, push->id) == 0)
    return cir_narrator_code (self, call);
  return cir_narrator_name (self, push);
}

const char *
cir_narrator_value (CirNarrator *self, const CirTransition *t)
{
  return cir_narrator_code (self, t->text != NULL ? t->text : "undefined");
}

const char *
cir_narrator_time (CirNarrator *self, double ms)
{
  return cir_string_pool_time (self->pool, ms);
}

const char *
cir_narrator_line (CirNarrator *self, const CirRange *code)
{
  g_autofree char *file = cir_name_dup_file (self->history, code->file);

  if (file == NULL)
    return cir_narrator_say (self, _ ("line %u"), code->line);
  return cir_narrator_say (self, _ ("line %u of %s"), code->line, cir_narrator_code (self, file));
}

guint
cir_narrator_find_listener (const CirHistory *history, guint id, guint position)
{
  GArray *waits = history->waits[CIR_LIST_APIS];

  for (guint i = cir_count_below (waits, position); id != 0 && i-- > 0;)
    if (cir_history_at (history, g_array_index (waits, guint, i))->id == id)
      return g_array_index (waits, guint, i);
  return 0;
}

const char *
cir_narrator_event (CirNarrator *self, const CirTransition *listener)
{
  g_auto (GStrv) parts = g_strsplit (listener->detail != NULL ? listener->detail : "event", " ", 2);

  if (parts[0] == NULL || parts[1] == NULL)
    return cir_narrator_code (self, parts[0]);
  if (listener->fact == CIR_FACT_OBSERVES)
    /* Translators: this and the next follow "listens for". */
    return cir_narrator_say (self, _ ("changes to %s"), cir_narrator_code (self, parts[1]));
  return cir_narrator_say (self, C_ ("event and target", "%s on %s"),
                           cir_narrator_code (self, parts[0]), cir_narrator_code (self, parts[1]));
}

const char *
cir_narrator_in_apis (CirNarrator *self)
{
  /* Translators: where a box waits, as in "f waits in Web APIs". */
  return self->node ? _ ("in libuv") : _ ("in Web APIs");
}

const char *
cir_narrator_queue (CirQueue queue)
{
  /* Translators: these follow an article, as in "joins the task queue". */
  static const char *const names[CIR_N_QUEUES] = {
    [CIR_QUEUE_NONE] = N_ ("queue"),
    [CIR_QUEUE_TASK] = N_ ("task queue"),
    [CIR_QUEUE_MICROTASK] = N_ ("microtask queue"),
    [CIR_QUEUE_TICK] = N_ ("nextTick queue"),
    [CIR_QUEUE_FRAME] = N_ ("frame queue"),
    [CIR_QUEUE_TIMERS] = N_ ("timers queue"),
    [CIR_QUEUE_POLL] = N_ ("poll queue"),
    [CIR_QUEUE_CHECK] = N_ ("check queue"),
    [CIR_QUEUE_CLOSE] = N_ ("close queue"),
  };

  return _ (names[queue]);
}
