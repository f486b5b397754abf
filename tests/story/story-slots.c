/* Whether what a sentence says in a slot agrees with a transition. */
#include <math.h>
#include <string.h>

#include "story-judge.h"

/* Returns: the text between @open and @close in @markup, unescaped, or NULL */
static char *
dup_between (const char *markup, const char *open, const char *close)
{
  static const char *const entities[][2] = {
    { "&lt;", "<" },   { "&gt;", ">" },  { "&quot;", "\"" },
    { "&apos;", "'" }, { "&#39;", "'" }, { "&amp;", "&" },
  };
  const char *start = strstr (markup, open);
  GString *text;

  if (start == NULL)
    return NULL;
  start += strlen (open);
  text = g_string_new_len (start, g_strrstr (start, close) - start);
  for (gsize i = 0; i < G_N_ELEMENTS (entities); i++)
    g_string_replace (text, entities[i][0], entities[i][1], 0);
  return g_string_free (text, FALSE);
}

/* Returns: the thread that the transition @index starts, or else its own */
static guint
find_worker (const Span *span, guint index)
{
  for (guint i = index; i < span->events->len; i++)
    if (at (span, i)->t->kind == CIR_KIND_THREAD_START &&
        at (span, i)->t->from == at (span, index)->t->id)
      return at (span, i)->t->thread;
  return at (span, index)->t->thread;
}

static double
get_number (const Span *span, guint index, const Claim *claim, const char *slot)
{
  const Event *event = at (span, index);
  const CirTransition *start = event->start != NULL ? event->start : event->t;
  guint count = 0;

  if (g_str_equal (slot, "mark"))
    return event->t->mark;
  if (g_str_equal (slot, "worker"))
    return find_worker (span, index);
  if (is_one_of (slot, "code seat held"))
    return event->t->count;
  if (g_str_equal (slot, "clock"))
    return event->t->time;
  if (g_str_equal (slot, "due"))
    return event->t->timed ? MIN (event->t->due, event->t->time) : event->t->time;
  if (g_str_equal (slot, "delay"))
    return start->fact == CIR_FACT_OVERFLOW ? start->due - start->time : start->delay;
  if (g_str_equal (slot, "wait"))
    return start->due - start->time;
  if (g_str_equal (slot, "late"))
    return event->t->time - MIN (start->due, start->time + start->delay);
  for (guint i = span->from; i < span->to; i++)
    count += g_str_equal (slot, "many")
                 ? is_about (span, i, claim)
                 : at (span, i)->left >= span->to && at (span, i)->actor == span->thread;
  return count;
}

static gboolean
is_waiting (const Span *span, const char *name)
{
  for (guint i = 0; i < span->to; i++)
    if (at (span, i)->left >= span->to &&
        (at (span, i)->actor == span->thread || at (span, i)->t->thread == span->thread) &&
        names_box (span->events, at (span, i)->t, name))
      return TRUE;
  return FALSE;
}

static const char *
find_line (const char *said)
{
  const char *line = g_strrstr (said, " line ");

  return line != NULL ? line + strlen (" line ") : "0";
}

static gboolean
agrees_on_stream (const Span *span, const CirTransition *buffer, const char *said, const char *code)
{
  return quotes (buffer->label, code) &&
         names_line (span->events, &buffer->range, find_line (said)) &&
         (strstr (said, " side of ") == NULL ||
          g_str_has_prefix (said + strlen ("the "), buffer->detail));
}

static gboolean
agrees_on_thread (guint thread, const char *said)
{
  return g_ascii_strtoull (strrchr (said, ' '), NULL, 10) == thread;
}

static gboolean
agrees_on_promise (const Span *span, const CirTransition *made, const char *said, const char *code)
{
  const Event *call = made != NULL ? find_event (span, 0, CIR_KIND_PUSH, made->owner) : NULL;

  if (g_str_has_prefix (said, "made"))
    return made != NULL && made->range.line == 0;
  if (g_str_has_prefix (said, "from the async"))
    return call != NULL && call->t->settles == made->id &&
           names_line (span->events, &call->t->range, find_line (said));
  if (made == NULL || !g_str_has_prefix (said, "from"))
    return names_promise (span->events, made, code);
  return names_line (span->events, &made->range, find_line (said)) &&
         (code == NULL || g_str_has_prefix (said, "from line") ||
          g_str_has_prefix (made->label, code));
}

static gboolean
is_awaited (const Span *span, const char *said, const char *code)
{
  for (guint i = 0; i < span->to; i++)
    {
      const Event *event = at (span, i);

      if (event->left >= span->to && event->t->origin == CIR_ORIGIN_AWAIT &&
          agrees_on_promise (span, event->promise, said, code))
        return TRUE;
    }
  return FALSE;
}

/* A listener's `detail` is its event and then its target, and a motion's `label` is alike. */
static gboolean
agrees_on_event (const Span *span, const Event *event, const char *said, gboolean is_motion)
{
  const Event *listener = event->t->kind == CIR_KIND_PUSH
                              ? find_event (span, 0, CIR_KIND_API_START, event->t->from)
                              : event;
  g_autoptr (GString) joined = g_string_new (said);
  g_autofree char *code = NULL;

  g_string_replace (joined, "</b> on <b>", " ", 1);
  g_string_replace (joined, "changes to <b>", "<b>MutationObserver ", 1);
  code = dup_between (joined->str, "<b>", "</b>");
  return listener != NULL &&
         quotes (is_motion ? listener->box->label : listener->box->detail, code);
}

gboolean
agrees (const Span *span, guint index, const Claim *claim, const char *slot, const char *said)
{
  const Event *event = at (span, index);
  const CirTransition *t = event->t;
  const char *detail = event->box != NULL ? event->box->detail : t->detail;
  g_autofree char *first = g_strndup (
      said, strstr (said, "</b>") != NULL ? strstr (said, "</b>") - said + strlen ("</b>") : 0);
  g_autofree char *code = g_str_equal (slot, "quote") ? dup_between (said, "“", "”")
                                                      : dup_between (first, "<b>", "</b>");

  if (is_one_of (slot, "word number rest"))
    return TRUE;
  if (g_str_equal (slot, "line"))
    return names_line (span->events, &t->range, said);
  if (g_str_equal (slot, "script"))
    return t->range.file != 0 ? code != NULL && quotes (t->label, code)
                              : names_line (span->events, &t->range, find_line (said));
  if (g_str_equal (slot, "stream"))
    return agrees_on_stream (span, t, said, code);
  if (g_str_equal (slot, "thread"))
    return agrees_on_thread (t->thread, said);
  if (g_str_equal (slot, "held") &&
      (strstr (said, "byte") != NULL) != g_str_equal (t->text, "bytes"))
    return FALSE;
  if (g_str_equal (slot, "box"))
    return names_box (span->events, event->box, code);
  /* A method such as `map` calls back with no frame of its own. */
  if (g_str_equal (slot, t->kind == CIR_KIND_PUSH ? "top" : "below") && detail != NULL &&
      event->box->fact != CIR_FACT_EXECUTOR && event->box->kind == CIR_KIND_PUSH &&
      event->box->origin == CIR_ORIGIN_FUNCTION)
    return quotes (detail, code);
  if (is_one_of (slot, "top below"))
    return names_box (span->events, g_str_equal (slot, "top") ? event->top : event->below, code);
  if (is_one_of (slot, "event motion"))
    return agrees_on_event (span, event, said, g_str_equal (slot, "motion"));
  if (g_str_equal (slot, "awaited"))
    return is_awaited (span, said, code);
  if (g_str_equal (slot, "waiting"))
    return is_waiting (span, code);
  if (g_str_equal (slot, "promise"))
    return agrees_on_promise (span, event->promise, said, code);
  if (is_one_of (slot, "text quote label"))
    return quotes (g_str_equal (slot, "label") ? t->label : t->text, code);
  if (g_str_equal (slot, "api"))
    return detail != NULL ? quotes (detail, code) : names_box (span->events, event->top, code);
  if (is_one_of (slot, "queue phase"))
    return t->queue != CIR_QUEUE_NONE &&
           g_str_has_prefix (said,
                             t->queue == CIR_QUEUE_TICK ? "nextTick" : cir_queue_names[t->queue]);
  /* Node.js counts a timer from the last whole millisecond. */
  if (g_str_equal (slot, "wait") && at (span, 0)->t->runtime == CIR_RUNTIME_NODE &&
      g_ascii_strtod (said, NULL) == t->due - floor (t->time))
    return TRUE;
  return fabs (g_ascii_strtod (said, NULL) - get_number (span, index, claim, slot)) < 0.051;
}
