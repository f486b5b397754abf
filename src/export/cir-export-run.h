/* One snippet or lesson to export. */
#pragma once

#include "lessons/cir-lesson.h"
#include "session/cir-panels.h"
#include "snippet/cir-snippet.h"

G_BEGIN_DECLS

typedef struct
{
  char *title; /* may be NULL */
  char *source;
  CirRuntime runtime;
  CirTrace *trace;  /* of a run that has ended; if NULL, the export runs the source */
  CirPanels hidden; /* panels to leave out */

  /* Both NULL for a plain snippet. */
  CirLesson *lesson;
  const CirLessonText *text;

  char *remark; /* set by cir_export () if it had to cut the run short */
} CirExportRun;

CirExportRun *
cir_export_run_new (const char *title, const char *source, CirRuntime runtime, CirTrace *trace);

/* The lesson as written, in the interface language. */
CirExportRun *cir_export_run_new_for_lesson (CirLesson *lesson);

/* Gives the run the notes of @lesson, if it is a run of that code on that event loop. */
void cir_export_run_set_lesson (CirExportRun *self, CirLesson *lesson);

CirExportRun *cir_export_run_copy (const CirExportRun *self);
void cir_export_run_free (CirExportRun *self);

/* Returns: an empty array that owns the runs put in it */
GPtrArray *cir_export_runs_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirExportRun, cir_export_run_free)

G_END_DECLS
