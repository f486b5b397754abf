#include "config.h"

#include "widgets/window/cir-text-scale.h"

#include <math.h>

#include "common/cir-listen.h"
#include "widgets/stage/cir-theme.h"

/* A projector's text is in proportion to the screen, since the wall is the same size at any
 * resolution: its height is so many times the text's. */
#define PROJECTOR_SMALLEST 45.0
#define FIRST_CLASS_SMALLEST 38.0
#define PROJECTOR_LARGEST 26.0
#define TALLEST_SCREEN 0.8 /* of its width */

/* In pixels. */
#define DESK_SMALLEST 15.0
#define DESK_AT_FULL_HD 19.0
#define NARROW_DESK 14.0
#define CONTROLS_SMALLEST 14.0
#define CONTROLS_AT_FULL_HD 16.0
#define PROJECTOR_CONTROLS_AT_FULL_HD 20.0

#define NARROW_WIDTH 66 /* in the controls' em */
#define NORMAL_DPI (96 * 1024)

struct _CirTextScale
{
  GObject parent_instance;

  GtkWindow *window;
  CirWorkspace *workspace;
  GtkCssProvider *provider;
  char *css_class; /* a provider styles the whole display, and this picks out the window */
  char *css;
  guint resize_source;
  int reserved;
  int width; /* of the window, less what is reserved */
  int height;
  int text;
};

G_DEFINE_FINAL_TYPE (CirTextScale, cir_text_scale, G_TYPE_OBJECT)

static guint changed_signal;
static GList *instances;

static void
set_class (CirTextScale *self, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (GTK_WIDGET (self->window), name);
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->window), name);
}

static gboolean
is_projected (CirTextScale *self)
{
  return cir_view_get_projector (cir_workspace_get_view (self->workspace));
}

/* Returns: the window's size, where 1920×1080 is 1 */
static double
get_proportion (CirTextScale *self)
{
  return MIN (self->width / 1920.0, self->height / 1080.0);
}

static double
get_large_text (CirTextScale *self)
{
  int dpi;

  g_object_get (gtk_settings_get_default (), "gtk-xft-dpi", &dpi, NULL);
  return is_projected (self) ? 1 : MAX (1, (double) dpi / NORMAL_DPI);
}

static long
get_controls_size (CirTextScale *self)
{
  double at_full_hd = is_projected (self) ? PROJECTOR_CONTROLS_AT_FULL_HD : CONTROLS_AT_FULL_HD;

  return lround (MAX (CONTROLS_SMALLEST, at_full_hd * get_proportion (self)) *
                 get_large_text (self));
}

static void
update_css (CirTextScale *self)
{
  g_autofree char *css =
      g_strdup_printf ("window.%s { font-size: %ldpx; } window.%s .zoomed { font-size: %dpx; }",
                       self->css_class, get_controls_size (self), self->css_class, self->text);

  if (g_strcmp0 (css, self->css) == 0)
    return;

  gtk_css_provider_load_from_data (self->provider, css, -1);
  g_free (self->css);
  self->css = g_steal_pointer (&css);
}

/* Returns: whether it has changed */
static gboolean
read_size (CirTextScale *self)
{
  int width = gtk_widget_get_allocated_width (GTK_WIDGET (self->window));
  int height = gtk_widget_get_allocated_height (GTK_WIDGET (self->window));

  if (width == 0)
    gtk_window_get_default_size (self->window, &width, &height);
  width -= self->reserved;
  if (width == self->width && height == self->height)
    return FALSE;

  self->width = width;
  self->height = height;
  return TRUE;
}

static void
emit_changed (CirTextScale *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
resized_cb (gpointer data)
{
  CirTextScale *self = data;

  self->resize_source = 0;
  if (read_size (self))
    emit_changed (self);
}

/* Styles must not change in the middle of a layout. */
static void
layout_cb (CirTextScale *self)
{
  if (self->resize_source == 0)
    self->resize_source = g_idle_add_once (resized_cb, self);
}

static void
realize_cb (CirTextScale *self)
{
  cir_listen (gtk_native_get_surface (GTK_NATIVE (self->window)), "layout", layout_cb, self);
}

/* Named colours belong to the display, so a projected window's stronger ones go for all. */
static void
apply_palette (void)
{
  CirTextScale *chosen = NULL;

  for (GList *link = instances; link != NULL; link = link->next)
    if (chosen == NULL ||
        cir_view_get_projector (cir_workspace_get_view (CIR_TEXT_SCALE (link->data)->workspace)))
      chosen = link->data;
  if (chosen != NULL)
    cir_theme_apply (cir_workspace_get_view (chosen->workspace), gdk_display_get_default ());
}

static void
update_colors (CirTextScale *self)
{
  set_class (self, "dark", adw_style_manager_get_dark (adw_style_manager_get_default ()));
  apply_palette ();
}

static void
update_color_scheme (CirTextScale *self)
{
  g_autofree char *name = NULL;
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  g_object_get (cir_workspace_get_settings (self->workspace), "color-scheme", &name, NULL);
  if (g_str_equal (name, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (name, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

static void
projector_changed_cb (CirTextScale *self)
{
  set_class (self, "projector", cir_view_get_projector (cir_workspace_get_view (self->workspace)));
  emit_changed (self);
}

static void
cir_text_scale_finalize (GObject *object)
{
  CirTextScale *self = CIR_TEXT_SCALE (object);

  g_clear_handle_id (&self->resize_source, g_source_remove);
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (self->provider));
  g_object_unref (self->provider);
  g_free (self->css);
  g_free (self->css_class);
  instances = g_list_remove (instances, self);
  apply_palette ();

  G_OBJECT_CLASS (cir_text_scale_parent_class)->finalize (object);
}

static void
cir_text_scale_class_init (CirTextScaleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_text_scale_finalize;

  changed_signal = g_signal_new ("changed", CIR_TYPE_TEXT_SCALE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
cir_text_scale_init (CirTextScale *self)
{
  static guint count;

  self->css_class = g_strdup_printf ("scale-%u", ++count);
  self->provider = gtk_css_provider_new ();
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

CirTextScale *
cir_text_scale_new (GtkWindow *window, CirWorkspace *workspace)
{
  CirTextScale *self = g_object_new (CIR_TYPE_TEXT_SCALE, NULL);
  CirView *view = cir_workspace_get_view (workspace);

  self->window = window;
  self->workspace = workspace;
  instances = g_list_prepend (instances, self);
  cir_text_scale_adopt (self, window);
  update_color_scheme (self);
  update_colors (self);
  read_size (self);

  cir_theme_watch (view, G_CALLBACK (update_colors), self);
  cir_listen (cir_workspace_get_settings (workspace), "notify::color-scheme", update_color_scheme,
              self);
  cir_listen (view, "notify::zoom", emit_changed, self);
  cir_listen (view, "notify::projector", projector_changed_cb, self);
  cir_listen (gtk_settings_get_default (), "notify::gtk-xft-dpi", emit_changed, self);
  cir_listen (window, "realize", realize_cb, self);
  return self;
}

void
cir_text_scale_adopt (CirTextScale *self, GtkWindow *dialog)
{
  gtk_widget_add_css_class (GTK_WIDGET (dialog), self->css_class);
}

void
cir_text_scale_reserve (CirTextScale *self, int width)
{
  self->reserved = width;
  layout_cb (self);
}

void
cir_text_scale_get_range (CirTextScale *self, int *least, int *most)
{
  CirLesson *lesson = cir_course_get_lesson (cir_workspace_get_course (self->workspace));
  gboolean first_class = lesson != NULL && cir_lesson_get_text (lesson, NULL)->first_class;
  double height = MIN (self->height, self->width * TALLEST_SCREEN);
  double desk = cir_text_scale_is_narrow (self) ? NARROW_DESK : DESK_SMALLEST;

  if (is_projected (self))
    {
      *least = (int) ceil (
          MAX (desk, height / (first_class ? FIRST_CLASS_SMALLEST : PROJECTOR_SMALLEST)));
      *most = (int) (height / PROJECTOR_LARGEST);
    }
  else
    *least = *most =
        (int) lround (MAX (desk, DESK_AT_FULL_HD * get_proportion (self)) * get_large_text (self));
}

void
cir_text_scale_set_text (CirTextScale *self, int size)
{
  self->text = size;
  update_css (self);
}

gboolean
cir_text_scale_is_narrow (CirTextScale *self)
{
  return self->width < NARROW_WIDTH * get_controls_size (self);
}
