/* Tells how promises settle, and how handlers and paused functions wait on them. */
#include "config.h"

#include <glib/gi18n.h>

#include "narration/cir-narrator.h"

static guint
count_woken (CirNarrator *self, guint settle)
{
  guint count = 0;

  while (cir_narrator_at (self, settle + count + 1)->kind == CIR_KIND_ENQUEUE &&
         cir_narrator_at (self, settle + count + 1)->promise == cir_narrator_at (self, settle)->id)
    count++;
  return count;
}

static const char *
tell_result (CirNarrator *self, const CirTransition *t)
{
  const char *promise = cir_narrator_promise (self, t->id);

  /* Translators: these three are clauses within a sentence. */
  if (t->state == CIR_STATE_REJECTED)
    return cir_narrator_say (self, _ ("the promise %s is rejected with %s"), promise,
                             cir_narrator_value (self, t));
  if (t->fact == CIR_FACT_GIVES_UNDEFINED)
    return cir_narrator_say (self, _ ("the promise %s is fulfilled"), promise);
  return cir_narrator_say (self, _ ("the promise %s is fulfilled with %s"), promise,
                           cir_narrator_value (self, t));
}

const char *
cir_narrator_tell_outcome (CirNarrator *self, guint settle)
{
  const char *result = tell_result (self, cir_narrator_at (self, settle));
  guint woken = count_woken (self, settle);

  if (woken == 0)
    return result;
  if (woken == 1)
    /* Translators: the first %s is a clause that starts "the promise p is…". */
    return cir_narrator_say (self, _ ("%s, so %s joins the microtask queue"), result,
                             cir_narrator_name_at (self, settle + 1));
  return cir_narrator_say (
      self,
      ngettext ("%s, so the %u callback parked on it joins the microtask queue",
                "%s, so the %u callbacks parked on it join the microtask queue", woken),
      result, woken);
}

static const char *
tell_born_settled (CirNarrator *self, const CirTransition *t, const CirTransition *maker)
{
  const char *name = cir_narrator_name (self, maker);

  if (t->state == CIR_STATE_REJECTED)
    return cir_narrator_say (self, _ ("%s gives a promise that is already rejected with %s."), name,
                             cir_narrator_value (self, t));
  if (t->fact == CIR_FACT_GIVES_UNDEFINED)
    return cir_narrator_say (self, _ ("%s gives a promise that is already fulfilled."), name);
  return cir_narrator_say (self, _ ("%s gives a promise that is already fulfilled with %s."), name,
                           cir_narrator_value (self, t));
}

const char *
cir_narrator_tell_settle (CirNarrator *self, guint index)
{
  const CirTransition *t = cir_narrator_at (self, index);
  const CirTransition *before = cir_narrator_at (self, index - 1);
  const CirTransition *top = cir_narrator_top (self, index);
  const char *outcome = cir_narrator_tell_outcome (self, index);

  if (before->kind == CIR_KIND_PROMISE_NEW && before->id == t->id &&
      top->origin == CIR_ORIGIN_BUILTIN)
    return tell_born_settled (self, t, top);
  /* Translators: in these five, the last %s is a clause that starts "the promise p is…". */
  if (top->fact == CIR_FACT_EXECUTOR && top->settles == t->id &&
      cir_history_find_async_frame (self->history, t->id) == 0)
    return cir_narrator_say (self, _ ("With its executor still running, %s."), outcome);
  if (t->range.line != 0)
    return cir_narrator_say (self, _ ("With the call on %s, %s."),
                             cir_narrator_line (self, &t->range), outcome);
  if (top->origin == CIR_ORIGIN_NETWORK || top->origin == CIR_ORIGIN_FILE)
    return cir_narrator_say (self, _ ("The outcome of %s is delivered, and %s."),
                             cir_narrator_name (self, top), outcome);
  if (top->id != 0 && !cir_origin_is_code (top->origin))
    return cir_narrator_say (self, _ ("%s does its work, and %s."), cir_narrator_actor (self, top),
                             outcome);
  return cir_narrator_say (self, _ ("As a result, %s."), outcome);
}

static const char *
tell_combining (CirNarrator *self, guint index)
{
  guint count = 0;

  for (guint i = index; i < self->to; i++)
    count += cir_narrator_at (self, i)->kind == CIR_KIND_REACT;
  return cir_narrator_say (
      self,
      ngettext ("%s watches %u promise, and collects its result in a microtask.",
                "%s watches %u promises at once, and collects each result in a microtask.", count),
      cir_narrator_code (self, cir_narrator_at (self, index)->detail), count);
}

static const char *
tell_parking (CirNarrator *self, const CirTransition *t)
{
  const char *name = cir_narrator_name (self, t);
  const char *promise = cir_narrator_promise (self, t->promise);

  if (t->fact == CIR_FACT_NO_FUNCTION)
    return cir_narrator_say (self,
                             _ ("This %s was given no function, so the engine parks %s on the "
                                "promise %s, still pending."),
                             cir_narrator_code (self, t->detail), name, promise);
  if (cir_origin_is_engine (t->origin))
    return cir_narrator_say (
        self, _ ("The promise %s is still pending, so the engine parks %s on it."), promise, name);
  return cir_narrator_say (
      self, _ ("The promise %s is still pending, so %s is parked on it, in no queue yet."), promise,
      name);
}

const char *
cir_narrator_tell_passing_on (CirNarrator *self, const CirTransition *box)
{
  return cir_narrator_say (self,
                           _ ("Passing the outcome on through %s takes extra microtasks: the "
                              "engine’s %s joins the microtask queue."),
                           cir_narrator_code (self, "finally"), cir_narrator_name (self, box));
}

static gboolean
is_too_late (CirNarrator *self, guint react)
{
  const CirPromiseRecord *promise =
      cir_history_get_promise (self->history, cir_narrator_at (self, react)->promise);

  return promise != NULL && promise->late == react;
}

const char *
cir_narrator_tell_unhandled (CirNarrator *self, guint index)
{
  const CirTransition *log = cir_narrator_at (self, index);
  const CirPromiseRecord *record = cir_history_get_promise (self->history, log->promise);
  const char *promise = cir_narrator_promise (self, log->promise);
  const char *text = cir_string_pool_quote (self->pool, log->text);
  guint paused = 0;

  if (record != NULL && cir_narrator_at (self, record->late)->range.line != 0)
    return cir_narrator_say (
        self,
        _ ("The promise %s is rejected and has no handler yet, so the console reports “%s”: the "
           "one on %s will come too late."),
        promise, text, cir_narrator_line (self, &cir_narrator_at (self, record->late)->range));
  /* The call that keeps it in a variable may have meant to await it next. */
  if (record != NULL && record->named != 0 && record->named < index)
    paused = cir_history_find_last_pause (self->history, cir_narrator_top (self, record->named)->id,
                                          index);
  if (paused != 0)
    return cir_narrator_say (
        self,
        _ ("The promise %s is rejected and has no handler yet, so the console reports “%s”: %s is "
           "still paused on %s, and a handler after that comes too late."),
        promise, text, cir_narrator_name_at (self, paused),
        cir_narrator_line (self, &cir_narrator_at (self, paused)->range));
  return cir_narrator_say (
      self, _ ("The promise %s is rejected and has no handler, so the console reports “%s”."),
      promise, text);
}

/* Tells an `await` that the language makes by itself. */
static const char *
tell_implied_await (CirNarrator *self,
                    const CirTransition *suspend,
                    const CirTransition *react,
                    const char *name)
{
  const char *keyword = cir_narrator_code (self, cir_name_pause (suspend));

  if (react->state == CIR_STATE_PENDING)
    return cir_narrator_say (self,
                             _ ("%s has to wait for a result, so %s leaves the stack and is parked "
                                "on the promise %s, still pending."),
                             keyword, name, cir_narrator_promise (self, react->promise));
  if (suspend->fact == CIR_FACT_AT_FOR_AWAIT)
    return cir_narrator_say (self,
                             _ ("%s always pauses for its iterator’s answer, even a ready one, so "
                                "%s leaves the stack and joins the microtask queue."),
                             keyword, name);
  return cir_narrator_say (self,
                           _ ("In an async generator, %s takes a microtask to hand its value over, "
                              "so %s leaves the stack and joins the microtask queue."),
                           keyword, name);
}

const char *
cir_narrator_tell_react (CirNarrator *self, guint index)
{
  const CirTransition *t = cir_narrator_at (self, index);
  guint enqueue = cir_narrator_find (self, index, CIR_KIND_ENQUEUE);
  const CirTransition *box = enqueue != 0 ? cir_narrator_at (self, enqueue) : t;
  const char *name = cir_narrator_name (self, box);

  if (t->origin == CIR_ORIGIN_COMBINE)
    return tell_combining (self, index);
  if (t->state == CIR_STATE_PENDING)
    return tell_parking (self, t);
  if (is_too_late (self, index))
    return cir_narrator_say (self,
                             _ ("The promise %s has already been reported as unhandled, so %s "
                                "comes too late for that, but it still joins the microtask queue."),
                             cir_narrator_promise (self, t->promise), name);
  if (box->fact == CIR_FACT_NO_FUNCTION)
    return cir_narrator_say (
        self,
        _ ("This %s was given no function, so the engine’s %s joins the microtask queue instead."),
        cir_narrator_code (self, box->detail), name);
  if (box->fact == CIR_FACT_FINALLY && cir_origin_is_engine (box->origin))
    return cir_narrator_tell_passing_on (self, box);
  if (box->origin == CIR_ORIGIN_FOLLOW)
    return cir_narrator_say (self,
                             _ ("The inner promise has already settled, so the engine’s %s joins "
                                "the microtask queue at once."),
                             name);
  if (box->origin == CIR_ORIGIN_FORWARD)
    return cir_narrator_say (self,
                             _ ("The promise has already settled and this %s has no handler for "
                                "that outcome, so %s joins the microtask queue."),
                             cir_narrator_code (self, box->detail), name);
  if (t->state == CIR_STATE_REJECTED)
    return cir_narrator_say (self,
                             _ ("The promise %s is already rejected, so %s joins the microtask "
                                "queue now, to run once the stack is empty."),
                             cir_narrator_promise (self, t->promise), name);
  return cir_narrator_say (self,
                           _ ("The promise %s is already fulfilled, so %s joins the microtask "
                              "queue now, to run once the stack is empty."),
                           cir_narrator_promise (self, t->promise), name);
}

const char *
cir_narrator_tell_suspend (CirNarrator *self, guint index)
{
  guint found = cir_narrator_find (self, index, CIR_KIND_REACT);
  const CirTransition *react = cir_narrator_at (self, found);
  const char *name = cir_narrator_name (self, cir_narrator_top (self, index));
  const CirTransition *suspend = cir_narrator_at (self, index);
  const char *await = cir_narrator_code (self, cir_name_pause (suspend));

  if (suspend->origin == CIR_ORIGIN_YIELD)
    return cir_narrator_say (
        self, _ ("%s pauses at %s and leaves the stack until it is asked for its next value."),
        name, await);
  if (found == 0)
    return cir_narrator_say (self, _ ("%s pauses at %s and leaves the stack."), name, await);
  if (suspend->fact != CIR_FACT_NONE)
    return tell_implied_await (self, suspend, react, name);
  if (react->state == CIR_STATE_PENDING)
    return cir_narrator_say (self,
                             _ ("%s pauses only %s, which leaves the stack and is parked on the "
                                "promise %s, still pending."),
                             await, name, cir_narrator_promise (self, react->promise));
  if (is_too_late (self, found))
    return cir_narrator_say (
        self,
        _ ("The promise %s has already been reported as unhandled, so this %s comes too late for "
           "that; %s leaves the stack and joins the microtask queue."),
        cir_narrator_promise (self, react->promise), await, name);
  if (react->promise == 0)
    return cir_narrator_say (self,
                             _ ("%s always pauses, even on a plain value, so %s leaves the stack "
                                "and joins the microtask queue."),
                             await, name);
  return cir_narrator_say (self,
                           _ ("%s always pauses, even on a settled promise, so %s leaves the stack "
                              "and joins the microtask queue."),
                           await, name);
}
