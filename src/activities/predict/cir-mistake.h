/* The wrong beliefs about the event loop that Ciranda can name. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Where two would print the same, the earlier one is named. */
typedef enum
{
  CIR_MISTAKE_NONE,
  CIR_MISTAKE_VALUES_ARE_COPIED,
  CIR_MISTAKE_ZERO_IS_NOW,
  CIR_MISTAKE_SHARED_QUEUE,
  CIR_MISTAKE_FETCH_BLOCKS,
  CIR_MISTAKE_AWAIT_BLOCKS,
  CIR_MISTAKE_ASYNC_EXECUTOR,
  CIR_MISTAKE_CHAIN_IN_ONE_GO,
  CIR_MISTAKE_THEN_RUNS_AT_ONCE,
  CIR_MISTAKE_TIMERS_AS_WRITTEN,
  CIR_MISTAKE_PENDING_IS_QUEUED,
  CIR_MISTAKE_EVERY_API_IS_ASYNC,
  CIR_MISTAKE_ASYNC_BODY_STARTS_LATER,
  CIR_MISTAKE_IMMEDIATE_IS_NOW,
  CIR_MISTAKE_TICKS_AMONG_PROMISES,
  CIR_N_MISTAKES
} CirMistake;

/* Returns: the belief in a few words, marked as a mistake so that it never reads as a fact */
const char *cir_mistake_get_name (CirMistake mistake);

/* Returns: what is true instead, in a sentence */
const char *cir_mistake_get_correction (CirMistake mistake);

/* Returns: what is true instead, in a few words that head a list */
const char *cir_mistake_get_skill (CirMistake mistake);

/* Returns: the name under which progress is stored */
const char *cir_mistake_get_id (CirMistake mistake);

G_END_DECLS
