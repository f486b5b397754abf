#include "config.h"

#include "widgets/activities/cir-practice-bar.h"

#include <glib/gi18n.h>

#include "activities/predict/cir-puzzle.h"
#include "common/cir-listen.h"
#include "widgets/activities/cir-choices.h"

struct _CirPracticeBar
{
  GtkBox parent_instance;

  CirActivities *activities;

  GtkMenuButton *kind_button;
  GtkEditable *number;
  GtkMenuButton *mastery_button;
  GtkLabel *score;
  GtkGrid *skills;
};

G_DEFINE_FINAL_TYPE (CirPracticeBar, cir_practice_bar, GTK_TYPE_BOX)

static char *
describe_standing (CirStanding standing)
{
  if (standing.streak >= CIR_PRACTICE_MASTERY)
    return g_strdup (_ ("Mastered"));
  if (standing.n_made > 0)
    return g_strdup_printf (ngettext ("Missed %u time", "Missed %u times", standing.n_made),
                            standing.n_made);
  return g_strdup (standing.streak > 0 ? _ ("Right so far") : _ ("Not tested yet"));
}

static void
add_skill (CirPracticeBar *self, int row, CirMistake mistake, CirStanding standing)
{
  g_autofree char *state = describe_standing (standing);
  g_autoptr (GString) dots = g_string_new (NULL);
  const char *tone = standing.streak >= CIR_PRACTICE_MASTERY ? "right"
                     : standing.n_made > 0                   ? "wrong"
                                                             : "where";
  GtkWidget *skill = gtk_label_new (cir_mistake_get_skill (mistake));

  for (guint i = 0; i < CIR_PRACTICE_MASTERY; i++)
    g_string_append (dots, i < standing.streak ? "●" : "○");

  gtk_label_set_xalign (GTK_LABEL (skill), 0);
  gtk_widget_set_tooltip_text (skill, cir_mistake_get_correction (mistake));
  gtk_grid_attach (self->skills, skill, 0, row, 1, 1);
  gtk_grid_attach (self->skills,
                   g_object_new (GTK_TYPE_LABEL, "label", dots->str, "css-classes",
                                 (const char *[]){ tone, NULL }, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                   1, row, 1, 1);
  gtk_grid_attach (self->skills,
                   g_object_new (GTK_TYPE_LABEL, "label", state, "xalign", 0.0, "css-classes",
                                 (const char *[]){ tone, NULL }, NULL),
                   2, row, 1, 1);
}

static void
standings_cb (CirPracticeBar *self)
{
  CirPractice *practice = cir_activities_get_practice (self->activities);
  g_autofree char *label = NULL;
  g_autofree char *name = NULL;
  guint n_mastered = 0;
  guint n_skills = 0;

  cir_choices_clear (GTK_WIDGET (self->skills));
  for (CirMistake mistake = CIR_MISTAKE_NONE + 1; mistake < CIR_N_MISTAKES; mistake++)
    if (cir_practice_covers (practice, mistake))
      {
        CirStanding standing = cir_practice_get_standing (practice, mistake);

        add_skill (self, (int) n_skills++, mistake, standing);
        n_mastered += standing.streak >= CIR_PRACTICE_MASTERY;
      }

  label = g_strdup_printf ("✓ %u/%u", n_mastered, n_skills);
  name = g_strdup_printf (_ ("Mastered: %u of %u"), n_mastered, n_skills);
  gtk_label_set_text (self->score, label);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->mastery_button), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->mastery_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
level_cb (CirPracticeBar *self)
{
  static const char *const names[] = { N_ ("For Me"), N_ ("Easy"), N_ ("Medium"), N_ ("Hard") };
  guint level;

  g_object_get (cir_activities_get_practice (self->activities), "level", &level, NULL);
  gtk_menu_button_set_label (self->kind_button, _ (names[level]));
}

static void
add_options (CirPracticeBar *self, CirPractice *practice)
{
  static const char *const names[] = { "level", "node", "typed" };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GPropertyAction) action = g_property_action_new (names[i], practice, names[i]);

      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "practice", G_ACTION_GROUP (group));
}

static void
puzzle_cb (CirPracticeBar *self)
{
  g_autofree char *name = cir_puzzle_dup_name (cir_activities_get_puzzle (self->activities));

  gtk_editable_set_text (self->number, name);
  gtk_widget_remove_css_class (GTK_WIDGET (self->number), "error");
}

static void
deal_cb (CirPracticeBar *self)
{
  cir_activities_deal_another (self->activities);
}

static void
number_cb (CirPracticeBar *self)
{
  guint number;

  if (!cir_puzzle_parse_name (gtk_editable_get_text (self->number), &number))
    {
      gtk_widget_add_css_class (GTK_WIDGET (self->number), "error");
      gtk_editable_select_region (self->number, 0, -1);
      gtk_widget_error_bell (GTK_WIDGET (self->number));
      return;
    }
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  cir_activities_deal (self->activities, number);
}

static void
forget_cb (CirPracticeBar *self)
{
  cir_practice_forget (cir_activities_get_practice (self->activities));
}

static void
cir_practice_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), CIR_TYPE_PRACTICE_BAR);
  g_clear_object (&CIR_PRACTICE_BAR (object)->activities);

  G_OBJECT_CLASS (cir_practice_bar_parent_class)->dispose (object);
}

static void
cir_practice_bar_class_init (CirPracticeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_practice_bar_dispose;

  gtk_widget_class_set_css_name (widget_class, "practicebar");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/activities/cir-practice-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, CirPracticeBar, kind_button);
  gtk_widget_class_bind_template_child (widget_class, CirPracticeBar, number);
  gtk_widget_class_bind_template_child (widget_class, CirPracticeBar, mastery_button);
  gtk_widget_class_bind_template_child (widget_class, CirPracticeBar, score);
  gtk_widget_class_bind_template_child (widget_class, CirPracticeBar, skills);
  gtk_widget_class_bind_template_callback (widget_class, deal_cb);
  gtk_widget_class_bind_template_callback (widget_class, number_cb);
  gtk_widget_class_bind_template_callback (widget_class, forget_cb);
  gtk_widget_class_bind_template_callback (widget_class, standings_cb);
}

static void
cir_practice_bar_init (CirPracticeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cir_practice_bar_new (CirActivities *activities)
{
  CirPracticeBar *self = g_object_new (CIR_TYPE_PRACTICE_BAR, NULL);
  CirPractice *practice = cir_activities_get_practice (activities);

  self->activities = g_object_ref (activities);
  add_options (self, practice);
  cir_listen (practice, "notify::level", level_cb, self);
  cir_listen (activities, "notify::puzzle", puzzle_cb, self);
  cir_listen (practice, "changed", standings_cb, self);
  cir_listen (practice, "notify::node", standings_cb, self);
  level_cb (self);
  puzzle_cb (self);
  standings_cb (self);
  return GTK_WIDGET (self);
}
