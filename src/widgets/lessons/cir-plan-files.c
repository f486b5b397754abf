#include "config.h"

#include "widgets/lessons/cir-plan-files.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "lessons/cir-lesson-file.h"
#include "widgets/dialogs/cir-dialogs.h"

/* What a chooser or a question carries until it is answered. */
#define CHOOSER "cir-plan-chooser"
#define COURSE "cir-course"
#define PLAN "cir-plan"

static void
adopt (CirCourse *course, const CirPlan *plan)
{
  cir_syllabus_adopt_plan (cir_course_get_syllabus (course), plan);
  cir_course_open (course, plan->ids->pdata[0]);
}

static void
replace_cb (CirCourse *course, const char *response, GObject *question)
{
  adopt (course, g_object_get_data (question, PLAN));
}

static void
ask_to_replace (GtkWindow *parent, CirCourse *course, CirPlan *plan)
{
  AdwMessageDialog *question = cir_dialog_new_question (
      parent, _ ("Replace Your Plan?"), _ ("The plan that you have now was not saved to a file."));

  cir_dialog_add_response (question, "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data_full (G_OBJECT (question), PLAN, plan, (GDestroyNotify) cir_plan_free);
  cir_listen (question, "response::replace", replace_cb, course);
  gtk_window_present (GTK_WINDOW (question));
}

static void
save (GtkWindow *parent, CirCourse *course, const char *chosen)
{
  g_autofree char *path = cir_lesson_file_dup_suffixed (chosen, CIR_PLAN_SUFFIX);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), name);
  g_autoptr (GError) error = NULL;

  if (!cir_syllabus_save_plan (cir_course_get_syllabus (course), path, &error))
    cir_dialog_show_error (parent, heading, error->message);
}

static void
chosen_cb (GtkWindow *parent, int response)
{
  GtkFileChooserNative *chooser = g_object_steal_data (G_OBJECT (parent), CHOOSER);
  CirCourse *course = g_object_get_data (G_OBJECT (chooser), COURSE);
  gboolean saving =
      gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) == GTK_FILE_CHOOSER_ACTION_SAVE;
  g_autofree char *path = cir_dialog_finish_chooser (&chooser, response);

  if (path != NULL && saving)
    save (parent, course, path);
  else if (path != NULL)
    cir_plan_files_open (parent, course, path);
}

static void
choose (GtkWindow *parent, CirCourse *course, const char *title, const char *name)
{
  GtkFileChooserNative *chooser = cir_dialog_new_chooser (parent, title, name, NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Class plan"));
  gtk_file_filter_add_suffix (filter, "plan");
  gtk_file_filter_add_suffix (filter, "plan.txt");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  g_object_set_data (G_OBJECT (chooser), COURSE, course);
  g_object_set_data_full (G_OBJECT (parent), CHOOSER, chooser, g_object_unref);
  cir_listen (chooser, "response", chosen_cb, parent);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
cir_plan_files_open (GtkWindow *parent, CirCourse *course, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CirPlan) plan = cir_plan_load (path, NULL, &error);

  if (plan == NULL)
    cir_dialog_show_open_error (parent, path, error->message);
  else if (cir_syllabus_is_plan_unsaved (cir_course_get_syllabus (course)))
    ask_to_replace (parent, course, g_steal_pointer (&plan));
  else
    adopt (course, plan);
}

void
cir_plan_files_choose_and_open (GtkWindow *parent, CirCourse *course)
{
  choose (parent, course, _ ("Open a Class Plan"), NULL);
}

void
cir_plan_files_choose_and_save (GtkWindow *parent, CirCourse *course)
{
  g_autofree char *name = cir_dialog_suggest_name (
      cir_syllabus_get_title (cir_course_get_syllabus (course), CIR_TRACK_PLAN), CIR_PLAN_SUFFIX);

  choose (parent, course, _ ("Save the Class Plan"), name);
}
