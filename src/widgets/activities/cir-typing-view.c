#include "widgets/activities/cir-typing-view.h"

struct _CirTypingView
{
  GtkBox parent_instance;

  CirPrediction *prediction;

  GtkTextView *answer;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (CirTypingView, cir_typing_view, GTK_TYPE_BOX)

static void
edited_cb (CirTypingView *self)
{
  gtk_label_set_text (self->problem, "");
}

static void
cir_typing_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (cir_typing_view_parent_class)->map (widget);

  gtk_widget_grab_focus (GTK_WIDGET (CIR_TYPING_VIEW (widget)->answer));
}

static void
cir_typing_view_dispose (GObject *object)
{
  g_clear_object (&CIR_TYPING_VIEW (object)->prediction);
  gtk_widget_dispose_template (GTK_WIDGET (object), CIR_TYPE_TYPING_VIEW);

  G_OBJECT_CLASS (cir_typing_view_parent_class)->dispose (object);
}

static void
cir_typing_view_class_init (CirTypingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_typing_view_dispose;
  widget_class->map = cir_typing_view_map;

  gtk_widget_class_set_css_name (widget_class, "typingview");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/activities/cir-typing-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CirTypingView, answer);
  gtk_widget_class_bind_template_child (widget_class, CirTypingView, problem);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, cir_typing_view_check);
}

static void
cir_typing_view_init (CirTypingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cir_typing_view_new (CirPrediction *prediction)
{
  CirTypingView *self = g_object_new (CIR_TYPE_TYPING_VIEW, NULL);

  self->prediction = g_object_ref (prediction);
  return GTK_WIDGET (self);
}

void
cir_typing_view_check (CirTypingView *self)
{
  /* An accepted answer takes this view away. */
  g_autoptr (CirPrediction) prediction = g_object_ref (self->prediction);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (self->answer), "text", &text, NULL);
  if (cir_prediction_check_typed (prediction, text, &error))
    return;
  gtk_label_set_text (self->problem, error->message);
  gtk_widget_grab_focus (GTK_WIDGET (self->answer));
}
