/* Tells what happens between threads: workers, their messages, and the jobs of libuv's pool. */
#include "config.h"

#include <glib/gi18n.h>

#include "narration/cir-narrator.h"
#include "scheduler/cir-pool.h"

const char *
cir_narrator_thread (CirNarrator *self, guint thread)
{
  /* Translators: these two follow "to", as in "sends a message to worker 1". */
  return thread == 0 ? _ ("the main thread") : cir_narrator_say (self, _ ("worker %u"), thread);
}

static const char *
continue_sentence (CirNarrator *self, const char *sentence)
{
  char *rest = g_strdup (sentence);

  if (!g_str_has_prefix (rest, "Node.js") && !g_str_has_prefix (rest, "Ciranda"))
    rest[0] = g_ascii_tolower (rest[0]);
  return cir_string_pool_take (self->pool, rest);
}

/* What is said of a busy or an idle thread would be false of the program as a whole. */
static gboolean
is_ambiguous (CirNarrator *self, guint index, guint previous)
{
  const CirTransition *t = cir_narrator_at (self, index);

  if (t->kind == CIR_KIND_SKIP || t->kind == CIR_KIND_PHASE)
    return cir_count_below (self->history->visits, index) > 0;
  return t->kind != CIR_KIND_END && cir_history_get_sender (self->history, previous) != 0;
}

guint
cir_narrator_get_thread (CirNarrator *self, guint index)
{
  const CirTransition *t = cir_narrator_at (self, index);
  guint running = cir_history_get_running (self->history, index);
  guint last = cir_history_find_last (self->history, running, index);

  if (t->kind != CIR_KIND_END)
    return cir_history_get_sender (self->history, index);
  /* A worker may have gone idle while the main thread waits for it in vain. */
  if (t->reason == CIR_REASON_FROZEN)
    return cir_history_links (self->history, last)->frame != 0 ? running : 0;
  return t->reason == CIR_REASON_STARVED ? running : 0;
}

const char *
cir_narrator_place (CirNarrator *self, guint index, guint previous, const char *sentence)
{
  guint thread = cir_narrator_get_thread (self, index);

  if (cir_narrator_at (self, index)->kind == CIR_KIND_THREAD_END)
    return sentence;
  if (thread != 0)
    /* Translators: in this and the next, %s is any sentence of the story. */
    return cir_narrator_say (self, _ ("In worker %u, %s"), thread,
                             continue_sentence (self, sentence));
  if (is_ambiguous (self, index, previous))
    return cir_narrator_say (self, _ ("On the main thread, %s"),
                             continue_sentence (self, sentence));
  return sentence;
}

const char *
cir_narrator_tell_worker (CirNarrator *self, guint index)
{
  return cir_narrator_say (
      self, _ ("%s starts worker %u: another thread, with a stack and an event loop of its own."),
      cir_narrator_code (self, "new Worker"),
      cir_name_find_worker (self->history, cir_narrator_at (self, index)->id));
}

const char *
cir_narrator_tell_posting (CirNarrator *self, guint index)
{
  const CirTransition *t = cir_narrator_at (self, index);
  const char *receiver = cir_narrator_thread (self, t->thread);

  if (g_strcmp0 (t->detail, "stdout") == 0)
    return cir_narrator_say (
        self, _ ("The output is not printed yet: in Node.js it first goes to %s, as a message."),
        receiver);
  if (g_strcmp0 (t->detail, "postMessage") != 0)
    return cir_narrator_say (self, _ ("The event %s is sent to %s."),
                             cir_narrator_code (self, t->detail), receiver);
  return cir_narrator_say (self, _ ("%s sends %s to %s, without waiting for an answer."),
                           cir_narrator_code (self, t->detail), cir_narrator_value (self, t),
                           receiver);
}

const char *
cir_narrator_tell_thread_end (CirNarrator *self, guint index)
{
  const CirTransition *end = cir_narrator_at (self, index);

  switch (end->reason)
    {
    case CIR_REASON_TERMINATED:
      return cir_narrator_say (
          self,
          _ ("Worker %u is terminated, and whatever was running or waiting there is dropped."),
          end->thread);
    case CIR_REASON_CLOSED:
      return cir_narrator_say (self, _ ("Worker %u has closed itself, so its thread ends."),
                               end->thread);
    case CIR_REASON_EXIT:
      return cir_narrator_say (self,
                               _ ("Worker %u exits with code %d, which ends no other thread."),
                               end->thread, (int) end->count);
    case CIR_REASON_ERROR:
      return cir_narrator_say (
          self, _ ("Worker %u ends, because of an error that it did not catch."), end->thread);
    default:
      return cir_narrator_say (
          self, _ ("Worker %u has nothing left to wait for, so its thread ends."), end->thread);
    }
}

const char *
cir_narrator_tell_pool_job (CirNarrator *self, guint index)
{
  const CirTransition *t = cir_narrator_at (self, index);
  const CirTransition *seat = cir_narrator_at (self, index + 1);
  const char *api = cir_narrator_code (self, t->detail != NULL ? t->detail : t->label);

  if (t->fact == CIR_FACT_NO_INPUT)
    return cir_narrator_say (self,
                             _ ("The snippet reads standard input, which is empty: a line such as "
                                "%s would type into it."),
                             cir_narrator_code (self, "// @stdin Ana"));
  if (seat->kind == CIR_KIND_SEAT && seat->id == t->id && seat->state == CIR_STATE_PENDING)
    return cir_narrator_say (
        self,
        _ ("%s needs libuv’s thread pool, but every seat is taken, so its job waits in line."),
        api);
  if (t->origin == CIR_ORIGIN_CRYPTO)
    return cir_narrator_say (
        self, _ ("%s hands the computing to libuv’s thread pool, and the code carries on."), api);
  return cir_narrator_say (
      self, _ ("%s hands the file work to libuv’s thread pool, and the code carries on."), api);
}

const char *
cir_narrator_tell_seat (CirNarrator *self, guint index)
{
  const CirPoolStay *stay = cir_pool_find_stay (self->history, index);

  return cir_narrator_say (
      self,
      _ ("Seat %u of the pool is free again, so the job for %s leaves the line and takes it."),
      cir_narrator_at (self, index)->count,
      cir_narrator_name_at (self, stay != NULL ? stay->box : index));
}
