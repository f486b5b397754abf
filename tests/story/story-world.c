#include "story-world.h"

#include <string.h>

#define KEY(id) GUINT_TO_POINTER (id)

typedef struct
{
  const CirTransition *box;
  const CirTransition *start;
  const CirTransition *made;
  const CirTransition *buffer;
  CirState state;
  guint waits_since;
  gboolean is_seated;
} Thing;

typedef struct
{
  GPtrArray *stack;
  Event last;
} Thread;

static Thing *
get_thing (GHashTable *things, guint id)
{
  if (!g_hash_table_contains (things, KEY (id)))
    g_hash_table_insert (things, KEY (id), g_new0 (Thing, 1));
  return g_hash_table_lookup (things, KEY (id));
}

static void
move_box (GArray *events, Event *event, Thing *thing)
{
  const CirTransition *t = event->t;
  gboolean waits = t->kind == CIR_KIND_API_START || t->kind == CIR_KIND_ENQUEUE ||
                   (t->kind == CIR_KIND_REACT && t->state == CIR_STATE_PENDING);

  if (thing->waits_since != 0 && t->kind != CIR_KIND_POP)
    {
      Event *began = &g_array_index (events, Event, thing->waits_since);

      began->left = events->len;
      event->queued[began->t->queue] -= began->t->kind == CIR_KIND_ENQUEUE;
      thing->waits_since = 0;
    }
  if (waits)
    {
      thing->waits_since = events->len;
      event->left = G_MAXUINT;
      event->queued[t->queue] += t->kind == CIR_KIND_ENQUEUE;
    }
  if (waits || t->kind == CIR_KIND_REACT || t->kind == CIR_KIND_PUSH || t->kind == CIR_KIND_RESUME)
    thing->box = t;
  if (t->kind == CIR_KIND_API_START)
    thing->start = t;
  event->box = thing->box;
  event->start = thing->start;
}

static void
clear_thread (gpointer data)
{
  g_clear_pointer (&((Thread *) data)->stack, g_ptr_array_unref);
}

static Thread *
get_thread (GArray *threads, guint number)
{
  Thread *thread =
      &g_array_index (g_array_set_size (threads, MAX (threads->len, number + 1)), Thread, number);

  if (thread->stack == NULL)
    thread->stack = g_ptr_array_new ();
  return thread;
}

static void
follow_thing (GArray *events, Event *event, Thing *thing)
{
  const CirTransition *t = event->t;
  gboolean is_seated = t->kind == CIR_KIND_SEAT && t->state == CIR_STATE_NONE;

  event->seated += is_seated - thing->is_seated;
  thing->is_seated = is_seated;
  if (t->kind == CIR_KIND_SEAT)
    event->box = thing->box;
  else if (t->kind == CIR_KIND_BUFFER)
    {
      event->earlier = thing->buffer;
      thing->buffer = t;
    }
  else
    move_box (events, event, thing);
}

GArray *
replay_events (CirTrace *trace)
{
  g_autoptr (GHashTable) things = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GArray) threads = g_array_new (FALSE, TRUE, sizeof (Thread));
  GArray *events = g_array_new (FALSE, FALSE, sizeof (Event));
  guint seated = 0;

  g_array_set_clear_func (threads, clear_thread);

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);
      gboolean is_promise = t->kind == CIR_KIND_PROMISE_NEW || t->kind == CIR_KIND_PROMISE_SETTLE;
      Thing *promise = get_thing (things, is_promise ? t->id : t->promise);
      Thread *thread = get_thread (threads, t->thread);
      GPtrArray *stack = thread->stack;
      gboolean is_sent = t->kind == CIR_KIND_API_START && t->origin == CIR_ORIGIN_MESSAGE;
      Event event = { .t = t,
                      .top = thread->last.below,
                      .line = thread->last.line,
                      .seated = seated,
                      .actor = (is_sent ? cir_trace_get (trace, t->cause) : t)->thread };

      memcpy (event.queued, thread->last.queued, sizeof event.queued);
      if (t->kind == CIR_KIND_PROMISE_NEW)
        promise->made = t;
      if (is_promise)
        promise->state = t->kind == CIR_KIND_PROMISE_NEW ? CIR_STATE_PENDING : t->state;
      else if (t->id != 0)
        follow_thing (events, &event, get_thing (things, t->id));

      if (t->kind == CIR_KIND_PUSH || t->kind == CIR_KIND_RESUME)
        g_ptr_array_add (stack, (gpointer) t);
      else if (t->kind == CIR_KIND_POP || t->kind == CIR_KIND_SUSPEND)
        event.box = g_ptr_array_steal_index (stack, stack->len - 1);
      else if (t->kind == CIR_KIND_STEP)
        event.line = t->range.line;

      if (t->kind == CIR_KIND_POP)
        promise = get_thing (things, event.box->settles);
      event.below = stack->len > 0 ? stack->pdata[stack->len - 1] : NULL;
      event.promise = promise->made;
      event.state = promise->state;
      g_array_append_val (events, event);
      thread->last = event;
      seated = event.seated;
    }
  return events;
}

gboolean
quotes (const char *text, const char *said)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_auto (GStrv) words = g_strsplit_set (text != NULL ? text : "", " \t\r\n", -1);

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      g_string_append_printf (line, "%s%s", line->len > 0 ? " " : "", *word);
  if (g_str_has_suffix (said, "…"))
    return strncmp (line->str, said, strlen (said) - strlen ("…")) == 0;
  return text != NULL && g_str_equal (line->str, said);
}

gboolean
names_line (const GArray *events, const CirRange *code, const char *said)
{
  const char *start = strstr (said, " of <b>");
  g_autofree char *file = NULL;

  if (g_ascii_strtoull (said, NULL, 10) != code->line || (start != NULL) != (code->file != 0))
    return FALSE;
  if (start == NULL)
    return TRUE;
  start += strlen (" of <b>");
  file = g_strndup (start, strcspn (start, "<"));
  for (guint i = 0; i < events->len; i++)
    {
      const CirTransition *t = g_array_index (events, Event, i).t;

      if (t->kind == CIR_KIND_FILE && t->count == code->file)
        return quotes (t->label, file);
    }
  return FALSE;
}

/* Returns: (nullable): the first transition of one of the @kinds about @id */
static const CirTransition *
find_first (const GArray *events, guint kinds, guint id)
{
  for (guint i = 0; i < events->len && id != 0; i++)
    {
      const CirTransition *t = g_array_index (events, Event, i).t;

      if (t->id == id && (kinds & 1U << t->kind) != 0)
        return t;
    }
  return NULL;
}

static const CirTransition *
find_call (const GArray *events, guint id)
{
  return find_first (events, 1U << CIR_KIND_PUSH | 1U << CIR_KIND_CALL, id);
}

/* The call with its declared arguments, whose middle may be left out. */
static gboolean
names_call (const CirTransition *call, const char *said)
{
  g_autofree char *name = call != NULL ? cir_transition_dup_call (call) : NULL;
  g_auto (GStrv) ends = g_strsplit (said, "…", 2);

  return name != NULL &&
         (quotes (name, said) || (g_strv_length (ends) == 2 && g_str_has_prefix (name, ends[0]) &&
                                  g_str_has_suffix (name, ends[1])));
}

static gboolean
names_worker (const GArray *events, const CirTransition *box, const char *said)
{
  for (guint i = 0; i < events->len && g_str_has_prefix (said, "Worker "); i++)
    {
      const CirTransition *t = g_array_index (events, Event, i).t;

      if (t->kind == CIR_KIND_THREAD_START && t->from == box->id)
        return t->thread == g_ascii_strtoull (said + strlen ("Worker "), NULL, 10);
    }
  return FALSE;
}

gboolean
names_box (const GArray *events, const CirTransition *box, const char *said)
{
  static const char *const engine_names[CIR_N_ORIGINS][2] = {
    [CIR_ORIGIN_ADOPT] = { "link promises" },
    [CIR_ORIGIN_FOLLOW] = { "copy result" },
    [CIR_ORIGIN_FORWARD] = { "pass result on" },
    [CIR_ORIGIN_COMBINE] = { "collect result" },
    [CIR_ORIGIN_ENGINE] = { "internal step", "restore result" },
  };

  if (box == NULL)
    return FALSE;
  if (engine_names[box->origin][0] != NULL && box->fact != CIR_FACT_HOSTS_OWN)
    return quotes (engine_names[box->origin][0], said) ||
           quotes (engine_names[box->origin][1], said);
  if (box->origin == CIR_ORIGIN_WORKER)
    return names_worker (events, box, said);
  if (quotes (box->label, said) || quotes (box->text, said))
    return TRUE;
  if ((box->origin == CIR_ORIGIN_FUNCTION || box->origin == CIR_ORIGIN_AWAIT ||
       box->origin == CIR_ORIGIN_YIELD) &&
      names_call (find_call (events, box->id), said))
    return TRUE;

  /* A helper's wait, which is there to settle a promise. */
  box = find_first (events, 1U << CIR_KIND_API_START, box->id);
  return box != NULL && box->settles != 0 && names_call (find_call (events, box->owner), said);
}

gboolean
names_promise (const GArray *events, const CirTransition *made, const char *said)
{
  const CirTransition *call = find_call (events, made != NULL ? made->owner : 0);
  const CirTransition *pop = find_first (events, 1U << CIR_KIND_POP, call != NULL ? call->id : 0);

  if (made == NULL || quotes (made->label, said))
    return made != NULL;
  /* The call that made it must also have given it, which a folded one does not record. */
  if (names_call (call, said) && (call->settles == made->id || call->kind == CIR_KIND_CALL ||
                                  (pop != NULL && pop->promise == made->id)))
    return TRUE;
  for (guint i = 0; i < events->len; i++)
    {
      const Event *event = &g_array_index (events, Event, i);

      if (event->t->kind == CIR_KIND_VARIABLE && event->promise == made &&
          quotes (event->t->label, said))
        return TRUE;
    }
  return FALSE;
}
