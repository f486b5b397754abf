#include "scheduler/cir-wait-tree.h"

#include "scheduler/cir-box.h"

/* How many of a promise's latest boxes may have gone while an earlier one still waits. */
#define MAX_SETTLER_SEARCH 8

static GQuark settlers_quark (void);
G_DEFINE_QUARK (cir_settlers, settlers)

/* Apart from the history, since most runs never show a tree. Both tables go from the id of a
 * promise to an array of transitions. */
typedef struct
{
  guint length;
  GHashTable *boxes;  /* those that put somewhere a box that is to settle it */
  GHashTable *inputs; /* the `react` on each of its inputs */
} Settlers;

/* A row to be added: for a promise, or for a parked box whose own promise is not shown. */
typedef struct
{
  guint promise;
  guint box;
  guint parent;
} Seed;

typedef struct
{
  const CirHistory *history;
  const Settlers *settlers;
  guint position;
  GArray *rows;
  GArray *seeds;
  GHashTable *placed; /* ids of promises and boxes */
} Tree;

static void
settlers_free (gpointer data)
{
  Settlers *self = data;

  g_hash_table_unref (self->boxes);
  g_hash_table_unref (self->inputs);
  g_free (self);
}

static void
append_to (GHashTable *table, guint id, guint index)
{
  GArray *indexes = g_hash_table_lookup (table, GUINT_TO_POINTER (id));

  if (indexes == NULL)
    {
      indexes = g_array_new (FALSE, FALSE, sizeof (guint));
      g_hash_table_insert (table, GUINT_TO_POINTER (id), indexes);
    }
  g_array_append_val (indexes, index);
}

static const Settlers *
get_settlers (const CirHistory *history, guint position)
{
  Settlers *self = g_object_get_qdata (G_OBJECT (history->trace), settlers_quark ());

  if (self == NULL)
    {
      self = g_new0 (Settlers, 1);
      self->boxes = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
      self->inputs = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
      g_object_set_qdata_full (G_OBJECT (history->trace), settlers_quark (), self, settlers_free);
    }
  for (; self->length < position; self->length++)
    {
      const CirTransition *t = cir_history_at (history, self->length);

      if (t->settles != 0 && t->origin == CIR_ORIGIN_COMBINE && t->kind == CIR_KIND_REACT)
        append_to (self->inputs, t->settles, self->length);
      else if (t->settles != 0 && t->origin != CIR_ORIGIN_COMBINE &&
               cir_place_after (t) != CIR_PLACE_NONE)
        append_to (self->boxes, t->settles, self->length);
    }
  return self;
}

/* Returns: (nullable): the promise, if it has been made */
static const CirPromiseRecord *
find_promise (const Tree *self, guint id)
{
  const CirPromiseRecord *record = cir_history_get_promise (self->history, id);

  return record != NULL && record->made < self->position ? record : NULL;
}

static guint
find_settling (const Tree *self, guint id)
{
  const CirPromiseRecord *record = find_promise (self, id);

  return record != NULL && record->settled < self->position ? record->settled : 0;
}

static guint
find_settler (const Tree *self, guint id)
{
  GArray *boxes = g_hash_table_lookup (self->settlers->boxes, GUINT_TO_POINTER (id));
  guint end = boxes != NULL ? cir_count_below (boxes, self->position) : 0;

  for (guint i = end; i > 0 && i + MAX_SETTLER_SEARCH > end; i--)
    if (cir_history_lasts (self->history, g_array_index (boxes, guint, i - 1), self->position))
      return g_array_index (boxes, guint, i - 1);
  return 0;
}

static guint
get_input (const Tree *self, guint id, guint number)
{
  GArray *inputs = g_hash_table_lookup (self->settlers->inputs, GUINT_TO_POINTER (id));

  return cir_history_at (self->history, g_array_index (inputs, guint, number))->promise;
}

static CirOutlook
get_outlook (const Tree *self, guint id)
{
  GArray *inputs = g_hash_table_lookup (self->settlers->inputs, GUINT_TO_POINTER (id));
  CirOutlook outlook = { .id = id, .settled = find_settling (self, id) };

  if (outlook.settled != 0)
    return outlook;
  outlook.box = find_settler (self, id);
  outlook.inputs = inputs != NULL ? cir_count_below (inputs, self->position) : 0;
  for (guint i = 0; i < outlook.inputs; i++)
    outlook.inputs_settled += find_settling (self, get_input (self, id, i)) != 0;
  return outlook;
}

/* Returns: FALSE if @id has its place already */
static gboolean
claim (Tree *self, guint id)
{
  return g_hash_table_add (self->placed, GUINT_TO_POINTER (id));
}

static void
sow (Tree *self, Seed seed)
{
  g_array_append_val (self->seeds, seed);
}

static void
sow_inputs (Tree *self, const CirOutlook *outlook, guint parent)
{
  for (guint i = outlook->inputs; i-- > 0;)
    sow (self, (Seed){ .promise = get_input (self, outlook->id, i), .parent = parent });
}

/* A timer or a request is told in a few words. What waits or runs in its turn needs a row. */
static gboolean
needs_row (const Tree *self, const CirOutlook *outlook)
{
  const CirTransition *box = cir_history_at (self->history, outlook->box);

  return cir_place_after (box) == CIR_PLACE_SHELF || box->origin == CIR_ORIGIN_AWAIT ||
         (box->origin == CIR_ORIGIN_FUNCTION &&
          cir_history_find_async_frame (self->history, outlook->id) != 0);
}

static void
add_row (Tree *self, Seed seed)
{
  const CirPromiseRecord *record = find_promise (self, seed.promise);
  CirWaitRow row = { .own.box = seed.box, .parent = seed.parent };
  guint number = self->rows->len + 1;
  const CirTransition *box;

  if (record != NULL && claim (self, seed.promise))
    row.own = get_outlook (self, seed.promise);
  else if (seed.box == 0)
    return;

  box = cir_history_at (self->history, row.own.box);
  if (seed.parent != 0)
    row.depth = g_array_index (self->rows, CirWaitRow, seed.parent - 1).depth + 1;
  if (cir_place_after (box) == CIR_PLACE_SHELF && claim (self, box->id))
    {
      row.awaited = get_outlook (self, box->promise);
      row.is_told = !needs_row (self, &row.awaited);
      if (!row.is_told)
        sow (self, (Seed){ .promise = box->promise, .parent = number });
      else if (claim (self, box->promise))
        sow_inputs (self, &row.awaited, number);
    }
  sow_inputs (self, &row.own, number);
  row.change = MAX (MAX (record != NULL ? record->made : 0, row.own.settled),
                    MAX (row.own.box, row.is_told ? row.awaited.box : 0));
  g_array_append_val (self->rows, row);
}

/* A chain may be thousands long, hence no recursion. */
static void
grow (Tree *self, Seed root)
{
  for (sow (self, root); self->seeds->len > 0;)
    {
      Seed seed = g_array_index (self->seeds, Seed, self->seeds->len - 1);

      g_array_set_size (self->seeds, self->seeds->len - 1);
      add_row (self, seed);
    }
}

/* Gives a row to the boxes parked on @record that no promise leads to or, with @all, that have
 * none yet. Returns: whether any box is parked on it */
static gboolean
grow_waiters (Tree *self, const CirPromiseRecord *record, gboolean all)
{
  guint count = record->reacts != NULL ? cir_count_below (record->reacts, self->position) : 0;
  gboolean is_awaited = FALSE;

  for (guint i = 0; i < count; i++)
    {
      guint index = g_array_index (record->reacts, guint, i);
      const CirTransition *box = cir_history_at (self->history, index);

      if (!cir_history_lasts (self->history, index, self->position))
        continue;
      is_awaited = TRUE;
      if (box->origin != CIR_ORIGIN_COMBINE &&
          !g_hash_table_contains (self->placed, GUINT_TO_POINTER (box->id)) &&
          (all || find_promise (self, box->settles) == NULL))
        grow (self, (Seed){ .promise = box->settles, .box = index });
    }
  return is_awaited;
}

/* One that has just woken a box is told in that box's row. */
static gboolean
has_served (const Tree *self, const CirPromiseRecord *record)
{
  return record->settled != 0 && record->settled < self->position && record->reacts != NULL &&
         g_array_index (record->reacts, guint, 0) < self->position &&
         (record->named == 0 || record->named >= self->position);
}

/* The first pass starts from what nothing waits for. The second finds what that leaves: a cycle,
 * or the losers of a race. The third, settled promises that are no row's input. */
static void
grow_roots (Tree *self, const CirShelfStay *stay, guint pass)
{
  const CirPromiseRecord *record = find_promise (self, stay->promise);

  if (record == NULL)
    return;
  if (find_settling (self, stay->promise) != 0)
    {
      if (pass == 2 && !has_served (self, record))
        grow (self, (Seed){ .promise = stay->promise });
    }
  else if (pass < 2 && (!grow_waiters (self, record, pass == 1) || pass == 1))
    grow (self, (Seed){ .promise = stay->promise });
}

GArray *
cir_wait_tree_new (const CirHistory *history, guint position)
{
  g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (Seed));
  guint n_begun = cir_count_below (history->shelf, position);
  Tree tree = {
    .history = history,
    .settlers = get_settlers (history, position),
    .position = position,
    .rows = g_array_new (FALSE, FALSE, sizeof (CirWaitRow)),
    .seeds = seeds,
    .placed = placed,
  };

  for (guint pass = 0; pass < 3; pass++)
    for (guint i = 0; i < n_begun; i++)
      if (g_array_index (history->shelf, CirShelfStay, i).until >= position)
        grow_roots (&tree, &g_array_index (history->shelf, CirShelfStay, i), pass);
  return tree.rows;
}
