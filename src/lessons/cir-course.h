/* The open lesson and how it steers the session. It outlives the widgets that show it.
 *
 * Signals: "changed", when any getter below may give a new answer. */
#pragma once

#include "lessons/cir-syllabus.h"
#include "session/cir-view.h"

G_BEGIN_DECLS

/* What the lesson has to say at the player's position. */
typedef enum
{
  CIR_CUE_WATCH,
  CIR_CUE_MOMENT,
  CIR_CUE_CLOSING,
  CIR_CUE_EDITED,  /* the notes describe the original code, so there are none */
  CIR_CUE_PROBLEM, /* a teacher's lesson disagrees with its own run */
} CirCueKind;

typedef struct
{
  CirCueKind kind;
  const char *text; /* valid until the next "changed"; `code` stands between backticks */
  guint n_moments;
  guint n_reached;
} CirCue;

#define CIR_TYPE_COURSE (cir_course_get_type ())
G_DECLARE_FINAL_TYPE (CirCourse, cir_course, CIR, COURSE, GObject)

CirCourse *cir_course_new (CirView *view, CirProgress *progress);

CirSyllabus *cir_course_get_syllabus (CirCourse *self);
CirLibrary *cir_course_get_library (CirCourse *self);
CirProgress *cir_course_get_progress (CirCourse *self);

/* Returns: (transfer none) (nullable): the open lesson. Loading other text closes it. */
CirLesson *cir_course_get_lesson (CirCourse *self);

/* Loads the lesson, with the learner's kept edits. Returns: FALSE if there is no such lesson */
gboolean cir_course_open (CirCourse *self, const char *id);

/* Lists a teacher's file, now and at later launches, and opens its lesson. */
gboolean cir_course_open_file (CirCourse *self, const char *path, GError **error);

/* Opens the lesson that was open last, or else the first. */
void cir_course_resume (CirCourse *self);

/* Returns: (transfer none) (nullable): the lesson to go on to */
CirLesson *cir_course_get_next (CirCourse *self);

/* A step past a lesson's end opens the next lesson. A step back from the start of that one undoes
 * it, as a remote is easily pressed once too often. */
gboolean cir_course_can_go_on (CirCourse *self);
void cir_course_go_on (CirCourse *self);
gboolean cir_course_can_go_back (CirCourse *self);
void cir_course_go_back (CirCourse *self);

/* While the view hides the notes, the course shows none and does not pause Run. */
gboolean cir_course_is_quiet (CirCourse *self);

/* Whether a lesson's own code is on show, short of its end. */
gboolean cir_course_is_under_way (CirCourse *self);

CirCue cir_course_get_cue (CirCourse *self);

/* Moves the player to a key moment, counted from 0 in the order of the run. */
void cir_course_seek_moment (CirCourse *self, guint index);

/* Puts the lesson's own code back, as an edit that can be undone. */
void cir_course_restore (CirCourse *self);

/* Call after a switch of language. The position stays, and so does edited code. */
void cir_course_follow_language (CirCourse *self);

G_END_DECLS
