#include "trace/cir-transition.h"

#include <math.h>

const char *const cir_origin_names[] = {
  "",           "script", "function",  "builtin", "timeout",  "interval", "microtask", "handler",
  "await",      "yield",  "adopt",     "follow",  "forward",  "combine",  "engine",    "listener",
  "input",      "event",  "network",   "message", "observer", "frame",    "idle",      "transition",
  "permission", "tick",   "immediate", "file",    "server",   "block",    "loop",      "recursion",
  "blocking",   "worker", "crypto",    NULL,
};
const char *const cir_queue_names[] = {
  "", "task", "microtask", "tick", "frame", "timers", "poll", "check", "close", NULL,
};
const char *const cir_phase_names[] = {
  "",       "task", "microtasks", "render", "wait", "main", "ticks",
  "timers", "poll", "check",      "close",  "exit", NULL,
};
const char *const cir_state_names[] = { "", "pending", "fulfilled", "rejected", "threw", NULL };
const char *const cir_reason_names[] = {
  "", "idle", "until", "exit", "error", "starved", "frozen", "limit", "terminated", "closed", NULL,
};
const char *const cir_stop_names[] = { "",       "syntax",  "tasks",   "transitions",
                                       "memory", "console", "workers", NULL };
const char *const cir_flow_names[] = {
  "", "open", "flowing", "paused", "held", "full", "done", NULL
};
const char *const cir_level_names[] = { "log", "info", "debug", "warn", "error", "uncaught", NULL };
const char *const cir_note_names[] = {
  "",
  "undefined-name",
  "missing-element",
  "unsupported",
  "other-runtime",
  "only-definitions",
  "simulated",
  "race",
  "dialog",
  "late-delegation",
  "already-resolved",
  "generator-made",
  "not-a-function",
  "warning",
  "missing-file",
  NULL,
};
const char *const cir_fact_names[] = {
  [CIR_FACT_NONE] = "",
  [CIR_FACT_NEW_PROMISE] = "new-promise",
  [CIR_FACT_EXECUTOR] = "executor",
  [CIR_FACT_SYNCHRONOUS_API] = "synchronous-api",
  [CIR_FACT_CLEARS] = "clears",
  [CIR_FACT_ASYNC] = "async",
  [CIR_FACT_GENERATOR] = "generator",
  [CIR_FACT_MODULE] = "module",
  [CIR_FACT_AT_YIELD] = "at-yield",
  [CIR_FACT_AT_FOR_AWAIT] = "at-for-await",
  [CIR_FACT_AT_RETURN] = "at-return",
  [CIR_FACT_FINALLY] = "finally",
  [CIR_FACT_NO_FUNCTION] = "no-function",
  [CIR_FACT_HOSTS_OWN] = "hosts-own",
  [CIR_FACT_MODULE_ERROR] = "module-error",
  [CIR_FACT_UNHANDLED] = "unhandled",
  [CIR_FACT_EARLIER] = "earlier",
  [CIR_FACT_SWALLOWED] = "swallowed",
  [CIR_FACT_GIVES_UNDEFINED] = "gives-undefined",
  [CIR_FACT_GIVES_PROMISE] = "gives-promise",
  [CIR_FACT_GIVES_OBJECT] = "gives-object",
  [CIR_FACT_STOPS_INTERVAL] = "stops-interval",
  [CIR_FACT_XHR] = "xhr",
  [CIR_FACT_OBSERVES] = "observes",
  [CIR_FACT_OVERFLOW] = "overflow",
  [CIR_FACT_BODY] = "body",
  [CIR_FACT_TO_SERVER] = "to-server",
  [CIR_FACT_TO_CLIENT] = "to-client",
  [CIR_FACT_ANIMATION] = "animation",
  [CIR_FACT_NO_INPUT] = "no-input",
  [CIR_FACT_RESTARTS] = "restarts",
  [CIR_FACT_SPENT] = "spent",
  [CIR_FACT_UNRECORDED] = "unrecorded",
  [CIR_FACT_REJECTION] = "rejection",
  [CIR_FACT_OPEN_LINE] = "open-line",
  [CIR_FACT_ALERT] = "alert",
  [CIR_FACT_CONFIRM] = "confirm",
  [CIR_FACT_PROMPT] = "prompt",
  [CIR_FACT_OUTSIDE] = "outside",
  [CIR_FACT_LINK] = "link",
  [CIR_FACT_TOO_LARGE] = "too-large",
  [CIR_FACT_NOT_TEXT] = "not-text",
  [CIR_FACT_ILLEGAL_CHARACTER] = "illegal-character",
  [CIR_FACT_OPEN_STRING] = "open-string",
  NULL,
};
const char *const cir_runtime_names[] = { "browser", "node", NULL };

#define IS_NAMED(value, names) ((guint) (value) < G_N_ELEMENTS (names) - 1)

G_STATIC_ASSERT (G_N_ELEMENTS (cir_origin_names) == CIR_N_ORIGINS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cir_queue_names) == CIR_N_QUEUES + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cir_phase_names) == CIR_N_PHASES + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cir_state_names) == CIR_N_STATES + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cir_reason_names) == CIR_N_REASONS + 1);

const char *
cir_kind_get_name (CirKind kind)
{
  switch (kind)
    {
    case CIR_KIND_START:
      return "start";
    case CIR_KIND_PUSH:
      return "push";
    case CIR_KIND_POP:
      return "pop";
    case CIR_KIND_SUSPEND:
      return "suspend";
    case CIR_KIND_RESUME:
      return "resume";
    case CIR_KIND_STEP:
      return "step";
    case CIR_KIND_API_START:
      return "api-start";
    case CIR_KIND_API_END:
      return "api-end";
    case CIR_KIND_ENQUEUE:
      return "enqueue";
    case CIR_KIND_DEQUEUE:
      return "dequeue";
    case CIR_KIND_CANCEL:
      return "cancel";
    case CIR_KIND_PROMISE_NEW:
      return "promise-new";
    case CIR_KIND_PROMISE_SETTLE:
      return "promise-settle";
    case CIR_KIND_REACT:
      return "react";
    case CIR_KIND_PHASE:
      return "phase";
    case CIR_KIND_PAGE:
      return "page";
    case CIR_KIND_PAINT:
      return "paint";
    case CIR_KIND_SKIP:
      return "skip";
    case CIR_KIND_LOG:
      return "log";
    case CIR_KIND_SCOPE:
      return "scope";
    case CIR_KIND_VARIABLE:
      return "variable";
    case CIR_KIND_NOTE:
      return "note";
    case CIR_KIND_CALL:
      return "call";
    case CIR_KIND_OBJECT:
      return "object";
    case CIR_KIND_FILE:
      return "file";
    case CIR_KIND_THREAD_START:
      return "thread-start";
    case CIR_KIND_THREAD_END:
      return "thread-end";
    case CIR_KIND_BUFFER:
      return "buffer";
    case CIR_KIND_SEAT:
      return "seat";
    case CIR_KIND_END:
      return "end";
    }
  return NULL;
}

guint
cir_name_index (const char *const *names, const char *name)
{
  for (guint i = 0; name != NULL && names[i] != NULL; i++)
    if (names[i][0] == name[0] && g_str_equal (names[i], name))
      return i;
  return 0;
}

static gboolean
has_its_fields (const CirTransition *self)
{
  switch (self->kind)
    {
    case CIR_KIND_PUSH:
    case CIR_KIND_POP:
    case CIR_KIND_SUSPEND:
    case CIR_KIND_RESUME:
    case CIR_KIND_API_START:
    case CIR_KIND_API_END:
    case CIR_KIND_CANCEL:
    case CIR_KIND_PROMISE_NEW:
    case CIR_KIND_PROMISE_SETTLE:
    case CIR_KIND_REACT:
    case CIR_KIND_SCOPE:
    case CIR_KIND_CALL:
    case CIR_KIND_OBJECT:
    case CIR_KIND_BUFFER:
    case CIR_KIND_SEAT:
      return self->id != 0;
    case CIR_KIND_FILE:
      return self->label != NULL && self->text != NULL && self->thread == 0;
    case CIR_KIND_THREAD_START:
      return self->label != NULL && self->thread != 0;
    case CIR_KIND_THREAD_END:
      return self->reason != CIR_REASON_NONE && self->thread != 0;
    case CIR_KIND_ENQUEUE:
    case CIR_KIND_DEQUEUE:
      return self->id != 0 && self->queue != CIR_QUEUE_NONE;
    case CIR_KIND_VARIABLE:
      return self->scope != 0 && self->label != NULL && self->text != NULL;
    case CIR_KIND_PAINT:
    case CIR_KIND_LOG:
      return self->text != NULL;
    case CIR_KIND_NOTE:
      return self->note != CIR_NOTE_NONE && self->text != NULL;
    case CIR_KIND_START:
    case CIR_KIND_END:
      return self->thread == 0;
    case CIR_KIND_STEP:
    case CIR_KIND_PHASE:
    case CIR_KIND_PAGE:
    case CIR_KIND_SKIP:
      return TRUE;
    }
  return FALSE;
}

gboolean
cir_transition_is_sound (const CirTransition *self)
{
  return IS_NAMED (self->origin, cir_origin_names) && IS_NAMED (self->queue, cir_queue_names) &&
         IS_NAMED (self->phase, cir_phase_names) && IS_NAMED (self->state, cir_state_names) &&
         IS_NAMED (self->reason, cir_reason_names) && IS_NAMED (self->stop, cir_stop_names) &&
         IS_NAMED (self->level, cir_level_names) && IS_NAMED (self->note, cir_note_names) &&
         IS_NAMED (self->fact, cir_fact_names) && IS_NAMED (self->runtime, cir_runtime_names) &&
         IS_NAMED (self->flow, cir_flow_names) && isfinite (self->time) && isfinite (self->due) &&
         isfinite (self->delay) && has_its_fields (self);
}

gboolean
cir_transition_is_natural_end (const CirTransition *self)
{
  return self->kind == CIR_KIND_END && self->stop == CIR_STOP_NONE &&
         self->reason != CIR_REASON_STARVED && self->reason != CIR_REASON_FROZEN;
}

static void
append_string (GString *out, const char *key, const char *value)
{
  if (value == NULL)
    return;

  g_string_append_printf (out, ",\"%s\":\"", key);
  for (const char *c = value; *c != '\0'; c++)
    {
      if (*c == '"' || *c == '\\')
        g_string_append_c (g_string_append_c (out, '\\'), *c);
      else if (*c == '\n')
        g_string_append (out, "\\n");
      else if ((guchar) *c < ' ')
        g_string_append_printf (out, "\\u%04x", (guint) *c);
      else
        g_string_append_c (out, *c);
    }
  g_string_append_c (out, '"');
}

static void
append_name (GString *out, const char *key, const char *const *names, guint value)
{
  if (value != 0)
    append_string (out, key, names[value]);
}

static void
append_count (GString *out, const char *key, guint value)
{
  if (value != 0)
    g_string_append_printf (out, ",\"%s\":%u", key, value);
}

static void
append_time (GString *out, const char *key, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (out, ",\"%s\":%s", key,
                          g_ascii_formatd (digits, sizeof digits, "%.15g", value));
}

/* Format 1 gives the names of some enums as a `label` or a `detail`. */
static const char *
get_printed_label (const CirTransition *self)
{
  if (self->note != CIR_NOTE_NONE)
    return cir_note_names[self->note];
  if (self->stop != CIR_STOP_NONE)
    return cir_stop_names[self->stop];
  return self->kind != CIR_KIND_LOG ? self->label : NULL;
}

static const char *
get_printed_detail (const CirTransition *self)
{
  if (self->note == CIR_NOTE_OTHER_RUNTIME)
    return cir_runtime_names[self->runtime];
  return self->kind == CIR_KIND_LOG ? cir_level_names[self->level] : self->detail;
}

/* A reader that knows of no other file must not take its lines for the snippet's. */
static void
append_range (GString *out, CirRange range)
{
  if (range.file != 0)
    g_string_append_printf (out, ",\"elsewhere\":{\"file\":%u", range.file);
  append_count (out, "line", range.line);
  append_count (out, "column", range.column);
  append_count (out, "endLine", range.end_line);
  append_count (out, "endColumn", range.end_column);
  if (range.file != 0)
    g_string_append_c (out, '}');
}

gboolean
cir_transition_is_request (const CirTransition *self)
{
  return self->kind == CIR_KIND_API_START && self->origin == CIR_ORIGIN_NETWORK &&
         self->text != NULL && self->text[0] != '\0';
}

char *
cir_transition_dup_call (const CirTransition *self)
{
  if (self->text == NULL || self->count == 0 ||
      self->count >= (guint) g_utf8_strlen (self->text, -1))
    return g_strdup (self->text);
  return g_strdup_printf (
      "%.*s)", (int) (g_utf8_offset_to_pointer (self->text, self->count) - self->text), self->text);
}

static void
append_count_or_name (const CirTransition *self, GString *out)
{
  g_autofree char *name = NULL;

  if (self->origin == CIR_ORIGIN_FUNCTION && self->count != 0)
    append_string (out, "name", name = cir_transition_dup_call (self));
  else
    append_count (out, "count", self->count);
}

static void
append_fields (const CirTransition *self, GString *out)
{
  append_time (out, "time", self->time);
  append_count (out, "thread", self->thread);
  append_count (out, "id", self->id);
  append_string (out, "label", get_printed_label (self));
  append_name (out, "origin", cir_origin_names, self->origin);
  append_name (out, "queue", cir_queue_names, self->queue);
  append_name (out, "phase", cir_phase_names, self->phase);
  append_name (out, "state", cir_state_names, self->state);
  append_name (out, "reason", cir_reason_names, self->reason);
  append_name (out, "flow", cir_flow_names, self->flow);
  append_string (out, "detail", get_printed_detail (self));
  append_string (out, "text", self->text);
  if (self->timed)
    append_time (out, "due", self->due);
  if (self->timed || self->delay != 0)
    append_time (out, "delay", self->delay);
  append_count (out, "from", self->from);
  append_count (out, "promise", self->promise);
  if (self->kind != CIR_KIND_API_START && self->note != CIR_NOTE_RACE)
    {
      append_count (out,
                    self->kind == CIR_KIND_BUFFER || self->kind == CIR_KIND_SEAT ? "mark" : "scope",
                    self->scope);
      append_count_or_name (self, out);
    }
  append_range (out, self->range);
  append_count (out, "owner", self->owner);
  append_count (out, "settles", self->settles);
  append_count (out, "cause", self->cause);
}

void
cir_transition_append_json (const CirTransition *self, GString *out)
{
  /* A reader that knows of no other thread must not see its frames on the main stack. */
  gboolean wrapped = self->thread != 0 && self->kind != CIR_KIND_LOG;

  if (wrapped)
    {
      g_string_append (out, "{\"kind\":\"thread\"");
      append_time (out, "time", self->time);
      g_string_append (out, ",\"transition\":");
    }

  g_string_append_printf (out, "{\"kind\":\"%s\"", cir_kind_get_name (self->kind));
  if (self->kind == CIR_KIND_START)
    {
      append_count (out, "format", CIR_TRACE_FORMAT);
      append_string (out, "runtime", cir_runtime_names[self->runtime]);
    }
  else
    append_fields (self, out);
  g_string_append (out, wrapped ? "}}\n" : "}\n");
}
