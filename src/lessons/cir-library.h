/* The lessons on offer: a teacher's folder, if one is open, single files, and then Ciranda's own.
 *
 * A GListModel of CirLesson. It follows changes to the files, and emits "reloaded" each
 * time it has read them. */
#pragma once

#include <gio/gio.h>

#include "lessons/cir-lesson.h"

G_BEGIN_DECLS

#define CIR_TYPE_LIBRARY (cir_library_get_type ())
G_DECLARE_FINAL_TYPE (CirLibrary, cir_library, CIR, LIBRARY, GObject)

CirLibrary *cir_library_new (void);

/* Returns: (transfer none) (nullable) */
CirLesson *cir_library_find (CirLibrary *self, const char *id);

/* Returns: (transfer none) (nullable): the lesson after @lesson, or the first if that is NULL.
 * With @first_class, only the lessons of the first class count. */
CirLesson *cir_library_get_next (CirLibrary *self, CirLesson *lesson, gboolean first_class);

/* Replaces the teacher's lessons with those in @path, or with none if it is NULL. */
void cir_library_set_folder (CirLibrary *self, const char *path);
const char *cir_library_get_folder (CirLibrary *self);
gboolean cir_library_is_in_folder (CirLibrary *self, const char *path);

/* Replaces the single files, by absolute path. One that is gone is left out until it is back. */
void cir_library_set_files (CirLibrary *self, const char *const *paths);

void cir_library_reload (CirLibrary *self);

/* Returns: (transfer none): one message for each file that could not be read */
const char *const *cir_library_get_problems (CirLibrary *self);

/* Lists one more, until the files are next read. */
void cir_library_add_problem (CirLibrary *self, const char *message);

/* Returns: (transfer none): the folder's exercises, which the library lists but does not read */
const char *const *cir_library_get_exercise_paths (CirLibrary *self);

G_END_DECLS
