#include "config.h"

#include "cli/cir-invocation.h"

#include <glib/gi18n.h>

#include "diagnostics/cir-problem.h"
#include "lessons/cir-lesson.h"
#include "narration/cir-narration.h"

static struct
{
  gboolean has_runtime;
  CirRuntime runtime;
  CirDetail detail;
} options = { .detail = CIR_DETAIL_NORMAL };

static void
complain_at (const CirInvocation *self, CirRange range, const char *message)
{
  g_autofree char *place = cir_invocation_dup_place (self, range);

  cir_command_complain (place, "%s", message);
}

/* Returns: its code in the interface language, on the same lines as in the file; or NULL, having
 * said why */
static char *
read_lesson (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CirLesson) lesson = cir_lesson_load (path, &error);
  g_autofree char *above = NULL;
  const CirLessonText *text;

  if (lesson == NULL)
    {
      cir_command_complain ("ciranda", "%s", error->message);
      return NULL;
    }
  text = cir_lesson_get_text (lesson, NULL);
  above = g_strnfill (text->code_line - 1, '\n');
  return g_strconcat (above, text->code, NULL);
}

static void
follow (CirRun *run, CirInvocationFunc func)
{
  CirTrace *trace = cir_run_get_trace (run);
  guint given = 0;

  while (!cir_run_is_finished (run))
    {
      g_main_context_iteration (NULL, TRUE);
      for (; func != NULL && given < cir_trace_get_length (trace); given++)
        func (cir_trace_get (trace, given));
      cir_command_flush ();
    }
}

/* Node.js too writes its warnings to standard error. */
static void
report_warnings (const CirInvocation *self, CirTrace *trace)
{
  g_autoptr (GHashTable) said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *note = cir_trace_get (trace, i);
      char *sentence;

      if (note->note != CIR_NOTE_WARNING)
        continue;
      sentence = cir_narrate_notice (trace, i, CIR_TEXT_QUOTED);
      if (g_hash_table_add (said, sentence))
        complain_at (self, note->range, sentence);
    }
}

static void
report_hints (const CirInvocation *self, CirTrace *trace)
{
  g_autoptr (GPtrArray) hints = cir_hints_list (self->source, trace);

  for (guint i = 0; i < hints->len; i++)
    {
      const CirHint *hint = hints->pdata[i];

      if (hint->tells_more)
        complain_at (self, hint->range, hint->sentence);
    }
}

static int
status_of (const CirTransition *end)
{
  switch (end->reason)
    {
    case CIR_REASON_STARVED:
    case CIR_REASON_FROZEN:
    case CIR_REASON_LIMIT:
      return CIR_STATUS_LIMIT;
    case CIR_REASON_ERROR:
      return end->count != 0 ? (guint8) end->count : CIR_STATUS_FAILED;
    default:
      return (guint8) end->count;
    }
}

gboolean
cir_invocation_runtime_cb (const char *option, const char *value, gpointer data, GError **error)
{
  options.has_runtime = cir_runtime_from_name (value, &options.runtime);
  if (!options.has_runtime)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--runtime takes browser or node, not “%s”."), value);
  return options.has_runtime;
}

gboolean
cir_invocation_detail_cb (const char *option, const char *value, gpointer data, GError **error)
{
  static const char *const names[] = {
    [CIR_DETAIL_COARSE] = "coarse",
    [CIR_DETAIL_NORMAL] = "normal",
    [CIR_DETAIL_FINE] = "fine",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (value, names[i]) == 0)
      {
        options.detail = i;
        return TRUE;
      }
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--detail takes coarse, normal or fine, not “%s”."), value);
  return FALSE;
}

CirRuntime
cir_invocation_choose_runtime (CirRuntime own)
{
  return options.has_runtime ? options.runtime : own;
}

CirDetail
cir_invocation_get_detail (void)
{
  return options.detail;
}

int
cir_invocation_run (CirInvocation *self, const char *path, CirInvocationFunc func)
{
  g_autoptr (CirProblem) problem = NULL;
  g_autoptr (CirSnippet) snippet = NULL;
  gboolean is_lesson = cir_lesson_is_file_name (path);
  const char *file = is_lesson || g_str_equal (path, "-") ? NULL : path;

  self->name = cir_command_dup_name (path);
  self->source = is_lesson ? read_lesson (path) : cir_command_read (path);
  if (self->source == NULL)
    return CIR_STATUS_USAGE;

  /* An empty snippet is worth a remark, but it is a valid program. */
  problem = cir_problem_check_source (self->source);
  if (problem != NULL)
    complain_at (self, problem->range, problem->message);
  snippet = cir_snippet_parse_file (self->source, file, NULL, NULL);
  if (snippet == NULL)
    return CIR_STATUS_FAILED;

  self->runtime = cir_invocation_choose_runtime (snippet->runtime);
  self->detail = options.detail;
  self->request = cir_request_new (self->source, self->runtime);
  cir_request_set_file (self->request, file);
  self->request->defers_variables = self->defers_variables;
  self->request->wants_sites = self->wants_sites;
  self->run = cir_run_new (self->request);
  follow (self->run, func);
  return CIR_STATUS_OK;
}

int
cir_invocation_report (const CirInvocation *self)
{
  CirTrace *trace = cir_run_get_trace (self->run);
  const GError *error = cir_run_get_error (self->run);
  g_autoptr (CirProblem) problem = NULL;

  if (error != NULL)
    {
      cir_command_complain (self->name, "%s", error->message);
      return CIR_STATUS_DIED;
    }

  report_warnings (self, trace);
  report_hints (self, trace);
  problem = cir_problem_check_run (self->source, trace, NULL);
  if (problem != NULL)
    complain_at (self, problem->range, problem->message);
  return status_of (cir_trace_get_end (trace));
}

char *
cir_invocation_dup_place (const CirInvocation *self, CirRange range)
{
  const CirTransition *file =
      range.file != 0 ? cir_trace_get_file (cir_run_get_trace (self->run), range.file) : NULL;
  g_autofree char *base = g_path_get_basename (self->name);
  GString *place = g_string_new (self->name);

  if (file != NULL)
    g_string_append (g_string_truncate (place, place->len - strlen (base)), file->label);
  if (range.line > 0)
    g_string_append_printf (place, ":%u:%u", range.line, MAX (range.column, 1));
  return g_string_free (place, FALSE);
}

void
cir_invocation_clear (CirInvocation *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->source, g_free);
  g_clear_pointer (&self->request, cir_request_free);
  g_clear_object (&self->run);
}
