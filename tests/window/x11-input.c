#include "x11-input.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#define MAX_ITERATIONS 200

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static Window
get_window (GtkNative *native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

/* Bounded, as a run that plays keeps the main loop busy. */
static void
handle_input (void)
{
  XSync (get_display (), False);
  for (guint i = 0; i < MAX_ITERATIONS && g_main_context_iteration (NULL, FALSE); i++)
    ;
}

/* There is no window manager to do it. */
static void
give_focus (GtkWindow *window)
{
  if (gtk_window_is_active (window))
    return;

  gdk_x11_display_error_trap_push (gdk_display_get_default ());
  XSetInputFocus (get_display (), get_window (GTK_NATIVE (window)), RevertToPointerRoot,
                  CurrentTime);
  gdk_x11_display_error_trap_pop_ignored (gdk_display_get_default ());
  handle_input ();
}

static void
send_key (guint keyval, gboolean down)
{
  XTestFakeKeyEvent (get_display (), XKeysymToKeycode (get_display (), keyval), down, CurrentTime);
}

static void
send_modifiers (GdkModifierType modifiers, gboolean down)
{
  if (modifiers & GDK_CONTROL_MASK)
    send_key (GDK_KEY_Control_L, down);
  if (modifiers & GDK_SHIFT_MASK)
    send_key (GDK_KEY_Shift_L, down);
  if (modifiers & GDK_ALT_MASK)
    send_key (GDK_KEY_Alt_L, down);
}

static void
press (guint keyval, GdkModifierType modifiers)
{
  KeyCode key = XKeysymToKeycode (get_display (), keyval);

  if (XkbKeycodeToKeysym (get_display (), key, 0, 0) != keyval)
    modifiers |= GDK_SHIFT_MASK;
  send_modifiers (modifiers, TRUE);
  send_key (keyval, TRUE);
  send_key (keyval, FALSE);
  send_modifiers (modifiers, FALSE);
  handle_input ();
}

void
x11_press (GtkWindow *window, const char *accelerator)
{
  GdkModifierType modifiers;
  guint keyval;

  g_assert_true (gtk_accelerator_parse (accelerator, &keyval, &modifiers));
  give_focus (window);
  press (keyval, modifiers);
}

void
x11_type (GtkWindow *window, const char *text)
{
  give_focus (window);
  for (; *text != '\0'; text++)
    {
      guint keyval = *text == '\n' ? GDK_KEY_Return : gdk_unicode_to_keyval ((guchar) *text);

      if (*text == '\t' || *text == '\b')
        keyval = *text == '\t' ? GDK_KEY_Tab : GDK_KEY_BackSpace;
      press (keyval, 0);
    }
}

static void
move_pointer (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  Display *display = get_display ();
  double left, top;
  int root_x, root_y;
  Window child;

  gtk_native_get_surface_transform (native, &left, &top);
  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x * gtk_widget_get_width (widget),
                                    y * gtk_widget_get_height (widget), &x, &y);
  XTranslateCoordinates (display, get_window (native), DefaultRootWindow (display),
                         (int) (left + x), (int) (top + y), &root_x, &root_y, &child);
  XTestFakeMotionEvent (display, -1, root_x, root_y, CurrentTime);
}

void
x11_click (GtkWidget *widget, double x, double y)
{
  move_pointer (widget, x, y);
  XTestFakeButtonEvent (get_display (), Button1, True, CurrentTime);
  XTestFakeButtonEvent (get_display (), Button1, False, CurrentTime);
  handle_input ();
}

void
x11_drag (GtkWidget *widget, double from, double to)
{
  move_pointer (widget, from, 0.5);
  XTestFakeButtonEvent (get_display (), Button1, True, CurrentTime);
  handle_input ();
  move_pointer (widget, to, 0.5);
  XTestFakeButtonEvent (get_display (), Button1, False, CurrentTime);
  handle_input ();
}
