#include "config.h"

#include "widgets/dialogs/cir-marks-table.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"

#define NAME_CHARS 24

struct _CirMarksTable
{
  GtkBox parent_instance;

  GtkColumnView *view;
  GtkStringList *rows; /* the names of the files that are done */
  GtkFlowBox *legend;

  CirMarking *marking;
};

G_DEFINE_FINAL_TYPE (CirMarksTable, cir_marks_table, GTK_TYPE_BOX)

static guint play_signal;

static const CirMark *
get_mark (CirMarksTable *self, GtkListItem *cell)
{
  return cir_marking_get (self->marking, gtk_list_item_get_position (cell));
}

static GtkWidget *
put_label (GtkListItem *cell, const char *text, PangoEllipsizeMode ellipsize)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize",
                                   ellipsize, "tooltip-text", text, NULL);

  gtk_list_item_set_child (cell, label);
  return label;
}

static void
bind_name_cb (CirMarksTable *self, GtkListItem *cell)
{
  const char *name = get_mark (self, cell)->file->name;
  GtkWidget *label = put_label (cell, name, PANGO_ELLIPSIZE_MIDDLE);

  gtk_label_set_width_chars (GTK_LABEL (label), MIN ((int) g_utf8_strlen (name, -1), NAME_CHARS));
  gtk_label_set_max_width_chars (GTK_LABEL (label), NAME_CHARS);
}

static void
bind_score_cb (CirMarksTable *self, GtkListItem *cell)
{
  const CirVerdict *verdict = get_mark (self, cell)->verdict;
  g_autofree char *score =
      verdict != NULL ? g_strdup_printf ("%u/%u", cir_verdict_count (verdict, CIR_RESULT_PASSED),
                                         verdict->results->len)
                      : g_strdup ("–");
  GtkWidget *label = gtk_label_new (score);

  gtk_widget_add_css_class (label,
                            verdict != NULL && cir_verdict_is_right (verdict) ? "right" : "wrong");
  gtk_list_item_set_child (cell, label);
}

static void
bind_reason_cb (CirMarksTable *self, GtkListItem *cell)
{
  g_autofree char *reason = cir_mark_dup_reason (get_mark (self, cell));

  gtk_label_set_max_width_chars (GTK_LABEL (put_label (cell, reason, PANGO_ELLIPSIZE_END)), 1);
}

static GtkWidget *
new_result_button (const CirMark *mark, const CirResult *result)
{
  gboolean passed = result->state == CIR_RESULT_PASSED;
  GtkWidget *button = gtk_button_new_with_label (passed ? "✓" : "✗");
  g_autofree char *details = passed ? g_strdup (result->title) : cir_result_dup_details (result);
  g_autofree char *name = g_strdup_printf ("%s, %s: %s", mark->file->name, result->title,
                                           cir_result_state_get_name (result->state));

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, passed ? "right" : "wrong");
  gtk_widget_set_tooltip_text (button, g_strstrip (details));
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

static void
bind_result_cb (CirMarksTable *self, GtkListItem *cell, GObject *factory)
{
  guint index = GPOINTER_TO_UINT (g_object_get_data (factory, "result"));
  const CirMark *mark = get_mark (self, cell);
  const CirResult *result = mark->verdict != NULL ? mark->verdict->results->pdata[index] : NULL;
  GtkWidget *child;

  if (result != NULL && result->state != CIR_RESULT_UNTRIED)
    {
      child = new_result_button (mark, result);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (child), "(uu)",
                                        gtk_list_item_get_position (cell), index);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (child), "marks.play");
    }
  else
    child = g_object_new (GTK_TYPE_LABEL, "label", "–", "tooltip-text",
                          cir_result_state_get_name (CIR_RESULT_UNTRIED), NULL);
  gtk_list_item_set_child (cell, child);
}

/* Returns: (transfer none): the column */
static GtkColumnViewColumn *
add_column (CirMarksTable *self, const char *title, GCallback bind, guint result)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) column = NULL;

  g_object_set_data (G_OBJECT (factory), "result", GUINT_TO_POINTER (result));
  cir_listen (factory, "bind", bind, self);
  column = gtk_column_view_column_new (title, factory);
  gtk_column_view_append_column (self->view, column);
  return column;
}

static void
add_scenario (CirMarksTable *self, guint index, const char *title)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>  %s", number, title);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign",
                                   0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  add_column (self, number, G_CALLBACK (bind_result_cb), index);
  gtk_flow_box_append (self->legend, label);
  gtk_widget_set_focusable (gtk_widget_get_parent (label), FALSE);
}

static void
marked_cb (CirMarksTable *self)
{
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
       i < cir_marking_count_done (self->marking); i++)
    gtk_string_list_append (self->rows, cir_marking_get (self->marking, i)->file->name);
}

static void
play_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  guint file, result;

  g_variant_get (parameter, "(uu)", &file, &result);
  g_signal_emit (widget, play_signal, 0, file, result);
}

static void
activate_cb (CirMarksTable *self, guint file)
{
  const CirVerdict *verdict = cir_marking_get (self->marking, file)->verdict;

  for (guint i = 0; verdict != NULL && i < verdict->results->len; i++)
    if (((const CirResult *) verdict->results->pdata[i])->state == CIR_RESULT_FAILED)
      {
        g_signal_emit (self, play_signal, 0, file, i);
        return;
      }
}

static void
cir_marks_table_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), CIR_TYPE_MARKS_TABLE);

  G_OBJECT_CLASS (cir_marks_table_parent_class)->dispose (object);

  g_clear_object (&CIR_MARKS_TABLE (object)->marking);
}

static void
cir_marks_table_class_init (CirMarksTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_marks_table_dispose;

  gtk_widget_class_set_css_name (widget_class, "markstable");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/dialogs/cir-marks-table.ui");
  gtk_widget_class_bind_template_child (widget_class, CirMarksTable, view);
  gtk_widget_class_bind_template_child (widget_class, CirMarksTable, rows);
  gtk_widget_class_bind_template_child (widget_class, CirMarksTable, legend);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_install_action (widget_class, "marks.play", "(uu)", play_cb);

  play_signal = g_signal_new ("play", CIR_TYPE_MARKS_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void
cir_marks_table_init (CirMarksTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cir_marks_table_new (CirMarking *marking)
{
  CirMarksTable *self = g_object_new (CIR_TYPE_MARKS_TABLE, NULL);
  const char *const *titles = cir_marking_get_titles (marking);

  self->marking = g_object_ref (marking);
  add_column (self, _ ("File"), G_CALLBACK (bind_name_cb), 0);
  add_column (self, C_ ("scenarios", "Passed"), G_CALLBACK (bind_score_cb), 0);
  for (guint i = 0; titles[i] != NULL; i++)
    add_scenario (self, i, titles[i]);
  gtk_column_view_column_set_expand (
      add_column (self, _ ("Reason"), G_CALLBACK (bind_reason_cb), 0), TRUE);

  cir_listen (marking, "marked", marked_cb, self);
  marked_cb (self);
  return GTK_WIDGET (self);
}
