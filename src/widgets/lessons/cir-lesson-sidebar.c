#include "config.h"

#include "widgets/lessons/cir-lesson-sidebar.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/lessons/cir-lesson-row.h"

struct _CirLessonSidebar
{
  GtkBox parent_instance;

  GtkWidget *search;
  GtkToggleButton *all_button;
  GtkToggleButton *first_class_button;
  GtkProgressBar *progress_bar;
  GtkScrolledWindow *scroller;
  GtkWidget *content;
  GtkLabel *problems;
  GtkListBox *list;
  GtkLabel *folder_label;
  GtkWidget *close_folder_button;

  CirCourse *course;
  GtkFilter *filter; /* owned by the list's model */
  GtkFileChooserNative *chooser;
};

G_DEFINE_FINAL_TYPE (CirLessonSidebar, cir_lesson_sidebar, GTK_TYPE_BOX)

static CirLesson *
get_row_lesson (GtkListBoxRow *row)
{
  return cir_lesson_row_get_lesson (CIR_LESSON_ROW (row));
}

static const char *
get_chapter (CirLesson *lesson)
{
  const char *chapter = cir_lesson_get_text (lesson, NULL)->chapter;

  return *chapter != '\0' ? chapter : _ ("Your lessons");
}

static gboolean
share_chapter (CirLesson *a, CirLesson *b)
{
  return cir_lesson_is_built_in (a) == cir_lesson_is_built_in (b) &&
         g_str_equal (get_chapter (a), get_chapter (b));
}

static void
update_header_cb (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  CirLesson *lesson = get_row_lesson (row);

  if (before != NULL && share_chapter (lesson, get_row_lesson (before)))
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, g_object_new (GTK_TYPE_LABEL, "label", get_chapter (lesson),
                                                    "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                                    "max-width-chars", 1, "css-classes",
                                                    (const char *[]){ "chapter", NULL }, NULL));
}

static GtkWidget *
create_row_cb (gpointer lesson, gpointer user_data)
{
  return cir_lesson_row_new (lesson);
}

/* A search looks through the whole course, also while the list is narrowed to the first class. */
static gboolean
is_listed_cb (gpointer lesson, gpointer user_data)
{
  CirLessonSidebar *self = user_data;
  const char *query = gtk_editable_get_text (GTK_EDITABLE (self->search));

  if (*query != '\0')
    return cir_lesson_matches (lesson, NULL, query);
  return !cir_course_get_first_class (self->course) ||
         cir_lesson_get_text (lesson, NULL)->first_class;
}

static void
update_rows (CirLessonSidebar *self)
{
  g_autofree char *caption = NULL;
  GtkListBoxRow *row;
  guint n_rows = 0;
  guint n_done = 0;

  if (self->course == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gtk_list_box_unselect_all (self->list);
  for (; (row = gtk_list_box_get_row_at_index (self->list, (int) n_rows)) != NULL; n_rows++)
    {
      n_done += cir_lesson_row_show_progress (CIR_LESSON_ROW (row),
                                              cir_course_get_progress (self->course));
      if (get_row_lesson (row) == cir_course_get_lesson (self->course))
        gtk_list_box_select_row (self->list, row);
    }

  caption = g_strdup_printf (ngettext ("%u of %u lesson done", "%u of %u lessons done", n_rows),
                             n_done, n_rows);
  gtk_progress_bar_set_text (self->progress_bar, caption);
  gtk_progress_bar_set_fraction (self->progress_bar, (double) n_done / MAX (n_rows, 1));
}

static void
update_folder (CirLessonSidebar *self)
{
  g_autofree char *name = NULL;
  g_autofree char *label = NULL;
  g_autofree char *problems = NULL;
  CirLibrary *library;

  if (self->course == NULL)
    return;

  library = cir_course_get_library (self->course);
  if (cir_library_get_folder (library) != NULL)
    {
      name = g_filename_display_basename (cir_library_get_folder (library));
      label = g_strdup_printf (_ ("Folder: %s"), name);
    }
  gtk_label_set_text (self->folder_label, label != NULL ? label : _ ("Open a Lesson Folder…"));
  gtk_widget_set_visible (self->close_folder_button, label != NULL);

  problems = g_strjoinv ("\n\n", (char **) cir_library_get_problems (library));
  gtk_label_set_text (self->problems, problems);
  gtk_widget_set_visible (GTK_WIDGET (self->problems), *problems != '\0');
}

static void
refilter (CirLessonSidebar *self)
{
  if (self->course == NULL)
    return;
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  update_rows (self);
}

static void
row_activated_cb (CirLessonSidebar *self, GtkListBoxRow *row)
{
  cir_course_open (self->course, cir_lesson_get_id (get_row_lesson (row)));
}

/* Opens the first lesson whose title was typed, or else the first found. */
static void
search_activated_cb (CirLessonSidebar *self)
{
  const char *query = gtk_editable_get_text (GTK_EDITABLE (self->search));
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    if (g_str_match_string (query, cir_lesson_get_text (get_row_lesson (row), NULL)->title, TRUE))
      break;
  if (row == NULL)
    row = gtk_list_box_get_row_at_index (self->list, 0);
  if (row != NULL)
    row_activated_cb (self, row);
}

/* The search entry keeps Escape from reaching the window. */
static void
search_stopped_cb (CirLessonSidebar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.escape", NULL);
}

static void
first_class_toggled_cb (CirLessonSidebar *self)
{
  cir_course_set_first_class (self->course,
                              gtk_toggle_button_get_active (self->first_class_button));
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  refilter (self);
}

static void
folder_chosen_cb (CirLessonSidebar *self, int response)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&self->chooser);
  g_autoptr (GFile) folder = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    folder = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));
  if (folder == NULL || g_file_peek_path (folder) == NULL)
    return;

  /* Nothing may hide the lessons that were just asked for. */
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  gtk_toggle_button_set_active (self->all_button, TRUE);
  cir_course_set_folder (self->course, g_file_peek_path (folder));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
open_folder_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirLessonSidebar *self = CIR_LESSON_SIDEBAR (widget);

  if (self->chooser != NULL)
    return;
  self->chooser = gtk_file_chooser_native_new (_ ("Open a Lesson Folder"),
                                               GTK_WINDOW (gtk_widget_get_root (widget)),
                                               GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL);
  cir_listen (self->chooser, "response", folder_chosen_cb, self);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static void
close_folder_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_course_set_folder (CIR_LESSON_SIDEBAR (widget)->course, NULL);
}

/* Waits for the rows to have their places. */
static gboolean
scroll_to_lesson_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  CirLessonSidebar *self = CIR_LESSON_SIDEBAR (widget);
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->list));
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  double margin = gtk_adjustment_get_page_size (adjustment) / 3;
  graphene_rect_t bounds;

  if (row == NULL || !gtk_widget_get_mapped (row) ||
      gtk_widget_get_visible (GTK_WIDGET (self->problems)))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_compute_bounds (row, self->content, &bounds))
    gtk_adjustment_clamp_page (adjustment, bounds.origin.y - margin, bounds.origin.y + margin);
  return G_SOURCE_REMOVE;
}

static void
cir_lesson_sidebar_map (GtkWidget *widget)
{
  CirLessonSidebar *self = CIR_LESSON_SIDEBAR (widget);

  GTK_WIDGET_CLASS (cir_lesson_sidebar_parent_class)->map (widget);

  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  update_rows (self);
  gtk_widget_add_tick_callback (widget, scroll_to_lesson_cb, NULL, NULL);
}

static gboolean
cir_lesson_sidebar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CIR_LESSON_SIDEBAR (widget)->search);
}

static void
cir_lesson_sidebar_dispose (GObject *object)
{
  CirLessonSidebar *self = CIR_LESSON_SIDEBAR (object);

  if (self->course != NULL)
    gtk_list_box_bind_model (self->list, NULL, NULL, NULL, NULL);
  g_clear_object (&self->chooser);
  g_clear_object (&self->course);

  G_OBJECT_CLASS (cir_lesson_sidebar_parent_class)->dispose (object);
}

static void
cir_lesson_sidebar_class_init (CirLessonSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_lesson_sidebar_dispose;
  widget_class->map = cir_lesson_sidebar_map;
  widget_class->grab_focus = cir_lesson_sidebar_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "lessonsidebar");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/lessons/cir-lesson-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, search);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, all_button);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, first_class_button);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, scroller);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, content);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, problems);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, list);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, folder_label);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, close_folder_button);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_stopped_cb);
  gtk_widget_class_bind_template_callback (widget_class, first_class_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_install_action (widget_class, "lessons.open-folder", NULL, open_folder_cb);
  gtk_widget_class_install_action (widget_class, "lessons.close-folder", NULL, close_folder_cb);
}

static void
cir_lesson_sidebar_init (CirLessonSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->list, update_header_cb, NULL, NULL);
}

GtkWidget *
cir_lesson_sidebar_new (CirCourse *course)
{
  CirLessonSidebar *self = g_object_new (CIR_TYPE_LESSON_SIDEBAR, NULL);
  CirLibrary *library = cir_course_get_library (course);
  g_autoptr (GtkFilterListModel) listed = NULL;

  self->course = g_object_ref (course);
  self->filter = GTK_FILTER (gtk_custom_filter_new (is_listed_cb, self, NULL));
  listed = gtk_filter_list_model_new (G_LIST_MODEL (g_object_ref (library)), self->filter);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (listed), create_row_cb, NULL, NULL);
  gtk_toggle_button_set_active (self->first_class_button, cir_course_get_first_class (course));
  update_folder (self);

  cir_listen (course, "changed", update_rows, self);
  cir_listen (library, "reloaded", update_folder, self);
  return GTK_WIDGET (self);
}
