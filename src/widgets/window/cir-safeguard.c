#include "config.h"

#include "widgets/window/cir-safeguard.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "platform/cir-save.h"
#include "widgets/dialogs/cir-dialogs.h"

struct _CirSafeguard
{
  GObject parent_instance;

  GtkWindow *window;
  CirWorkspace *workspace;
  CirProfile *profile;
  GtkFileChooserNative *chooser;
  guint notice_source;
  guint close_source;
  gboolean snippet_at_risk; /* which is then what Save As saves */
  gboolean leaving;
};

G_DEFINE_FINAL_TYPE (CirSafeguard, cir_safeguard, G_TYPE_OBJECT)

static void
show_notices_cb (gpointer data)
{
  CirSafeguard *self = data;
  g_autofree char *notices = cir_profile_take_notices (self->profile);

  self->notice_source = 0;
  if (notices != NULL)
    cir_dialog_show_error (self->window, _ ("About Your Saved Work"), notices);
}

static void
notice_cb (CirSafeguard *self)
{
  if (self->notice_source == 0)
    self->notice_source = g_idle_add_once (show_notices_cb, self);
}

/* With no session bus, the window that was in use until now may be another process's. */
static void
active_changed_cb (CirSafeguard *self)
{
  if (gtk_window_is_active (self->window))
    cir_progress_refresh (cir_profile_get_progress (self->profile));
}

static void
close_cb (gpointer data)
{
  CirSafeguard *self = data;

  self->close_source = 0;
  gtk_window_close (self->window);
}

/* Not at once: the dialog that asked for it is still at work, and would go with the window. */
static void
close_soon (CirSafeguard *self)
{
  if (self->close_source == 0)
    self->close_source = g_idle_add_once (close_cb, self);
}

static void
discard_cb (CirSafeguard *self)
{
  self->leaving = TRUE;
  close_soon (self);
}

static gboolean
save_work (CirSafeguard *self, const char *path, GError **error)
{
  g_autofree char *edits = NULL;

  if (self->snippet_at_risk)
    return cir_document_save (cir_workspace_get_document (self->workspace), path, error);

  edits = cir_progress_dup_unsaved_edits (cir_profile_get_progress (self->profile));
  self->leaving = cir_save_text (path, edits, error);
  return self->leaving;
}

static void
chosen_cb (CirSafeguard *self, int response)
{
  g_autofree char *path = cir_dialog_finish_chooser (&self->chooser, response);
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    return;
  if (save_work (self, path, &error))
    close_soon (self);
  else
    cir_dialog_show_save_error (self->window, path, error);
}

static void
save_as_cb (CirSafeguard *self)
{
  g_autofree char *title =
      self->snippet_at_risk ? cir_document_dup_name (cir_workspace_get_document (self->workspace))
                            : g_strdup (_ ("My Edits"));
  g_autofree char *name = cir_dialog_suggest_name (title, ".js");

  g_clear_object (&self->chooser);
  self->chooser = cir_dialog_new_chooser (self->window, _ ("Save As"), name, NULL);
  cir_listen (self->chooser, "response", chosen_cb, self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

/* While another window is open, the progress lives on in that one. */
static gboolean
is_progress_at_risk (CirSafeguard *self)
{
  GList *windows = gtk_application_get_windows (gtk_window_get_application (self->window));

  return g_list_length (windows) == 1 &&
         cir_progress_has_unsaved_work (cir_profile_get_progress (self->profile));
}

/* Nothing is asked as a rule: the draft and the progress bring work back at the next launch. */
static gboolean
close_request_cb (CirSafeguard *self)
{
  g_autoptr (GString) body = g_string_new (NULL);
  g_autofree char *edits = NULL;
  AdwMessageDialog *dialog;

  if (self->leaving)
    return GDK_EVENT_PROPAGATE;

  self->snippet_at_risk = !cir_workspace_flush (self->workspace);
  if (self->snippet_at_risk)
    g_string_append_printf (body, "%s\n\n",
                            _ ("Your snippet is not saved, and its draft cannot be kept: "
                               "the disk is full or read-only."));
  if (is_progress_at_risk (self))
    g_string_append (body, _ ("What you finished or edited in lessons and exercises cannot be "
                              "kept: the disk is full or read-only."));
  if (body->len == 0)
    return GDK_EVENT_PROPAGATE;

  dialog = cir_dialog_new_question (self->window, _ ("Close and Lose Your Changes?"),
                                    g_strchomp (body->str));
  cir_dialog_add_response (dialog, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  edits = cir_progress_dup_unsaved_edits (cir_profile_get_progress (self->profile));
  if (self->snippet_at_risk || *edits != '\0')
    cir_dialog_add_response (dialog, "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED);
  cir_listen (dialog, "response::discard", discard_cb, self);
  cir_listen (dialog, "response::save-as", save_as_cb, self);
  gtk_window_present (GTK_WINDOW (dialog));
  return GDK_EVENT_STOP;
}

static void
cir_safeguard_finalize (GObject *object)
{
  CirSafeguard *self = CIR_SAFEGUARD (object);

  g_clear_handle_id (&self->notice_source, g_source_remove);
  g_clear_handle_id (&self->close_source, g_source_remove);
  g_clear_object (&self->chooser);

  G_OBJECT_CLASS (cir_safeguard_parent_class)->finalize (object);
}

static void
cir_safeguard_class_init (CirSafeguardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_safeguard_finalize;
}

static void
cir_safeguard_init (CirSafeguard *self)
{
}

CirSafeguard *
cir_safeguard_new (GtkWindow *window, CirWorkspace *workspace)
{
  CirSafeguard *self = g_object_new (CIR_TYPE_SAFEGUARD, NULL);

  self->window = window;
  self->workspace = workspace;
  self->profile = cir_workspace_get_profile (workspace);
  cir_listen (self->profile, "notice", notice_cb, self);
  cir_listen (window, "notify::is-active", active_changed_cb, self);
  cir_listen (window, "close-request", close_request_cb, self);
  notice_cb (self);
  return self;
}
