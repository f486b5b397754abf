/* What Ciranda writes into a lesson's file reads back the same. */

#include <glib/gstdio.h>
#include <string.h>

#include "i18n/cir-language.h"
#include "lessons/cir-lesson-writer.h"
#include "lessons/cir-library.h"
#include "lessons/cir-moment.h"
#include "run/cir-run.h"

/* Of a run that goes on and on, so many steps are tried. */
#define MAX_STEPS 150

static const char *const awkward_snippets[] = {
  ("for (const s of ['', ' ', '*', 'a*', 'A', 'a', 'a (2nd time)', 'a (2nd time)', 'x starts',\n"
   "  'two\\nlines', 'no\\u00a0break', '\\x1b[31mred', '```', '# no', 'Straße', 'long'.repeat(40)])"
   "\n  queueMicrotask(() => console.log(s));\n"),
  ("const o = { 'prints x'() {}, ''() {}, 'a (3rd time)'() {}, 'line 1'() {} };\n"
   "o['prints x'](); o[''](); o['a (3rd time)'](); o['line 1'](); o['prints x']();\n"),
  "let n = 0;\nconst id = setInterval(function tick() { if (++n > 23) clearInterval(id); }, 5);\n",
  "function* g() { yield 1; }\ng();\nalert('x');\nsetTimeout('no');\nmissing();\n",
  "// @html <p id=a>\n// @at 5ms click #a\na.onclick = () => a.append('x');\n",
  ("// @file w.js onmessage = (e) => postMessage(e.data + 1);\nconst w = new Worker('w.js');\n"
   "w.onmessage = (e) => { console.log(e.data); w.terminate(); };\nw.postMessage(1);\n"),
  "// @runtime node\nrequire('crypto').pbkdf2('a', 'b', 1, 8, 'sha1', () => {});\n",
  "// @runtime node\nsetTimeout(() => {});\nsetImmediate(() => process.nextTick(() => {}));\n",
};

static CirLesson *
write_and_read (const CirLessonText *text, CirLesson *base)
{
  g_autofree char *written = cir_lesson_write (text, base);
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "a.lesson", NULL);
  g_autoptr (GError) error = NULL;
  CirLesson *lesson;

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_cache_dir (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, written, -1, NULL));
  lesson = cir_lesson_load (path, &error);
  g_assert_no_error (error);
  g_assert_cmpint (g_remove (path), ==, 0);
  return lesson;
}

static GPtrArray *
new_moments (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) cir_moment_free);
}

static void
add_moment (GPtrArray *moments, const char *phrase, const char *note)
{
  CirMoment *moment = cir_moment_parse (phrase);

  moment->note = g_strdup (note);
  g_ptr_array_add (moments, moment);
}

/* A note goes on each step, through a file, and is looked for in another run. */
static void
check_every_step (const char *code)
{
  g_autoptr (CirTrace) trace = cir_run_source_sync (code, NULL, NULL);
  g_autoptr (CirTrace) again = cir_run_source_sync (code, NULL, NULL);

  for (CirDetail detail = CIR_DETAIL_COARSE; detail <= CIR_DETAIL_FINE; detail++)
    {
      g_autoptr (CirSteps) steps = cir_steps_new (trace, detail);
      g_autoptr (CirSteps) steps_again = cir_steps_new (again, detail);
      g_autoptr (GPtrArray) moments = new_moments ();
      g_autoptr (CirLesson) lesson = NULL;

      for (guint step = 1; step <= MIN (cir_steps_get_last (steps), MAX_STEPS); step++)
        {
          g_autofree char *phrase = cir_moment_describe (trace, cir_moment_choose (steps, step));

          add_moment (moments, phrase, "Here.");
        }
      lesson =
          write_and_read (&(CirLessonText){ "T", "", "", "", "", code, .moments = moments }, NULL);
      g_assert_cmpuint (moments->len, >, 0);
      for (guint i = 0; i < moments->len; i++)
        {
          const CirMoment *moment = cir_lesson_get_text (lesson, NULL)->moments->pdata[i];

          if (cir_steps_find (steps_again, cir_moment_find (moment, again)) != i + 1)
            g_test_fail_printf ("“%s” is not step %u of:\n%s", moment->phrase, i + 1, code);
        }
    }
}

static void
test_every_step (void)
{
  static const char *const ids[] = {
    "call-stack", "blocking", "real-click",         "unhandled", "fetch",
    "xhr",        "frames",   "all-or-all-settled", "phases",    "one-waiter",
  };
  g_autoptr (CirLibrary) library = cir_library_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (awkward_snippets); i++)
    check_every_step (awkward_snippets[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    check_every_step (cir_lesson_get_text (cir_library_find (library, ids[i]), NULL)->code);
}

static void
test_plain_words (void)
{
  g_autoptr (CirTrace) trace = cir_run_source_sync (
      "function ring() { console.log('Ding'); }\nsetTimeout(ring, 5);\nring();", NULL, NULL);
  g_autoptr (CirSteps) steps = cir_steps_new (trace, CIR_DETAIL_NORMAL);
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint step = 1; step < cir_steps_get_last (steps); step++)
    {
      g_autofree char *phrase = cir_moment_describe (trace, cir_moment_choose (steps, step));

      g_string_append_printf (all, "%s|", phrase);
    }
  g_assert_cmpstr (all->str, ==,
                   "script starts|ring waits|ring starts|prints Ding|ring returns|script returns|"
                   "the loop is idle|ring joins the task queue|ring starts (2nd time)|"
                   "prints Ding (2nd time)|ring returns (2nd time)|");
}

static void
test_real_time_is_not_quoted (void)
{
  g_autoptr (CirTrace) trace = cir_run_source_sync (
      "const t = Date.now();\nlet x = 0;\nfor (let i = 0; i < 2e8; i++) x ^= i;\n"
      "console.log('took', Date.now() - t);",
      NULL, NULL);
  g_autoptr (CirMoment) print = cir_moment_parse ("prints *");
  g_autofree char *phrase = cir_moment_describe (trace, cir_moment_find (print, trace));

  g_assert_cmpstr (phrase, ==, "prints took *");
}

static char *
dup_random_text (GRand *dice)
{
  static const char *const pieces[] = {
    "`",   "```", "````", "\n", "\n\n", "\n```\n", "\n  ", " ",        "  ",     "\t",     "#",
    "\n#", ":",   "ação", "😀",  "%s",   "<b>",     "\\n",  "\nnote: ", "\u00a0", "\u2028",
  };
  GString *text = g_string_new (NULL);

  for (int i = g_rand_int_range (dice, 0, 8); i > 0; i--)
    g_string_append (text, pieces[g_rand_int_range (dice, 0, G_N_ELEMENTS (pieces))]);
  g_strstrip (text->str);
  g_string_set_size (text, strlen (text->str));
  return g_string_free (text->len > 0 ? text : g_string_append (text, "x"), FALSE);
}

static void
test_any_text (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (17);

  for (guint round = 0; round < 300; round++)
    {
      g_autoptr (GPtrArray) moments = new_moments ();
      g_auto (GStrv) words = g_new0 (char *, 7);
      g_autofree char *code = NULL;
      g_autoptr (CirLesson) lesson = NULL;
      const CirLessonText *read;

      for (guint i = 0; i < 6; i++)
        words[i] = dup_random_text (dice);
      code = g_strconcat (round % 2 ? "\n  " : "", words[4], NULL);
      add_moment (moments, "script starts", words[5]);
      lesson = write_and_read (
          &(CirLessonText){ words[0], words[1], words[2], words[3], "", code, .moments = moments },
          NULL);

      read = cir_lesson_get_text (lesson, NULL);
      g_assert_cmpstr (read->title, ==, words[0]);
      g_assert_cmpstr (read->chapter, ==, words[1]);
      g_assert_cmpstr (read->watch, ==, words[2]);
      g_assert_cmpstr (read->closing, ==, words[3]);
      g_assert_cmpstr (read->code, ==, code);
      g_assert_cmpstr (((CirMoment *) read->moments->pdata[0])->note, ==, words[5]);
    }
}

static void
test_keeps_the_rest (void)
{
  g_autoptr (CirLesson) base = cir_lesson_parse (
      "", "",
      "# By Ana\nformat: 1\nkeywords: bell\ntitle: Both\ncode:\n```\nf();\n```\noutput:\n```\n```\n"
      "when: f starts\nnote: Shared\nlanguage: en\n# To do\nwatch: Look\n"
      "language: pt_BR\ntitle: Sino\nwatch: Veja\n",
      -1, NULL);
  CirLessonText text = *cir_lesson_get_text (base, NULL);
  g_autoptr (CirLesson) reworded = NULL;
  g_autoptr (CirLesson) recoded = NULL;
  const CirLessonText *other;

  text.watch = "";
  reworded = write_and_read (&text, base);
  g_assert_cmpstr (cir_lesson_get_file (reworded)->comments->str, ==, "# By Ana\n# To do\n");
  g_assert_cmpstr (cir_lesson_get_text (reworded, NULL)->watch, ==, "");
  g_assert_cmpstr (cir_lesson_get_text (reworded, NULL)->keywords, ==, "bell");
  g_assert_cmpstr (cir_lesson_get_text (reworded, NULL)->output, ==, "");
  g_assert_cmpuint (cir_lesson_get_text (reworded, NULL)->moments->len, ==, 1);

  text.code = "g();";
  recoded = write_and_read (&text, base);
  g_assert_null (cir_lesson_get_text (recoded, NULL)->output);
  other = cir_lesson_get_text (recoded, CIR_LANGUAGE_PORTUGUESE);
  g_assert_cmpstr (other->title, ==, "Sino");
  g_assert_cmpstr (other->watch, ==, "Veja");
  g_assert_cmpstr (other->code, ==, "f();");
  g_assert_cmpstr (other->output, ==, "");
  g_assert_cmpuint (other->moments->len, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cir_language_init ();
  cir_language_set (CIR_LANGUAGE_ENGLISH);

  g_test_add_func ("/writing/plain-words", test_plain_words);
  g_test_add_func ("/writing/every-step", test_every_step);
  g_test_add_func ("/writing/real-time-is-not-quoted", test_real_time_is_not_quoted);
  g_test_add_func ("/writing/any-text", test_any_text);
  g_test_add_func ("/writing/keeps-the-rest", test_keeps_the_rest);
  return g_test_run ();
}
