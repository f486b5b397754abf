#include "config.h"

#include "widgets/lessons/cir-lesson-row.h"

#include <glib/gi18n.h>

struct _CirLessonRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *mark;
  GtkLabel *title;
  GtkWidget *edited;
  GtkWidget *first_class;

  CirLesson *lesson;
};

G_DEFINE_FINAL_TYPE (CirLessonRow, cir_lesson_row, GTK_TYPE_LIST_BOX_ROW)

static void
cir_lesson_row_finalize (GObject *object)
{
  g_object_unref (CIR_LESSON_ROW (object)->lesson);

  G_OBJECT_CLASS (cir_lesson_row_parent_class)->finalize (object);
}

static void
cir_lesson_row_class_init (CirLessonRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cir_lesson_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/lessons/cir-lesson-row.ui");
  gtk_widget_class_bind_template_child (widget_class, CirLessonRow, mark);
  gtk_widget_class_bind_template_child (widget_class, CirLessonRow, title);
  gtk_widget_class_bind_template_child (widget_class, CirLessonRow, edited);
  gtk_widget_class_bind_template_child (widget_class, CirLessonRow, first_class);
}

static void
cir_lesson_row_init (CirLessonRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_forget_button (CirLessonRow *self)
{
  GtkWidget *button = gtk_button_new_from_icon_name ("window-close-symbolic");
  const char *name = _ ("Take off the list. The file stays where it is.");

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text (button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", cir_lesson_get_id (self->lesson));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "lessons.forget");
  gtk_box_append (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (self))), button);
}

GtkWidget *
cir_lesson_row_new (CirLesson *lesson, gboolean can_forget)
{
  CirLessonRow *self = g_object_new (CIR_TYPE_LESSON_ROW, NULL);
  const CirLessonText *text = cir_lesson_get_text (lesson, NULL);

  self->lesson = g_object_ref (lesson);
  gtk_label_set_text (self->title, text->title);
  gtk_widget_set_visible (self->first_class, text->first_class);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text->title,
                                  -1);
  if (can_forget)
    add_forget_button (self);
  return GTK_WIDGET (self);
}

CirLesson *
cir_lesson_row_get_lesson (CirLessonRow *self)
{
  g_return_val_if_fail (CIR_IS_LESSON_ROW (self), NULL);

  return self->lesson;
}

gboolean
cir_lesson_row_show_progress (CirLessonRow *self, CirProgress *progress)
{
  const char *id = cir_lesson_get_id (cir_lesson_row_get_lesson (self));
  gboolean done = cir_progress_is_done (progress, CIR_WORK_LESSON, id);

  gtk_label_set_text (self->mark, done ? "✓" : "○");
  gtk_widget_set_css_classes (GTK_WIDGET (self->mark),
                              (const char *[]){ "mark", done ? "done" : NULL, NULL });
  gtk_widget_set_visible (self->edited,
                          cir_progress_get_edit (progress, CIR_WORK_LESSON, id) != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  done ? _ ("Lesson done") : _ ("Lesson not done yet"), -1);
  return done;
}

static const char *
get_chapter (CirLesson *lesson)
{
  const char *chapter = cir_lesson_get_text (lesson, NULL)->chapter;

  return *chapter != '\0' ? chapter : _ ("Your lessons");
}

const char *
cir_lesson_row_choose_heading (CirLesson *lesson, CirLesson *before)
{
  if (before != NULL && cir_lesson_is_built_in (lesson) == cir_lesson_is_built_in (before) &&
      g_str_equal (get_chapter (lesson), get_chapter (before)))
    return NULL;
  return get_chapter (lesson);
}

void
cir_lesson_row_set_heading (GtkListBoxRow *row, const char *heading)
{
  if (heading == NULL)
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0,
                                                    "ellipsize", PANGO_ELLIPSIZE_END,
                                                    "max-width-chars", 1, "css-classes",
                                                    (const char *[]){ "chapter", NULL }, NULL));
}
