/* Judges a class's files, as many at once as there are processors.
 *
 * Signals: "marked" (), from the main loop, each time cir_marking_count_done () grows. */
#pragma once

#include "activities/exercises/cir-hand-ins.h"
#include "activities/exercises/cir-verdict.h"

G_BEGIN_DECLS

/* One file's outcome: a verdict, or else an error. */
typedef struct
{
  const CirHandIn *file;
  CirVerdict *verdict;
  GError *error;
  gboolean unreadable; /* the error is the file's, and not the runner's */
} CirMark;

#define CIR_TYPE_MARKING (cir_marking_get_type ())
G_DECLARE_FINAL_TYPE (CirMarking, cir_marking, CIR, MARKING, GObject)

/* Starts on @paths, which are files or folders. Fails as cir_hand_ins_list () does. */
CirMarking *cir_marking_new (const CirExercise *exercise, const char *const *paths, GError **error);

/* Stops the work, as dropping the last reference does. The marks that are done stay. */
void cir_marking_cancel (CirMarking *self);

const CirExercise *cir_marking_get_exercise (CirMarking *self);

/* Returns: (transfer none): the title of each result in a verdict */
const char *const *cir_marking_get_titles (CirMarking *self);

guint cir_marking_count_files (CirMarking *self);

/* Marks are done in the order of the files, so the first this many can be read. */
guint cir_marking_count_done (CirMarking *self);
const CirMark *cir_marking_get (CirMarking *self, guint index);

/* Returns: such as "Right solutions: 3 of 5.", of those that are done */
char *cir_marking_dup_summary (CirMarking *self);

/* Returns: (nullable): why the file is not right, on one line */
char *cir_mark_dup_reason (const CirMark *self);

G_END_DECLS
