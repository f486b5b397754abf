#include "config.h"

#include "workspace/cir-workspace.h"

#include "common/cir-listen.h"
#include "i18n/cir-language.h"

struct _CirWorkspace
{
  GObject parent_instance;

  CirSettings *settings;
  CirSession *session;
  CirCodeBuffer *buffer;
  CirDocument *document;
  CirProgress *progress;
  CirCourse *course;
  CirActivities *activities;

  CirTab tab;
  CirTab tab_before_why;
  guint why;
  gboolean split;
  gboolean unlocked;
  gboolean page_was_shown;
};

enum
{
  PROP_TAB = 1,
  PROP_SPLIT,
  PROP_UNLOCKED,
  PROP_WHY,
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
set_tab (CirWorkspace *self, CirTab tab)
{
  if (tab == self->tab)
    return;

  if (tab == CIR_TAB_WHY)
    self->tab_before_why = self->tab;
  self->tab = tab;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TAB]);
}

static void
set_why (CirWorkspace *self, guint index)
{
  if (index != self->why)
    {
      self->why = index;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WHY]);
    }
  if (index != 0)
    set_tab (self, CIR_TAB_WHY);
  else if (self->tab == CIR_TAB_WHY)
    set_tab (self, self->tab_before_why);
}

/* A chain of causes belongs to one trace, and would answer a question that is being asked. */
static void
forget_why_cb (CirWorkspace *self)
{
  if (cir_session_is_busy (self->session) || cir_session_get_concealed (self->session) ||
      cir_trace_get_length (cir_session_get_trace (self->session)) <= self->why)
    set_why (self, 0);
}

static gboolean
concerns_page (const CirTransition *transition)
{
  return transition->kind == CIR_KIND_PAGE || transition->origin == CIR_ORIGIN_PERMISSION ||
         transition->note == CIR_NOTE_DIALOG;
}

static gboolean
uses_page (CirSession *session)
{
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (cir_session_get_source (session), NULL, NULL);
  CirTrace *trace = cir_session_get_trace (session);

  if (snippet == NULL || snippet->runtime != CIR_RUNTIME_BROWSER)
    return FALSE;
  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (concerns_page (cir_trace_get (trace, i)))
      return TRUE;
  return snippet->html[0] != '\0';
}

static void
finished_cb (CirWorkspace *self)
{
  forget_why_cb (self);
  if (self->page_was_shown || !uses_page (self->session))
    return;

  self->page_was_shown = TRUE;
  set_tab (self, CIR_TAB_PAGE);
}

static void
loaded_cb (CirWorkspace *self)
{
  CirLesson *lesson = cir_course_get_lesson (self->course);
  gboolean about_variables =
      lesson != NULL && (cir_session_get_panels (self->session) & CIR_PANEL_VARIABLES) != 0;

  self->page_was_shown = FALSE;
  set_why (self, 0);
  set_tab (self, about_variables ? CIR_TAB_VARIABLES : CIR_TAB_CONSOLE);
  g_object_set (self, "unlocked", FALSE, NULL);
  g_object_set (self->settings, "document-in-front", cir_document_is_in_front (self->document),
                NULL);
}

/* A lesson's notes would give an activity's answer away. */
static void
activity_changed_cb (CirWorkspace *self)
{
  cir_course_set_quiet (self->course,
                        cir_activities_get_activity (self->activities) != CIR_ACTIVITY_NONE);
}

static void
projector_changed_cb (CirWorkspace *self)
{
  g_object_set (self, "unlocked", FALSE, NULL);
}

static void
remember (CirWorkspace *self, gpointer object, const char *property)
{
  g_object_bind_property (self->settings, property, object, property,
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

static void
cir_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CirWorkspace *self = CIR_WORKSPACE (object);

  if (id == PROP_TAB || id == PROP_WHY)
    g_value_set_uint (value, id == PROP_TAB ? self->tab : self->why);
  else
    g_value_set_boolean (value, id == PROP_SPLIT ? self->split : self->unlocked);
}

static void
cir_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CirWorkspace *self = CIR_WORKSPACE (object);

  if (id == PROP_TAB)
    set_tab (self, g_value_get_uint (value));
  else if (id == PROP_WHY)
    set_why (self, g_value_get_uint (value));
  else if (id == PROP_SPLIT)
    self->split = g_value_get_boolean (value);
  else
    self->unlocked = g_value_get_boolean (value);
}

static void
cir_workspace_dispose (GObject *object)
{
  CirWorkspace *self = CIR_WORKSPACE (object);

  g_clear_object (&self->activities);
  g_clear_object (&self->course);
  g_clear_object (&self->progress);
  g_clear_object (&self->document);
  g_clear_object (&self->buffer);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (cir_workspace_parent_class)->dispose (object);
}

static void
cir_workspace_class_init (CirWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = cir_workspace_get_property;
  object_class->set_property = cir_workspace_set_property;
  object_class->dispose = cir_workspace_dispose;

  properties[PROP_TAB] =
      g_param_spec_uint ("tab", NULL, NULL, 0, CIR_TAB_WHY, 0, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_WHY] =
      g_param_spec_uint ("why", NULL, NULL, 0, G_MAXUINT, 0, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_SPLIT] = g_param_spec_boolean ("split", NULL, NULL, TRUE, flags);
  properties[PROP_UNLOCKED] = g_param_spec_boolean ("unlocked", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[LANGUAGE_CHANGED] = g_signal_new ("language-changed", CIR_TYPE_WORKSPACE,
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MESSAGE] = g_signal_new ("message", CIR_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
cir_workspace_init (CirWorkspace *self)
{
  self->split = TRUE;
  self->settings = cir_settings_new ();
  self->session = cir_session_new ();
  self->buffer = cir_code_buffer_new (self->session);
  self->document = cir_document_new (self->session);
  self->progress = cir_progress_new (NULL);

  remember (self, self->session, "zoom");
  remember (self, cir_workspace_get_player (self), "speed");
  remember (self, cir_workspace_get_player (self), "real-time");
  remember (self, cir_workspace_get_player (self), "detail");

  cir_listen (self->progress, "problem", cir_workspace_say, self);
  cir_listen (self->document, "message", cir_workspace_say, self);
  cir_listen (self->session, "loaded", loaded_cb, self);
  cir_listen (self->session, "finished", finished_cb, self);
  cir_listen (self->session, "why", set_why, self);
  cir_listen (self->session, "notify::busy", forget_why_cb, self);
  cir_listen (self->session, "notify::concealed", forget_why_cb, self);
  cir_listen (self->session, "notify::projector", projector_changed_cb, self);
}

CirWorkspace *
cir_workspace_new (const char *language)
{
  CirWorkspace *self = g_object_new (CIR_TYPE_WORKSPACE, NULL);
  g_autofree char *remembered = NULL;

  g_object_get (self->settings, "language", &remembered, NULL);
  if (language == NULL)
    language = cir_language_from_name (remembered);
  if (language != NULL)
    cir_language_set (language);

  /* Made only now, as they read texts in the language. */
  self->course = cir_course_new (self->session, self->progress);
  self->activities = cir_activities_new (self->session, self->progress);
  cir_listen (self->activities, "notify::activity", activity_changed_cb, self);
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
  else
    cir_course_resume (self->course);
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

CirDocument *
cir_workspace_get_document (CirWorkspace *self)
{
  return self->document;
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

CirTab
cir_workspace_get_tab (CirWorkspace *self)
{
  return self->tab;
}

guint
cir_workspace_get_why (CirWorkspace *self)
{
  return self->why;
}

gboolean
cir_workspace_is_editable (CirWorkspace *self)
{
  return !cir_session_get_concealed (self->session) &&
         (self->unlocked || !cir_session_get_projector (self->session));
}

gboolean
cir_workspace_hides_future (CirWorkspace *self)
{
  return cir_session_get_concealed (self->session) ||
         cir_activities_get_activity (self->activities) == CIR_ACTIVITY_LOOP;
}

void
cir_workspace_set_language (CirWorkspace *self, const char *language)
{
  g_autofree char *before = g_strdup (cir_language_get ());

  g_object_set (self->settings, "language", language, NULL);
  cir_language_set (cir_language_from_name (language));
  if (g_str_equal (before, cir_language_get ()))
    return;

  if (cir_document_is_in_front (self->document))
    {
      g_autofree char *name = cir_document_dup_name (self->document);

      cir_session_set_title (self->session, name);
    }
  cir_course_follow_language (self->course);
  cir_activities_follow_language (self->activities);
  g_signal_emit (self, signals[LANGUAGE_CHANGED], 0);
}

void
cir_workspace_say (CirWorkspace *self, const char *message)
{
  g_signal_emit (self, signals[MESSAGE], 0, message);
}

gboolean
cir_workspace_flush (CirWorkspace *self)
{
  cir_settings_flush (self->settings);
  cir_progress_flush (self->progress);
  return cir_document_flush (self->document, NULL) || !cir_document_is_modified (self->document);
}
