/* What a lesson says, and at which step of its run. */
#pragma once

#include "lessons/cir-lesson.h"
#include "scheduler/cir-steps.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_LESSON_NOTE_WATCH, /* at step 0 */
  CIR_LESSON_NOTE_MOMENT,
  CIR_LESSON_NOTE_CLOSING,
} CirLessonNoteKind;

typedef struct
{
  CirLessonNoteKind kind;
  guint step;
  char *heading;
  char *markup; /* Pango's */
} CirLessonNote;

/* @text: (nullable)
 * Returns: (transfer full): CirLessonNotes, in the order of the run */
GArray *cir_lesson_notes_list (const CirLessonText *text, CirSteps *steps);

/* Returns: (nullable): all the notes of @step as one. The last of them goes to @last, if given. */
char *cir_lesson_notes_dup_markup (const GArray *notes, guint step, const CirLessonNote **last);

/* Returns: Pango markup, in which what @prose has between backticks is code */
char *cir_lesson_notes_mark_up (const char *prose);

G_END_DECLS
