/* The questions and bad news that interrupt the user. All text given here is plain. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Returns: (transfer none): a dialog, not yet shown, whose first response is "cancel" */
AdwMessageDialog *
cir_dialog_new_question (GtkWindow *parent, const char *heading, const char *body);
void cir_dialog_add_response (AdwMessageDialog *dialog,
                              const char *id,
                              const char *label,
                              AdwResponseAppearance appearance);

void cir_dialog_show_error (GtkWindow *parent, const char *heading, const char *body);
void cir_dialog_show_open_error (GtkWindow *parent, const char *path, const char *reason);
void cir_dialog_show_save_error (GtkWindow *parent, const char *path, const GError *error);

/* Returns: (transfer full): a chooser, not yet shown. @name (nullable) is the one to suggest for
 * saving; without it the chooser opens a file. */
GtkFileChooserNative *
cir_dialog_new_chooser (GtkWindow *parent, const char *title, const char *name, const char *near);

/* Frees and clears @chooser. Returns: (nullable): the path that was chosen */
char *cir_dialog_finish_chooser (GtkFileChooserNative **chooser, int response);

/* Returns: @title as the name of a file that ends in @suffix */
char *cir_dialog_suggest_name (const char *title, const char *suffix);

G_END_DECLS
