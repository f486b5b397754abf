#include "config.h"

#include "widgets/editor/cir-notice.h"

struct _CirNotice
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *sentence;
  GtkFlowBox *buttons;
};

G_DEFINE_FINAL_TYPE (CirNotice, cir_notice, GTK_TYPE_BOX)

static void
cir_notice_class_init (CirNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/editor/cir-notice.ui");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_bind_template_child (widget_class, CirNotice, icon);
  gtk_widget_class_bind_template_child (widget_class, CirNotice, title);
  gtk_widget_class_bind_template_child (widget_class, CirNotice, sentence);
  gtk_widget_class_bind_template_child (widget_class, CirNotice, buttons);
}

static void
cir_notice_init (CirNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

CirNotice *
cir_notice_new (CirNoticeKind kind, const char *sentence)
{
  CirNotice *self = g_object_new (CIR_TYPE_NOTICE, NULL);

  if (kind == CIR_NOTICE_ERROR)
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "wrong");
      gtk_image_set_from_icon_name (self->icon, "dialog-error-symbolic");
    }
  else if (kind == CIR_NOTICE_FINDING)
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "finding");
      gtk_image_set_from_icon_name (self->icon, "dialog-warning-symbolic");
    }
  gtk_label_set_text (self->sentence, sentence);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, sentence,
                                  -1);
  return self;
}

void
cir_notice_set_title (CirNotice *self, const char *title, const char *markup)
{
  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (GTK_WIDGET (self->title), TRUE);
  gtk_label_set_markup (self->sentence, markup);
}

void
cir_notice_add_button (CirNotice *self, const char *label, const char *action, GVariant *target)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_flow_box_append (self->buttons, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->buttons), TRUE);
}
