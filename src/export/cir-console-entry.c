#include "export/cir-console-entry.h"

#include "scene/cir-printed.h"
#include "scheduler/cir-names.h"

#define MAX_CHARS 2000

char *
cir_console_entry_dup_source (const CirTransition *entry)
{
  if (entry->note == CIR_NOTE_DIALOG)
    return g_strdup (entry->detail);
  return entry->thread != 0 ? cir_name_dup_worker (entry->thread) : NULL;
}

char *
cir_console_entry_dup_markup (CirLine *line, const CirPalette *palette)
{
  g_autofree char *source = cir_console_entry_dup_source (cir_line_get_transition (line));
  g_autofree char *text = cir_printed_dup_markup (cir_line_get_text (line), MAX_CHARS, palette);
  GString *markup = g_string_new (NULL);

  if (source != NULL)
    {
      g_autofree char *escaped = g_markup_escape_text (source, -1);

      g_string_append_printf (markup, "<b>%s:</b> ", escaped);
    }
  if (cir_line_get_count (line) > 1)
    g_string_append_printf (markup, "<b>%u×</b> ", cir_line_get_count (line));
  g_string_append (markup, text);
  return g_string_free (markup, FALSE);
}
