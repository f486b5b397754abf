#include "workspace/cir-review.h"

#include "common/cir-listen.h"

struct _CirReview
{
  GObject parent_instance;

  CirView *view;
  CirSession *session;
  CirCourse *course;
  CirActivities *activities;

  guint number;
  gboolean folded;
  gboolean waits_for_end; /* of a lesson */
};

G_DEFINE_FINAL_TYPE (CirReview, cir_review, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (CirReview *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
loaded_cb (CirReview *self)
{
  cir_review_set_folded (self, cir_session_get_owner (self->session) == CIR_OWNER_LESSON ||
                                   cir_view_get_projector (self->view));
}

static void
restarted_cb (CirReview *self)
{
  self->number = 0;
  self->waits_for_end = TRUE;
}

static void
busy_changed_cb (CirReview *self)
{
  if (cir_session_is_busy (self->session))
    emit_changed (self);
}

/* Once the end has been reached, going back to a finding's step does not hide it again. */
static void
course_changed_cb (CirReview *self)
{
  if (!self->waits_for_end || cir_session_is_busy (self->session) ||
      cir_course_is_under_way (self->course))
    return;
  self->waits_for_end = FALSE;
  emit_changed (self);
}

static void
finished_cb (CirReview *self)
{
  self->waits_for_end &= cir_course_is_under_way (self->course);
  emit_changed (self);
}

static void
cir_review_class_init (CirReviewClass *klass)
{
  changed_signal = g_signal_new ("changed", CIR_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
cir_review_init (CirReview *self)
{
}

CirReview *
cir_review_new (CirView *view, CirCourse *course, CirActivities *activities)
{
  CirReview *self = g_object_new (CIR_TYPE_REVIEW, NULL);

  self->view = view;
  self->session = cir_view_get_session (view);
  self->course = course;
  self->activities = activities;
  cir_listen (self->session, "loaded", loaded_cb, self);
  cir_listen (self->session, "restarted", restarted_cb, self);
  cir_listen (self->session, "notify::busy", busy_changed_cb, self);
  cir_listen (self->session, "finished", finished_cb, self);
  cir_listen (course, "changed", course_changed_cb, self);
  cir_listen (activities, "notify::activity", emit_changed, self);
  return self;
}

guint
cir_review_get_count (CirReview *self)
{
  if (self->waits_for_end || cir_activities_get_activity (self->activities) != CIR_ACTIVITY_NONE)
    return 0;
  return cir_session_get_findings (self->session)->len;
}

const CirFinding *
cir_review_get_open (CirReview *self, guint *number)
{
  guint count = self->folded ? 0 : cir_review_get_count (self);

  if (count == 0)
    return NULL;
  if (number != NULL)
    *number = self->number % count;
  return cir_session_get_findings (self->session)->pdata[self->number % count];
}

void
cir_review_next (CirReview *self)
{
  self->number++;
  emit_changed (self);
}

void
cir_review_set_folded (CirReview *self, gboolean folded)
{
  self->folded = folded;
  emit_changed (self);
}
