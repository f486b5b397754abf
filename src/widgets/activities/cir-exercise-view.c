#include "config.h"

#include "widgets/activities/cir-exercise-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#include "common/cir-listen.h"
#include "widgets/activities/cir-choices.h"
#include "widgets/activities/cir-failure-view.h"
#include "widgets/lessons/cir-prose.h"

struct _CirExerciseView
{
  GtkBox parent_instance;

  CirWorkbook *workbook;
  CirExerciseList *list;

  GtkMenuButton *chooser;
  GtkLabel *title;
  GtkLabel *statement;
  GtkWidget *hints;
  GtkLabel *summary;
  GtkWidget *results;
  GtkExpander *model;
  GtkSourceBuffer *model_code;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (CirExerciseView, cir_exercise_view, GTK_TYPE_BOX)

/* Ciranda's own are numbered from 1, whatever a teacher has put before them. */
static char *
dup_name (CirExerciseView *self, const CirExercise *exercise)
{
  GString *name = g_string_new (NULL);

  for (guint i = 0; i < cir_exercise_count (); i++)
    if (cir_exercise_get (i) == exercise)
      g_string_printf (name, "%u. ", i + 1);
  g_string_append (name, cir_exercise_get_title (exercise));
  g_string_append (name, cir_workbook_is_solved (self->workbook, exercise) ? " ✓" : "");
  return g_string_free (name, FALSE);
}

/* Takes @text. */
static char *
escape_mnemonics (char *text)
{
  GString *label = g_string_new (text);

  g_free (text);
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static void
show_chooser (CirExerciseView *self, const CirExercise *open)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) section = NULL;
  g_autofree char *title = dup_name (self, open);
  const char *heading = NULL;

  for (guint i = 0; i < cir_exercise_list_count (self->list); i++)
    {
      const CirExercise *exercise = cir_exercise_list_get (self->list, i);
      const char *chapter = cir_exercise_get_text (exercise)->chapter;
      g_autofree char *name = escape_mnemonics (dup_name (self, exercise));
      g_autofree char *action = g_strdup_printf ("exercise.open(uint32 %u)", i);

      chapter = chapter != NULL ? chapter : _ ("Your exercises");
      if (g_strcmp0 (chapter, heading) != 0)
        {
          heading = chapter;
          g_clear_object (&section);
          section = g_menu_new ();
          g_menu_append_section (menu, heading, G_MENU_MODEL (section));
        }
      g_menu_append (section, name, action);
    }
  gtk_label_set_text (self->title, title);
  gtk_menu_button_set_menu_model (self->chooser, G_MENU_MODEL (menu));
}

static void
show_hints (CirExerciseView *self, const GPtrArray *hints)
{
  guint n_hints = cir_workbook_get_n_hints (self->workbook);

  cir_choices_clear (self->hints);
  for (guint i = 0; i < n_hints; i++)
    {
      GtkWidget *label = cir_choices_new_label (NULL, "hint");

      cir_prose_set (GTK_LABEL (label), hints->pdata[i]);
      gtk_box_append (GTK_BOX (self->hints), label);
    }
  gtk_widget_set_visible (self->hints, n_hints > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.hint", n_hints < hints->len);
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

static GtkWidget *
new_failure (const CirResult *failure, guint index, gboolean playable)
{
  GtkWidget *view = cir_failure_view_new (failure);

  cir_failure_view_add_clues (CIR_FAILURE_VIEW (view), failure);
  if (playable)
    cir_failure_view_offer (CIR_FAILURE_VIEW (view), "exercise.watch", index);
  return view;
}

static GtkWidget *
new_pass (const CirResult *pass, guint index)
{
  g_autofree char *title = g_strconcat ("✓ ", pass->title, NULL);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = cir_choices_new_label (title, "right");
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Step Through"), "valign",
                                    GTK_ALIGN_CENTER, "action-target", g_variant_new_uint32 (index),
                                    "action-name", "exercise.watch", NULL);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  label, NULL, -1);
  gtk_widget_add_css_class (row, "passed");
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), button);
  return row;
}

static GtkWidget *
new_untried (const CirResult *result)
{
  g_autofree char *text =
      g_strdup_printf ("– %s (%s)", result->title, cir_result_state_get_name (result->state));

  return cir_choices_new_label (text, "untried");
}

/* The failures come first. */
static void
show_results (CirExerciseView *self, const CirVerdict *verdict, gboolean fresh)
{
  const GPtrArray *results = verdict->results;

  if (verdict->refusal != NULL)
    {
      CirResult refusal = { .title = _ ("The solution cannot be tried"),
                            .problem = verdict->refusal };

      gtk_box_append (GTK_BOX (self->results), cir_failure_view_new (&refusal));
    }
  for (guint i = 0; i < results->len; i++)
    if (((const CirResult *) results->pdata[i])->state == CIR_RESULT_FAILED)
      gtk_box_append (GTK_BOX (self->results), new_failure (results->pdata[i], i, fresh));
  for (guint i = 0; fresh && verdict->refusal == NULL && i < results->len; i++)
    {
      const CirResult *result = results->pdata[i];

      if (result->state != CIR_RESULT_FAILED)
        gtk_box_append (GTK_BOX (self->results), result->state == CIR_RESULT_PASSED
                                                     ? new_pass (result, i)
                                                     : new_untried (result));
    }
}

static void
follow_scheme (CirExerciseView *self)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gtk_source_buffer_set_style_scheme (
      self->model_code,
      gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (),
                                                  dark ? "ciranda-dark" : "ciranda"));
}

/* Someone who comes back to solve it afresh finds the model folded. */
static void
show_model (CirExerciseView *self, const CirExercise *exercise, gboolean right)
{
  const char *solution = cir_exercise_get_text (exercise)->solution;
  gboolean earned = solution != NULL && cir_workbook_is_solved (self->workbook, exercise);
  g_autofree char *code = g_strchomp (g_strdup (earned ? solution : ""));

  gtk_widget_set_visible (GTK_WIDGET (self->model), earned);
  gtk_expander_set_expanded (self->model, right);
  gtk_text_buffer_set_text (GTK_TEXT_BUFFER (self->model_code), code, -1);
  if (earned)
    gtk_source_buffer_set_language (self->model_code,
                                    gtk_source_language_manager_get_language (
                                        gtk_source_language_manager_get_default (), "js"));
}

static void
show_verdict (CirExerciseView *self, const CirExercise *exercise)
{
  const CirVerdict *verdict = cir_workbook_get_verdict (self->workbook);
  gboolean fresh = verdict != NULL && !cir_workbook_is_verdict_stale (self->workbook);
  gboolean right = fresh && cir_verdict_is_right (verdict);
  guint next = cir_exercise_list_find (self->list, cir_exercise_get_id (exercise)) + 1;
  g_autofree char *summary = dup_summary (self->workbook);
  const char *classes[] = { "outcome", right ? "right" : fresh ? "wrong" : NULL, NULL };

  gtk_label_set_text (self->summary, summary != NULL ? summary : "");
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary), classes);

  cir_choices_clear (self->results);
  if (verdict != NULL)
    show_results (self, verdict, fresh);
  show_model (self, exercise, verdict != NULL && cir_verdict_is_right (verdict));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->next_button), "u", next);
  gtk_widget_set_visible (self->next_button, right && next < cir_exercise_list_count (self->list));
}

static void
changed_cb (CirExerciseView *self)
{
  const CirExercise *exercise = cir_workbook_get_exercise (self->workbook);

  if (exercise == NULL)
    return;

  cir_prose_set (self->statement, cir_exercise_get_text (exercise)->statement);
  show_hints (self, cir_exercise_get_text (exercise)->hints);
  show_chooser (self, exercise);
  show_verdict (self, exercise);
}

static void
open_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirExerciseView *self = CIR_EXERCISE_VIEW (widget);
  guint index = g_variant_get_uint32 (parameter);

  if (index < cir_exercise_list_count (self->list))
    cir_workbook_open (self->workbook, cir_exercise_list_get (self->list, index));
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
  cir_workbook_open_result (CIR_EXERCISE_VIEW (widget)->workbook, g_variant_get_uint32 (parameter));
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

  g_type_ensure (GTK_SOURCE_TYPE_BUFFER);
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  gtk_widget_class_set_css_name (widget_class, "exerciseview");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/activities/cir-exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, chooser);
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, title);
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, statement);
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, hints);
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, summary);
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, results);
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, model);
  gtk_widget_class_bind_template_child (widget_class, CirExerciseView, model_code);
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
  self->list = cir_workbook_get_list (workbook);
  cir_listen (workbook, "changed", changed_cb, self);
  cir_listen (adw_style_manager_get_default (), "notify::dark", follow_scheme, self);
  follow_scheme (self);
  changed_cb (self);
  return GTK_WIDGET (self);
}
