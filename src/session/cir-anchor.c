#include "session/cir-anchor.h"

#include "scheduler/cir-history.h"

struct _CirAnchor
{
  CirKind kind;
  CirOrigin origin;
  CirPhase phase;
  CirReason reason;
  guint line; /* from 1; 0 for what the loop does of its own accord */
  guint n_earlier;
};

/* A return or a box's move has no code of its own, but its box has. */
static guint
find_line (const CirHistory *history, guint index)
{
  while (index != 0 && cir_history_at (history, index)->range.line == 0)
    index = cir_history_links (history, index)->previous;
  return cir_history_at (history, index)->range.line;
}

static gboolean
is_alike (const CirAnchor *self, const CirHistory *history, guint index)
{
  const CirTransition *t = cir_history_at (history, index);

  return t->kind == self->kind && t->origin == self->origin && t->phase == self->phase &&
         t->reason == self->reason && find_line (history, index) == self->line;
}

CirAnchor *
cir_anchor_new (CirTrace *trace, guint index)
{
  const CirHistory *history = cir_history_get (trace);
  const CirTransition *t = cir_history_at (history, index);
  CirAnchor *self = g_new (CirAnchor, 1);

  *self = (CirAnchor){ t->kind, t->origin, t->phase, t->reason, find_line (history, index), 0 };
  for (guint i = 1; i < index; i++)
    self->n_earlier += is_alike (self, history, i);
  return self;
}

static GStrv
split_lines (const char *source, guint *count)
{
  GStrv lines = g_strsplit (source, "\n", -1);

  for (*count = 0; lines[*count] != NULL; (*count)++)
    g_strstrip (lines[*count]);
  return lines;
}

gboolean
cir_anchor_follow_edit (CirAnchor *self, const char *before, const char *after)
{
  guint old_end, new_end;
  g_auto (GStrv) old = split_lines (before, &old_end);
  g_auto (GStrv) new = split_lines (after, &new_end);
  guint line = self->line - 1;
  guint start = 0;

  if (self->line == 0)
    return TRUE;

  /* The lines from `start` to each end are those that differ. */
  while (start < MIN (old_end, new_end) && g_str_equal (old[start], new[start]))
    start++;
  while (start < MIN (old_end, new_end) && g_str_equal (old[old_end - 1], new[new_end - 1]))
    {
      old_end--;
      new_end--;
    }

  if (line >= old_end)
    self->line += new_end - old_end;
  if (line < start || line >= old_end || (line < new_end && g_str_equal (old[line], new[line])))
    return TRUE;

  for (guint moved = start; moved < new_end; moved++)
    if (g_str_equal (old[line], new[moved]))
      {
        self->line = moved + 1;
        return TRUE;
      }
  self->line = MIN (self->line, new_end);
  return start < new_end;
}

guint
cir_anchor_find (const CirAnchor *self, CirTrace *trace)
{
  const CirHistory *history = cir_history_get (trace);
  guint n_earlier = 0;

  for (guint i = 1; i < cir_trace_get_length (trace); i++)
    if (is_alike (self, history, i) && n_earlier++ == self->n_earlier)
      return i;
  return 0;
}
