#include "config.h"

#include "widgets/dialogs/cir-compare-dialog.h"

#include <glib/gi18n.h>

#include "diagnostics/cir-comparison.h"

/* A longer console is shown from shortly before its first difference. */
#define MAX_ROWS 200
#define ROWS_BEFORE_DIFFERENCE 20
#define MAX_CHARS 400

struct _CirCompareDialog
{
  AdwWindow parent_instance;

  GtkLabel *verdict;
  GtkSpinner *spinner;
  GtkGrid *grid;

  GCancellable *cancellable;
  int n_rows;
};

G_DEFINE_FINAL_TYPE (CirCompareDialog, cir_compare_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
add_cell (CirCompareDialog *self, int column, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "yalign", 0.0F,
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (self->grid, label, column, self->n_rows, 1, 1);
  return label;
}

static void
add_line (CirCompareDialog *self, int runtime, const char *line, guint index, gboolean differs)
{
  g_autofree char *shortened = line != NULL && g_utf8_strlen (line, -1) > MAX_CHARS
                                   ? cir_text_shorten (line, MAX_CHARS)
                                   : g_strdup (line);
  GtkWidget *cell = add_cell (self, runtime, "", "line");
  g_autofree char *markup =
      g_markup_printf_escaped ("<span size='smaller'>%s%2u</span>  %s", differs ? "≠" : " ",
                               index + 1, line != NULL ? shortened : _ ("(nothing more)"));

  if (line != NULL || differs)
    gtk_label_set_markup (GTK_LABEL (cell), markup);
  if (differs)
    gtk_widget_add_css_class (cell, "differs");
}

static void
add_remarks (CirCompareDialog *self, const char *const remarks[2])
{
  for (int runtime = 0; runtime < 2; runtime++)
    if (remarks[runtime] != NULL)
      add_cell (self, runtime, remarks[runtime], "remark");
  self->n_rows++;
}

static void
add_left_out (CirCompareDialog *self, guint in_browser, guint in_node)
{
  g_autofree char *browser =
      g_strdup_printf (ngettext ("%u line left out", "%u lines left out", in_browser), in_browser);
  g_autofree char *node =
      g_strdup_printf (ngettext ("%u line left out", "%u lines left out", in_node), in_node);

  add_remarks (self,
               (const char *[]){ in_browser > 0 ? browser : NULL, in_node > 0 ? node : NULL });
}

static void
show_lines (CirCompareDialog *self, const CirComparison *comparison)
{
  guint lengths[] = { g_strv_length (comparison->lines[0]), g_strv_length (comparison->lines[1]) };
  guint first = MAX (comparison->first_difference - ROWS_BEFORE_DIFFERENCE, 0);
  guint end = MIN (MAX (lengths[0], lengths[1]), first + MAX_ROWS);

  add_left_out (self, first, first);
  for (guint i = first; i < end; i++, self->n_rows++)
    for (int runtime = 0; runtime < 2; runtime++)
      add_line (self, runtime, i < lengths[runtime] ? comparison->lines[runtime][i] : NULL, i,
                (int) i == comparison->first_difference);
  add_left_out (self, MAX (lengths[0], end) - end, MAX (lengths[1], end) - end);
  add_remarks (self, (const char *const *) comparison->problems);
}

static char *
dup_verdict (const CirComparison *comparison)
{
  if (comparison->first_difference >= 0)
    return g_strdup_printf (_ ("The consoles first differ at line %d."),
                            comparison->first_difference + 1);
  if (comparison->lines[0][0] == NULL)
    return g_strdup (_ ("Neither prints anything."));
  return g_strdup (_ ("Both print the same lines in the same order."));
}

static void
compared_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (CirCompareDialog) self = data;
  g_autoptr (CirComparison) comparison = cir_comparison_run_finish (result, NULL);
  g_autofree char *verdict = NULL;

  if (comparison == NULL || g_cancellable_is_cancelled (self->cancellable))
    return;

  verdict = dup_verdict (comparison);
  gtk_label_set_text (self->verdict, verdict);
  gtk_spinner_stop (self->spinner);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), FALSE);
  show_lines (self, comparison);
}

static void
cir_compare_dialog_unrealize (GtkWidget *widget)
{
  g_cancellable_cancel (CIR_COMPARE_DIALOG (widget)->cancellable);

  GTK_WIDGET_CLASS (cir_compare_dialog_parent_class)->unrealize (widget);
}

static void
cir_compare_dialog_finalize (GObject *object)
{
  g_object_unref (CIR_COMPARE_DIALOG (object)->cancellable);

  G_OBJECT_CLASS (cir_compare_dialog_parent_class)->finalize (object);
}

static void
cir_compare_dialog_class_init (CirCompareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cir_compare_dialog_finalize;
  widget_class->unrealize = cir_compare_dialog_unrealize;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/dialogs/cir-compare-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, CirCompareDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, CirCompareDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, CirCompareDialog, grid);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
cir_compare_dialog_init (CirCompareDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
}

GtkWindow *
cir_compare_dialog_new (GtkWindow *parent, CirSession *session)
{
  CirCompareDialog *self = g_object_new (CIR_TYPE_COMPARE_DIALOG, "transient-for", parent, NULL);
  g_autoptr (CirRequest) request = cir_session_new_request (session);

  gtk_window_set_default_size (GTK_WINDOW (self),
                               gtk_widget_get_width (GTK_WIDGET (parent)) * 3 / 4,
                               gtk_widget_get_height (GTK_WIDGET (parent)) * 2 / 3);
  cir_comparison_run_async (request, self->cancellable, compared_cb, g_object_ref (self));
  return GTK_WINDOW (self);
}
