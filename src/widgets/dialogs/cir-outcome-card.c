#include "config.h"

#include "widgets/dialogs/cir-outcome-card.h"

/* Longer lists are shown from shortly before their first difference. */
#define MAX_LINES 12
#define LINES_BEFORE_DIFFERENCE 2
#define MAX_CHARS 120

struct _CirOutcomeCard
{
  GtkBox parent_instance;

  GtkLabel *timing;
  GtkLabel *console;
  GtkLabel *page;
  GtkLabel *remark;
  GtkActionable *play;
};

G_DEFINE_FINAL_TYPE (CirOutcomeCard, cir_outcome_card, GTK_TYPE_BOX)

static guint
find_first_shown (GStrv lines, GStrv rival)
{
  guint length = g_strv_length (lines);
  guint same = 0;

  while (same < length && g_strcmp0 (lines[same], rival[same]) == 0)
    same++;
  return MIN (same - MIN (same, LINES_BEFORE_DIFFERENCE), length - MIN (length, MAX_LINES));
}

static void
show_lines (GtkLabel *label, GStrv lines, GStrv written, guint first)
{
  g_autoptr (GString) markup = g_string_new (first > 0 ? "\n  …" : "");
  guint n_written = g_strv_length (written);

  for (guint i = first; lines[i] != NULL; i++)
    {
      g_autofree char *shortened = cir_text_shorten (lines[i], MAX_CHARS);
      g_autofree char *text = g_markup_escape_text (shortened, -1);

      if (i == first + MAX_LINES)
        {
          g_string_append (markup, "\n  …");
          break;
        }
      g_string_append_printf (
          markup, i < n_written && g_str_equal (lines[i], written[i]) ? "\n  %s" : "\n≠ <b>%s</b>",
          text);
    }
  gtk_label_set_markup (label, markup->str + (markup->len > 0));
  gtk_widget_set_visible (GTK_WIDGET (label), markup->len > 0);
}

static void
cir_outcome_card_class_init (CirOutcomeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/dialogs/cir-outcome-card.ui");
  gtk_widget_class_bind_template_child (widget_class, CirOutcomeCard, timing);
  gtk_widget_class_bind_template_child (widget_class, CirOutcomeCard, console);
  gtk_widget_class_bind_template_child (widget_class, CirOutcomeCard, page);
  gtk_widget_class_bind_template_child (widget_class, CirOutcomeCard, remark);
  gtk_widget_class_bind_template_child (widget_class, CirOutcomeCard, play);
}

static void
cir_outcome_card_init (CirOutcomeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cir_outcome_card_new (const CirOrders *orders, guint number)
{
  CirOutcomeCard *self = g_object_new (CIR_TYPE_OUTCOME_CARD, NULL);
  const CirOutcome *outcome = orders->outcomes->pdata[number];
  const CirOutcome *written = orders->outcomes->pdata[0];
  const CirOutcome *rival =
      orders->outcomes->pdata[number == 0 ? MIN (1, orders->outcomes->len - 1) : 0];
  const char *remark = cir_orders_get_remark (orders, number);

  gtk_label_set_text (self->timing, outcome->timing);
  show_lines (self->console, outcome->console, written->console,
              find_first_shown (outcome->console, rival->console));
  show_lines (self->page, outcome->page, written->page,
              find_first_shown (outcome->page, rival->page));
  gtk_label_set_text (self->remark, remark != NULL ? remark : "");
  gtk_widget_set_visible (GTK_WIDGET (self->remark), remark != NULL);
  gtk_actionable_set_action_target (self->play, "u", number);
  gtk_actionable_set_action_name (self->play, "orders.play");
  return GTK_WIDGET (self);
}
