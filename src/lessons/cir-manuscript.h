/* A lesson that is being written about the session's code. What is typed is kept with the progress
 * until it is saved or discarded: once for each lesson, and once for any other code.
 *
 * Signals: "changed", when any getter below may give a new answer. */
#pragma once

#include "lessons/cir-course.h"
#include "session/cir-anchor.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_HEAD_TITLE,
  CIR_HEAD_CHAPTER,
  CIR_HEAD_WATCH,
  CIR_HEAD_CLOSING,
  CIR_N_HEADS
} CirHead;

typedef struct
{
  char *when;
  char *text;
  guint index;       /* of its transition, while the manuscript is ready; 0 if it never happens */
  CirAnchor *anchor; /* follows it through edits of the code */
} CirStepNote;

#define CIR_TYPE_MANUSCRIPT (cir_manuscript_get_type ())
G_DECLARE_FINAL_TYPE (CirManuscript, cir_manuscript, CIR, MANUSCRIPT, GObject)

/* Starts from what was left unsaved, or else from the open lesson, if any. */
CirManuscript *cir_manuscript_new (CirCourse *course, CirView *view);

/* Stops following the code, as it does by itself once it is saved or another text is loaded. */
void cir_manuscript_stop (CirManuscript *self);

CirCourse *cir_manuscript_get_course (CirManuscript *self);
CirView *cir_manuscript_get_view (CirManuscript *self);

/* Returns: (nullable): the file of the teacher's lesson that this is a new version of */
const char *cir_manuscript_get_path (CirManuscript *self);

gboolean cir_manuscript_is_unsaved (CirManuscript *self);
void cir_manuscript_discard (CirManuscript *self);

const char *cir_manuscript_get_head (CirManuscript *self, CirHead head);
void cir_manuscript_set_head (CirManuscript *self, CirHead head, const char *text);

/* Whether the run is over, and is the one that the code gives with no clicks or delays added. */
gboolean cir_manuscript_is_ready (CirManuscript *self);

/* Returns: (transfer none): CirStepNotes in the order of the run, and then those with no place */
GPtrArray *cir_manuscript_get_notes (CirManuscript *self);

/* These two take the player's step, which must not be 0, and need the manuscript to be ready. */
CirStepNote *cir_manuscript_add_note (CirManuscript *self, const char *text);
void cir_manuscript_move_note (CirManuscript *self, CirStepNote *note);

/* An empty @text frees the note. One of only spaces is left out of the file. */
void cir_manuscript_set_note (CirManuscript *self, CirStepNote *note, const char *text);

/* Returns: (nullable): the lesson's file. The error is a sentence that says what to do first. */
char *cir_manuscript_dup_text (CirManuscript *self, GError **error);

/* Writes that, lists it and opens it. */
gboolean cir_manuscript_save (CirManuscript *self, const char *path, GError **error);

G_END_DECLS
