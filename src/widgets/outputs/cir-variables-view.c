#include "config.h"

#include "widgets/outputs/cir-variables-view.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "scheduler/cir-history.h"
#include "scheduler/cir-variable-rows.h"
#include "widgets/cir-subject.h"

#define MAX_VARIABLES 100

struct _CirVariablesView
{
  AdwBin parent_instance;

  GtkBox *rows;
  GtkLabel *placeholder;

  CirView *view;
  CirSession *session;
  GHashTable *opened; /* the paths of the objects that show their entries */
};

G_DEFINE_FINAL_TYPE (CirVariablesView, cir_variables_view, ADW_TYPE_BIN)

/* Returns: (transfer full) (nullable): the selected frame, or else the top one */
static CirBox *
dup_frame (CirVariablesView *self)
{
  GListModel *stack = cir_scheduler_get_stack (cir_session_get_scheduler (self->session));
  guint selected = cir_view_get_selected_frame (self->view);
  guint depth = g_list_model_get_n_items (stack);

  for (guint i = 0; selected != 0 && i < depth; i++)
    {
      g_autoptr (CirBox) frame = g_list_model_get_item (stack, i);

      if (cir_box_get_id (frame) == selected)
        return g_steal_pointer (&frame);
    }
  /* A built-in has no variables to show: its caller's are. */
  while (depth-- > 0)
    {
      g_autoptr (CirBox) frame = g_list_model_get_item (stack, depth);

      if (cir_box_get_transition (frame)->origin != CIR_ORIGIN_BUILTIN)
        return g_steal_pointer (&frame);
    }
  return NULL;
}

/* Returns: (transfer full): the heading of the locals of the frame whose id it puts in @id */
static char *
choose_frame (CirVariablesView *self, guint *id)
{
  CirScheduler *scheduler = cir_session_get_scheduler (self->session);
  const CirHistory *history = cir_history_get (cir_scheduler_get_trace (scheduler));
  guint selected = cir_view_get_selected_frame (self->view);
  const CirTransition *pause =
      cir_history_at (history, cir_scheduler_find_pause (scheduler, selected));
  g_autoptr (CirBox) frame = dup_frame (self);

  if (pause->id != 0 && pause->label != NULL)
    {
      const char *call = cir_history_at (history, cir_history_find_call (history, selected))->text;

      *id = selected;
      return g_strdup_printf (_ ("Local to %s, paused on line %u"),
                              call != NULL ? call : pause->label, pause->range.line);
    }
  *id = frame != NULL ? cir_box_get_id (frame) : 0;
  if (frame == NULL || cir_box_get_transition (frame)->label == NULL)
    return g_strdup (_ ("Local"));
  return g_strdup_printf (_ ("Local to %s"), cir_box_get_transition (frame)->label);
}

static char *
dup_heading (const CirVariableRow *row, const char *local)
{
  if (row->reach == CIR_REACH_GLOBAL)
    return g_strdup (_ ("Global"));
  if (row->reach == CIR_REACH_LOCAL)
    return g_strdup (local);
  return row->owner != NULL ? g_strdup_printf (_ ("Closure, from %s"), row->owner)
                            : g_strdup (_ ("Closure"));
}

static GtkWidget *
label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static char *
dup_markup (const CirVariableRow *row)
{
  /* Translators: it is one and the same object as the variable or property %s. */
  g_autofree char *twin =
      row->twin != NULL ? g_strdup_printf (_ ("same object as %s"), row->twin) : NULL;

  if (row->name == NULL)
    return g_strdup_printf (ngettext ("%u more entry", "%u more entries", row->n_left_out),
                            row->n_left_out);
  return g_markup_printf_escaped (
      "<span insert_hyphens='false'><b>%s</b> = %s<span size='smaller'>%s"
      "<span allow_breaks='false' style='italic'>%s%s</span>%s%s</span></span>",
      row->name, row->value, twin != NULL ? "  " : "", twin != NULL ? "≡\u00a0" : "",
      twin != NULL ? twin : "", row->changed ? "  ◂\u00a0" : "", row->changed ? _ ("changed") : "");
}

/* Returns: a row that shows @label, and is a button if its object opens */
static GtkWidget *
wrap_row (const CirVariableRow *row, GtkWidget *label)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  const char *icon = row->open ? "pan-down-symbolic" : "pan-end-symbolic";
  GtkWidget *button;

  /* Blank icons indent by the same measure at any zoom. */
  for (guint level = 0; level <= row->depth; level++)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                                 level == row->depth && row->can_open ? icon : NULL,
                                                 "valign", GTK_ALIGN_START, "accessible-role",
                                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (box), label);
  if (!row->can_open)
    return box;

  button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focus-on-click", FALSE,
                         "name", row->path, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", row->path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "variables.toggle");
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_EXPANDED, row->open,
                               -1);
  return button;
}

/* @focused: (nullable): the path of the row that had the focus */
static void
add_rows (CirVariablesView *self, const char *focused)
{
  guint frame;
  g_autofree char *local = choose_frame (self, &frame);
  g_autofree char *last_heading = NULL;
  g_autoptr (GArray) rows = cir_variable_rows_list (
      cir_session_get_scheduler (self->session), frame,
      cir_player_get_step_start (cir_session_get_player (self->session)), self->opened);
  guint n_variables = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const CirVariableRow *row = &g_array_index (rows, CirVariableRow, i);
      g_autofree char *heading = NULL;
      g_autofree char *markup = NULL;
      GtkWidget *label, *widget;

      n_variables += row->depth == 0;
      if (n_variables > MAX_VARIABLES)
        continue;
      heading = dup_heading (row, local);
      if (g_strcmp0 (heading, last_heading) != 0)
        gtk_box_append (self->rows, label_new (heading, "reach"));
      g_free (last_heading);
      last_heading = g_steal_pointer (&heading);

      markup = dup_markup (row);
      label = label_new (NULL, "variable");
      gtk_label_set_markup (GTK_LABEL (label), markup);
      if (row->changed)
        gtk_widget_add_css_class (label, "changed");
      widget = wrap_row (row, label);
      gtk_box_append (self->rows, widget);
      if (focused != NULL && g_strcmp0 (focused, row->path) == 0)
        gtk_widget_grab_focus (widget);
    }

  if (n_variables > MAX_VARIABLES)
    {
      guint more = n_variables - MAX_VARIABLES;
      g_autofree char *text =
          g_strdup_printf (ngettext ("%u more variable", "%u more variables", more), more);

      gtk_box_append (self->rows, label_new (text, "reach"));
    }
}

static void
update (CirVariablesView *self)
{
  CirScheduler *scheduler = cir_session_get_scheduler (self->session);
  gboolean recorded = cir_scheduler_has_variables (scheduler);
  GtkWidget *rows = GTK_WIDGET (self->rows);
  GtkWidget *focus = gtk_widget_get_focus_child (rows);
  g_autofree char *focused = focus != NULL ? g_strdup (gtk_widget_get_name (focus)) : NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  while (gtk_widget_get_first_child (rows) != NULL)
    gtk_box_remove (self->rows, gtk_widget_get_first_child (rows));
  if (recorded)
    add_rows (self, focused);

  gtk_label_set_text (self->placeholder,
                      recorded ? _ ("No variables at this step.")
                      : cir_session_lacks_variables (self->session)
                          ? _ ("Recording the variables…")
                          : _ ("Variables are not recorded this far into a run."));
  gtk_widget_set_visible (GTK_WIDGET (self->placeholder),
                          gtk_widget_get_first_child (rows) == NULL);
}

static void
toggle_action (GtkWidget *widget, const char *name, GVariant *path)
{
  CirVariablesView *self = CIR_VARIABLES_VIEW (widget);

  if (!g_hash_table_remove (self->opened, g_variant_get_string (path, NULL)))
    g_hash_table_add (self->opened, g_variant_dup_string (path, NULL));
  update (self);
}

static void
loaded_cb (CirVariablesView *self)
{
  g_hash_table_remove_all (self->opened);
}

static void
cir_variables_view_finalize (GObject *object)
{
  g_hash_table_unref (CIR_VARIABLES_VIEW (object)->opened);

  G_OBJECT_CLASS (cir_variables_view_parent_class)->finalize (object);
}

static void
cir_variables_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (cir_variables_view_parent_class)->map (widget);

  update (CIR_VARIABLES_VIEW (widget));
}

static void
show_view (CirVariablesView *self, CirView *view)
{
  CirSession *session = cir_view_get_session (view);

  self->view = view;
  self->session = session;
  cir_listen (cir_session_get_scheduler (session), "changed", update, self);
  cir_listen (session, "loaded", loaded_cb, self);
  cir_listen (self->view, "notify::selected-frame", update, self);
}

static void
cir_variables_view_class_init (CirVariablesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cir_variables_view_finalize;
  widget_class->map = cir_variables_view_map;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/outputs/cir-variables-view.ui");
  gtk_widget_class_set_css_name (widget_class, "variables");
  gtk_widget_class_bind_template_child (widget_class, CirVariablesView, rows);
  gtk_widget_class_bind_template_child (widget_class, CirVariablesView, placeholder);
  gtk_widget_class_install_action (widget_class, "variables.toggle", "s", toggle_action);
  cir_widget_class_install_subject (widget_class, "view", CIR_TYPE_VIEW, show_view);
}

static void
cir_variables_view_init (CirVariablesView *self)
{
  self->opened = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
