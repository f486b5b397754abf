#include "config.h"

#include "widgets/activities/cir-loop-view.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/activities/cir-choices.h"

#define KEYS "123456"
#define N_COLUMNS 2

struct _CirLoopView
{
  GtkBox parent_instance;

  CirLoopGame *game;
  CirLoopGameState shown;

  GtkLabel *prompt;
  GtkStack *stack;
  GtkWidget *choices;
};

G_DEFINE_FINAL_TYPE (CirLoopView, cir_loop_view, GTK_TYPE_BOX)

/* Nameless callbacks start alike, so what tells them apart would be cut off. */
static char *
drop_preamble (const char *title)
{
  g_autoptr (GRegex) preamble = g_regex_new (
      "^(async )?(\\([^()]*\\) ?=>|\\w+ ?=>|function ?\\([^()]*\\))[ {]*(console\\.)?(?=\\w)", 0, 0,
      NULL);

  return g_regex_replace_literal (preamble, title, -1, 0, "", 0, NULL);
}

static GtkWidget *
new_box_choice (const char *key, CirBox *box, guint index)
{
  g_autofree char *title = cir_box_dup_title (box);
  g_autofree char *gist = drop_preamble (title);
  GtkWidget *button = cir_choice_new (key, gist, "loop.pick", index);
  guint line = cir_box_get_transition (box)->range.line;
  g_autofree char *where = g_strdup_printf (_ ("line %u"), line);
  g_autofree char *name = g_strjoin (", ", title, where, NULL);
  GtkWidget *label;

  gtk_widget_add_css_class (button, "named");
  gtk_widget_set_tooltip_text (button, title);
  if (line == 0)
    return button;

  label = gtk_label_new (where);
  gtk_widget_add_css_class (label, "where");
  gtk_box_append (GTK_BOX (gtk_button_get_child (GTK_BUTTON (button))), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

static void
show_choices (CirLoopView *self)
{
  guint n_choices;
  const CirChoice *choices =
      cir_round_get_choices (cir_loop_game_get_round (self->game), &n_choices);
  int cell = 0;

  cir_choices_clear (self->choices);
  for (guint i = 0; i < n_choices; i++)
    {
      const char key[] = { KEYS[i], '\0' };
      gboolean render = choices[i].kind == CIR_CHOICE_RENDER;
      const char *text = render ? C_ ("loop choice", "Render") : C_ ("loop choice", "Wait");
      GtkWidget *button = choices[i].box != NULL ? new_box_choice (key, choices[i].box, i)
                                                 : cir_choice_new (key, text, "loop.pick", i);

      /* Rendering and waiting share the last row. */
      if (render)
        cell += cell % N_COLUMNS;
      gtk_grid_attach (GTK_GRID (self->choices), button, cell % N_COLUMNS, cell / N_COLUMNS, 1, 1);
      cell++;
    }
}

static char *
dup_prompt (CirLoopView *self)
{
  CirRule broken = cir_loop_game_get_broken_rule (self->game);
  guint n_played;
  guint score = cir_loop_game_get_score (self->game, &n_played);

  if (self->shown == CIR_LOOP_GAME_OVER)
    return g_strdup_printf (
        ngettext ("The run is over. You got %u of %u decision at the first try.",
                  "The run is over. You got %u of %u decisions at the first try.", n_played),
        score, n_played);
  if (self->shown == CIR_LOOP_GAME_RUNNING)
    return g_strdup (n_played > 0
                         ? _ ("✓ Right. Watch until the stack is empty again.")
                         : _ ("The script runs first. Your turn comes when the stack is empty."));
  if (broken == CIR_RULE_NONE)
    return g_strdup (_ ("The stack is empty. What moves next?"));
  return g_strconcat (broken == CIR_RULE_RACE ? "" : "✗ ", cir_rule_get_text (broken), NULL);
}

static void
changed_cb (CirLoopView *self)
{
  CirLoopGameState state = cir_loop_game_get_state (self->game);
  CirRule broken = cir_loop_game_get_broken_rule (self->game);
  gboolean asking = state == CIR_LOOP_GAME_ASKING;
  g_autofree char *prompt = NULL;

  if (state == CIR_LOOP_GAME_PREPARING || state == CIR_LOOP_GAME_IMPOSSIBLE)
    return;

  /* A wrong pick leaves the buttons, and the focus, where they are. */
  if (asking && self->shown != CIR_LOOP_GAME_ASKING)
    show_choices (self);
  self->shown = state;

  prompt = dup_prompt (self);
  gtk_label_set_text (self->prompt, prompt);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, prompt, -1);
  if (asking && broken != CIR_RULE_NONE && broken != CIR_RULE_RACE)
    gtk_widget_add_css_class (GTK_WIDGET (self->prompt), "wrong");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->prompt), "wrong");

  gtk_stack_set_visible_child_name (self->stack, asking                        ? "asking"
                                                 : state == CIR_LOOP_GAME_OVER ? "over"
                                                                               : "running");
  cir_choices_offer_focus (GTK_WIDGET (self));
}

static void
pick_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirLoopGame *game = CIR_LOOP_VIEW (widget)->game;
  guint index = g_variant_get_uint32 (parameter);
  const CirChoice *choices;
  guint n_choices;

  if (cir_loop_game_get_state (game) != CIR_LOOP_GAME_ASKING)
    return;

  choices = cir_round_get_choices (cir_loop_game_get_round (game), &n_choices);
  if (index < n_choices)
    cir_loop_game_pick (game, &choices[index]);
}

static void
skip_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_loop_game_skip (CIR_LOOP_VIEW (widget)->game);
}

static void
restart_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_loop_game_restart (CIR_LOOP_VIEW (widget)->game);
}

static void
cir_loop_view_dispose (GObject *object)
{
  CirLoopView *self = CIR_LOOP_VIEW (object);

  g_clear_object (&self->game);
  gtk_widget_dispose_template (GTK_WIDGET (self), CIR_TYPE_LOOP_VIEW);

  G_OBJECT_CLASS (cir_loop_view_parent_class)->dispose (object);
}

static void
cir_loop_view_class_init (CirLoopViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_loop_view_dispose;

  gtk_widget_class_set_css_name (widget_class, "loopview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/activities/cir-loop-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CirLoopView, prompt);
  gtk_widget_class_bind_template_child (widget_class, CirLoopView, stack);
  gtk_widget_class_bind_template_child (widget_class, CirLoopView, choices);
  gtk_widget_class_install_action (widget_class, "loop.pick", "u", pick_cb);
  gtk_widget_class_install_action (widget_class, "loop.skip", NULL, skip_cb);
  gtk_widget_class_install_action (widget_class, "loop.restart", NULL, restart_cb);
}

static void
cir_loop_view_init (CirLoopView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cir_choices_add_keys (GTK_WIDGET (self), KEYS, "loop.pick");
}

GtkWidget *
cir_loop_view_new (CirLoopGame *game)
{
  CirLoopView *self = g_object_new (CIR_TYPE_LOOP_VIEW, NULL);

  self->game = g_object_ref (game);
  cir_listen (game, "changed", changed_cb, self);
  changed_cb (self);
  return GTK_WIDGET (self);
}
