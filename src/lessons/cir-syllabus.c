#include "config.h"

#include "lessons/cir-syllabus.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"

/* Of the single files that are listed, the oldest makes way past this many. */
#define MAX_FILES 500

struct _CirSyllabus
{
  GObject parent_instance;

  CirProgress *progress;
  CirLibrary *library;
  CirPlan *plan; /* as its bookmark has it */
  char *visited; /* the id of the plan's lesson that was open last */
};

G_DEFINE_FINAL_TYPE (CirSyllabus, cir_syllabus, G_TYPE_OBJECT)

enum
{
  SIGNAL_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const char *const bookmarks[] = {
  "folder", "lesson-files", "plan", "first-class", "follow-plan", NULL,
};

static void
emit_changed (CirSyllabus *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static const char *
get_text (CirSyllabus *self, const char *bookmark)
{
  const char *text = cir_progress_get_bookmark (self->progress, bookmark);

  return text != NULL ? text : "";
}

static char *
dup_uri (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_get_uri (file);
}

static GStrv
list_files (CirSyllabus *self)
{
  g_auto (GStrv) uris = g_uri_list_extract_uris (get_text (self, "lesson-files"));
  g_autoptr (GStrvBuilder) files = g_strv_builder_new ();

  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autofree char *path = g_filename_from_uri (*uri, NULL, NULL);

      if (path != NULL)
        g_strv_builder_add (files, path);
    }
  for (guint i = 0; i < self->plan->ids->len; i++)
    if (g_path_is_absolute (self->plan->ids->pdata[i]))
      g_strv_builder_add (files, self->plan->ids->pdata[i]);
  return g_strv_builder_end (files);
}

static void
follow_bookmarks (CirSyllabus *self)
{
  g_autofree char *folder = g_filename_from_uri (get_text (self, "folder"), NULL, NULL);
  g_auto (GStrv) files = NULL;

  g_clear_pointer (&self->plan, cir_plan_free);
  self->plan = cir_plan_parse (get_text (self, "plan"));
  files = list_files (self);
  cir_library_set_files (self->library, (const char *const *) files);

  /* Reading a folder tells of the change itself, and each telling rebuilds the lists. */
  if (g_strcmp0 (folder, cir_library_get_folder (self->library)) != 0)
    cir_library_set_folder (self->library, folder);
  else
    emit_changed (self);
}

static void
bookmarked_cb (CirSyllabus *self, const char *name)
{
  if (g_strv_contains (bookmarks, name))
    follow_bookmarks (self);
}

static void
set_listed (CirSyllabus *self, const char *path, gboolean listed)
{
  g_auto (GStrv) uris = g_uri_list_extract_uris (get_text (self, "lesson-files"));
  g_autofree char *own = dup_uri (path);
  g_autoptr (GString) list = g_string_new (NULL);

  for (char **uri = uris + (listed && g_strv_length (uris) >= MAX_FILES); *uri != NULL; uri++)
    if (!g_str_equal (*uri, own))
      g_string_append_printf (list, "%s\n", *uri);
  if (listed)
    g_string_append_printf (list, "%s\n", own);
  cir_progress_set_bookmark (self->progress, "lesson-files", list->len > 0 ? list->str : NULL);
}

/* Returns: (nullable): the plan's first lesson from the place @start on that can be opened */
static CirLesson *
find_in_plan (CirSyllabus *self, guint start)
{
  CirLesson *lesson = NULL;

  for (guint i = start; lesson == NULL && i < self->plan->ids->len; i++)
    lesson = cir_library_find (self->library, self->plan->ids->pdata[i]);
  return lesson;
}

static int
get_place (CirSyllabus *self, CirLesson *lesson)
{
  return lesson != NULL ? cir_plan_find (self->plan, cir_lesson_get_id (lesson)) : -1;
}

static CirLesson *
find_next (CirSyllabus *self, CirTrack track, CirLesson *lesson)
{
  if (track == CIR_TRACK_PLAN)
    return find_in_plan (self, get_place (self, lesson) + 1);
  return cir_library_get_next (self->library, lesson, track == CIR_TRACK_FIRST_CLASS);
}

static void
mark_plan_saved (CirSyllabus *self, gboolean saved)
{
  cir_progress_set_bookmark (self->progress, "plan-saved", saved ? "yes" : NULL);
}

static void
cir_syllabus_finalize (GObject *object)
{
  CirSyllabus *self = CIR_SYLLABUS (object);

  g_free (self->visited);
  cir_plan_free (self->plan);
  g_object_unref (self->library);
  g_object_unref (self->progress);

  G_OBJECT_CLASS (cir_syllabus_parent_class)->finalize (object);
}

static void
cir_syllabus_class_init (CirSyllabusClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_syllabus_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", CIR_TYPE_SYLLABUS, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
cir_syllabus_init (CirSyllabus *self)
{
  self->library = cir_library_new ();
}

CirSyllabus *
cir_syllabus_new (CirProgress *progress)
{
  CirSyllabus *self = g_object_new (CIR_TYPE_SYLLABUS, NULL);

  self->progress = g_object_ref (progress);
  follow_bookmarks (self);
  cir_listen (progress, "bookmarked", bookmarked_cb, self);
  cir_listen (self->library, "reloaded", emit_changed, self);
  return self;
}

CirLibrary *
cir_syllabus_get_library (CirSyllabus *self)
{
  return self->library;
}

CirTrack
cir_syllabus_get_track (CirSyllabus *self)
{
  if (*get_text (self, "follow-plan") != '\0')
    return CIR_TRACK_PLAN;
  return *get_text (self, "first-class") != '\0' ? CIR_TRACK_FIRST_CLASS : CIR_TRACK_ALL;
}

void
cir_syllabus_set_track (CirSyllabus *self, CirTrack track)
{
  /* In this order, no listener meets a third track on the way. */
  if (track == CIR_TRACK_PLAN)
    cir_progress_set_bookmark (self->progress, "follow-plan", "yes");
  cir_progress_set_bookmark (self->progress, "first-class",
                             track == CIR_TRACK_FIRST_CLASS ? "yes" : NULL);
  if (track != CIR_TRACK_PLAN)
    cir_progress_set_bookmark (self->progress, "follow-plan", NULL);
}

GPtrArray *
cir_syllabus_list_lessons (CirSyllabus *self, CirTrack track)
{
  GPtrArray *lessons = g_ptr_array_new_with_free_func (g_object_unref);
  CirLesson *lesson = NULL;

  while ((lesson = find_next (self, track, lesson)) != NULL)
    g_ptr_array_add (lessons, g_object_ref (lesson));
  return lessons;
}

const char *
cir_syllabus_get_title (CirSyllabus *self, CirTrack track)
{
  if (track == CIR_TRACK_PLAN)
    return *self->plan->title != '\0' ? self->plan->title : _ ("Class plan");
  return track == CIR_TRACK_FIRST_CLASS ? _ ("A first class") : _ ("All lessons");
}

void
cir_syllabus_visit (CirSyllabus *self, CirLesson *lesson)
{
  if (get_place (self, lesson) < 0)
    return;
  g_free (self->visited);
  self->visited = g_strdup (cir_lesson_get_id (lesson));
}

CirLesson *
cir_syllabus_get_next (CirSyllabus *self, CirLesson *lesson)
{
  CirTrack track = cir_syllabus_get_track (self);
  CirLesson *next;

  if (track == CIR_TRACK_PLAN && find_in_plan (self, 0) != NULL)
    return find_next (
        self, track,
        get_place (self, lesson) >= 0 ? lesson : cir_library_find (self->library, self->visited));

  /* After the first class, the rest of the course follows. */
  next = find_next (self, track, lesson);
  return next != NULL ? next : find_next (self, CIR_TRACK_ALL, lesson);
}

CirPlan *
cir_syllabus_dup_plan (CirSyllabus *self)
{
  return cir_plan_parse (get_text (self, "plan"));
}

void
cir_syllabus_set_plan (CirSyllabus *self, const CirPlan *plan)
{
  g_autofree char *text = cir_plan_dup_text (plan);

  if (g_str_equal (text, get_text (self, "plan")))
    return;
  mark_plan_saved (self, FALSE);
  cir_progress_set_bookmark (self->progress, "plan", text);
}

gboolean
cir_syllabus_is_plan_unsaved (CirSyllabus *self)
{
  return self->plan->ids->len > 0 && *get_text (self, "plan-saved") == '\0';
}

gboolean
cir_syllabus_save_plan (CirSyllabus *self, const char *path, GError **error)
{
  if (!cir_plan_save (self->plan, path, error))
    return FALSE;
  mark_plan_saved (self, TRUE);
  return TRUE;
}

void
cir_syllabus_adopt_plan (CirSyllabus *self, const CirPlan *plan)
{
  g_clear_pointer (&self->visited, g_free);
  cir_syllabus_set_plan (self, plan);
  mark_plan_saved (self, TRUE);
  cir_syllabus_set_track (self, CIR_TRACK_PLAN);
}

void
cir_syllabus_set_folder (CirSyllabus *self, const char *path)
{
  g_autofree char *uri = path != NULL ? dup_uri (path) : NULL;

  if (g_strcmp0 (uri, get_text (self, "folder")) == 0)
    cir_library_reload (self->library);
  cir_progress_set_bookmark (self->progress, "folder", uri);
}

void
cir_syllabus_add_file (CirSyllabus *self, const char *path)
{
  if (!cir_library_is_in_folder (self->library, path))
    set_listed (self, path, TRUE);
  cir_library_reload (self->library);
}

gboolean
cir_syllabus_can_forget (CirSyllabus *self, CirLesson *lesson)
{
  return !cir_lesson_is_built_in (lesson) && get_place (self, lesson) < 0 &&
         !cir_library_is_in_folder (self->library, cir_lesson_get_path (lesson));
}

void
cir_syllabus_forget (CirSyllabus *self, CirLesson *lesson)
{
  g_autofree char *path = g_strdup (cir_lesson_get_path (lesson));

  set_listed (self, path, FALSE);
}
