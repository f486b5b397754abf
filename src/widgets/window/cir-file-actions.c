#include "config.h"

#include "widgets/window/cir-file-actions.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "files/cir-source-file.h"
#include "lessons/cir-plan.h"
#include "platform/cir-save.h"
#include "snippet/cir-wrapping.h"
#include "widgets/dialogs/cir-dialogs.h"

#define SNIPPET_SUFFIXES "js mjs cjs html htm"

#define CIR_TYPE_FILE_ACTIONS (cir_file_actions_get_type ())
G_DECLARE_FINAL_TYPE (CirFileActions, cir_file_actions, CIR, FILE_ACTIONS, GSimpleActionGroup)

struct _CirFileActions
{
  GSimpleActionGroup parent_instance;

  GtkWindow *window;
  CirWorkspace *workspace;
  CirDocument *document;
  CirSettings *settings;
  GtkFileChooserNative *chooser;

  /* What takes the document's place once that is saved or discarded: a file, or else a text. */
  char *next_path;
  char *next_text;
};

G_DEFINE_FINAL_TYPE (CirFileActions, cir_file_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void
report_unreadable (CirFileActions *self, const char *path, const GError *error)
{
  cir_settings_remove_recent_file (self->settings, path);
  cir_dialog_show_open_error (self->window, path, error->message);
}

static void
finish_replacing (CirFileActions *self)
{
  g_autofree char *path = g_steal_pointer (&self->next_path);
  g_autofree char *text = g_steal_pointer (&self->next_text);
  g_autoptr (GError) error = NULL;

  if (text != NULL)
    cir_document_start (self->document, text);
  if (path == NULL)
    return;

  if (cir_document_open (self->document, path, &error))
    cir_settings_add_recent_file (self->settings, path);
  else
    report_unreadable (self, path, error);
}

static void
cancel_replacing (CirFileActions *self)
{
  g_clear_pointer (&self->next_path, g_free);
  g_clear_pointer (&self->next_text, g_free);
}

/* Otherwise it is a lesson or an exercise that is being saved, as a copy. */
static gboolean
is_saving_document (CirFileActions *self)
{
  return self->next_path != NULL || self->next_text != NULL ||
         cir_document_is_in_front (self->document);
}

static void
save_to (CirFileActions *self, const char *path)
{
  CirSession *session = cir_workspace_get_session (self->workspace);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *news = NULL;
  g_autoptr (GError) error = NULL;

  if (is_saving_document (self) ? cir_document_save (self->document, path, &error)
                                : cir_save_text (path, cir_session_get_source (session), &error))
    {
      news = g_strdup_printf (_ ("Saved “%s”"), name);
      cir_workspace_say (self->workspace, news);
      cir_settings_add_recent_file (self->settings, path);
      finish_replacing (self);
    }
  else
    {
      cancel_replacing (self);
      cir_dialog_show_save_error (self->window, path, error);
    }
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *suffixes)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) list = g_strsplit (suffixes, " ", -1);

  gtk_file_filter_set_name (filter, name);
  for (GStrv suffix = list; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  if (list[0] == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  gtk_file_chooser_add_filter (chooser, filter);
}

static void
choose (CirFileActions *self, const char *title, const char *name, GCallback callback)
{
  g_clear_object (&self->chooser);
  self->chooser = cir_dialog_new_chooser (self->window, title, name,
                                          cir_settings_get_recent_files (self->settings)[0]);
  add_filter (GTK_FILE_CHOOSER (self->chooser),
              name != NULL ? _ ("Snippets and Pages") : _ ("Snippets, Pages and Lessons"),
              name != NULL ? SNIPPET_SUFFIXES : SNIPPET_SUFFIXES " lesson plan exercise");
  add_filter (GTK_FILE_CHOOSER (self->chooser), _ ("All Files"), "");
  cir_listen (self->chooser, "response", callback, self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static void
save_chosen_cb (CirFileActions *self, int response)
{
  g_autofree char *path = cir_dialog_finish_chooser (&self->chooser, response);

  if (path != NULL)
    save_to (self, path);
  else
    cancel_replacing (self);
}

static void
save_as (CirFileActions *self)
{
  CirSession *session = cir_workspace_get_session (self->workspace);
  gboolean own = is_saving_document (self);
  g_autofree char *title =
      own ? cir_document_dup_name (self->document) : g_strdup (cir_session_get_title (session));
  gboolean is_page = cir_wrapping_is_page (own ? cir_document_get_text (self->document)
                                               : cir_session_get_source (session));
  g_autofree char *name = own && cir_document_get_path (self->document) != NULL
                              ? g_strdup (title)
                              : cir_dialog_suggest_name (title, is_page ? ".html" : ".js");

  choose (self, own ? _ ("Save As") : _ ("Save a Copy"), name, G_CALLBACK (save_chosen_cb));
}

static void
overwrite_answered_cb (CirFileActions *self, const char *response)
{
  g_autofree char *path = g_strdup (cir_document_get_path (self->document));

  if (g_str_equal (response, "overwrite"))
    save_to (self, path);
  else
    cancel_replacing (self);
}

static void
ask_to_overwrite (CirFileActions *self)
{
  AdwMessageDialog *dialog = cir_dialog_new_question (
      self->window, _ ("Overwrite the File?"),
      _ ("Another program changed it since it was opened. Saving will replace those changes."));

  cir_dialog_add_response (dialog, "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE);
  cir_listen (dialog, "response", overwrite_answered_cb, self);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
save (CirFileActions *self)
{
  g_autofree char *path = g_strdup (cir_document_get_path (self->document));

  if (path == NULL || !is_saving_document (self))
    {
      save_as (self);
      return;
    }

  cir_document_check_file (self->document);
  if (cir_document_has_conflict (self->document))
    ask_to_overwrite (self);
  else
    save_to (self, path);
}

static void
replace_answered_cb (CirFileActions *self, const char *response)
{
  if (g_str_equal (response, "save"))
    save (self);
  else if (g_str_equal (response, "discard"))
    finish_replacing (self);
  else
    cancel_replacing (self);
}

static void
ask_to_save (CirFileActions *self)
{
  g_autofree char *name = cir_document_dup_name (self->document);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), name);
  AdwMessageDialog *dialog = cir_dialog_new_question (self->window, _ ("Save Changes?"), body);

  cir_dialog_add_response (dialog, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  cir_dialog_add_response (dialog, "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED);
  cir_listen (dialog, "response", replace_answered_cb, self);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
replace (CirFileActions *self, const char *path, const char *text)
{
  cancel_replacing (self);
  self->next_path = g_strdup (path);
  self->next_text = g_strdup (text);
  if (cir_document_is_modified (self->document))
    ask_to_save (self);
  else
    finish_replacing (self);
}

/* The document waits aside, so there is nothing to ask. */
static void
open_lesson (CirFileActions *self, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (cir_course_open_file (cir_workspace_get_course (self->workspace), path, &error))
    cir_settings_add_recent_file (self->settings, path);
  else
    report_unreadable (self, path, error);
}

static void
open_exercise (CirFileActions *self, const char *path)
{
  CirActivities *activities = cir_workspace_get_activities (self->workspace);
  CirWorkbook *workbook = cir_activities_get_workbook (activities);
  g_autoptr (GError) error = NULL;
  const CirExercise *exercise =
      cir_exercise_list_add (cir_workbook_get_list (workbook), path, &error);

  if (exercise == NULL)
    {
      report_unreadable (self, path, error);
      return;
    }
  cir_workbook_open (workbook, exercise);
  cir_activities_start (activities, CIR_ACTIVITY_EXERCISES);
  cir_settings_add_recent_file (self->settings, path);
}

static void
open_path (CirFileActions *self, const char *given)
{
  g_autoptr (GFile) file = g_file_new_for_path (given);
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (cir_lesson_is_file_name (path))
    {
      open_lesson (self, path);
      return;
    }
  if (cir_plan_is_file_name (path))
    {
      gtk_widget_activate_action (GTK_WIDGET (self->window), "win.open-plan", "^ay", path);
      return;
    }
  if (cir_exercise_is_path (path))
    {
      open_exercise (self, path);
      return;
    }
  if (g_strcmp0 (path, cir_document_get_path (self->document)) == 0)
    {
      cir_document_check_file (self->document);
      cir_document_show (self->document);
      return;
    }

  /* There is no point in asking about unsaved work for a file that will not open. */
  text = cir_source_file_read (file, &error);
  if (text != NULL)
    replace (self, path, NULL);
  else
    report_unreadable (self, path, error);
}

static void
open_chosen_cb (CirFileActions *self, int response)
{
  g_autofree char *path = cir_dialog_finish_chooser (&self->chooser, response);

  if (path != NULL)
    open_path (self, path);
}

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  replace (data, NULL, "");
}

static void
open_text_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  replace (data, NULL, g_variant_get_string (parameter, NULL));
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  choose (data, _ ("Open a Snippet"), NULL, G_CALLBACK (open_chosen_cb));
}

static void
open_path_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  open_path (data, g_variant_get_bytestring (parameter));
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  save (data);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  save_as (data);
}

static void
show_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  cir_document_show (CIR_FILE_ACTIONS (data)->document);
}

static void
resolve_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CirDocument *document = CIR_FILE_ACTIONS (data)->document;

  if (!cir_document_has_conflict (document))
    return;

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "keep-mine"))
    cir_document_keep_mine (document);
  else
    cir_document_take_theirs (document);
}

static void
cir_file_actions_finalize (GObject *object)
{
  CirFileActions *self = CIR_FILE_ACTIONS (object);

  g_clear_object (&self->chooser);
  cancel_replacing (self);

  G_OBJECT_CLASS (cir_file_actions_parent_class)->finalize (object);
}

static void
cir_file_actions_class_init (CirFileActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_file_actions_finalize;
}

static void
cir_file_actions_init (CirFileActions *self)
{
  static const GActionEntry entries[] = {
    { .name = "new", .activate = new_cb },
    { .name = "open", .activate = open_cb },
    { .name = "open-path", .activate = open_path_cb, .parameter_type = "ay" },
    { .name = "open-text", .activate = open_text_cb, .parameter_type = "s" },
    { .name = "save", .activate = save_cb },
    { .name = "save-as", .activate = save_as_cb },
    { .name = "show", .activate = show_cb },
    { .name = "keep-mine", .activate = resolve_cb },
    { .name = "take-theirs", .activate = resolve_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

GActionGroup *
cir_file_actions_new (GtkWindow *window, CirWorkspace *workspace)
{
  CirFileActions *self = g_object_new (CIR_TYPE_FILE_ACTIONS, NULL);

  self->window = window;
  self->workspace = workspace;
  self->document = cir_workspace_get_document (workspace);
  self->settings = cir_workspace_get_settings (workspace);
  return G_ACTION_GROUP (self);
}
