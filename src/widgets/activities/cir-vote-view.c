#include "config.h"

#include "widgets/activities/cir-vote-view.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/activities/cir-choices.h"
#include "widgets/activities/cir-hands-view.h"

#define KEYS "abcd"

/* With a line longer than this, the cards use smaller type. */
#define ROOMY_CHARS 16

struct _CirVoteView
{
  GtkBox parent_instance;

  CirPrediction *prediction;

  GtkLabel *prompt;
  GtkLabel *partial;
  GtkWidget *cards;
  CirHandsView *hands;
  GtkWidget *advance_button;
  GtkWidget *watch_button;
};

G_DEFINE_FINAL_TYPE (CirVoteView, cir_vote_view, GTK_TYPE_BOX)

static gboolean
is_revealed (CirVoteView *self)
{
  return cir_prediction_get_state (self->prediction) == CIR_PREDICTION_REVEALED;
}

/* Appends a label to a card, and its text to the card's accessible @name. */
static GtkWidget *
append_text (GtkWidget *box, GString *name, const char *text, const char *css_class)
{
  GtkWidget *label = cir_choices_new_label (text, css_class);

  gtk_box_append (GTK_BOX (box), label);
  g_string_append_printf (name, "%s%s", name->len > 0 ? ", " : "", text);
  return label;
}

static void
append_lines (CirVoteView *self, GtkWidget *box, GString *name, const CirOption *option)
{
  const CirQuestion *question = cir_prediction_get_question (self->prediction);
  g_autoptr (PangoAttrList) unhyphenated = pango_attr_list_new ();
  CirSlip slip;
  gboolean marks = is_revealed (self) && cir_question_find_slip (question, &option->order, &slip);

  pango_attr_list_insert (unhyphenated, pango_attr_insert_hyphens_new (FALSE));
  for (guint i = 0; i < cir_question_get_n_lines (question); i++)
    {
      g_autofree char *text =
          cir_choices_dup_line (cir_question_get_text (question, option->order.lines[i]));
      GtkWidget *label = append_text (box, name, text, "line");

      gtk_label_set_attributes (GTK_LABEL (label), unhyphenated);
      gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_MIDDLE);
      gtk_label_set_lines (GTK_LABEL (label), 2);
      if (g_utf8_strlen (text, -1) > ROOMY_CHARS)
        gtk_widget_add_css_class (self->cards, "dense");
      if (marks && i == slip.line)
        gtk_widget_add_css_class (label, "slip");
    }
}

static GtkWidget *
new_card (CirVoteView *self, const CirOption *option, guint index, GtkSizeGroup *outcomes)
{
  GtkWidget *card = gtk_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) letter = g_string_new (NULL);
  const CirTally *tally = cir_prediction_get_tally (self->prediction);
  gboolean chosen =
      tally->round == CIR_TALLY_N_ROUNDS && (int) index == cir_tally_get_leader (tally);

  g_string_append_c (letter, g_ascii_toupper (KEYS[index]));
  if (is_revealed (self))
    g_string_append (letter, option->right ? " ✓" : " ✗");
  append_text (box, name, letter->str, "letter");

  if (is_revealed (self))
    {
      const char *outcome =
          option->right ? _ ("Right answer") : cir_mistake_get_name (option->mistake);
      GtkWidget *label = append_text (box, name, outcome, "outcome");

      gtk_label_set_yalign (GTK_LABEL (label), 0);
      gtk_size_group_add_widget (outcomes, label);
      gtk_widget_add_css_class (card, option->right ? "right" : "wrong");
    }
  append_lines (self, box, name, option);
  if (chosen)
    {
      append_text (box, name, _ ("The class's vote"), "vote");
      gtk_widget_add_css_class (card, "chosen");
    }

  gtk_button_set_child (GTK_BUTTON (card), box);
  gtk_widget_add_css_class (card, "option");
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                  -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (card), "vote.choose");
  return card;
}

static void
counted_cb (CirVoteView *self)
{
  const CirTally *tally = cir_prediction_get_tally (self->prediction);
  const char *label = tally->round == 0 ? _ ("Discuss and Count Again") : _ ("Show the Votes");

  gtk_button_set_label (GTK_BUTTON (self->advance_button),
                        cir_tally_has_next_round (tally) ? label : _ ("Reveal the Answer"));
}

static void
changed_cb (CirVoteView *self)
{
  g_autoptr (GtkSizeGroup) outcomes = gtk_size_group_new (GTK_SIZE_GROUP_VERTICAL);
  const char *prompts[CIR_TALLY_N_ROUNDS + 1] = {
    _ ("Which of these does the code print?"),
    _ ("Convince your neighbour. Then we count again."),
    _ ("This is how the class voted."),
  };
  guint round = cir_prediction_get_tally (self->prediction)->round;
  gboolean revealed = is_revealed (self);
  const CirOption *options;
  guint n_options;

  if (!revealed && cir_prediction_get_state (self->prediction) != CIR_PREDICTION_ASKING)
    return;

  options = cir_question_get_options (cir_prediction_get_question (self->prediction), &n_options);
  cir_choices_clear (self->cards);
  for (guint i = 0; i < n_options; i++)
    gtk_box_append (GTK_BOX (self->cards), new_card (self, &options[i], i, outcomes));

  gtk_label_set_text (self->prompt, revealed
                                        ? _ ("Choose a wrong answer to see where it goes astray.")
                                        : prompts[round]);
  cir_hands_view_show (self->hands, self->prediction);
  counted_cb (self);
  gtk_widget_set_visible (self->advance_button, !revealed);
  gtk_widget_set_visible (self->watch_button, revealed);
  if (round == 0 || !cir_hands_view_focus (self->hands, 0))
    cir_choices_move_focus (GTK_WIDGET (self), 0);
}

static void
choose_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirVoteView *self = CIR_VOTE_VIEW (widget);
  guint option = g_variant_get_uint32 (parameter);
  guint n_options;

  cir_question_get_options (cir_prediction_get_question (self->prediction), &n_options);
  if (option >= n_options)
    return;

  if (is_revealed (self))
    cir_prediction_review_option (self->prediction, option);
  else
    cir_hands_view_focus (self->hands, option);
}

static void
advance_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_prediction_advance_vote (CIR_VOTE_VIEW (widget)->prediction);
}

static void
watch_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_prediction_review_vote (CIR_VOTE_VIEW (widget)->prediction);
}

static void
cir_vote_view_dispose (GObject *object)
{
  CirVoteView *self = CIR_VOTE_VIEW (object);

  g_clear_object (&self->prediction);
  gtk_widget_dispose_template (GTK_WIDGET (self), CIR_TYPE_VOTE_VIEW);

  G_OBJECT_CLASS (cir_vote_view_parent_class)->dispose (object);
}

static void
cir_vote_view_class_init (CirVoteViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_vote_view_dispose;

  g_type_ensure (CIR_TYPE_HANDS_VIEW);
  gtk_widget_class_set_css_name (widget_class, "voteview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/activities/cir-vote-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CirVoteView, prompt);
  gtk_widget_class_bind_template_child (widget_class, CirVoteView, partial);
  gtk_widget_class_bind_template_child (widget_class, CirVoteView, cards);
  gtk_widget_class_bind_template_child (widget_class, CirVoteView, hands);
  gtk_widget_class_bind_template_child (widget_class, CirVoteView, advance_button);
  gtk_widget_class_bind_template_child (widget_class, CirVoteView, watch_button);
  gtk_widget_class_install_action (widget_class, "vote.choose", "u", choose_cb);
  gtk_widget_class_install_action (widget_class, "vote.advance", NULL, advance_cb);
  gtk_widget_class_install_action (widget_class, "vote.watch", NULL, watch_cb);
}

static void
cir_vote_view_init (CirVoteView *self)
{
  GtkShortcutController *in_fields;

  gtk_widget_init_template (GTK_WIDGET (self));
  cir_choices_add_keys (GTK_WIDGET (self), KEYS, "vote.choose");

  /* A field would keep the letter that leads to another. */
  in_fields = cir_choices_add_keys (GTK_WIDGET (self), KEYS, "vote.choose");
  gtk_shortcut_controller_set_scope (in_fields, GTK_SHORTCUT_SCOPE_LOCAL);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (in_fields), GTK_PHASE_CAPTURE);
}

GtkWidget *
cir_vote_view_new (CirPrediction *prediction)
{
  CirVoteView *self = g_object_new (CIR_TYPE_VOTE_VIEW, NULL);

  self->prediction = g_object_ref (prediction);
  cir_choices_tell_if_partial (self->partial, cir_prediction_get_question (prediction));
  cir_listen (prediction, "changed", changed_cb, self);
  cir_listen (prediction, "counted", counted_cb, self);
  changed_cb (self);
  return GTK_WIDGET (self);
}
