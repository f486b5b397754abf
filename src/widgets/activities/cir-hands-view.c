#include "config.h"

#include "widgets/activities/cir-hands-view.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/activities/cir-choices.h"

struct _CirHandsView
{
  GtkBox parent_instance;

  CirPrediction *prediction;
  GPtrArray *fields;
};

G_DEFINE_FINAL_TYPE (CirHandsView, cir_hands_view, GTK_TYPE_BOX)

static void
changed_cb (CirHandsView *self, GtkEditable *field)
{
  guint option;

  if (g_ptr_array_find (self->fields, field, &option))
    cir_prediction_set_hands (self->prediction, option,
                              (guint) g_ascii_strtoull (gtk_editable_get_text (field), NULL, 10));
}

static void
insert_cb (CirHandsView *self, const char *text, int length, int *position, GtkEditable *field)
{
  if (text[strspn (text, "0123456789")] != '\0')
    g_signal_stop_emission_by_name (field, "insert-text");
}

/* Enter goes along the fields, and from the last to the button that comes next. */
static void
activate_cb (CirHandsView *self, GtkWidget *field)
{
  guint option;

  if (g_ptr_array_find (self->fields, field, &option) && !cir_hands_view_focus (self, option + 1))
    cir_choices_move_focus (gtk_widget_get_parent (GTK_WIDGET (self)), 0);
}

static GtkWidget *
new_field (CirHandsView *self, guint option, guint hands)
{
  g_autofree char *text = hands > 0 ? g_strdup_printf ("%u", hands) : g_strdup ("");
  /* Translators: how many hands are raised for an option of a vote, such as "B". */
  g_autofree char *name = g_strdup_printf (_ ("Hands for %c"), (int) ('A' + option));
  GtkWidget *field =
      g_object_new (GTK_TYPE_ENTRY, "text", text, "placeholder-text", name, "input-purpose",
                    GTK_INPUT_PURPOSE_DIGITS, "max-length", CIR_TALLY_MAX_DIGITS, "width-chars",
                    CIR_TALLY_MAX_DIGITS, "max-width-chars", CIR_TALLY_MAX_DIGITS, "xalign", 0.5,
                    "hexpand", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  cir_listen (gtk_editable_get_delegate (GTK_EDITABLE (field)), "insert-text", insert_cb, self);
  cir_listen (field, "changed", changed_cb, self);
  cir_listen (field, "activate", activate_cb, self);
  g_ptr_array_add (self->fields, field);
  return field;
}

/* Each bar is a share of its own round, as not everyone raises a hand both times. */
static GtkWidget *
new_bars (const CirTally *tally, guint option)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  for (guint round = 0; round < CIR_TALLY_N_ROUNDS; round++)
    {
      guint hands = tally->hands[round][option];
      guint total = cir_tally_get_total (tally, round);
      /* Translators: hands raised before, and then after, the class has discussed the question. */
      g_autofree char *text =
          g_strdup_printf (round == 0 ? _ ("Before: %u") : _ ("After: %u"), hands);

      if (total > 0)
        gtk_box_append (
            GTK_BOX (box),
            g_object_new (GTK_TYPE_PROGRESS_BAR, "text", text, "show-text", TRUE, "fraction",
                          (double) hands / total, "css-classes",
                          (const char *[]){ "horizontal", round == 0 ? "before" : "after", NULL },
                          NULL));
    }
  return box;
}

static void
cir_hands_view_finalize (GObject *object)
{
  g_ptr_array_unref (CIR_HANDS_VIEW (object)->fields);

  G_OBJECT_CLASS (cir_hands_view_parent_class)->finalize (object);
}

static void
cir_hands_view_class_init (CirHandsViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_hands_view_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "handsview");
}

static void
cir_hands_view_init (CirHandsView *self)
{
  self->fields = g_ptr_array_new ();
}

void
cir_hands_view_show (CirHandsView *self, CirPrediction *prediction)
{
  const CirTally *tally = cir_prediction_get_tally (prediction);
  gboolean counting = cir_prediction_get_state (prediction) == CIR_PREDICTION_ASKING &&
                      tally->round < CIR_TALLY_N_ROUNDS;
  guint n_options;

  self->prediction = prediction;
  g_ptr_array_set_size (self->fields, 0);
  cir_choices_clear (GTK_WIDGET (self));
  cir_question_get_options (cir_prediction_get_question (prediction), &n_options);
  for (guint option = 0; option < n_options; option++)
    gtk_box_append (GTK_BOX (self),
                    counting ? new_field (self, option, tally->hands[tally->round][option])
                             : new_bars (tally, option));
}

gboolean
cir_hands_view_focus (CirHandsView *self, guint option)
{
  return option < self->fields->len && gtk_widget_grab_focus (self->fields->pdata[option]);
}
