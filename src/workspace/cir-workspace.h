/* Everything behind one window that outlives its widgets, which a change of language rebuilds.
 *
 * Properties, constant, for templates to look up: "view" and "course".
 * Signals: "language-changed"; "message" (const char *), plain text for the user. */
#pragma once

#include "activities/cir-activities.h"
#include "lessons/cir-course.h"
#include "workspace/cir-code-buffer.h"
#include "workspace/cir-document.h"
#include "workspace/cir-open-files.h"
#include "workspace/cir-profile.h"
#include "workspace/cir-review.h"

G_BEGIN_DECLS

#define CIR_TYPE_WORKSPACE (cir_workspace_get_type ())
G_DECLARE_FINAL_TYPE (CirWorkspace, cir_workspace, CIR, WORKSPACE, GObject)

/* @language: (nullable): used by every window in place of the remembered one, until another is
 * chosen */
CirWorkspace *cir_workspace_new (const char *language);

/* Loads what was in front last time: at the first launch, the first lesson. */
void cir_workspace_resume (CirWorkspace *self);

CirProfile *cir_workspace_get_profile (CirWorkspace *self);
CirSettings *cir_workspace_get_settings (CirWorkspace *self);
CirSession *cir_workspace_get_session (CirWorkspace *self);
CirView *cir_workspace_get_view (CirWorkspace *self);
CirPlayer *cir_workspace_get_player (CirWorkspace *self);
CirCodeBuffer *cir_workspace_get_buffer (CirWorkspace *self);
CirOpenFiles *cir_workspace_get_open_files (CirWorkspace *self);
CirDocument *cir_workspace_get_document (CirWorkspace *self);
CirCourse *cir_workspace_get_course (CirWorkspace *self);
CirActivities *cir_workspace_get_activities (CirWorkspace *self);
CirReview *cir_workspace_get_review (CirWorkspace *self);

/* @language: "en", "pt_BR", or "" for the system's */
void cir_workspace_set_language (CirWorkspace *self, const char *language);

void cir_workspace_say (CirWorkspace *self, const char *message);

/* Writes all that is waiting to be. Fails if the unsaved snippet could not be kept. */
gboolean cir_workspace_flush (CirWorkspace *self);

G_END_DECLS
