/* test-findings FOLDER: each ID.….faulty.js there has that finding alone, and the others none. */
#include "diagnostics/cir-findings.h"
#include "lessons/cir-library.h"
#include "run/cir-run.h"
#include "support.h"

#define DAMAGES 300

static CirTrace *
run_with_sites (const char *source)
{
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (source, NULL, NULL);
  g_autoptr (CirRequest) request = cir_request_new (source, snippet->runtime);
  g_autoptr (GError) error = NULL;
  CirTrace *trace;

  request->defers_variables = request->wants_sites = TRUE;
  trace = cir_run_sync (request, NULL, &error);
  g_assert_no_error (error);
  return trace;
}

static GPtrArray *
diagnose (const char *source)
{
  g_autoptr (CirTrace) trace = run_with_sites (source);

  g_assert_cmpint (cir_trace_get_end (trace)->stop, ==, CIR_STOP_NONE);
  return cir_findings_list (source, trace);
}

static void
check_repair (const CirFinding *finding)
{
  g_autoptr (CirOffer) repair = cir_finding_dup_repair (finding);
  g_autoptr (GPtrArray) left = repair != NULL ? diagnose (repair->source) : NULL;

  for (guint i = 0; left != NULL && i < left->len; i++)
    {
      const CirFinding *other = left->pdata[i];

      g_assert_false (other->kind == finding->kind && other->range.line == finding->range.line);
    }
}

static void
test_file (gconstpointer path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *id = g_strndup (name, strcspn (name, "."));
  g_autoptr (CirLibrary) library = cir_library_new ();
  g_autoptr (GPtrArray) findings = NULL;
  g_autofree char *source = NULL;

  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));
  findings = diagnose (source);
  g_assert_cmpint (findings->len > 0, ==, g_str_has_suffix (name, ".faulty.js"));
  for (guint i = 0; i < findings->len; i++)
    {
      const CirFinding *finding = findings->pdata[i];

      g_assert_cmpstr (cir_finding_kind_get_id (finding->kind), ==, id);
      g_assert_cmpuint (finding->index, >, 0);
      g_assert_nonnull (cir_library_find (library, finding->lesson));
      check_repair (finding);
    }
}

static void
test_sentences_and_repairs (void)
{
  static const char *const cases[][3] = {
    { "const f = async () => 2;\nasync function g() { console.log(f() + 1); }\ng();",
      "`f()` gives a promise, and line 2 uses that promise as if it were its value.",
      "const f = async () => 2;\nasync function g() { console.log(await f() + 1); }\ng();" },
    { "function ring() {}\nsetTimeout(ring(), 9);",
      "`ring()` runs at once, so `setTimeout` gets its result, `undefined`, and no function to "
      "call later.",
      "function ring() {}\nsetTimeout(() => ring(), 9);" },
    { "for (var é = 0; é < 3; é++) setTimeout(() => console.log(é));",
      "The callbacks made in the loop on line 1 share one `é`. When this one runs, the loop is "
      "over, and it reads the last value, `3`.",
      "for (let é = 0; é < 3; é++) setTimeout(() => console.log(é));" },
    { "let a;\nsetTimeout(() => { a = 1; console.log(a); }, 50);\nconsole.log(a);",
      "`a` is read here while it is still `undefined`. Line 2 gives it its value only later, at "
      "50 ms.",
      NULL },
    { "// @route /a 200 100ms\n// @route /b 200 300ms\n"
      "const a = await fetch('/a');\nconst b = await fetch('/b');\nconsole.log(a.ok, b.ok);",
      "`fetch('/b')` starts only after `fetch('/a')` has ended, though it does not use that "
      "result. In turn, these 2 waits take 400 ms; started together they would take 300 ms, which "
      "is 100 ms less.",
      NULL },
    { "setTimeout(function ring() {}, 10);\nconst t = Date.now();\nwhile (Date.now() - t < 200);",
      "This code keeps the stack busy for 200 ms, so `ring`, which was due at 10 ms, has to wait "
      "until 200 ms.",
      NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) findings = diagnose (cases[i][0]);
      g_autoptr (CirOffer) repair = NULL;
      g_autofree char *sentence = NULL;

      g_assert_cmpuint (findings->len, ==, 1);
      sentence = cir_finding_dup_sentence (findings->pdata[0], CIR_TEXT_PLAIN);
      g_assert_cmpstr (sentence, ==, cases[i][1]);
      repair = cir_finding_dup_repair (findings->pdata[0]);
      g_assert_cmpstr (repair != NULL ? repair->source : NULL, ==, cases[i][2]);
    }
}

/* Returns: @trace, with a word of one site swapped for that of another */
static CirTrace *
damage_sites (CirTrace *trace, GRand *dice)
{
  CirTransition end = *cir_trace_get_end (trace);
  g_auto (GStrv) lines = g_strsplit (end.detail, "\n", -1);
  int count = (int) g_strv_length (lines) - 1;
  int target = g_rand_int_range (dice, 0, count);
  g_auto (GStrv) words = g_strsplit (lines[target], " ", -1);
  g_auto (GStrv) others = g_strsplit (lines[g_rand_int_range (dice, 0, count)], " ", -1);
  g_autofree char *sites = NULL;
  CirTrace *damaged = cir_trace_new ();

  for (guint i = 0; i < 4; i++)
    if (g_rand_boolean (dice))
      {
        g_free (words[i]);
        words[i] = g_strdup (others[i]);
      }
  g_free (lines[target]);
  lines[target] = g_strjoinv (" ", words);
  end.detail = sites = g_strjoinv ("\n", lines);

  for (guint i = 0; i + 1 < cir_trace_get_length (trace); i++)
    cir_trace_append (damaged, cir_trace_get (trace, i));
  cir_trace_append (damaged, &end);
  return damaged;
}

/* What the runner sends is not trusted. */
static void
test_damaged_sites (gconstpointer path)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (CirTrace) trace = NULL;
  g_autofree char *source = NULL;

  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));
  trace = run_with_sites (source);
  for (guint i = 0; i < DAMAGES; i++)
    {
      g_autoptr (CirTrace) damaged = damage_sites (trace, dice);
      g_autoptr (GPtrArray) findings = cir_findings_list (source, damaged);

      for (guint j = 0; j < findings->len; j++)
        {
          g_autofree char *sentence = cir_finding_dup_sentence (findings->pdata[j], CIR_TEXT_PLAIN);

          g_assert_true (g_utf8_validate (sentence, -1, NULL));
        }
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) folder = NULL;

  g_test_init (&argc, &argv, NULL);
  folder = g_dir_open (argv[1], 0, NULL);
  g_assert_nonnull (folder);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *test = g_strconcat ("/findings/files/", name, NULL);
      g_autofree char *damaged = g_strconcat ("/findings/damaged/", name, NULL);

      g_test_add_data_func_full (test, g_build_filename (argv[1], name, NULL), test_file, g_free);
      if (g_str_has_suffix (name, ".1.faulty.js"))
        g_test_add_data_func_full (damaged, g_build_filename (argv[1], name, NULL),
                                   test_damaged_sites, g_free);
    }
  g_test_add_func ("/findings/sentences-and-repairs", test_sentences_and_repairs);
  return g_test_run ();
}
