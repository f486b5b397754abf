#include "config.h"

#include "exam/cir-exam.h"

#include <glib/gi18n.h>

#include "activities/predict/cir-puzzle.h"

#define MAX_SEED 1000000 /* of a new plan, so that it is easy to write down */
#define MAX_TRIES 5000
#define N_CANDIDATES 20

typedef struct
{
  CirExamPlan *plan;
  CirExam *exam;
  CirDice dice;
  GHashTable *dealt; /* the puzzles' numbers */
  guint probed;      /* the mistakes tested since all of them last were */
  GCancellable *cancellable;
} Maker;

static void
put (Maker *self, guint version, guint place, CirExamItem *item)
{
  self->exam->items->pdata[version * self->exam->n_questions + place] = item;
  g_atomic_int_inc (&self->plan->n_made);
}

/* Returns: (nullable): the CirExamSources */
static GPtrArray *
read_snippets (Maker *self, GError **error)
{
  g_autoptr (GPtrArray) sources =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cir_exam_source_free);
  g_autoptr (GString) faults = g_string_new (NULL);

  for (guint i = 0; i < self->plan->texts->len; i++)
    {
      g_autoptr (GError) fault = NULL;
      CirExamSource *source =
          cir_exam_source_new (self->plan->names->pdata[i], self->plan->texts->pdata[i],
                               self->plan->runtime, self->cancellable, &fault);

      if (source != NULL)
        g_ptr_array_add (sources, source);
      else if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
        return NULL;
      else
        g_string_append_printf (faults, "%s\n", fault->message);
    }
  if (faults->len == 0)
    return g_steal_pointer (&sources);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, g_strchomp (faults->str));
  return NULL;
}

/* Every version has the same snippets, each in another place. Returns: how many */
static guint
add_snippets (Maker *self, GPtrArray *sources)
{
  guint count = MIN (sources->len, self->exam->n_questions);

  while (sources->len > count)
    g_ptr_array_remove_index (sources, cir_dice_roll (&self->dice, sources->len));
  for (guint version = 0; version < self->exam->n_versions; version++)
    for (guint slot = 0; slot < count; slot++)
      put (self, version, (slot + version) % count,
           cir_exam_item_new (sources->pdata[slot], slot, &self->dice));
  return count;
}

static guint
count_logs (guint number)
{
  g_autofree char *source = cir_puzzle_dup_source (number);
  g_auto (GStrv) parts = g_strsplit (source, "console.log", -1);

  return g_strv_length (parts);
}

static guint
pick_number (Maker *self, guint level)
{
  return cir_puzzle_pick_number (
      &self->dice, self->plan->runtime == CIR_RUNTIME_NODE ? CIR_PUZZLE_NODE : CIR_PUZZLE_BROWSER,
      level);
}

/* Looks for a puzzle about mistakes that the questions before it left out. */
static guint
pick_fresh (Maker *self, guint level)
{
  guint best = 0;
  int best_count = -1;

  for (guint i = 0; i < N_CANDIDATES; i++)
    {
      guint number = pick_number (self, level);
      int count = __builtin_popcount (cir_puzzle_list_probed (number) & ~self->probed);

      if (count > best_count && !g_hash_table_contains (self->dealt, GUINT_TO_POINTER (number)))
        {
          best = number;
          best_count = count;
        }
    }
  if (best_count == 0)
    self->probed = 0;
  return best;
}

/* Returns: another puzzle with the pieces' mistakes and as many logs, or @model if there is none */
static guint
pick_twin (Maker *self, guint model, guint *n_tries)
{
  guint probed = cir_puzzle_list_probed (model);
  guint n_logs = count_logs (model);

  while (++*n_tries < MAX_TRIES)
    {
      guint number = pick_number (self, cir_puzzle_get_level (model));

      if (cir_puzzle_list_probed (number) == probed && count_logs (number) == n_logs &&
          !g_hash_table_contains (self->dealt, GUINT_TO_POINTER (number)))
        return number;
    }
  return model;
}

static CirExamItem *
deal (Maker *self, guint number, guint slot, GError **error)
{
  g_autoptr (CirExamSource) source = cir_exam_source_new_puzzle (number, self->cancellable, error);

  g_hash_table_add (self->dealt, GUINT_TO_POINTER (number));
  return source != NULL ? cir_exam_item_new (source, slot, &self->dice) : NULL;
}

static CirExamItem *
deal_twin (Maker *self, guint model, const CirExamItem *like, GError **error)
{
  for (guint n_tries = 0;;)
    {
      guint number = pick_twin (self, model, &n_tries);
      g_autoptr (CirExamItem) item = deal (self, number, like->slot, error);

      if (item == NULL || number == model ||
          (item->n_named == like->n_named && item->n_lines == like->n_lines))
        return g_steal_pointer (&item);
    }
}

static gboolean
add_puzzle (Maker *self, guint slot, guint level, GError **error)
{
  guint model = pick_fresh (self, level);
  CirExamItem *first = deal (self, model, slot, error);

  if (first == NULL)
    return FALSE;
  self->probed |= cir_puzzle_list_probed (model);
  put (self, 0, slot, first);

  for (guint version = 1; version < self->exam->n_versions; version++)
    {
      CirExamItem *item = deal_twin (self, model, first, error);

      if (item == NULL)
        return FALSE;
      put (self, version, slot, item);
    }
  return TRUE;
}

static void
free_item (gpointer item)
{
  if (item != NULL)
    cir_exam_item_free (item);
}

CirExamPlan *
cir_exam_plan_new (void)
{
  CirExamPlan *self = g_new0 (CirExamPlan, 1);

  self->title = g_strdup ("");
  self->names = g_ptr_array_new_with_free_func (g_free);
  self->texts = g_ptr_array_new_with_free_func (g_free);
  self->n_questions = CIR_EXAM_USUAL_QUESTIONS;
  self->n_versions = 1;
  self->seed = (guint32) g_random_int_range (1, MAX_SEED);
  return self;
}

void
cir_exam_plan_add (CirExamPlan *self, const char *name, const char *text)
{
  g_ptr_array_add (self->names, g_strdup (name));
  g_ptr_array_add (self->texts, g_strdup (text));
}

void
cir_exam_plan_free (CirExamPlan *self)
{
  g_free (self->title);
  g_ptr_array_unref (self->names);
  g_ptr_array_unref (self->texts);
  g_free (self);
}

CirExam *
cir_exam_new (CirExamPlan *plan, GCancellable *cancellable, GError **error)
{
  g_autoptr (CirExam) self = g_new0 (CirExam, 1);
  g_autoptr (GHashTable) dealt = g_hash_table_new (NULL, NULL);
  Maker maker = { plan, self, { plan->seed }, dealt, 0, cancellable };
  g_autoptr (GPtrArray) sources = NULL;
  guint n_snippets;

  self->title = g_strdup (*plan->title != '\0' ? plan->title : _ ("The JavaScript event loop"));
  self->seed = plan->seed;
  self->n_questions = plan->n_questions;
  self->n_versions = plan->n_versions;
  self->items = g_ptr_array_new_with_free_func (free_item);
  g_ptr_array_set_size (self->items, (int) (plan->n_questions * plan->n_versions));
  g_atomic_int_set (&plan->n_made, 0);

  sources = read_snippets (&maker, error);
  if (sources == NULL)
    return NULL;
  n_snippets = add_snippets (&maker, sources);

  for (guint slot = n_snippets; slot < plan->n_questions; slot++)
    {
      guint rising =
          1 + (slot - n_snippets) * CIR_PUZZLE_N_LEVELS / (plan->n_questions - n_snippets);

      if (!add_puzzle (&maker, slot, plan->level != CIR_EXAM_RISING ? plan->level : rising, error))
        return NULL;
    }
  return g_steal_pointer (&self);
}

void
cir_exam_free (CirExam *self)
{
  g_free (self->title);
  g_ptr_array_unref (self->items);
  g_free (self);
}

const CirExamItem *
cir_exam_get_item (const CirExam *self, guint version, guint place)
{
  return self->items->pdata[version * self->n_questions + place];
}
