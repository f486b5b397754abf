#include "config.h"

#include "widgets/window/cir-window.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "scheduler/cir-ansi.h"
#include "widgets/lessons/cir-lesson-editor.h"
#include "widgets/window/cir-dialog-actions.h"
#include "widgets/window/cir-file-actions.h"
#include "widgets/window/cir-play-actions.h"
#include "widgets/window/cir-remote.h"
#include "widgets/window/cir-safeguard.h"
#include "widgets/window/cir-text-scale.h"
#include "widgets/window/cir-view-actions.h"
#include "widgets/window/cir-window-content.h"

#define FIRST_WIDTH 1440
#define FIRST_HEIGHT 860

/* In pixels: what a desktop's panels and a window's shadow may take of the screen. Wayland does not
 * say how much is free. */
#define SCREEN_MARGIN 110

/* The lesson editor's share of the window's width, and the least that it takes. */
#define EDITOR_SHARE 0.21
#define EDITOR_WIDTH 290

struct _CirWindow
{
  AdwApplicationWindow parent_instance;

  GtkBox *columns;
  AdwToastOverlay *toasts;
  GtkWidget *lesson_editor; /* while a lesson is being written */

  CirWorkspace *workspace;
  CirView *view;
  CirSession *session;
  CirWindowContent *content;
  CirTextScale *text_scale;
  CirSafeguard *safeguard;
  AdwToast *latest_toast;
  guint rebuild_source;
  guint inhibit_cookie;
};

G_DEFINE_FINAL_TYPE (CirWindow, cir_window, ADW_TYPE_APPLICATION_WINDOW)

static void
build (gpointer data)
{
  CirWindow *self = data;

  self->rebuild_source = 0;
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_toast_overlay_set_child (self->toasts, NULL);
  self->content = g_object_new (CIR_TYPE_WINDOW_CONTENT, "workspace", self->workspace, NULL);
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->content));
  cir_window_content_set_text_scale (self->content, self->text_scale);
  cir_window_content_reset_focus (self->content);
}

static void
toast_dismissed_cb (CirWindow *self, AdwToast *toast)
{
  if (toast == self->latest_toast)
    g_clear_object (&self->latest_toast);
}

/* Messages take turns: libadwaita 1.2 aborts on going back to one that another pushed aside. */
static void
message_cb (CirWindow *self, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);

  if (self->latest_toast != NULL && g_str_equal (markup, adw_toast_get_title (self->latest_toast)))
    return;

  g_clear_object (&self->latest_toast);
  self->latest_toast = adw_toast_new (markup);
  cir_listen (self->latest_toast, "dismissed", toast_dismissed_cb, self);
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->latest_toast));
}

static void
close_lesson_editor (CirWindow *self, const char *message)
{
  cir_window_content_reset_focus (self->content);
  gtk_box_remove (self->columns, g_steal_pointer (&self->lesson_editor));
  cir_text_scale_reserve (self->text_scale, 0);
  if (message != NULL)
    message_cb (self, message);
}

static void
write_lesson_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirWindow *self = CIR_WINDOW (widget);
  int width = MAX (EDITOR_WIDTH, (int) (gtk_widget_get_width (widget) * EDITOR_SHARE));

  if (self->lesson_editor == NULL)
    {
      self->lesson_editor =
          cir_lesson_editor_new (cir_workspace_get_course (self->workspace), self->view);
      cir_listen (self->lesson_editor, "finished", close_lesson_editor, self);
      gtk_widget_set_size_request (self->lesson_editor, width, -1);
      gtk_box_prepend (self->columns, self->lesson_editor);
      cir_text_scale_reserve (self->text_scale, width);
    }
  cir_window_content_set_show_lessons (self->content, FALSE);
  gtk_widget_grab_focus (self->lesson_editor);
}

static gboolean
save_lesson_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkWidget *editor = CIR_WINDOW (widget)->lesson_editor;

  return editor != NULL && gtk_widget_activate_action (editor, "manuscript.save", NULL);
}

/* While a lesson is being written, Ctrl+S saves that, ahead of the application's accelerator. */
static void
catch_save_key (CirWindow *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_s, GDK_CONTROL_MASK),
                        gtk_callback_action_new (save_lesson_cb, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

/* Not at once: the menu that asked for it is among the widgets to go. */
static void
language_changed_cb (CirWindow *self)
{
  if (self->lesson_editor != NULL)
    gtk_widget_activate_action (self->lesson_editor, "manuscript.close", NULL);
  if (self->rebuild_source == 0)
    self->rebuild_source = g_idle_add_once (build, self);
}

static void
update_title (CirWindow *self)
{
  const char *name = cir_session_get_title (self->session);
  g_autofree char *title = name != NULL ? g_strdup_printf ("%s — Ciranda", name) : NULL;

  gtk_window_set_title (GTK_WINDOW (self), title != NULL ? title : "Ciranda");
}

static void
projector_changed_cb (CirWindow *self)
{
  GtkWindow *window = GTK_WINDOW (self);
  GtkApplication *application = gtk_window_get_application (window);

  if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (application, self->inhibit_cookie);
  self->inhibit_cookie = 0;

  if (cir_view_get_projector (self->view))
    {
      self->inhibit_cookie = gtk_application_inhibit (
          application, window, GTK_APPLICATION_INHIBIT_IDLE, _ ("A class is being projected"));
      gtk_window_fullscreen (window);
    }
  else
    gtk_window_unfullscreen (window);
  cir_window_content_reset_focus (self->content);
}

static void
unlocked_cb (CirWindow *self)
{
  if (!cir_view_get_projector (self->view))
    return;

  if (cir_view_is_editable (self->view))
    cir_window_content_focus_code (self->content);
  else
    cir_window_content_reset_focus (self->content);
}

static void
update_actions (CirWindow *self)
{
  gboolean open = !cir_view_hides (self->view, CIR_HIDING_FUTURE);
  gboolean has_run = !cir_session_is_busy (self->session) &&
                     cir_player_get_last_step (cir_session_get_player (self->session)) > 0 &&
                     cir_trace_get_end (cir_session_get_trace (self->session)) != NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.compare", open);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.export", open && has_run);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.write-lesson",
                                 !cir_view_hides (self->view, CIR_HIDING_NOTES));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.orders",
                                 has_run && !cir_view_hides (self->view, CIR_HIDING_NOTES) &&
                                     cir_session_get_owner (self->session) != CIR_OWNER_ACTIVITY);
}

static void
lessons_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirWindowContent *content = CIR_WINDOW (widget)->content;

  cir_window_content_set_show_lessons (content, !cir_window_content_get_show_lessons (content));
}

static void
edit_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirWindow *self = CIR_WINDOW (widget);

  cir_activities_let_edit (cir_workspace_get_activities (self->workspace));
  cir_view_set_unlocked (self->view, TRUE);
  cir_window_content_focus_code (self->content);
}

static void
copy_console_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirWindow *self = CIR_WINDOW (widget);
  GListModel *lines = cir_scheduler_get_console (cir_session_get_scheduler (self->session));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (lines); i++)
    {
      g_autoptr (CirLine) line = g_list_model_get_item (lines, i);
      g_autofree char *plain = cir_ansi_dup_plain (cir_line_get_text (line));

      for (guint repeat = 0; repeat < cir_line_get_count (line); repeat++)
        g_string_append_printf (text, "%s\n", plain);
    }
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text->str);
  message_cb (self, _ ("Console copied"));
}

/* Backs out of one thing at a time, the innermost first. */
static void
escape_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirWindow *self = CIR_WINDOW (widget);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  CirPlayer *player = cir_session_get_player (self->session);
  CirActivities *activities = cir_workspace_get_activities (self->workspace);
  gboolean typing =
      GTK_IS_EDITABLE (focus) || (GTK_IS_TEXT_VIEW (focus) && cir_view_is_editable (self->view));

  if (cir_window_content_get_show_lessons (self->content))
    cir_window_content_set_show_lessons (self->content, FALSE);
  else if (typing)
    {
      cir_view_set_unlocked (self->view, FALSE);
      cir_window_content_reset_focus (self->content);
    }
  else if (cir_player_get_playing (player))
    cir_player_set_playing (player, FALSE);
  else if (cir_view_get_why (self->view) != 0)
    cir_view_set_why (self->view, 0);
  else if (cir_player_get_followed (player) != 0)
    cir_player_follow (player, 0);
  else if (cir_activities_get_activity (activities) != CIR_ACTIVITY_NONE)
    cir_activities_stop (activities);
  else
    cir_view_set_projector (self->view, FALSE);
}

static gboolean
drop_cb (CirWindow *self, const GValue *value)
{
  const char *path = g_file_peek_path (g_value_get_object (value));

  if (path != NULL)
    cir_window_open (self, path);
  return path != NULL;
}

static void
accept_drops (CirWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  /* Ahead of the editor, which would insert the file's name. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  cir_listen (target, "drop", drop_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

static int
choose_length (int stored, int first, int screen)
{
  return stored > 0 && stored < screen ? stored : MIN (MAX (stored, first), screen - SCREEN_MARGIN);
}

static void
restore_size (CirWindow *self)
{
  CirSettings *settings = cir_workspace_get_settings (self->workspace);
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self)));
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, 0);
  GdkRectangle screen = { .width = G_MAXINT, .height = G_MAXINT };
  int width, height;

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  g_object_get (settings, "width", &width, "height", &height, NULL);
  gtk_window_set_default_size (GTK_WINDOW (self), choose_length (width, FIRST_WIDTH, screen.width),
                               choose_length (height, FIRST_HEIGHT, screen.height));

  g_object_bind_property (self, "default-width", settings, "width", G_BINDING_DEFAULT);
  g_object_bind_property (self, "default-height", settings, "height", G_BINDING_DEFAULT);
  cir_settings_remember (settings, self, "maximized");
}

static void
insert_actions (CirWindow *self, const char *prefix, GActionGroup *group)
{
  gtk_widget_insert_action_group (GTK_WIDGET (self), prefix, group);
  g_object_unref (group);
}

static void
cir_window_dispose (GObject *object)
{
  CirWindow *self = CIR_WINDOW (object);

  g_clear_handle_id (&self->rebuild_source, g_source_remove);
  g_clear_object (&self->latest_toast);
  g_clear_object (&self->text_scale);
  g_clear_object (&self->safeguard);
  /* The last attempt to save may still fail, with no window left to say so. */
  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (self->workspace, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "file", NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "view", NULL);

  G_OBJECT_CLASS (cir_window_parent_class)->dispose (object);

  /* GTK may keep a widget, and so its workspace, for longer; the draft must be let go now. */
  if (self->workspace != NULL)
    g_object_run_dispose (G_OBJECT (self->workspace));
  g_clear_object (&self->workspace);
}

static void
cir_window_class_init (CirWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_window_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/window/cir-window.ui");
  gtk_widget_class_bind_template_child (widget_class, CirWindow, columns);
  gtk_widget_class_bind_template_child (widget_class, CirWindow, toasts);

  cir_dialog_actions_install (widget_class);
  gtk_widget_class_install_action (widget_class, "win.write-lesson", NULL, write_lesson_cb);
  gtk_widget_class_install_action (widget_class, "win.lessons", NULL, lessons_cb);
  gtk_widget_class_install_action (widget_class, "win.edit", NULL, edit_cb);
  gtk_widget_class_install_action (widget_class, "win.copy-console", NULL, copy_console_cb);
  gtk_widget_class_install_action (widget_class, "win.escape", NULL, escape_cb);
}

static void
cir_window_init (CirWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cir_remote_attach (GTK_WINDOW (self));
  accept_drops (self);
}

CirWindow *
cir_window_new (GtkApplication *application, const char *language)
{
  CirWorkspace *workspace = cir_workspace_new (language);
  CirWindow *self = g_object_new (CIR_TYPE_WINDOW, "application", application, NULL);

  self->workspace = workspace;
  self->view = cir_workspace_get_view (workspace);
  self->session = cir_workspace_get_session (workspace);
  cir_listen (workspace, "message", message_cb, self);
  cir_workspace_resume (workspace);

  restore_size (self);
  catch_save_key (self);
  self->text_scale = cir_text_scale_new (GTK_WINDOW (self), workspace);
  self->safeguard = cir_safeguard_new (GTK_WINDOW (self), workspace);
  insert_actions (self, "play", cir_play_actions_new (workspace));
  insert_actions (self, "file", cir_file_actions_new (GTK_WINDOW (self), workspace));
  insert_actions (self, "view", cir_view_actions_new (workspace));
  build (self);

  cir_listen (workspace, "language-changed", language_changed_cb, self);
  cir_listen (self->view, "notify::unlocked", unlocked_cb, self);
  cir_listen (self->session, "notify::title", update_title, self);
  cir_listen (self->view, "notify::projector", projector_changed_cb, self);
  cir_listen (self->session, "notify::busy", update_actions, self);
  cir_listen (self->session, "finished", update_actions, self);
  cir_listen (self->view, "notify::hiding", update_actions, self);
  update_title (self);
  update_actions (self);
  return self;
}

CirWorkspace *
cir_window_get_workspace (CirWindow *self)
{
  return self->workspace;
}

void
cir_window_present_scaled (CirWindow *self, GtkWindow *dialog)
{
  cir_text_scale_adopt (self->text_scale, dialog);
  gtk_window_present (dialog);
}

void
cir_window_open (CirWindow *self, const char *path)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "file.open-path", "^ay", path);
}
