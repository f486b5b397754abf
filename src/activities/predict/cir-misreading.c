#include "activities/predict/cir-misreading.h"

#include "activities/predict/cir-mistake-replay.h"
#include "scheduler/cir-ansi.h"
#include "scheduler/cir-history.h"
#include "snippet/cir-comments.h"

/* Only so many of a variable's first values are looked at. */
#define MAX_WRITES 64

/* A variable whose value stands in a printed line. */
typedef struct
{
  guint line;
  gsize start; /* in the line's text */
  gsize length;
  guint writes[MAX_WRITES];
  guint n_writes;
  guint n_done; /* of those, by the time of the line */
} Use;

typedef struct
{
  const CirHistory *history;
  const guint *logs;
  GPtrArray *texts;
  GArray *uses; /* line by line */
  CirJobGraph *graph;
  GArray *events; /* the logs and the writes, in order */
} Reader;

/* The line being searched for uses. */
typedef struct
{
  Reader *reader;
  guint line;
  const char *call;
} Search;

static const CirTransition *
at (const Reader *self, guint index)
{
  return cir_history_at (self->history, index);
}

/* Returns: (nullable): the value that @write gave, as the console prints it, unless it was cut */
static char *
dup_printed (const Reader *self, guint write)
{
  const char *value = at (self, write)->text != NULL ? at (self, write)->text : "undefined";

  if (strchr (value, '\\') != NULL || strstr (value, "…") != NULL)
    return NULL;
  return *value == '"' && value[1] != '\0' ? g_strndup (value + 1, strlen (value) - 2)
                                           : g_strdup (value);
}

/* Returns: (nullable): where @value stands in @text, if it does so once and not within a word */
static const char *
find_alone (const char *text, const char *value)
{
  const char *found = NULL;

  for (const char *c = text; *value != '\0' && (c = strstr (c, value)) != NULL; c++)
    if ((c == text || !g_ascii_isalnum (c[-1])) && !g_ascii_isalnum (c[strlen (value)]))
      {
        if (found != NULL)
          return NULL;
        found = c;
      }
  return found;
}

/* Whether the word is an argument of the call, or is joined into one by `+` or `${}`. */
static gboolean
is_printed_as_it_is (const char *call, const char *word, gsize length)
{
  g_autofree char *before = g_strchomp (g_strndup (call, word - call));
  char next = word[length + strspn (word + length, " \t\n")];
  guint depth = cir_source_get_ending (before).depth;

  if (g_str_has_suffix (before, "${"))
    return depth == 2 && next == '}';
  return depth == 1 && strchr ("(,+", before[strlen (before) - 1]) != NULL && next != '\0' &&
         strchr ("),+", next) != NULL;
}

static guint
find_scope (const Reader *self, guint log)
{
  const CirLinks *top = cir_history_links (self->history, log);

  /* The console's own frame has no steps. */
  while (top->step == 0 && top->frame != 0)
    top = cir_history_links (self->history, top->frame - 1);
  return at (self, top->step)->scope;
}

static void
list_writes (const Reader *self, const char *name, Use *use)
{
  guint log = self->logs[use->line];
  guint limit = log;

  /* The scope around another is always an older one. */
  for (const CirScopeRecord *scope = cir_history_get_scope (self->history, find_scope (self, log));
       scope != NULL && scope->opened < limit && use->n_writes == 0;
       scope = cir_history_get_scope (self->history, at (self, limit)->scope))
    {
      limit = scope->opened;
      for (guint i = 0; i < scope->writes->len && use->n_writes < MAX_WRITES; i++)
        {
          guint write = g_array_index (scope->writes, guint, i);

          if (!g_str_equal (at (self, write)->label, name))
            continue;
          use->writes[use->n_writes++] = write;
          use->n_done += write < log;
        }
    }
}

static void
word_cb (const char *word, gsize length, gboolean is_property, gpointer data)
{
  Search *search = data;
  const char *text = search->reader->texts->pdata[search->line];
  g_autofree char *name = g_strndup (word, length);
  g_autofree char *value = NULL;
  Use use = { .line = search->line };
  const char *found;

  if (is_property || !is_printed_as_it_is (search->call, word, length))
    return;
  list_writes (search->reader, name, &use);
  if (use.n_writes < 2 || use.n_done == 0 || use.n_done == MAX_WRITES)
    return;
  value = dup_printed (search->reader, use.writes[use.n_done - 1]);
  found = value != NULL ? find_alone (text, value) : NULL;
  if (found == NULL)
    return;

  use.start = found - text;
  use.length = strlen (value);
  g_array_append_val (search->reader->uses, use);
}

static const char *
find_in_source (const char *source, guint line, guint column)
{
  for (; line > 1 && *source != '\0'; source++)
    line -= *source == '\n';
  for (; column > 1 && *source != '\0'; column--)
    source = g_utf8_next_char (source);
  return source;
}

static void
find_uses (Reader *self, const char *source, guint line)
{
  CirRange range = at (self, self->logs[line])->range;
  const char *start = find_in_source (source, range.line, range.column);
  const char *end = find_in_source (source, range.end_line, range.end_column);
  g_autofree char *call = g_strndup (start, MAX (end - start, 0));

  if (range.file == 0)
    cir_source_foreach_word (call, word_cb, &(Search){ self, line, call });
}

static void
add_event (Reader *self, guint index)
{
  guint place = cir_count_below (self->events, index);

  if (place == self->events->len || g_array_index (self->events, guint, place) != index)
    g_array_insert_val (self->events, place, index);
}

/* Returns: how many writes were done when the line's callback was handed over, or CIR_NEVER if a
 * folded loop has left some out */
static guint
count_copied (const Reader *self, const Use *use)
{
  const CirJobNode *job =
      cir_job_graph_get (self->graph, cir_job_graph_find (self->graph, self->logs[use->line]));
  guint begun = job->first;
  guint count = 0;

  /* Nobody doubts what the callback itself has written. What a folded loop left behind is recorded
   * when it is next seen, which may be ahead of the callback's first step. */
  while (begun < self->logs[use->line] && at (self, begun)->kind != CIR_KIND_STEP)
    begun++;
  if (use->writes[use->n_done - 1] > begun)
    return use->n_done;
  while (count < use->n_done && use->writes[count] < job->registered)
    count++;
  if (count == 0 || count == use->n_done)
    return use->n_done;

  for (guint i = use->writes[count - 1]; i < job->registered; i++)
    if (at (self, i)->kind == CIR_KIND_SKIP && at (self, i)->origin == CIR_ORIGIN_LOOP)
      return CIR_NEVER;
  return count;
}

/* Returns: how many writes come before the line in @order; 0 if they are out of turn, since each
 * value may depend on the one before */
static guint
count_reordered (const Reader *self, const Use *use, const guint *order)
{
  guint count = 0;

  for (; g_array_index (self->events, guint, *order) != self->logs[use->line]; order++)
    for (guint i = 0; i < use->n_writes; i++)
      if (use->writes[i] == g_array_index (self->events, guint, *order) && i != count++)
        return 0;
  return count;
}

/* @counts: for each use, how many of its writes the believer takes as done; 0 leaves it as it is */
static void
misread_line (const Reader *self, CirMisreading misreading, const guint *counts, GArray *found)
{
  const char *text = self->texts->pdata[misreading.line];
  g_autoptr (GString) believed = g_string_new (NULL);
  gsize done = 0;

  for (guint i = 0; i < self->uses->len; i++)
    {
      const Use *use = &g_array_index (self->uses, Use, i);
      g_autofree char *value = NULL;

      if (use->line != misreading.line || use->start < done || counts[i] == 0 ||
          counts[i] == use->n_done)
        continue;
      if (counts[i] == CIR_NEVER)
        {
          g_array_append_val (found, misreading);
          return;
        }
      value = dup_printed (self, use->writes[counts[i] - 1]);
      if (value == NULL)
        continue;

      g_string_append_printf (believed, "%.*s%s", (int) (use->start - done), text + done, value);
      done = use->start + use->length;
      if (misreading.name != NULL)
        continue;
      misreading.name = at (self, use->writes[0])->label;
      misreading.held = at (self, use->writes[use->n_done - 1])->text;
      misreading.believed = at (self, use->writes[counts[i] - 1])->text;
    }

  if (g_str_equal (g_string_append (believed, text + done)->str, text))
    return;
  misreading.text = g_strdup (believed->str);
  g_array_append_val (found, misreading);
}

/* The writes go through the replay as if they were lines, to learn which come before each line. */
static void
misread (Reader *self, GArray *found)
{
  g_autoptr (GArray) outline =
      cir_outline_new (self->graph, (guint *) self->events->data, self->events->len);
  g_autofree guint *unchanged = g_new (guint, self->events->len);
  g_autofree guint *order = g_new (guint, self->events->len);
  g_autofree guint *counts = g_new (guint, self->uses->len);

  cir_mistake_replay (self->graph, outline, CIR_MISTAKE_NONE, unchanged, self->events->len);
  for (CirMistake mistake = CIR_MISTAKE_NONE + 1; mistake < CIR_N_MISTAKES; mistake++)
    {
      cir_mistake_replay (self->graph, outline, mistake, order, self->events->len);
      for (guint i = 0; i < self->uses->len; i++)
        {
          const Use *use = &g_array_index (self->uses, Use, i);

          if (mistake == CIR_MISTAKE_VALUES_ARE_COPIED)
            counts[i] = count_copied (self, use);
          else /* where the replay itself is off, that is no mistake's doing */
            counts[i] = count_reordered (self, use, unchanged) == use->n_done
                            ? count_reordered (self, use, order)
                            : 0;
        }
      for (guint line = 0; line < self->texts->len; line++)
        misread_line (self, (CirMisreading){ .mistake = mistake, .line = line }, counts, found);
    }
}

static void
clear_misreading (gpointer data)
{
  g_free (((CirMisreading *) data)->text);
}

GArray *
cir_misreadings_list (CirTrace *trace, const char *source, const guint *logs, guint n_logs)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (CirMisreading));
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) uses = g_array_new (FALSE, FALSE, sizeof (Use));
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (CirJobGraph) graph = NULL;
  Reader reader = { cir_history_get (trace), logs, texts, uses, NULL, events };

  g_array_set_clear_func (found, clear_misreading);
  for (guint line = 0; line < n_logs; line++)
    {
      g_ptr_array_add (texts, cir_ansi_dup_plain (cir_trace_get (trace, logs[line])->text));
      find_uses (&reader, source, line);
      add_event (&reader, logs[line]);
    }
  if (uses->len == 0)
    return found;

  for (guint i = 0; i < uses->len; i++)
    for (guint write = 0; write < g_array_index (uses, Use, i).n_writes; write++)
      add_event (&reader, g_array_index (uses, Use, i).writes[write]);
  reader.graph = graph =
      cir_job_graph_new (trace, g_array_index (events, guint, events->len - 1) + 1);
  misread (&reader, found);
  return found;
}
