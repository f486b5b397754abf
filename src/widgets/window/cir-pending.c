/* Empty stand-ins for parts that are not written yet. Each gives way to the real one. */
#include "config.h"

#include "export/cir-export.h"
#include "widgets/page/cir-page-view.h"
#include "widgets/quiz/cir-quiz-panel.h"
#include "widgets/stage/cir-stage.h"
#include "widgets/stage/cir-theme.h"
#include "widgets/stage/cir-timeline.h"

#define WEAK __attribute__ ((weak))

WEAK GtkWidget *
cir_page_view_new (CirSession *session)
{
  return adw_bin_new ();
}
WEAK GtkWidget *
cir_quiz_panel_new (CirQuiz *quiz)
{
  return adw_bin_new ();
}
WEAK GType
cir_quiz_panel_get_type (void)
{
  return GTK_TYPE_CALENDAR;
}

#ifdef QUIZ_PENDING
struct _CirQuiz
{
  GObject parent_instance;
};
G_DEFINE_FINAL_TYPE (CirQuiz, cir_quiz, G_TYPE_OBJECT)
static void
cir_quiz_class_init (CirQuizClass *klass)
{
}
static void
cir_quiz_init (CirQuiz *self)
{
}
CirQuiz *
cir_quiz_new (CirSession *session, CirProgress *progress)
{
  return g_object_new (CIR_TYPE_QUIZ, NULL);
}
CirActivity
cir_quiz_get_activity (CirQuiz *self)
{
  return CIR_ACTIVITY_NONE;
}
void
cir_quiz_start (CirQuiz *self, CirActivity activity)
{
}
void
cir_quiz_stop (CirQuiz *self)
{
}
gboolean
cir_quiz_take_key (CirQuiz *self, CirQuizKey key)
{
  return FALSE;
}
gboolean
cir_quiz_take_box (CirQuiz *self, guint id)
{
  return FALSE;
}
void
cir_quiz_follow_language (CirQuiz *self)
{
}
#endif

static const CirPalette plain = { .marked_line = 0xfff3c4, .marked_code = 0xffd84d };
WEAK GtkWidget *cir_stage_new (CirSession *session) { return adw_bin_new (); }
WEAK GtkWidget *cir_timeline_new (CirSession *session) { return adw_bin_new (); }
WEAK const CirPalette *cir_theme_get_palette (CirSession *session) { return &plain; }
WEAK void cir_theme_watch (CirSession *session, GCallback changed, gpointer listener) {}
WEAK void cir_theme_apply (CirSession *session, GdkDisplay *display) {}

#ifdef EXPORT_PENDING
void cir_export_async (const CirExportOptions *options, GFile *file, GCancellable *cancellable, CirExportProgress progress, GAsyncReadyCallback callback, gpointer user_data) {}
gboolean cir_export_finish (GAsyncResult *result, GError **error) { return FALSE; }
#endif
