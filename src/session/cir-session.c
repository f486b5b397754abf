#include "session/cir-session.h"

#include <string.h>

#include "diagnostics/cir-hints.h"
#include "session/cir-driver.h"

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
  PROP_PANELS,
  PROP_CONCEALED,
  PROP_PROJECTOR,
  PROP_LOOP_OPEN,
  PROP_ZOOM,
  PROP_SELECTED_FRAME,
  N_PROPS
};

enum
{
  SIGNAL_LOADED,
  SIGNAL_FINISHED,
  SIGNAL_POINTED,
  SIGNAL_WHY,
  N_SIGNALS
};

struct _CirSession
{
  GObject parent_instance;

  CirPlayer *player;
  CirDriver *driver;
  char *source;
  char *owner;
  char *title;
  CirRange pointed;
  double zoom;

  guint numbers[N_PROPS]; /* the properties that are flags, enums or ids */
};

G_DEFINE_FINAL_TYPE (CirSession, cir_session, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
set_number (CirSession *self, guint id, guint value)
{
  if (self->numbers[id] == value)
    return;
  self->numbers[id] = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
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
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (self->source, NULL, NULL);
  g_autoptr (CirProblem) problem = cir_problem_check_source (self->source);

  if (snippet != NULL)
    set_number (self, PROP_RUNTIME, snippet->runtime);
  set_number (self, PROP_BUSY, TRUE);
  set_number (self, PROP_SELECTED_FRAME, 0);
  cir_session_set_pointed (self, NULL);
  cir_driver_start (self->driver,
                    problem == NULL ? cir_request_new (self->source, cir_session_get_runtime (self))
                                    : NULL,
                    delay);
}

static void
finished_cb (CirSession *self)
{
  set_number (self, PROP_BUSY, FALSE);
  if (!cir_driver_is_busy (self->driver))
    g_signal_emit (self, signals[SIGNAL_FINISHED], 0);
}

static void
cir_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CirSession *self = CIR_SESSION (object);

  if (id == PROP_SOURCE)
    g_value_set_string (value, self->source);
  else if (id == PROP_OWNER)
    g_value_set_string (value, self->owner);
  else if (id == PROP_TITLE)
    g_value_set_string (value, self->title);
  else if (id == PROP_ZOOM)
    g_value_set_double (value, self->zoom);
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, self->numbers[id] != 0);
  else
    g_value_set_uint (value, self->numbers[id]);
}

static void
cir_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CirSession *self = CIR_SESSION (object);

  if (id == PROP_SOURCE)
    cir_session_set_source (self, g_value_get_string (value));
  else if (id == PROP_RUNTIME)
    cir_session_set_runtime (self, g_value_get_uint (value));
  else if (id == PROP_TITLE)
    cir_session_set_title (self, g_value_get_string (value));
  else if (id == PROP_ZOOM)
    cir_session_set_zoom (self, g_value_get_double (value));
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    set_number (self, id, g_value_get_boolean (value));
  else
    set_number (self, id, g_value_get_uint (value));
}

static void
cir_session_finalize (GObject *object)
{
  CirSession *self = CIR_SESSION (object);

  g_object_unref (self->driver);
  g_object_unref (self->player);
  g_free (self->source);
  g_free (self->owner);
  g_free (self->title);

  G_OBJECT_CLASS (cir_session_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags read = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags write = read | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  properties[PROP_SOURCE] = g_param_spec_string ("source", NULL, NULL, "", write);
  properties[PROP_RUNTIME] = g_param_spec_uint ("runtime", NULL, NULL, CIR_RUNTIME_BROWSER,
                                                CIR_RUNTIME_NODE, CIR_RUNTIME_BROWSER, write);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, read);
  properties[PROP_OWNER] = g_param_spec_string ("owner", NULL, NULL, NULL, read);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, write);
  properties[PROP_PANELS] =
      g_param_spec_uint ("panels", NULL, NULL, 0, CIR_PANEL_ALL, CIR_PANEL_ALL, write);
  properties[PROP_CONCEALED] = g_param_spec_boolean ("concealed", NULL, NULL, FALSE, write);
  properties[PROP_PROJECTOR] = g_param_spec_boolean ("projector", NULL, NULL, FALSE, write);
  properties[PROP_LOOP_OPEN] = g_param_spec_boolean ("loop-open", NULL, NULL, FALSE, write);
  properties[PROP_ZOOM] = g_param_spec_double ("zoom", NULL, NULL, CIR_SESSION_MIN_ZOOM,
                                               CIR_SESSION_MAX_ZOOM, 1, write);
  properties[PROP_SELECTED_FRAME] =
      g_param_spec_uint ("selected-frame", NULL, NULL, 0, G_MAXUINT, 0, write);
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
  signals[SIGNAL_FINISHED] = new_plain_signal ("finished");
  signals[SIGNAL_POINTED] = new_plain_signal ("pointed");
  signals[SIGNAL_WHY] = g_signal_new ("why", CIR_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
cir_session_init (CirSession *self)
{
  self->player = cir_player_new ();
  self->driver = cir_driver_new (self->player);
  self->source = g_strdup ("");
  self->zoom = 1;
  self->numbers[PROP_PANELS] = CIR_PANEL_ALL;
  g_signal_connect_object (self->driver, "finished", G_CALLBACK (finished_cb), self,
                           G_CONNECT_SWAPPED);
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
cir_session_load (CirSession *self, const char *owner, const char *title, const char *source)
{
  g_return_if_fail (source != NULL);

  /* So that nobody takes the new text for an edit of the one that they own. */
  g_object_freeze_notify (G_OBJECT (self));
  set_string (self, PROP_SOURCE, &self->source, source);
  set_string (self, PROP_TITLE, &self->title, title);
  set_string (self, PROP_OWNER, &self->owner, owner);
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
  g_object_freeze_notify (G_OBJECT (self));
  if (set_string (self, PROP_SOURCE, &self->source, source != NULL ? source : ""))
    run (self, EDIT_DELAY_MS);
  g_object_thaw_notify (G_OBJECT (self));
}

CirRuntime
cir_session_get_runtime (CirSession *self)
{
  return self->numbers[PROP_RUNTIME];
}

void
cir_session_set_runtime (CirSession *self, CirRuntime runtime)
{
  g_autofree char *source = NULL;

  if (runtime == cir_session_get_runtime (self))
    return;
  source = cir_source_set_runtime (self->source, runtime);
  g_object_freeze_notify (G_OBJECT (self));
  set_number (self, PROP_RUNTIME, runtime);
  set_string (self, PROP_SOURCE, &self->source, source);
  run (self, 0);
  g_object_thaw_notify (G_OBJECT (self));
}

gboolean
cir_session_is_busy (CirSession *self)
{
  return self->numbers[PROP_BUSY] != 0;
}

void
cir_session_rerun (CirSession *self)
{
  run (self, 0);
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

  if (cir_driver_add_input (self->driver, input))
    set_number (self, PROP_BUSY, TRUE);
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

CirPanels
cir_session_get_panels (CirSession *self)
{
  return self->numbers[PROP_PANELS];
}

void
cir_session_set_panels (CirSession *self, CirPanels panels)
{
  set_number (self, PROP_PANELS, panels & CIR_PANEL_ALL);
}

gboolean
cir_session_get_concealed (CirSession *self)
{
  return self->numbers[PROP_CONCEALED] != 0;
}

void
cir_session_set_concealed (CirSession *self, gboolean concealed)
{
  set_number (self, PROP_CONCEALED, concealed != FALSE);
}

gboolean
cir_session_get_projector (CirSession *self)
{
  return self->numbers[PROP_PROJECTOR] != 0;
}

void
cir_session_set_projector (CirSession *self, gboolean projector)
{
  set_number (self, PROP_PROJECTOR, projector != FALSE);
}

gboolean
cir_session_get_loop_open (CirSession *self)
{
  return self->numbers[PROP_LOOP_OPEN] != 0;
}

void
cir_session_set_loop_open (CirSession *self, gboolean open)
{
  set_number (self, PROP_LOOP_OPEN, open != FALSE);
}

double
cir_session_get_zoom (CirSession *self)
{
  return self->zoom;
}

void
cir_session_set_zoom (CirSession *self, double zoom)
{
  zoom = CLAMP (zoom, CIR_SESSION_MIN_ZOOM, CIR_SESSION_MAX_ZOOM);
  if (zoom == self->zoom)
    return;
  self->zoom = zoom;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ZOOM]);
}

guint
cir_session_get_selected_frame (CirSession *self)
{
  return self->numbers[PROP_SELECTED_FRAME];
}

void
cir_session_set_selected_frame (CirSession *self, guint frame)
{
  set_number (self, PROP_SELECTED_FRAME, frame);
}

CirRange
cir_session_get_pointed (CirSession *self)
{
  return self->pointed;
}

void
cir_session_set_pointed (CirSession *self, const CirRange *range)
{
  CirRange pointed = range != NULL ? *range : (CirRange){ 0 };

  if (memcmp (&pointed, &self->pointed, sizeof pointed) == 0)
    return;
  self->pointed = pointed;
  g_signal_emit (self, signals[SIGNAL_POINTED], 0);
}

void
cir_session_ask_why (CirSession *self, guint index)
{
  g_signal_emit (self, signals[SIGNAL_WHY], 0, index);
}
