/* The glossary and the manual, as they are built into the program. */

#include <string.h>

#include "i18n/cir-language.h"
#include "lessons/cir-glossary.h"
#include "lessons/cir-library.h"
#include "lessons/cir-manual.h"

/* Each has a Portuguese twin. */
static const char *const translated[] = { "teaching", "exercises" };

static GPtrArray *
find_terms (const char *language, const char *query)
{
  cir_language_set (language);
  return cir_glossary_find (query);
}

static void
test_terms_in_step (void)
{
  g_autoptr (CirLibrary) library = cir_library_new ();
  g_autoptr (GPtrArray) english = find_terms (CIR_LANGUAGE_ENGLISH, "");
  g_autoptr (GPtrArray) portuguese = find_terms (CIR_LANGUAGE_PORTUGUESE, "");

  g_assert_cmpuint (english->len, >, 20);
  for (guint i = 0; i < english->len; i++)
    {
      const CirTerm *term = english->pdata[i];
      const CirTerm *twin = portuguese->pdata[i];
      g_autoptr (GPtrArray) found = cir_glossary_find (term->name);

      g_assert_cmpstr (((CirTerm *) found->pdata[0])->name, ==, twin->name);
      g_assert_cmpstr (term->meaning, !=, twin->meaning);
      g_assert_cmpstrv (term->lessons, twin->lessons);
      for (char **id = term->lessons; *id != NULL; id++)
        g_assert_nonnull (cir_library_find (library, *id));
    }
}

static void
test_names (void)
{
  static const char *const rows[][2] = {
    { "macrotarefa", "Task" },
    { " MACRO-TAREFAS ", "Task" },
    { "macrotasks", "Task" },
    { "macrot", "Task" },
    { "microtarefas", "Microtask" },
    { "Callback Queue", "Task queue" },
    { "fila de callback", "Task queue" },
    { "job queue", "Microtask queue" },
    { "callstack", "Call stack" },
    { "pilha de chamadas", "Call stack" },
    { "laco de eventos", "Event loop" },
    { "contexto de execução global", "Execution context" },
    { "resolvida", "Settled" },
    { "quadro", "Rendering" },
    { "await", "async/await" },
    { "doom", "Callback hell" },
    { "banana", NULL },
    { "<&>", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GPtrArray) terms = find_terms (CIR_LANGUAGE_ENGLISH, rows[i][0]);

      g_assert_cmpstr (terms->len > 0 ? ((CirTerm *) terms->pdata[0])->name : NULL, ==, rows[i][1]);
    }
}

static char *
dup_source (const char *page)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "docs", page, NULL);
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static GPtrArray *
list_matches (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (found, g_match_info_fetch (match, 1));
  return found;
}

static gboolean
leads_somewhere (const char *page, const char *link)
{
  g_auto (GStrv) parts = g_strsplit (link, "#", 2);
  g_autoptr (GPtrArray) blocks = cir_manual_read (*parts[0] != '\0' ? parts[0] : page, "Mono");

  for (guint i = 0; blocks != NULL && i < blocks->len; i++)
    if (parts[1] == NULL || g_strcmp0 (((CirBlock *) blocks->pdata[i])->anchor, parts[1]) == 0)
      return TRUE;
  return FALSE;
}

static void
check_links (const char *page)
{
  g_autofree char *source = dup_source (page);
  g_autoptr (GPtrArray) links = list_matches ("\\]\\(([^)]+)\\)", source);

  g_assert_cmpuint (links->len, >, 0);

  /* A link to the sources is shown as its words. */
  for (guint i = 0; i < links->len; i++)
    if (!g_str_has_prefix (links->pdata[i], "../") && !leads_somewhere (page, links->pdata[i]))
      g_test_fail_printf ("%s links to %s, which data/help does not have", page,
                          (char *) links->pdata[i]);
}

/* What a translation must keep: the shape, the links' pages, the options and the function keys. */
static char *
dup_outline (const CirBlock *block)
{
  GString *outline = g_string_new (NULL);

  g_string_printf (outline, "kind %d, size %u, %u texts", block->kind, block->size,
                   block->texts->len);

  /* A listing with no command is a sample file, whose `--` is JavaScript's. */
  if (block->kind == CIR_BLOCK_CODE && strstr (block->texts->pdata[0], "ciranda ") == NULL)
    return g_string_free (outline, FALSE);
  for (guint i = 0; i < block->texts->len; i++)
    {
      g_autoptr (GPtrArray) facts =
          list_matches ("((?<=href=\")[a-z]+|--[a-z]+|\\bF[0-9]+)", block->texts->pdata[i]);

      for (guint fact = 0; fact < facts->len; fact++)
        g_string_append_printf (outline, ", %s", (char *) facts->pdata[fact]);
    }
  return g_string_free (outline, FALSE);
}

static void
test_manuals_in_step (gconstpointer name)
{
  g_autofree char *page = g_strconcat (name, ".md", NULL);
  g_autofree char *twin = g_strconcat (name, ".pt_BR.md", NULL);
  g_autoptr (GPtrArray) english = cir_manual_read (page, "Mono");
  g_autoptr (GPtrArray) portuguese = cir_manual_read (twin, "Mono");

  check_links (page);
  check_links (twin);
  for (guint i = 0; i < MIN (english->len, portuguese->len); i++)
    {
      const CirBlock *block = english->pdata[i];
      g_autofree char *ours = dup_outline (block);
      g_autofree char *theirs = dup_outline (portuguese->pdata[i]);

      if (!g_str_equal (ours, theirs))
        {
          g_test_fail_printf ("At “%s”, %s has (%s) and %s has (%s)",
                              (char *) block->texts->pdata[0], page, ours, twin, theirs);
          return;
        }
    }
  g_assert_cmpuint (english->len, ==, portuguese->len);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cir_language_init ();

  g_test_add_func ("/glossary/terms-in-step", test_terms_in_step);
  g_test_add_func ("/glossary/names", test_names);
  for (gsize i = 0; i < G_N_ELEMENTS (translated); i++)
    {
      g_autofree char *path = g_strconcat ("/manual/in-step/", translated[i], NULL);

      g_test_add_data_func (path, translated[i], test_manuals_in_step);
    }
  return g_test_run ();
}
