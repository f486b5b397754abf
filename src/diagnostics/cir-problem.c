#include "config.h"

#include "diagnostics/cir-problem.h"

#include <glib/gi18n.h>
#include <string.h>

#include "diagnostics/cir-paste.h"
#include "narration/cir-narration.h"
#include "snippet/cir-wrapping.h"

#define CURLY_QUOTES "“”‘’„"

static CirProblem *
problem_new (CirProblemKind kind, CirRange range, char *message)
{
  CirProblem *self = g_new (CirProblem, 1);

  *self = (CirProblem){ kind, range, message, NULL };
  return self;
}

static CirRange
span_line (const char *source, guint line)
{
  const char *start = cir_source_find (source, line, 1);
  guint length = g_utf8_strlen (start, (gssize) strcspn (start, "\r\n"));

  return line != 0 ? (CirRange){ line, 1, line, length + 1, 0 } : (CirRange){ 0 };
}

static gboolean
is_curly_quote (const char *c)
{
  return g_utf8_strchr (CURLY_QUOTES, -1, g_utf8_get_char (c)) != NULL;
}

/* Returns: the last curly quote on @line up to @column, or else the first; line 0 if none */
static CirRange
find_curly_quote (const char *source, guint line, guint column)
{
  CirRange found = { 0 };
  guint at = 1;

  for (const char *c = cir_source_find (source, line, 1); *c != '\0' && *c != '\n';
       c = g_utf8_next_char (c), at++)
    if (is_curly_quote (c) && (found.line == 0 || at <= column))
      found = (CirRange){ line, at, line, at + 1, 0 };
  return found;
}

/* A curly quote that opens a string is an illegal character. One that was meant to close a string
 * only leaves that string open. */
static gboolean
is_to_blame (CirRange quote, const CirTransition *end)
{
  return quote.line != 0 &&
         (end->fact == CIR_FACT_OPEN_STRING ||
          (end->fact == CIR_FACT_ILLEGAL_CHARACTER && quote.column == end->range.column));
}

static CirProblem *
describe_mistake (const char *source, const CirTransition *end)
{
  const char *message = end->text != NULL ? end->text : "SyntaxError";
  CirRange quote = find_curly_quote (source, end->range.line, end->range.column);

  if (!is_to_blame (quote, end))
    return problem_new (CIR_PROBLEM_SYNTAX, end->range, g_strdup (message));
  return problem_new (
      CIR_PROBLEM_SYNTAX, quote,
      g_strdup (_ ("JavaScript does not accept curly quotes (“ ” ‘ ’), which slides and word "
                   "processors put in. Use straight ones (\" or ') instead.")));
}

static CirProblem *
describe_syntax_error (const char *source, CirTrace *trace, const CirTransition *end)
{
  const CirTransition *file = cir_trace_get_file (trace, end->range.file);
  const char *text = file != NULL ? file->text : source;
  g_autoptr (CirOffer) offer = NULL;
  const char *sentence = cir_paste_explain (text, end->range, &offer);
  CirProblem *problem;

  if (file == NULL && cir_trace_get (trace, 0)->runtime == CIR_RUNTIME_NODE &&
      cir_wrapping_is_page (source))
    {
      sentence = _ ("This is an HTML page, which only a browser can run.");
      g_clear_pointer (&offer, cir_offer_free);
      offer = cir_offer_new (_ ("Switch to the Browser"),
                             cir_source_set_runtime (source, CIR_RUNTIME_BROWSER));
    }

  problem = sentence != NULL ? problem_new (CIR_PROBLEM_SYNTAX, end->range, g_strdup (sentence))
                             : describe_mistake (text, end);
  problem->range.file = end->range.file;
  problem->offer = file == NULL ? g_steal_pointer (&offer) : NULL;
  return problem;
}

CirProblem *
cir_problem_check_source (const char *source)
{
  g_autoptr (GError) error = NULL;
  guint line = 0;
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (source, &line, &error);

  if (snippet == NULL)
    return problem_new (CIR_PROBLEM_DIRECTIVE, span_line (source, line), g_strdup (error->message));
  if (snippet->html[0] == '\0' && *cir_source_find_code (snippet->code) == '\0')
    return problem_new (CIR_PROBLEM_EMPTY, (CirRange){ 0 },
                        g_strdup (_ ("There is no code to run yet.")));
  return NULL;
}

CirProblem *
cir_problem_check_run (const char *source, CirTrace *trace, const GError *error)
{
  const CirTransition *end = cir_trace_get_end (trace);

  if (error != NULL || end == NULL)
    return problem_new (CIR_PROBLEM_RUNNER, (CirRange){ 0 },
                        g_strdup (error != NULL ? error->message
                                                : _ ("The run stopped before its end. The fault is "
                                                     "Ciranda’s, not the snippet’s.")));
  if (end->reason == CIR_REASON_IDLE || end->reason == CIR_REASON_UNTIL ||
      end->reason == CIR_REASON_EXIT)
    return NULL;
  if (end->stop == CIR_STOP_SYNTAX)
    return describe_syntax_error (source, trace, end);
  return problem_new (
      end->reason == CIR_REASON_ERROR ? CIR_PROBLEM_UNCAUGHT : CIR_PROBLEM_LIMIT, end->range,
      cir_narrate_notice (trace, cir_trace_get_length (trace) - 1, CIR_TEXT_QUOTED));
}

void
cir_problem_free (CirProblem *self)
{
  g_free (self->message);
  g_clear_pointer (&self->offer, cir_offer_free);
  g_free (self);
}
