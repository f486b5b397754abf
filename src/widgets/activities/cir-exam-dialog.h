/* Asks how a test is to be, and saves it with its key. */
#pragma once

#include <adwaita.h>

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

#define CIR_TYPE_EXAM_DIALOG (cir_exam_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CirExamDialog, cir_exam_dialog, CIR, EXAM_DIALOG, AdwWindow)

GtkWindow *cir_exam_dialog_new (GtkWindow *parent, CirWorkspace *workspace);

/* What the choosers do with their answers. */
void cir_exam_dialog_add_file (CirExamDialog *self, GFile *file);
void cir_exam_dialog_start (CirExamDialog *self, const char *path);

G_END_DECLS
