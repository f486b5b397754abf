#include "widgets/activities/cir-failure-view.h"

#include "widgets/activities/cir-choices.h"

struct _CirFailureView
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkWidget *watch_button;
  GtkLabel *problem;
  GtkWidget *comparison;
  GtkLabel *expected;
  GtkLabel *actual;
};

G_DEFINE_FINAL_TYPE (CirFailureView, cir_failure_view, GTK_TYPE_BOX)

static void
cir_failure_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), CIR_TYPE_FAILURE_VIEW);

  G_OBJECT_CLASS (cir_failure_view_parent_class)->dispose (object);
}

static void
cir_failure_view_class_init (CirFailureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_failure_view_dispose;

  gtk_widget_class_set_css_name (widget_class, "failureview");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/activities/cir-failure-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CirFailureView, title);
  gtk_widget_class_bind_template_child (widget_class, CirFailureView, watch_button);
  gtk_widget_class_bind_template_child (widget_class, CirFailureView, problem);
  gtk_widget_class_bind_template_child (widget_class, CirFailureView, comparison);
  gtk_widget_class_bind_template_child (widget_class, CirFailureView, expected);
  gtk_widget_class_bind_template_child (widget_class, CirFailureView, actual);
}

static void
cir_failure_view_init (CirFailureView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cir_failure_view_new (const CirResult *failure)
{
  CirFailureView *self = g_object_new (CIR_TYPE_FAILURE_VIEW, NULL);
  g_autofree char *title = g_strconcat ("✗ ", failure->title, NULL);

  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), failure->problem != NULL);
  gtk_widget_set_visible (self->comparison, failure->expected != NULL);
  if (failure->problem != NULL)
    gtk_label_set_text (self->problem, failure->problem);
  if (failure->expected != NULL)
    {
      gtk_label_set_text (self->expected, failure->expected);
      gtk_label_set_text (self->actual, failure->actual);
    }
  return GTK_WIDGET (self);
}

void
cir_failure_view_offer (CirFailureView *self, const char *action, guint target)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->watch_button), "u", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->watch_button), action);
  gtk_widget_set_visible (self->watch_button, TRUE);
}

void
cir_failure_view_add_clues (CirFailureView *self, const CirResult *failure)
{
  for (CirClue clue = 0; clue < CIR_N_CLUES; clue++)
    if (failure->clues[clue] != NULL)
      {
        GtkWidget *heading = cir_choices_new_label (cir_clue_get_title (clue), "aside");

        gtk_widget_add_css_class (heading, "clue");
        gtk_box_append (GTK_BOX (self), heading);
        gtk_box_append (GTK_BOX (self),
                        cir_choices_new_label (failure->clues[clue],
                                               clue == CIR_CLUE_FINDINGS ? "finding" : "line"));
      }
}
