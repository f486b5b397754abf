#include "config.h"

#include "export/cir-lesson-notes.h"

#include <glib/gi18n.h>

#include "lessons/cir-moment.h"
#include "scene/cir-typesetter.h"

typedef struct
{
  guint index;
  const char *prose;
} Stop;

static void
clear_note (gpointer data)
{
  CirLessonNote *note = data;

  g_free (note->heading);
  g_free (note->markup);
}

static int
compare_stops (gconstpointer a, gconstpointer b)
{
  return (int) ((const Stop *) a)->index - (int) ((const Stop *) b)->index;
}

static void
add_note (GArray *notes, CirLessonNoteKind kind, guint step, const char *heading, const char *prose)
{
  CirLessonNote note = { .kind = kind, .step = step };

  if (*prose == '\0')
    return;
  note.heading = g_strdup (heading);
  note.markup = cir_lesson_notes_mark_up (prose);
  g_array_append_val (notes, note);
}

static void
add_moments (GArray *notes, const GPtrArray *moments, CirSteps *steps)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (Stop));

  for (guint i = 0; i < moments->len; i++)
    {
      const CirMoment *moment = moments->pdata[i];
      Stop stop = { cir_moment_find (moment, cir_steps_get_trace (steps)), moment->note };

      if (stop.index != 0)
        g_array_append_val (stops, stop);
    }
  g_array_sort (stops, compare_stops);

  for (guint i = 0; i < stops->len; i++)
    {
      const Stop *stop = &g_array_index (stops, Stop, i);
      g_autofree char *heading = g_strdup_printf (_ ("Key moment %u of %u"), i + 1, stops->len);

      add_note (notes, CIR_LESSON_NOTE_MOMENT, cir_steps_find (steps, stop->index), heading,
                stop->prose);
    }
}

GArray *
cir_lesson_notes_list (const CirLessonText *text, CirSteps *steps)
{
  GArray *notes = g_array_new (FALSE, FALSE, sizeof (CirLessonNote));

  g_array_set_clear_func (notes, clear_note);
  if (text == NULL)
    return notes;

  add_note (notes, CIR_LESSON_NOTE_WATCH, 0, _ ("What to watch"), text->watch);
  add_moments (notes, text->moments, steps);
  add_note (notes, CIR_LESSON_NOTE_CLOSING, cir_steps_get_last (steps), _ ("✓ To remember"),
            text->closing);
  return notes;
}

char *
cir_lesson_notes_dup_markup (const GArray *notes, guint step, const CirLessonNote **last)
{
  GString *markup = g_string_new (NULL);

  for (guint i = 0; i < notes->len; i++)
    {
      const CirLessonNote *note = &g_array_index (notes, CirLessonNote, i);

      if (note->step != step)
        continue;
      g_string_append_printf (markup, "%s%s", markup->len > 0 ? " " : "", note->markup);
      if (last != NULL)
        *last = note;
    }
  return g_string_free (markup, markup->len == 0);
}

char *
cir_lesson_notes_mark_up (const char *prose)
{
  g_auto (GStrv) pieces = g_strsplit (prose, "`", -1);
  GString *markup = g_string_new (NULL);

  for (guint i = 0; pieces[i] != NULL; i++)
    {
      g_autofree char *escaped = g_markup_escape_text (pieces[i], -1);

      if (i % 2 == 0)
        g_string_append (markup, escaped);
      else if (pieces[i + 1] == NULL)
        g_string_append_printf (markup, "`%s", escaped);
      else
        g_string_append_printf (
            markup, "<span face='" CIR_CODE_FAMILY "' weight='bold' size='92%%'>%s</span>",
            escaped);
    }
  return g_string_free (markup, FALSE);
}
