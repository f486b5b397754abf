#include "widgets/stage/cir-theme.h"

#include <adwaita.h>

#define PROVIDER_KEY "cir-theme-provider"
#define PALETTE_KEY "cir-theme-palette"

const CirPalette *
cir_theme_get_palette (CirSession *session)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return cir_palette_get (adw_style_manager_get_dark (style),
                          adw_style_manager_get_high_contrast (style) ||
                              cir_session_get_projector (session));
}

void
cir_theme_watch (CirSession *session, GCallback changed, gpointer listener)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_signal_connect_object (style, "notify::dark", changed, listener, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", changed, listener, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::projector", changed, listener, G_CONNECT_SWAPPED);
}

void
cir_theme_apply (CirSession *session, GdkDisplay *display)
{
  const CirPalette *palette = cir_theme_get_palette (session);
  GtkCssProvider *provider = g_object_get_data (G_OBJECT (display), PROVIDER_KEY);
  g_autofree char *css = NULL;

  if (provider == NULL)
    {
      provider = gtk_css_provider_new ();
      g_object_set_data_full (G_OBJECT (display), PROVIDER_KEY, provider, g_object_unref);
      gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }

  /* Loading restyles every widget. */
  if (g_object_get_data (G_OBJECT (provider), PALETTE_KEY) == palette)
    return;

  css = cir_palette_dup_css (palette);
  g_object_set_data (G_OBJECT (provider), PALETTE_KEY, (gpointer) palette);
  gtk_css_provider_load_from_data (provider, css, -1);
}
