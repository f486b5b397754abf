#include "config.h"

#include "exam/cir-exam-source.h"

#include <glib/gi18n.h>

#include "activities/predict/cir-puzzle.h"
#include "diagnostics/cir-orders.h"
#include "diagnostics/cir-problem.h"
#include "exam/cir-close-call.h"
#include "files/cir-source-file.h"
#include "lessons/cir-lesson.h"
#include "run/cir-run.h"
#include "snippet/cir-comments.h"

#define refuse(error, ...)                                                                         \
  (g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, __VA_ARGS__), FALSE)

static guint
count_lines (const char *code)
{
  g_auto (GStrv) lines = g_strsplit (code, "\n", -1);

  return g_strv_length (lines) - 1;
}

/* Leaves out the lines that held only a comment. What a file's name says goes into directives. */
static char *
dup_code (const char *text, const CirSnippet *snippet, CirRuntime runtime)
{
  g_autofree char *bare = cir_source_dup_without_comments (text);
  g_auto (GStrv) before = g_strsplit (text, "\n", -1);
  g_auto (GStrv) after = g_strsplit (g_strchomp (bare), "\n", -1);
  GString *code = g_string_new (NULL);

  if (snippet->runtime_line == 0 && snippet->form != CIR_FORM_PAGE &&
      (snippet->runtime == CIR_RUNTIME_NODE || runtime == CIR_RUNTIME_NODE))
    g_string_append (code, "// @runtime node\n");
  if (snippet->form == CIR_FORM_MODULE && !snippet->module)
    g_string_append (code, "// @module\n");

  for (guint i = 0; before[i] != NULL && after[i] != NULL; i++)
    if (*g_strchomp (after[i]) != '\0' || (*g_strchomp (before[i]) == '\0' && code->len > 0))
      g_string_append_printf (code, "%s\n", after[i]);
  return g_string_free (code, FALSE);
}

static gboolean
has_note (CirTrace *trace, CirNote note)
{
  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (cir_trace_get (trace, i)->note == note)
      return TRUE;
  return FALSE;
}

static gboolean
ask (CirExamSource *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (self->code, NULL, error);
  g_autoptr (CirTrace) trace =
      snippet != NULL ? cir_run_source_sync (self->code, cancellable, error) : NULL;
  g_autoptr (CirProblem) problem =
      trace != NULL ? cir_problem_check_run (self->code, trace, NULL) : NULL;

  if (trace == NULL)
    return FALSE;
  if (has_note (trace, CIR_NOTE_MISSING_FILE))
    return refuse (error, _ ("It needs another file, and a question shows only its own code. Put "
                             "the file’s text in a “// @file” line."));
  if (problem != NULL)
    return refuse (error, "%s", problem->message);
  self->runtime = snippet->runtime;
  self->question = cir_question_new (trace, self->code);
  return TRUE;
}

typedef struct
{
  gboolean clock;
  gboolean chance;
} Uses;

static void
word_cb (const char *word, gsize length, gboolean is_property, gpointer data)
{
  static const char *const clocks[] = { "Date",    "performance", "hrtime",    "uptime",
                                        "timeEnd", "timeLog",     "timeStamp", NULL };
  g_autofree char *name = g_strndup (word, length);
  Uses *uses = data;

  uses->clock |= g_strv_contains (clocks, name);
  uses->chance |=
      is_property && (g_str_has_prefix (name, "random") || g_str_equal (name, "getRandomValues"));
}

/* Whether a printed line has digits, and is not a text that the code spells out. */
static gboolean
prints_computed_number (const CirExamSource *self)
{
  for (guint line = 0; line < cir_question_get_n_lines (self->question); line++)
    {
      const char *text = cir_question_get_text (self->question, line);

      if (strpbrk (text, "0123456789") != NULL && strstr (self->code, text) == NULL)
        return TRUE;
    }
  return FALSE;
}

static gboolean
check_console (const CirExamSource *self, GError **error)
{
  CirTrace *trace = cir_question_get_graph (self->question)->trace;
  Uses uses = { 0 };

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (cir_trace_get (trace, i)->kind == CIR_KIND_LOG &&
        cir_trace_get (trace, i)->level == CIR_LEVEL_UNCAUGHT)
      return refuse (error,
                     _ ("It has an uncaught error, which each runtime reports in its own way."));

  cir_source_foreach_word (self->code, word_cb, &uses);
  if (uses.chance || (uses.clock && prints_computed_number (self)))
    return refuse (error, _ ("It uses chance or prints a time, so real runs of it differ."));
  if (cir_question_get_n_printed (self->question) > cir_question_get_n_lines (self->question))
    return refuse (error, _ ("It prints too much for a question, which holds at most %d lines."),
                   CIR_QUESTION_MAX_LINES);
  return cir_question_can_ask (self->question) ||
         refuse (error, _ ("A question needs at least two different printed lines."));
}

static gboolean
has_known_doubt (const CirExamSource *self)
{
  CirTrace *trace = cir_question_get_graph (self->question)->trace;

  return has_note (trace, CIR_NOTE_LATE_DELEGATION) || cir_trace_get_n_workers (trace) > 0 ||
         cir_question_has_close_call (self->question, self->runtime);
}

static gboolean
check_order (const CirExamSource *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (CirOrders) orders = NULL;

  if (!has_known_doubt (self))
    {
      orders = cir_orders_search (self->code, self->runtime, NULL, NULL, cancellable, error);
      if (orders == NULL)
        return FALSE;
      if (orders->outcomes->len == 1 && !orders->is_cut)
        return TRUE;
    }
  return refuse (error,
                 _ ("Real runtimes may print its lines in another order, so it has no single "
                    "right answer."));
}

static gboolean
take_text (CirExamSource *self, const char *text, CirRuntime runtime, GError **error)
{
  g_autoptr (CirSnippet) snippet = cir_snippet_parse_file (text, self->name, NULL, error);

  if (snippet == NULL)
    return FALSE;
  self->code = dup_code (text, snippet, runtime);
  return count_lines (self->code) <= CIR_EXAM_MAX_CODE_LINES ||
         refuse (error, _ ("A question may have up to %d lines of code."), CIR_EXAM_MAX_CODE_LINES);
}

char *
cir_exam_source_read (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (CirLesson) lesson = NULL;

  if (path == NULL || !cir_lesson_is_file_name (path))
    return cir_source_file_read (file, error);
  lesson = cir_lesson_load (path, error);
  return lesson != NULL ? g_strdup (cir_lesson_get_text (lesson, NULL)->code) : NULL;
}

CirExamSource *
cir_exam_source_new (const char *name,
                     const char *text,
                     CirRuntime runtime,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (CirExamSource) self = g_new0 (CirExamSource, 1);

  self->name = g_strdup (name);
  if (take_text (self, text, runtime, error) && ask (self, cancellable, error) &&
      check_order (self, cancellable, error) && check_console (self, error))
    return g_steal_pointer (&self);
  g_prefix_error (error, "%s: ", name);
  return NULL;
}

/* These puzzles are built to have one order, and their tests check it. */
CirExamSource *
cir_exam_source_new_puzzle (guint number, GCancellable *cancellable, GError **error)
{
  g_autoptr (CirExamSource) self = g_new0 (CirExamSource, 1);
  g_autofree char *name = cir_puzzle_dup_name (number);

  self->name = g_strdup_printf (_ ("Puzzle %s"), name);
  self->code = cir_puzzle_dup_source (number);
  return ask (self, cancellable, error) ? g_steal_pointer (&self) : NULL;
}

void
cir_exam_source_free (CirExamSource *self)
{
  g_free (self->name);
  g_free (self->code);
  g_clear_pointer (&self->question, cir_question_free);
  g_free (self);
}
