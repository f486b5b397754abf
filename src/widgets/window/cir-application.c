#include "config.h"

#include "widgets/window/cir-application.h"

#include <glib/gi18n.h>

#include "platform/cir-system.h"
#include "widgets/window/cir-window.h"

#define RESOURCES "/app/ciranda/Ciranda"
#define EXIT_NO_DISPLAY 2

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
  { "file.new", { "<Control>n" } },
  { "file.open", { "<Control>o" } },
  { "file.save", { "<Control>s" } },
  { "file.save-as", { "<Control><Shift>s" } },
  { "play.restart", { "<Control>r" } },
  { "play.next-output", { "<Shift>F8" } },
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
  { "win.lessons", { "<Control>l" } },
  { "win.edit", { "<Control>e" } },
  { "win.compare", { "<Control>k" } },
  { "win.export", { "<Control>p" } },
  { "win.copy-console", { "<Control><Shift>c" } },
  { "win.shortcuts", { "<Control>question", "F1" } },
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

static void
startup_cb (GtkApplication *application)
{
  gtk_source_init ();
  gtk_window_set_default_icon_name (APP_ID);
  load_styles ();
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
activate_cb (GtkApplication *application, const Launch *launch)
{
  CirWindow *window = cir_window_new (application, launch->language);

  gtk_window_present (GTK_WINDOW (window));
  if (launch->path != NULL)
    cir_window_open (window, launch->path);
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
  /* Each launch has its own window and draft, so that two snippets can be seen side by side. */
  AdwApplication *application = adw_application_new (APP_ID, G_APPLICATION_NON_UNIQUE);

  g_signal_connect_after (application, "startup", G_CALLBACK (startup_cb), NULL);
  return G_APPLICATION (application);
}

int
cir_application_main (const char *path, const char *language)
{
  Launch launch = { path, language };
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
  g_signal_connect (application, "activate", G_CALLBACK (activate_cb), &launch);
  cir_system_watch_termination (terminated_cb, application);
  return g_application_run (application, 0, NULL);
}
