/* The lessons that the user has, and the track through them that the list, Next Lesson and the
 * exports follow. All of it is kept with the progress, so every window has the same.
 *
 * Signals: "changed", when any getter below may give a new answer. */
#pragma once

#include "lessons/cir-library.h"
#include "lessons/cir-plan.h"
#include "lessons/cir-progress.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_TRACK_ALL,
  CIR_TRACK_FIRST_CLASS,
  CIR_TRACK_PLAN,
} CirTrack;

#define CIR_TYPE_SYLLABUS (cir_syllabus_get_type ())
G_DECLARE_FINAL_TYPE (CirSyllabus, cir_syllabus, CIR, SYLLABUS, GObject)

CirSyllabus *cir_syllabus_new (CirProgress *progress);
CirLibrary *cir_syllabus_get_library (CirSyllabus *self);

CirTrack cir_syllabus_get_track (CirSyllabus *self);
void cir_syllabus_set_track (CirSyllabus *self, CirTrack track);

/* Returns: (transfer full): the CirLessons of @track, in order, less any whose file is gone */
GPtrArray *cir_syllabus_list_lessons (CirSyllabus *self, CirTrack track);

/* Returns: what to call @track, in the interface's language; valid until "changed" */
const char *cir_syllabus_get_title (CirSyllabus *self, CirTrack track);

/* Notes that @lesson is open, so that a detour from the plan returns to where it left. */
void cir_syllabus_visit (CirSyllabus *self, CirLesson *lesson);

/* Returns: (transfer none) (nullable): the lesson that follows @lesson (nullable) on the track */
CirLesson *cir_syllabus_get_next (CirSyllabus *self, CirLesson *lesson);

/* Returns: (transfer full): the user's plan, which may be empty */
CirPlan *cir_syllabus_dup_plan (CirSyllabus *self);
void cir_syllabus_set_plan (CirSyllabus *self, const CirPlan *plan);

/* Whether replacing the plan would lose one that no file has. */
gboolean cir_syllabus_is_plan_unsaved (CirSyllabus *self);
gboolean cir_syllabus_save_plan (CirSyllabus *self, const char *path, GError **error);

/* Follows a @plan that was read from a file. */
void cir_syllabus_adopt_plan (CirSyllabus *self, const CirPlan *plan);

/* Opens a teacher's folder. NULL closes it. */
void cir_syllabus_set_folder (CirSyllabus *self, const char *path);

/* Lists a lesson's file, which is read again if it was listed. */
void cir_syllabus_add_file (CirSyllabus *self, const char *path);

/* Only a lesson that neither the folder nor the plan holds can leave the list. Its file stays. */
gboolean cir_syllabus_can_forget (CirSyllabus *self, CirLesson *lesson);
void cir_syllabus_forget (CirSyllabus *self, CirLesson *lesson);

G_END_DECLS
