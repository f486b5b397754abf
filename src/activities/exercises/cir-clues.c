#include "config.h"

#include "activities/exercises/cir-clues.h"

#include <glib/gi18n.h>

#include "activities/exercises/cir-observation.h"
#include "diagnostics/cir-findings.h"
#include "diagnostics/cir-source.h"

/* The clues to an endless run are in its beginning. */
#define MAX_TRANSITIONS 30000

#define MAX_CALL_CHARS 60

typedef struct
{
  gboolean in_solution; /* for a built-in, whether its caller is */
  CirRange step;        /* the code that it last ran */
} Frame;

/* Goes through a run, knowing whose code is on top of the stack. */
typedef struct
{
  const CirScenarioRun *run;
  const CirScenarioPart *part;
  GString *lines;
  guint index;
  GArray *stack;      /* of Frame. At the bottom is whoever handed over the running job. */
  GHashTable *paused; /* from a frame's id to the index of its `suspend` */
  GHashTable *errors; /* the texts of those seen so far */
} Walk;

static Frame *
get_top (const Walk *walk)
{
  return &g_array_index (walk->stack, Frame, walk->stack->len - 1);
}

static gboolean
is_in_solution (const Walk *walk, const CirRange *range)
{
  return cir_scenario_run_get_line (walk->run, range) > 0;
}

static gboolean
is_caused (const Walk *walk)
{
  return cir_scenario_run_caused (walk->run, walk->part, walk->index);
}

/* Takes @text. */
static void
show_timed (const Walk *walk, const CirTransition *now, char *text)
{
  const CirScenarioRun *run = walk->run;
  guint start = cir_job_graph_get (run->graph, walk->part->job)->first;

  cir_observation_show (
      walk->lines,
      g_strdup_printf ("%.0f ms: %s", now->time - cir_trace_get (run->trace, start)->time, text));
  g_free (text);
}

/* The trace has no text for a call of an unnamed function, so the code that made it stands in. */
static char *
dup_call (const Walk *walk, const CirTransition *push)
{
  const CirRange *step = &get_top (walk)->step;
  g_autofree char *code = NULL;

  if (push->text == NULL && step->line > 0 && walk->stack->len > 1)
    {
      const char *start = cir_source_find (walk->run->snippet, step->line, step->column);
      const char *end = cir_source_find (walk->run->snippet, step->end_line, step->end_column);

      code = g_strndup (start, MAX (start, end) - start);
      if (g_str_has_suffix (code, ";"))
        code[strlen (code) - 1] = '\0';
    }
  return cir_text_shorten (push->text != NULL ? push->text
                           : code != NULL     ? code
                                              : push->label,
                           MAX_CALL_CHARS);
}

static void
read_call (Walk *walk, const CirTransition *now)
{
  gboolean called_back = get_top (walk)->in_solution;
  g_autofree char *call = NULL;

  if (now->kind == CIR_KIND_SKIP && now->origin == CIR_ORIGIN_LOOP && now->delay <= 0 &&
      walk->lines->len > 0 && !g_str_has_suffix (walk->lines->str, "…") && is_caused (walk))
    cir_observation_show (walk->lines, g_strdup ("…"));
  if (now->kind != CIR_KIND_PUSH || now->origin != CIR_ORIGIN_FUNCTION || walk->part->job == 0 ||
      now->range.line == 0 || is_in_solution (walk, &now->range) == called_back ||
      !is_caused (walk))
    return;

  call = dup_call (walk, now);
  show_timed (walk, now, g_strconcat (called_back ? "↳ " : "", call, NULL));
}

static void
read_log (Walk *walk, const CirTransition *now)
{
  if (now->kind == CIR_KIND_LOG && now->level != CIR_LEVEL_UNCAUGHT &&
      !walk->run->text->judges_logs && is_in_solution (walk, &now->range) && is_caused (walk))
    show_timed (walk, now, g_strdup (now->text));
}

/* An error is the solution's if it is first seen while the solution's code runs. */
static void
read_error (Walk *walk, const CirTransition *now)
{
  gboolean thrown = now->kind == CIR_KIND_POP && now->state == CIR_STATE_THREW;
  gboolean rejected = now->kind == CIR_KIND_PROMISE_SETTLE && now->state == CIR_STATE_REJECTED;
  guint line = cir_scenario_run_get_line (walk->run, &get_top (walk)->step);

  if ((!thrown && !rejected) || now->text == NULL ||
      !g_hash_table_add (walk->errors, (gpointer) now->text))
    return;
  if (line > 0 && (is_caused (walk) || cir_job_graph_find (walk->run->graph, walk->index) == 0))
    cir_observation_show (walk->lines, g_strdup_printf (_ ("Line %u: %s"), line, now->text));
}

static void
enter (Walk *walk, const CirTransition *now)
{
  Frame frame = *get_top (walk);
  gpointer suspend = g_hash_table_lookup (walk->paused, GUINT_TO_POINTER (now->id));

  if (now->origin == CIR_ORIGIN_FUNCTION)
    frame = (Frame){ is_in_solution (walk, &now->range), now->range };
  if (now->kind == CIR_KIND_RESUME && suspend != NULL)
    frame.step = cir_trace_get (walk->run->trace, GPOINTER_TO_UINT (suspend))->range;
  g_array_append_val (walk->stack, frame);
}

static void
follow_stack (Walk *walk, const CirTransition *now)
{
  const CirJobGraph *graph = walk->run->graph;

  if (now->kind == CIR_KIND_DEQUEUE)
    {
      guint registered =
          cir_job_graph_get (graph, cir_job_graph_find (graph, walk->index))->registered;

      g_array_set_size (walk->stack, 1);
      get_top (walk)->in_solution =
          is_in_solution (walk, &cir_trace_get (graph->trace, registered)->range);
    }
  else if (now->kind == CIR_KIND_PUSH || now->kind == CIR_KIND_RESUME)
    enter (walk, now);
  else if (now->kind == CIR_KIND_STEP && walk->stack->len > 1)
    get_top (walk)->step = now->range;
  else if (now->kind == CIR_KIND_POP || now->kind == CIR_KIND_SUSPEND)
    g_array_set_size (walk->stack, MAX (walk->stack->len, 2) - 1);

  if (now->kind == CIR_KIND_SUSPEND)
    g_hash_table_insert (walk->paused, GUINT_TO_POINTER (now->id), GUINT_TO_POINTER (walk->index));
}

static void
walk_run (const CirScenarioRun *run,
          const CirScenarioPart *part,
          GString *lines,
          void (*read) (Walk *walk, const CirTransition *now))
{
  g_autoptr (GArray) stack = g_array_new (FALSE, TRUE, sizeof (Frame));
  g_autoptr (GHashTable) paused = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) errors = g_hash_table_new (g_str_hash, g_str_equal);
  Walk walk = { run, part, lines, 0, g_array_set_size (stack, 1), paused, errors };

  for (; walk.index < MIN (run->graph->end, MAX_TRANSITIONS); walk.index++)
    {
      const CirTransition *now = cir_trace_get (run->trace, walk.index);

      read (&walk, now);
      follow_stack (&walk, now);
    }
}

static void
read_findings (const CirScenarioRun *run, GString *lines)
{
  g_autoptr (GPtrArray) findings =
      run->graph->end < MAX_TRANSITIONS ? cir_findings_list (run->snippet, run->trace) : NULL;

  for (guint i = 0; findings != NULL && i < findings->len; i++)
    {
      CirFinding *finding = findings->pdata[i];
      guint line = cir_scenario_run_get_line (run, &finding->range);
      g_autofree char *sentence = NULL;

      if (line == 0)
        continue;
      sentence = cir_finding_renumber (finding, run->n_scenario_lines)
                     ? cir_finding_dup_sentence (finding, CIR_TEXT_QUOTED)
                     : g_strconcat (cir_finding_kind_get_title (finding->kind), ".", NULL);
      g_string_append (lines, lines->len > 0 ? "\n" : "");
      g_string_append_printf (lines, _ ("Line %u: %s"), line, sentence);
    }
}

const char *
cir_clue_get_title (CirClue clue)
{
  static const char *const titles[CIR_N_CLUES] = {
    [CIR_CLUE_CALLS] = N_ ("Calls made"),
    [CIR_CLUE_LOGS] = N_ ("The solution’s own logs"),
    [CIR_CLUE_ERRORS] = N_ ("Errors in the solution"),
    [CIR_CLUE_FINDINGS] = N_ ("What Ciranda found"),
  };

  return _ (titles[clue]);
}

char *
cir_clue_dup_lines (CirClue clue, const CirScenarioRun *run, const CirScenarioPart *part)
{
  GString *lines = g_string_new (NULL);

  if (clue == CIR_CLUE_FINDINGS)
    read_findings (run, lines);
  else
    walk_run (run, part, lines,
              clue == CIR_CLUE_CALLS  ? read_call
              : clue == CIR_CLUE_LOGS ? read_log
                                      : read_error);
  return g_string_free (lines, lines->len == 0);
}
