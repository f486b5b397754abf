#include "session/cir-panels.h"

#include "snippet/cir-snippet.h"

const char *const cir_panel_names[] = {
  "stack",   "web-apis",  "microtasks", "tasks",    "loop", "promises",
  "console", "variables", "page",       "timeline", NULL,
};

G_STATIC_ASSERT ((1 << (G_N_ELEMENTS (cir_panel_names) - 1)) - 1 == CIR_PANEL_ALL);

static CirPanels
get_panels_used (const CirTransition *transition)
{
  switch (transition->kind)
    {
    case CIR_KIND_API_START:
    case CIR_KIND_BUFFER:
      return CIR_PANEL_APIS;
    case CIR_KIND_ENQUEUE:
      return CIR_PANEL_LOOP |
             (transition->queue == CIR_QUEUE_MICROTASK || transition->queue == CIR_QUEUE_TICK
                  ? CIR_PANEL_MICROTASKS
                  : CIR_PANEL_TASKS);
    case CIR_KIND_REACT:
      return transition->state == CIR_STATE_PENDING ? CIR_PANEL_PROMISES : 0;
    case CIR_KIND_PAGE:
      return CIR_PANEL_PAGE;
    case CIR_KIND_START:
    case CIR_KIND_PUSH:
    case CIR_KIND_POP:
    case CIR_KIND_SUSPEND:
    case CIR_KIND_RESUME:
    case CIR_KIND_STEP:
    case CIR_KIND_API_END:
    case CIR_KIND_DEQUEUE:
    case CIR_KIND_CANCEL:
    case CIR_KIND_PROMISE_NEW:
    case CIR_KIND_PROMISE_SETTLE:
    case CIR_KIND_PHASE:
    case CIR_KIND_PAINT:
    case CIR_KIND_SKIP:
    case CIR_KIND_LOG:
    case CIR_KIND_SCOPE:
    case CIR_KIND_CALL:
    case CIR_KIND_VARIABLE:
    case CIR_KIND_OBJECT:
    case CIR_KIND_FILE:
    case CIR_KIND_THREAD_START:
    case CIR_KIND_THREAD_END:
    case CIR_KIND_SEAT:
    case CIR_KIND_NOTE:
    case CIR_KIND_END:
      break;
    }
  return 0;
}

static gboolean
concerns_page (const CirTransition *transition)
{
  return transition->kind == CIR_KIND_PAGE || transition->origin == CIR_ORIGIN_PERMISSION ||
         transition->note == CIR_NOTE_DIALOG;
}

GType
cir_panels_get_type (void)
{
  static GFlagsValue values[G_N_ELEMENTS (cir_panel_names)];
  static GType type;

  if (g_once_init_enter (&type))
    {
      for (guint i = 0; cir_panel_names[i] != NULL; i++)
        values[i] = (GFlagsValue){ 1U << i, cir_panel_names[i], cir_panel_names[i] };
      g_once_init_leave (&type, g_flags_register_static ("CirPanels", values));
    }
  return type;
}

CirPanels
cir_panels_from_name (const char *name)
{
  for (guint i = 0; cir_panel_names[i] != NULL; i++)
    if (g_str_equal (name, cir_panel_names[i]))
      return 1U << i;
  return 0;
}

CirPanels
cir_panels_list_used (CirTrace *trace)
{
  CirPanels panels = 0;

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    panels |= get_panels_used (cir_trace_get (trace, i));
  return panels;
}

gboolean
cir_panels_needs_page (const char *source, CirTrace *trace)
{
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (source, NULL, NULL);

  if (snippet == NULL || snippet->runtime != CIR_RUNTIME_BROWSER)
    return FALSE;
  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (concerns_page (cir_trace_get (trace, i)))
      return TRUE;
  return snippet->html[0] != '\0';
}
