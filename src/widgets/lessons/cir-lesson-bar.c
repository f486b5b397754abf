#include "config.h"

#include "widgets/lessons/cir-lesson-bar.h"

#include <glib/gi18n.h>
#include <string.h>

#include "common/cir-listen.h"
#include "lessons/cir-moment.h"
#include "widgets/cir-announce.h"
#include "widgets/cir-subject.h"
#include "widgets/lessons/cir-prose.h"

/* With more key moments than this, their buttons would not fit. */
#define MAX_MOMENT_BUTTONS 8

struct _CirLessonBar
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkBox *moments;
  GtkWidget *restore_button;
  GtkWidget *exercise_button;
  GtkWidget *next_button;
  GtkLabel *text;
  GtkLabel *longest_text;

  CirCourse *course;
  CirActivities *activities;
};

G_DEFINE_FINAL_TYPE (CirLessonBar, cir_lesson_bar, GTK_TYPE_BOX)

static void
set_css_class (gpointer widget, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

static const char *
choose_longer (const char *a, const char *b)
{
  return strlen (a) >= strlen (b) ? a : b;
}

static const char *
find_longest_prose (const CirLessonText *text)
{
  const char *longest = choose_longer (text->watch, text->closing);

  for (guint i = 0; i < text->moments->len; i++)
    longest = choose_longer (longest, ((CirMoment *) text->moments->pdata[i])->note);
  return longest;
}

static char *
dup_heading (const CirCue *cue)
{
  switch (cue->kind)
    {
    case CIR_CUE_MOMENT:
      return g_strdup_printf (_ ("Key moment %u of %u"), cue->n_reached, cue->n_moments);
    case CIR_CUE_CLOSING:
      return g_strdup (_ ("✓ To remember"));
    case CIR_CUE_EDITED:
      return g_strdup (_ ("You have edited this lesson"));
    case CIR_CUE_PROBLEM:
      return g_strdup (_ ("This lesson’s file needs fixing"));
    default:
      return g_strdup (_ ("What to watch"));
    }
}

static GtkWidget *
add_moment_button (CirLessonBar *self, guint index)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *name = g_strdup_printf (_ ("Go to key moment %u"), index + 1);
  GtkWidget *button = gtk_button_new_with_label (number);

  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_set_tooltip_text (button, name);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "lesson.seek-moment");
  gtk_box_append (self->moments, button);
  return button;
}

static void
update_moments (CirLessonBar *self, const CirCue *cue)
{
  guint count = cue->n_moments <= MAX_MOMENT_BUTTONS ? cue->n_moments : 0;
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->moments));

  for (guint i = 0; i < count || button != NULL; i++)
    {
      if (button == NULL)
        button = add_moment_button (self, i);
      gtk_widget_set_visible (button, i < count);
      set_css_class (button, "reached", i < cue->n_reached);
      button = gtk_widget_get_next_sibling (button);
    }
}

static const CirExercise *
find_exercise (CirLessonBar *self)
{
  CirLesson *lesson = cir_course_get_lesson (self->course);

  if (self->activities == NULL || lesson == NULL)
    return NULL;
  return cir_exercise_list_find_for_lesson (
      cir_workbook_get_list (cir_activities_get_workbook (self->activities)),
      cir_lesson_get_id (lesson));
}

static void
update_buttons (CirLessonBar *self, const CirCue *cue)
{
  CirLesson *next = cir_course_get_next (self->course);
  const char *next_title = next != NULL ? cir_lesson_get_text (next, NULL)->title : NULL;
  const CirExercise *exercise = cue->kind == CIR_CUE_CLOSING ? find_exercise (self) : NULL;

  gtk_widget_set_visible (self->exercise_button, exercise != NULL);
  gtk_widget_set_tooltip_text (self->exercise_button,
                               exercise != NULL ? cir_exercise_get_title (exercise) : NULL);
  gtk_widget_set_visible (self->restore_button, cue->kind == CIR_CUE_EDITED);
  gtk_widget_set_visible (self->next_button, next != NULL);
  set_css_class (self->next_button, "suggested-action", cue->kind == CIR_CUE_CLOSING);
  gtk_widget_set_tooltip_text (self->next_button, next_title);
}

static void
update (CirLessonBar *self)
{
  g_autofree char *heading = NULL;
  CirLesson *lesson;
  CirCue cue;

  lesson = cir_course_get_lesson (self->course);
  gtk_widget_set_visible (GTK_WIDGET (self), lesson != NULL && !cir_course_is_quiet (self->course));
  if (lesson == NULL)
    return;

  cue = cir_course_get_cue (self->course);
  heading = dup_heading (&cue);
  cir_prose_set (self->text, cue.text);
  if (!g_str_equal (heading, gtk_label_get_text (self->heading)))
    {
      gtk_label_set_text (self->heading, heading);
      if (cue.kind != CIR_CUE_WATCH)
        cir_announce (GTK_WIDGET (self), gtk_label_get_text (self->text));
    }
  cir_prose_set (self->longest_text, find_longest_prose (cir_lesson_get_text (lesson, NULL)));
  set_css_class (self, "moment", cue.kind == CIR_CUE_MOMENT);
  set_css_class (self, "closing", cue.kind == CIR_CUE_CLOSING);
  set_css_class (self, "problem", cue.kind == CIR_CUE_PROBLEM);
  update_moments (self, &cue);
  update_buttons (self, &cue);
}

static void
restore_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_course_restore (CIR_LESSON_BAR (widget)->course);
}

static void
next_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirCourse *course = CIR_LESSON_BAR (widget)->course;
  CirLesson *next = cir_course_get_next (course);

  if (next != NULL)
    cir_course_open (course, cir_lesson_get_id (next));
}

static void
exercise_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirActivities *activities = CIR_LESSON_BAR (widget)->activities;
  const CirExercise *exercise = find_exercise (CIR_LESSON_BAR (widget));

  if (exercise == NULL)
    return;

  cir_workbook_open (cir_activities_get_workbook (activities), exercise);
  cir_activities_start (activities, CIR_ACTIVITY_EXERCISES);
}

static void
seek_moment_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cir_course_seek_moment (CIR_LESSON_BAR (widget)->course, g_variant_get_uint32 (parameter));
}

static void
show_course (CirLessonBar *self, CirCourse *course)
{
  self->course = course;
  cir_listen (course, "changed", update, self);
  update (self);
}

static void
cir_lesson_bar_class_init (CirLessonBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "lessonbar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/lessons/cir-lesson-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, CirLessonBar, heading);
  gtk_widget_class_bind_template_child (widget_class, CirLessonBar, moments);
  gtk_widget_class_bind_template_child (widget_class, CirLessonBar, restore_button);
  gtk_widget_class_bind_template_child (widget_class, CirLessonBar, exercise_button);
  gtk_widget_class_bind_template_child (widget_class, CirLessonBar, next_button);
  gtk_widget_class_bind_template_child (widget_class, CirLessonBar, text);
  gtk_widget_class_bind_template_child (widget_class, CirLessonBar, longest_text);
  gtk_widget_class_install_action (widget_class, "lesson.restore", NULL, restore_cb);
  gtk_widget_class_install_action (widget_class, "lesson.next", NULL, next_cb);
  gtk_widget_class_install_action (widget_class, "lesson.exercise", NULL, exercise_cb);
  gtk_widget_class_install_action (widget_class, "lesson.seek-moment", "u", seek_moment_cb);
  cir_widget_class_install_subject (widget_class, "course", CIR_TYPE_COURSE, show_course);
}

static void
cir_lesson_bar_init (CirLessonBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
cir_lesson_bar_offer_exercises (CirLessonBar *self, CirActivities *activities)
{
  self->activities = activities;
  update (self);
}
