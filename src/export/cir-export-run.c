#include "export/cir-export-run.h"

static CirRuntime
get_own_runtime (const char *source)
{
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (source, NULL, NULL);

  return snippet != NULL ? snippet->runtime : CIR_RUNTIME_BROWSER;
}

CirExportRun *
cir_export_run_new (const char *title, const char *source, CirRuntime runtime, CirTrace *trace)
{
  CirExportRun *self = g_new0 (CirExportRun, 1);

  self->title = g_strdup (title);
  self->source = g_strdup (source);
  self->runtime = runtime;
  g_set_object (&self->trace, trace);
  return self;
}

CirExportRun *
cir_export_run_new_for_lesson (CirLesson *lesson)
{
  const CirLessonText *text = cir_lesson_get_text (lesson, NULL);
  CirExportRun *self =
      cir_export_run_new (text->title, text->code, get_own_runtime (text->code), NULL);

  self->hidden = text->panels != 0 ? CIR_PANEL_ALL & ~text->panels : 0;
  cir_export_run_set_lesson (self, lesson);
  return self;
}

void
cir_export_run_set_lesson (CirExportRun *self, CirLesson *lesson)
{
  const CirLessonText *text = cir_lesson_get_text (lesson, NULL);
  gboolean fits =
      g_str_equal (self->source, text->code) && self->runtime == get_own_runtime (text->code);

  g_set_object (&self->lesson, (fits ? lesson : NULL));
  self->text = fits ? text : NULL;
}

CirExportRun *
cir_export_run_copy (const CirExportRun *self)
{
  CirExportRun *copy = cir_export_run_new (self->title, self->source, self->runtime, self->trace);

  copy->hidden = self->hidden;
  g_set_object (&copy->lesson, self->lesson);
  copy->text = self->text;
  return copy;
}

void
cir_export_run_free (CirExportRun *self)
{
  g_free (self->title);
  g_free (self->source);
  g_free (self->remark);
  g_clear_object (&self->trace);
  g_clear_object (&self->lesson);
  g_free (self);
}

GPtrArray *
cir_export_runs_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) cir_export_run_free);
}
