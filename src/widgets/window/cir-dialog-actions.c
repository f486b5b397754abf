#include "config.h"

#include "widgets/window/cir-dialog-actions.h"

#include "widgets/activities/cir-exam-dialog.h"
#include "widgets/dialogs/cir-compare-dialog.h"
#include "widgets/dialogs/cir-export-dialog.h"
#include "widgets/dialogs/cir-marking-dialog.h"
#include "widgets/dialogs/cir-orders-dialog.h"
#include "widgets/lessons/cir-glossary-dialog.h"
#include "widgets/lessons/cir-help-window.h"
#include "widgets/lessons/cir-plan-dialog.h"
#include "widgets/lessons/cir-plan-files.h"
#include "widgets/window/cir-window.h"

static CirWorkspace *
get_workspace (GtkWidget *window)
{
  return cir_window_get_workspace (CIR_WINDOW (window));
}

static CirSession *
get_session (GtkWidget *window)
{
  return cir_workspace_get_session (get_workspace (window));
}

static CirCourse *
get_course (GtkWidget *window)
{
  return cir_workspace_get_course (get_workspace (window));
}

static void
compare_cb (GtkWidget *window, const char *name, GVariant *parameter)
{
  cir_window_present_scaled (CIR_WINDOW (window),
                             cir_compare_dialog_new (GTK_WINDOW (window), get_session (window)));
}

static void
orders_cb (GtkWidget *window, const char *name, GVariant *parameter)
{
  cir_window_present_scaled (CIR_WINDOW (window),
                             cir_orders_dialog_new (GTK_WINDOW (window), get_session (window)));
}

static void
glossary_cb (GtkWidget *window, const char *name, GVariant *parameter)
{
  cir_window_present_scaled (
      CIR_WINDOW (window),
      cir_glossary_dialog_new (GTK_WINDOW (window), get_course (window), get_session (window)));
}

static void
export_cb (GtkWidget *window, const char *name, GVariant *parameter)
{
  gtk_window_present (cir_export_dialog_new (GTK_WINDOW (window), get_workspace (window)));
}

static void
exam_cb (GtkWidget *window, const char *name, GVariant *parameter)
{
  gtk_window_present (cir_exam_dialog_new (GTK_WINDOW (window), get_workspace (window)));
}

static void
mark_cb (GtkWidget *window, const char *name, GVariant *parameter)
{
  cir_marking_dialog_present (GTK_WINDOW (window), get_workspace (window));
}

static void
plan_cb (GtkWidget *window, const char *name, GVariant *parameter)
{
  gtk_window_present (cir_plan_dialog_new (GTK_WINDOW (window), get_course (window)));
}

static void
open_plan_cb (GtkWidget *window, const char *name, GVariant *path)
{
  cir_plan_files_open (GTK_WINDOW (window), get_course (window), g_variant_get_bytestring (path));
}

static void
help_cb (GtkWidget *window, const char *name, GVariant *parameter)
{
  cir_help_window_present (GTK_WINDOW (window));
}

/* The action is named after a template that holds a window. */
static void
present_cb (GtkWidget *window, const char *name, GVariant *parameter)
{
  g_autofree char *path =
      g_strdup_printf ("/app/ciranda/Ciranda/dialogs/%s.ui", strchr (name, '.') + 1);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (path);
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  if (ADW_IS_ABOUT_WINDOW (dialog))
    adw_about_window_set_version (ADW_ABOUT_WINDOW (dialog), PACKAGE_VERSION);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (window));
  gtk_window_present (dialog);
}

void
cir_dialog_actions_install (GtkWidgetClass *window_class)
{
  gtk_widget_class_install_action (window_class, "win.compare", NULL, compare_cb);
  gtk_widget_class_install_action (window_class, "win.orders", NULL, orders_cb);
  gtk_widget_class_install_action (window_class, "win.glossary", NULL, glossary_cb);
  gtk_widget_class_install_action (window_class, "win.export", NULL, export_cb);
  gtk_widget_class_install_action (window_class, "win.exam", NULL, exam_cb);
  gtk_widget_class_install_action (window_class, "win.mark", NULL, mark_cb);
  gtk_widget_class_install_action (window_class, "win.plan", NULL, plan_cb);
  gtk_widget_class_install_action (window_class, "win.open-plan", "ay", open_plan_cb);
  gtk_widget_class_install_action (window_class, "win.help", NULL, help_cb);
  gtk_widget_class_install_action (window_class, "win.shortcuts", NULL, present_cb);
  gtk_widget_class_install_action (window_class, "win.about", NULL, present_cb);
}
