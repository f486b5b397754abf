#include "config.h"

#include "widgets/lessons/cir-lesson-editor.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/dialogs/cir-dialogs.h"
#include "widgets/lessons/cir-note-box.h"

struct _CirLessonEditor
{
  GtkBox parent_instance;

  GtkEditable *title;
  GtkEditable *chapter;
  AdwBin *notes_slot;
  GtkLabel *obstacle;
  GtkWidget *resumed;
  GtkWidget *copy_button;

  CirCourse *course; /* the manuscript's */
  CirManuscript *manuscript;
  GtkFileChooserNative *chooser;
  gboolean busy; /* with a change of its own, which it need not hear of */
};

G_DEFINE_FINAL_TYPE (CirLessonEditor, cir_lesson_editor, GTK_TYPE_BOX)

static guint finished_signal;

static GtkWindow *
get_window (CirLessonEditor *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
show_head (CirLessonEditor *self, GtkEditable *entry, CirHead head)
{
  const char *text = cir_manuscript_get_head (self->manuscript, head);

  self->busy = TRUE;
  if (!g_str_equal (text, gtk_editable_get_text (entry)))
    gtk_editable_set_text (entry, text);
  self->busy = FALSE;
}

static void
update (CirLessonEditor *self)
{
  if (self->manuscript == NULL)
    return;
  show_head (self, self->title, CIR_HEAD_TITLE);
  show_head (self, self->chapter, CIR_HEAD_CHAPTER);
  gtk_widget_set_visible (GTK_WIDGET (self->obstacle), FALSE);
  if (!cir_manuscript_is_unsaved (self->manuscript))
    gtk_widget_set_visible (self->resumed, FALSE);
  gtk_widget_set_visible (self->copy_button, cir_manuscript_get_path (self->manuscript) != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "manuscript.discard",
                                 cir_manuscript_is_unsaved (self->manuscript));
}

static void
typed_cb (CirLessonEditor *self, GtkEditable *entry)
{
  if (!self->busy && self->manuscript != NULL)
    cir_manuscript_set_head (self->manuscript,
                             entry == self->title ? CIR_HEAD_TITLE : CIR_HEAD_CHAPTER,
                             gtk_editable_get_text (entry));
}

static void
show_obstacle (CirLessonEditor *self, const GError *error)
{
  gtk_label_set_text (self->obstacle, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->obstacle), TRUE);
  if (*gtk_editable_get_text (self->title) == '\0')
    gtk_widget_grab_focus (GTK_WIDGET (self->title));
}

static void
save_to (CirLessonEditor *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *news = g_strdup_printf (_ ("Saved “%s”"), name);
  g_autoptr (GError) error = NULL;
  gboolean saved;

  self->busy = TRUE;
  saved = cir_manuscript_save (self->manuscript, path, &error);
  self->busy = FALSE;
  if (saved)
    g_signal_emit (self, finished_signal, 0, news);
  else
    show_obstacle (self, error);
}

static void
chosen_cb (CirLessonEditor *self, int response)
{
  g_autofree char *chosen = cir_dialog_finish_chooser (&self->chooser, response);
  g_autofree char *path =
      chosen != NULL ? cir_lesson_file_dup_suffixed (chosen, CIR_LESSON_SUFFIX) : NULL;

  if (path != NULL)
    save_to (self, path);
}

/* It starts beside the teacher's other lessons. */
static void
choose_path (CirLessonEditor *self)
{
  CirLibrary *library = cir_course_get_library (self->course);
  const char *near = cir_lesson_get_path (cir_library_get_next (library, NULL, FALSE));
  g_autofree char *in_folder = cir_library_get_folder (library) != NULL
                                   ? g_build_filename (cir_library_get_folder (library), "_", NULL)
                                   : NULL;
  g_autofree char *name = cir_dialog_suggest_name (
      cir_manuscript_get_head (self->manuscript, CIR_HEAD_TITLE), CIR_LESSON_SUFFIX);

  g_clear_object (&self->chooser);
  self->chooser = cir_dialog_new_chooser (get_window (self), _ ("Save as Lesson"), name,
                                          in_folder != NULL ? in_folder : near);
  cir_listen (self->chooser, "response", chosen_cb, self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirLessonEditor *self = CIR_LESSON_EDITOR (widget);
  const char *path = cir_manuscript_get_path (self->manuscript);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = cir_manuscript_dup_text (self->manuscript, &error);

  if (text == NULL)
    show_obstacle (self, error);
  else if (path != NULL && g_str_equal (action, "manuscript.save"))
    save_to (self, path);
  else
    choose_path (self);
}

static void
discard_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirLessonEditor *self = CIR_LESSON_EDITOR (widget);
  AdwMessageDialog *question =
      cir_dialog_new_question (get_window (self), _ ("Discard What You Wrote?"),
                               _ ("The title and notes that were not saved will be lost. The code "
                                  "stays as it is."));

  cir_dialog_add_response (question, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  cir_listen (question, "response::discard", cir_manuscript_discard, self->manuscript);
  gtk_window_present (GTK_WINDOW (question));
}

static void
leave (CirLessonEditor *self)
{
  if (self->busy || self->manuscript == NULL)
    return;
  g_signal_emit (self, finished_signal, 0,
                 cir_manuscript_is_unsaved (self->manuscript)
                     ? _ ("Your notes are kept. Save as Lesson brings them back.")
                     : NULL);
}

static void
close_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  leave (CIR_LESSON_EDITOR (widget));
}

static void
hiding_cb (CirLessonEditor *self)
{
  if (cir_course_is_quiet (self->course))
    leave (self);
}

static gboolean
cir_lesson_editor_grab_focus (GtkWidget *widget)
{
  CirLessonEditor *self = CIR_LESSON_EDITOR (widget);

  if (*gtk_editable_get_text (self->title) == '\0')
    return gtk_widget_grab_focus (GTK_WIDGET (self->title));
  return gtk_widget_child_focus (GTK_WIDGET (self->notes_slot), GTK_DIR_TAB_FORWARD);
}

/* GTK may hold on to the widget, and its manuscript must not follow the session's next text. */
static void
cir_lesson_editor_unroot (GtkWidget *widget)
{
  CirLessonEditor *self = CIR_LESSON_EDITOR (widget);

  GTK_WIDGET_CLASS (cir_lesson_editor_parent_class)->unroot (widget);

  g_clear_object (&self->chooser);
  cir_manuscript_stop (self->manuscript);
  self->busy = TRUE;
}

static void
cir_lesson_editor_dispose (GObject *object)
{
  g_clear_object (&CIR_LESSON_EDITOR (object)->manuscript);

  G_OBJECT_CLASS (cir_lesson_editor_parent_class)->dispose (object);
}

static void
cir_lesson_editor_class_init (CirLessonEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_lesson_editor_dispose;
  widget_class->grab_focus = cir_lesson_editor_grab_focus;
  widget_class->unroot = cir_lesson_editor_unroot;

  finished_signal = g_signal_new ("finished", CIR_TYPE_LESSON_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_css_name (widget_class, "lessoneditor");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/lessons/cir-lesson-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, CirLessonEditor, title);
  gtk_widget_class_bind_template_child (widget_class, CirLessonEditor, chapter);
  gtk_widget_class_bind_template_child (widget_class, CirLessonEditor, notes_slot);
  gtk_widget_class_bind_template_child (widget_class, CirLessonEditor, obstacle);
  gtk_widget_class_bind_template_child (widget_class, CirLessonEditor, resumed);
  gtk_widget_class_bind_template_child (widget_class, CirLessonEditor, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_install_action (widget_class, "manuscript.save", NULL, save_cb);
  gtk_widget_class_install_action (widget_class, "manuscript.save-copy", NULL, save_cb);
  gtk_widget_class_install_action (widget_class, "manuscript.discard", NULL, discard_cb);
  gtk_widget_class_install_action (widget_class, "manuscript.close", NULL, close_cb);
}

static void
cir_lesson_editor_init (CirLessonEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cir_lesson_editor_new (CirCourse *course, CirView *view)
{
  CirLessonEditor *self = g_object_new (CIR_TYPE_LESSON_EDITOR, NULL);
  CirSession *session = cir_view_get_session (view);

  self->course = course;
  self->manuscript = cir_manuscript_new (course, view);
  adw_bin_set_child (self->notes_slot, cir_note_box_new (self->manuscript, session));
  cir_listen (self->manuscript, "changed", update, self);
  cir_listen (session, "loaded", leave, self);
  cir_listen (view, "notify::hiding", hiding_cb, self);
  update (self);
  return GTK_WIDGET (self);
}
