#include "config.h"

#include "widgets/window/cir-follow-sign.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "scheduler/cir-calls.h"
#include "session/cir-view.h"
#include "widgets/cir-subject.h"

struct _CirFollowSign
{
  GtkButton parent_instance;

  GtkLabel *label;
  CirSession *session;
};

G_DEFINE_FINAL_TYPE (CirFollowSign, cir_follow_sign, GTK_TYPE_BUTTON)

static void
update (CirFollowSign *self)
{
  const CirHistory *history = cir_history_get (cir_session_get_trace (self->session));
  guint followed = cir_player_get_followed (cir_session_get_player (self->session));
  const CirCall *call = followed != 0 ? cir_calls_get (history, followed) : NULL;
  g_autofree char *name = call != NULL ? cir_calls_dup_name (history, call) : NULL;
  g_autofree char *text = name != NULL ? g_strdup_printf (_ ("Following %s"), name) : NULL;

  if (text != NULL)
    gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self), followed != 0);
}

static void
show_view (CirFollowSign *self, CirView *view)
{
  self->session = cir_view_get_session (view);
  cir_listen (cir_session_get_player (self->session), "notify::followed", update, self);
  update (self);
}

static void
cir_follow_sign_class_init (CirFollowSignClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/window/cir-follow-sign.ui");
  gtk_widget_class_bind_template_child (widget_class, CirFollowSign, label);
  cir_widget_class_install_subject (widget_class, "view", CIR_TYPE_VIEW, show_view);
}

static void
cir_follow_sign_init (CirFollowSign *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
