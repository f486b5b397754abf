#include "lessons/cir-manuscript.h"

#include "common/cir-listen.h"
#include "lessons/cir-moment.h"

/* The heads, and each note's `when` and text. */
#define KEPT_TYPE "(ssssa(ss))"

struct _CirManuscript
{
  GObject parent_instance;

  CirCourse *course;
  CirView *view;
  CirSession *session;
  char *bookmark;
  char *kept;   /* what the bookmark held last */
  char *source; /* the code that the anchors are in */

  char *heads[CIR_N_HEADS];
  GPtrArray *notes;
};

G_DEFINE_FINAL_TYPE (CirManuscript, cir_manuscript, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (CirManuscript *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
replace (char **place, const char *text)
{
  g_autofree char *old = *place;

  *place = g_strdup (text);
}

static void
free_note (gpointer data)
{
  CirStepNote *note = data;

  g_free (note->when);
  g_free (note->text);
  g_free (note->anchor);
  g_free (note);
}

static CirStepNote *
append_note (CirManuscript *self, const char *when, const char *text)
{
  CirStepNote *note = g_new (CirStepNote, 1);

  *note = (CirStepNote){ .when = g_strdup (when), .text = g_strdup (text) };
  g_ptr_array_add (self->notes, note);
  return note;
}

static int
compare_notes (gconstpointer a, gconstpointer b)
{
  /* An index of 0 wraps around, to the end. */
  guint first = (*(CirStepNote *const *) a)->index - 1;
  guint second = (*(CirStepNote *const *) b)->index - 1;

  return (first > second) - (first < second);
}

static void
keep (CirManuscript *self)
{
  GVariantBuilder notes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ss)"));
  g_autoptr (GVariant) all = NULL;

  for (guint i = 0; i < self->notes->len; i++)
    {
      const CirStepNote *note = self->notes->pdata[i];

      g_variant_builder_add (&notes, "(ss)", note->when, note->text);
    }
  all = g_variant_ref_sink (g_variant_new (KEPT_TYPE, self->heads[0], self->heads[1],
                                           self->heads[2], self->heads[3], &notes));
  g_free (self->kept);
  self->kept = g_variant_print (all, FALSE);
  cir_progress_set_bookmark (cir_course_get_progress (self->course), self->bookmark, self->kept);
  emit_changed (self);
}

static gboolean
read_kept (CirManuscript *self)
{
  g_autoptr (GVariant) all = self->kept != NULL ? g_variant_parse (G_VARIANT_TYPE (KEPT_TYPE),
                                                                   self->kept, NULL, NULL, NULL)
                                                : NULL;
  g_autoptr (GVariantIter) notes = NULL;
  const char *heads[CIR_N_HEADS];
  const char *when, *text;

  if (all == NULL)
    return FALSE;
  g_variant_get (all, "(&s&s&s&sa(ss))", &heads[0], &heads[1], &heads[2], &heads[3], &notes);
  for (guint i = 0; i < CIR_N_HEADS; i++)
    replace (&self->heads[i], heads[i]);
  while (g_variant_iter_next (notes, "(&s&s)", &when, &text))
    append_note (self, when, text);
  return TRUE;
}

static void
read_lesson (CirManuscript *self, CirLesson *lesson)
{
  const CirLessonText *text = cir_lesson_get_text (lesson, NULL);

  replace (&self->heads[CIR_HEAD_TITLE], text->title);
  replace (&self->heads[CIR_HEAD_CHAPTER], cir_lesson_is_built_in (lesson) ? "" : text->chapter);
  replace (&self->heads[CIR_HEAD_WATCH], text->watch);
  replace (&self->heads[CIR_HEAD_CLOSING], text->closing);
  for (guint i = 0; i < text->moments->len; i++)
    {
      const CirMoment *moment = text->moments->pdata[i];

      append_note (self, moment->phrase, moment->note);
    }
}

static void
pin (CirStepNote *note, CirTrace *trace, guint index)
{
  g_free (note->when);
  note->when = cir_moment_describe (trace, index);
  note->index = index;
}

/* The anchor knows best, as an edit may change a name or add an earlier time.
 * Returns: whether the note's `when` had to change */
static gboolean
locate (CirStepNote *note, CirTrace *trace)
{
  g_autoptr (CirMoment) moment = cir_moment_parse (note->when);
  guint anchored = note->anchor != NULL ? cir_anchor_find (note->anchor, trace) : 0;

  note->index = moment != NULL ? cir_moment_find (moment, trace) : 0;
  if (anchored != 0 && anchored != note->index)
    {
      pin (note, trace, anchored);
      return TRUE;
    }
  if (note->anchor == NULL && note->index != 0)
    note->anchor = cir_anchor_new (trace, note->index);
  return FALSE;
}

static void
locate_notes (CirManuscript *self)
{
  gboolean reworded = FALSE;

  for (guint i = 0; i < self->notes->len && cir_manuscript_is_ready (self); i++)
    reworded |= locate (self->notes->pdata[i], cir_session_get_trace (self->session));
  g_ptr_array_sort (self->notes, compare_notes);
  if (reworded)
    keep (self);
  else
    emit_changed (self);
}

static void
source_changed_cb (CirManuscript *self)
{
  const char *source = cir_session_get_source (self->session);

  for (guint i = 0; i < self->notes->len; i++)
    {
      CirStepNote *note = self->notes->pdata[i];

      if (note->anchor != NULL && !cir_anchor_follow_edit (note->anchor, self->source, source))
        g_clear_pointer (&note->anchor, g_free);
    }
  replace (&self->source, source);
}

static const char *
get_bookmarked (CirManuscript *self)
{
  return cir_progress_get_bookmark (cir_course_get_progress (self->course), self->bookmark);
}

static void
start (CirManuscript *self)
{
  CirLesson *lesson = cir_course_get_lesson (self->course);

  g_ptr_array_set_size (self->notes, 0);
  for (guint i = 0; i < CIR_N_HEADS; i++)
    replace (&self->heads[i], "");
  replace (&self->kept, get_bookmarked (self));
  if (!read_kept (self) && lesson != NULL)
    read_lesson (self, lesson);
  locate_notes (self);
}

/* Another window may be writing the same one. */
static void
bookmarked_cb (CirManuscript *self)
{
  if (g_strcmp0 (get_bookmarked (self), self->kept) != 0)
    start (self);
}

static char *
dup_bookmark_name (CirLesson *lesson)
{
  const CirLessonFile *file;
  const CirLessonFilePart *part;

  if (lesson == NULL)
    return g_strdup (CIR_BOOKMARK_MANUSCRIPT);
  file = cir_lesson_get_file (lesson);
  part = file->parts->pdata[cir_lesson_file_choose_part (file, NULL)];
  return g_strjoin ("/", CIR_BOOKMARK_MANUSCRIPT, part->language, cir_lesson_get_id (lesson), NULL);
}

static void
cir_manuscript_finalize (GObject *object)
{
  CirManuscript *self = CIR_MANUSCRIPT (object);

  for (guint i = 0; i < CIR_N_HEADS; i++)
    g_free (self->heads[i]);
  g_ptr_array_unref (self->notes);
  g_free (self->source);
  g_free (self->kept);
  g_free (self->bookmark);
  g_object_unref (self->course);
  g_object_unref (self->view);

  G_OBJECT_CLASS (cir_manuscript_parent_class)->finalize (object);
}

static void
cir_manuscript_class_init (CirManuscriptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_manuscript_finalize;

  changed_signal = g_signal_new ("changed", CIR_TYPE_MANUSCRIPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
cir_manuscript_init (CirManuscript *self)
{
  self->notes = g_ptr_array_new_with_free_func (free_note);
}

CirManuscript *
cir_manuscript_new (CirCourse *course, CirView *view)
{
  CirManuscript *self = g_object_new (CIR_TYPE_MANUSCRIPT, NULL);

  self->course = g_object_ref (course);
  self->view = g_object_ref (view);
  self->session = cir_view_get_session (view);
  self->source = g_strdup (cir_session_get_source (self->session));
  self->bookmark = dup_bookmark_name (cir_course_get_lesson (course));
  start (self);

  cir_listen (self->session, "notify::source", source_changed_cb, self);
  cir_listen (self->session, "loaded", cir_manuscript_stop, self);
  cir_listen (self->session, "notify::busy", locate_notes, self);
  cir_listen (cir_course_get_progress (course), "bookmarked", bookmarked_cb, self);
  return self;
}

void
cir_manuscript_stop (CirManuscript *self)
{
  g_signal_handlers_disconnect_by_data (self->session, self);
  g_signal_handlers_disconnect_by_data (cir_course_get_progress (self->course), self);
}

CirCourse *
cir_manuscript_get_course (CirManuscript *self)
{
  return self->course;
}

CirView *
cir_manuscript_get_view (CirManuscript *self)
{
  return self->view;
}

gboolean
cir_manuscript_is_unsaved (CirManuscript *self)
{
  return self->kept != NULL;
}

void
cir_manuscript_discard (CirManuscript *self)
{
  cir_progress_set_bookmark (cir_course_get_progress (self->course), self->bookmark, NULL);
}

const char *
cir_manuscript_get_head (CirManuscript *self, CirHead head)
{
  return self->heads[head];
}

void
cir_manuscript_set_head (CirManuscript *self, CirHead head, const char *text)
{
  replace (&self->heads[head], text);
  keep (self);
}

gboolean
cir_manuscript_is_ready (CirManuscript *self)
{
  return !cir_session_is_busy (self->session) && cir_session_get_delays (self->session) == NULL &&
         !cir_session_has_added_inputs (self->session);
}

GPtrArray *
cir_manuscript_get_notes (CirManuscript *self)
{
  return self->notes;
}

CirStepNote *
cir_manuscript_add_note (CirManuscript *self, const char *text)
{
  CirStepNote *note = append_note (self, "", text);

  cir_manuscript_move_note (self, note);
  return note;
}

void
cir_manuscript_move_note (CirManuscript *self, CirStepNote *note)
{
  CirPlayer *player = cir_session_get_player (self->session);
  CirTrace *trace = cir_session_get_trace (self->session);

  pin (note, trace,
       cir_moment_choose (cir_player_get_steps (player), cir_player_get_step (player)));
  g_free (note->anchor);
  note->anchor = cir_anchor_new (trace, note->index);
  g_ptr_array_sort (self->notes, compare_notes);
  keep (self);
}

void
cir_manuscript_set_note (CirManuscript *self, CirStepNote *note, const char *text)
{
  if (*text == '\0')
    g_ptr_array_remove (self->notes, note);
  else
    replace (&note->text, text);
  keep (self);
}
