#include "config.h"

#include "widgets/activities/cir-order-view.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/activities/cir-choices.h"

#define DIGITS "1234567890"
#define LETTERS "abcdefghijklmnop"

G_STATIC_ASSERT (sizeof LETTERS > CIR_QUESTION_MAX_CARDS);

#define MAX_ROWS 3

struct _CirOrderView
{
  GtkBox parent_instance;

  CirPrediction *prediction;
  GtkWidget *cards[CIR_QUESTION_MAX_CARDS];

  GtkLabel *partial;
  GtkWidget *decoys;
  GtkWidget *pool;
  GtkWidget *console;
  GtkWidget *check_button;
};

G_DEFINE_FINAL_TYPE (CirOrderView, cir_order_view, GTK_TYPE_BOX)

/* Beside a line that starts with a number, another number would read as part of it. */
static gboolean
needs_letters (const CirQuestion *question)
{
  for (guint card = 0; card < cir_question_get_n_cards (question); card++)
    {
      const char *text = cir_question_get_text (question, card);

      if (card == strlen (DIGITS) || g_ascii_isdigit (text[strspn (text, " -#([")]))
        return TRUE;
    }
  return FALSE;
}

/* A printed line must be read whole to be put in order, so it wraps before it is cut. */
static GtkWidget *
new_line (const char *key, const char *text, const char *action, guint target)
{
  g_autoptr (PangoAttrList) unhyphenated = pango_attr_list_new ();
  GtkWidget *button = cir_choice_new (key, text, action, target);

  pango_attr_list_insert (unhyphenated, pango_attr_insert_hyphens_new (FALSE));
  g_object_set (gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (button))), "wrap",
                TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", MAX_ROWS, "attributes",
                unhyphenated, NULL);
  return button;
}

static GtkWidget *
new_slot (const CirQuestion *question, const CirOrder *guess, guint place, gboolean filled)
{
  g_autofree char *key =
      needs_letters (question) ? g_strdup ("›") : g_strdup_printf ("%u", place + 1);
  g_autofree char *text =
      filled ? cir_choices_dup_line (cir_question_get_text (question, guess->lines[place]))
             : g_strdup ("");
  g_autofree char *name = filled ? g_strdup_printf (_ ("Line %u: %s"), place + 1, text)
                                 : g_strdup_printf (_ ("Line %u: not chosen yet"), place + 1);
  GtkWidget *slot = new_line (key, text, filled ? "order.take-back" : NULL, place);

  gtk_widget_remove_css_class (slot, "choice");
  gtk_widget_add_css_class (slot, "slot");
  gtk_widget_set_sensitive (slot, filled);
  gtk_widget_set_tooltip_text (slot, filled ? _ ("Take This Line Back") : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (slot), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return slot;
}

static void
changed_cb (CirOrderView *self)
{
  const CirQuestion *question = cir_prediction_get_question (self->prediction);
  guint n_placed;
  const CirOrder *guess = cir_prediction_get_guess (self->prediction, &n_placed);
  guint n_lines;

  if (cir_prediction_get_state (self->prediction) != CIR_PREDICTION_ASKING)
    return;

  n_lines = cir_question_get_n_lines (question);
  cir_choices_clear (self->console);
  for (guint i = 0; i < n_lines; i++)
    gtk_box_append (GTK_BOX (self->console), new_slot (question, guess, i, i < n_placed));
  for (guint i = 0; i < cir_question_get_n_cards (question); i++)
    {
      guint line = cir_question_get_shuffled (question)->lines[i];

      gtk_widget_set_sensitive (
          self->cards[i], n_placed < n_lines && !cir_prediction_is_placed (self->prediction, line));
    }
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "order.undo", n_placed > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "order.check", n_placed == n_lines);
  if (n_placed == n_lines)
    gtk_widget_grab_focus (self->check_button);
  else
    cir_choices_move_focus (GTK_WIDGET (self), 0);
}

static void
place_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirPrediction *prediction = CIR_ORDER_VIEW (widget)->prediction;
  const CirQuestion *question = cir_prediction_get_question (prediction);
  guint card = g_variant_get_uint32 (parameter);

  if (card < cir_question_get_n_cards (question))
    cir_prediction_place (prediction, cir_question_get_shuffled (question)->lines[card]);
}

static void
take_back_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirPrediction *prediction = CIR_ORDER_VIEW (widget)->prediction;
  guint n_placed;

  cir_prediction_get_guess (prediction, &n_placed);
  cir_prediction_take_back (prediction,
                            parameter != NULL ? g_variant_get_uint32 (parameter) : n_placed - 1);
}

static void
check_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_prediction_check (CIR_ORDER_VIEW (widget)->prediction);
}

static void
cir_order_view_dispose (GObject *object)
{
  CirOrderView *self = CIR_ORDER_VIEW (object);

  g_clear_object (&self->prediction);
  gtk_widget_dispose_template (GTK_WIDGET (self), CIR_TYPE_ORDER_VIEW);

  G_OBJECT_CLASS (cir_order_view_parent_class)->dispose (object);
}

static void
cir_order_view_class_init (CirOrderViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_order_view_dispose;

  gtk_widget_class_set_css_name (widget_class, "orderview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/activities/cir-order-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CirOrderView, partial);
  gtk_widget_class_bind_template_child (widget_class, CirOrderView, decoys);
  gtk_widget_class_bind_template_child (widget_class, CirOrderView, pool);
  gtk_widget_class_bind_template_child (widget_class, CirOrderView, console);
  gtk_widget_class_bind_template_child (widget_class, CirOrderView, check_button);
  gtk_widget_class_install_action (widget_class, "order.place", "u", place_cb);
  gtk_widget_class_install_action (widget_class, "order.take-back", "u", take_back_cb);
  gtk_widget_class_install_action (widget_class, "order.undo", NULL, take_back_cb);
  gtk_widget_class_install_action (widget_class, "order.check", NULL, check_cb);
}

static void
cir_order_view_init (CirOrderView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cir_order_view_new (CirPrediction *prediction)
{
  CirOrderView *self = g_object_new (CIR_TYPE_ORDER_VIEW, NULL);
  const CirQuestion *question = cir_prediction_get_question (prediction);
  const char *keys = needs_letters (question) ? LETTERS : DIGITS;

  self->prediction = g_object_ref (prediction);
  cir_choices_add_keys (GTK_WIDGET (self), keys, "order.place");
  gtk_widget_set_visible (self->decoys, cir_question_get_n_cards (question) >
                                            cir_question_get_n_lines (question));
  for (guint i = 0; i < cir_question_get_n_cards (question); i++)
    {
      guint line = cir_question_get_shuffled (question)->lines[i];
      g_autofree char *text = cir_choices_dup_line (cir_question_get_text (question, line));

      self->cards[i] =
          new_line ((char[]){ g_ascii_toupper (keys[i]), '\0' }, text, "order.place", i);
      gtk_box_append (GTK_BOX (self->pool), self->cards[i]);
    }
  cir_choices_tell_if_partial (self->partial, question);

  cir_listen (prediction, "changed", changed_cb, self);
  changed_cb (self);
  return GTK_WIDGET (self);
}
