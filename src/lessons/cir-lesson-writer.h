/* Puts a lesson into the words of its file. */
#pragma once

#include "lessons/cir-lesson.h"

G_BEGIN_DECLS

/* Writes the title, chapter, panels, prose, code and key moments of @text.
 *
 * @base: (nullable): the lesson that this is a new version of, in the interface's language. Its
 * comments, other languages and other fields are kept, but not an `output` of other code. */
char *cir_lesson_write (const CirLessonText *text, CirLesson *base);

G_END_DECLS
