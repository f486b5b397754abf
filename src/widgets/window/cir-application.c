#include "config.h"

#include "widgets/window/cir-application.h"

#include <glib/gi18n.h>

#include "files/cir-source-file.h"
#include "i18n/cir-language.h"
#include "platform/cir-system.h"
#include "widgets/dialogs/cir-dialogs.h"
#include "widgets/window/cir-window.h"

#define RESOURCES "/app/ciranda/Ciranda"
#define EXIT_NO_DISPLAY 2
#define KEEP_GOING (-1)

typedef struct
{
  const char *path;
  const char *language;
} Launch;

static const struct
{
  const char *action;
  const char *keys[4];
} accelerators[] = {
  { "app.new-window", { "<Control><Shift>n" } },
  { "file.new", { "<Control>n" } },
  { "file.open", { "<Control>o" } },
  { "file.save", { "<Control>s" } },
  { "file.save-as", { "<Control><Shift>s" } },
  { "play.restart", { "<Control>r" } },
  { "play.next-output", { "<Shift>F8" } },
  { "play.step-over", { "F6" } },
  { "play.back-over", { "<Shift>F7" } },
  { "play.step-out", { "<Shift>F6" } },
  { "play.follow", { "F4" } },
  { "play.skip", { "<Control>j" } },
  { "play.breakpoint", { "F9" } },
  { "play.next-lesson", { "<Control><Shift>l" } },
  { "play.activity::predict", { "<Control>g" } },
  { "view.projector", { "F11" } },
  { "view.zoom(1)", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "view.zoom(-1)", { "<Control>minus", "<Control>KP_Subtract" } },
  { "view.zoom(0)", { "<Control>0", "<Control>KP_0" } },
  { "view.tab::console", { "<Alt>1" } },
  { "view.tab::variables", { "<Alt>2" } },
  { "view.tab::page", { "<Alt>3" } },
  { "view.time", { "<Alt>4" } },
  { "win.lessons", { "<Control>l" } },
  { "win.write-lesson", { "<Control><Alt>s" } },
  { "win.edit", { "<Control>e" } },
  { "win.compare", { "<Control>k" } },
  { "win.orders", { "<Control><Shift>k" } },
  { "win.export", { "<Control>p" } },
  { "win.copy-console", { "<Control><Shift>c" } },
  { "win.shortcuts", { "<Control>question" } },
  { "win.help", { "F1" } },
  { "window.close", { "<Control>q" } },
};

/* Each area of the interface keeps its own style.css. */
static void
load_styles (void)
{
  g_auto (GStrv) areas = g_resources_enumerate_children (RESOURCES, 0, NULL);

  for (char **area = areas; *area != NULL; area++)
    {
      g_autofree char *path = g_strdup_printf (RESOURCES "/%sstyle.css", *area);
      g_autoptr (GtkCssProvider) provider = NULL;

      if (!g_resources_get_info (path, 0, NULL, NULL, NULL))
        continue;

      provider = gtk_css_provider_new ();
      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

/* GTK makes many popups of its own, so they are met as they are realized. */
static gboolean
realize_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (!GTK_IS_NATIVE (widget) || gdk_display_is_composited (gtk_widget_get_display (widget)))
    return TRUE;

  gtk_widget_add_css_class (widget, "opaque");
  if (GTK_IS_POPOVER (widget))
    gtk_popover_set_has_arrow (GTK_POPOVER (widget), FALSE);
  return TRUE;
}

/* On X11, GTK takes its own giving up of the selection for another program's claim if text is
 * selected again in the same millisecond, as a bracket typed around it does, and unselects it. */
static void
selection_changed_cb (GdkClipboard *primary)
{
  if (gdk_clipboard_is_local (primary) && gdk_clipboard_get_content (primary) == NULL)
    g_usleep (2 * G_TIME_SPAN_MILLISECOND);
}

static CirWindow *
open_window (GtkApplication *application, const char *language)
{
  CirWindow *window = cir_window_new (application, language);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* So that a question holds up only the window that asks it. */
  gtk_window_group_add_window (group, GTK_WINDOW (window));
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
new_window_cb (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  open_window (application, NULL);
}

static void
startup_cb (GtkApplication *application)
{
  static const GActionEntry actions[] = { { .name = "new-window", .activate = new_window_cb } };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  gtk_source_init ();
  cir_language_find_libraries ();
  gtk_window_set_default_icon_name (APP_ID);
  load_styles ();
  g_type_class_unref (g_type_class_ref (GTK_TYPE_WIDGET));
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, realize_hook, NULL,
                              NULL);
  g_signal_connect (gdk_display_get_primary_clipboard (gdk_display_get_default ()), "changed",
                    G_CALLBACK (selection_changed_cb), NULL);
  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i].action,
                                           accelerators[i].keys);
}

static gboolean
terminated_cb (gpointer data)
{
  GtkApplication *application = data;

  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (CIR_IS_WINDOW (link->data))
      cir_workspace_flush (cir_window_get_workspace (link->data));
  g_application_quit (G_APPLICATION (application));
  return G_SOURCE_CONTINUE;
}

static void
pack_stdin (GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = cir_source_file_read_stdin (&error);

  if (text != NULL)
    g_variant_dict_insert (options, "text", "s", text);
  else
    g_variant_dict_insert (options, "unreadable", "s", error->message);
}

/* Runs in the process that was launched, which alone has its folder and its standard input. */
static int
pack_launch_cb (GApplication *application, GVariantDict *options, const Launch *launch)
{
  if (launch->language != NULL)
    g_variant_dict_insert (options, "language", "s", launch->language);

  if (g_strcmp0 (launch->path, "-") == 0)
    pack_stdin (options);
  else if (launch->path != NULL)
    {
      g_autofree char *path = g_canonicalize_filename (launch->path, NULL);

      g_variant_dict_insert (options, "path", "^ay", path);
    }
  return KEEP_GOING;
}

/* Runs in the first process, for its own launch and for each later one. */
static int
launched_cb (GtkApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  const char *language = NULL;
  const char *value;
  CirWindow *window;

  g_variant_dict_lookup (options, "language", "&s", &language);
  window = open_window (application, language);
  if (g_variant_dict_lookup (options, "path", "^&ay", &value))
    cir_window_open (window, value);
  else if (g_variant_dict_lookup (options, "text", "&s", &value))
    gtk_widget_activate_action (GTK_WIDGET (window), "file.open-text", "s", value);
  else if (g_variant_dict_lookup (options, "unreadable", "&s", &value))
    cir_dialog_show_open_error (GTK_WINDOW (window), "-", value);
  return EXIT_SUCCESS;
}

/* Without a GPU, as on old school machines, the default renderer manages six frames a second. */
static void
choose_renderer (void)
{
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") != 0)
    return;

  /* GTK would still load the OpenGL driver, which is the slowest part of a launch. */
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

GApplication *
cir_application_new (void)
{
  AdwApplication *application = adw_application_new (APP_ID, G_APPLICATION_HANDLES_COMMAND_LINE);

  g_signal_connect_after (application, "startup", G_CALLBACK (startup_cb), NULL);
  g_signal_connect (application, "command-line", G_CALLBACK (launched_cb), NULL);
  return G_APPLICATION (application);
}

int
cir_application_main (const char *path, const char *language)
{
  Launch launch = { path, language };
  char *arguments[] = { (char *) g_get_prgname (), NULL };
  g_autoptr (GApplication) application = NULL;

  choose_renderer ();
  g_set_application_name ("Ciranda");
  gtk_disable_setlocale ();
  if (!gtk_init_check ())
    {
      g_printerr ("%s\n",
                  _ ("There is no display to open the window on. “ciranda --help” lists the "
                     "commands that need none."));
      return EXIT_NO_DISPLAY;
    }

  application = cir_application_new ();
  g_signal_connect (application, "handle-local-options", G_CALLBACK (pack_launch_cb), &launch);
  cir_system_watch_termination (terminated_cb, application);
  return g_application_run (application, 1, arguments);
}
