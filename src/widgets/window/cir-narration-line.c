#include "config.h"

#include "widgets/window/cir-narration-line.h"

#include "common/cir-listen.h"
#include "widgets/cir-announce.h"
#include "widgets/cir-subject.h"

#define MIN_SCALE_PERCENT 50
#define SCALE_STEP_PERCENT 5

struct _CirNarrationLine
{
  GtkWidget parent_instance;

  GtkWidget *label;
  CirView *view;
  CirSession *session;
};

G_DEFINE_FINAL_TYPE (CirNarrationLine, cir_narration_line, GTK_TYPE_WIDGET)

/* Older GTKs have no announcements. There a screen reader speaks the new name of the focused
 * widget, and this one holds the focus unless the user moves it. */
static void
speak (CirNarrationLine *self, const char *sentence)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, sentence,
                                  -1);
  if (!gtk_widget_is_focus (GTK_WIDGET (self)) &&
      cir_player_get_step (cir_session_get_player (self->session)) > 0)
    cir_announce (GTK_WIDGET (self), sentence);
}

static void
update (CirNarrationLine *self)
{
  GtkLabel *label = GTK_LABEL (self->label);
  g_autofree char *markup =
      cir_view_hides (self->view, CIR_HIDING_RUN)
          ? g_strdup ("")
          : cir_player_dup_narration (cir_session_get_player (self->session), CIR_TEXT_MARKUP);

  if (g_strcmp0 (markup, gtk_label_get_label (label)) == 0)
    return;

  gtk_label_set_markup (label, markup);
  speak (self, gtk_label_get_text (label));
}

static void
cir_narration_line_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "M\nM");
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? height : 4 * width;
  *natural = *minimum;
}

static void
cir_narration_line_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *label = CIR_NARRATION_LINE (widget)->label;
  int percent = 100 + SCALE_STEP_PERCENT;
  int needed;

  do
    {
      percent -= SCALE_STEP_PERCENT;
      gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, width * 100 / percent, &needed, NULL,
                          NULL, NULL);
    }
  while (needed * percent / 100 > height + 1 && percent > MIN_SCALE_PERCENT);

  gtk_widget_allocate (label, width * 100 / percent, MAX (needed, height * 100 / percent), -1,
                       gsk_transform_scale (NULL, (float) percent / 100, (float) percent / 100));
}

static void
cir_narration_line_dispose (GObject *object)
{
  g_clear_pointer (&CIR_NARRATION_LINE (object)->label, gtk_widget_unparent);

  G_OBJECT_CLASS (cir_narration_line_parent_class)->dispose (object);
}

static void
show_view (CirNarrationLine *self, CirView *view)
{
  CirSession *session = cir_view_get_session (view);

  self->view = view;
  self->session = session;
  cir_listen (cir_session_get_scheduler (session), "changed", update, self);
  cir_listen (session, "finished", update, self);
  cir_listen (self->view, "notify::hiding", update, self);
  update (self);
}

static void
cir_narration_line_class_init (CirNarrationLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_narration_line_dispose;
  widget_class->measure = cir_narration_line_measure;
  widget_class->size_allocate = cir_narration_line_size_allocate;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/window/cir-narration-line.ui");
  gtk_widget_class_set_css_name (widget_class, "narration");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_bind_template_child (widget_class, CirNarrationLine, label);
  cir_widget_class_install_subject (widget_class, "view", CIR_TYPE_VIEW, show_view);
}

static void
cir_narration_line_init (CirNarrationLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
