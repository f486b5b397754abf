#include "config.h"

#include "exam/cir-exam-moodle.h"

#include <glib/gi18n.h>

/* XML 1.0 has no way to write these, not even as numbers. */
static gboolean
is_forbidden (gunichar c)
{
  return (c < ' ' && c != '\t' && c != '\n') || c == 0xfffe || c == 0xffff;
}

static void
add_text (GString *xml, const char *opening, const char *text, const char *closing)
{
  g_autoptr (GString) allowed = g_string_new (NULL);
  g_autofree char *escaped = NULL;

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    g_string_append_unichar (allowed,
                             is_forbidden (g_utf8_get_char (c)) ? 0xfffd : g_utf8_get_char (c));
  escaped = g_markup_escape_text (allowed->str, -1);
  g_string_append_printf (xml, "%s<text>%s</text>%s\n", opening, escaped, closing);
}

static void
add_category (GString *xml, const CirExam *exam, guint slot)
{
  g_autoptr (GString) title = g_string_new (exam->title);
  g_autofree char *name = g_strdup_printf (_ ("Question %02u"), slot + 1);
  g_autofree char *path = NULL;

  /* A single slash would start another category. */
  g_string_replace (title, "/", "//", 0);
  path = g_strdup_printf ("$course$/%s (%u)/%s", title->str, exam->seed, name);
  g_string_append (xml, "  <question type=\"category\">\n");
  add_text (xml, "    <category>", path, "</category>");
  g_string_append (xml, "  </question>\n");
}

static void
add_answer (GString *xml, const CirExamOption *option, gboolean right)
{
  g_autofree char *console = g_markup_printf_escaped ("<pre>\n%s</pre>", option->console);
  g_autofree char *feedback =
      right
          ? g_markup_printf_escaped ("<p>%s</p>", _ ("Right answer"))
          : g_markup_printf_escaped ("<p><b>%s.</b> %s</p>", cir_mistake_get_name (option->mistake),
                                     cir_mistake_get_correction (option->mistake));

  g_string_append_printf (xml, "    <answer fraction=\"%d\" format=\"html\">\n", right ? 100 : 0);
  add_text (xml, "      ", console, "");
  add_text (xml, "      <feedback format=\"html\">", feedback, "</feedback>");
  g_string_append (xml, "    </answer>\n");
}

static void
add_item (GString *xml, const CirExamItem *item)
{
  g_autofree char *html = g_markup_printf_escaped ("<p>%s</p><pre><code>%s</code></pre>",
                                                   cir_exam_item_get_prompt (item), item->code);

  g_string_append (xml, "  <question type=\"multichoice\">\n");
  add_text (xml, "    <name>", item->name, "</name>");
  add_text (xml, "    <questiontext format=\"html\">", html, "</questiontext>");
  g_string_append (xml, "    <defaultgrade>1</defaultgrade>\n"
                        "    <single>true</single>\n"
                        "    <shuffleanswers>1</shuffleanswers>\n"
                        "    <answernumbering>abc</answernumbering>\n");
  for (guint i = 0; i < item->n_options; i++)
    add_answer (xml, &item->options[i], i == item->right);
  g_string_append (xml, "  </question>\n");
}

char *
cir_exam_dup_moodle (const CirExam *exam)
{
  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");

  for (guint slot = 0; slot < exam->n_questions; slot++)
    {
      add_category (xml, exam, slot);
      for (guint i = 0; i < exam->items->len; i++)
        if (((CirExamItem *) exam->items->pdata[i])->slot == slot)
          add_item (xml, exam->items->pdata[i]);
    }
  return g_string_free (g_string_append (xml, "</quiz>\n"), FALSE);
}
