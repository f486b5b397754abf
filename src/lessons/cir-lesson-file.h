/* The hand-written text format that lessons, plans and exercises share; docs/teaching.md describes
 * it.
 *
 *   format: 1
 *   # A comment. Fields before the first `language` hold for every language.
 *   language: en
 *   watch: A value may go on
 *     over the next lines, indented.
 *   code:
 *   ```
 *   kept exactly as written
 *   ```
 */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CIR_LESSON_FILE_FORMAT 1
#define CIR_LESSON_FILE_MAX_BYTES (256 * 1024)
#define CIR_LESSON_FILE_ERROR (cir_lesson_file_error_quark ())

typedef enum
{
  CIR_LESSON_FILE_ERROR_INVALID,
} CirLessonFileError;

typedef struct
{
  char *key;   /* lower case, its words joined by `-` */
  char *value; /* each line of a fenced block ends with a newline */
  guint line;
  guint value_line; /* of a fenced block's first line */
} CirField;

typedef struct
{
  char *language; /* "en" or "pt_BR"; "" in a file that names none */
  guint line;
  GPtrArray *fields; /* of CirField, in order, the shared ones first; a key may repeat */
} CirLessonFilePart;

typedef struct
{
  char *name;
  GPtrArray *parts;  /* of CirLessonFilePart; at least one */
  GString *comments; /* their lines, each with its newline */
} CirLessonFile;

GQuark cir_lesson_file_error_quark (void);

/* @length may be -1. Errors read "NAME:LINE: reason". */
CirLessonFile *
cir_lesson_file_parse (const char *name, const char *text, gssize length, GError **error);
CirLessonFile *cir_lesson_file_load (const char *path, GError **error);
void cir_lesson_file_free (CirLessonFile *self);

/* Returns: the index of the part in @language (NULL for the interface's), or else 0 */
guint cir_lesson_file_choose_part (const CirLessonFile *self, const char *language);

/* Returns: the value of the last field named @key, or NULL */
const char *cir_lesson_file_part_get (const CirLessonFilePart *self, const char *key);

/* Sets @error to "NAME:LINE: reason". Returns: FALSE */
gboolean cir_lesson_file_fail (const CirLessonFile *self,
                               guint line,
                               GError **error,
                               const char *format,
                               ...) G_GNUC_PRINTF (4, 5);

/* Whether @name ends in @suffix, in any letter case, or in that and the ".txt" that Notepad adds.
 */
gboolean cir_lesson_file_has_suffix (const char *name, const char *suffix);

/* Returns: @path if it has @suffix, or else one that has it and at which there is no file yet */
char *cir_lesson_file_dup_suffixed (const char *path, const char *suffix);

/* Returns: the first line of a file, for the two functions below to add to */
GString *cir_lesson_file_start (void);

/* Reads back as @value, but for spaces at its ends. An empty one is left out. */
void cir_lesson_file_append_field (GString *text, const char *key, const char *value);
void cir_lesson_file_append_block (GString *text, const char *key, const char *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirLessonFile, cir_lesson_file_free)

G_END_DECLS
