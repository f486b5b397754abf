#include "config.h"

#include "widgets/dialogs/cir-export-dialog.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "export/cir-export.h"
#include "widgets/dialogs/cir-dialogs.h"

struct _CirExportDialog
{
  AdwWindow parent_instance;

  GtkWidget *choices;
  GtkCheckButton *picture;
  GtkCheckButton *worksheet;
  GtkCheckButton *chart;
  GtkWidget *range;
  GtkAdjustment *first;
  GtkAdjustment *last;
  GtkLabel *remark;
  GtkProgressBar *progress;
  GtkWidget *export_button;

  CirWorkspace *workspace;
  GtkFileChooserNative *chooser;
  GCancellable *cancellable;
  GFile *file;

  /* The run as it was when the dialog opened. */
  CirExportOptions options;
  guint step;
};

G_DEFINE_FINAL_TYPE (CirExportDialog, cir_export_dialog, ADW_TYPE_WINDOW)

static void
read_choices (CirExportDialog *self)
{
  CirExportOptions *options = &self->options;

  options->kind =
      gtk_check_button_get_active (self->worksheet) ? CIR_EXPORT_WORKSHEET : CIR_EXPORT_SLIDES;
  options->first = (guint) gtk_adjustment_get_value (self->first);
  options->last = (guint) gtk_adjustment_get_value (self->last);
  if (gtk_check_button_get_active (self->picture))
    {
      options->kind = CIR_EXPORT_PICTURE;
      options->first = options->last = self->step;
    }
  if (gtk_check_button_get_active (self->chart))
    {
      options->kind = CIR_EXPORT_TIME_PICTURE;
      options->first = options->last = 0;
    }
}

static char *
dup_remark (CirExportDialog *self, gboolean *valid)
{
  guint count = self->options.last - self->options.first + 1;

  *valid = self->options.first <= self->options.last && count <= CIR_EXPORT_MAX_STEPS;
  if (self->options.kind == CIR_EXPORT_TIME_PICTURE)
    return g_strdup (_ ("The whole run will be exported."));
  if (self->options.kind == CIR_EXPORT_PICTURE)
    return g_strdup_printf (_ ("Step %u will be exported."), self->step);
  if (self->options.first > self->options.last)
    return g_strdup (_ ("The first step must not come after the last."));
  if (count > CIR_EXPORT_MAX_STEPS)
    return g_strdup_printf (
        _ ("That is too many steps for one file. Choose a range of at most %d."),
        CIR_EXPORT_MAX_STEPS);
  return g_strdup_printf (
      ngettext ("%u step will be exported.", "%u steps will be exported.", count), count);
}

static void
choices_changed_cb (CirExportDialog *self)
{
  g_autofree char *remark = NULL;
  gboolean valid;

  read_choices (self);
  remark = dup_remark (self, &valid);
  gtk_label_set_text (self->remark, remark);
  gtk_widget_set_sensitive (self->range, self->options.kind != CIR_EXPORT_PICTURE &&
                                             self->options.kind != CIR_EXPORT_TIME_PICTURE);
  gtk_widget_set_sensitive (self->export_button, valid);
}

static void
set_working (CirExportDialog *self, gboolean working)
{
  gtk_widget_set_sensitive (self->choices, !working);
  gtk_widget_set_sensitive (self->export_button, !working);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), working);
  gtk_progress_bar_set_fraction (self->progress, 0);
}

static void
progress_cb (guint done, guint total, gpointer data)
{
  gtk_progress_bar_set_fraction (CIR_EXPORT_DIALOG (data)->progress,
                                 (double) done / MAX (total, 1));
}

static void
exported_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (CirExportDialog) self = data;
  g_autoptr (GError) error = NULL;
  gboolean exported = cir_export_finish (result, &error);
  g_autofree char *basename = g_file_get_basename (self->file);
  g_autofree char *name = g_filename_display_name (basename);
  g_autofree char *news = g_strdup_printf (_ ("Exported “%s”"), name);

  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  set_working (self, FALSE);
  if (!exported)
    {
      cir_dialog_show_error (GTK_WINDOW (self), _ ("Could Not Export"), error->message);
      return;
    }

  cir_workspace_say (self->workspace, news);
  gtk_window_close (GTK_WINDOW (self));
}

static void
chosen_cb (CirExportDialog *self, int response)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&self->chooser);
  g_autoptr (GFile) file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));
  if (file != NULL)
    cir_export_dialog_start (self, file);
}

static void
export_clicked_cb (CirExportDialog *self)
{
  CirSettings *settings = cir_workspace_get_settings (self->workspace);
  /* Translators: the end of a file's name. */
  const char *suffix = self->options.kind == CIR_EXPORT_WORKSHEET      ? _ (" (worksheet).pdf")
                       : self->options.kind == CIR_EXPORT_TIME_PICTURE ? _ (" (time).png")
                                                                       : ".pdf";
  g_autofree char *picture_suffix = g_strdup_printf (" %u.png", self->step);
  g_autofree char *name = cir_dialog_suggest_name (
      self->options.title, self->options.kind == CIR_EXPORT_PICTURE ? picture_suffix : suffix);

  g_clear_object (&self->chooser);
  self->chooser = cir_dialog_new_chooser (GTK_WINDOW (self), _ ("Export"), name,
                                          cir_settings_get_recent_files (settings)[0]);
  cir_listen (self->chooser, "response", chosen_cb, self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

/* Ahead of the rows and the fields, which would each keep Enter. A button is still pressed by it.
 */
static gboolean
key_pressed_cb (CirExportDialog *self, guint keyval)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) || GTK_IS_BUTTON (focus))
    return FALSE;

  /* What has the focus is confirmed with the rest: a kind is chosen, a typed number is taken. */
  if (GTK_IS_LIST_BOX_ROW (focus))
    gtk_widget_activate (focus);
  else if (focus != NULL && GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus)))
    gtk_spin_button_update (GTK_SPIN_BUTTON (gtk_widget_get_parent (focus)));
  if (gtk_widget_is_sensitive (GTK_WIDGET (self->export_button)))
    export_clicked_cb (self);
  return TRUE;
}

static void
cir_export_dialog_unrealize (GtkWidget *widget)
{
  g_cancellable_cancel (CIR_EXPORT_DIALOG (widget)->cancellable);

  GTK_WIDGET_CLASS (cir_export_dialog_parent_class)->unrealize (widget);
}

static void
cir_export_dialog_finalize (GObject *object)
{
  CirExportDialog *self = CIR_EXPORT_DIALOG (object);

  g_clear_object (&self->chooser);
  g_clear_object (&self->file);
  g_object_unref (self->cancellable);
  g_object_unref (self->options.trace);
  g_free ((char *) self->options.title);
  g_free ((char *) self->options.source);

  G_OBJECT_CLASS (cir_export_dialog_parent_class)->finalize (object);
}

static void
cir_export_dialog_class_init (CirExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cir_export_dialog_finalize;
  widget_class->unrealize = cir_export_dialog_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/dialogs/cir-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, worksheet);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, chart);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, range);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, first);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, last);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, remark);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, export_button);
  gtk_widget_class_bind_template_callback (widget_class, choices_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, export_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
cir_export_dialog_init (CirExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
}

GtkWindow *
cir_export_dialog_new (GtkWindow *parent, CirWorkspace *workspace)
{
  CirExportDialog *self = g_object_new (CIR_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  CirSession *session = cir_workspace_get_session (workspace);
  CirPlayer *player = cir_session_get_player (session);
  guint n_steps = cir_player_get_last_step (player);

  cir_player_set_playing (player, FALSE);
  self->workspace = workspace;
  self->step = MAX (cir_player_get_step (player), 1);
  self->options = (CirExportOptions){
    .title = g_strdup (cir_session_get_title (session)),
    .source = g_strdup (cir_session_get_source (session)),
    .runtime = cir_session_get_runtime (session),
    .trace = g_object_ref (cir_session_get_trace (session)),
    .detail = cir_player_get_detail (player),
    .hidden = CIR_PANEL_ALL & ~cir_view_get_panels (cir_workspace_get_view (workspace)),
  };
  gtk_adjustment_configure (self->first, 1, 1, n_steps, 1, 10, 0);
  gtk_adjustment_configure (self->last, n_steps, 1, n_steps, 1, 10, 0);
  choices_changed_cb (self);
  return GTK_WINDOW (self);
}

void
cir_export_dialog_start (CirExportDialog *self, GFile *file)
{
  g_set_object (&self->file, file);
  set_working (self, TRUE);
  cir_export_async (&self->options, file, self->cancellable, progress_cb, exported_cb,
                    g_object_ref (self));
}
