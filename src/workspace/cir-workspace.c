#include "config.h"

#include "workspace/cir-workspace.h"

#include "activities/predict/cir-puzzle.h"
#include "common/cir-listen.h"
#include "i18n/cir-language.h"

struct _CirWorkspace
{
  GObject parent_instance;

  CirProfile *profile;
  CirSettings *settings; /* the profile's, as is the progress */
  CirSession *session;
  CirView *view;
  CirCodeBuffer *buffer;
  CirOpenFiles *open_files;
  CirDocument *document;
  CirProgress *progress;
  CirCourse *course;
  CirActivities *activities;
  CirReview *review;
};

enum
{
  PROP_VIEW = 1,
  PROP_COURSE,
  N_PROPS
};

enum
{
  LANGUAGE_CHANGED,
  MESSAGE,
  N_SIGNALS
};

G_DEFINE_FINAL_TYPE (CirWorkspace, cir_workspace, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
loaded_cb (CirWorkspace *self)
{
  g_object_set (self->settings, "document-in-front", cir_document_is_in_front (self->document),
                NULL);
}

static void
remember_activity (CirWorkspace *self)
{
  CirWorkbook *workbook = cir_activities_get_workbook (self->activities);
  gboolean practising = cir_activities_get_activity (self->activities) == CIR_ACTIVITY_PRACTICE;
  guint number = cir_activities_get_puzzle (self->activities);
  g_autofree char *puzzle = practising ? cir_puzzle_dup_name (number) : NULL;
  g_autofree char *dealt = practising ? cir_puzzle_dup_source (number) : NULL;
  const char *source = cir_session_get_source (self->session);

  cir_progress_set_bookmark (self->progress, "puzzle", puzzle);
  cir_progress_set_bookmark (self->progress, "puzzle-edit",
                             practising && !g_str_equal (source, dealt) ? source : NULL);
  cir_progress_set_bookmark (self->progress, "in-exercise",
                             cir_workbook_get_exercise (workbook) != NULL ? "yes" : NULL);
}

static gboolean
resume_activity (CirWorkspace *self)
{
  const char *puzzle = cir_progress_get_bookmark (self->progress, "puzzle");
  g_autofree char *edit = g_strdup (cir_progress_get_bookmark (self->progress, "puzzle-edit"));
  guint number;

  if (puzzle != NULL && cir_puzzle_parse_name (puzzle, &number))
    {
      cir_activities_start (self->activities, CIR_ACTIVITY_PRACTICE);
      cir_activities_deal (self->activities, number);
      if (edit != NULL)
        cir_session_set_source (self->session, edit);
    }
  else if (cir_progress_get_bookmark (self->progress, "in-exercise") != NULL)
    cir_activities_start (self->activities, CIR_ACTIVITY_EXERCISES);
  return cir_activities_get_activity (self->activities) != CIR_ACTIVITY_NONE;
}

static void
language_changed_cb (CirWorkspace *self)
{
  if (cir_document_is_in_front (self->document))
    {
      g_autofree char *name = cir_document_dup_name (self->document);

      cir_session_set_title (self->session, name);
    }
  cir_course_follow_language (self->course);
  cir_activities_follow_language (self->activities);
  g_signal_emit (self, signals[LANGUAGE_CHANGED], 0);
}

static void
cir_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CirWorkspace *self = CIR_WORKSPACE (object);

  if (id == PROP_VIEW)
    g_value_set_object (value, self->view);
  else
    g_value_set_object (value, self->course);
}

static void
cir_workspace_dispose (GObject *object)
{
  CirWorkspace *self = CIR_WORKSPACE (object);

  g_clear_object (&self->review);
  g_clear_object (&self->activities);
  g_clear_object (&self->course);
  g_clear_object (&self->document);
  g_clear_object (&self->open_files);
  g_clear_object (&self->buffer);
  g_clear_object (&self->view);
  g_clear_object (&self->session);
  g_clear_object (&self->profile);

  G_OBJECT_CLASS (cir_workspace_parent_class)->dispose (object);
}

static void
cir_workspace_class_init (CirWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = cir_workspace_get_property;
  object_class->dispose = cir_workspace_dispose;

  properties[PROP_VIEW] = g_param_spec_object ("view", NULL, NULL, CIR_TYPE_VIEW, flags);
  properties[PROP_COURSE] = g_param_spec_object ("course", NULL, NULL, CIR_TYPE_COURSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[LANGUAGE_CHANGED] = g_signal_new ("language-changed", CIR_TYPE_WORKSPACE,
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MESSAGE] = g_signal_new ("message", CIR_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
cir_workspace_init (CirWorkspace *self)
{
  self->profile = cir_profile_dup_default ();
  self->settings = cir_profile_get_settings (self->profile);
  self->progress = cir_profile_get_progress (self->profile);
  self->session = cir_session_new ();
  self->view = cir_view_new (self->session);
  self->buffer = cir_code_buffer_new (self->session);
  self->open_files = cir_open_files_new (self->view);
  self->document = cir_document_new (self->session, self->profile);

  cir_settings_remember (self->settings, self->view, "zoom");
  cir_settings_remember (self->settings, cir_workspace_get_player (self), "speed");
  cir_settings_remember (self->settings, cir_workspace_get_player (self), "real-time");
  cir_settings_remember (self->settings, cir_workspace_get_player (self), "detail");

  cir_listen (self->progress, "problem", cir_workspace_say, self);
  cir_listen (self->document, "message", cir_workspace_say, self);
  cir_listen (self->session, "loaded", loaded_cb, self);
}

CirWorkspace *
cir_workspace_new (const char *language)
{
  CirWorkspace *self = g_object_new (CIR_TYPE_WORKSPACE, NULL);

  if (language != NULL)
    cir_profile_use_language (self->profile, language);

  /* Made only now, as they read texts in the language. */
  self->course = cir_course_new (self->view, self->progress);
  self->activities = cir_activities_new (self->view, self->progress);
  cir_exercise_list_follow (cir_workbook_get_list (cir_activities_get_workbook (self->activities)),
                            cir_course_get_library (self->course));
  self->review = cir_review_new (self->view, self->course, self->activities);
  cir_listen (self->session, "notify::source", remember_activity, self);
  cir_listen (self->activities, "notify", remember_activity, self);
  cir_listen (cir_activities_get_workbook (self->activities), "changed", remember_activity, self);
  cir_listen (self->profile, "language-changed", language_changed_cb, self);
  return self;
}

void
cir_workspace_resume (CirWorkspace *self)
{
  gboolean document_in_front;

  g_object_get (self->settings, "document-in-front", &document_in_front, NULL);
  cir_document_check_file (self->document);
  if (document_in_front && cir_document_exists (self->document))
    cir_document_show (self->document);
  else if (!resume_activity (self))
    cir_course_resume (self->course);
}

CirProfile *
cir_workspace_get_profile (CirWorkspace *self)
{
  return self->profile;
}

CirSettings *
cir_workspace_get_settings (CirWorkspace *self)
{
  return self->settings;
}

CirSession *
cir_workspace_get_session (CirWorkspace *self)
{
  return self->session;
}

CirView *
cir_workspace_get_view (CirWorkspace *self)
{
  return self->view;
}

CirPlayer *
cir_workspace_get_player (CirWorkspace *self)
{
  return cir_session_get_player (self->session);
}

CirCodeBuffer *
cir_workspace_get_buffer (CirWorkspace *self)
{
  return self->buffer;
}

CirOpenFiles *
cir_workspace_get_open_files (CirWorkspace *self)
{
  return self->open_files;
}

CirDocument *
cir_workspace_get_document (CirWorkspace *self)
{
  return self->document;
}

CirReview *
cir_workspace_get_review (CirWorkspace *self)
{
  return self->review;
}

CirCourse *
cir_workspace_get_course (CirWorkspace *self)
{
  return self->course;
}

CirActivities *
cir_workspace_get_activities (CirWorkspace *self)
{
  return self->activities;
}

void
cir_workspace_set_language (CirWorkspace *self, const char *language)
{
  cir_profile_use_language (self->profile, cir_language_from_name (language));
  g_object_set (self->settings, "language", language, NULL);
}

void
cir_workspace_say (CirWorkspace *self, const char *message)
{
  g_signal_emit (self, signals[MESSAGE], 0, message);
}

gboolean
cir_workspace_flush (CirWorkspace *self)
{
  /* Of several windows, the next launch returns to the last one closed. */
  loaded_cb (self);
  remember_activity (self);

  cir_settings_flush (self->settings);
  cir_progress_flush (self->progress);
  return cir_document_flush (self->document, NULL) || !cir_document_is_modified (self->document);
}
