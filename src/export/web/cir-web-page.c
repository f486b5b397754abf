/* Fills in player/page.html, where {{name}} stands for one of the values below. */
#include "config.h"

#include "export/web/cir-web-page.h"

#include <glib/gi18n.h>

#include "cir-web-resources.h"
#include "export/web/cir-web-colors.h"
#include "export/web/cir-web-run.h"
#include "export/web/cir-web-text.h"
#include "i18n/cir-language.h"

static const struct
{
  const char *name;
  const char *text;
} words[] = {
  { "back", N_ ("Back") },
  { "check", N_ ("Check") },
  { "choose", N_ ("Choose the next line") },
  { "close", N_ ("Close") },
  { "code", N_ ("Code") },
  { "console", N_ ("Console") },
  { "contents", N_ ("Contents") },
  { "counter", N_ ("Step %u of %u") },
  { "empty-console", N_ ("Nothing printed yet.") },
  { "empty-slot", N_ ("Line %u: not chosen yet") },
  { "first-step", N_ ("Restart") },
  { "guess", N_ ("Your console") },
  { "invitation", N_ ("Guess the order first") },
  { "keys", N_ ("Keys: ← and → step, Space runs, Home and End jump, P predicts.") },
  { "no-script",
    N_ ("Open this file in a web browser to see it play. Here are its steps in words.") },
  { "page", N_ ("Page") },
  { "pause", N_ ("Pause") },
  { "predict", N_ ("Predict") },
  { "question", N_ ("In what order are these lines printed?") },
  { "run", N_ ("Run") },
  { "scrubber", N_ ("Timeline") },
  { "slot", N_ ("Line %u: %s") },
  { "speed", N_ ("Speed") },
  { "stage", N_ ("Stack and queues") },
  { "step", N_ ("Step") },
  { "time", N_ ("Time") },
  { "undo", N_ ("Undo") },
};

/* Each after those that it imports. */
static const char *const modules[] = {
  "data.js",    "elements.js", "marks.js",  "stage.js",
  "outputs.js", "predict.js",  "player.js", "main.js",
};

static char *
dup_resource (const char *name)
{
  g_autofree char *path = g_strconcat ("/app/ciranda/Ciranda/player/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (cir_web_player_get_resource (), path, 0, NULL);

  return g_strdup (g_bytes_get_data (bytes, NULL));
}

/* Returns: the file without its block comments, its indents or the words that make it a module */
static char *
dup_trimmed (const char *name)
{
  g_autoptr (GRegex) needless = g_regex_new ("/\\*.*?\\*/\\n?|^import .*?;\\n|^export |^ +",
                                             G_REGEX_DOTALL | G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *text = dup_resource (name);

  return g_regex_replace_literal (needless, text, -1, 0, "", 0, NULL);
}

static char *
dup_script (void)
{
  GString *script = g_string_new ("'use strict';\n");

  for (gsize i = 0; i < G_N_ELEMENTS (modules); i++)
    {
      g_autofree char *module = dup_trimmed (modules[i]);

      g_string_append (script, module);
    }
  return g_string_free (script, FALSE);
}

static char *
dup_style (void)
{
  g_autofree char *sheet = dup_trimmed ("page.css");
  GString *css = g_string_new (sheet);

  cir_web_colors_append_css (css);
  return g_string_free (css, FALSE);
}

static char *
dup_icon (void)
{
  g_autofree char *svg = dup_resource (APP_ID ".svg");

  return g_base64_encode ((const guchar *) svg, strlen (svg));
}

/* The page's policy lets no script run but the one with this digest. */
static char *
dup_digest (const char *script)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize length = sizeof digest;

  g_checksum_update (checksum, (const guchar *) script, -1);
  g_checksum_get_digest (checksum, digest, &length);
  return g_base64_encode (digest, length);
}

static char *
dup_title (const CirHandout *handout)
{
  return cir_web_text_escape (handout->run->title != NULL ? handout->run->title : "Ciranda");
}

static const char *
get_chapter (const CirHandout *handout)
{
  return handout->run->text != NULL ? handout->run->text->chapter : "";
}

static gboolean
are_lessons (GPtrArray *handouts)
{
  for (guint i = 0; i < handouts->len; i++)
    if (((const CirHandout *) handouts->pdata[i])->run->lesson == NULL)
      return FALSE;
  return TRUE;
}

static char *
dup_subtitle (const CirHandout *handout)
{
  const char *runtime = handout->run->runtime == CIR_RUNTIME_NODE ? "Node.js" : _ ("Browser");
  g_autofree char *chapter = cir_web_text_escape (get_chapter (handout));

  if (*chapter == '\0' || g_str_equal (chapter, runtime))
    return g_strdup (runtime);
  return g_strdup_printf ("%s · %s", chapter, runtime);
}

static char *
dup_contents (GPtrArray *handouts)
{
  GString *html = g_string_new (NULL);

  for (guint i = 0; i < handouts->len; i++)
    {
      const char *chapter = get_chapter (handouts->pdata[i]);
      g_autofree char *heading = cir_web_text_escape (chapter);
      g_autofree char *title = dup_title (handouts->pdata[i]);

      if (i == 0 || !g_str_equal (chapter, get_chapter (handouts->pdata[i - 1])))
        {
          g_string_append (html, i > 0 ? "</ol></div><div>" : "<div>");
          if (*heading != '\0')
            g_string_append_printf (html, "<h2>%s</h2>", heading);
          g_string_append (html, "<ol>\n");
        }
      g_string_append_printf (html, "<li><a href=\"#%u\"><span>%u</span> %s</a></li>\n", i + 1,
                              i + 1, title);
    }
  g_string_append (html, "</ol></div>");
  return g_string_free (html, FALSE);
}

static char *
dup_runs (GPtrArray *handouts)
{
  GString *html = g_string_new (NULL);

  for (guint i = 0; i < handouts->len; i++)
    {
      CirHandout *handout = handouts->pdata[i];
      g_autofree char *title = dup_title (handout);
      g_autofree char *subtitle = dup_subtitle (handout);

      if (g_cancellable_is_cancelled (handout->meter->cancellable))
        break;
      g_string_append_printf (html, "<section id=%u><h2>%s</h2><p class=chapter>%s</p>\n", i + 1,
                              title, subtitle);
      cir_web_run_append (handout, html);
      g_string_append (html, "</section>\n");
    }
  return g_string_free (html, FALSE);
}

static gboolean
fill_cb (const GMatchInfo *match, GString *html, gpointer values)
{
  g_autofree char *name = g_match_info_fetch (match, 1);

  g_string_append (html, g_hash_table_lookup (values, name));
  return FALSE;
}

GBytes *
cir_web_page_write (GPtrArray *handouts, const char *title)
{
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GRegex) blank = g_regex_new ("\\{\\{([a-z-]+)\\}\\}", 0, 0, NULL);
  g_autofree char *template = dup_trimmed ("page.html");
  char *script = dup_script ();
  char *html;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    g_hash_table_insert (values, (char *) words[i].name, cir_web_text_escape (_ (words[i].text)));
  g_hash_table_insert (values, "language", g_strdelimit (g_strdup (cir_language_get ()), "_", '-'));
  g_hash_table_insert (values, "title", cir_web_text_escape (title != NULL ? title : "Ciranda"));
  g_hash_table_insert (
      values, "next",
      cir_web_text_escape (are_lessons (handouts) ? _ ("Next Lesson") : _ ("Next Snippet")));
  g_hash_table_insert (values, "icon", dup_icon ());
  g_hash_table_insert (values, "style", dup_style ());
  g_hash_table_insert (values, "digest", dup_digest (script));
  g_hash_table_insert (values, "script", script);
  g_hash_table_insert (values, "chapters", dup_contents (handouts));
  g_hash_table_insert (values, "runs", dup_runs (handouts));

  html = g_regex_replace_eval (blank, template, -1, 0, 0, fill_cb, values, NULL);
  return g_bytes_new_take (html, strlen (html));
}
