/* Teachers write puzzle numbers down, so the table and the order of the rolls must stay as they
 * are. A test pins them. */
#include "activities/predict/cir-probes.h"

#define MAX_PROBES 3
#define MAX_PARTS 2

/* Where a piece gets its tasks. Real runtimes may order two sources either way, so a puzzle has
 * only one. Delays are 100 ms apart for the same reason. */
typedef enum
{
  NO_TASKS,
  TIMERS,
  IMMEDIATES,
  A_FILE,
  A_REQUEST,
} Tasks;

#define BOTH CIR_PUZZLE_PLAIN
#define BROWSER CIR_PUZZLE_BROWSER
#define NODE CIR_PUZZLE_NODE

typedef struct
{
  guint level;
  CirPuzzleSeries series;
  Tasks tasks;
  CirMistake mistake;
  const char *parts[MAX_PARTS]; /* in this order, though other pieces may come between */
} Probe;

#define TIMER(ms) "setTimeout(() => #, " #ms ");\n"
#define THEN "Promise.resolve()\n  .then(() => #);\n"
#define MICROTASK "queueMicrotask(() => #);\n"
#define TICK "process.nextTick(() => {\n  #;\n});\n"
#define IMMEDIATE "setImmediate(() => #);\n"

/* clang-format off */
static const Probe probes[] = {
  { 1, BOTH, TIMERS, CIR_MISTAKE_ZERO_IS_NOW, { TIMER (0) } },
  { 1, BOTH, TIMERS, CIR_MISTAKE_ZERO_IS_NOW, { "setTimeout(() => #);\n" } },
  { 1, BOTH, TIMERS, CIR_MISTAKE_SHARED_QUEUE, { TIMER (0), THEN } },
  { 1, BOTH, TIMERS, CIR_MISTAKE_SHARED_QUEUE, { TIMER (0), MICROTASK } },
  { 1, BOTH, NO_TASKS, CIR_MISTAKE_THEN_RUNS_AT_ONCE, { THEN } },
  { 1, BOTH, TIMERS, CIR_MISTAKE_TIMERS_AS_WRITTEN, { TIMER (100), TIMER (0) } },
  { 1, BOTH, TIMERS, CIR_MISTAKE_TIMERS_AS_WRITTEN, { TIMER (200), TIMER (100) } },
  { 1, BOTH, TIMERS, CIR_MISTAKE_VALUES_ARE_COPIED,
    { "let ^ = ?;\nsetTimeout(() => console.log(^), 0);\n", "^ = ?;\n" } },
  { 1, NODE, IMMEDIATES, CIR_MISTAKE_IMMEDIATE_IS_NOW, { IMMEDIATE } },
  { 1, NODE, NO_TASKS, CIR_MISTAKE_TICKS_AMONG_PROMISES, { THEN, TICK } },

  { 2, BOTH, NO_TASKS, CIR_MISTAKE_ASYNC_EXECUTOR,
    { "new Promise((resolve) => {\n  #;\n  resolve();\n}).then(() => #);\n" } },
  { 2, BOTH, NO_TASKS, CIR_MISTAKE_ASYNC_EXECUTOR,
    { "new Promise((resolve) => {\n  resolve();\n  #;\n});\n" } },
  { 2, BOTH, NO_TASKS, CIR_MISTAKE_CHAIN_IN_ONE_GO,
    { "Promise.resolve()\n  .then(() => #)\n  .then(() => #);\n", THEN } },
  { 2, BOTH, NO_TASKS, CIR_MISTAKE_CHAIN_IN_ONE_GO,
    { "Promise.reject()\n  .catch(() => #)\n  .then(() => #);\n", MICROTASK } },
  { 2, BOTH, TIMERS, CIR_MISTAKE_PENDING_IS_QUEUED,
    { "new Promise((resolve) => {\n  setTimeout(resolve, 100);\n}).then(() => #);\n", MICROTASK } },
  { 2, BOTH, TIMERS, CIR_MISTAKE_VALUES_ARE_COPIED,
    { "for (var i = 0; i < 2; i++)\n  setTimeout(() => console.log(i), 0);\n" } },
  { 2, BOTH, TIMERS, CIR_MISTAKE_SHARED_QUEUE,
    { "setTimeout(() => {\n  Promise.resolve()\n    .then(() => #);\n}, 0);\n", TIMER (0) } },
  { 2, BROWSER, NO_TASKS, CIR_MISTAKE_EVERY_API_IS_ASYNC,
    { "document.body.onclick = () => {\n  #;\n};\n", "document.body.click();\n" } },
  { 2, BROWSER, A_REQUEST, CIR_MISTAKE_FETCH_BLOCKS,
    { "// @route /^ 200 100ms []\nfetch(\"/^\")\n  .then(() => #);\n", MICROTASK } },
  { 2, NODE, IMMEDIATES, CIR_MISTAKE_PENDING_IS_QUEUED,
    { "new Promise((resolve) => {\n  setImmediate(resolve);\n}).then(() => #);\n", MICROTASK } },
  { 2, NODE, IMMEDIATES, CIR_MISTAKE_IMMEDIATE_IS_NOW,
    { "setImmediate(() => {\n  setImmediate(() => #);\n  #;\n});\n", IMMEDIATE } },
  { 2, NODE, NO_TASKS, CIR_MISTAKE_TICKS_AMONG_PROMISES,
    { MICROTASK, "process.nextTick(() => {\n  process.nextTick(() => {\n    #;\n  });\n});\n" } },

  { 3, BOTH, NO_TASKS, CIR_MISTAKE_AWAIT_BLOCKS,
    { "async function $() {\n  await null;\n  #;\n}\n$();\n" } },
  { 3, BOTH, NO_TASKS, CIR_MISTAKE_AWAIT_BLOCKS,
    { "async function $() {\n  #;\n  await Promise.resolve();\n  #;\n}\n$();\n" } },
  { 3, BOTH, TIMERS, CIR_MISTAKE_AWAIT_BLOCKS,
    { "async function $() {\n  await new Promise((resolve) =>\n    setTimeout(resolve, 100));\n"
      "  #;\n}\n$();\n" } },
  { 3, BOTH, NO_TASKS, CIR_MISTAKE_ASYNC_BODY_STARTS_LATER,
    { "async function $() {\n  #;\n}\n$().then(() => #);\n" } },
  { 3, BOTH, NO_TASKS, CIR_MISTAKE_ASYNC_BODY_STARTS_LATER,
    { "(async () => {\n  #;\n  await null;\n  #;\n})();\n" } },
  { 3, BOTH, NO_TASKS, CIR_MISTAKE_CHAIN_IN_ONE_GO,
    { "Promise.resolve()\n  .then(() => #)\n  .finally(() => #);\n", THEN } },
  { 3, NODE, A_FILE, CIR_MISTAKE_ZERO_IS_NOW,
    { "require(\"fs\").stat(\".\", () => {\n  setTimeout(() => #);\n"
      "  setImmediate(() => #);\n});\n" } },
  { 3, NODE, NO_TASKS, CIR_MISTAKE_TICKS_AMONG_PROMISES,
    { "queueMicrotask(() => {\n  process.nextTick(() => {\n    #;\n  });\n"
      "  Promise.resolve()\n    .then(() => #);\n});\n" } },
};
/* clang-format on */

static gboolean
is_in (const Probe *probe, CirPuzzleSeries series)
{
  return probe->series == BOTH || probe->series == series;
}

static gboolean
can_join (const Probe *probe, const Probe *const *chosen, guint n_chosen)
{
  for (guint i = 0; i < n_chosen; i++)
    if (probe->mistake == chosen[i]->mistake ||
        (probe->tasks != NO_TASKS && chosen[i]->tasks != NO_TASKS &&
         probe->tasks != chosen[i]->tasks))
      return FALSE;
  return TRUE;
}

/* The first is of the puzzle's own level, and a Node.js puzzle's second is about Node.js. */
static const Probe *
pick (CirDice *dice, CirPuzzleSeries series, guint level, const Probe **chosen, guint n_chosen)
{
  gboolean needs_node = series == NODE && n_chosen == 1 && chosen[0]->series != NODE;

  for (;;)
    {
      const Probe *probe = &probes[cir_dice_roll (dice, G_N_ELEMENTS (probes))];

      if ((needs_node ? probe->series == NODE : is_in (probe, series)) &&
          (n_chosen == 0 ? probe->level == level : probe->level <= level) &&
          can_join (probe, chosen, n_chosen))
        return probe;
    }
}

guint
cir_probes_write (CirPuzzleWriter *writer, CirPuzzleSeries series, guint level)
{
  const Probe *chosen[MAX_PROBES];
  guint turns[MAX_PROBES * MAX_PARTS];
  guint n_written[MAX_PROBES] = { 0 };
  guint n_probes = level == 1 ? 2 : MAX_PROBES;
  guint n_turns = 0;
  guint probed = 0;

  for (guint i = 0; i < n_probes; i++)
    {
      chosen[i] = pick (&writer->dice, series, level, chosen, i);
      probed |= 1U << chosen[i]->mistake;
      for (guint part = 0; part < MAX_PARTS && chosen[i]->parts[part] != NULL; part++)
        turns[n_turns++] = i;
    }
  cir_dice_shuffle (&writer->dice, turns, n_turns);

  if (series == NODE)
    cir_puzzle_writer_add (writer, "// @runtime node\n");
  for (guint i = 0; i < n_turns; i++)
    cir_puzzle_writer_add (writer, chosen[turns[i]]->parts[n_written[turns[i]]++]);
  return probed;
}

guint
cir_probes_get_level (CirPuzzleSeries series, CirMistake mistake)
{
  for (guint i = 0; i < G_N_ELEMENTS (probes); i++)
    if (probes[i].mistake == mistake && is_in (&probes[i], series))
      return probes[i].level;
  return 0;
}
