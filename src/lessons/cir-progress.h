/* What a learner has finished and edited, kept across restarts.
 *
 * Signals: "changed", when a mark of completion changes; "problem" (const char *message), when the
 * file had to be set aside or cannot be written. Both come from the main loop or from a call. */
#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

typedef enum
{
  CIR_WORK_LESSON,
  CIR_WORK_EXERCISE,
} CirWork;

#define CIR_TYPE_PROGRESS (cir_progress_get_type ())
G_DECLARE_FINAL_TYPE (CirProgress, cir_progress, CIR, PROGRESS, GObject)

/* A NULL @path is ciranda/progress.json in the user's data folder. The file is read on first use,
 * so connect to "problem" before that. */
CirProgress *cir_progress_new (const char *path);

gboolean cir_progress_is_done (CirProgress *self, CirWork work, const char *id);
void cir_progress_set_done (CirProgress *self, CirWork work, const char *id, gboolean done);

/* The learner's version of the code, or NULL for the original. */
const char *cir_progress_get_edit (CirProgress *self, CirWork work, const char *id);
void cir_progress_set_edit (CirProgress *self, CirWork work, const char *id, const char *code);

/* Any other short text worth remembering, such as the open folder; NULL for none. */
const char *cir_progress_get_bookmark (CirProgress *self, const char *name);
void cir_progress_set_bookmark (CirProgress *self, const char *name, const char *value);

/* Changes are written shortly after they are made and on disposal; this writes them now. */
gboolean cir_progress_flush (CirProgress *self);

G_END_DECLS
