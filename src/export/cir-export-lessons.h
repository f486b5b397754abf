/* A chapter, or the whole course, as a list of lessons to export. */
#pragma once

#include "lessons/cir-library.h"

G_BEGIN_DECLS

/* @name: the chapter's in either language, whatever its case and accents; its number, from 1; or
 *   the id of one of its lessons
 * Returns: (transfer none) (nullable): one of that chapter's lessons */
CirLesson *cir_export_lessons_find_chapter (CirLibrary *library, const char *name);

/* Returns: (transfer full): the CirLessons of the chapter that has @member or, for NULL, all */
GPtrArray *cir_export_lessons_list (CirLibrary *library, CirLesson *member);

const char *cir_export_lessons_get_course_title (void);

G_END_DECLS
