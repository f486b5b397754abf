#include "config.h"

#include "widgets/dialogs/cir-marking-dialog.h"

#include <glib/gi18n.h>

#include "activities/exercises/cir-marks-csv.h"
#include "common/cir-listen.h"
#include "widgets/dialogs/cir-dialogs.h"
#include "widgets/dialogs/cir-marks-table.h"

struct _CirMarkingDialog
{
  AdwWindow parent_instance;

  GtkDropDown *exercises;
  GtkLabel *folder_name;
  GtkStack *pages;
  AdwStatusPage *notice;
  AdwBin *table;
  GtkWidget *footer;
  GtkLabel *status;
  GtkProgressBar *progress;
  GtkWidget *cancel_button;

  CirActivities *activities;
  CirExerciseList *list;
  char *exercise_id;
  gboolean listing; /* the choice of exercise is not changing by the teacher's hand */
  char *folder;
  CirMarking *marking;
  gboolean cancelled;
  GtkFileChooserNative *chooser;
  const char *chosen_action; /* what takes the path that it gives */
};

G_DEFINE_FINAL_TYPE (CirMarkingDialog, cir_marking_dialog, ADW_TYPE_WINDOW)

static const CirExercise *
get_exercise (CirMarkingDialog *self)
{
  return cir_exercise_list_get (self->list, gtk_drop_down_get_selected (self->exercises));
}

static char *
dup_status (CirMarkingDialog *self, guint done, guint total)
{
  if (done == total)
    return cir_marking_dup_summary (self->marking);
  return g_strdup_printf (self->cancelled ? _ ("Cancelled. Files marked: %u of %u.")
                                          : _ ("Files marked: %u of %u…"),
                          done, total);
}

static void
update (CirMarkingDialog *self)
{
  guint done = self->marking != NULL ? cir_marking_count_done (self->marking) : 0;
  guint total = self->marking != NULL ? cir_marking_count_files (self->marking) : 0;
  gboolean busy = done < total && !self->cancelled;
  g_autofree char *status = total > 0 ? dup_status (self, done, total) : NULL;

  gtk_widget_set_visible (self->footer, total > 0);
  gtk_label_set_text (self->status, status);
  gtk_progress_bar_set_fraction (self->progress, (double) done / MAX (total, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), busy);
  gtk_widget_set_visible (self->cancel_button, busy);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marking.again", self->folder != NULL);

  /* Part of a class would be taken for all of it. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marking.choose-csv",
                                 total > 0 && done == total);
}

static void
play_cb (CirMarkingDialog *self, guint file, guint result)
{
  const CirMark *mark = cir_marking_get (self->marking, file);
  CirWorkbook *workbook = cir_activities_get_workbook (self->activities);

  /* Whatever the workbook was playing gives way first. */
  cir_workbook_close (workbook);
  cir_activities_start (self->activities, CIR_ACTIVITY_EXERCISES);
  cir_workbook_open_hand_in (workbook, mark->file->name, mark->verdict->results->pdata[result]);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
stop (CirMarkingDialog *self)
{
  if (self->marking != NULL)
    cir_marking_cancel (self->marking);
  self->cancelled = TRUE;
}

static void
start (CirMarkingDialog *self)
{
  g_autoptr (GError) error = NULL;
  GtkWidget *table = NULL;

  if (self->folder == NULL)
    return;

  stop (self);
  g_clear_object (&self->marking);
  self->cancelled = FALSE;
  self->marking =
      cir_marking_new (get_exercise (self), (const char *[]){ self->folder, NULL }, &error);
  if (self->marking != NULL)
    {
      table = cir_marks_table_new (self->marking);
      cir_listen (table, "play", play_cb, self);
      cir_listen (self->marking, "marked", update, self);
    }
  else
    {
      g_autofree char *markup = g_markup_escape_text (error->message, -1);

      adw_status_page_set_description (self->notice, markup);
    }
  adw_bin_set_child (self->table, table);
  gtk_stack_set_visible_child (self->pages, table != NULL ? GTK_WIDGET (self->table)
                                                          : GTK_WIDGET (self->notice));
  update (self);
}

static void
exercise_chosen_cb (CirMarkingDialog *self)
{
  if (self->listing)
    return;

  g_free (self->exercise_id);
  self->exercise_id = g_strdup (cir_exercise_get_id (get_exercise (self)));
  start (self);
}

static void
list_exercises (CirMarkingDialog *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  int place = cir_exercise_list_find (self->list, self->exercise_id);

  for (guint i = 0; i < cir_exercise_list_count (self->list); i++)
    gtk_string_list_append (titles, cir_exercise_get_title (cir_exercise_list_get (self->list, i)));

  self->listing = TRUE;
  gtk_drop_down_set_model (self->exercises, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->exercises, MAX (place, 0));
  self->listing = FALSE;

  /* The table must never stand under the name of another exercise than its own. */
  if (self->marking == NULL || cir_marking_get_exercise (self->marking) != get_exercise (self))
    exercise_chosen_cb (self);
}

static void
open_exercise_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirMarkingDialog *self = CIR_MARKING_DIALOG (widget);
  const char *path = g_variant_get_bytestring (parameter);
  g_autoptr (GError) error = NULL;
  const CirExercise *exercise = cir_exercise_list_add (self->list, path, &error);

  if (exercise == NULL)
    cir_dialog_show_open_error (GTK_WINDOW (self), path, error->message);
  else
    gtk_drop_down_set_selected (
        self->exercises, cir_exercise_list_find (self->list, cir_exercise_get_id (exercise)));
}

static void
open_folder_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirMarkingDialog *self = CIR_MARKING_DIALOG (widget);
  g_autofree char *shown = g_filename_display_basename (g_variant_get_bytestring (parameter));

  g_free (self->folder);
  self->folder = g_variant_dup_bytestring (parameter, NULL);
  gtk_label_set_text (self->folder_name, shown);
  start (self);
}

static void
save_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirMarkingDialog *self = CIR_MARKING_DIALOG (widget);
  const char *path = g_variant_get_bytestring (parameter);
  g_autofree char *shown = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;
  gboolean saved = self->marking != NULL && cir_marks_save_csv (self->marking, path, &error);
  g_autofree char *news =
      g_strdup_printf (saved ? _ ("Saved “%s”") : _ ("Could Not Save “%s”"), shown);

  if (saved)
    gtk_label_set_text (self->status, news);
  else if (error != NULL)
    cir_dialog_show_error (GTK_WINDOW (self), news, error->message);
}

static void
chosen_cb (CirMarkingDialog *self, int response)
{
  g_autofree char *path = cir_dialog_finish_chooser (&self->chooser, response);

  if (path != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), self->chosen_action, "^ay", path);
}

static GtkFileChooser *
prepare_chooser (CirMarkingDialog *self, const char *title, const char *name, const char *action)
{
  g_clear_object (&self->chooser);
  self->chooser = cir_dialog_new_chooser (GTK_WINDOW (self), title, name, self->folder);
  self->chosen_action = action;
  cir_listen (self->chooser, "response", chosen_cb, self);
  return GTK_FILE_CHOOSER (self->chooser);
}

static void
choose_exercise_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkFileChooser *chooser = prepare_chooser (CIR_MARKING_DIALOG (widget), _ ("Open an Exercise"),
                                             NULL, "marking.open-exercise");
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Exercises"));
  gtk_file_filter_add_suffix (filter, "exercise");
  gtk_file_filter_add_suffix (filter, "exercise.txt");
  gtk_file_chooser_add_filter (chooser, filter);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
choose_folder_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkFileChooser *chooser = prepare_chooser (
      CIR_MARKING_DIALOG (widget), _ ("Folder of Handed-In Files"), NULL, "marking.open-folder");

  gtk_file_chooser_set_action (chooser, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
choose_csv_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirMarkingDialog *self = CIR_MARKING_DIALOG (widget);
  g_autofree char *suggested =
      cir_dialog_suggest_name (gtk_label_get_text (self->folder_name), ".csv");

  gtk_native_dialog_show (
      GTK_NATIVE_DIALOG (prepare_chooser (self, _ ("Save the Marks"), suggested, "marking.save")));
}

static void
again_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  start (CIR_MARKING_DIALOG (widget));
}

static void
cancel_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  stop (CIR_MARKING_DIALOG (widget));
  update (CIR_MARKING_DIALOG (widget));
}

static void
cir_marking_dialog_dispose (GObject *object)
{
  CirMarkingDialog *self = CIR_MARKING_DIALOG (object);

  self->listing = TRUE;
  stop (self);
  g_clear_object (&self->marking);
  g_clear_object (&self->chooser);
  g_clear_pointer (&self->exercise_id, g_free);
  g_clear_pointer (&self->folder, g_free);

  G_OBJECT_CLASS (cir_marking_dialog_parent_class)->dispose (object);
}

static void
cir_marking_dialog_class_init (CirMarkingDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_marking_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/dialogs/cir-marking-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, CirMarkingDialog, exercises);
  gtk_widget_class_bind_template_child (widget_class, CirMarkingDialog, folder_name);
  gtk_widget_class_bind_template_child (widget_class, CirMarkingDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, CirMarkingDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, CirMarkingDialog, table);
  gtk_widget_class_bind_template_child (widget_class, CirMarkingDialog, footer);
  gtk_widget_class_bind_template_child (widget_class, CirMarkingDialog, status);
  gtk_widget_class_bind_template_child (widget_class, CirMarkingDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, CirMarkingDialog, cancel_button);
  gtk_widget_class_bind_template_callback (widget_class, exercise_chosen_cb);
  gtk_widget_class_install_action (widget_class, "marking.choose-exercise", NULL,
                                   choose_exercise_cb);
  gtk_widget_class_install_action (widget_class, "marking.choose-folder", NULL, choose_folder_cb);
  gtk_widget_class_install_action (widget_class, "marking.choose-csv", NULL, choose_csv_cb);
  gtk_widget_class_install_action (widget_class, "marking.open-exercise", "ay", open_exercise_cb);
  gtk_widget_class_install_action (widget_class, "marking.open-folder", "ay", open_folder_cb);
  gtk_widget_class_install_action (widget_class, "marking.save", "ay", save_cb);
  gtk_widget_class_install_action (widget_class, "marking.again", NULL, again_cb);
  gtk_widget_class_install_action (widget_class, "marking.cancel", NULL, cancel_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
cir_marking_dialog_init (CirMarkingDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWindow *
new_dialog (GtkWindow *parent, CirWorkspace *workspace)
{
  CirMarkingDialog *self = g_object_new (CIR_TYPE_MARKING_DIALOG, "transient-for", parent, NULL);
  CirWorkbook *workbook = cir_activities_get_workbook (cir_workspace_get_activities (workspace));
  const CirExercise *open = cir_workbook_get_exercise (workbook);

  gtk_window_set_default_size (GTK_WINDOW (self),
                               MIN (gtk_widget_get_width (GTK_WIDGET (parent)) * 9 / 10, 1300),
                               gtk_widget_get_height (GTK_WIDGET (parent)) * 5 / 6);
  self->activities = cir_workspace_get_activities (workspace);
  self->list = cir_workbook_get_list (workbook);
  self->exercise_id = open != NULL ? g_strdup (cir_exercise_get_id (open)) : NULL;
  cir_listen (self->list, "changed", list_exercises, self);
  cir_listen (workbook, "returned", gtk_window_present, self);
  cir_listen (workspace, "language-changed", gtk_window_destroy, self);
  list_exercises (self);
  update (self);
  return GTK_WINDOW (self);
}

void
cir_marking_dialog_present (GtkWindow *parent, CirWorkspace *workspace)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GList *own = windows;

  while (own != NULL &&
         !(CIR_IS_MARKING_DIALOG (own->data) && gtk_window_get_transient_for (own->data) == parent))
    own = own->next;
  gtk_window_present (own != NULL ? own->data : new_dialog (parent, workspace));
}
