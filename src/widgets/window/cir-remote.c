#include "config.h"

#include "widgets/window/cir-remote.h"

#include "common/cir-listen.h"
#include "widgets/activities/cir-activity-panel.h"
#include "widgets/lessons/cir-lesson-sidebar.h"
#include "widgets/window/cir-narration-line.h"

/* Set on the window from a press of Tab until the next click. */
#define TABBING "cir-remote-tabbing"

/* How much a key is wanted for the run, and how much the focused widget wants its keys. A key is
 * taken when it outranks the widget. */
typedef enum
{
  RANK_IDLE,
  RANK_BASIC,  /* Space, arrows, Home and End; a control reached with the keyboard */
  RANK_PAGING, /* Page Up and Down; text being typed, the lessons */
  RANK_ALWAYS, /* function keys; an open menu */
} Rank;

typedef struct
{
  guint keyval;
  Rank rank;
  const char *action;
} Key;

static const Key keys[] = {
  { GDK_KEY_F5, RANK_ALWAYS, "play.run" },
  { GDK_KEY_F7, RANK_ALWAYS, "play.back" },
  { GDK_KEY_F8, RANK_ALWAYS, "play.step" },
  { GDK_KEY_Page_Down, RANK_PAGING, "play.step" },
  { GDK_KEY_Page_Up, RANK_PAGING, "play.back" },
  { GDK_KEY_KP_Page_Down, RANK_PAGING, "play.step" },
  { GDK_KEY_KP_Page_Up, RANK_PAGING, "play.back" },
  { GDK_KEY_space, RANK_BASIC, "play.run" },
  { GDK_KEY_Right, RANK_BASIC, "play.step" },
  { GDK_KEY_Down, RANK_BASIC, "play.step" },
  { GDK_KEY_Left, RANK_BASIC, "play.back" },
  { GDK_KEY_Up, RANK_BASIC, "play.back" },
  { GDK_KEY_Home, RANK_BASIC, "play.restart" },
  { GDK_KEY_End, RANK_BASIC, "play.end" },
};

static const Key *
find_key (guint keyval, GdkModifierType modifiers)
{
  /* Some remotes send Shift+F5 for their play button. */
  GdkModifierType ignored = keyval == GDK_KEY_F5 ? GDK_SHIFT_MASK : 0;

  if ((modifiers & gtk_accelerator_get_default_mod_mask () & ~ignored) != 0)
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].keyval == keyval)
      return &keys[i];
  return NULL;
}

static gboolean
is_inside (GtkWidget *widget, GType type)
{
  return gtk_widget_get_ancestor (widget, type) != NULL;
}

static Rank
rank_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus == NULL || !gtk_widget_get_mapped (focus) || CIR_IS_NARRATION_LINE (focus))
    return RANK_IDLE;
  if (is_inside (focus, GTK_TYPE_POPOVER))
    return RANK_ALWAYS;
  if (GTK_IS_TEXT_VIEW (focus))
    return gtk_text_view_get_editable (GTK_TEXT_VIEW (focus)) ? RANK_PAGING : RANK_IDLE;
  if (is_inside (focus, CIR_TYPE_LESSON_SIDEBAR))
    return RANK_PAGING;
  if (GTK_IS_EDITABLE (focus) || is_inside (focus, CIR_TYPE_ACTIVITY_PANEL) ||
      g_object_get_data (G_OBJECT (window), TABBING) != NULL)
    return RANK_BASIC;
  return RANK_IDLE;
}

gboolean
cir_remote_press (GtkWindow *window, guint keyval, GdkModifierType modifiers)
{
  const Key *key = find_key (keyval, modifiers);

  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab)
    g_object_set_data (G_OBJECT (window), TABBING, window);
  if (key == NULL || key->rank <= rank_focus (window))
    return FALSE;

  gtk_widget_activate_action (GTK_WIDGET (window), key->action, NULL);
  return TRUE;
}

static gboolean
captured_cb (GtkWindow *window, guint keyval, guint keycode, GdkModifierType modifiers)
{
  return cir_remote_press (window, keyval, modifiers);
}

/* A key that the focused control had no use for. Up and Down are left to move the focus. */
static gboolean
unused_cb (GtkWindow *window, guint keyval, guint keycode, GdkModifierType modifiers)
{
  const Key *key = find_key (keyval, modifiers);
  Rank focus = rank_focus (window);

  if (keyval == GDK_KEY_Escape && focus != RANK_ALWAYS)
    return gtk_widget_activate_action (GTK_WIDGET (window), "win.escape", NULL);
  if (key == NULL || focus != RANK_BASIC || keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
    return FALSE;
  return gtk_widget_activate_action (GTK_WIDGET (window), key->action, NULL);
}

static void
clicked_cb (GtkWindow *window)
{
  g_object_set_data (G_OBJECT (window), TABBING, NULL);
}

static void
add_controller (GtkWindow *window,
                GtkEventController *controller,
                GtkPropagationPhase phase,
                const char *signal,
                GCallback callback)
{
  gtk_event_controller_set_propagation_phase (controller, phase);
  cir_listen (controller, signal, callback, window);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

void
cir_remote_attach (GtkWindow *window)
{
  add_controller (window, gtk_event_controller_key_new (), GTK_PHASE_CAPTURE, "key-pressed",
                  G_CALLBACK (captured_cb));
  add_controller (window, gtk_event_controller_key_new (), GTK_PHASE_BUBBLE, "key-pressed",
                  G_CALLBACK (unused_cb));
  add_controller (window, GTK_EVENT_CONTROLLER (gtk_gesture_click_new ()), GTK_PHASE_CAPTURE,
                  "pressed", G_CALLBACK (clicked_cb));
}
