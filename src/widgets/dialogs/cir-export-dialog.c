#include "config.h"

#include "widgets/dialogs/cir-export-dialog.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "export/cir-export-scopes.h"
#include "export/cir-export.h"
#include "widgets/dialogs/cir-dialogs.h"

struct _CirExportDialog
{
  AdwWindow parent_instance;

  GtkWidget *choices;
  GtkCheckButton *picture;
  GtkCheckButton *worksheet;
  GtkCheckButton *chart;
  GtkCheckButton *web_page;
  GtkCheckButton *animation;
  AdwComboRow *scope;
  GtkStringList *scope_names;
  GtkWidget *key_row;
  GtkSwitch *key;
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

  GArray *scopes; /* as they were when the dialog opened */
  CirExportOptions options;
  guint step;
};

G_DEFINE_FINAL_TYPE (CirExportDialog, cir_export_dialog, ADW_TYPE_WINDOW)

static CirExportKind
read_kind (CirExportDialog *self)
{
  const struct
  {
    GtkCheckButton *button;
    CirExportKind kind;
  } kinds[] = {
    { self->worksheet, CIR_EXPORT_WORKSHEET }, { self->web_page, CIR_EXPORT_WEB_PAGE },
    { self->animation, CIR_EXPORT_ANIMATION }, { self->picture, CIR_EXPORT_PICTURE },
    { self->chart, CIR_EXPORT_TIME_PICTURE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (gtk_check_button_get_active (kinds[i].button))
      return kinds[i].kind;
  return CIR_EXPORT_SLIDES;
}

static void
read_choices (CirExportDialog *self)
{
  CirExportOptions *options = &self->options;
  CirExportKind kind = read_kind (self);
  gboolean may_choose = cir_export_kind_holds_several (kind);
  guint chosen = may_choose ? adw_combo_row_get_selected (self->scope) : 0;
  gboolean has_range = chosen == 0 && kind != CIR_EXPORT_PICTURE && kind != CIR_EXPORT_TIME_PICTURE;

  options->kind = kind;
  options->runs = g_array_index (self->scopes, CirExportScope, chosen).runs;
  options->title = g_array_index (self->scopes, CirExportScope, chosen).title;
  options->first = options->last = kind == CIR_EXPORT_PICTURE ? self->step : 0;
  if (has_range)
    {
      options->first = (guint) gtk_adjustment_get_value (self->first);
      options->last = (guint) gtk_adjustment_get_value (self->last);
    }

  gtk_widget_set_sensitive (GTK_WIDGET (self->scope), may_choose);
  gtk_widget_set_sensitive (self->range, has_range);
  gtk_widget_set_visible (self->key_row, kind == CIR_EXPORT_WORKSHEET);
}

static char *
dup_remark (const CirExportOptions *options, gboolean *valid)
{
  guint count = options->last - options->first + 1;
  guint cut = cir_export_get_cut (options);

  *valid = options->first <= options->last && (count <= CIR_EXPORT_MAX_STEPS || cut > 0);
  if (options->kind == CIR_EXPORT_TIME_PICTURE)
    return g_strdup (_ ("The whole run will be exported."));
  if (options->kind == CIR_EXPORT_PICTURE)
    return g_strdup_printf (_ ("Step %u will be exported."), options->first);
  if (options->first == 0)
    return g_strdup_printf (ngettext ("%u lesson will be exported, with its original code.",
                                      "%u lessons will be exported, with their original code.",
                                      options->runs->len),
                            options->runs->len);
  if (options->first > options->last)
    return g_strdup (_ ("The first step must not come after the last."));
  if (cut > 0 && count > cut)
    return g_strdup_printf (_ ("Only %u steps fit, so it will skip ahead to the last one. Choose a "
                               "range to see others."),
                            cut);
  if (!*valid)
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

  /* The template's own signals come before there is anything to choose from. */
  if (self->scopes == NULL)
    return;

  read_choices (self);
  remark = dup_remark (&self->options, &valid);
  gtk_label_set_text (self->remark, remark);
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

static char *
dup_suffix (CirExportDialog *self)
{
  switch (self->options.kind)
    {
    case CIR_EXPORT_PICTURE:
      return g_strdup_printf (" %u.png", self->step);
    case CIR_EXPORT_WORKSHEET:
      /* Translators: the end of a file's name. */
      return g_strdup (_ (" (worksheet).pdf"));
    case CIR_EXPORT_TIME_PICTURE:
      return g_strdup (_ (" (time).png"));
    case CIR_EXPORT_WEB_PAGE:
      return g_strdup (".html");
    case CIR_EXPORT_ANIMATION:
      return g_strdup (".gif");
    case CIR_EXPORT_SLIDES:
    case CIR_EXPORT_TIME_PAGES:
      break;
    }
  return g_strdup (".pdf");
}

static void
show_chooser (CirExportDialog *self,
              const char *title,
              const char *suffix,
              const char *near,
              void (*chosen) (CirExportDialog *, int))
{
  g_autofree char *name = cir_dialog_suggest_name (self->options.title, suffix);

  g_clear_object (&self->chooser);
  self->chooser = cir_dialog_new_chooser (GTK_WINDOW (self), title, name, near);
  cir_listen (self->chooser, "response", chosen, self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static GFile *
finish_chooser (CirExportDialog *self, int response)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&self->chooser);

  return response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                                         : NULL;
}

static void
key_chosen_cb (CirExportDialog *self, int response)
{
  g_autoptr (GFile) key = finish_chooser (self, response);

  if (key == NULL)
    return;

  self->options.key = key;
  cir_export_dialog_start (self, self->file);
  self->options.key = NULL;
}

static void
chosen_cb (CirExportDialog *self, int response)
{
  g_autoptr (GFile) file = finish_chooser (self, response);

  if (file == NULL)
    return;

  g_set_object (&self->file, file);
  if (self->options.kind == CIR_EXPORT_WORKSHEET && gtk_switch_get_active (self->key))
    show_chooser (self, _ ("Export the Answers"), _ (" (answers).pdf"), g_file_peek_path (file),
                  key_chosen_cb);
  else
    cir_export_dialog_start (self, file);
}

static void
export_clicked_cb (CirExportDialog *self)
{
  CirSettings *settings = cir_workspace_get_settings (self->workspace);
  g_autofree char *suffix = dup_suffix (self);

  show_chooser (self, _ ("Export"), suffix, cir_settings_get_recent_files (settings)[0], chosen_cb);
}

/* Ahead of the rows and the fields, which would each keep Enter. A button is still pressed by it,
 * and the list of scopes still opened. */
static gboolean
key_pressed_cb (CirExportDialog *self, guint keyval)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) || GTK_IS_BUTTON (focus) ||
      (focus != NULL && gtk_widget_get_ancestor (focus, ADW_TYPE_COMBO_ROW) != NULL))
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
  g_clear_pointer (&self->scopes, g_array_unref);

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
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, web_page);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, animation);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, scope);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, scope_names);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, key_row);
  gtk_widget_class_bind_template_child (widget_class, CirExportDialog, key);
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
  self->options.detail = cir_player_get_detail (player);
  self->scopes = cir_export_scopes_list (cir_workspace_get_view (workspace),
                                         cir_workspace_get_course (workspace));
  for (guint i = 0; i < self->scopes->len; i++)
    gtk_string_list_append (self->scope_names,
                            g_array_index (self->scopes, CirExportScope, i).name);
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
