#include "config.h"

#include "activities/predict/cir-mistake.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *skill;
  const char *name;
  const char *correction;
} mistakes[CIR_N_MISTAKES] = {
  [CIR_MISTAKE_NONE] = {
    "none",
    NULL,
    N_("Another order"),
    N_("Calls run where they are made, one at a time, and callbacks wait for their turn."),
  },
  [CIR_MISTAKE_VALUES_ARE_COPIED] = {
    "values-are-copied",
    N_("A callback reads a variable when it runs"),
    N_("Mistake: thinking that a callback keeps the old value"),
    N_("A callback keeps the variable itself, and reads its value only when it runs."),
  },
  [CIR_MISTAKE_ZERO_IS_NOW] = {
    "zero-is-now",
    N_("Zero is not now"),
    N_("Mistake: thinking that zero means now"),
    N_("Even a timer of 0 ms goes through a queue, and waits for an empty stack."),
  },
  [CIR_MISTAKE_SHARED_QUEUE] = {
    "shared-queue",
    N_("Microtasks go before tasks"),
    N_("Mistake: thinking that callbacks and promise handlers share a queue"),
    N_("Microtasks have a queue of their own, which is drained before the next task."),
  },
  [CIR_MISTAKE_FETCH_BLOCKS] = {
    "fetch-blocks",
    N_("fetch does not block"),
    N_("Mistake: thinking that fetch waits on the stack"),
    N_("fetch returns a pending promise at once, and the wait happens off the stack."),
  },
  [CIR_MISTAKE_AWAIT_BLOCKS] = {
    "await-blocks",
    N_("await pauses one function"),
    N_("Mistake: thinking that await blocks the program"),
    N_("await pauses only its own function, and whoever called it carries on."),
  },
  [CIR_MISTAKE_ASYNC_EXECUTOR] = {
    "async-executor",
    N_("An executor runs at once"),
    N_("Mistake: thinking that a promise makes its executor asynchronous"),
    N_("The function given to new Promise runs at once, on the same stack."),
  },
  [CIR_MISTAKE_THEN_RUNS_AT_ONCE] = {
    "then-runs-at-once",
    N_("A handler always waits its turn"),
    N_("Mistake: thinking that then runs at once on a settled promise"),
    N_("A handler always goes through the microtask queue, even if the value is ready."),
  },
  [CIR_MISTAKE_TIMERS_AS_WRITTEN] = {
    "timers-as-written",
    N_("Timers fire as they fall due"),
    N_("Mistake: thinking that timers fire in the order written"),
    N_("Timers fire in the order in which they fall due."),
  },
  [CIR_MISTAKE_CHAIN_IN_ONE_GO] = {
    "chain-in-one-go",
    N_("A chain moves one link at a time"),
    N_("Mistake: thinking that a chain runs in one go"),
    N_("Each link joins the back of the queue when the link before it has finished."),
  },
  [CIR_MISTAKE_PENDING_IS_QUEUED] = {
    "pending-is-queued",
    N_("A handler waits for its promise"),
    N_("Mistake: thinking that then on a pending promise is already queued"),
    N_("The handler stays with its promise, in no queue, until that promise settles."),
  },
  [CIR_MISTAKE_EVERY_API_IS_ASYNC] = {
    "every-api-is-async",
    N_("Some Web APIs are synchronous"),
    N_("Mistake: thinking that every Web API is asynchronous"),
    N_("Many Web APIs, such as the DOM, click() and localStorage, finish before they return."),
  },
  [CIR_MISTAKE_ASYNC_BODY_STARTS_LATER] = {
    "async-body-starts-later",
    N_("An async function starts at once"),
    N_("Mistake: thinking that an async function’s body starts later"),
    N_("An async function starts at once, like any other, and runs until its first await."),
  },
  [CIR_MISTAKE_IMMEDIATE_IS_NOW] = {
    "immediate-is-now",
    N_("setImmediate waits for its phase"),
    N_("Mistake: thinking that setImmediate runs at once"),
    N_("Despite its name, it waits for the check phase, after the ticks and the microtasks."),
  },
  [CIR_MISTAKE_TICKS_AMONG_PROMISES] = {
    "ticks-among-promises",
    N_("nextTick has its own queue"),
    N_("Mistake: thinking that nextTick shares a queue with promise handlers"),
    N_("Ticks have their own queue. It goes first, unless microtasks are already running."),
  },
};

const char *
cir_mistake_get_name (CirMistake mistake)
{
  g_return_val_if_fail (mistake < CIR_N_MISTAKES, NULL);

  return _ (mistakes[mistake].name);
}

const char *
cir_mistake_get_correction (CirMistake mistake)
{
  g_return_val_if_fail (mistake < CIR_N_MISTAKES, NULL);

  return _ (mistakes[mistake].correction);
}

const char *
cir_mistake_get_skill (CirMistake mistake)
{
  g_return_val_if_fail (mistake > CIR_MISTAKE_NONE && mistake < CIR_N_MISTAKES, NULL);

  return _ (mistakes[mistake].skill);
}

const char *
cir_mistake_get_id (CirMistake mistake)
{
  g_return_val_if_fail (mistake < CIR_N_MISTAKES, NULL);

  return mistakes[mistake].id;
}
