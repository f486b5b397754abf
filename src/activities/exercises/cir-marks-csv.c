#include "config.h"

#include "activities/exercises/cir-marks-csv.h"

#include <glib/gi18n.h>

#include "platform/cir-save.h"

/* Without it, Excel reads accents in the system's old encoding. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Where a formula could start. A Brazilian spreadsheet also starts a cell after a semicolon. */
#define FORMULA "(^|;)(?=[\\s\"]*[-+=@＝＋－＠])"

static char *
replace (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

static void
append_cell (GString *csv, const char *text, const char *end)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autofree char *line = replace (valid, "\\p{Cc}", " ");
  g_autofree char *inert = replace (line, FORMULA, "\\1'");
  g_autofree char *doubled = replace (inert, "\"", "\"\"");
  const char *quote = strpbrk (inert, ",;\"") != NULL ? "\"" : "";

  g_string_append_printf (csv, "%s%s%s%s", quote, doubled, quote, end);
}

static void
append_header (GString *csv, const char *const *titles)
{
  append_cell (csv, _ ("File"), ",");
  append_cell (csv, _ ("Verdict"), ",");
  append_cell (csv, _ ("Scenarios passed"), ",");
  for (; *titles != NULL; titles++)
    append_cell (csv, *titles, ",");
  append_cell (csv, _ ("Reason"), "\r\n");
}

static void
append_row (GString *csv, const CirMark *mark, guint n_results)
{
  const CirVerdict *verdict = mark->verdict;
  g_autofree char *reason = cir_mark_dup_reason (mark);

  append_cell (csv, mark->file->name, ",");
  append_cell (csv,
               verdict == NULL                  ? C_ ("solution", "not marked")
               : cir_verdict_is_right (verdict) ? C_ ("solution", "right")
                                                : C_ ("solution", "wrong"),
               ",");
  g_string_append_printf (csv, "%u,",
                          verdict != NULL ? cir_verdict_count (verdict, CIR_RESULT_PASSED) : 0);
  for (guint i = 0; i < n_results; i++)
    append_cell (csv,
                 cir_result_state_get_name (verdict != NULL
                                                ? ((CirResult *) verdict->results->pdata[i])->state
                                                : CIR_RESULT_UNTRIED),
                 ",");
  append_cell (csv, reason, "\r\n");
}

gboolean
cir_marks_save_csv (CirMarking *marking, const char *path, GError **error)
{
  const char *const *titles = cir_marking_get_titles (marking);
  g_autoptr (GString) csv = g_string_new (BYTE_ORDER_MARK);

  append_header (csv, titles);
  for (guint i = 0; i < cir_marking_count_done (marking); i++)
    append_row (csv, cir_marking_get (marking, i), g_strv_length ((GStrv) titles));
  return cir_save_bytes (path, csv->str, csv->len, error);
}
