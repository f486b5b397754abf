#include "helpers.h"

#include "activities/loop-game/cir-round.h"

#define FUNCTIONS "function a() {} function b() {} function c() {} function d() {}\n"

/* In the round that follows @n_skipped others, @pick breaks @rule. */
typedef struct
{
  const char *source;
  guint n_skipped;
  const char *pick;
  CirRule rule;
} Row;

static const char browser[] =
    FUNCTIONS "setTimeout(a); queueMicrotask(b); queueMicrotask(c); setTimeout(d, 50);";
static const char waiting[] =
    FUNCTIONS "new Promise(() => {}).then(a); addEventListener('x', b); setTimeout(c, 50);";
static const char frames[] = FUNCTIONS "requestAnimationFrame(a); requestAnimationFrame(b);";
static const char node[] = "// @runtime node\n" FUNCTIONS
                           "queueMicrotask(() => { process.nextTick(a); queueMicrotask(b); });\n"
                           "process.nextTick(c); setImmediate(d);";
static const char race[] = "// @runtime node\n" FUNCTIONS "setTimeout(a); setImmediate(b);";

static const Row rows[] = {
  { browser, 0, "b", CIR_RULE_NONE },
  { browser, 0, "a", CIR_RULE_MICROTASKS_FIRST },
  { browser, 0, "c", CIR_RULE_FIRST_IN_FIRST_OUT },
  { browser, 0, "d", CIR_RULE_STILL_WAITING },
  { browser, 0, "render", CIR_RULE_DRAIN_BEFORE_RENDER },
  { browser, 0, "wait", CIR_RULE_NEVER_IDLE },
  { browser, 2, "render", CIR_RULE_NO_FRAME_DUE },
  { browser, 3, "d", CIR_RULE_STILL_WAITING },
  { browser, 3, "wait", CIR_RULE_NONE },
  { waiting, 0, "a", CIR_RULE_STILL_PENDING },
  { waiting, 0, "b", CIR_RULE_ONLY_LISTENS },
  { frames, 0, "a", CIR_RULE_NO_FRAME_DUE },
  { frames, 1, "render", CIR_RULE_NONE },
  { frames, 1, "a", CIR_RULE_NONE },
  { frames, 1, "b", CIR_RULE_FIRST_IN_FIRST_OUT },
  { frames, 1, "wait", CIR_RULE_FRAME_DUE },
  { frames, 2, "render", CIR_RULE_FINISH_THE_FRAME },
  { node, 0, "d", CIR_RULE_TICKS_FIRST },
  { node, 2, "a", CIR_RULE_FINISH_THE_DRAIN },
  { race, 0, "b", CIR_RULE_RACE },
};

static char *
dup_name (const CirChoice *choice)
{
  if (choice->kind == CIR_CHOICE_BOX)
    return cir_box_dup_title (choice->box);
  return g_strdup (choice->kind == CIR_CHOICE_RENDER ? "render" : "wait");
}

static void
test_rule (gconstpointer data)
{
  const Row *row = data;
  g_autoptr (CirTrace) trace = run_snippet (row->source);
  g_autoptr (CirRound) round = cir_round_find (trace, 0);
  const CirChoice *choices;
  guint n_choices;

  for (guint i = 0; i < row->n_skipped; i++)
    {
      guint next = cir_round_get_index (round) + 1;

      cir_round_free (round);
      round = cir_round_find (trace, next);
    }

  choices = cir_round_get_choices (round, &n_choices);
  for (guint i = 0; i < n_choices; i++)
    {
      g_autofree char *name = dup_name (&choices[i]);

      if (g_str_equal (name, row->pick))
        {
          g_assert_cmpint (cir_round_judge (round, &choices[i]), ==, row->rule);
          return;
        }
    }
  g_test_fail_printf ("“%s” is not on offer", row->pick);
}

static void
test_crowd (void)
{
  g_autoptr (CirTrace) trace = run_snippet (
      "for (const n of [3, 2, 1, 0]) { setTimeout(() => {}, n * 10); queueMicrotask(() => {}); }");
  guint n_rounds = 0;

  for (guint from = 0;; n_rounds++)
    {
      g_autoptr (CirRound) round = cir_round_find (trace, from);
      const CirChoice *choices;
      guint n_choices;
      guint n_right = 0;

      if (round == NULL)
        break;
      choices = cir_round_get_choices (round, &n_choices);
      for (guint i = 0; i < n_choices; i++)
        n_right += cir_round_judge (round, &choices[i]) == CIR_RULE_NONE;
      g_assert_cmpuint (n_choices, <=, CIR_ROUND_MAX_CHOICES);
      g_assert_cmpuint (n_right, ==, 1);
      from = cir_round_get_index (round) + 1;
    }

  /* Four microtasks, four timers, and a wait before each timer but the first. */
  g_assert_cmpuint (n_rounds, ==, 11);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *path = g_strdup_printf ("/rounds/rule/%u-%s", i, rows[i].pick);

      g_test_add_data_func (path, &rows[i], test_rule);
    }
  g_test_add_func ("/rounds/crowd", test_crowd);
  return g_test_run ();
}
