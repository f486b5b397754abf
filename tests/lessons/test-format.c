#include <glib/gstdio.h>
#include <string.h>

#include "i18n/cir-language.h"
#include "lessons/cir-lesson-file.h"
#include "lessons/cir-library.h"
#include "lessons/cir-moment.h"
#include "session/cir-panels.h"
#include "session/cir-session.h"

#define CODE "code:\n```\nring();\n```\n"
#define MINIMAL "format: 1\ntitle: Bell\n" CODE

static CirLesson *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  CirLesson *lesson = cir_lesson_parse ("bell", "bell.lesson", text, -1, &error);

  g_assert_no_error (error);
  return lesson;
}

static void
test_spellings (void)
{
  static const char *const spellings[] = {
    "format: 1\nfirst-class: yes\npanels: stack, web-apis\ntitle: The bell\nwatch: One two\n"
    "code:\n```\n  # ring();\n```\nwhen: ring starts\nnote: Now\n",

    "\xef\xbb\xbf"
    "format: 1\r\nfirst-class: yes\r\npanels: stack, web-apis\r\ntitle: The bell\r\nwatch: One\r\n"
    " two\r\ncode:\r\n```\r\n  # ring();\r\n```\r\nwhen: ring starts\r\nnote: Now",

    "\n# Mine\n FORMAT : 1 \n First Class:YES\n Panels: Web APIs  Stack,\n Title:\tThe  bell\n"
    " Watch:\n   One\n\t\ttwo\n\n Code:\n\n ```js\n  # ring();\n ``` \n"
    " When:  Ring  STARTS\n Note:\xc2\xa0Now\n",

    "format: 1\nfirst_class: yes\npanels: stack web-apis\nlanguage: PT-br\ntitle: The bell\n"
    "watch: One two\ncode: ```\n  # ring();\n```\nwhen: ring starts (1st time)\nnote: Now\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (CirLesson) lesson = parse (spellings[i]);
      const CirLessonText *text = cir_lesson_get_text (lesson, "en");
      const CirMoment *moment = text->moments->pdata[0];

      g_assert_true (text->first_class);
      g_assert_cmpuint (text->panels, ==, CIR_PANEL_STACK | CIR_PANEL_APIS);
      g_assert_cmpstr (text->title, ==, "The bell");
      g_assert_cmpstr (text->watch, ==, "One two");
      g_assert_cmpstr (text->code, ==, "  # ring();");
      g_assert_null (text->output);
      g_assert_cmpstr (moment->subject, ==, "ring");
      g_assert_cmpstr (moment->note, ==, "Now");
    }
}

static void
test_languages (void)
{
  g_autoptr (CirLesson) lesson = parse ("format: 1\ntitle: Shared\n" CODE "language: pt_BR\n"
                                        "title: Sino\nlanguage: en\nwatch: Look\n");

  g_assert_cmpstr (cir_lesson_get_text (lesson, "pt_BR")->title, ==, "Sino");
  g_assert_cmpstr (cir_lesson_get_text (lesson, "pt_BR")->watch, ==, "");
  g_assert_cmpstr (cir_lesson_get_text (lesson, "en")->title, ==, "Shared");
  g_assert_cmpstr (cir_lesson_get_text (lesson, "en")->code, ==, "ring();");
}

static void
test_longer_fence (void)
{
  g_autoptr (CirLesson) lesson = parse ("format: 1\ntitle: Bell\ncode:\n````\n/*\n```\n*/\n````\n");

  g_assert_cmpstr (cir_lesson_get_text (lesson, NULL)->code, ==, "/*\n```\n*/");
}

static void
test_errors (void)
{
  static const struct
  {
    const char *text;
    const char *message;
  } rows[] = {
    { "", "1: The file must start with “format: 1”." },
    { "# Hello\ntitle: Bell\n", "2: The file must start *" },
    { "format: one\n", "1: The file must start *" },
    { "format: 2\n<lesson/>\n", "1: Format 2 needs a newer *" },
    { "format: 1\ntitle: caf\xe9\n", "2: This line is not UTF-8 text." },
    { "format: 1\n" CODE, "1: The lesson has no “title”." },
    { "format: 1\n\nlanguage: en\ntitle: Bell\n", "3: The lesson has no “code”." },
    { "format: 1\ntitle: Bell\ncode:\n```\nring();\n", "4: This block is never closed.*" },
    { "format: 1\ntitle: Bell\ncode: ring();\n", "3: Put the text of “code” between *" },
    { "format: 1\ntitle: Bell\ncode:\n```\n\n// @until soon\n```\n", "6: *@until*" },
    { MINIMAL "watch: One\ntwo\n", "8: Expected “name: value”.*" },
    { MINIMAL "titel: Bell\n", "7: A lesson has no field “titel”.*" },
    { MINIMAL "title: Gong\n", "7: “title” is given twice." },
    { MINIMAL "panels: stack, heap\n", "7: There is no panel “heap”.*" },
    { MINIMAL "first-class: maybe\n", "7: “first-class” must be *" },
    { MINIMAL "language: fr\n", "7: The language must be *" },
    { MINIMAL "language: en\nlanguage: EN\n", "8: “EN” is given twice." },
    { MINIMAL "when: step 4\nnote: Now\n", "7: “step 4” is not a key moment *" },
    { MINIMAL "when: ring starts\n", "7: Each “when” needs a “note” *" },
    { MINIMAL "when: ring starts\n  note: Now\n", "7: Each “when” needs a “note” *" },
    { MINIMAL "note: Now\n", "7: This “note” has no “when” *" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *pattern = g_strconcat ("bell.lesson:", rows[i].message, NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (cir_lesson_parse ("bell", "bell.lesson", rows[i].text, -1, &error));
      g_assert_error (error, CIR_LESSON_FILE_ERROR, CIR_LESSON_FILE_ERROR_INVALID);
      if (!g_pattern_match_simple (pattern, error->message))
        g_test_fail_printf ("“%s” is not “%s”", error->message, pattern);
    }
}

static void
test_too_large (void)
{
  g_autofree char *text = g_strnfill (CIR_LESSON_FILE_MAX_BYTES + 1, '#');
  g_autoptr (GError) error = NULL;

  g_assert_null (cir_lesson_parse ("bell", "bell.lesson", text, -1, &error));
  g_assert_cmpstr (error->message, ==, "bell.lesson:1: The file is larger than 256 KB.");
}

static CirTrace *
new_trace (void)
{
  static const CirTransition transitions[] = {
    { .kind = CIR_KIND_START },
    { .kind = CIR_KIND_PAINT },
    { .kind = CIR_KIND_PUSH, .label = "script" },
    { .kind = CIR_KIND_LOG, .text = "Olá,  you?" },
    { .kind = CIR_KIND_REACT, .label = "ring", .state = CIR_STATE_FULFILLED },
    { .kind = CIR_KIND_ENQUEUE, .label = "ring", .queue = CIR_QUEUE_MICROTASK },
    { .kind = CIR_KIND_REACT, .label = "ring", .state = CIR_STATE_PENDING },
    { .kind = CIR_KIND_API_START, .label = "ring" },
    { .kind = CIR_KIND_ENQUEUE, .label = "ring", .queue = CIR_QUEUE_CHECK },
    { .kind = CIR_KIND_SKIP },
    { .kind = CIR_KIND_SKIP, .delay = 5 },
    { .kind = CIR_KIND_PAINT },
    { .kind = CIR_KIND_LOG, .text = "ring starts" },
    { .kind = CIR_KIND_PROMISE_SETTLE, .label = "f(1)", .state = CIR_STATE_REJECTED },
  };
  CirTrace *trace = cir_trace_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (transitions); i++)
    cir_trace_append (trace, &transitions[i]);
  return trace;
}

static void
test_moments (void)
{
  static const struct
  {
    const char *phrase;
    guint index;
  } rows[] = {
    { "script starts", 2 },
    { "prints OLÁ, you?", 3 },
    { "prints olá", 0 },
    { "prints olá, yo??", 0 },
    { "prints *you*", 3 },
    { "prints * (2nd time)", 12 },
    { "prints ring starts", 12 },
    { "ring starts", 0 },
    { "ring joins the microtask queue", 5 },
    { "ring joins the task queue", 8 },
    { "ring waits", 6 },
    { "ring waits (2nd time)", 7 },
    { "ring waits (3rd time)", 0 },
    { "time passes", 10 },
    { "the page is painted", 11 },
    { "f(1) is rejected", 13 },
    { "* is fulfilled", 0 },
  };
  g_autoptr (CirTrace) trace = new_trace ();

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      CirMoment *moment = cir_moment_parse (rows[i].phrase);

      g_test_message ("%s", rows[i].phrase);
      g_assert_cmpuint (cir_moment_find (moment, trace), ==, rows[i].index);
      cir_moment_free (moment);
    }
}

static void
test_check (void)
{
  static const struct
  {
    const char *claims;
    const char *message;
  } rows[] = {
    { "output:\n```\nOlá,  you? \nring starts\n\n```\nwhen: ring waits\nnote: Now\n", NULL },
    { "output:\n```\nOlá,  you?\nring\n```\n", "*:10: The code prints “ring starts” here*" },
    { "output:\n```\n```\n", "*:9: The code prints “Olá,  you?” here*" },
    { "output:\n```\nOlá,  you?\nring starts\nbye\n```\n", "*:11: The output states “bye”*" },
    { "when: gong waits\nnote: Now\n", "*:7: This key moment never happens*" },
  };
  g_autoptr (CirTrace) trace = new_trace ();

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *text = g_strconcat (MINIMAL, rows[i].claims, NULL);
      g_autoptr (CirLesson) lesson = parse (text);
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (cir_lesson_check (lesson, NULL, trace, &error), ==, rows[i].message == NULL);
      if (error != NULL && !g_pattern_match_simple (rows[i].message, error->message))
        g_test_fail_printf ("“%s” is not “%s”", error->message, rows[i].message);
    }
}

static void
test_search (void)
{
  g_autoptr (CirLesson) lesson = parse ("format: 1\ntitle: Execução\nkeywords: pilha\n" CODE);

  g_assert_true (cir_lesson_matches (lesson, NULL, "EXECUCAO"));
  g_assert_true (cir_lesson_matches (lesson, NULL, " pílha  ring( "));
  g_assert_true (cir_lesson_matches (lesson, NULL, ""));
  g_assert_false (cir_lesson_matches (lesson, NULL, "pilha fila"));
}

static void
write_file (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), name, NULL);

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static const char *
get_title (CirLibrary *library, guint position)
{
  g_autoptr (CirLesson) lesson = g_list_model_get_item (G_LIST_MODEL (library), position);

  return cir_lesson_get_text (lesson, "en")->title;
}

static void
test_folder (void)
{
  g_autoptr (CirLibrary) library = cir_library_new ();
  guint n_built_in = g_list_model_get_n_items (G_LIST_MODEL (library));

  write_file ("10.LESSON", "format: 1\ntitle: Ten\n" CODE);
  write_file ("2.lesson.txt", "format: 1\r\ntitle: Li\xe7\xe3o\r\n" CODE);
  write_file ("3.lesson", MINIMAL "oops\n");
  write_file (".hidden.lesson", "oops");
  write_file ("notes.txt", "oops");
  cir_library_set_folder (library, g_get_user_data_dir ());

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (library)), ==, n_built_in + 2);
  g_assert_cmpstr (get_title (library, 0), ==, "Lição");
  g_assert_cmpstr (get_title (library, 1), ==, "Ten");
  g_assert_true (g_str_has_prefix (cir_library_get_problems (library)[0], "3.lesson:7: "));
  g_assert_null (cir_library_get_problems (library)[1]);

  write_file ("3.lesson", MINIMAL);
  while (cir_library_get_problems (library)[0] != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (get_title (library, 1), ==, "Bell");

  cir_library_set_folder (library, NULL);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (library)), ==, n_built_in);
}

static void
test_folder_without_lessons (void)
{
  g_autoptr (CirLibrary) library = cir_library_new ();

  cir_library_set_folder (library, g_get_user_data_dir ());
  g_assert_nonnull (strstr (cir_library_get_problems (library)[0], g_get_user_data_dir ()));

  write_file ("notes.txt", "oops");
  cir_library_reload (library);
  g_assert_nonnull (strstr (cir_library_get_problems (library)[0], "ends in “.lesson”"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cir_language_init ();
  cir_language_set (CIR_LANGUAGE_ENGLISH);

  g_test_add_func ("/format/spellings", test_spellings);
  g_test_add_func ("/format/languages", test_languages);
  g_test_add_func ("/format/longer-fence", test_longer_fence);
  g_test_add_func ("/format/errors", test_errors);
  g_test_add_func ("/format/too-large", test_too_large);
  g_test_add_func ("/format/moments", test_moments);
  g_test_add_func ("/format/check", test_check);
  g_test_add_func ("/format/search", test_search);
  g_test_add_func ("/format/folder", test_folder);
  g_test_add_func ("/format/folder-without-lessons", test_folder_without_lessons);
  return g_test_run ();
}
