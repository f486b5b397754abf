#include "scheduler/cir-calls.h"

#include "scheduler/cir-box.h"
#include "scheduler/cir-names.h"

static GQuark calls_quark (void);
G_DEFINE_QUARK (cir_calls, calls)

/* Whether a frame is a call depends on what comes after it, so this is made from the whole trace,
 * and not transition by transition as the history is. */
typedef struct
{
  guint length;
  GArray *calls;
  GHashTable *numbers; /* id of a frame → the call that it is or works for, counted from 1 */
} Index;

typedef enum
{
  COMPANY_NONE,
  COMPANY_OTHERS, /* in flight with other functions that give promises */
  COMPANY_TWINS,  /* with calls of the same function */
} Company;

static CirCall *
look_up (const Index *self, guint id)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, GUINT_TO_POINTER (id)));

  return number != 0 ? &g_array_index (self->calls, CirCall, number - 1) : NULL;
}

/* Returns: the id of the frame that @box, which describes a box or a promise, counts for */
static guint
get_frame (const CirTransition *box)
{
  return box->kind != CIR_KIND_PROMISE_NEW && cir_origin_is_code (box->origin) ? box->id
                                                                               : box->owner;
}

static gboolean
stands_alone (const CirHistory *history, const CirTransition *frame, guint index)
{
  gboolean is_callback = cir_history_frame_before (history, index) == 0;

  if (frame->origin != CIR_ORIGIN_FUNCTION || frame->fact == CIR_FACT_EXECUTOR)
    return FALSE;
  if (frame->owner == 0)
    return TRUE;
  if (cir_history_find_namesake (history, frame->id) == index)
    return TRUE;
  return frame->text != NULL && (!is_callback || frame->kind == CIR_KIND_CALL);
}

static void
add_frame (Index *self, const CirHistory *history, guint index)
{
  const CirTransition *frame = cir_history_at (history, index);
  const CirCall *parent = look_up (self, frame->owner);
  gpointer number = g_hash_table_lookup (self->numbers, GUINT_TO_POINTER (frame->owner));
  CirCall call = { .id = frame->id, .parent = parent != NULL ? parent->id : 0, .begun = index };

  if (stands_alone (history, frame, index))
    number = GUINT_TO_POINTER (g_array_append_val (self->calls, call)->len);
  if (number != NULL)
    g_hash_table_insert (self->numbers, GUINT_TO_POINTER (frame->id), number);
}

static void
extend_flight (CirCall *call, guint first, guint last)
{
  if (call == NULL || first == 0)
    return;
  call->first = call->first != 0 ? MIN (call->first, first) : first;
  call->last = MAX (call->last, last);
}

static void
read_trace (Index *self, const CirHistory *history)
{
  for (guint index = 1; index < self->length; index++)
    {
      const CirTransition *t = cir_history_at (history, index);
      CirPlace place = cir_place_after (t);
      CirCall *call;

      if ((t->kind == CIR_KIND_PUSH || t->kind == CIR_KIND_CALL) &&
          cir_history_find_call (history, t->id) == index)
        add_frame (self, history, index);
      else if (place != CIR_PLACE_NONE && place != CIR_PLACE_STACK &&
               !cir_origin_is_passive (t->origin))
        extend_flight (look_up (self, get_frame (t)), index,
                       cir_history_links (history, index)->until);
      else if (t->kind == CIR_KIND_PROMISE_NEW && (call = look_up (self, t->owner)) != NULL &&
               cir_history_find_namesake (history, t->id) == call->begun)
        call->result = t->id;
      if (t->origin == CIR_ORIGIN_AWAIT && (call = look_up (self, t->id)) != NULL)
        call->pauses |= call->id == t->id;
    }

  for (guint i = self->calls->len; i-- > 0;)
    {
      const CirCall *call = &g_array_index (self->calls, CirCall, i);

      extend_flight (look_up (self, call->parent), call->first, call->last);
    }
}

/* Drops the calls that left nothing waiting. What they did counts for their parents. */
static void
keep_flights (Index *self)
{
  g_autofree guint *renumbered = g_new0 (guint, self->calls->len + 1);
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (CirCall));
  GHashTableIter iter;
  gpointer number;

  for (guint i = 0; i < self->calls->len; i++)
    {
      const CirCall *call = &g_array_index (self->calls, CirCall, i);

      number = g_hash_table_lookup (self->numbers, GUINT_TO_POINTER (call->parent));
      renumbered[i + 1] = call->first != 0 ? g_array_append_vals (kept, call, 1)->len
                                           : renumbered[GPOINTER_TO_UINT (number)];
    }
  g_hash_table_iter_init (&iter, self->numbers);
  while (g_hash_table_iter_next (&iter, NULL, &number))
    g_hash_table_iter_replace (&iter, GUINT_TO_POINTER (renumbered[GPOINTER_TO_UINT (number)]));
  g_array_unref (self->calls);
  self->calls = kept;
}

/* Marks the calls of one parent that are in flight together in the way that @kind says. */
static void
find_company (Index *self, const CirHistory *history, Company kind, guint8 *company)
{
  g_autoptr (GHashTable) longest = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autofree guint64 *keys = g_new (guint64, self->calls->len);
  CirCall *calls = (CirCall *) (gpointer) self->calls->data;

  for (guint i = 0; i < self->calls->len; i++)
    {
      const CirRange *code = &cir_history_at (history, calls[i].begun)->range;
      const CirCall *other;

      if (kind == COMPANY_OTHERS && cir_history_find_namesake (history, calls[i].id) == 0)
        continue;
      keys[i] = (guint64) calls[i].parent << 32 |
                (guint64) cir_history_at (history, calls[i].begun)->thread << 56;
      if (kind == COMPANY_TWINS)
        keys[i] |= cir_range_get_key (code);
      other = g_hash_table_lookup (longest, &keys[i]);
      if (other != NULL && calls[i].first < other->last && other->first < calls[i].last)
        company[i] = company[other - calls] = kind;
      if (other == NULL || calls[i].last > other->last)
        g_hash_table_insert (longest, &keys[i], &calls[i]);
    }
}

/* A call shares its parent's tag, unless it is harder to tell from its own company. The numbers
 * start again once no tagged call is in flight. */
static void
give_tags (Index *self, const CirHistory *history)
{
  g_autofree guint8 *company = g_new0 (guint8, self->calls->len);
  CirCall *calls = (CirCall *) (gpointer) self->calls->data;
  guint busy_until = 0;
  guint tag = 0;

  find_company (self, history, COMPANY_OTHERS, company);
  find_company (self, history, COMPANY_TWINS, company);
  for (guint i = 0; i < self->calls->len; i++)
    {
      const CirCall *parent = look_up (self, calls[i].parent);
      guint8 inherited = parent != NULL ? company[parent - calls] : COMPANY_NONE;

      if (company[i] > inherited)
        {
          calls[i].tag = tag = calls[i].first < busy_until ? tag + 1 : 1;
          calls[i].lead = calls[i].id;
          busy_until = MAX (busy_until, calls[i].last);
        }
      else if (parent != NULL)
        {
          calls[i].tag = parent->tag;
          calls[i].lead = parent->lead;
          company[i] = inherited;
        }
    }
}

static void
index_free (gpointer data)
{
  Index *self = data;

  g_array_unref (self->calls);
  g_hash_table_unref (self->numbers);
  g_free (self);
}

gboolean
cir_history_has_outgrown (const CirHistory *history, guint length)
{
  guint now = history->links->len;

  return now != length &&
         (cir_history_at (history, now - 1)->kind == CIR_KIND_END || now >= length + length / 4);
}

static const Index *
get_index (const CirHistory *history)
{
  Index *self = g_object_get_qdata (G_OBJECT (history->trace), calls_quark ());
  guint length = history->links->len;

  if (self != NULL && !cir_history_has_outgrown (history, self->length))
    return self;

  self = g_new (Index, 1);
  *self = (Index){ length, g_array_new (FALSE, FALSE, sizeof (CirCall)),
                   g_hash_table_new (NULL, NULL) };
  read_trace (self, history);
  keep_flights (self);
  give_tags (self, history);
  g_object_set_qdata_full (G_OBJECT (history->trace), calls_quark (), self, index_free);
  return self;
}

GArray *
cir_calls_list (const CirHistory *history)
{
  return get_index (history)->calls;
}

const CirCall *
cir_calls_get (const CirHistory *history, guint id)
{
  return look_up (get_index (history), id);
}

/* Those that only end a stay or settle a promise do not say whose it is. */
static gboolean
is_description (const CirTransition *t)
{
  return cir_place_after (t) != CIR_PLACE_NONE || t->kind == CIR_KIND_REACT ||
         t->kind == CIR_KIND_CALL || t->kind == CIR_KIND_PROMISE_NEW;
}

const CirCall *
cir_calls_find (const CirHistory *history, guint index)
{
  guint about = index;

  while (about != 0 && !is_description (cir_history_at (history, about)))
    about = cir_history_links (history, about)->previous;
  if (about == 0)
    about = cir_history_links (history, index)->frame;
  return cir_calls_get (history, get_frame (cir_history_at (history, about)));
}

guint
cir_calls_find_tag (const CirHistory *history, guint index)
{
  const CirCall *call = cir_calls_find (history, index);

  return call != NULL ? call->tag : 0;
}

gboolean
cir_calls_is_within (const CirHistory *history, const CirCall *call, guint id)
{
  const CirCall *outer = cir_calls_get (history, id);

  while (call != NULL && outer != NULL && call > outer)
    call = cir_calls_get (history, call->parent);
  return call != NULL && call->id == id;
}

char *
cir_calls_dup_name (const CirHistory *history, const CirCall *call)
{
  return cir_name_dup_call (cir_history_at (history, call->begun));
}
