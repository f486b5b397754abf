#include "config.h"

#include "widgets/activities/cir-exercise-view.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/activities/cir-choices.h"
#include "widgets/activities/cir-failure-view.h"
#include "widgets/lessons/cir-prose.h"

struct _CirExerciseView
{
  GtkBox parent_instance;

  CirWorkbook *workbook;

  GtkMenuButton *chooser;
  GtkLabel *title;
  GtkLabel *statement;
  GtkWidget *hints;
  GtkLabel *summary;
  GtkWidget *failures;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (CirExerciseView, cir_exercise_view, GTK_TYPE_BOX)

static char *
dup_name (CirExerciseView *self, guint index)
{
  const CirExercise *exercise = cir_exercise_get (index);

  return g_strdup_printf ("%u. %s%s", index + 1, cir_exercise_get_title (exercise),
                          cir_workbook_is_solved (self->workbook, exercise) ? " ✓" : "");
}

/* Returns: the open exercise's place in the list */
static guint
show_chooser (CirExerciseView *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  guint open = 0;

  for (guint i = 0; i < cir_exercise_count (); i++)
    {
      g_autofree char *name = dup_name (self, i);
      g_autofree char *action = g_strdup_printf ("exercise.open(uint32 %u)", i);

      g_menu_append (menu, name, action);
      if (cir_exercise_get (i) == cir_workbook_get_exercise (self->workbook))
        {
          gtk_label_set_text (self->title, name);
          open = i;
        }
    }
  gtk_menu_button_set_menu_model (self->chooser, G_MENU_MODEL (menu));
  return open;
}

static void
show_hints (CirExerciseView *self, const CirExercise *exercise)
{
  guint n_hints = cir_workbook_get_n_hints (self->workbook);

  cir_choices_clear (self->hints);
  for (guint i = 0; i < n_hints; i++)
    {
      GtkWidget *label = cir_choices_new_label (NULL, "hint");

      cir_prose_set (GTK_LABEL (label), cir_exercise_get_hint (exercise, i));
      gtk_box_append (GTK_BOX (self->hints), label);
    }
  gtk_widget_set_visible (self->hints, n_hints > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.hint",
                                 cir_exercise_get_hint (exercise, n_hints) != NULL);
}

static char *
dup_summary (CirWorkbook *workbook)
{
  const CirVerdict *verdict = cir_workbook_get_verdict (workbook);

  if (cir_workbook_is_checking (workbook))
    return g_strdup (_ ("Checking…"));
  if (cir_workbook_is_verdict_stale (workbook))
    return g_strdup (_ ("The code has changed since this check."));
  if (verdict != NULL)
    return cir_verdict_dup_summary (verdict);
  return g_strdup (cir_workbook_get_error (workbook));
}

static void
show_verdict (CirExerciseView *self, guint open)
{
  const CirVerdict *verdict = cir_workbook_get_verdict (self->workbook);
  gboolean fresh = verdict != NULL && !cir_workbook_is_verdict_stale (self->workbook);
  gboolean right = fresh && cir_verdict_is_right (verdict);
  g_autofree char *summary = dup_summary (self->workbook);
  const char *classes[] = { "outcome", right ? "right" : fresh ? "wrong" : NULL, NULL };

  gtk_label_set_text (self->summary, summary != NULL ? summary : "");
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary), classes);

  cir_choices_clear (self->failures);
  for (guint i = 0; verdict != NULL && i < verdict->failures->len; i++)
    {
      const CirFailure *failure = verdict->failures->pdata[i];
      GtkWidget *view = cir_failure_view_new (failure);

      if (fresh && failure->snippet != NULL)
        cir_failure_view_offer (CIR_FAILURE_VIEW (view), "exercise.watch", i);
      gtk_box_append (GTK_BOX (self->failures), view);
    }

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->next_button), "u", open + 1);
  gtk_widget_set_visible (self->next_button, right && open + 1 < cir_exercise_count ());
}

static void
changed_cb (CirExerciseView *self)
{
  const CirExercise *exercise = cir_workbook_get_exercise (self->workbook);

  if (exercise == NULL)
    return;

  cir_prose_set (self->statement, cir_exercise_get_statement (exercise));
  show_hints (self, exercise);
  show_verdict (self, show_chooser (self));
}

static void
open_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  guint index = g_variant_get_uint32 (parameter);

  if (index < cir_exercise_count ())
    cir_workbook_open (CIR_EXERCISE_VIEW (widget)->workbook, cir_exercise_get (index));
}

static void
hint_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_workbook_add_hint (CIR_EXERCISE_VIEW (widget)->workbook);
}

static void
start_over_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_workbook_start_over (CIR_EXERCISE_VIEW (widget)->workbook);
}

static void
watch_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_workbook_open_failure (CIR_EXERCISE_VIEW (widget)->workbook,
                             g_variant_get_uint32 (parameter));
}

static void
cir_exercise_view_dispose (GObject *object)
{
  CirExerciseView *self = CIR_EXERCISE_VIEW (object);

  g_clear_object (&self->workbook);
  gtk_widget_dispose_template (GTK_WIDGET (self), CIR_TYPE_EXERCISE_VIEW);

  G_OBJECT_CLASS (cir_exercise_view_parent_class)->dispose (object);
}

static void
cir_exercise_view_class_init (CirExerciseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_exercise_view_dispose;

  gtk_widget_class_set_css_name (widget_class, "exerciseview");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/activities/cir-exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, chooser);
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, title);
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, statement);
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, hints);
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, summary);
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, failures);
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, next_button);
  gtk_widget_class_install_action (widget_class, "exercise.open", "u", open_cb);
  gtk_widget_class_install_action (widget_class, "exercise.hint", NULL, hint_cb);
  gtk_widget_class_install_action (widget_class, "exercise.start-over", NULL, start_over_cb);
  gtk_widget_class_install_action (widget_class, "exercise.watch", "u", watch_cb);
}

static void
cir_exercise_view_init (CirExerciseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cir_exercise_view_new (CirWorkbook *workbook)
{
  CirExerciseView *self = g_object_new (CIR_TYPE_EXERCISE_VIEW, NULL);

  self->workbook = g_object_ref (workbook);
  cir_listen (workbook, "changed", changed_cb, self);
  changed_cb (self);
  return GTK_WIDGET (self);
}
