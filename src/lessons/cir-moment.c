#include "lessons/cir-moment.h"

#include <string.h>

/* A phrase is `before`, a subject and `after`; or, if `after` is NULL, just `before`. */
struct _CirMomentForm
{
  const char *before;
  const char *after;
  CirKind kind;
  CirQueue queue;
  CirState state;
};

static const CirMomentForm forms[] = {
  { "prints ", "", .kind = CIR_KIND_LOG },
  { "the page changes", NULL, .kind = CIR_KIND_PAGE },
  { "the page is painted", NULL, .kind = CIR_KIND_PAINT },
  { "time passes", NULL, .kind = CIR_KIND_SKIP },
  { "", " starts", .kind = CIR_KIND_PUSH },
  { "", " returns", .kind = CIR_KIND_POP },
  { "", " pauses", .kind = CIR_KIND_SUSPEND },
  { "", " resumes", .kind = CIR_KIND_RESUME },
  { "", " waits", .kind = CIR_KIND_API_START },
  { "", " is cancelled", .kind = CIR_KIND_CANCEL },
  { "", " is canceled", .kind = CIR_KIND_CANCEL },
  { "", " is fulfilled", .kind = CIR_KIND_PROMISE_SETTLE, .state = CIR_STATE_FULFILLED },
  { "", " is rejected", .kind = CIR_KIND_PROMISE_SETTLE, .state = CIR_STATE_REJECTED },
  { "", " joins the task queue", .kind = CIR_KIND_ENQUEUE, .queue = CIR_QUEUE_TASK },
  { "", " joins the microtask queue", .kind = CIR_KIND_ENQUEUE, .queue = CIR_QUEUE_MICROTASK },
  { "", " joins the nexttick queue", .kind = CIR_KIND_ENQUEUE, .queue = CIR_QUEUE_TICK },
  { "", " joins the frame queue", .kind = CIR_KIND_ENQUEUE, .queue = CIR_QUEUE_FRAME },
};

/* Cuts an ending such as " (2nd time)" off @phrase. Returns: its number, or 1 if there is none */
static guint
take_occurrence (char *phrase)
{
  char *bracket = strrchr (phrase, '(');
  guint64 number;

  if (bracket == NULL || !g_str_has_suffix (bracket, " time)"))
    return 1;
  number = g_ascii_strtoull (bracket + 1, NULL, 10);
  if (number == 0 || number > CIR_MAX_TRANSITIONS)
    return 1;

  *bracket = '\0';
  g_strchomp (phrase);
  return (guint) number;
}

/* Returns: what stands for the subject in @phrase, or NULL if it has another form */
static char *
dup_subject (const CirMomentForm *form, const char *phrase)
{
  gsize frame_length;

  if (form->after == NULL)
    return g_str_equal (phrase, form->before) ? g_strdup ("*") : NULL;

  frame_length = strlen (form->before) + strlen (form->after);
  if (strlen (phrase) <= frame_length || !g_str_has_prefix (phrase, form->before) ||
      !g_str_has_suffix (phrase, form->after))
    return NULL;
  return g_strndup (phrase + strlen (form->before), strlen (phrase) - frame_length);
}

/* Folds letter case and spacing, as a lesson's phrases are folded. */
static char *
dup_folded (const char *text)
{
  char *folded = g_strstrip (g_utf8_casefold (text != NULL ? text : "", -1));
  char *out = folded;

  for (const char *in = folded; *in != '\0'; in++)
    if (!g_ascii_isspace (*in))
      *out++ = *in;
    else if (!g_ascii_isspace (in[1]))
      *out++ = ' ';
  *out = '\0';
  return folded;
}

/* Node.js has a task queue for each phase. */
static CirQueue
simplify_queue (CirQueue queue)
{
  return queue >= CIR_QUEUE_TIMERS ? CIR_QUEUE_TASK : queue;
}

static gboolean
has_form (const CirTransition *transition, const CirMomentForm *form)
{
  if (form->kind == CIR_KIND_API_START && transition->kind == CIR_KIND_REACT)
    return transition->state == CIR_STATE_PENDING;
  if (form->kind != transition->kind)
    return FALSE;
  if (form->kind == CIR_KIND_SKIP)
    return transition->delay > 0;
  return (form->queue == CIR_QUEUE_NONE || form->queue == simplify_queue (transition->queue)) &&
         (form->state == CIR_STATE_NONE || form->state == transition->state);
}

/* Only `*` is special, unlike in GLib's patterns, since a console line may hold a `?`. */
static gboolean
fits (const char *pattern, const char *text)
{
  const char *star = NULL;
  const char *swallowed = NULL;

  while (*text != '\0')
    {
      if (*pattern == '*')
        {
          star = pattern++;
          swallowed = text;
        }
      else if (*pattern == *text)
        {
          pattern++;
          text++;
        }
      else if (star != NULL)
        {
          pattern = star + 1;
          text = ++swallowed;
        }
      else
        return FALSE;
    }
  return pattern[strspn (pattern, "*")] == '\0';
}

static gboolean
has_subject (const CirTransition *transition, const char *subject)
{
  g_autofree char *name =
      dup_folded (transition->kind == CIR_KIND_LOG ? transition->text : transition->label);

  return fits (subject, name);
}

CirMoment *
cir_moment_parse (const char *phrase)
{
  g_autofree char *folded = dup_folded (phrase);
  guint occurrence = take_occurrence (folded);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      char *subject = dup_subject (&forms[i], folded);

      if (subject != NULL)
        {
          CirMoment *self = g_new0 (CirMoment, 1);

          self->form = &forms[i];
          self->subject = subject;
          self->occurrence = occurrence;
          return self;
        }
    }
  return NULL;
}

void
cir_moment_free (CirMoment *self)
{
  g_free (self->subject);
  g_free (self->note);
  g_free (self);
}

guint
cir_moment_find (const CirMoment *self, CirTrace *trace)
{
  guint length = cir_trace_get_length (trace);
  gboolean started = FALSE;
  guint seen = 0;

  for (guint i = 0; i < length; i++)
    {
      const CirTransition *transition = cir_trace_get (trace, i);

      /* The page as it was before the script is no event of the run. */
      started = started || transition->kind == CIR_KIND_PUSH;
      if (started && has_form (transition, self->form) && has_subject (transition, self->subject) &&
          ++seen == self->occurrence)
        return i;
    }
  return 0;
}
