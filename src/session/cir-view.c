#include "session/cir-view.h"

#include <string.h>

#include "common/cir-listen.h"

enum
{
  PROP_PANELS = 1,
  PROP_HIDING,
  PROP_SHOW_FUTURE,
  PROP_REVEALED,
  PROP_TAB,
  PROP_SPLIT,
  PROP_PROJECTOR,
  PROP_UNLOCKED,
  PROP_LOOP_OPEN,
  PROP_ZOOM,
  PROP_SELECTED_FRAME,
  PROP_POINTED,
  PROP_WHY,
  N_PROPS
};

struct _CirView
{
  GObject parent_instance;

  CirSession *session;
  CirShelfView *shelf;
  CirPanels panels;
  CirHiding hiding;
  gboolean show_future;
  guint revealed;
  CirTab tab;
  gboolean split;
  gboolean projector;
  gboolean unlocked;
  gboolean loop_open;
  double zoom;
  guint selected_frame;
  CirRange pointed;
  guint why;

  guint reached; /* the furthest position so far */
  CirTrace *reached_trace;
  CirTab tab_before_why;
  gboolean page_was_shown;
};

G_DEFINE_FINAL_TYPE (CirView, cir_view, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (CirHiding,
                    cir_hiding,
                    G_DEFINE_ENUM_VALUE (CIR_HIDING_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (CIR_HIDING_NOTES, "notes"),
                    G_DEFINE_ENUM_VALUE (CIR_HIDING_FUTURE, "future"),
                    G_DEFINE_ENUM_VALUE (CIR_HIDING_RUN, "run"))

G_DEFINE_ENUM_TYPE (CirTab,
                    cir_tab,
                    G_DEFINE_ENUM_VALUE (CIR_TAB_CONSOLE, "console"),
                    G_DEFINE_ENUM_VALUE (CIR_TAB_VARIABLES, "variables"),
                    G_DEFINE_ENUM_VALUE (CIR_TAB_PAGE, "page"),
                    G_DEFINE_ENUM_VALUE (CIR_TAB_WHY, "why"))

static CirRange *
copy_range (const CirRange *range)
{
  return g_memdup2 (range, sizeof *range);
}

static GType cir_range_get_type (void);
G_DEFINE_BOXED_TYPE (CirRange, cir_range, copy_range, g_free)

static GParamSpec *properties[N_PROPS];

/* Gives @field the @value and notifies the property @id, unless that changes nothing. */
#define assign(self, field, value, id)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if ((self)->field != (value))                                                                  \
      {                                                                                            \
        (self)->field = (value);                                                                   \
        g_object_notify_by_pspec (G_OBJECT (self), properties[id]);                                \
      }                                                                                            \
  }                                                                                                \
  G_STMT_END

/* Another trace has another future, also when a click on the page made it. */
static void
update_revealed (CirView *self)
{
  guint position = cir_scheduler_get_position (cir_session_get_scheduler (self->session));

  if (g_set_object (&self->reached_trace, cir_session_get_trace (self->session)))
    self->reached = 0;
  self->reached = MAX (self->reached, position);
  assign (self, revealed, self->show_future ? G_MAXUINT : self->reached, PROP_REVEALED);
}

static void
set_show_future (CirView *self, gboolean show)
{
  assign (self, show_future, show, PROP_SHOW_FUTURE);
  update_revealed (self);
}

static void
restarted_cb (CirView *self)
{
  cir_view_set_selected_frame (self, 0);
  cir_view_set_pointed (self, NULL);
}

/* A chain of causes belongs to one trace. */
static void
busy_changed_cb (CirView *self)
{
  if (cir_session_is_busy (self->session))
    cir_view_set_why (self, 0);
}

static void
loaded_cb (CirView *self)
{
  gboolean about_variables = cir_session_get_owner (self->session) == CIR_OWNER_LESSON &&
                             (self->panels & CIR_PANEL_VARIABLES) != 0;

  self->page_was_shown = FALSE;
  set_show_future (self, FALSE);
  cir_view_set_why (self, 0);
  cir_view_set_tab (self, about_variables ? CIR_TAB_VARIABLES : CIR_TAB_CONSOLE);
  cir_view_set_unlocked (self, FALSE);
}

/* The Time view is on the shelf, which a lesson may have left out. */
static void
time_changed_cb (CirView *self)
{
  if (cir_shelf_view_get_state (self->shelf).time)
    cir_view_add_panels (self, CIR_PANEL_PROMISES);
}

static void
finished_cb (CirView *self)
{
  if (self->page_was_shown || !cir_panels_needs_page (cir_session_get_source (self->session),
                                                      cir_session_get_trace (self->session)))
    return;

  self->page_was_shown = TRUE;
  cir_view_set_tab (self, CIR_TAB_PAGE);
}

static void
cir_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CirView *self = CIR_VIEW (object);

  switch (id)
    {
    case PROP_PANELS:
      g_value_set_flags (value, self->panels);
      break;
    case PROP_HIDING:
      g_value_set_enum (value, self->hiding);
      break;
    case PROP_SHOW_FUTURE:
      g_value_set_boolean (value, self->show_future);
      break;
    case PROP_REVEALED:
      g_value_set_uint (value, self->revealed);
      break;
    case PROP_TAB:
      g_value_set_enum (value, self->tab);
      break;
    case PROP_SPLIT:
      g_value_set_boolean (value, self->split);
      break;
    case PROP_PROJECTOR:
      g_value_set_boolean (value, self->projector);
      break;
    case PROP_UNLOCKED:
      g_value_set_boolean (value, self->unlocked);
      break;
    case PROP_LOOP_OPEN:
      g_value_set_boolean (value, self->loop_open);
      break;
    case PROP_ZOOM:
      g_value_set_double (value, self->zoom);
      break;
    case PROP_SELECTED_FRAME:
      g_value_set_uint (value, self->selected_frame);
      break;
    case PROP_POINTED:
      g_value_set_boxed (value, &self->pointed);
      break;
    case PROP_WHY:
      g_value_set_uint (value, self->why);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
cir_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CirView *self = CIR_VIEW (object);

  switch (id)
    {
    case PROP_PANELS:
      cir_view_set_panels (self, g_value_get_flags (value));
      break;
    case PROP_HIDING:
      cir_view_set_hiding (self, g_value_get_enum (value));
      break;
    case PROP_SHOW_FUTURE:
      set_show_future (self, g_value_get_boolean (value));
      break;
    case PROP_TAB:
      cir_view_set_tab (self, g_value_get_enum (value));
      break;
    case PROP_SPLIT:
      assign (self, split, g_value_get_boolean (value), PROP_SPLIT);
      break;
    case PROP_PROJECTOR:
      cir_view_set_projector (self, g_value_get_boolean (value));
      break;
    case PROP_UNLOCKED:
      cir_view_set_unlocked (self, g_value_get_boolean (value));
      break;
    case PROP_LOOP_OPEN:
      cir_view_set_loop_open (self, g_value_get_boolean (value));
      break;
    case PROP_ZOOM:
      cir_view_set_zoom (self, g_value_get_double (value));
      break;
    case PROP_SELECTED_FRAME:
      cir_view_set_selected_frame (self, g_value_get_uint (value));
      break;
    case PROP_POINTED:
      cir_view_set_pointed (self, g_value_get_boxed (value));
      break;
    case PROP_WHY:
      cir_view_set_why (self, g_value_get_uint (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
cir_view_finalize (GObject *object)
{
  g_clear_object (&CIR_VIEW (object)->reached_trace);
  g_object_unref (CIR_VIEW (object)->shelf);
  g_object_unref (CIR_VIEW (object)->session);

  G_OBJECT_CLASS (cir_view_parent_class)->finalize (object);
}

static void
cir_view_class_init (CirViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = cir_view_get_property;
  object_class->set_property = cir_view_set_property;
  object_class->finalize = cir_view_finalize;

  properties[PROP_PANELS] =
      g_param_spec_flags ("panels", NULL, NULL, CIR_TYPE_PANELS, CIR_PANEL_ALL, flags);
  properties[PROP_HIDING] =
      g_param_spec_enum ("hiding", NULL, NULL, CIR_TYPE_HIDING, CIR_HIDING_NONE, flags);
  properties[PROP_SHOW_FUTURE] = g_param_spec_boolean ("show-future", NULL, NULL, FALSE, flags);
  properties[PROP_REVEALED] =
      g_param_spec_uint ("revealed", NULL, NULL, 0, G_MAXUINT, 0, flags & ~G_PARAM_WRITABLE);
  properties[PROP_TAB] =
      g_param_spec_enum ("tab", NULL, NULL, CIR_TYPE_TAB, CIR_TAB_CONSOLE, flags);
  properties[PROP_SPLIT] = g_param_spec_boolean ("split", NULL, NULL, TRUE, flags);
  properties[PROP_PROJECTOR] = g_param_spec_boolean ("projector", NULL, NULL, FALSE, flags);
  properties[PROP_UNLOCKED] = g_param_spec_boolean ("unlocked", NULL, NULL, FALSE, flags);
  properties[PROP_LOOP_OPEN] = g_param_spec_boolean ("loop-open", NULL, NULL, FALSE, flags);
  properties[PROP_ZOOM] =
      g_param_spec_double ("zoom", NULL, NULL, CIR_VIEW_MIN_ZOOM, CIR_VIEW_MAX_ZOOM, 1, flags);
  properties[PROP_SELECTED_FRAME] =
      g_param_spec_uint ("selected-frame", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_POINTED] =
      g_param_spec_boxed ("pointed", NULL, NULL, cir_range_get_type (), flags);
  properties[PROP_WHY] = g_param_spec_uint ("why", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
cir_view_init (CirView *self)
{
  self->panels = CIR_PANEL_ALL;
  self->split = TRUE;
  self->zoom = 1;
}

CirView *
cir_view_new (CirSession *session)
{
  CirView *self = g_object_new (CIR_TYPE_VIEW, NULL);

  self->session = g_object_ref (session);
  self->shelf = cir_shelf_view_new (session);
  cir_listen (self->shelf, "notify::time", time_changed_cb, self);
  cir_listen (session, "restarted", restarted_cb, self);
  cir_listen (session, "notify::busy", busy_changed_cb, self);
  cir_listen (session, "loaded", loaded_cb, self);
  cir_listen (session, "finished", finished_cb, self);
  cir_listen (cir_session_get_scheduler (session), "changed", update_revealed, self);
  update_revealed (self);
  return self;
}

CirSession *
cir_view_get_session (CirView *self)
{
  return self->session;
}

CirShelfView *
cir_view_get_shelf (CirView *self)
{
  return self->shelf;
}

CirPanels
cir_view_get_panels (CirView *self)
{
  return self->panels;
}

void
cir_view_set_panels (CirView *self, CirPanels panels)
{
  assign (self, panels, panels & CIR_PANEL_ALL, PROP_PANELS);
}

void
cir_view_add_panels (CirView *self, CirPanels panels)
{
  cir_view_set_panels (self, self->panels | panels);
}

gboolean
cir_view_hides (CirView *self, CirHiding level)
{
  return self->hiding >= level;
}

void
cir_view_set_hiding (CirView *self, CirHiding hiding)
{
  /* The causes would answer the question that is being asked. */
  if (hiding == CIR_HIDING_RUN)
    cir_view_set_why (self, 0);
  /* An activity asks afresh about edited code, from its start. */
  cir_session_set_keeps_place (self->session, hiding == CIR_HIDING_NONE);
  /* Following a call would pass the steps that the learner is asked about. */
  if (hiding >= CIR_HIDING_FUTURE)
    cir_player_follow (cir_session_get_player (self->session), 0);
  assign (self, hiding, hiding, PROP_HIDING);
}

guint
cir_view_get_revealed (CirView *self)
{
  return self->revealed;
}

CirTab
cir_view_get_tab (CirView *self)
{
  return self->tab;
}

void
cir_view_set_tab (CirView *self, CirTab tab)
{
  if (self->tab != CIR_TAB_WHY)
    self->tab_before_why = self->tab;
  assign (self, tab, tab, PROP_TAB);
}

CirPanels
cir_tab_get_panel (CirTab tab)
{
  switch (tab)
    {
    case CIR_TAB_CONSOLE:
      return CIR_PANEL_CONSOLE;
    case CIR_TAB_VARIABLES:
      return CIR_PANEL_VARIABLES;
    case CIR_TAB_PAGE:
      return CIR_PANEL_PAGE;
    case CIR_TAB_WHY:
      break;
    }
  return 0;
}

gboolean
cir_view_get_split (CirView *self)
{
  return self->split;
}

gboolean
cir_view_get_projector (CirView *self)
{
  return self->projector;
}

void
cir_view_set_projector (CirView *self, gboolean projector)
{
  if (self->projector != (projector != FALSE))
    cir_view_set_unlocked (self, FALSE);
  assign (self, projector, projector != FALSE, PROP_PROJECTOR);
}

void
cir_view_set_unlocked (CirView *self, gboolean unlocked)
{
  assign (self, unlocked, unlocked != FALSE, PROP_UNLOCKED);
}

gboolean
cir_view_is_editable (CirView *self)
{
  return !cir_view_hides (self, CIR_HIDING_RUN) && (self->unlocked || !self->projector);
}

gboolean
cir_view_get_loop_open (CirView *self)
{
  return self->loop_open;
}

void
cir_view_set_loop_open (CirView *self, gboolean open)
{
  assign (self, loop_open, open != FALSE, PROP_LOOP_OPEN);
}

double
cir_view_get_zoom (CirView *self)
{
  return self->zoom;
}

void
cir_view_set_zoom (CirView *self, double zoom)
{
  zoom = CLAMP (zoom, CIR_VIEW_MIN_ZOOM, CIR_VIEW_MAX_ZOOM);
  assign (self, zoom, zoom, PROP_ZOOM);
}

guint
cir_view_get_selected_frame (CirView *self)
{
  return self->selected_frame;
}

void
cir_view_set_selected_frame (CirView *self, guint frame)
{
  assign (self, selected_frame, frame, PROP_SELECTED_FRAME);
}

CirRange
cir_view_get_pointed (CirView *self)
{
  return self->pointed;
}

void
cir_view_set_pointed (CirView *self, const CirRange *range)
{
  CirRange pointed = range != NULL ? *range : (CirRange){ 0 };

  if (memcmp (&pointed, &self->pointed, sizeof pointed) == 0)
    return;
  self->pointed = pointed;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POINTED]);
}

guint
cir_view_get_why (CirView *self)
{
  return self->why;
}

void
cir_view_set_why (CirView *self, guint index)
{
  assign (self, why, index, PROP_WHY);
  if (index != 0)
    cir_view_set_tab (self, CIR_TAB_WHY);
  else if (self->tab == CIR_TAB_WHY)
    cir_view_set_tab (self, self->tab_before_why);
}
