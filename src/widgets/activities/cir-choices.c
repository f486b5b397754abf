#include "config.h"

#include "widgets/activities/cir-choices.h"

#include <glib/gi18n.h>

#include "scheduler/cir-text.h"

#define MAX_LINE_CHARS 120

GtkWidget *
cir_choice_new (const char *key, const char *text, const char *action, guint target)
{
  GtkWidget *button = gtk_button_new ();
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *badge = gtk_label_new (key);
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (badge, "key");
  gtk_widget_set_valign (badge, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (label, "text");
  gtk_widget_set_hexpand (label, TRUE);
  gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_MIDDLE);
  gtk_box_append (GTK_BOX (row), badge);
  gtk_box_append (GTK_BOX (row), label);

  gtk_button_set_child (GTK_BUTTON (button), row);
  gtk_widget_add_css_class (button, "choice");
  gtk_widget_set_tooltip_text (button, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

GtkShortcutController *
cir_choices_add_keys (GtkWidget *view, const char *keys, const char *action)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                     GTK_SHORTCUT_SCOPE_GLOBAL);
  for (guint i = 0; keys[i] != '\0'; i++)
    {
      guint key = gdk_unicode_to_keyval ((guint32) keys[i]);
      GtkShortcutTrigger *trigger = gtk_keyval_trigger_new (key, 0);

      if (g_ascii_isdigit (keys[i]))
        trigger = gtk_alternative_trigger_new (
            trigger, gtk_keyval_trigger_new (key - GDK_KEY_0 + GDK_KEY_KP_0, 0));
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new_with_arguments (trigger, gtk_named_action_new (action), "u", i));
    }
  gtk_widget_add_controller (view, controller);
  return GTK_SHORTCUT_CONTROLLER (controller);
}

static void
collect (GtkWidget *widget, GPtrArray *choices)
{
  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget) ||
      !gtk_widget_get_sensitive (widget))
    return;
  if (gtk_widget_has_css_class (widget, "choice"))
    g_ptr_array_add (choices, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, choices);
}

static GtkWidget *
get_focus (GtkWidget *view)
{
  GtkRoot *root = gtk_widget_get_root (view);

  return root != NULL ? gtk_root_get_focus (root) : NULL;
}

/* Returns: (transfer container): the choices; @focused is where the focus is among them, or -1 */
static GPtrArray *
list_choices (GtkWidget *view, int *focused)
{
  GPtrArray *choices = g_ptr_array_new ();
  guint index;

  collect (view, choices);
  *focused = g_ptr_array_find (choices, get_focus (view), &index) ? (int) index : -1;
  return choices;
}

void
cir_choices_move_focus (GtkWidget *view, int by)
{
  int focused;
  g_autoptr (GPtrArray) choices = list_choices (view, &focused);
  int count = (int) choices->len;

  if (count > 0)
    gtk_widget_grab_focus (choices->pdata[focused < 0 ? 0 : (focused + by + count) % count]);
}

void
cir_choices_take_focused (GtkWidget *view)
{
  int focused;
  g_autoptr (GPtrArray) choices = list_choices (view, &focused);

  if (focused >= 0)
    g_signal_emit_by_name (choices->pdata[focused], "clicked");
  else
    cir_choices_move_focus (view, 0);
}

void
cir_choices_offer_focus (GtkWidget *view)
{
  GtkWidget *focus = get_focus (view);

  if (focus == NULL || !(GTK_IS_TEXT_VIEW (focus) || GTK_IS_EDITABLE (focus) ||
                         (gtk_widget_get_mapped (focus) &&
                          gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)))
    cir_choices_move_focus (view, 0);
}

char *
cir_choices_dup_line (const char *text)
{
  g_autofree char *line = cir_text_shorten (text, MAX_LINE_CHARS);

  return *g_strstrip (line) != '\0' ? g_steal_pointer (&line) : g_strdup (_ ("(empty line)"));
}

GtkWidget *
cir_choices_new_label (const char *text, const char *css_class)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_label_set_wrap (GTK_LABEL (label), TRUE);
  gtk_label_set_wrap_mode (GTK_LABEL (label), PANGO_WRAP_WORD_CHAR);
  gtk_widget_add_css_class (label, css_class);
  return label;
}

void
cir_choices_tell_if_partial (GtkLabel *label, const CirQuestion *question)
{
  guint n_printed = cir_question_get_n_printed (question);
  g_autofree char *text = g_strdup_printf (
      ngettext ("The console has %u line. These are the first that each call prints.",
                "The console has %u lines. These are the first that each call prints.", n_printed),
      n_printed);

  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), n_printed > cir_question_get_n_lines (question));
}

void
cir_choices_clear (GtkWidget *container)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (container)) != NULL;)
    if (GTK_IS_GRID (container))
      gtk_grid_remove (GTK_GRID (container), child);
    else
      gtk_box_remove (GTK_BOX (container), child);
}
