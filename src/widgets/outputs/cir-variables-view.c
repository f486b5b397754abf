#include "config.h"

#include "widgets/outputs/cir-variables-view.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/cir-subject.h"

#define MAX_ROWS 100

struct _CirVariablesView
{
  AdwBin parent_instance;

  GtkBox *rows;
  GtkLabel *placeholder;

  CirView *view;
  CirSession *session;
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

static char *
dup_heading (const CirVariable *variable, CirBox *frame)
{
  const char *function = frame != NULL ? cir_box_get_transition (frame)->label : NULL;

  if (variable->reach == CIR_REACH_GLOBAL)
    return g_strdup (_ ("Global"));
  if (variable->reach == CIR_REACH_LOCAL)
    return function != NULL ? g_strdup_printf (_ ("Local to %s"), function)
                            : g_strdup (_ ("Local"));
  return variable->owner != NULL ? g_strdup_printf (_ ("Closure, from %s"), variable->owner)
                                 : g_strdup (_ ("Closure"));
}

static GtkLabel *
add_label (CirVariablesView *self, const char *css_class)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (label), css_class);
  gtk_box_append (self->rows, GTK_WIDGET (label));
  return label;
}

static void
add_variable (CirVariablesView *self, const CirVariable *variable)
{
  GtkLabel *label = add_label (self, "variable");
  g_autofree char *markup = g_markup_printf_escaped (
      "<span insert_hyphens='false'><b>%s</b> = %s</span><span size='smaller'>%s%s</span>",
      variable->name, variable->value != NULL ? variable->value : "undefined",
      variable->changed ? "  ◂\u00a0" : "", variable->changed ? _ ("changed") : "");

  gtk_label_set_markup (label, markup);
  if (variable->changed)
    gtk_widget_add_css_class (GTK_WIDGET (label), "changed");
}

static void
add_variables (CirVariablesView *self, GArray *variables, CirBox *frame)
{
  g_autofree char *last_heading = NULL;

  for (guint i = 0; i < MIN (variables->len, MAX_ROWS); i++)
    {
      const CirVariable *variable = &g_array_index (variables, CirVariable, i);
      char *heading = dup_heading (variable, frame);

      if (g_strcmp0 (heading, last_heading) != 0)
        gtk_label_set_text (add_label (self, "reach"), heading);
      g_free (last_heading);
      last_heading = heading;
      add_variable (self, variable);
    }

  if (variables->len > MAX_ROWS)
    {
      guint more = variables->len - MAX_ROWS;
      g_autofree char *text =
          g_strdup_printf (ngettext ("%u more variable", "%u more variables", more), more);

      gtk_label_set_text (add_label (self, "reach"), text);
    }
}

static void
update (CirVariablesView *self)
{
  CirScheduler *scheduler = cir_session_get_scheduler (self->session);
  gboolean recorded = cir_scheduler_has_variables (scheduler);
  GtkWidget *rows = GTK_WIDGET (self->rows);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  while (gtk_widget_get_first_child (rows) != NULL)
    gtk_box_remove (self->rows, gtk_widget_get_first_child (rows));
  if (recorded)
    {
      g_autoptr (CirBox) frame = dup_frame (self);
      g_autoptr (GArray) variables = cir_scheduler_list_variables (
          scheduler, frame != NULL ? cir_box_get_id (frame) : 0,
          cir_player_get_step_start (cir_session_get_player (self->session)));

      add_variables (self, variables, frame);
    }

  gtk_label_set_text (self->placeholder,
                      recorded ? _ ("No variables at this step.")
                      : cir_session_lacks_variables (self->session)
                          ? _ ("Recording the variables…")
                          : _ ("Variables are not recorded this far into a run."));
  gtk_widget_set_visible (GTK_WIDGET (self->placeholder),
                          gtk_widget_get_first_child (rows) == NULL);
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
  cir_listen (self->view, "notify::selected-frame", update, self);
}

static void
cir_variables_view_class_init (CirVariablesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = cir_variables_view_map;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/outputs/cir-variables-view.ui");
  gtk_widget_class_set_css_name (widget_class, "variables");
  gtk_widget_class_bind_template_child (widget_class, CirVariablesView, rows);
  gtk_widget_class_bind_template_child (widget_class, CirVariablesView, placeholder);
  cir_widget_class_install_subject (widget_class, "view", CIR_TYPE_VIEW, show_view);
}

static void
cir_variables_view_init (CirVariablesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
