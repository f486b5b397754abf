#include "lessons/cir-moment.h"

#include <string.h>

/* A longer subject is written as its start and a `*`. */
#define MAX_SUBJECT_CHARS 60

/* A phrase is `before`, a subject and `after`; or, if `after` is NULL, just `before`. */
struct _CirMomentForm
{
  const char *before;
  const char *after;
  CirKind kind;
  CirQueue queue;
  CirState state;
  CirPhase phase;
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
  { "line ", " runs", .kind = CIR_KIND_STEP },
  { "the loop is idle", NULL, .kind = CIR_KIND_PHASE, .phase = CIR_PHASE_WAIT },
  { "the trace records ", "", .kind = CIR_KIND_START },
};

/* Its subject is the name of a kind, so that it fits whatever the others do not. */
static const CirMomentForm *const any_kind = &forms[G_N_ELEMENTS (forms) - 1];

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
  if (form == any_kind)
    return TRUE;
  if (form->kind == CIR_KIND_API_START && transition->kind == CIR_KIND_REACT)
    return transition->state == CIR_STATE_PENDING;
  if (form->kind != transition->kind)
    return FALSE;
  if (form->kind == CIR_KIND_SKIP)
    return transition->delay > 0;
  return (form->queue == CIR_QUEUE_NONE || form->queue == simplify_queue (transition->queue)) &&
         (form->state == CIR_STATE_NONE || form->state == transition->state) &&
         (form->phase == CIR_PHASE_NONE || form->phase == transition->phase);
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

static char *
dup_name (const CirTransition *transition, const CirMomentForm *form)
{
  const char *name = transition->kind == CIR_KIND_LOG ? transition->text : transition->label;

  if (form == any_kind)
    return g_strdup (cir_kind_get_name (transition->kind));
  if (transition->kind == CIR_KIND_STEP && transition->range.file == 0)
    return g_strdup_printf ("%u", transition->range.line);
  return g_strdup (name != NULL ? name : "");
}

static gboolean
has_subject (const CirTransition *transition, const CirMoment *moment)
{
  g_autofree char *name = dup_name (transition, moment->form);
  g_autofree char *folded = dup_folded (name);

  return fits (moment->subject, folded);
}

/* Returns: the first transition from @index on that fits, or 0 */
static guint
find_from (const CirMoment *self, CirTrace *trace, guint index)
{
  for (guint length = cir_trace_get_length (trace); index < length; index++)
    if (has_form (cir_trace_get (trace, index), self->form) &&
        has_subject (cir_trace_get (trace, index), self))
      return index;
  return 0;
}

static guint
find_first (const CirMoment *self, CirTrace *trace)
{
  guint start = 1;

  /* The page as it was before the script is no event of the run. */
  while (self->form != any_kind && start < cir_trace_get_length (trace) &&
         cir_trace_get (trace, start)->kind != CIR_KIND_PUSH)
    start++;
  return find_from (self, trace, start);
}

static const CirMomentForm *
choose_form (const CirTransition *transition)
{
  const CirMomentForm *form = forms;

  while (!has_form (transition, form))
    form++;
  return form;
}

static const char *
get_ordinal_suffix (guint number)
{
  static const char *const suffixes[] = { "th", "st", "nd", "rd" };

  return number % 10 > 3 || number % 100 / 10 == 1 ? "th" : suffixes[number % 10];
}

/* Returns: NULL if no phrase with this subject finds @index, as when the subject reads as more */
static char *
try_phrase (CirTrace *trace, guint index, const CirMomentForm *form, const char *subject)
{
  g_autofree char *bare = form->after != NULL
                              ? g_strconcat (form->before, subject, form->after, NULL)
                              : g_strdup (form->before);
  g_autoptr (CirMoment) moment = cir_moment_parse (bare);
  g_autofree char *phrase = NULL;
  guint count = 1;

  if (moment == NULL)
    return NULL;
  for (guint i = find_first (moment, trace); i != 0 && i < index; count++)
    i = find_from (moment, trace, i + 1);
  phrase = count > 1 ? g_strdup_printf ("%s (%u%s time)", bare, count, get_ordinal_suffix (count))
                     : g_strdup (bare);

  cir_moment_free (moment);
  moment = cir_moment_parse (phrase);
  return moment != NULL && cir_moment_find (moment, trace) == index ? g_steal_pointer (&phrase)
                                                                    : NULL;
}

/* The clock then reads differently in each run, and so may any number that is printed. */
static gboolean
takes_real_time (CirTrace *trace)
{
  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (cir_trace_get (trace, i)->kind == CIR_KIND_SKIP && cir_trace_get (trace, i)->delay > 0 &&
        cir_trace_get (trace, i)->count != 0)
      return TRUE;
  return FALSE;
}

/* Cuts @name short where it would be too long, or unfit for one line of a file. */
static char *
dup_fit_subject (const char *name, gboolean without_digits)
{
  const char *end = name;

  for (guint i = 0; *end != '\0'; i++, end = g_utf8_next_char (end))
    if (i == MAX_SUBJECT_CHARS || !g_unichar_isprint (g_utf8_get_char (end)) ||
        (*end != ' ' && g_unichar_isspace (g_utf8_get_char (end))) ||
        (without_digits && g_ascii_isdigit (*end)))
      return g_strdup_printf ("%.*s*", (int) (end - name), name);
  return g_strdup (name);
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

          self->phrase = g_strstrip (g_strdup (phrase));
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
  g_free (self->phrase);
  g_free (self->subject);
  g_free (self->note);
  g_free (self);
}

guint
cir_moment_find (const CirMoment *self, CirTrace *trace)
{
  guint index = find_first (self, trace);

  for (guint seen = 1; index != 0 && seen < self->occurrence; seen++)
    index = find_from (self, trace, index + 1);
  return index;
}

guint
cir_moment_choose (CirSteps *steps, guint step)
{
  CirTrace *trace = cir_steps_get_trace (steps);
  guint subject = cir_steps_get_subject (steps, step);
  guint end = cir_steps_get_position (steps, step);

  /* A whole task is shown as it stands at its end, so its last idea is the one on show. */
  if (cir_steps_get_detail (steps) == CIR_DETAIL_COARSE)
    {
      g_autoptr (CirSteps) ideas = cir_steps_new (trace, CIR_DETAIL_NORMAL);
      guint last = cir_moment_choose (ideas, cir_steps_find (ideas, end - 1));

      if (last >= subject && last < end)
        return last;
    }

  /* Leaving a queue has no words of its own, but the start that follows has. */
  for (guint i = subject; i < end; i++)
    if (choose_form (cir_trace_get (trace, i)) != any_kind &&
        cir_trace_get (trace, i)->fact != CIR_FACT_EARLIER)
      return i;
  return subject;
}

char *
cir_moment_describe (CirTrace *trace, guint index)
{
  const CirTransition *transition = cir_trace_get (trace, index);
  const CirMomentForm *form = choose_form (transition);
  g_autofree char *name = dup_name (transition, form);
  g_autofree char *subject =
      dup_fit_subject (name, form->kind == CIR_KIND_LOG && takes_real_time (trace));
  char *phrase = try_phrase (trace, index, form, subject);

  if (phrase == NULL)
    phrase = try_phrase (trace, index, form, "*");
  if (phrase == NULL)
    phrase = try_phrase (trace, index, any_kind, cir_kind_get_name (transition->kind));
  return phrase;
}
