#include "config.h"

#include "activities/predict/cir-mistake.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *correction;
} mistakes[CIR_N_MISTAKES] = {
  [CIR_MISTAKE_NONE] = {
    N_("Another order"),
    N_("Calls run where they are made, one at a time, and callbacks wait for their turn."),
  },
  [CIR_MISTAKE_VALUES_ARE_COPIED] = {
    N_("Mistake: thinking that a callback keeps the old value"),
    N_("A callback keeps the variable itself, and reads its value only when it runs."),
  },
  [CIR_MISTAKE_ZERO_IS_NOW] = {
    N_("Mistake: thinking that zero means now"),
    N_("Even a timer of 0 ms goes through a queue, and waits for an empty stack."),
  },
  [CIR_MISTAKE_SHARED_QUEUE] = {
    N_("Mistake: thinking that callbacks and promise handlers share a queue"),
    N_("Microtasks have a queue of their own, which is drained before the next task."),
  },
  [CIR_MISTAKE_FETCH_BLOCKS] = {
    N_("Mistake: thinking that fetch waits on the stack"),
    N_("fetch returns a pending promise at once, and the wait happens off the stack."),
  },
  [CIR_MISTAKE_AWAIT_BLOCKS] = {
    N_("Mistake: thinking that await blocks the program"),
    N_("await pauses only its own function, and whoever called it carries on."),
  },
  [CIR_MISTAKE_ASYNC_EXECUTOR] = {
    N_("Mistake: thinking that a promise makes its executor asynchronous"),
    N_("The function given to new Promise runs at once, on the same stack."),
  },
  [CIR_MISTAKE_THEN_RUNS_AT_ONCE] = {
    N_("Mistake: thinking that then runs at once on a settled promise"),
    N_("A handler always goes through the microtask queue, even if the value is ready."),
  },
  [CIR_MISTAKE_TIMERS_AS_WRITTEN] = {
    N_("Mistake: thinking that timers fire in the order written"),
    N_("Timers fire in the order in which they fall due."),
  },
  [CIR_MISTAKE_CHAIN_IN_ONE_GO] = {
    N_("Mistake: thinking that a chain runs in one go"),
    N_("Each link joins the back of the queue when the link before it has finished."),
  },
  [CIR_MISTAKE_PENDING_IS_QUEUED] = {
    N_("Mistake: thinking that then on a pending promise is already queued"),
    N_("The handler stays with its promise, in no queue, until that promise settles."),
  },
  [CIR_MISTAKE_EVERY_API_IS_ASYNC] = {
    N_("Mistake: thinking that every Web API is asynchronous"),
    N_("Many Web APIs, such as the DOM, click() and localStorage, finish before they return."),
  },
  [CIR_MISTAKE_ASYNC_BODY_STARTS_LATER] = {
    N_("Mistake: thinking that an async function’s body starts later"),
    N_("An async function starts at once, like any other, and runs until its first await."),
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
