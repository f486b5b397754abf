#include "config.h"

#include "widgets/dialogs/cir-request-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "common/cir-listen.h"

#define MAX_PATH_CHARS 200

/* Returns: (nullable): the first path in quotes, if the snippet looks at a request's URL */
static char *
dup_named_path (const char *source)
{
  g_autoptr (GRegex) quoted_path = g_regex_new ("[\"'`](/\\w[\\w/.?=&-]*)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (strstr (source, "url") == NULL || !g_regex_match (quoted_path, source, 0, &match))
    return NULL;
  return g_match_info_fetch (match, 1);
}

static void
send_path (CirSession *session, guint server, const char *typed)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (typed));
  g_autofree char *escaped =
      g_uri_escape_string (trimmed, G_URI_RESERVED_CHARS_ALLOWED_IN_PATH "?%[]", FALSE);
  g_autofree char *path = g_strconcat (escaped[0] == '/' ? "" : "/", escaped, NULL);
  g_autofree char *label = g_strconcat ("GET ", path, NULL);
  g_autofree char *id = g_strdup_printf ("%u", server);

  cir_session_add_input (session, "request", id, path, label);
}

static void
send_cb (CirSession *session, const char *response, AdwMessageDialog *dialog)
{
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));

  send_path (session, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (dialog), "server")),
             gtk_editable_get_text (entry));
}

static void
ask_for_path (GtkWindow *parent, CirSession *session, guint server, const char *suggestion)
{
  const char *question = _ ("Which path should it ask for?");
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, _ ("Send a Request"), question));
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", MAX_PATH_CHARS, "text", suggestion,
                                   "activates-default", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, question,
                                  -1);
  adw_message_dialog_set_extra_child (dialog, entry);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "send", _ ("_Send"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "send", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_close_response (dialog, "cancel");
  adw_message_dialog_set_default_response (dialog, "send");

  g_object_set_data (G_OBJECT (dialog), "server", GUINT_TO_POINTER (server));
  cir_listen (dialog, "response::send", send_cb, session);
  /* The server's id means nothing in another snippet's run. */
  cir_listen (session, "notify::source", gtk_window_close, dialog);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

void
cir_request_dialog_send (GtkWidget *parent, CirSession *session, guint server)
{
  g_autofree char *named = dup_named_path (cir_session_get_source (session));

  if (named == NULL)
    send_path (session, server, "/");
  else
    ask_for_path (GTK_WINDOW (gtk_widget_get_root (parent)), session, server, named);
}
