/* One lesson, in each language that its file has. */
#pragma once

#include <glib-object.h>

#include "lessons/cir-lesson-file.h"
#include "trace/cir-trace.h"

G_BEGIN_DECLS

#define CIR_LESSON_SUFFIX ".lesson"

/* Prose that the file leaves out is "". */
typedef struct
{
  const char *title;
  const char *chapter;
  const char *watch;
  const char *closing;
  const char *keywords;
  const char *code;
  const char *output; /* NULL if the lesson states none */
  guint code_line;
  guint output_line;
  guint panels; /* CirPanels; 0 if the lesson states none */
  gboolean first_class;
  GPtrArray *moments; /* of CirMoment */
} CirLessonText;

#define CIR_TYPE_LESSON (cir_lesson_get_type ())
G_DECLARE_FINAL_TYPE (CirLesson, cir_lesson, CIR, LESSON, GObject)

/* @name is the file's, for errors, which read "NAME:LINE: reason". @length may be -1. */
CirLesson *cir_lesson_parse (
    const char *id, const char *name, const char *text, gssize length, GError **error);

/* Reads a teacher's file. Its id is its absolute path. */
CirLesson *cir_lesson_load (const char *path, GError **error);

/* Whether a file's name, in any letter case, says that it holds a lesson. */
gboolean cir_lesson_is_file_name (const char *name);

const char *cir_lesson_get_id (CirLesson *self);
const char *cir_lesson_get_path (CirLesson *self); /* NULL unless it was loaded from a file */
const CirLessonFile *cir_lesson_get_file (CirLesson *self);
gboolean cir_lesson_is_built_in (CirLesson *self);

/* Returns: the lesson in @language (NULL for the interface's) or else in its file's first one */
const CirLessonText *cir_lesson_get_text (CirLesson *self, const char *language);

/* Returns: @text in lower case and without accents */
char *cir_lesson_dup_searchable (const char *text);

/* Whether every word of @query is in the lesson, letter case and accents aside. */
gboolean cir_lesson_matches (CirLesson *self, const char *language, const char *query);

/* Checks the stated output and key moments against a finished @trace of the lesson's code. */
gboolean cir_lesson_check (CirLesson *self, const char *language, CirTrace *trace, GError **error);

G_END_DECLS
