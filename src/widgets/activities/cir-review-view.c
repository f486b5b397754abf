#include "config.h"

#include "widgets/activities/cir-review-view.h"

#include <glib/gi18n.h>

#include "scheduler/cir-text.h"
#include "widgets/activities/cir-choices.h"

#define MAX_CELL_CHARS 16

struct _CirReviewView
{
  GtkBox parent_instance;

  GtkLabel *outcome;
  GtkWidget *comparison;
  GtkGrid *orders;
  GtkLabel *explanation;
  GtkLabel *mistake;
};

G_DEFINE_FINAL_TYPE (CirReviewView, cir_review_view, GTK_TYPE_BOX)

static void
show_mistake (CirReviewView *self, CirMistake mistake)
{
  g_autofree char *markup = g_markup_printf_escaped (
      "<b>%s.</b> %s", cir_mistake_get_name (mistake), cir_mistake_get_correction (mistake));

  gtk_label_set_markup (self->mistake, markup);
  gtk_widget_set_visible (GTK_WIDGET (self->mistake), TRUE);
}

static void
add_order (CirReviewView *self,
           int row,
           const char *heading,
           const CirQuestion *question,
           const CirOrder *order)
{
  gtk_grid_attach (self->orders,
                   g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0, "margin-end", 4,
                                 "css-classes", (const char *[]){ "aside", NULL }, NULL),
                   0, row, 1, 1);
  for (guint place = 0; place < cir_question_get_n_lines (question); place++)
    {
      const char *text = cir_question_get_text (question, order->lines[place]);
      g_autofree char *line = cir_choices_dup_line (text);
      g_autofree char *cut = cir_text_shorten (line, MAX_CELL_CHARS);
      GtkWidget *cell = gtk_label_new (cut);

      gtk_widget_add_css_class (cell, "line");
      if (!g_str_equal (text, cir_question_get_text (question, place)))
        gtk_widget_add_css_class (cell, "slip");
      if (!g_str_equal (cut, line))
        gtk_widget_set_tooltip_text (cell, line);
      gtk_grid_attach (self->orders, cell, (int) place + 1, row, 1, 1);
    }
}

static void
compare_orders (CirReviewView *self, CirPrediction *prediction)
{
  const CirQuestion *question = cir_prediction_get_question (prediction);
  guint n_placed;

  add_order (self, 0, C_ ("order of the lines", "Yours"), question,
             cir_prediction_get_guess (prediction, &n_placed));
  add_order (self, 1, C_ ("order of the lines", "True"), question,
             cir_question_get_belief (question, CIR_MISTAKE_NONE));
  gtk_widget_set_visible (self->comparison, TRUE);
}

static void
show_slip (CirReviewView *self, CirPrediction *prediction, const CirSlip *slip)
{
  g_autofree char *outcome =
      cir_question_dup_outcome (cir_prediction_get_question (prediction), slip);
  g_autofree char *explanation = cir_prediction_dup_explanation (prediction);

  gtk_label_set_text (self->outcome, outcome);
  gtk_widget_add_css_class (GTK_WIDGET (self->outcome), "wrong");
  gtk_label_set_text (self->explanation, explanation);
  if (slip->mistake != CIR_MISTAKE_NONE)
    show_mistake (self, slip->mistake);
}

/* A screen reader says what gets the focus. */
static void
cir_review_view_map (GtkWidget *widget)
{
  CirReviewView *self = CIR_REVIEW_VIEW (widget);
  g_autofree char *name =
      g_strjoin (" ", gtk_label_get_text (self->outcome), gtk_label_get_text (self->explanation),
                 gtk_label_get_text (self->mistake), NULL);

  GTK_WIDGET_CLASS (cir_review_view_parent_class)->map (widget);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_grab_focus (widget);
}

static void
cir_review_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), CIR_TYPE_REVIEW_VIEW);

  G_OBJECT_CLASS (cir_review_view_parent_class)->dispose (object);
}

static void
cir_review_view_class_init (CirReviewViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_review_view_dispose;
  widget_class->map = cir_review_view_map;

  gtk_widget_class_set_css_name (widget_class, "reviewview");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/activities/cir-review-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CirReviewView, outcome);
  gtk_widget_class_bind_template_child (widget_class, CirReviewView, comparison);
  gtk_widget_class_bind_template_child (widget_class, CirReviewView, orders);
  gtk_widget_class_bind_template_child (widget_class, CirReviewView, explanation);
  gtk_widget_class_bind_template_child (widget_class, CirReviewView, mistake);
}

static void
cir_review_view_init (CirReviewView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cir_review_view_new (CirActivities *activities)
{
  CirReviewView *self = g_object_new (CIR_TYPE_REVIEW_VIEW, NULL);
  CirPrediction *prediction = cir_activities_get_prediction (activities);
  const CirSlip *slip = cir_prediction_get_slip (prediction);

  if (cir_activities_get_activity (activities) != CIR_ACTIVITY_VOTE)
    compare_orders (self, prediction);
  if (slip != NULL)
    {
      show_slip (self, prediction, slip);
      return GTK_WIDGET (self);
    }

  gtk_label_set_text (self->outcome, _ ("✓ That is the true order."));
  gtk_widget_add_css_class (GTK_WIDGET (self->outcome), "right");
  gtk_label_set_text (self->explanation, _ ("Step through the run to see how it comes about."));
  return GTK_WIDGET (self);
}
