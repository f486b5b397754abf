#include "config.h"

#include "export/cir-worksheet-cell.h"

#include <glib/gi18n.h>

#include "export/cir-console-entry.h"
#include "scheduler/cir-history.h"
#include "scheduler/cir-names.h"

#define MAX_ENTRIES 6
#define MAX_ENTRY_CHARS 60

/* The lines of one cell. */
typedef struct
{
  GString *text;
  guint shown;
  guint total;
} Cell;

static void
add_entry (Cell *cell, const char *prefix, const char *entry)
{
  g_autofree char *shortened = cir_text_shorten (entry, MAX_ENTRY_CHARS);
  g_autofree char *line = cir_code_dup_breakable (shortened);

  g_string_append_printf (cell->text, "%s•\u00a0%s%s%s", cell->shown > 0 ? "\n" : "",
                          prefix != NULL ? prefix : "", prefix != NULL ? ": " : "", line);
  cell->shown++;
}

static void
add_boxes (Cell *cell, GListModel *boxes, const char *prefix, gboolean from_the_end)
{
  guint count = g_list_model_get_n_items (boxes);

  cell->total += count;
  for (guint i = 0; i < count && cell->shown < MAX_ENTRIES; i++)
    {
      g_autoptr (CirBox) box = g_list_model_get_item (boxes, from_the_end ? count - 1 - i : i);
      g_autofree char *title = cir_box_dup_title (box);

      add_entry (cell, prefix, title);
    }
}

static void
add_parked_boxes (Cell *cell, GListModel *promises)
{
  for (guint i = 0; i < g_list_model_get_n_items (promises); i++)
    {
      g_autoptr (CirPromise) promise = g_list_model_get_item (promises, i);

      add_boxes (cell, cir_promise_get_parked (promise), NULL, FALSE);
    }
}

static void
add_worker_stacks (Cell *cell, CirScheduler *scheduler)
{
  guint n_threads = cir_history_get (cir_scheduler_get_trace (scheduler))->threads->len;

  for (CirSpot spot = { .place = CIR_PLACE_STACK, .thread = 1 }; spot.thread < n_threads;
       spot.thread++)
    {
      g_autofree char *name = n_threads > 2 ? cir_name_dup_worker (spot.thread) : NULL;

      add_boxes (cell, cir_scheduler_get_boxes (scheduler, &spot), name, TRUE);
    }
}

static void
add_output (Cell *cell, CirScheduler *scheduler, guint start)
{
  for (guint i = start; i < cir_scheduler_get_position (scheduler); i++)
    {
      const CirTransition *transition = cir_trace_get (cir_scheduler_get_trace (scheduler), i);
      gboolean is_entry = transition->kind == CIR_KIND_LOG || transition->note == CIR_NOTE_DIALOG;
      g_autofree char *source = is_entry ? cir_console_entry_dup_source (transition) : NULL;

      if (is_entry && cell->total++ < MAX_ENTRIES)
        add_entry (cell, source, transition->text);
    }
}

static void
fill_cell (Cell *cell, CirScheduler *scheduler, guint column, guint start)
{
  /* A queue that shares its column is named before each of its boxes. */
  static const struct
  {
    guint column;
    CirQueue queue;
    const char *prefix;
  } queues[] = {
    { CIR_ZONE_APIS, CIR_QUEUE_FRAME, "rAF" },
    { CIR_ZONE_MICROTASKS, CIR_QUEUE_TICK, "nextTick" },
    { CIR_ZONE_MICROTASKS, CIR_QUEUE_MICROTASK, NULL },
    { CIR_ZONE_TASKS, CIR_QUEUE_TASK, NULL },
    { CIR_ZONE_TASKS, CIR_QUEUE_TIMERS, "timers" },
    { CIR_ZONE_TASKS, CIR_QUEUE_POLL, "poll" },
    { CIR_ZONE_TASKS, CIR_QUEUE_CHECK, "check" },
    { CIR_ZONE_TASKS, CIR_QUEUE_CLOSE, "close" },
  };

  if (column == CIR_ZONE_STACK)
    add_boxes (cell, cir_scheduler_get_stack (scheduler), NULL, TRUE);
  else if (column == CIR_ZONE_APIS)
    add_boxes (cell, cir_scheduler_get_apis (scheduler), NULL, FALSE);
  else if (column == CIR_ZONE_PROMISES)
    add_parked_boxes (cell, cir_scheduler_get_promises (scheduler));
  else if (column == CIR_ZONE_WORKERS)
    add_worker_stacks (cell, scheduler);
  else if (column == CIR_WORKSHEET_CONSOLE)
    add_output (cell, scheduler, start);

  for (guint i = 0; i < G_N_ELEMENTS (queues); i++)
    if (queues[i].column == column)
      add_boxes (cell, cir_scheduler_get_queue (scheduler, queues[i].queue), queues[i].prefix,
                 FALSE);
}

char *
cir_worksheet_cell_dup_text (CirScheduler *scheduler, guint column, guint start)
{
  Cell cell = { g_string_new (NULL), 0, 0 };

  fill_cell (&cell, scheduler, column, start);
  if (cell.total > cell.shown)
    {
      g_string_append_c (cell.text, '\n');
      g_string_append_printf (cell.text, ngettext ("%u more", "%u more", cell.total - cell.shown),
                              cell.total - cell.shown);
    }
  return g_string_free (cell.text, FALSE);
}
