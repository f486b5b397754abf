#include "widgets/stage/cir-theme.h"

#include <adwaita.h>

#include "common/cir-listen.h"

#define PROVIDER_KEY "cir-theme-provider"
#define PALETTE_KEY "cir-theme-palette"

const CirPalette *
cir_theme_get_palette (CirView *view)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return cir_palette_get (adw_style_manager_get_dark (style),
                          adw_style_manager_get_high_contrast (style) ||
                              cir_view_get_projector (view));
}

void
cir_theme_watch (CirView *view, GCallback changed, gpointer listener)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  cir_listen (style, "notify::dark", changed, listener);
  cir_listen (style, "notify::high-contrast", changed, listener);
  cir_listen (view, "notify::projector", changed, listener);
}

void
cir_theme_apply (CirView *view, GdkDisplay *display)
{
  const CirPalette *palette = cir_theme_get_palette (view);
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

double
cir_theme_get_text_size (GtkWidget *widget)
{
  /* GTK's styles give every font an absolute size. */
  return pango_units_to_double (pango_font_description_get_size (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget))));
}
