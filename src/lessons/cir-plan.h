/* A class plan: lessons in the order that a teacher chose. docs/teaching.md describes its file. */
#pragma once

#include "lessons/cir-lesson.h"

G_BEGIN_DECLS

#define CIR_PLAN_SUFFIX ".plan"
#define CIR_PLAN_MAX_LESSONS 500

typedef struct
{
  char *title;    /* "" if it has none */
  GPtrArray *ids; /* of lessons, each once; a teacher's own lesson has its absolute path */
} CirPlan;

CirPlan *cir_plan_new (void);
void cir_plan_free (CirPlan *self);

/* Whether a file's name, in any letter case, says that it holds a plan. */
gboolean cir_plan_is_file_name (const char *name);

/* Reads a plan and all its lessons. It is an error, which reads "NAME:LINE: reason", if it has none
 * or one cannot be read. @lessons: (optional) (out) (transfer full): its CirLessons, in order */
CirPlan *cir_plan_load (const char *path, GPtrArray **lessons, GError **error);

/* The teacher's own lessons are named from the file's folder, so that they can travel with it. */
gboolean cir_plan_save (const CirPlan *self, const char *path, GError **error);

/* The same text with whole paths, for keeping. Parsing it opens no lesson. */
char *cir_plan_dup_text (const CirPlan *self);
CirPlan *cir_plan_parse (const char *text);

/* Returns: the place of the lesson, from 0, or -1 */
int cir_plan_find (const CirPlan *self, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirPlan, cir_plan_free)

G_END_DECLS
