#include "config.h"

#include "scheduler/cir-names.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_NAME_CHARS 60
#define MAX_ARGUMENT_CHARS 28

gboolean
cir_origin_is_engine (CirOrigin origin)
{
  return origin >= CIR_ORIGIN_ADOPT && origin <= CIR_ORIGIN_ENGINE;
}

gboolean
cir_origin_is_timer (CirOrigin origin)
{
  return origin == CIR_ORIGIN_TIMEOUT || origin == CIR_ORIGIN_INTERVAL;
}

gboolean
cir_origin_is_passive (CirOrigin origin)
{
  return origin == CIR_ORIGIN_LISTENER || origin == CIR_ORIGIN_SERVER ||
         origin == CIR_ORIGIN_WORKER;
}

gboolean
cir_origin_is_code (CirOrigin origin)
{
  return origin == CIR_ORIGIN_SCRIPT || origin == CIR_ORIGIN_FUNCTION ||
         origin == CIR_ORIGIN_AWAIT || origin == CIR_ORIGIN_YIELD;
}

const char *
cir_name_pause (const CirTransition *box)
{
  if (box->origin == CIR_ORIGIN_YIELD || box->fact == CIR_FACT_AT_YIELD)
    return "yield";
  if (box->fact == CIR_FACT_AT_FOR_AWAIT)
    return "for await";
  return box->fact == CIR_FACT_AT_RETURN ? "return" : "await";
}

double
cir_timer_get_delay (const CirTransition *start)
{
  return start->fact == CIR_FACT_OVERFLOW ? start->due - start->time : start->delay;
}

static const char *
name_engine_job (const CirTransition *box)
{
  switch (box->origin)
    {
    case CIR_ORIGIN_ADOPT:
      /* Translators: this and the next five name boxes that are the JavaScript engine's own jobs.
       */
      return _ ("link promises");
    case CIR_ORIGIN_FOLLOW:
      return _ ("copy result");
    case CIR_ORIGIN_FORWARD:
      return _ ("pass result on");
    case CIR_ORIGIN_COMBINE:
      return _ ("collect result");
    default:
      return box->fact == CIR_FACT_FINALLY ? _ ("restore result") : _ ("internal step");
    }
}

static char *
dup_label (const CirTransition *box)
{
  const char *name = box->label != NULL && box->label[0] != '\0' ? box->label : box->detail;

  if (cir_origin_is_engine (box->origin) && box->fact != CIR_FACT_HOSTS_OWN)
    return g_strdup (name_engine_job (box));
  return cir_text_shorten (name != NULL ? name : "callback", MAX_NAME_CHARS);
}

/* Long arguments lose their middle, since addresses and paths differ at the end. */
char *
cir_name_dup_call (const CirTransition *frame)
{
  g_autofree char *call = cir_transition_dup_call (frame);
  const char *open = call != NULL ? strchr (call, '(') : NULL;
  glong length = open != NULL ? g_utf8_strlen (open, -1) : 0;
  g_autofree char *cut = NULL;

  if (open == NULL)
    return dup_label (frame);
  if (length > MAX_ARGUMENT_CHARS + 2)
    cut = g_strdup_printf ("%.*s…%s",
                           (int) (g_utf8_offset_to_pointer (open, MAX_ARGUMENT_CHARS / 2) - call),
                           call, g_utf8_offset_to_pointer (open, length - MAX_ARGUMENT_CHARS / 2));
  return cir_text_shorten (cut != NULL ? cut : call, MAX_NAME_CHARS);
}

guint
cir_name_find_worker (const CirHistory *history, guint id)
{
  for (guint thread = 1; thread < history->threads->len; thread++)
    if (cir_history_at (history, cir_history_get_thread (history, thread)->started)->from == id)
      return thread;
  return 0;
}

char *
cir_name_dup (const CirHistory *history, const CirTransition *box)
{
  const CirTransition *call =
      cir_history_at (history, cir_history_find_namesake (history, box->id));
  const CirTransition *wait = box->kind == CIR_KIND_DEQUEUE || box->kind == CIR_KIND_API_END
                                  ? cir_history_at (history, box->cause)
                                  : box;

  if (wait->origin == CIR_ORIGIN_WORKER)
    return cir_name_dup_worker (cir_name_find_worker (history, box->id));
  /* A callback is not a call until it runs. */
  if (call->text == NULL || (call->id == box->id && wait->origin != CIR_ORIGIN_NONE &&
                             !cir_origin_is_code (wait->origin)))
    return dup_label (box);
  return cir_name_dup_call (call);
}

char *
cir_name_dup_promise (const CirHistory *history, guint id)
{
  const CirTransition *call = cir_history_at (history, cir_history_find_namesake (history, id));

  return call->text != NULL ? cir_name_dup_call (call) : NULL;
}

char *
cir_name_dup_awaited (const CirHistory *history, guint id)
{
  const CirPromiseRecord *promise = cir_history_get_promise (history, id);
  const char *code = cir_history_at (history, promise != NULL ? promise->made : 0)->label;
  char *call = cir_name_dup_promise (history, id);

  if (call != NULL || code == NULL)
    return call != NULL ? call : g_strdup ("Promise");
  if (g_utf8_strlen (code, -1) <= MAX_ARGUMENT_CHARS || strcspn (code, "(") == 0 ||
      strcspn (code, "(") > strcspn (code, " ") || strcspn (code, "(") > MAX_ARGUMENT_CHARS)
    return cir_text_shorten (code, MAX_ARGUMENT_CHARS);
  return g_strdup_printf ("%.*s(…)", (int) strcspn (code, "("), code);
}

char *
cir_name_dup_file (const CirHistory *history, guint file)
{
  const CirTransition *t = cir_trace_get_file (history->trace, file);

  return t != NULL ? cir_text_shorten (t->label, MAX_ARGUMENT_CHARS) : NULL;
}

char *
cir_name_dup_line (const CirHistory *history, const CirRange *code)
{
  g_autofree char *file = cir_name_dup_file (history, code->file);

  if (file == NULL)
    return g_strdup_printf (_ ("line %u"), code->line);
  /* Translators: %s is the name of a file. */
  return g_strdup_printf (_ ("line %u of %s"), code->line, file);
}

char *
cir_name_dup_worker (guint thread)
{
  return g_strdup_printf (_ ("Worker %u"), thread);
}

char *
cir_name_dup_in_thread (guint thread, const char *caption)
{
  g_autofree char *worker = thread != 0 ? cir_name_dup_worker (thread) : NULL;

  return worker != NULL ? g_strdup_printf ("%s · %s", worker, caption) : g_strdup (caption);
}

static const char *
name_origin (const CirTransition *box)
{
  switch (box->origin)
    {
    case CIR_ORIGIN_TIMEOUT:
      return _ ("timer");
    case CIR_ORIGIN_INTERVAL:
      return _ ("interval");
    case CIR_ORIGIN_WORKER:
      return NULL;
    case CIR_ORIGIN_AWAIT:
      return cir_name_pause (box);
    case CIR_ORIGIN_ADOPT:
    case CIR_ORIGIN_FOLLOW:
    case CIR_ORIGIN_ENGINE:
      return box->fact == CIR_FACT_HOSTS_OWN ? box->detail : _ ("engine");
    case CIR_ORIGIN_FORWARD:
    case CIR_ORIGIN_COMBINE:
      return box->detail;
    default:
      break;
    }

  if (box->detail != NULL && g_strcmp0 (box->detail, box->label) != 0)
    return box->detail;

  switch (box->origin)
    {
    case CIR_ORIGIN_INPUT:
      return _ ("user input");
    case CIR_ORIGIN_EVENT:
      return _ ("event");
    case CIR_ORIGIN_MESSAGE:
      return _ ("message");
    case CIR_ORIGIN_NETWORK:
      return _ ("network");
    case CIR_ORIGIN_FILE:
      return _ ("file");
    case CIR_ORIGIN_TRANSITION:
      return _ ("CSS transition");
    case CIR_ORIGIN_PERMISSION:
      return _ ("permission");
    default:
      return NULL;
    }
}

static void
append_part (GString *caption, const char *part)
{
  g_autofree char *text = cir_text_shorten (part, MAX_NAME_CHARS);

  if (text[0] != '\0')
    g_string_append_printf (caption, "%s%s", caption->len > 0 ? " · " : "", text);
}

static char *
dup_status (const CirTransition *start, double clock)
{
  g_autofree char *left = cir_text_dup_time (MAX (0, start->due - clock));

  if (start->timed)
    /* Translators: a countdown; %s is such as "500 ms". */
    return g_strdup_printf (_ ("%s left"), left);
  if (start->kind == CIR_KIND_SEAT)
    /* Translators: a job that waits for a seat in libuv's pool. */
    return g_strdup (_ ("in line"));
  if (start->origin == CIR_ORIGIN_WORKER)
    return g_strdup (_ ("another thread"));
  if (cir_origin_is_passive (start->origin))
    return g_strdup (_ ("listening"));
  return g_strdup (_ ("waiting"));
}

static void
describe_frame (GString *caption, const CirTransition *frame, guint line)
{
  if (frame->origin == CIR_ORIGIN_BUILTIN)
    append_part (caption, _ ("built in"));
  else if (frame->origin == CIR_ORIGIN_SCRIPT && line == 0)
    append_part (caption, _ ("global context"));
  else if (!cir_origin_is_code (frame->origin))
    append_part (caption, name_origin (frame));
}

static void
describe_wait (GString *caption,
               const CirHistory *history,
               guint index,
               const CirTransition *wait,
               double clock)
{
  const CirTransition *box = cir_history_at (history, index);
  g_autofree char *more = NULL;

  append_part (caption, name_origin (box));
  if (box->kind == CIR_KIND_API_START)
    {
      more = dup_status (wait, clock);
      append_part (caption, more);
    }
  else if (cir_origin_is_timer (box->origin))
    {
      guint start = cir_history_find_previous (history, index, CIR_KIND_API_START);

      more = cir_text_dup_time (cir_timer_get_delay (cir_history_at (history, start)));
      g_string_append_printf (caption, " %s", more);
    }
}

char *
cir_name_dup_caption (const CirHistory *history,
                      guint index,
                      const CirTransition *wait,
                      const CirRange *code,
                      double clock)
{
  const CirTransition *box = cir_history_at (history, index);
  guint helper = cir_history_find_namesake (history, box->id);
  GString *caption = g_string_new (NULL);

  /* The helper has long returned: what runs under its name is the callback that it left. */
  if (box->kind == CIR_KIND_PUSH && helper != 0 && cir_history_at (history, helper)->id != box->id)
    append_part (caption, _ ("its callback"));
  else if (box->kind == CIR_KIND_PUSH || box->kind == CIR_KIND_RESUME)
    describe_frame (caption, box, code->line);
  else
    describe_wait (caption, history, index, wait, clock);

  if (code->line != 0 && box->origin != CIR_ORIGIN_BUILTIN)
    {
      g_autofree char *where = cir_name_dup_line (history, code);

      append_part (caption, where);
    }
  return g_string_free (caption, FALSE);
}
