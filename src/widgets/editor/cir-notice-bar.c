#include "config.h"

#include "widgets/editor/cir-notice-bar.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "diagnostics/cir-hints.h"
#include "diagnostics/orders/cir-outcome.h"
#include "widgets/cir-subject.h"
#include "widgets/editor/cir-notice.h"

/* The others come up as these are dealt with. */
#define MAX_HINTS 2

/* Half-typed code is always wrong, so notices wait for a pause in the typing. */
#define TYPING_PAUSE_MS 600

struct _CirNoticeBar
{
  AdwBin parent_instance;

  GtkBox *notices;

  CirWorkspace *workspace;
  CirView *view;
  CirSession *session;
  CirReview *review;
  guint pause_source;
  gboolean showing_conflict;
};

G_DEFINE_FINAL_TYPE (CirNoticeBar, cir_notice_bar, ADW_TYPE_BIN)

static CirNotice *
add_notice (CirNoticeBar *self, CirNoticeKind kind, const char *sentence)
{
  CirNotice *notice = cir_notice_new (kind, sentence);

  gtk_box_append (self->notices, GTK_WIDGET (notice));
  return notice;
}

static gboolean
has_conflict (CirNoticeBar *self)
{
  CirDocument *document = cir_workspace_get_document (self->workspace);

  return cir_document_is_in_front (document) && cir_document_has_conflict (document);
}

static void
add_conflict (CirNoticeBar *self)
{
  CirNotice *notice = add_notice (
      self, CIR_NOTICE_ERROR, _ ("Another program changed this file, and you have unsaved edits."));

  cir_notice_add_button (notice, _ ("Reload from Disk"), "file.take-theirs", NULL);
  cir_notice_add_button (notice, _ ("Keep My Version"), "file.keep-mine", NULL);
}

static void
add_mistake (CirNoticeBar *self, const CirProblem *problem)
{
  const CirTransition *file =
      cir_trace_get_file (cir_session_get_trace (self->session), problem->range.file);
  g_autofree char *sentence = NULL;
  CirNotice *notice;

  if (file != NULL)
    /* Translators: a line number, a file's name, then what is wrong there. */
    sentence = g_strdup_printf (_ ("Line %u of %s: %s"), problem->range.line, file->label,
                                problem->message);
  else if (problem->range.line != 0 && problem->offer == NULL)
    /* Translators: a line number, then what is wrong there. */
    sentence = g_strdup_printf (_ ("Line %u: %s"), problem->range.line, problem->message);

  notice = add_notice (self, CIR_NOTICE_ERROR, sentence != NULL ? sentence : problem->message);
  if (problem->offer != NULL)
    cir_notice_add_button (notice, problem->offer->label, "notices.accept",
                           g_variant_new_string (problem->offer->source));
}

static void
add_problem (CirNoticeBar *self, const CirProblem *problem)
{
  switch (problem->kind)
    {
    case CIR_PROBLEM_EMPTY:
      add_notice (self, CIR_NOTICE_HINT, _ ("Type or paste some JavaScript, then press Step."));
      break;
    case CIR_PROBLEM_DIRECTIVE:
    case CIR_PROBLEM_SYNTAX:
      add_mistake (self, problem);
      break;
    case CIR_PROBLEM_RUNNER:
      cir_notice_add_button (add_notice (self, CIR_NOTICE_ERROR, problem->message), _ ("Try Again"),
                             "play.rerun", NULL);
      break;
    case CIR_PROBLEM_LIMIT:
      /* A lesson that meets a limit is about to show that itself. */
      if (cir_document_is_in_front (cir_workspace_get_document (self->workspace)))
        cir_notice_add_button (add_notice (self, CIR_NOTICE_HINT, problem->message),
                               _ ("Jump to How It Ends"), "play.end", NULL);
      break;
    case CIR_PROBLEM_UNCAUGHT: /* the console tells it when the run gets there */
    default:
      break;
    }
}

static void
add_hints (CirNoticeBar *self)
{
  g_autoptr (GPtrArray) hints = cir_session_list_hints (self->session);

  for (guint i = 0; i < MIN (hints->len, MAX_HINTS); i++)
    {
      const CirHint *hint = hints->pdata[i];
      CirNotice *notice = add_notice (self, CIR_NOTICE_HINT, hint->sentence);

      for (guint j = 0; j < hint->offers->len; j++)
        {
          const CirOffer *offer = hint->offers->pdata[j];

          cir_notice_add_button (notice, offer->label, "notices.accept",
                                 g_variant_new_string (offer->source));
        }
    }
}

static void
add_timing (CirNoticeBar *self, GArray *delays)
{
  CirTrace *trace = cir_session_get_trace (self->session);
  g_autofree char *plain = cir_delays_dup_sentences (delays, trace, CIR_TEXT_QUOTED);
  g_autofree char *markup = cir_delays_dup_sentences (delays, trace, CIR_TEXT_MARKUP);
  CirNotice *notice = add_notice (self, CIR_NOTICE_HINT, plain);

  cir_notice_set_title (notice, _ ("This run has another timing"), markup);
  cir_notice_add_button (notice, _ ("Back to the Written Timing"), "notices.usual-timing", NULL);
}

static void
add_finding (CirNoticeBar *self, const CirFinding *finding, guint number)
{
  CirLesson *lesson = cir_course_get_lesson (cir_workspace_get_course (self->workspace));
  guint count = cir_review_get_count (self->review);
  const char *kind = cir_finding_kind_get_title (finding->kind);
  /* Translators: a kind of mistake, and which of the findings it is. */
  g_autofree char *counted = g_strdup_printf (_ ("%s (%u of %u)"), kind, number + 1, count);
  g_autofree char *plain = cir_finding_dup_sentence (finding, CIR_TEXT_QUOTED);
  g_autofree char *markup = cir_finding_dup_sentence (finding, CIR_TEXT_MARKUP);
  g_autoptr (CirOffer) repair = cir_finding_dup_repair (finding);
  CirNotice *notice = add_notice (self, CIR_NOTICE_FINDING, plain);

  cir_notice_set_title (notice, count > 1 ? counted : kind, markup);
  cir_notice_add_button (notice, _ ("Show Me"), "play.show", g_variant_new_uint32 (finding->index));
  if (repair != NULL)
    cir_notice_add_button (notice, repair->label, "notices.accept",
                           g_variant_new_string (repair->source));
  if (lesson == NULL || !g_str_equal (cir_lesson_get_id (lesson), finding->lesson))
    cir_notice_add_button (notice, _ ("Open the Lesson"), "notices.lesson",
                           g_variant_new_string (finding->lesson));
  if (count > 1)
    cir_notice_add_button (notice, _ ("Next Finding"), "notices.next", NULL);
}

static void
update (CirNoticeBar *self)
{
  g_autoptr (CirProblem) problem = cir_session_dup_problem (self->session);
  GtkWidget *notices = GTK_WIDGET (self->notices);
  gboolean concealed = cir_view_hides (self->view, CIR_HIDING_RUN);
  GArray *delays = cir_session_get_delays (self->session);
  guint number = 0;
  const CirFinding *finding = cir_review_get_open (self->review, &number);

  g_clear_handle_id (&self->pause_source, g_source_remove);
  while (gtk_widget_get_first_child (notices) != NULL)
    gtk_box_remove (self->notices, gtk_widget_get_first_child (notices));

  self->showing_conflict = has_conflict (self);
  if (self->showing_conflict)
    add_conflict (self);
  if (problem != NULL && !concealed)
    add_problem (self, problem);
  /* An exercise's solution is meant to only define functions. */
  if (!concealed && cir_session_get_owner (self->session) != CIR_OWNER_ACTIVITY)
    add_hints (self);
  if (delays != NULL && !cir_session_is_busy (self->session))
    add_timing (self, delays);
  if (finding != NULL)
    add_finding (self, finding, number);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "notices.accept", TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self), gtk_widget_get_first_child (notices) != NULL);
}

static void
typing_paused_cb (gpointer data)
{
  CirNoticeBar *self = data;

  self->pause_source = 0;
  update (self);
}

static void
edited_cb (CirNoticeBar *self)
{
  /* The offers were worked out for the text before this edit. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "notices.accept", FALSE);
  g_clear_handle_id (&self->pause_source, g_source_remove);
  self->pause_source = g_timeout_add_once (TYPING_PAUSE_MS, typing_paused_cb, self);
}

/* The review changes whenever a run has finished. */
static void
review_changed_cb (CirNoticeBar *self)
{
  if (self->pause_source == 0 && !cir_session_is_busy (self->session))
    update (self);
}

static void
document_changed_cb (CirNoticeBar *self)
{
  if (has_conflict (self) != self->showing_conflict)
    update (self);
}

static void
accept_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirNoticeBar *self = CIR_NOTICE_BAR (widget);
  g_autofree char *source = g_variant_dup_string (parameter, NULL);

  cir_session_set_source (self->session, source);
  g_clear_handle_id (&self->pause_source, g_source_remove);
}

static void
dismiss_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirReview *review = CIR_NOTICE_BAR (widget)->review;

  if (cir_review_get_open (review, NULL) != NULL)
    cir_review_set_folded (review, TRUE);
  gtk_widget_set_visible (widget, FALSE);
}

static void
next_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  cir_review_next (CIR_NOTICE_BAR (widget)->review);
}

static void
lesson_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *id = g_variant_dup_string (parameter, NULL);

  cir_course_open (cir_workspace_get_course (CIR_NOTICE_BAR (widget)->workspace), id);
}

static void
usual_timing_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  cir_session_set_delays (CIR_NOTICE_BAR (widget)->session, NULL);
}

static void
cir_notice_bar_dispose (GObject *object)
{
  g_clear_handle_id (&CIR_NOTICE_BAR (object)->pause_source, g_source_remove);

  G_OBJECT_CLASS (cir_notice_bar_parent_class)->dispose (object);
}

static void
show_workspace (CirNoticeBar *self, CirWorkspace *workspace)
{
  self->workspace = workspace;
  self->view = cir_workspace_get_view (workspace);
  self->session = cir_workspace_get_session (workspace);
  self->review = cir_workspace_get_review (workspace);
  cir_listen (self->session, "edited", edited_cb, self);
  cir_listen (self->review, "changed", review_changed_cb, self);
  cir_listen (self->session, "loaded", update, self);
  cir_listen (self->view, "notify::hiding", update, self);
  cir_listen (cir_workspace_get_document (workspace), "changed", document_changed_cb, self);
  update (self);
}

static void
cir_notice_bar_class_init (CirNoticeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_notice_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/editor/cir-notice-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, CirNoticeBar, notices);
  gtk_widget_class_install_action (widget_class, "notices.accept", "s", accept_cb);
  gtk_widget_class_install_action (widget_class, "notices.dismiss", NULL, dismiss_cb);
  gtk_widget_class_install_action (widget_class, "notices.next", NULL, next_cb);
  gtk_widget_class_install_action (widget_class, "notices.lesson", "s", lesson_cb);
  gtk_widget_class_install_action (widget_class, "notices.usual-timing", NULL, usual_timing_cb);
  cir_widget_class_install_subject (widget_class, "workspace", CIR_TYPE_WORKSPACE, show_workspace);
}

static void
cir_notice_bar_init (CirNoticeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
