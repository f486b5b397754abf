#include "diagnostics/cir-console.h"

#include "scheduler/cir-ansi.h"

GStrv
cir_console_list (CirTrace *trace)
{
  GPtrArray *lines = g_ptr_array_new ();

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);

      if (t->kind == CIR_KIND_LOG)
        g_ptr_array_add (lines, cir_ansi_dup_plain (t->text));
      else if (t->note == CIR_NOTE_DIALOG && t->detail != NULL)
        g_ptr_array_add (lines, g_strconcat (t->detail, ": ", t->text, NULL));
    }
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}
