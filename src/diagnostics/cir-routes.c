#include "diagnostics/cir-routes.h"

#include "diagnostics/cir-source.h"
#include "scheduler/cir-history.h"

static char *
dup_with_line_changed (const char *source, guint line, guint ms)
{
  g_autoptr (GRegex) delay =
      g_regex_new ("@\\s*route:?\\s*\\S+\\s+\\S+\\s+\\K[\\d.]+", G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start;
  int end;

  if (!g_regex_match_full (delay, source, -1, (int) (cir_source_find (source, line, 1) - source), 0,
                           &match, NULL) ||
      !g_match_info_fetch_pos (match, 0, &start, &end))
    return NULL;
  return g_strdup_printf ("%.*s%u%s", start, source, ms, source + end);
}

static char *
dup_with_line_added (const char *source, const CirHistory *history, const char *url, guint ms)
{
  g_autofree char *word = g_uri_escape_string (
      url, G_URI_RESERVED_CHARS_GENERIC_DELIMITERS G_URI_RESERVED_CHARS_SUBCOMPONENT_DELIMITERS "%",
      TRUE);
  g_autofree char *directive = NULL;
  const char *body = "";

  for (guint i = 0; i < history->notes->len; i++)
    {
      const CirTransition *note =
          cir_history_at (history, g_array_index (history->notes, guint, i));

      if (note->note == CIR_NOTE_SIMULATED && note->detail != NULL &&
          g_strcmp0 (note->text, url) == 0)
        body = note->detail;
    }
  directive = g_strdup_printf ("route %s 200 %ums %s", word, ms, body);
  return cir_source_add_directive (source, g_strchomp (directive));
}

char *
cir_routes_dup_with_delay (const char *source, CirTrace *trace, guint index, guint ms)
{
  const CirHistory *history = cir_history_get (trace);
  const CirTransition *start = cir_history_at (history, index);
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (source, NULL, NULL);

  if (snippet == NULL || !cir_transition_is_request (start))
    return NULL;

  /* Of two lines for one URL, the later counts. */
  for (guint i = snippet->routes->len; i > 0; i--)
    {
      const CirRoute *route = snippet->routes->pdata[i - 1];

      if (g_str_equal (route->url, start->text))
        return dup_with_line_changed (source, route->line, ms);
    }
  return dup_with_line_added (source, history, start->text, ms);
}
