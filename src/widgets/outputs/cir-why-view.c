#include "config.h"

#include "widgets/outputs/cir-why-view.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "narration/cir-causes.h"
#include "widgets/cir-subject.h"

struct _CirWhyView
{
  AdwBin parent_instance;

  GtkListBox *links;

  CirView *view;
  CirPlayer *player;
  GPtrArray *causes;
};

G_DEFINE_FINAL_TYPE (CirWhyView, cir_why_view, ADW_TYPE_BIN)

static guint
get_step (CirWhyView *self, guint link)
{
  const CirCause *cause = self->causes->pdata[link];

  return cir_steps_find (cir_player_get_steps (self->player), cause->index);
}

static GtkWidget *
create_link (CirWhyView *self, guint link)
{
  const CirCause *cause = self->causes->pdata[link];
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/app/ciranda/Ciranda/outputs/why-link.ui");
  GObject *row = gtk_builder_get_object (builder, "row");
  GtkLabel *sentence = GTK_LABEL (gtk_builder_get_object (builder, "sentence"));
  g_autofree char *number = g_strdup_printf ("%u", link + 1);
  g_autofree char *step = g_strdup_printf (_ ("step %u"), get_step (self, link));

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "number")), number);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "step")), step);
  gtk_label_set_markup (sentence, cause->sentence);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (sentence),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, step, -1);
  return GTK_WIDGET (g_object_ref (row));
}

static void
mark_current (CirWhyView *self)
{
  guint n_links = self->causes != NULL ? self->causes->len : 0;

  for (guint i = 0; i < n_links; i++)
    {
      GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->links, (int) i));

      if (get_step (self, i) == cir_player_get_step (self->player))
        gtk_widget_add_css_class (row, "current");
      else
        gtk_widget_remove_css_class (row, "current");
    }
}

static void
update (CirWhyView *self)
{
  CirTrace *trace = cir_session_get_trace (cir_view_get_session (self->view));
  guint index = cir_view_get_why (self->view);
  GtkListBoxRow *old;

  g_clear_pointer (&self->causes, g_ptr_array_unref);
  while ((old = gtk_list_box_get_row_at_index (self->links, 0)) != NULL)
    gtk_list_box_remove (self->links, GTK_WIDGET (old));
  if (index == 0 || index >= cir_trace_get_length (trace))
    return;

  self->causes = cir_causes_list (trace, index, CIR_TEXT_MARKUP);
  for (guint i = 0; i < self->causes->len; i++)
    {
      g_autoptr (GtkWidget) row = create_link (self, i);

      gtk_list_box_append (self->links, row);
    }
  mark_current (self);
}

static void
link_activated_cb (CirWhyView *self, GtkListBoxRow *row)
{
  const CirCause *cause = self->causes->pdata[gtk_list_box_row_get_index (row)];

  gtk_widget_activate_action (GTK_WIDGET (self), "play.show", "u", cause->index);
}

static void
cir_why_view_dispose (GObject *object)
{
  g_clear_pointer (&CIR_WHY_VIEW (object)->causes, g_ptr_array_unref);

  G_OBJECT_CLASS (cir_why_view_parent_class)->dispose (object);
}

static void
show_view (CirWhyView *self, CirView *view)
{
  self->view = view;
  self->player = cir_session_get_player (cir_view_get_session (view));
  cir_listen (view, "notify::why", update, self);
  cir_listen (self->player, "notify::detail", update, self);
  cir_listen (cir_player_get_scheduler (self->player), "changed", mark_current, self);
  update (self);
}

static void
cir_why_view_class_init (CirWhyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_why_view_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/outputs/cir-why-view.ui");
  gtk_widget_class_set_css_name (widget_class, "why");
  gtk_widget_class_bind_template_child (widget_class, CirWhyView, links);
  gtk_widget_class_bind_template_callback (widget_class, link_activated_cb);
  cir_widget_class_install_subject (widget_class, "view", CIR_TYPE_VIEW, show_view);
}

static void
cir_why_view_init (CirWhyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
