#include "config.h"

#include "widgets/window/cir-transport.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/cir-subject.h"
#include "widgets/stage/cir-timeline.h"
#include "widgets/window/cir-menus.h"

struct _CirTransport
{
  GtkBox parent_instance;

  GtkWidget *run_button;
  GtkStack *run_faces;
  GtkMenuButton *speed_button;
  GtkWidget *timeline;
  GtkSpinner *spinner;
  GtkLabel *counter;

  CirView *view;
  CirPlayer *player;
};

G_DEFINE_FINAL_TYPE (CirTransport, cir_transport, GTK_TYPE_BOX)

static void
update_run (CirTransport *self)
{
  gboolean playing = cir_player_get_playing (self->player);

  gtk_stack_set_visible_child_name (self->run_faces, playing ? "pause" : "run");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->run_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  playing ? _ ("Pause") : _ ("Run"), -1);
}

static void
update_speed (CirTransport *self)
{
  double speed = cir_player_get_speed (self->player);
  g_autofree char *number = g_strdup_printf ("%g×", speed);
  const char *label = number;

  if (cir_player_get_real_time (self->player))
    label = _ ("Real Time");
  else if (speed < 1)
    label = speed < 0.5 ? "¼×" : "½×";
  gtk_menu_button_set_label (self->speed_button, label);
}

static char *
dup_position (CirTransport *self, guint step)
{
  CirSession *session = cir_view_get_session (self->view);

  /* How many steps there are is not known yet, or would be a clue. */
  if (cir_view_hides (self->view, CIR_HIDING_FUTURE) || cir_session_is_busy (session))
    return g_strdup_printf (_ ("Step %u"), step);
  /* Translators: the current step, then how many steps there are. */
  return g_strdup_printf (_ ("Step %u of %u"), step, cir_player_get_last_step (self->player));
}

static void
update_counter (CirTransport *self)
{
  g_autofree char *text = dup_position (self, cir_player_get_step (self->player));
  g_autofree char *longest = g_strdup_printf (_ ("Step %u of %u"), 99, 99);
  g_autofree char *last = dup_position (self, cir_player_get_last_step (self->player));

  /* A steady width, or the timeline would shift under the pointer that drags it. */
  gtk_label_set_width_chars (self->counter,
                             (int) MAX (g_utf8_strlen (longest, -1), g_utf8_strlen (last, -1)));
  gtk_label_set_text (self->counter, text);
}

static void
update_timeline (CirTransport *self)
{
  CirPanels panels = cir_view_get_panels (self->view);

  gtk_widget_set_visible (self->timeline, (panels & CIR_PANEL_TIMELINE) != 0 &&
                                              !cir_view_hides (self->view, CIR_HIDING_FUTURE));
  update_counter (self);
}

static void
show_view (CirTransport *self, CirView *view)
{
  CirSession *session = cir_view_get_session (view);

  self->view = view;
  self->player = cir_session_get_player (session);

  g_object_bind_property (self->player, "waiting", self->spinner, "spinning",
                          G_BINDING_SYNC_CREATE);
  cir_listen (self->player, "notify::playing", update_run, self);
  cir_listen (self->player, "notify::speed", update_speed, self);
  cir_listen (self->player, "notify::real-time", update_speed, self);
  cir_listen (self->player, "notify::step", update_counter, self);
  cir_listen (self->player, "notify::last-step", update_counter, self);
  cir_listen (session, "notify::busy", update_counter, self);
  cir_listen (self->view, "notify::panels", update_timeline, self);
  cir_listen (self->view, "notify::hiding", update_timeline, self);
  update_run (self);
  update_speed (self);
  update_timeline (self);
}

static void
cir_transport_class_init (CirTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CIR_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/window/cir-transport.ui");
  gtk_widget_class_set_css_name (widget_class, "transport");
  gtk_widget_class_bind_template_child (widget_class, CirTransport, run_button);
  gtk_widget_class_bind_template_child (widget_class, CirTransport, run_faces);
  gtk_widget_class_bind_template_child (widget_class, CirTransport, speed_button);
  gtk_widget_class_bind_template_child (widget_class, CirTransport, timeline);
  gtk_widget_class_bind_template_child (widget_class, CirTransport, spinner);
  gtk_widget_class_bind_template_child (widget_class, CirTransport, counter);
  cir_widget_class_install_subject (widget_class, "view", CIR_TYPE_VIEW, show_view);
}

static void
cir_transport_init (CirTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cir_menu_button_load_lazily (self->speed_button, "speed");
}
