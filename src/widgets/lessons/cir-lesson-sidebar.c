#include "config.h"

#include "widgets/lessons/cir-lesson-sidebar.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/lessons/cir-lesson-row.h"
#include "widgets/lessons/cir-term-card.h"

/* Fewer letters than this are the start of too many terms. */
#define MIN_TERM_CHARS 3

struct _CirLessonSidebar
{
  GtkBox parent_instance;

  GtkWidget *search;
  GtkToggleButton *all_button;
  GtkToggleButton *first_class_button;
  GtkToggleButton *plan_button;
  GtkProgressBar *progress_bar;
  GtkScrolledWindow *scroller;
  GtkWidget *content;
  GtkLabel *problems;
  AdwBin *term_slot;
  GtkListBox *list;
  GtkLabel *placeholder;
  GtkWidget *edit_plan_button;
  GtkLabel *folder_label;
  GtkWidget *close_folder_button;

  CirCourse *course;
  CirSyllabus *syllabus; /* the course's */
  GListStore *listed;
  GtkFileChooserNative *chooser;
};

G_DEFINE_FINAL_TYPE (CirLessonSidebar, cir_lesson_sidebar, GTK_TYPE_BOX)

static CirLesson *
get_row_lesson (GtkListBoxRow *row)
{
  return cir_lesson_row_get_lesson (CIR_LESSON_ROW (row));
}

static const char *
get_query (CirLessonSidebar *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->search));
}

/* A search looks through the whole course, whatever the track. */
static CirTrack
get_listed_track (CirLessonSidebar *self)
{
  return *get_query (self) != '\0' ? CIR_TRACK_ALL : cir_syllabus_get_track (self->syllabus);
}

/* A plan goes from chapter to chapter as it likes, so its title is the only heading. */
static void
update_header_cb (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  CirLessonSidebar *self = user_data;
  const char *heading = NULL;

  if (get_listed_track (self) != CIR_TRACK_PLAN)
    heading = cir_lesson_row_choose_heading (get_row_lesson (row),
                                             before != NULL ? get_row_lesson (before) : NULL);
  else if (before == NULL)
    heading = cir_syllabus_get_title (self->syllabus, CIR_TRACK_PLAN);
  cir_lesson_row_set_heading (row, heading);
}

static GtkWidget *
create_row_cb (gpointer lesson, gpointer user_data)
{
  return cir_lesson_row_new (
      lesson, cir_syllabus_can_forget (CIR_LESSON_SIDEBAR (user_data)->syllabus, lesson));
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

/* Returns: (nullable): the glossary's term that the search names best */
static CirTerm *
dup_term (CirLessonSidebar *self)
{
  g_autoptr (GPtrArray) terms = NULL;

  if (g_utf8_strlen (get_query (self), -1) < MIN_TERM_CHARS)
    return NULL;
  terms = cir_glossary_find (get_query (self));
  return terms->len > 0 ? g_ptr_array_steal_index (terms, 0) : NULL;
}

static gboolean
is_found (CirLessonSidebar *self, CirLesson *lesson, const CirTerm *term)
{
  return cir_lesson_matches (lesson, NULL, get_query (self)) ||
         (term != NULL &&
          g_strv_contains ((const char *const *) term->lessons, cir_lesson_get_id (lesson)));
}

static void
list_lessons (CirLessonSidebar *self)
{
  CirTrack track = get_listed_track (self);
  g_autoptr (GPtrArray) lessons = cir_syllabus_list_lessons (self->syllabus, track);
  g_autoptr (CirTerm) term = dup_term (self);

  adw_bin_set_child (self->term_slot, term != NULL ? cir_term_card_new (term, self->course) : NULL);
  for (guint i = lessons->len; i > 0 && *get_query (self) != '\0'; i--)
    if (!is_found (self, lessons->pdata[i - 1], term))
      g_ptr_array_remove_index (lessons, i - 1);
  g_list_store_splice (self->listed, 0, g_list_model_get_n_items (G_LIST_MODEL (self->listed)),
                       lessons->pdata, lessons->len);

  gtk_label_set_text (self->placeholder,
                      track == CIR_TRACK_PLAN
                          ? _ ("Choose your own lessons and their order. Next Lesson and the "
                               "exports then follow them.")
                          : _ ("No lesson matches."));
  gtk_widget_set_visible (self->edit_plan_button, track == CIR_TRACK_PLAN);
  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), lessons->len > 0);
  update_rows (self);
}

static GtkToggleButton *
get_track_button (CirLessonSidebar *self, CirTrack track)
{
  GtkToggleButton *buttons[] = { self->all_button, self->first_class_button, self->plan_button };

  return buttons[track];
}

/* A hidden list catches up when it is shown. */
static void
update (CirLessonSidebar *self)
{
  if (self->course == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_toggle_button_set_active (get_track_button (self, cir_syllabus_get_track (self->syllabus)),
                                TRUE);
  update_folder (self);
  list_lessons (self);
}

static void
row_activated_cb (CirLessonSidebar *self, GtkListBoxRow *row)
{
  cir_course_open (self->course, cir_lesson_get_id (get_row_lesson (row)));
}

/* Opens the first lesson whose title was typed, or that teaches the term, or the first found. */
static void
search_activated_cb (CirLessonSidebar *self)
{
  const char *query = get_query (self);
  g_autoptr (CirTerm) term = dup_term (self);
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    if (g_str_match_string (query, cir_lesson_get_text (get_row_lesson (row), NULL)->title, TRUE))
      break;
  if (row == NULL && term != NULL && cir_course_open (self->course, term->lessons[0]))
    return;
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
track_clicked_cb (CirLessonSidebar *self, GtkToggleButton *button)
{
  CirTrack track = CIR_TRACK_ALL;

  while (get_track_button (self, track) != button)
    track++;
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  cir_syllabus_set_track (self->syllabus, track);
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
  cir_syllabus_set_track (self->syllabus, CIR_TRACK_ALL);
  cir_syllabus_set_folder (self->syllabus, g_file_peek_path (folder));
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
  cir_syllabus_set_folder (CIR_LESSON_SIDEBAR (widget)->syllabus, NULL);
}

static void
forget_cb (GtkWidget *widget, const char *action, GVariant *id)
{
  CirSyllabus *syllabus = CIR_LESSON_SIDEBAR (widget)->syllabus;

  cir_syllabus_forget (syllabus, cir_library_find (cir_syllabus_get_library (syllabus),
                                                   g_variant_get_string (id, NULL)));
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
  update (self);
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
  g_clear_object (&self->listed);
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
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, plan_button);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, placeholder);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, edit_plan_button);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, scroller);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, content);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, problems);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, term_slot);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, list);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, folder_label);
  gtk_widget_class_bind_template_child (widget_class, CirLessonSidebar, close_folder_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_stopped_cb);
  gtk_widget_class_bind_template_callback (widget_class, track_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_install_action (widget_class, "lessons.open-folder", NULL, open_folder_cb);
  gtk_widget_class_install_action (widget_class, "lessons.close-folder", NULL, close_folder_cb);
  gtk_widget_class_install_action (widget_class, "lessons.forget", "s", forget_cb);
}

static void
cir_lesson_sidebar_init (CirLessonSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->list, update_header_cb, self, NULL);
}

GtkWidget *
cir_lesson_sidebar_new (CirCourse *course)
{
  CirLessonSidebar *self = g_object_new (CIR_TYPE_LESSON_SIDEBAR, NULL);

  self->course = g_object_ref (course);
  self->syllabus = cir_course_get_syllabus (course);
  self->listed = g_list_store_new (CIR_TYPE_LESSON);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->listed), create_row_cb, self, NULL);

  cir_listen (course, "changed", update_rows, self);
  cir_listen (self->syllabus, "changed", update, self);
  cir_listen (cir_course_get_library (course), "reloaded", update_folder, self);
  return GTK_WIDGET (self);
}
