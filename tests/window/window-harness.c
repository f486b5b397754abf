#include "config.h"

#include "window-harness.h"

#include "i18n/cir-language.h"
#include "widgets/stage/cir-stage-item.h"
#include "widgets/stage/cir-stage.h"
#include "widgets/window/cir-application.h"
#include "widgets/window/cir-window-content.h"

#define PATIENCE_SECONDS 30
#define POLL_MS 10

typedef gboolean (*Match) (GtkWidget *widget, gconstpointer data);

static GApplication *application;

static gboolean
wake_cb (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

gint64
harness_get_deadline (void)
{
  return g_get_monotonic_time () + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
}

void
harness_iterate (gint64 deadline, const char *what)
{
  guint waker = g_timeout_add (POLL_MS, wake_cb, NULL);

  if (g_get_monotonic_time () > deadline)
    g_error ("Gave up waiting at %s", what);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (waker);
}

static gboolean
has_message_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *each = windows; each != NULL; each = each->next)
    if (ADW_IS_MESSAGE_DIALOG (each->data))
      return TRUE;
  return FALSE;
}

/* libadwaita 1.7 measures a message dialog's own heading for less room than it needs, GTK loses
 * count of a press that opens a menu, it may draw a scrollbar's trough a frame early, and it leaves
 * a hidden entry's cursor blinking. Every other warning stays fatal. */
static gboolean
is_toolkit_fault (const char *message)
{
  return (adw_get_minor_version () >= 7 &&
          g_str_has_prefix (message, "Trying to measure GtkLabel") && has_message_dialog ()) ||
         g_str_has_prefix (message, "Broken accounting of active state") ||
         g_str_has_prefix (message, "GtkText - unexpected blinking selection") ||
         g_str_has_prefix (message, "Trying to snapshot GtkGizmo");
}

static GLogWriterOutput
write_log_cb (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && is_toolkit_fault (fields[i].value))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

void
harness_init (int *argc, char ***argv)
{
  g_log_set_writer_func (write_log_cb, NULL, NULL);

  g_setenv ("LANGUAGE", CIR_LANGUAGE_ENGLISH, TRUE);
  cir_language_init ();

  /* Before the folders are isolated, which would hide the icons and the grammars. */
  g_content_type_set_mime_dirs (NULL);
  gtk_disable_setlocale ();
  application = cir_application_new ();
  g_assert_true (g_application_register (application, NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  gtk_icon_theme_has_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()), APP_ID);
  gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (), "js");

  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

CirWindow *
harness_open (void)
{
  CirWindow *window;

  cir_language_set (NULL);
  window = cir_window_new (GTK_APPLICATION (application), NULL);
  gtk_window_present (GTK_WINDOW (window));
  harness_wait_for_run (window);
  return window;
}

void
harness_close (CirWindow *window)
{
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_close (GTK_WINDOW (window));
  harness_wait_until (window == NULL);
}

CirSession *
harness_get_session (CirWindow *window)
{
  return cir_workspace_get_session (cir_window_get_workspace (window));
}

CirView *
harness_get_view (CirWindow *window)
{
  return cir_workspace_get_view (cir_window_get_workspace (window));
}

CirPlayer *
harness_get_player (CirWindow *window)
{
  return cir_session_get_player (harness_get_session (window));
}

void
harness_load (CirWindow *window, const char *source)
{
  cir_document_start (cir_workspace_get_document (cir_window_get_workspace (window)), source);
  cir_window_content_reset_focus (harness_find (window, CIR_TYPE_WINDOW_CONTENT));
  harness_wait_for_run (window);
}

void
harness_wait_for_run (CirWindow *window)
{
  harness_wait_until (!cir_session_is_busy (harness_get_session (window)));
  harness_settle (window);
}

static void
set_flag_cb (gboolean *flag)
{
  *flag = TRUE;
}

static void
wait_for_idle (void)
{
  gboolean idle = FALSE;

  g_idle_add_once ((GSourceOnceFunc) set_flag_cb, &idle);
  harness_wait_until (idle);
}

void
harness_settle (CirWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gboolean painted = FALSE;
  gulong handler;

  wait_for_idle ();
  handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag_cb), &painted);
  gtk_widget_queue_draw (GTK_WIDGET (window));
  harness_wait_until (painted);
  g_signal_handler_disconnect (clock, handler);
}

void
harness_activate (CirWindow *window, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (window), name, target));
}

static void
collect (GtkWidget *widget, Match match, gconstpointer data, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (match (widget, data))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, match, data, found);
}

static gpointer
find_first (GtkWidget *root, Match match, gconstpointer data)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  collect (root, match, data, found);
  return found->len > 0 ? found->pdata[0] : NULL;
}

static gboolean
has_type (GtkWidget *widget, gconstpointer type)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), *(const GType *) type);
}

static gboolean
has_text (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;
}

static GtkWidget *
find_control (GtkWidget *widget)
{
  while (widget != NULL && !GTK_IS_BUTTON (widget) && !GTK_IS_CHECK_BUTTON (widget) &&
         !GTK_IS_LIST_BOX_ROW (widget))
    widget = gtk_widget_get_parent (widget);
  return widget;
}

static gboolean
labels_a_control (GtkWidget *widget, gconstpointer text)
{
  return has_text (widget, text) && find_control (widget) != NULL;
}

static gboolean
is_label_with_class (GtkWidget *widget, gconstpointer css_class)
{
  return GTK_IS_LABEL (widget) &&
         (css_class == NULL || gtk_widget_has_css_class (widget, css_class));
}

gpointer
harness_find (gpointer root, GType type)
{
  return find_first (root, has_type, &type);
}

GtkLabel *
harness_find_label (gpointer root, const char *part_of_text)
{
  return find_first (root, has_text, part_of_text);
}

void
harness_click (gpointer root, const char *part_of_text)
{
  GtkWidget *control;

  harness_wait_until (find_first (root, labels_a_control, part_of_text) != NULL);
  control = find_control (find_first (root, labels_a_control, part_of_text));
  g_assert_true (gtk_widget_is_sensitive (control));
  if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else
    gtk_widget_activate (control);
}

char *
harness_dup_text (gpointer root, const char *css_class)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();
  GString *text = g_string_new (NULL);

  collect (root, is_label_with_class, css_class, labels);
  for (guint i = 0; i < labels->len; i++)
    g_string_append_printf (text, "%s\n", gtk_label_get_text (labels->pdata[i]));
  return g_string_free (text, FALSE);
}

char *
harness_dup_boxes (CirWindow *window, CirZone zone)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  GString *titles = g_string_new (NULL);
  GType type = CIR_TYPE_STAGE_ITEM;

  harness_wait_until (!cir_stage_is_moving (harness_find (window, CIR_TYPE_STAGE)));
  harness_settle (window);
  collect (GTK_WIDGET (window), has_type, &type, widgets);
  for (guint i = 0; i < widgets->len; i++)
    {
      const CirItem *item = cir_stage_item_get_item (widgets->pdata[i]);

      if (item->role == CIR_ROLE_BOX && item->zone == zone)
        g_string_append_printf (titles, "%s%s", titles->len > 0 ? "|" : "", item->title);
    }
  return g_string_free (titles, FALSE);
}

GtkWindow *
harness_find_dialog (gpointer window)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (windows, i);

      if (gtk_window_get_transient_for (other) == window &&
          gtk_widget_get_mapped (GTK_WIDGET (other)))
        return other;
    }
  return NULL;
}
