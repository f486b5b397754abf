#include "config.h"

#include "activities/exercises/cir-verdict.h"

#include <glib/gi18n.h>

static void
clear_result (gpointer data)
{
  CirResult *self = data;

  g_free (self->title);
  g_free (self->problem);
  g_free (self->expected);
  g_free (self->actual);
  g_free (self->difference);
  for (CirClue clue = 0; clue < CIR_N_CLUES; clue++)
    g_free (self->clues[clue]);
  g_free (self->snippet);
}

const char *
cir_result_state_get_name (CirResultState state)
{
  switch (state)
    {
    case CIR_RESULT_PASSED:
      return C_ ("scenario", "passed");
    case CIR_RESULT_FAILED:
      return C_ ("scenario", "failed");
    case CIR_RESULT_UNTRIED:
      break;
    }
  return C_ ("scenario", "not tried");
}

CirResult *
cir_result_ref (const CirResult *self)
{
  return g_rc_box_acquire ((CirResult *) self);
}

void
cir_result_unref (CirResult *self)
{
  g_rc_box_release_full (self, clear_result);
}

static void
append_block (GString *out, const char *heading, const char *lines)
{
  g_autoptr (GString) indented = g_string_new (lines);

  g_string_replace (indented, "\n", "\n      ", 0);
  if (lines != NULL)
    g_string_append_printf (out, "    %s\n      %s\n", heading, indented->str);
}

char *
cir_result_dup_details (const CirResult *self)
{
  GString *out = g_string_new (NULL);

  g_string_append_printf (out, "  ✗ %s\n", self->title);
  if (self->problem != NULL)
    g_string_append_printf (out, "    %s\n", self->problem);
  append_block (out, _ ("Expected"), self->expected);
  append_block (out, _ ("Actual"), self->actual);
  for (CirClue clue = 0; clue < CIR_N_CLUES; clue++)
    append_block (out, cir_clue_get_title (clue), self->clues[clue]);
  return g_string_free (out, FALSE);
}

GStrv
cir_verdict_list_titles (const CirExerciseText *text)
{
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();

  for (guint i = 0; i < text->scenarios->len; i++)
    g_strv_builder_add (titles, ((const CirScenario *) text->scenarios->pdata[i])->title);
  if (text->stateless)
    g_strv_builder_add (titles, _ ("All the scenarios in one program"));
  return g_strv_builder_end (titles);
}

CirVerdict *
cir_verdict_new (const CirExerciseText *text)
{
  CirVerdict *self = g_new0 (CirVerdict, 1);
  g_auto (GStrv) titles = cir_verdict_list_titles (text);

  self->results = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_result_unref);
  for (char **title = titles; *title != NULL; title++)
    {
      CirResult *result = g_rc_box_new0 (CirResult);

      result->title = g_strdup (*title);
      g_ptr_array_add (self->results, result);
    }
  return self;
}

void
cir_verdict_free (CirVerdict *self)
{
  g_ptr_array_unref (self->results);
  g_free (self->refusal);
  g_free (self);
}

guint
cir_verdict_count (const CirVerdict *self, CirResultState state)
{
  guint count = 0;

  for (guint i = 0; i < self->results->len; i++)
    count += ((const CirResult *) self->results->pdata[i])->state == state;
  return count;
}

gboolean
cir_verdict_is_right (const CirVerdict *self)
{
  return cir_verdict_count (self, CIR_RESULT_PASSED) == self->results->len;
}

char *
cir_verdict_dup_summary (const CirVerdict *self)
{
  guint total = self->results->len;

  if (cir_verdict_is_right (self))
    return g_strdup_printf (
        ngettext ("Right: passed %u scenario.", "Right: passed all %u scenarios.", total), total);
  return g_strdup_printf (
      ngettext ("Wrong: passed %u of %u scenario.", "Wrong: passed %u of %u scenarios.", total),
      cir_verdict_count (self, CIR_RESULT_PASSED), total);
}

char *
cir_verdict_dup_reason (const CirVerdict *self)
{
  for (guint i = 0; self->refusal == NULL && i < self->results->len; i++)
    {
      const CirResult *result = self->results->pdata[i];

      if (result->state == CIR_RESULT_FAILED)
        return g_strdup (result->problem != NULL ? result->problem : result->difference);
    }
  return g_strdup (self->refusal);
}

char *
cir_verdict_dup_details (const CirVerdict *self)
{
  GString *out = g_string_new (NULL);

  if (self->refusal != NULL)
    g_string_append_printf (out, "  ✗ %s\n    %s\n", _ ("The solution cannot be tried"),
                            self->refusal);
  for (guint i = 0; i < self->results->len; i++)
    {
      const CirResult *result = self->results->pdata[i];
      g_autofree char *details = NULL;

      if (result->state != CIR_RESULT_FAILED)
        continue;
      details = cir_result_dup_details (result);
      g_string_append (out, details);
    }
  return g_string_free (out, FALSE);
}
