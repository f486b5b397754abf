#include "widgets/page/cir-page-control.h"

#include "scene/cir-page-face.h"

/* Each key is a run of the snippet, so a long paste is cut short. */
#define MAX_PASTED_CHARS 40

typedef struct
{
  GtkWidget *(*create) (void);
  void (*show) (GtkWidget *widget, CirElement *element);
} Kind;

typedef struct
{
  Kind kind;
  CirElement *element;
  gboolean showing; /* so that its own changes are not taken for the learner's */
} Control;

static Control *
get_control (gpointer widget)
{
  return g_object_get_data (widget, "cir-control");
}

static void
control_free (gpointer data)
{
  Control *control = data;

  cir_element_unref (control->element);
  g_free (control);
}

static void
show_painted (GtkWidget *widget)
{
  Control *control = get_control (widget);

  control->showing = TRUE;
  control->kind.show (widget, control->element);
  control->showing = FALSE;
}

static void
send_to_node (GtkWidget *widget, guint node, const char *name, const char *key)
{
  g_autofree char *target = g_strdup_printf ("@%u", node);
  g_autofree char *label = key != NULL ? g_strdup_printf ("key \"%s\" %s", key, name)
                                       : g_strdup_printf ("click %s", name);

  gtk_widget_activate_action (widget, "page.input", "(ssss)", key != NULL ? "key" : "click", target,
                              key != NULL ? key : "", label);
}

static void
clicked_cb (GtkWidget *widget)
{
  if (get_control (widget)->showing)
    return;

  show_painted (widget);
  cir_page_send_input (widget, get_control (widget)->element, NULL);
}

static void
insert_text_cb (
    GtkEditable *editable, const char *text, int length, int *position, GtkWidget *entry)
{
  g_autofree char *typed = NULL;
  const char *at;

  if (get_control (entry)->showing)
    return;

  g_signal_stop_emission_by_name (editable, "insert-text");
  typed = g_strndup (text, length < 0 ? strlen (text) : (gsize) length);
  at = typed;
  for (int i = 0; i < MAX_PASTED_CHARS && *at != '\0'; i++, at = g_utf8_next_char (at))
    {
      g_autofree char *key = g_utf8_substring (at, 0, 1);

      cir_page_send_input (entry, get_control (entry)->element, key);
    }
}

static void
delete_text_cb (GtkEditable *editable, int start, int end, GtkWidget *entry)
{
  if (!get_control (entry)->showing)
    g_signal_stop_emission_by_name (editable, "delete-text");
}

/* Keys are caught here, as a field may look empty while what was typed waits in the task queue. */
static gboolean
key_pressed_cb (GtkWidget *entry, guint keyval)
{
  const char *key;

  if (keyval == GDK_KEY_BackSpace)
    key = "Backspace";
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    key = "Enter";
  else
    return GDK_EVENT_PROPAGATE;

  cir_page_send_input (entry, get_control (entry)->element, key);
  return GDK_EVENT_STOP;
}

static void
selected_cb (GtkWidget *widget)
{
  Control *control = get_control (widget);
  GArray *options = control->element->options;
  guint index = gtk_drop_down_get_selected (GTK_DROP_DOWN (widget));

  /* The notification of putting the painted choice back may come after `showing` is over. */
  if (control->showing || index >= options->len || (int) index == control->element->selected)
    return;

  show_painted (widget);
  send_to_node (widget, g_array_index (options, CirPageOption, index).node, control->element->name,
                NULL);
}

static GtkWidget *
create_button (void)
{
  GtkWidget *button = gtk_button_new_with_label ("");

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  g_signal_connect (button, "clicked", G_CALLBACK (clicked_cb), NULL);
  return button;
}

static void
show_button (GtkWidget *widget, CirElement *element)
{
  gtk_button_set_label (GTK_BUTTON (widget), element->text);
}

static GtkWidget *
create_field (void)
{
  GtkWidget *entry = gtk_entry_new ();
  GtkEditable *text = gtk_editable_get_delegate (GTK_EDITABLE (entry));
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_editable_set_width_chars (GTK_EDITABLE (entry), 1);
  gtk_editable_set_enable_undo (GTK_EDITABLE (entry), FALSE);
  g_signal_connect (text, "insert-text", G_CALLBACK (insert_text_cb), entry);
  g_signal_connect (text, "delete-text", G_CALLBACK (delete_text_cb), entry);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), entry);
  gtk_widget_add_controller (entry, keys);
  return entry;
}

static void
show_field (GtkWidget *widget, CirElement *element)
{
  GtkEditable *editable = GTK_EDITABLE (widget);

  gtk_entry_set_visibility (GTK_ENTRY (widget), element->control != CIR_CONTROL_PASSWORD);
  gtk_entry_set_placeholder_text (GTK_ENTRY (widget), element->placeholder);
  if (g_str_equal (gtk_editable_get_text (editable), element->text))
    return;
  gtk_editable_set_text (editable, element->text);
  gtk_editable_set_position (editable, -1);
}

static GtkWidget *
create_checkbox (void)
{
  GtkWidget *button = gtk_check_button_new ();

  g_signal_connect (button, "toggled", G_CALLBACK (clicked_cb), NULL);
  return button;
}

/* A check button is round only when it is in a group, so it gets one of its own. */
static GtkWidget *
create_radio (void)
{
  GtkWidget *button = create_checkbox ();
  GtkWidget *partner = g_object_ref_sink (gtk_check_button_new ());

  gtk_check_button_set_group (GTK_CHECK_BUTTON (button), GTK_CHECK_BUTTON (partner));
  g_object_set_data_full (G_OBJECT (button), "partner", partner, g_object_unref);
  return button;
}

static void
show_check (GtkWidget *widget, CirElement *element)
{
  gtk_check_button_set_active (GTK_CHECK_BUTTON (widget), element->checked);
}

static GtkWidget *
create_select (void)
{
  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)), NULL);

  g_signal_connect (drop_down, "notify::selected", G_CALLBACK (selected_cb), NULL);
  return drop_down;
}

static void
show_select (GtkWidget *widget, CirElement *element)
{
  GListModel *model = gtk_drop_down_get_model (GTK_DROP_DOWN (widget));
  GtkStringList *list = GTK_STRING_LIST (model);
  guint n_options = element->options->len;

  for (guint i = 0; i < n_options; i++)
    {
      const char *text = g_array_index (element->options, CirPageOption, i).text;

      if (g_strcmp0 (gtk_string_list_get_string (list, i), text) != 0)
        gtk_string_list_splice (list, i, g_list_model_get_n_items (model) - i,
                                (const char *[]){ text, NULL });
    }
  gtk_string_list_splice (list, n_options, g_list_model_get_n_items (model) - n_options, NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (widget), (guint) element->selected);
}

static void
show_progress (GtkWidget *widget, CirElement *element)
{
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (widget), element->fraction);
}

static GtkWidget *
create_image (void)
{
  GtkWidget *label = gtk_label_new (NULL);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_MIDDLE);
  gtk_widget_add_css_class (label, "picture");
  return label;
}

static void
show_image (GtkWidget *widget, CirElement *element)
{
  g_autofree char *text = cir_page_dup_image_text (element);

  gtk_label_set_text (GTK_LABEL (widget), text);
}

static Kind
get_kind (CirControl control)
{
  switch (control)
    {
    case CIR_CONTROL_FIELD:
    case CIR_CONTROL_PASSWORD:
      return (Kind){ create_field, show_field };
    case CIR_CONTROL_CHECKBOX:
      return (Kind){ create_checkbox, show_check };
    case CIR_CONTROL_RADIO:
      return (Kind){ create_radio, show_check };
    case CIR_CONTROL_SELECT:
      return (Kind){ create_select, show_select };
    case CIR_CONTROL_PROGRESS:
      return (Kind){ gtk_progress_bar_new, show_progress };
    case CIR_CONTROL_IMAGE:
      return (Kind){ create_image, show_image };
    case CIR_CONTROL_BUTTON:
    case CIR_CONTROL_NONE:
      break;
    }
  return (Kind){ create_button, show_button };
}

static const char *
get_accessible_name (GtkWidget *widget, CirElement *element)
{
  const char *names[] = {
    GTK_IS_BUTTON (widget) || GTK_IS_LABEL (widget) ? element->text : "",
    element->caption,
    element->placeholder,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (*names[i] != '\0')
      return names[i];
  return element->name;
}

GtkWidget *
cir_page_control_update (GtkWidget *old, CirElement *element)
{
  Kind kind = get_kind (element->control);
  gboolean fits = old != NULL && get_control (old) != NULL &&
                  get_control (old)->element->control == element->control;
  GtkWidget *widget = fits ? old : kind.create ();
  Control *control = get_control (widget);

  if (!fits)
    {
      control = g_new0 (Control, 1);
      control->kind = kind;
      g_object_set_data_full (G_OBJECT (widget), "cir-control", control, control_free);
    }
  g_clear_pointer (&control->element, cir_element_unref);
  control->element = cir_element_ref (element);

  show_painted (widget);
  gtk_widget_set_sensitive (widget, !element->disabled);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  get_accessible_name (widget, element), -1);
  return widget;
}

void
cir_page_control_set_style (GtkWidget *control, const CirPageStyle *style)
{
  g_autofree char *markup = cir_page_style_dup_markup (style, style->element->text);
  g_autoptr (PangoAttrList) font = NULL;

  if (!pango_parse_markup (markup, -1, 0, &font, NULL, NULL, NULL))
    return;

  pango_attr_list_insert (font, pango_attr_scale_new (cir_page_style_get_font_scale (style)));
  if (GTK_IS_BUTTON (control))
    gtk_label_set_attributes (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (control))), font);
  else if (GTK_IS_ENTRY (control))
    gtk_entry_set_attributes (GTK_ENTRY (control), font);
}

void
cir_page_send_input (GtkWidget *widget, CirElement *element, const char *key)
{
  send_to_node (widget, element->node, element->name, key);
}
