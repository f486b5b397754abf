/* What a learner has finished and edited, kept across restarts.
 *
 * Only what changed is written, onto what is on disk, so that another process's work stays.
 *
 * Signals, from the main loop or from a call:
 *   changed ()                    a mark of completion, or cir_progress_is_failing(), changed
 *   edited (CirWork, const char *id)   the learner's version of that code changed
 *   bookmarked (const char *name)     that bookmark changed
 *   problem (const char *)        the file cannot be written
 *   notice (const char *)         the file cannot be read, or a rival edit was set aside */
#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* Bookmarks whose names start so hold typed notes, which count as work. */
#define CIR_BOOKMARK_MANUSCRIPT "manuscript"

typedef enum
{
  CIR_WORK_LESSON,
  CIR_WORK_EXERCISE,
} CirWork;

#define CIR_TYPE_PROGRESS (cir_progress_get_type ())
G_DECLARE_FINAL_TYPE (CirProgress, cir_progress, CIR, PROGRESS, GObject)

/* A NULL @path is ciranda/progress.json in the user's data folder. The file is read on first use,
 * so connect to the signals before that. */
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

/* Takes in what other processes have saved. */
void cir_progress_refresh (CirProgress *self);

/* Whether the last attempt to read or write the file failed. */
gboolean cir_progress_is_failing (CirProgress *self);

/* Whether an edit, a lesson's notes or a mark of completion is still to be written. */
gboolean cir_progress_has_unsaved_work (CirProgress *self);

/* Returns: (transfer full): the edits still to be written, each under a comment with its id */
char *cir_progress_dup_unsaved_edits (CirProgress *self);

G_END_DECLS
