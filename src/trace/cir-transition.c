#include "trace/cir-transition.h"

const char *const cir_kind_names[] = {
  "start",   "push",    "pop",    "suspend",     "resume",         "step",  "api-start", "api-end",
  "enqueue", "dequeue", "cancel", "promise-new", "promise-settle", "react", "phase",     "page",
  "paint",   "skip",    "log",    "scope",       "variable",       "note",  "end",       NULL,
};
const char *const cir_origin_names[] = {
  "",        "script",   "function",   "builtin",    "timeout",  "interval",  "microtask",
  "handler", "await",    "yield",      "adopt",      "follow",   "forward",   "combine",
  "engine",  "listener", "input",      "event",      "network",  "message",   "observer",
  "frame",   "idle",     "transition", "permission", "tick",     "immediate", "file",
  "server",  "block",    "loop",       "recursion",  "blocking", NULL,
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
  "", "idle", "until", "exit", "error", "starved", "frozen", "limit", NULL,
};

G_STATIC_ASSERT (G_N_ELEMENTS (cir_kind_names) == CIR_N_KINDS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cir_origin_names) == CIR_N_ORIGINS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cir_queue_names) == CIR_N_QUEUES + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cir_phase_names) == CIR_N_PHASES + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cir_state_names) == CIR_N_STATES + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cir_reason_names) == CIR_N_REASONS + 1);

guint
cir_name_index (const char *const *names, const char *name)
{
  for (guint i = 0; name != NULL && names[i] != NULL; i++)
    if (names[i][0] == name[0] && g_str_equal (names[i], name))
      return i;
  return 0;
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

void
cir_transition_append_json (const CirTransition *self, GString *out)
{
  g_string_append_printf (out, "{\"kind\":\"%s\"", cir_kind_names[self->kind]);
  if (self->kind == CIR_KIND_START)
    {
      append_count (out, "format", CIR_TRACE_FORMAT);
      append_string (out, "runtime", self->label);
      g_string_append (out, "}\n");
      return;
    }

  append_time (out, "time", self->time);
  append_count (out, "id", self->id);
  append_string (out, "label", self->label);
  append_name (out, "origin", cir_origin_names, self->origin);
  append_name (out, "queue", cir_queue_names, self->queue);
  append_name (out, "phase", cir_phase_names, self->phase);
  append_name (out, "state", cir_state_names, self->state);
  append_name (out, "reason", cir_reason_names, self->reason);
  append_string (out, "detail", self->detail);
  append_string (out, "text", self->text);
  if (self->timed)
    append_time (out, "due", self->due);
  if (self->timed || self->delay != 0)
    append_time (out, "delay", self->delay);
  append_count (out, "from", self->from);
  append_count (out, "promise", self->promise);
  append_count (out, "scope", self->scope);
  append_count (out, "count", self->count);
  append_count (out, "line", self->range.line);
  append_count (out, "column", self->range.column);
  append_count (out, "endLine", self->range.end_line);
  append_count (out, "endColumn", self->range.end_column);
  append_count (out, "cause", self->cause);
  g_string_append (out, "}\n");
}
