#include "config.h"

#include "widgets/dialogs/cir-dialogs.h"

#include <glib/gi18n.h>

AdwMessageDialog *
cir_dialog_new_question (GtkWindow *parent, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  adw_message_dialog_set_default_response (dialog, "cancel");
  return dialog;
}

void
cir_dialog_add_response (AdwMessageDialog *dialog,
                         const char *id,
                         const char *label,
                         AdwResponseAppearance appearance)
{
  adw_message_dialog_add_response (dialog, id, label);
  adw_message_dialog_set_response_appearance (dialog, id, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    adw_message_dialog_set_default_response (dialog, id);
}

void
cir_dialog_show_error (GtkWindow *parent, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
cir_dialog_show_open_error (GtkWindow *parent, const char *path, const char *reason)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

  cir_dialog_show_error (parent, heading, reason);
}

void
cir_dialog_show_save_error (GtkWindow *parent, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), name);
  /* Translators: %s is a sentence that gives the reason. */
  g_autofree char *body = g_strdup_printf (
      _ ("%s Your text is still here: use Save As to put it somewhere else."), error->message);

  cir_dialog_show_error (parent, heading, body);
}

GtkFileChooserNative *
cir_dialog_new_chooser (GtkWindow *parent, const char *title, const char *name, const char *near)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent, name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      name != NULL ? _ ("_Save") : _ ("_Open"), _ ("_Cancel"));

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  if (near != NULL)
    {
      g_autofree char *path = g_path_get_dirname (near);
      g_autoptr (GFile) folder = g_file_new_for_path (path);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
    }
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  return chooser;
}

char *
cir_dialog_finish_chooser (GtkFileChooserNative **chooser, int response)
{
  g_autoptr (GtkFileChooserNative) finished = g_steal_pointer (chooser);
  g_autoptr (GFile) file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (finished));
  return file != NULL ? g_file_get_path (file) : NULL;
}

char *
cir_dialog_suggest_name (const char *title, const char *suffix)
{
  g_autofree char *stem = g_strdup (title != NULL ? title : "ciranda");

  if (g_str_has_suffix (stem, ".js"))
    *strrchr (stem, '.') = '\0';
  /* Handouts travel on memory sticks, whose file systems refuse these. */
  return g_strconcat (g_strdelimit (stem, "/\\:*?\"<>|", '-'), suffix, NULL);
}
