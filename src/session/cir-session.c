#include "session/cir-session.h"

#include "common/cir-listen.h"
#include "diagnostics/cir-findings.h"
#include "session/cir-anchor.h"
#include "session/cir-driver.h"
#include "session/cir-folder-watch.h"

/* Long enough to let a burst of keys pass. Asking for a step cuts it short. */
#define EDIT_DELAY_MS 120

enum
{
  PROP_0,
  PROP_SOURCE,
  PROP_RUNTIME,
  PROP_BUSY,
  PROP_OWNER,
  PROP_TITLE,
  N_PROPS
};

enum
{
  SIGNAL_LOADED,
  SIGNAL_EDITED,
  SIGNAL_RESTARTED,
  SIGNAL_FINISHED,
  N_SIGNALS
};

struct _CirSession
{
  GObject parent_instance;

  CirPlayer *player;
  CirDriver *driver;
  char *source;
  CirRuntime runtime;
  gboolean busy;
  CirOwner owner;
  char *title;
  char *path;            /* (nullable) */
  CirFolder *folder;     /* (nullable): as the present run sees it */
  CirFolderWatch *watch; /* (nullable) */
  gboolean has_added_inputs;
  GArray *delays;      /* (nullable) */
  GPtrArray *findings; /* (nullable): made when first asked for */

  gboolean keeps_place;
  CirAnchor *place; /* to return to */
  gboolean returning;
};

G_DEFINE_FINAL_TYPE (CirSession, cir_session, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (CirOwner,
                    cir_owner,
                    G_DEFINE_ENUM_VALUE (CIR_OWNER_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (CIR_OWNER_DOCUMENT, "document"),
                    G_DEFINE_ENUM_VALUE (CIR_OWNER_LESSON, "lesson"),
                    G_DEFINE_ENUM_VALUE (CIR_OWNER_ACTIVITY, "activity"))

G_DEFINE_ENUM_TYPE (CirRuntime,
                    cir_runtime,
                    G_DEFINE_ENUM_VALUE (CIR_RUNTIME_BROWSER, "browser"),
                    G_DEFINE_ENUM_VALUE (CIR_RUNTIME_NODE, "node"))

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
set_busy (CirSession *self, gboolean busy)
{
  g_clear_pointer (&self->findings, g_ptr_array_unref);
  if (busy == self->busy)
    return;
  self->busy = busy;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static void
note_runtime (CirSession *self, CirRuntime runtime)
{
  if (runtime == self->runtime)
    return;
  self->runtime = runtime;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNTIME]);
}

static gboolean
set_string (CirSession *self, guint id, char **field, const char *value)
{
  g_autofree char *old = NULL;

  if (g_strcmp0 (*field, value) == 0)
    return FALSE;
  old = *field;
  *field = g_strdup (value);
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  return TRUE;
}

static void
run (CirSession *self, guint delay)
{
  g_autoptr (CirSnippet) snippet = cir_snippet_parse_file (self->source, self->path, NULL, NULL);
  g_autoptr (CirProblem) problem = cir_problem_check_source (self->source);
  CirRequest *request;

  if (snippet != NULL)
    note_runtime (self, snippet->runtime);
  g_clear_object (&self->watch);
  g_clear_object (&self->folder);
  self->folder = self->path != NULL ? cir_folder_new (self->path) : NULL;
  self->has_added_inputs = FALSE;
  request = problem == NULL ? cir_session_new_request (self) : NULL;
  if (request != NULL && self->delays != NULL)
    cir_request_set_delays (request, self->delays);
  set_busy (self, TRUE);
  g_signal_emit (self, signals[SIGNAL_RESTARTED], 0);
  cir_driver_start (self->driver, request, delay);
}

static void
forget_place (CirSession *self)
{
  g_clear_pointer (&self->place, g_free);
}

static void
step_changed_cb (CirSession *self)
{
  if (cir_player_get_step (self->player) > 0)
    forget_place (self);
}

static void
return_to_place (CirSession *self)
{
  guint index = self->place != NULL && !cir_player_get_playing (self->player)
                    ? cir_anchor_find (self->place, cir_session_get_trace (self))
                    : 0;

  if (index == 0)
    return;
  self->returning = TRUE;
  cir_player_show (self->player, index);
  self->returning = FALSE;
}

static void
edit (CirSession *self, const char *source, guint delay)
{
  guint step = cir_player_get_step (self->player);

  if (self->keeps_place && step > 0)
    {
      forget_place (self);
      self->place =
          cir_anchor_new (cir_session_get_trace (self),
                          cir_steps_get_subject (cir_player_get_steps (self->player), step));
    }
  if (self->place != NULL && !cir_anchor_follow_edit (self->place, self->source, source))
    forget_place (self);

  g_clear_pointer (&self->delays, g_array_unref);
  set_string (self, PROP_SOURCE, &self->source, source);
  run (self, delay);
  g_signal_emit (self, signals[SIGNAL_EDITED], 0);
}

/* As with an input, whoever holds an index into the trace lets go of it. */
static void
replacing_cb (CirSession *self)
{
  set_busy (self, TRUE);
}

static void
neighbour_changed_cb (CirSession *self)
{
  edit (self, self->source, 0);
}

static void
watch_neighbours (CirSession *self)
{
  g_clear_object (&self->watch);
  if (self->folder == NULL)
    return;
  self->watch = cir_folder_watch_new (self->folder);
  cir_listen (self->watch, "changed", neighbour_changed_cb, self);
}

static void
finished_cb (CirSession *self)
{
  set_busy (self, FALSE);
  if (cir_driver_is_busy (self->driver))
    return;
  watch_neighbours (self);
  return_to_place (self);
  g_signal_emit (self, signals[SIGNAL_FINISHED], 0);
}

static void
cir_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CirSession *self = CIR_SESSION (object);

  switch (id)
    {
    case PROP_SOURCE:
      g_value_set_string (value, self->source);
      break;
    case PROP_RUNTIME:
      g_value_set_enum (value, self->runtime);
      break;
    case PROP_BUSY:
      g_value_set_boolean (value, self->busy);
      break;
    case PROP_OWNER:
      g_value_set_enum (value, self->owner);
      break;
    case PROP_TITLE:
      g_value_set_string (value, self->title);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
cir_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CirSession *self = CIR_SESSION (object);

  if (id == PROP_SOURCE)
    cir_session_set_source (self, g_value_get_string (value));
  else if (id == PROP_RUNTIME)
    cir_session_set_runtime (self, g_value_get_enum (value));
  else if (id == PROP_TITLE)
    cir_session_set_title (self, g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
cir_session_finalize (GObject *object)
{
  CirSession *self = CIR_SESSION (object);

  g_object_unref (self->driver);
  g_object_unref (self->player);
  g_free (self->source);
  g_free (self->title);
  g_free (self->path);
  g_clear_object (&self->watch);
  g_clear_object (&self->folder);
  g_free (self->place);
  g_clear_pointer (&self->delays, g_array_unref);
  g_clear_pointer (&self->findings, g_ptr_array_unref);

  G_OBJECT_CLASS (cir_session_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags read = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags write = read | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  properties[PROP_SOURCE] = g_param_spec_string ("source", NULL, NULL, "", write);
  properties[PROP_RUNTIME] =
      g_param_spec_enum ("runtime", NULL, NULL, CIR_TYPE_RUNTIME, CIR_RUNTIME_BROWSER, write);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, read);
  properties[PROP_OWNER] =
      g_param_spec_enum ("owner", NULL, NULL, CIR_TYPE_OWNER, CIR_OWNER_NONE, read);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, write);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static guint
new_plain_signal (const char *name)
{
  return g_signal_new (name, CIR_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       0);
}

static void
cir_session_class_init (CirSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = cir_session_get_property;
  object_class->set_property = cir_session_set_property;
  object_class->finalize = cir_session_finalize;
  install_properties (object_class);

  signals[SIGNAL_LOADED] = new_plain_signal ("loaded");
  signals[SIGNAL_EDITED] = new_plain_signal ("edited");
  signals[SIGNAL_RESTARTED] = new_plain_signal ("restarted");
  signals[SIGNAL_FINISHED] = new_plain_signal ("finished");
}

static void
cir_session_init (CirSession *self)
{
  self->player = cir_player_new ();
  self->driver = cir_driver_new (self->player);
  self->source = g_strdup ("");
  cir_listen (self->driver, "replacing", replacing_cb, self);
  self->keeps_place = TRUE;
  cir_listen (self->player, "notify::step", step_changed_cb, self);
  cir_listen (self->driver, "finished", finished_cb, self);
}

CirSession *
cir_session_new (void)
{
  return g_object_new (CIR_TYPE_SESSION, NULL);
}

CirPlayer *
cir_session_get_player (CirSession *self)
{
  return self->player;
}

CirScheduler *
cir_session_get_scheduler (CirSession *self)
{
  return cir_player_get_scheduler (self->player);
}

CirTrace *
cir_session_get_trace (CirSession *self)
{
  return cir_scheduler_get_trace (cir_session_get_scheduler (self));
}

void
cir_session_load (CirSession *self, CirOwner owner, const char *title, const char *source)
{
  cir_session_load_file (self, owner, title, source, NULL);
}

void
cir_session_load_file (
    CirSession *self, CirOwner owner, const char *title, const char *source, const char *path)
{
  g_autofree char *old_path = NULL;

  g_return_if_fail (source != NULL);

  old_path = g_steal_pointer (&self->path);
  self->path = g_strdup (path);

  /* So that nobody takes the new text for an edit of the one that they own. */
  g_object_freeze_notify (G_OBJECT (self));
  set_string (self, PROP_SOURCE, &self->source, source);
  set_string (self, PROP_TITLE, &self->title, title);
  if (owner != self->owner)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OWNER]);
  self->owner = owner;
  g_clear_pointer (&self->delays, g_array_unref);
  forget_place (self);
  run (self, 0);
  g_signal_emit (self, signals[SIGNAL_LOADED], 0);
  g_object_thaw_notify (G_OBJECT (self));
}

void
cir_session_load_translation (CirSession *self, const char *title, const char *source)
{
  guint step = cir_player_get_step (self->player);

  cir_session_load (self, self->owner, title, source);
  cir_player_seek (self->player, step);
}

const char *
cir_session_get_path (CirSession *self)
{
  return self->path;
}

void
cir_session_set_path (CirSession *self, const char *path)
{
  if (g_strcmp0 (path, self->path) == 0)
    return;
  g_free (self->path);
  self->path = g_strdup (path);
  edit (self, self->source, 0);
}

CirRequest *
cir_session_new_request (CirSession *self)
{
  CirRequest *request = cir_request_new (self->source, self->runtime);

  cir_request_set_file (request, self->path);
  g_set_object (&request->folder, self->folder);
  return request;
}

CirOwner
cir_session_get_owner (CirSession *self)
{
  return self->owner;
}

const char *
cir_session_get_source (CirSession *self)
{
  return self->source;
}

void
cir_session_set_source (CirSession *self, const char *source)
{
  if (source == NULL)
    source = "";
  if (g_str_equal (source, self->source))
    return;
  g_object_freeze_notify (G_OBJECT (self));
  edit (self, source, EDIT_DELAY_MS);
  g_object_thaw_notify (G_OBJECT (self));
}

CirRuntime
cir_session_get_runtime (CirSession *self)
{
  return self->runtime;
}

void
cir_session_set_runtime (CirSession *self, CirRuntime runtime)
{
  g_autofree char *source = NULL;

  if (runtime == cir_session_get_runtime (self))
    return;
  source = cir_source_set_runtime (self->source, runtime);
  if (runtime == CIR_RUNTIME_BROWSER && cir_form_from_name (self->path) == CIR_FORM_COMMONJS)
    {
      g_autofree char *bare = source;

      source = cir_source_add_directive (bare, "runtime browser");
    }
  g_object_freeze_notify (G_OBJECT (self));
  note_runtime (self, runtime);
  edit (self, source, 0);
  g_object_thaw_notify (G_OBJECT (self));
}

gboolean
cir_session_is_busy (CirSession *self)
{
  return self->busy;
}

gboolean
cir_session_lacks_variables (CirSession *self)
{
  return cir_driver_lacks_variables (self->driver);
}

gboolean
cir_session_fetch_variables (CirSession *self)
{
  return cir_driver_fetch_variables (self->driver);
}

void
cir_session_set_keeps_place (CirSession *self, gboolean keeps_place)
{
  self->keeps_place = keeps_place;
  if (!keeps_place)
    forget_place (self);
}

gboolean
cir_session_is_returning (CirSession *self)
{
  return self->returning;
}

void
cir_session_rerun (CirSession *self)
{
  forget_place (self);
  run (self, 0);
}

GArray *
cir_session_get_delays (CirSession *self)
{
  return self->delays;
}

void
cir_session_set_delays (CirSession *self, GArray *delays)
{
  g_autoptr (GArray) old = self->delays;

  self->delays = delays != NULL && delays->len > 0 ? g_array_ref (delays) : NULL;
  cir_session_rerun (self);
}

void
cir_session_add_input (
    CirSession *self, const char *action, const char *target, const char *text, const char *label)
{
  CirInput input = {
    .action = (char *) action,
    .target = (char *) target,
    .text = (char *) text,
    .label = (char *) label,
  };

  forget_place (self);
  cir_player_wake (self->player);
  if (!cir_driver_add_input (self->driver, input))
    return;
  self->has_added_inputs = TRUE;
  set_busy (self, TRUE);
}

gboolean
cir_session_has_added_inputs (CirSession *self)
{
  return self->has_added_inputs;
}

CirProblem *
cir_session_dup_problem (CirSession *self)
{
  CirProblem *problem;

  if (cir_session_is_busy (self))
    return NULL;
  problem = cir_problem_check_source (self->source);
  if (problem != NULL)
    return problem;
  return cir_problem_check_run (self->source, cir_session_get_trace (self),
                                cir_driver_get_error (self->driver));
}

GPtrArray *
cir_session_list_hints (CirSession *self)
{
  if (cir_session_is_busy (self))
    return g_ptr_array_new ();
  return cir_hints_list (self->source, cir_session_get_trace (self));
}

GPtrArray *
cir_session_get_findings (CirSession *self)
{
  if (self->findings == NULL)
    self->findings = self->busy ? g_ptr_array_new ()
                                : cir_findings_list (self->source, cir_session_get_trace (self));
  return self->findings;
}

const char *
cir_session_get_title (CirSession *self)
{
  return self->title;
}

void
cir_session_set_title (CirSession *self, const char *title)
{
  set_string (self, PROP_TITLE, &self->title, title);
}
