#include "session/cir-shelf-view.h"

#include "common/cir-listen.h"

enum
{
  PROP_TIME = 1,
};

struct _CirShelfView
{
  GObject parent_instance;

  CirSession *session;
  CirShelfState state;
};

G_DEFINE_FINAL_TYPE (CirShelfView, cir_shelf_view, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (CirShelfView *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
follow_clock (CirShelfView *self)
{
  double clock = cir_player_get_clock (cir_session_get_player (self->session));
  double span = self->state.span;

  if (span > 0 && (clock < self->state.from || clock > self->state.from + span))
    cir_shelf_view_set_axis (self, clock - span / 2, span);
}

static void
moved_cb (CirShelfView *self)
{
  cir_shelf_view_set_first_row (self, 0);
  follow_clock (self);
}

/* A lesson starts as it was written. A pin stays, so that two snippets can be compared. */
static void
loaded_cb (CirShelfView *self)
{
  cir_shelf_view_set_axis (self, 0, 0);
  if (self->state.pinned == NULL)
    cir_shelf_view_set_time (self, FALSE);
}

static void
cir_shelf_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, CIR_SHELF_VIEW (object)->state.time);
}

static void
cir_shelf_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  cir_shelf_view_set_time (CIR_SHELF_VIEW (object), g_value_get_boolean (value));
}

static void
cir_shelf_view_finalize (GObject *object)
{
  g_clear_object (&CIR_SHELF_VIEW (object)->state.pinned);
  g_object_unref (CIR_SHELF_VIEW (object)->session);

  G_OBJECT_CLASS (cir_shelf_view_parent_class)->finalize (object);
}

static void
cir_shelf_view_class_init (CirShelfViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = cir_shelf_view_get_property;
  object_class->set_property = cir_shelf_view_set_property;
  object_class->finalize = cir_shelf_view_finalize;

  g_object_class_install_property (
      object_class, PROP_TIME,
      g_param_spec_boolean ("time", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
cir_shelf_view_init (CirShelfView *self)
{
}

CirShelfView *
cir_shelf_view_new (CirSession *session)
{
  CirShelfView *self = g_object_new (CIR_TYPE_SHELF_VIEW, NULL);

  self->session = g_object_ref (session);
  cir_listen (session, "loaded", loaded_cb, self);
  cir_listen (cir_session_get_scheduler (session), "changed", moved_cb, self);
  cir_listen (cir_session_get_player (session), "notify::clock", follow_clock, self);
  return self;
}

CirShelfState
cir_shelf_view_get_state (CirShelfView *self)
{
  return self->state;
}

void
cir_shelf_view_set_time (CirShelfView *self, gboolean time)
{
  if (self->state.time == time)
    return;
  self->state.time = time;
  g_object_notify (G_OBJECT (self), "time");
  announce (self);
}

void
cir_shelf_view_set_axis (CirShelfView *self, double from, double span)
{
  from = MAX (from, 0);
  if (self->state.from == from && self->state.span == span)
    return;
  self->state.from = from;
  self->state.span = span;
  announce (self);
}

void
cir_shelf_view_set_first_row (CirShelfView *self, guint row)
{
  if (self->state.first_row == row)
    return;
  self->state.first_row = row;
  announce (self);
}

void
cir_shelf_view_pin (CirShelfView *self, guint until)
{
  CirTrace *trace = cir_session_get_trace (self->session);

  g_set_object (&self->state.pinned, (until > 0 ? trace : NULL));
  self->state.pinned_until = MIN (until, cir_trace_get_length (trace));
  announce (self);
}
