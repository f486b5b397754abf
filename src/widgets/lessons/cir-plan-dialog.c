#include "config.h"

#include "widgets/lessons/cir-plan-dialog.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/lessons/cir-lesson-row.h"
#include "widgets/lessons/cir-plan-files.h"

struct _CirPlanDialog
{
  AdwWindow parent_instance;

  GtkEditable *search;
  GtkListBox *offered;
  GtkEditable *title;
  GtkListBox *planned;
  GtkScrolledWindow *planned_scroller;
  GtkWidget *sharing_hint;

  CirCourse *course;
  CirSyllabus *syllabus; /* the course's */
  CirPlan *plan;         /* as it is shown */
  gboolean typing;
};

G_DEFINE_FINAL_TYPE (CirPlanDialog, cir_plan_dialog, ADW_TYPE_WINDOW)

/* Returns: the place of the selected lesson, or -1 */
static int
get_selected (CirPlanDialog *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->planned);

  return row != NULL ? gtk_list_box_row_get_index (row) : -1;
}

/* Waits for the rows to have their places. */
static gboolean
scroll_to_selected_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  CirPlanDialog *self = CIR_PLAN_DIALOG (widget);
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->planned));
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  if (row != NULL && gtk_widget_compute_bounds (row, GTK_WIDGET (self->planned), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->planned_scroller),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
  return G_SOURCE_REMOVE;
}

/* Keeps the plan as it now is, with the lesson at @place selected. */
static void
commit (CirPlanDialog *self, int place)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  gboolean in_list = focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->planned));
  GtkListBoxRow *row;

  cir_syllabus_set_plan (self->syllabus, self->plan);
  if (self->plan->ids->len > 0)
    cir_syllabus_set_track (self->syllabus, CIR_TRACK_PLAN);

  row = gtk_list_box_get_row_at_index (self->planned, MIN (place, (int) self->plan->ids->len - 1));
  gtk_list_box_select_row (self->planned, row);
  if (row != NULL && in_list)
    gtk_widget_grab_focus (GTK_WIDGET (row));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selected_cb, NULL, NULL);
}

static void
move (CirPlanDialog *self, int from, int to)
{
  GPtrArray *ids = self->plan->ids;

  if (MIN (from, to) < 0 || MAX (from, to) >= (int) ids->len)
    return;
  g_ptr_array_insert (ids, to, g_ptr_array_steal_index (ids, from));
  commit (self, to);
}

static GdkContentProvider *
drag_cb (GtkListBoxRow *row, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (GTK_WIDGET (row));

  gtk_drag_source_set_icon (source, picture, (int) x, (int) y);
  return gdk_content_provider_new_typed (G_TYPE_INT, gtk_list_box_row_get_index (row));
}

static gboolean
drop_cb (CirPlanDialog *self, const GValue *from, double x, double y)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (self->planned, (int) y);

  move (self, g_value_get_int (from),
        row != NULL ? gtk_list_box_row_get_index (row) : (int) self->plan->ids->len - 1);
  return TRUE;
}

/* A row of @mark and a title, which is also its name for a screen reader. */
static GtkWidget *
add_row (GtkListBox *list, GtkWidget *mark, const char *title)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), mark);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize",
                                PANGO_ELLIPSIZE_END, "hexpand", TRUE, "max-width-chars", 1, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_list_box_append (list, row);
  return row;
}

static void
add_planned_row (CirPlanDialog *self, guint place)
{
  const char *id = self->plan->ids->pdata[place];
  CirLesson *lesson = cir_library_find (cir_course_get_library (self->course), id);
  g_autofree char *number = g_strdup_printf ("%u", place + 1);
  g_autofree char *name = g_path_get_basename (id);
  g_autofree char *missing = g_strdup_printf (_ ("Cannot be opened now: %s"), name);
  GtkWidget *row = add_row (self->planned,
                            g_object_new (GTK_TYPE_LABEL, "label", number, "width-chars", 2,
                                          "css-classes", (const char *[]){ "place", NULL }, NULL),
                            lesson != NULL ? cir_lesson_get_text (lesson, NULL)->title : missing);
  GtkDragSource *source = gtk_drag_source_new ();

  if (lesson == NULL)
    gtk_widget_add_css_class (row, "error");
  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  cir_listen (source, "prepare", drag_cb, row);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (source));
}

static CirLesson *
get_offered_lesson (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), "lesson");
}

static void
clear_list (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

static void
update_actions (CirPlanDialog *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->plan == NULL)
    return;
  gtk_widget_action_set_enabled (widget, "plan.move", get_selected (self) >= 0);
  gtk_widget_action_set_enabled (widget, "plan.remove", get_selected (self) >= 0);
  gtk_widget_action_set_enabled (widget, "plan.save", self->plan->ids->len > 0);
}

static void
update_ticks (CirPlanDialog *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->offered, i)) != NULL; i++)
    {
      gboolean ticked =
          cir_plan_find (self->plan, cir_lesson_get_id (get_offered_lesson (row))) >= 0;

      g_object_set (gtk_widget_get_first_child (gtk_list_box_row_get_child (row)), "active", ticked,
                    NULL);
      gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_CHECKED, ticked, -1);
    }
}

static gboolean
offers (CirPlanDialog *self, GPtrArray *lessons)
{
  for (guint i = 0; i < lessons->len; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->offered, (int) i);

      if (row == NULL || !g_str_equal (cir_lesson_get_id (get_offered_lesson (row)),
                                       cir_lesson_get_id (lessons->pdata[i])))
        return FALSE;
    }
  return gtk_list_box_get_row_at_index (self->offered, (int) lessons->len) == NULL;
}

/* The rows stay if they can, and with them the focus and the scrolling. */
static void
update_offered (CirPlanDialog *self)
{
  g_autoptr (GPtrArray) lessons = cir_syllabus_list_lessons (self->syllabus, CIR_TRACK_ALL);

  if (offers (self, lessons))
    return;
  clear_list (self->offered);
  for (guint i = 0; i < lessons->len; i++)
    {
      GtkWidget *tick =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "can-target", FALSE, "can-focus", FALSE,
                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      GtkWidget *row =
          add_row (self->offered, tick, cir_lesson_get_text (lessons->pdata[i], NULL)->title);

      g_object_set_data_full (G_OBJECT (row), "lesson", g_object_ref (lessons->pdata[i]),
                              g_object_unref);
      gtk_list_box_row_changed (GTK_LIST_BOX_ROW (row));
    }
}

static void
update (CirPlanDialog *self)
{
  gboolean has_own = FALSE;

  if (self->typing)
    return;
  g_clear_pointer (&self->plan, cir_plan_free);
  clear_list (self->planned);
  self->plan = cir_syllabus_dup_plan (self->syllabus);
  for (guint i = 0; i < self->plan->ids->len; i++)
    {
      add_planned_row (self, i);
      has_own = has_own || g_path_is_absolute (self->plan->ids->pdata[i]);
    }
  self->typing = TRUE;
  gtk_editable_set_text (self->title, self->plan->title);
  self->typing = FALSE;
  gtk_widget_set_visible (self->sharing_hint, has_own);
  update_offered (self);
  update_ticks (self);
  update_actions (self);
}

static void
title_changed_cb (CirPlanDialog *self)
{
  if (self->typing || self->plan == NULL)
    return;
  self->typing = TRUE;
  g_free (self->plan->title);
  self->plan->title = g_strdup (gtk_editable_get_text (self->title));
  cir_syllabus_set_plan (self->syllabus, self->plan);
  self->typing = FALSE;
}

static gboolean
is_offered_cb (GtkListBoxRow *row, gpointer data)
{
  const char *query = gtk_editable_get_text (CIR_PLAN_DIALOG (data)->search);

  return get_offered_lesson (row) != NULL &&
         (*query == '\0' || cir_lesson_matches (get_offered_lesson (row), NULL, query));
}

static void
update_header_cb (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  cir_lesson_row_set_heading (
      row, cir_lesson_row_choose_heading (get_offered_lesson (row),
                                          before != NULL ? get_offered_lesson (before) : NULL));
}

static void
offered_activated_cb (CirPlanDialog *self, GtkListBoxRow *row)
{
  const char *id = cir_lesson_get_id (get_offered_lesson (row));
  int place = cir_plan_find (self->plan, id);

  if (place >= 0)
    g_ptr_array_remove_index (self->plan->ids, place);
  else if (self->plan->ids->len < CIR_PLAN_MAX_LESSONS)
    g_ptr_array_add (self->plan->ids, g_strdup (id));
  commit (self, place >= 0 ? place : G_MAXINT);
}

static void
move_cb (GtkWidget *widget, const char *action, GVariant *by)
{
  CirPlanDialog *self = CIR_PLAN_DIALOG (widget);

  move (self, get_selected (self), get_selected (self) + g_variant_get_int32 (by));
}

static void
remove_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirPlanDialog *self = CIR_PLAN_DIALOG (widget);

  g_ptr_array_remove_index (self->plan->ids, get_selected (self));
  commit (self, get_selected (self));
}

static void
open_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_plan_files_choose_and_open (GTK_WINDOW (widget), CIR_PLAN_DIALOG (widget)->course);
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_plan_files_choose_and_save (GTK_WINDOW (widget), CIR_PLAN_DIALOG (widget)->course);
}

static void
cir_plan_dialog_dispose (GObject *object)
{
  CirPlanDialog *self = CIR_PLAN_DIALOG (object);

  g_clear_pointer (&self->plan, cir_plan_free);
  if (self->course != NULL)
    g_signal_handlers_disconnect_by_data (self->syllabus, self);
  g_clear_object (&self->course);

  G_OBJECT_CLASS (cir_plan_dialog_parent_class)->dispose (object);
}

static void
cir_plan_dialog_class_init (CirPlanDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_plan_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/lessons/cir-plan-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, CirPlanDialog, search);
  gtk_widget_class_bind_template_child (widget_class, CirPlanDialog, offered);
  gtk_widget_class_bind_template_child (widget_class, CirPlanDialog, title);
  gtk_widget_class_bind_template_child (widget_class, CirPlanDialog, planned);
  gtk_widget_class_bind_template_child (widget_class, CirPlanDialog, planned_scroller);
  gtk_widget_class_bind_template_child (widget_class, CirPlanDialog, sharing_hint);
  gtk_widget_class_bind_template_callback (widget_class, gtk_list_box_invalidate_filter);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_bind_template_callback (widget_class, offered_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, title_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_actions);
  gtk_widget_class_install_action (widget_class, "plan.move", "i", move_cb);
  gtk_widget_class_install_action (widget_class, "plan.remove", NULL, remove_cb);
  gtk_widget_class_install_action (widget_class, "plan.open", NULL, open_cb);
  gtk_widget_class_install_action (widget_class, "plan.save", NULL, save_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, GDK_ALT_MASK, "plan.move", "i",
                                       -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, GDK_ALT_MASK, "plan.move", "i",
                                       1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
cir_plan_dialog_init (CirPlanDialog *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INT, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_filter_func (self->offered, is_offered_cb, self, NULL);
  gtk_list_box_set_header_func (self->offered, update_header_cb, NULL, NULL);
  cir_listen (target, "drop", drop_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self->planned), GTK_EVENT_CONTROLLER (target));
}

GtkWindow *
cir_plan_dialog_new (GtkWindow *parent, CirCourse *course)
{
  CirPlanDialog *self = g_object_new (CIR_TYPE_PLAN_DIALOG, "transient-for", parent, NULL);

  self->course = g_object_ref (course);
  self->syllabus = cir_course_get_syllabus (course);
  cir_listen (self->syllabus, "changed", update, self);
  update (self);
  return GTK_WINDOW (self);
}
