#include "config.h"

#include "lessons/cir-plan.h"

#include <glib/gi18n.h>
#include <string.h>

#include "lessons/cir-lesson-file.h"
#include "lessons/cir-library.h"
#include "platform/cir-save.h"

typedef struct
{
  const CirLessonFile *file;
  const char *folder;
  CirLibrary *library;
  CirPlan *plan;
  GPtrArray *lessons;
} Loader;

/* A plan that was sent to someone rarely keeps its folders, so its lessons are also looked for
 * right beside it. */
static char *
dup_lesson_path (const char *folder, const char *written)
{
  g_autofree char *path = g_canonicalize_filename (written, folder);
  g_autofree char *slashed = g_strdelimit (g_strdup (written), "\\", '/');
  g_autofree char *name = g_path_get_basename (slashed);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_free (path);
      path = g_canonicalize_filename (slashed, folder);
    }
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return g_build_filename (folder, name, NULL);
  return g_steal_pointer (&path);
}

static CirLesson *
load_lesson (Loader *loader, const CirField *field, GError **error)
{
  g_autofree char *id = g_ascii_strdown (field->value, -1);
  CirLesson *lesson = cir_library_find (loader->library, id);
  g_autoptr (GError) fault = NULL;
  g_autofree char *path = NULL;

  if (lesson != NULL)
    return g_object_ref (lesson);
  if (!cir_lesson_is_file_name (field->value))
    {
      cir_lesson_file_fail (loader->file, field->line, error,
                            _ ("There is no lesson “%s”. “ciranda lessons” lists them."),
                            field->value);
      return NULL;
    }

  path = dup_lesson_path (loader->folder, field->value);
  lesson = cir_lesson_load (path, &fault);
  if (lesson == NULL && !g_file_test (path, G_FILE_TEST_EXISTS))
    cir_lesson_file_fail (loader->file, field->line, error,
                          _ ("The lesson “%s” is missing. Put its file in the plan’s folder."),
                          field->value);
  else if (lesson == NULL)
    cir_lesson_file_fail (loader->file, field->line, error, "%s", fault->message);
  return lesson;
}

static gboolean
load_field (Loader *loader, const CirField *field, GError **error)
{
  CirLesson *lesson;

  g_strstrip (field->value);
  if (g_str_equal (field->key, "title"))
    {
      g_free (loader->plan->title);
      loader->plan->title = g_strdup (field->value);
      return TRUE;
    }
  if (!g_str_equal (field->key, "lesson"))
    return cir_lesson_file_fail (loader->file, field->line, error,
                                 _ ("A plan has no field “%s”. Its fields are: %s."), field->key,
                                 "title, lesson");
  if (loader->lessons->len == CIR_PLAN_MAX_LESSONS)
    return cir_lesson_file_fail (loader->file, field->line, error,
                                 _ ("A plan may hold up to %d lessons."), CIR_PLAN_MAX_LESSONS);

  lesson = load_lesson (loader, field, error);
  if (lesson == NULL)
    return FALSE;
  g_ptr_array_add (loader->lessons, lesson);
  if (cir_plan_find (loader->plan, cir_lesson_get_id (lesson)) >= 0)
    return cir_lesson_file_fail (loader->file, field->line, error, _ ("“%s” is given twice."),
                                 field->value);
  g_ptr_array_add (loader->plan->ids, g_strdup (cir_lesson_get_id (lesson)));
  return TRUE;
}

static const CirLessonFilePart *
get_part (const CirLessonFile *file)
{
  return file->parts->pdata[cir_lesson_file_choose_part (file, NULL)];
}

static char *
dup_relative_path (GFile *folder, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) parent = g_file_get_parent (folder);
  g_autofree char *rest = g_file_get_relative_path (folder, file);

  if (rest != NULL || parent == NULL)
    return g_strdup (rest != NULL ? rest : path);
  rest = dup_relative_path (parent, path);
  return g_build_filename ("..", rest, NULL);
}

/* @folder: (nullable) */
static char *
dup_text (const CirPlan *self, GFile *folder)
{
  GString *text = cir_lesson_file_start ();

  cir_lesson_file_append_field (text, "title", self->title);
  for (guint i = 0; i < self->ids->len; i++)
    {
      const char *id = self->ids->pdata[i];
      g_autofree char *relative =
          folder != NULL && g_path_is_absolute (id) ? dup_relative_path (folder, id) : NULL;

      cir_lesson_file_append_field (text, "lesson", relative != NULL ? relative : id);
    }
  return g_string_free (text, FALSE);
}

CirPlan *
cir_plan_new (void)
{
  CirPlan *self = g_new (CirPlan, 1);

  *self = (CirPlan){ g_strdup (""), g_ptr_array_new_with_free_func (g_free) };
  return self;
}

void
cir_plan_free (CirPlan *self)
{
  g_free (self->title);
  g_ptr_array_unref (self->ids);
  g_free (self);
}

gboolean
cir_plan_is_file_name (const char *name)
{
  return cir_lesson_file_has_suffix (name, CIR_PLAN_SUFFIX);
}

CirPlan *
cir_plan_load (const char *path, GPtrArray **lessons, GError **error)
{
  g_autoptr (CirLessonFile) file = cir_lesson_file_load (path, error);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *folder = g_path_get_dirname (absolute);
  g_autoptr (CirLibrary) library = cir_library_new ();
  g_autoptr (GPtrArray) loaded = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (CirPlan) self = cir_plan_new ();
  Loader loader = { file, folder, library, self, loaded };

  if (file == NULL)
    return NULL;
  for (guint i = 0; i < get_part (file)->fields->len; i++)
    if (!load_field (&loader, get_part (file)->fields->pdata[i], error))
      return NULL;
  if (loaded->len == 0)
    {
      cir_lesson_file_fail (file, 1, error, _ ("The plan has no “lesson”."));
      return NULL;
    }

  if (lessons != NULL)
    *lessons = g_steal_pointer (&loaded);
  return g_steal_pointer (&self);
}

gboolean
cir_plan_save (const CirPlan *self, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *text = dup_text (self, folder);

  return cir_save_text (path, text, error);
}

char *
cir_plan_dup_text (const CirPlan *self)
{
  return dup_text (self, NULL);
}

CirPlan *
cir_plan_parse (const char *text)
{
  g_autoptr (CirLessonFile) file = cir_lesson_file_parse ("", text, -1, NULL);
  CirPlan *self = cir_plan_new ();

  for (guint i = 0; file != NULL && i < get_part (file)->fields->len; i++)
    {
      const CirField *field = get_part (file)->fields->pdata[i];
      char *value = g_strstrip (g_strdup (field->value));

      if (g_str_equal (field->key, "title"))
        {
          g_free (self->title);
          self->title = value;
        }
      else
        g_ptr_array_add (self->ids, value);
    }
  return self;
}

int
cir_plan_find (const CirPlan *self, const char *id)
{
  guint index;

  return g_ptr_array_find_with_equal_func (self->ids, id, g_str_equal, &index) ? (int) index : -1;
}
