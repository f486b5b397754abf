#include "config.h"

#include "widgets/activities/cir-exam-dialog.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "exam/cir-exam-files.h"
#include "platform/cir-save.h"
#include "widgets/dialogs/cir-dialogs.h"

struct _CirExamDialog
{
  AdwWindow parent_instance;

  GtkWidget *choices;
  GtkEditable *title;
  AdwComboRow *format;
  GtkAdjustment *questions;
  GtkAdjustment *versions;
  GtkAdjustment *seed;
  AdwComboRow *level;
  AdwComboRow *runtime;
  GtkListBox *snippets;
  GtkProgressBar *progress;
  GtkWidget *save_button;

  CirWorkspace *workspace;
  GtkFileChooserNative *chooser;
  GCancellable *cancellable;

  /* The thread reads these, while the choices are locked. */
  CirExamPlan *plan;
  CirExamFormat chosen_format;
  char *path;
  char *key_path;
};

G_DEFINE_FINAL_TYPE (CirExamDialog, cir_exam_dialog, ADW_TYPE_WINDOW)

static void
remove_cb (CirExamDialog *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);
  guint index = (guint) gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));

  g_ptr_array_remove_index (self->plan->names, index);
  g_ptr_array_remove_index (self->plan->texts, index);
  gtk_list_box_remove (self->snippets, row);
  gtk_widget_set_visible (GTK_WIDGET (self->snippets), self->plan->texts->len > 0);
}

static void
add_snippet (CirExamDialog *self, const char *name, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (name, -1);
  GtkWidget *button;
  GtkWidget *row;

  if (g_ptr_array_find_with_equal_func (self->plan->texts, text, g_str_equal, NULL))
    return;
  cir_exam_plan_add (self->plan, name, text);

  row = g_object_new (ADW_TYPE_ACTION_ROW, "title", markup, "title-lines", 1, NULL);
  button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "valign",
                         GTK_ALIGN_CENTER, "has-frame", FALSE, "tooltip-text",
                         _ ("Leave This Snippet Out"), NULL);
  gtk_list_box_append (self->snippets, row);
  cir_listen (button, "clicked", remove_cb, self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  gtk_widget_set_visible (GTK_WIDGET (self->snippets), TRUE);
  if (gtk_adjustment_get_value (self->questions) < self->plan->texts->len)
    gtk_adjustment_set_value (self->questions, self->plan->texts->len);
}

static void
add_own_cb (CirExamDialog *self)
{
  CirSession *session = cir_workspace_get_session (self->workspace);
  const char *title = cir_session_get_title (session);

  add_snippet (self, title != NULL ? title : _ ("The editor’s snippet"),
               cir_session_get_source (session));
}

static void
choose (CirExamDialog *self, const char *title, const char *name, GCallback chosen)
{
  g_clear_object (&self->chooser);
  self->chooser = cir_dialog_new_chooser (
      GTK_WINDOW (self), title, name,
      cir_settings_get_recent_files (cir_workspace_get_settings (self->workspace))[0]);
  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (self->chooser), name == NULL);
  cir_listen (self->chooser, "response", chosen, self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static void
files_chosen_cb (CirExamDialog *self, int response)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&self->chooser);
  g_autoptr (GListModel) files = response == GTK_RESPONSE_ACCEPT
                                     ? gtk_file_chooser_get_files (GTK_FILE_CHOOSER (chooser))
                                     : NULL;

  for (guint i = 0; files != NULL && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      cir_exam_dialog_add_file (self, file);
    }
}

static void
add_files_cb (CirExamDialog *self)
{
  choose (self, _ ("Add Snippets"), NULL, G_CALLBACK (files_chosen_cb));
}

static void
path_chosen_cb (CirExamDialog *self, int response)
{
  g_autofree char *path = cir_dialog_finish_chooser (&self->chooser, response);

  if (path != NULL)
    cir_exam_dialog_start (self, path);
}

static void
save_cb (CirExamDialog *self)
{
  const char *title = gtk_editable_get_text (self->title);
  g_autofree char *name = cir_dialog_suggest_name (
      *title != '\0' ? title : C_ ("file name", "test"),
      adw_combo_row_get_selected (self->format) == CIR_EXAM_PDF ? ".pdf" : ".xml");

  /* A number that is being typed is taken when its field loses the focus. */
  gtk_widget_grab_focus (self->save_button);
  choose (self, _ ("Save the Test"), name, G_CALLBACK (path_chosen_cb));
}

static void
set_working (CirExamDialog *self, gboolean working)
{
  gtk_widget_set_sensitive (self->choices, !working);
  gtk_widget_set_sensitive (self->save_button, !working);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), working);
}

static gboolean
progress_cb (GtkWidget *bar, GdkFrameClock *clock, gpointer data)
{
  CirExamPlan *plan = data;

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar),
                                 (double) g_atomic_int_get (&plan->n_made) /
                                     (plan->n_questions * plan->n_versions));
  return gtk_widget_get_visible (bar);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  CirExamDialog *self = data;
  GError *error = NULL;

  if (cir_exam_write (self->plan, self->chosen_format, self->path, self->key_path, cancellable,
                      &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (CirExamDialog) self = data;
  g_autoptr (GError) error = NULL;
  gboolean written = g_task_propagate_boolean (G_TASK (result), &error);
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *key =
      self->key_path != NULL ? g_filename_display_basename (self->key_path) : NULL;
  g_autofree char *news = key != NULL
                              ? g_strdup_printf (_ ("Saved “%s” and its key, “%s”"), name, key)
                              : g_strdup_printf (_ ("Exported “%s”"), name);

  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  set_working (self, FALSE);
  if (!written)
    {
      cir_dialog_show_error (GTK_WINDOW (self), _ ("Could Not Make the Test"), error->message);
      return;
    }
  cir_workspace_say (self->workspace, news);
  gtk_window_close (GTK_WINDOW (self));
}

/* The chooser asked only about the test's own file, so the key replaces none. */
static char *
dup_key_path (const char *path)
{
  gsize length = strlen (path) - (cir_name_has_extension (path, ".pdf") ? strlen (".pdf") : 0);
  g_autofree char *stem = g_strdup_printf ("%.*s-%s", (int) length, path, C_ ("file name", "key"));
  g_autofree char *plain = g_strconcat (stem, ".pdf", NULL);

  return g_file_test (plain, G_FILE_TEST_EXISTS) ? cir_save_dup_free_path (stem, ".pdf")
                                                 : g_steal_pointer (&plain);
}

static void
cir_exam_dialog_unrealize (GtkWidget *widget)
{
  g_cancellable_cancel (CIR_EXAM_DIALOG (widget)->cancellable);

  GTK_WIDGET_CLASS (cir_exam_dialog_parent_class)->unrealize (widget);
}

static void
cir_exam_dialog_finalize (GObject *object)
{
  CirExamDialog *self = CIR_EXAM_DIALOG (object);

  g_clear_object (&self->chooser);
  g_object_unref (self->cancellable);
  cir_exam_plan_free (self->plan);
  g_free (self->path);
  g_free (self->key_path);

  G_OBJECT_CLASS (cir_exam_dialog_parent_class)->finalize (object);
}

static void
cir_exam_dialog_class_init (CirExamDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cir_exam_dialog_finalize;
  widget_class->unrealize = cir_exam_dialog_unrealize;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/activities/cir-exam-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, CirExamDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, CirExamDialog, title);
  gtk_widget_class_bind_template_child (widget_class, CirExamDialog, format);
  gtk_widget_class_bind_template_child (widget_class, CirExamDialog, questions);
  gtk_widget_class_bind_template_child (widget_class, CirExamDialog, versions);
  gtk_widget_class_bind_template_child (widget_class, CirExamDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, CirExamDialog, level);
  gtk_widget_class_bind_template_child (widget_class, CirExamDialog, runtime);
  gtk_widget_class_bind_template_child (widget_class, CirExamDialog, snippets);
  gtk_widget_class_bind_template_child (widget_class, CirExamDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, CirExamDialog, save_button);
  gtk_widget_class_bind_template_callback (widget_class, add_own_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_files_cb);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
cir_exam_dialog_init (CirExamDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
  self->plan = cir_exam_plan_new ();
  gtk_adjustment_configure (self->questions, self->plan->n_questions, 1, CIR_EXAM_MAX_QUESTIONS, 1,
                            5, 0);
  gtk_adjustment_configure (self->versions, self->plan->n_versions, 1, CIR_EXAM_MAX_VERSIONS, 1, 5,
                            0);
  gtk_adjustment_configure (self->seed, self->plan->seed, 0, G_MAXUINT32, 1, 100, 0);
}

GtkWindow *
cir_exam_dialog_new (GtkWindow *parent, CirWorkspace *workspace)
{
  CirExamDialog *self = g_object_new (CIR_TYPE_EXAM_DIALOG, "transient-for", parent, NULL);

  self->workspace = workspace;
  return GTK_WINDOW (self);
}

void
cir_exam_dialog_add_file (CirExamDialog *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = cir_exam_source_read (file, &error);
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base);

  if (text != NULL)
    add_snippet (self, name, text);
  else
    cir_dialog_show_open_error (GTK_WINDOW (self), base, error->message);
}

void
cir_exam_dialog_start (CirExamDialog *self, const char *path)
{
  /* The task holds no reference, or the thread might drop the last. */
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, written_cb, g_object_ref (self));
  CirExamPlan *plan = self->plan;

  g_free (plan->title);
  plan->title = g_strstrip (g_strdup (gtk_editable_get_text (self->title)));
  plan->n_questions = (guint) gtk_adjustment_get_value (self->questions);
  plan->n_versions = (guint) gtk_adjustment_get_value (self->versions);
  plan->seed = (guint32) gtk_adjustment_get_value (self->seed);
  plan->level = adw_combo_row_get_selected (self->level);
  plan->runtime = adw_combo_row_get_selected (self->runtime);
  self->chosen_format = adw_combo_row_get_selected (self->format);
  g_free (self->path);
  g_free (self->key_path);
  self->path = g_strdup (path);
  self->key_path = self->chosen_format == CIR_EXAM_PDF ? dup_key_path (path) : NULL;

  set_working (self, TRUE);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->progress), progress_cb, plan, NULL);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, write_in_thread);
}
