/* The story's laws: every claim of every sentence is confirmed from the trace, and every name,
 * quotation and number in a sentence belongs to a claim. */
#include <math.h>
#include <string.h>

#include "activities/predict/cir-puzzle.h"
#include "i18n/cir-language.h"
#include "lessons/cir-library.h"
#include "narration/cir-causes.h"
#include "narration/cir-narration.h"
#include "run/cir-run.h"
#include "story-claims.h"
#include "story-world.h"

#define SEED 20250106
#define N_PUZZLES 60
/* Of a longer story, only so many steps at each end are read. */
#define MAX_STEPS 250

#define CODE "<b>[^<]*</b>"
#define TIME "[0-9.]+ ms"

typedef struct
{
  const Claim *claim;
  GRegex *regex;
  GPtrArray *slots; /* the name of each, whose group is "s" and its index */
} Law;

/* The transitions from <= index < to are those of the sentence. */
typedef struct
{
  const GArray *events;
  guint from;
  guint to;
} Span;

static GArray *step_laws;
static GArray *cause_laws;
static guint n_sentences;

static const Event *
at (const Span *span, guint index)
{
  return &g_array_index (span->events, Event, MIN (index, span->events->len - 1));
}

static gboolean
is_one_of (const char *word, const char *words)
{
  g_auto (GStrv) list = g_strsplit (words, " ", -1);

  return g_strv_contains ((const char *const *) list, word);
}

static gboolean
expand_slot (const GMatchInfo *match, GString *out, gpointer slots)
{
  char *slot = g_match_info_fetch (match, 1);
  const char *shape = CODE;

  if (is_one_of (slot, "clock due delay wait late"))
    shape = TIME;
  else if (is_one_of (slot, "line code many left number"))
    shape = "[0-9]+";
  else if (is_one_of (slot, "queue phase"))
    shape = "[a-zT]+(?: queue)?";
  else if (g_str_equal (slot, "quote"))
    shape = "“.*”";
  else if (is_one_of (slot, "box top below waiting"))
    shape = "(?:[Tt]he callback of |the task that delivers )?" CODE;
  else if (is_one_of (slot, "event motion"))
    shape = "(?:changes to )?" CODE "(?: on " CODE ")?";
  else if (is_one_of (slot, "promise awaited"))
    shape = CODE "|made behind the scenes|from (?:(?:the async function|" CODE ") on )?line [0-9]+";
  g_string_append_printf (out, "(?<s%u>%s)", ((GPtrArray *) slots)->len, shape);
  g_ptr_array_add (slots, slot);
  return FALSE;
}

static void
clear_law (gpointer data)
{
  Law *law = data;

  g_regex_unref (law->regex);
  g_ptr_array_unref (law->slots);
}

static GArray *
compile_laws (const Claim *claims)
{
  g_autoptr (GRegex) slot = g_regex_new ("\\{([a-z]+)\\}", 0, 0, NULL);
  GArray *laws = g_array_new (FALSE, FALSE, sizeof (Law));

  g_array_set_clear_func (laws, clear_law);
  for (const Claim *claim = claims; claim->pattern != NULL; claim++)
    {
      Law law = { .claim = claim, .slots = g_ptr_array_new_with_free_func (g_free) };
      g_autofree char *pattern =
          g_regex_replace_eval (slot, claim->pattern, -1, 0, 0, expand_slot, law.slots, NULL);

      law.regex = g_regex_new (pattern, 0, 0, NULL);
      g_assert_nonnull (law.regex);
      g_array_append_val (laws, law);
    }
  return laws;
}

/* Returns: the text between @open and @close in @markup, unescaped, or NULL */
static char *
dup_between (const char *markup, const char *open, const char *close)
{
  static const char *const entities[][2] = {
    { "&lt;", "<" },   { "&gt;", ">" },  { "&quot;", "\"" },
    { "&apos;", "'" }, { "&#39;", "'" }, { "&amp;", "&" },
  };
  const char *start = strstr (markup, open);
  GString *text;

  if (start == NULL)
    return NULL;
  start += strlen (open);
  text = g_string_new_len (start, g_strrstr (start, close) - start);
  for (gsize i = 0; i < G_N_ELEMENTS (entities); i++)
    g_string_replace (text, entities[i][0], entities[i][1], 0);
  return g_string_free (text, FALSE);
}

/* Returns: the first transition of @kind about @id from @from on, or NULL */
static const Event *
find_event (const Span *span, guint from, CirKind kind, guint id)
{
  for (guint i = from; i < span->events->len; i++)
    if (at (span, i)->t->kind == kind && at (span, i)->t->id == id)
      return at (span, i);
  return NULL;
}

static gboolean
is_quiet (const Span *span, guint push)
{
  for (guint i = push + 1; at (span, i)->t->kind != CIR_KIND_POP; i++)
    if (at (span, i)->box != NULL || at (span, i)->t->kind == CIR_KIND_END)
      return FALSE;
  return TRUE;
}

static gboolean
is_never_restarted (const Span *span, guint index)
{
  while (index > 0 && at (span, index)->t->kind != CIR_KIND_DEQUEUE)
    index--;
  return index > 0 && at (span, index)->box->origin == CIR_ORIGIN_INTERVAL &&
         find_event (span, index, CIR_KIND_API_START, at (span, index)->t->id) == NULL;
}

static gboolean
is_unhandled (const Span *span, guint index)
{
  for (guint i = 0; i < index; i++)
    if (at (span, i)->t->kind == CIR_KIND_REACT &&
        at (span, i)->promise == at (span, index)->promise)
      return FALSE;
  return TRUE;
}

static gboolean
meets (const Span *span, guint index, Condition condition)
{
  const Event *event = at (span, index);
  const Event *other;
  guint queued = 0;

  switch (condition)
    {
    case WAS_EMPTY:
      return event->top == NULL;
    case IS_EMPTY:
    case IS_BUSY:
      return (at (span, span->to - 1)->below == NULL) == (condition == IS_EMPTY);
    case NO_MICROTASK:
      return event->queued[CIR_QUEUE_MICROTASK] == 0;
    case NOTHING_QUEUED:
      for (guint i = 0; i < CIR_N_QUEUES; i++)
        queued += event->queued[i];
      return queued == 0;
    case THREW:
    case DID_NOT_THROW:
      return (event->t->state == CIR_STATE_THREW) == (condition == THREW);
    case IS_ASYNC:
      other = find_event (span, index, CIR_KIND_PROMISE_NEW, event->t->settles);
      return other != NULL && other->t->owner == event->t->id;
    case SETTLES:
      other = find_event (span, span->from, CIR_KIND_PROMISE_SETTLE, event->box->settles);
      return other != NULL && other <= at (span, span->to - 1);
    case NO_PROMISE:
      return event->promise == NULL;
    case UNHANDLED:
      return is_unhandled (span, index);
    case NOT_RESTARTED:
      return is_never_restarted (span, index);
    case QUIET:
      return is_quiet (span, index);
    case DUE:
      return event->start != NULL && event->start->due <= event->t->time;
    case FIRST_ENTRY:
      other = find_event (span, 0, CIR_KIND_SUSPEND, event->t->id);
      return other == NULL || other > event;
    }
  return FALSE;
}

static gboolean
is_about (const Span *span, guint index, const Claim *claim)
{
  const Event *event = at (span, index);
  const CirTransition *box = event->box != NULL ? event->box : event->t;

  if ((claim->kinds & 1U << event->t->kind) == 0 ||
      (claim->origin != CIR_ORIGIN_NONE && box->origin != claim->origin) ||
      (claim->state != CIR_STATE_NONE && event->state != claim->state) ||
      (claim->queue != CIR_QUEUE_NONE && event->t->queue != claim->queue) ||
      (claim->fact != CIR_FACT_NONE && box->fact != claim->fact))
    return FALSE;
  for (guint bit = 1; bit <= claim->conditions; bit <<= 1)
    if ((claim->conditions & bit) != 0 && !meets (span, index, bit))
      return FALSE;
  return TRUE;
}

static double
get_number (const Span *span, guint index, const Claim *claim, const char *slot)
{
  const Event *event = at (span, index);
  const CirTransition *start = event->start != NULL ? event->start : event->t;
  guint count = 0;

  if (g_str_equal (slot, "line"))
    return event->t->range.line;
  if (g_str_equal (slot, "code"))
    return event->t->count;
  if (g_str_equal (slot, "clock"))
    return event->t->time;
  if (g_str_equal (slot, "due"))
    return start->timed ? MIN (start->due, event->t->time) : event->t->time;
  if (g_str_equal (slot, "delay"))
    return start->fact == CIR_FACT_OVERFLOW ? start->due - start->time : start->delay;
  if (g_str_equal (slot, "wait"))
    return start->due - start->time;
  if (g_str_equal (slot, "late"))
    return event->t->time - MIN (start->due, start->time + start->delay);
  for (guint i = span->from; i < span->to; i++)
    count +=
        g_str_equal (slot, "many") ? is_about (span, i, claim) : at (span, i)->left >= span->to;
  return count;
}

static gboolean
is_waiting (const Span *span, const char *name)
{
  for (guint i = 0; i < span->to; i++)
    if (at (span, i)->left >= span->to && names_box (span->events, at (span, i)->t, name))
      return TRUE;
  return FALSE;
}

static gboolean
agrees_on_promise (const Span *span, const CirTransition *made, const char *said, const char *code)
{
  const Event *call = made != NULL ? find_event (span, 0, CIR_KIND_PUSH, made->owner) : NULL;

  if (g_str_has_prefix (said, "made"))
    return made != NULL && made->range.line == 0;
  if (g_str_has_prefix (said, "from the async"))
    return call != NULL && call->t->settles == made->id &&
           g_ascii_strtoull (strrchr (said, ' '), NULL, 10) == call->t->range.line;
  if (made == NULL || !g_str_has_prefix (said, "from"))
    return names_promise (span->events, made, code);
  return g_ascii_strtoull (strrchr (said, ' '), NULL, 10) == made->range.line &&
         (code == NULL || g_str_has_prefix (made->label, code));
}

static gboolean
is_awaited (const Span *span, const char *said, const char *code)
{
  for (guint i = 0; i < span->to; i++)
    {
      const Event *event = at (span, i);

      if (event->left >= span->to && event->t->origin == CIR_ORIGIN_AWAIT &&
          agrees_on_promise (span, event->promise, said, code))
        return TRUE;
    }
  return FALSE;
}

/* A listener's `detail` is its event and then its target, and a motion's `label` is alike. */
static gboolean
agrees_on_event (const Span *span, const Event *event, const char *said, gboolean is_motion)
{
  const Event *listener = event->t->kind == CIR_KIND_PUSH
                              ? find_event (span, 0, CIR_KIND_API_START, event->t->from)
                              : event;
  g_autoptr (GString) joined = g_string_new (said);
  g_autofree char *code = NULL;

  g_string_replace (joined, "</b> on <b>", " ", 1);
  g_string_replace (joined, "changes to <b>", "<b>MutationObserver ", 1);
  code = dup_between (joined->str, "<b>", "</b>");
  return listener != NULL &&
         quotes (is_motion ? listener->box->label : listener->box->detail, code);
}

static gboolean
agrees (const Span *span, guint index, const Claim *claim, const char *slot, const char *said)
{
  const Event *event = at (span, index);
  const CirTransition *t = event->t;
  const char *detail = event->box != NULL ? event->box->detail : t->detail;
  g_autofree char *code = g_str_equal (slot, "quote") ? dup_between (said, "“", "”")
                                                      : dup_between (said, "<b>", "</b>");

  if (is_one_of (slot, "word number"))
    return TRUE;
  if (g_str_equal (slot, "box"))
    return names_box (span->events, event->box, code);
  /* A method such as `map` calls back with no frame of its own. */
  if (g_str_equal (slot, t->kind == CIR_KIND_PUSH ? "top" : "below") && detail != NULL &&
      event->box->fact != CIR_FACT_EXECUTOR && event->box->kind == CIR_KIND_PUSH &&
      event->box->origin == CIR_ORIGIN_FUNCTION)
    return quotes (detail, code);
  if (is_one_of (slot, "top below"))
    return names_box (span->events, g_str_equal (slot, "top") ? event->top : event->below, code);
  if (is_one_of (slot, "event motion"))
    return agrees_on_event (span, event, said, g_str_equal (slot, "motion"));
  if (g_str_equal (slot, "awaited"))
    return is_awaited (span, said, code);
  if (g_str_equal (slot, "waiting"))
    return is_waiting (span, code);
  if (g_str_equal (slot, "promise"))
    return agrees_on_promise (span, event->promise, said, code);
  if (is_one_of (slot, "text quote label"))
    return quotes (g_str_equal (slot, "label") ? t->label : t->text, code);
  if (g_str_equal (slot, "api"))
    return detail != NULL ? quotes (detail, code) : names_box (span->events, event->top, code);
  if (is_one_of (slot, "queue phase"))
    return t->queue != CIR_QUEUE_NONE &&
           g_str_has_prefix (said,
                             t->queue == CIR_QUEUE_TICK ? "nextTick" : cir_queue_names[t->queue]);
  /* Node.js counts a timer from the last whole millisecond. */
  if (g_str_equal (slot, "wait") && at (span, 0)->t->runtime == CIR_RUNTIME_NODE &&
      g_ascii_strtod (said, NULL) == t->due - floor (t->time))
    return TRUE;
  return fabs (g_ascii_strtod (said, NULL) - get_number (span, index, claim, slot)) < 0.051;
}

/* Blanks the slots of @match in @rest. Returns: whether one transition bears all of them out */
static gboolean
confirm (const Span *span, const Law *law, const GMatchInfo *match, char *rest)
{
  for (guint index = span->from; index < span->to; index++)
    {
      gboolean holds = is_about (span, index, law->claim);

      for (guint i = 0; holds && i < law->slots->len; i++)
        {
          g_autofree char *group = g_strdup_printf ("s%u", i);
          g_autofree char *said = g_match_info_fetch_named (match, group);
          int start, end;

          if (said == NULL || said[0] == '\0')
            continue;
          holds = agrees (span, index, law->claim, law->slots->pdata[i], said);
          if (holds && g_match_info_fetch_named_pos (match, group, &start, &end))
            memset (rest + start, '_', end - start);
        }
      if (holds)
        return TRUE;
    }
  return FALSE;
}

/* Returns: (nullable): what is wrong with @sentence */
static const char *
judge (const Span *span, const GArray *laws, const char *sentence)
{
  g_autofree char *rest = g_strdup (sentence);
  gboolean claims = FALSE;

  for (guint i = 0; i < laws->len; i++)
    {
      const Law *law = &g_array_index (laws, Law, i);
      g_autoptr (GMatchInfo) match = NULL;

      if (!g_regex_match (law->regex, sentence, 0, &match))
        continue;
      if (!confirm (span, law, match, rest))
        return law->claim->pattern;
      claims = TRUE;
    }
  if (!claims || strpbrk (rest, "<0123456789") != NULL || strstr (rest, "“") != NULL)
    return "a part of it has no claim in story-claims.c";
  return NULL;
}

static void
check (const Span *span, const GArray *laws, const char *sentence, const char *source)
{
  const char *fault = judge (span, laws, sentence);

  n_sentences++;
  if (fault == NULL)
    return;
  g_test_message ("Not borne out: %s [%s]", sentence, fault);
  g_test_fail_printf ("The last was in the story of:\n%s", source);
}

/* The Portuguese must have as many names, and the same digits. */
static void
check_translation (const char *english, const char *portuguese)
{
  int balance[G_MAXUINT8 + 1] = { 0 };

  for (const char *c = english; *c != '\0'; c++)
    balance[(guchar) *c]++;
  for (const char *c = portuguese; *c != '\0'; c++)
    balance[(guchar) *c]--;
  for (const char *c = "<0123456789"; *c != '\0'; c++)
    if (balance[(guchar) *c] != 0)
      g_test_fail_printf ("%s\n%s", english, portuguese);
}

static void
check_causes (CirTrace *trace, const GArray *events, guint log, const char *source)
{
  g_autoptr (GPtrArray) causes = cir_causes_list (trace, log, CIR_TEXT_MARKUP);

  for (guint i = 0; i < causes->len; i++)
    {
      const CirCause *cause = causes->pdata[i];

      /* These two sum up a stretch of the run, and have no transition of their own. */
      if (!g_str_has_prefix (cause->sentence, "It waited") &&
          !g_str_has_suffix (cause->sentence, "followed."))
        check (&(Span){ events, cause->index, cause->index + 1 }, cause_laws, cause->sentence,
               source);
    }
}

static CirTrace *
run (const char *source)
{
  CirTrace *trace = cir_run_source_sync (source, NULL, NULL);

  g_assert_nonnull (trace);
  return trace;
}

static guint
next_step (CirSteps *steps, guint step)
{
  guint last = cir_steps_get_last (steps);

  return step == MAX_STEPS && last > 2 * MAX_STEPS ? last - MAX_STEPS : step + 1;
}

static void
check_steps (CirTrace *trace, const GArray *events, CirDetail detail, const char *source)
{
  g_autoptr (CirSteps) steps = cir_steps_new (trace, detail);
  g_autoptr (GPtrArray) english = g_ptr_array_new_with_free_func (g_free);

  for (guint step = 0; step <= cir_steps_get_last (steps); step = next_step (steps, step))
    {
      Span span = { events, step > 0 ? cir_steps_get_position (steps, step - 1) : 0,
                    cir_steps_get_position (steps, step) };
      char *sentence = cir_narrate_step (steps, step, CIR_TEXT_MARKUP);
      guint subject = cir_steps_get_subject (steps, step);

      g_ptr_array_add (english, sentence);
      check (&span, step_laws, sentence, source);
      if (detail == CIR_DETAIL_NORMAL && cir_trace_get (trace, subject)->kind == CIR_KIND_LOG)
        check_causes (trace, events, subject, source);
    }

  cir_language_set (CIR_LANGUAGE_PORTUGUESE);
  for (guint i = 0, step = 0; i < english->len; i++, step = next_step (steps, step))
    {
      g_autofree char *sentence = cir_narrate_step (steps, step, CIR_TEXT_MARKUP);

      check_translation (english->pdata[i], sentence);
    }
  cir_language_set (CIR_LANGUAGE_ENGLISH);
}

static void
check_story (const char *source)
{
  g_autoptr (CirTrace) trace = run (source);
  g_autoptr (GArray) events = replay_events (trace);

  for (CirDetail detail = CIR_DETAIL_COARSE; detail <= CIR_DETAIL_FINE; detail++)
    check_steps (trace, events, detail, source);
}

static void
test_puzzles (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < N_PUZZLES; i++)
    {
      g_autofree char *source =
          cir_puzzle_dup_source (g_rand_int_range (rand, 1, CIR_PUZZLE_MAX_NUMBER));

      check_story (source);
    }
}

static void
test_lessons (void)
{
  g_autoptr (CirLibrary) library = cir_library_new ();
  guint n_lessons = g_list_model_get_n_items (G_LIST_MODEL (library));

  g_assert_cmpuint (n_lessons, >, 0);
  for (guint i = 0; i < n_lessons; i++)
    {
      g_autoptr (CirLesson) lesson = g_list_model_get_item (G_LIST_MODEL (library), i);

      check_story (cir_lesson_get_text (lesson, CIR_LANGUAGE_ENGLISH)->code);
    }
  g_test_message ("%u sentences so far", n_sentences);
}

/* A checker that passed everything would prove nothing. */
static void
test_lies_are_caught (void)
{
  static const char *const lies[] = {
    "<b>g</b> returns, and the promise <b>f()</b> is fulfilled.",
    "<b>f</b> returns, and the promise <b>f()</b> is rejected with <b>1</b>.",
    "<b>setTimeout</b> leaves <b>g</b> waiting 6 ms in Web APIs, and the code carries on.",
    "The timer is due, so <b>g</b> joins the microtask queue.",
    "The timer is due, so <b>f</b> joins the task queue.",
    "The promise from line 2 is still pending, so <b>g</b> is parked on it, in no queue yet.",
    "<b>f</b> does something new.",
  };
  g_autoptr (CirTrace) trace =
      run ("function g() {} async function f() { g() } f(); setTimeout(g, 5)");
  g_autoptr (GArray) events = replay_events (trace);
  Span whole = { events, 0, events->len };

  g_assert_null (
      judge (&whole, step_laws, "<b>f</b> returns, and the promise <b>f()</b> is fulfilled."));
  for (gsize i = 0; i < G_N_ELEMENTS (lies); i++)
    g_assert_nonnull (judge (&whole, step_laws, lies[i]));
}

static void
test_calls (void)
{
  static const char source[] =
      "const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));\n"
      "async function load(id) { await sleep(10 * id); }\n"
      "[1, 2, 3, 4, 5, 6, 7, 8].map(load);\n"
      "['https://example.com/a/long/way/to/users/1'].map(async (url) => await fetch(url));\n";
  static const char *const lies[] = {
    "The timer is due, so <b>load(1)</b> joins the task queue.",
    "The timer is due, so <b>sleep(90)</b> joins the task queue.",
    "<b>load(9)</b> returns, and the promise <b>load(1)</b> is fulfilled.",
    "<b>load(1)</b> returns, and the promise <b>sleep(10)</b> is fulfilled.",
  };
  g_autoptr (CirTrace) trace = run (source);
  g_autoptr (GArray) events = replay_events (trace);
  Span whole = { events, 0, events->len };

  check_story (source);
  g_assert_null (
      judge (&whole, step_laws, "The timer is due, so <b>sleep(80)</b> joins the task queue."));
  for (gsize i = 0; i < G_N_ELEMENTS (lies); i++)
    g_assert_nonnull (judge (&whole, step_laws, lies[i]));
}

/* Ways to wait, call and end that no lesson or puzzle has. */
static void
test_rare_turns (void)
{
  static const char *const sources[] = {
    "[1].map((n) => n); [2].forEach(() => {}); (function f(n) { return n && f(n - 1) })(2)",
    "(async function f() { await new Promise(() => {}) })()",
    "(async () => ({ then(yes) { yes(1) } }))(); new Promise((yes) => yes(Promise.resolve()))",
    "async function* g() { try { yield } finally { g.x = 1 } } for await (const x of g()) break",
    "function wait(ms) {\nreturn new Promise((yes) => {\nsetTimeout(() => yes(), ms) }) } wait(5)",
    "addEventListener('DOMContentLoaded', () => {}); onload = () => {}; new Blob(['a']).text()",
    "// @runtime node\nsetTimeout(() => {}, -1)",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    check_story (sources[i]);
}

static void
test_file (gconstpointer path)
{
  g_autofree char *source = NULL;

  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));
  check_story (source);
}

/* Snippets named on the command line are checked too. */
int
main (int argc, char **argv)
{
  g_autoptr (GArray) steps = step_laws = compile_laws (step_claims);
  g_autoptr (GArray) causes = cause_laws = compile_laws (cause_claims);

  cir_language_init ();
  cir_language_set (CIR_LANGUAGE_ENGLISH);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/story/lies-are-caught", test_lies_are_caught);
  g_test_add_func ("/story/calls", test_calls);
  g_test_add_func ("/story/rare-turns", test_rare_turns);
  g_test_add_func ("/story/puzzles", test_puzzles);
  g_test_add_func ("/story/lessons", test_lessons);
  for (int i = 1; i < argc; i++)
    {
      g_autofree char *name = g_strdup_printf ("/story/files/%d", i);

      g_test_add_data_func (name, argv[i], test_file);
    }
  return g_test_run ();
}
