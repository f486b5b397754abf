/* The editor's habits, with real keys. In these texts, | is the cursor and « » the selection. */
#include "config.h"

#include "checks.h"
#include "run/cir-run.h"
#include "snippet/cir-completions.h"
#include "x11-input.h"

typedef struct
{
  const char *before;
  const char *keys; /* text to type, with keys by name between § signs */
  const char *after;
} Row;

static void
send_keys (CirWindow *window, const char *keys)
{
  g_auto (GStrv) parts = g_strsplit (keys, "§", -1);

  for (guint i = 0; parts[i] != NULL; i++)
    {
      (i % 2 == 0 ? x11_type : x11_press) (GTK_WINDOW (window), parts[i]);
      harness_settle (window);
    }
}

static GtkTextIter
take_sign (GString *text, const char *sign, GtkTextBuffer *buffer)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (
      buffer, &iter, (int) g_utf8_pointer_to_offset (text->str, strstr (text->str, sign)));
  g_string_replace (text, sign, "", 1);
  return iter;
}

static void
set_text (CirWindow *window, const char *marked)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (get_editor (window));
  g_autoptr (GString) text = g_string_new (marked);
  g_autoptr (GString) plain = NULL;
  GtkTextIter start, end;

  g_string_replace (text, "|", "«»", 1);
  plain = g_string_new (text->str);
  g_string_replace (plain, "«", "", 1);
  g_string_replace (plain, "»", "", 1);
  harness_load (window, plain->str);
  harness_activate (window, "win.edit");
  start = take_sign (text, "«", buffer);
  end = take_sign (text, "»", buffer);
  gtk_text_buffer_select_range (buffer, &end, &start);
}

static char *
dup_marked (CirWindow *window)
{
  g_autofree char *plain = dup_editor_text (window);
  GString *text = g_string_new (plain);
  GtkTextIter start, end;

  g_assert_cmpstr (plain, ==, cir_session_get_source (harness_get_session (window)));
  gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (get_editor (window)), &start,
                                        &end);
  g_string_insert (text, g_utf8_offset_to_pointer (plain, gtk_text_iter_get_offset (&end)) - plain,
                   "»");
  g_string_insert (
      text, g_utf8_offset_to_pointer (plain, gtk_text_iter_get_offset (&start)) - plain, "«");
  g_string_replace (text, "«»", "|", 1);
  return g_string_free (text, FALSE);
}

/* @data: Rows, up to an empty one */
static void
check_rows (gconstpointer data)
{
  CirWindow *window = harness_open ();

  for (const Row *row = data; row->before != NULL; row++)
    {
      g_autofree char *after = NULL;

      set_text (window, row->before);
      send_keys (window, row->keys);
      after = dup_marked (window);
      if (!g_str_equal (after, row->after))
        {
          g_test_message ("Typing %s in %s gave %s", row->keys, row->before, after);
          g_test_fail ();
        }
    }
  harness_close (window);
}

static const Row pairs[] = {
  { "|", "f([{", "f([{|}])" },
  { "|", "f('a', \"b\", [`c${d}`]);", "f('a', \"b\", [`c${d}`]);|" },
  { "|x", "(", "(|x" },
  { "|", "// it's (", "// it's (|" },
  { "\"|\"", "it's :) (", "\"it's :) (|\"" },
  { "'|'", "a\\'", "'a\\'|'" },
  { "|", "f(\b'\b", "f|" },
  { "['a'|']", "\b", "['a|']" },
  { "f(«a + b»)", "['", "f(['«a + b»'])" },
  { "«a»", "([{([{([{", "([{([{([{«a»}])}])}])" },
  { "x|", "(§<Control>z§", "x|" },
  { "«(»", "§<Control>c§§End§ §<Control>v§", "( (|" },
  { 0 },
};

static const Row indentation[] = {
  { "  if (a) |", "{\n", "  if (a) {\n    |\n  }" },
  { "  a;|", "\n", "  a;\n  |" },
  { "// {|", "\n", "// {\n|" },
  { "|", "f(() => {\ng();\n});\nh();", "f(() => {\n  g();\n});\nh();|" },
  { "{\n  {\n    a;\n    |\n}", "}", "{\n  {\n    a;\n  }|\n}" },
  { "«a;\nb;»\nc;", "\t§End§", "  a;\n  b;|\nc;" },
  { "«  a;\n  b;»", "§<Shift>Tab§§End§", "a;\nb;|" },
  { 0 },
};

static const Row comments[] = {
  { "  a;|", "§<Control>slash§", "  // a;|" },
  { "  // a;|", "§<Control>slash§", "  a;|" },
  { "«{\n\n  // a\n}\n»b;", "§<Control>slash§§End§", "// {\n\n//   // a\n// }\nb;|" },
  { "«a;\n  b;»", "§<Control>slash§§<Control>slash§§End§", "a;\n  b;|" },
  { 0 },
};

static const Row searches[] = {
  { "|ab; AB; ab;", "§<Control>f§ab\n§Escape§", "ab; «AB»; ab;" },
  { "|ab; AB; ab;", "§<Control>f§§<Shift>Return§§Escape§", "ab; AB; «ab»;" },
  { "«x»; x; x;", "§<Control>h§xy\n\n§Escape§", "xy; xy; «x»;" },
  { "«x»; x; x;", "§<Control>h§z\t\t\n§Escape§§End§", "z; z; z;|" },
  { 0 },
};

static const Row completions[] = {
  { "let $total;\n|", "$to\t", "let $total;\n$total|" },
  { "|", "queuem\t", "queueMicrotask|" },
  { "|", "console.§Down§§Down§\n", "console.error|" },
  { "p|", ".th\t", "p.then|" },
  { "|", "setT\n", "setT\n|" },
  { "|", "setT§Escape§\t", "setT  |" },
  { "// @runtime node\n|", "process.n\t", "// @runtime node\nprocess.nextTick|" },
  { "|", "setImm\t", "setImm  |" },
  { "|", "// @un\t", "// @until |" },
  { "|", "// @runtime n\t", "// @runtime node|" },
  { "|", "// cons\t", "// cons |" },
  { "q|", "§<Control>space§\t", "queueMicrotask|" },
  { 0 },
};

static void
set_layout (const char *command)
{
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static void
test_dead_keys (void)
{
  static const Row brazilian[] = {
    { "|", "f('n§dead_tilde§ao §dead_acute§e');", "f('não é');|" },
    { "|", "§dead_grave§ ", "`|`" },
    { "|", "§dead_grave§ §dead_grave§a§dead_grave§ ;", "`à`;|" },
    { "«a»", "§dead_grave§ ", "`«a»`" },
    { "a;|", "§<Control>slash§", "// a;|" },
    { 0 },
  };
  static const Row international[] = {
    { "|", "§dead_acute§ ", "'|'" },
    { "|", "§dead_diaeresis§ p§dead_acute§e§dead_diaeresis§ ;", "\"pé\";|" },
    { 0 },
  };

  set_layout ("setxkbmap -layout br -variant abnt2");
  check_rows (brazilian);
  set_layout ("setxkbmap -layout us -variant intl");
  check_rows (international);
  set_layout ("setxkbmap -layout us -variant ''");
}

static void
test_tab_passes_through (void)
{
  CirWindow *window = harness_open ();
  GtkWidget *editor = GTK_WIDGET (get_editor (window));

  harness_load (window, "a;");
  for (guint i = 0; i < 100 && !gtk_widget_is_focus (editor); i++)
    send_keys (window, "\t");
  g_assert_true (gtk_widget_is_focus (editor));
  send_keys (window, "\t");
  g_assert_false (gtk_widget_is_focus (editor));
  assert_dup_equals (dup_editor_text (window), "a;");

  send_keys (window, "§<Shift>Tab§§End§\t");
  assert_dup_equals (dup_editor_text (window), "a;  ");
  harness_close (window);
}

static void
test_brackets_match (void)
{
  CirWindow *window = harness_open ();

  set_text (window, "f(a)|");
  send_keys (window, "§End§");
  g_assert_true (gtk_source_buffer_get_highlight_matching_brackets (
      GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (get_editor (window)))));
  harness_close (window);
}

static void
test_completions_exist (void)
{
  for (CirRuntime runtime = CIR_RUNTIME_BROWSER; runtime <= CIR_RUNTIME_NODE; runtime++)
    {
      g_autoptr (GString) source = g_string_new (
          runtime == CIR_RUNTIME_NODE
              ? "// @runtime node\nconst fs = require('fs'), http = require('http');\n"
              : "");
      g_autoptr (CirTrace) trace = NULL;
      g_autoptr (GString) printed = g_string_new (NULL);

      for (const CirApiGroup *group = cir_api_groups; group->names != NULL; group++)
        if (runtime == CIR_RUNTIME_NODE ? group->in_node : group->in_browser)
          g_string_append_printf (source,
                                  "for (const name of '%s'.split(' '))\n"
                                  "  if (!(name in %s)) console.log(name);\n",
                                  group->names,
                                  group->owner != NULL
                                      ? group->owner
                                      : "Object.create(globalThis, { require: {}, module: {} })");
      g_string_append (source, "console.log('checked');\n");
      trace = cir_run_source_sync (source->str, NULL, NULL);
      for (guint i = 0; i < cir_trace_get_length (trace); i++)
        if (cir_trace_get (trace, i)->kind == CIR_KIND_LOG)
          g_string_append_printf (printed, "%s ", cir_trace_get (trace, i)->text);
      g_assert_cmpstr (printed->str, ==, "checked ");
    }

  for (const char *const *example = cir_directive_examples; *example != NULL; example++)
    {
      g_autofree char *line = g_strconcat ("// @", *example, NULL);
      g_autoptr (CirSnippet) snippet = cir_snippet_parse (line, NULL, NULL);

      g_assert_nonnull (snippet);
    }
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_data_func ("/window/typing/pairs", pairs, check_rows);
  g_test_add_data_func ("/window/typing/indentation", indentation, check_rows);
  g_test_add_data_func ("/window/typing/comments", comments, check_rows);
  g_test_add_data_func ("/window/typing/searches", searches, check_rows);
  g_test_add_data_func ("/window/typing/completions", completions, check_rows);
  g_test_add_func ("/window/typing/completions-exist", test_completions_exist);
  g_test_add_func ("/window/typing/brackets-match", test_brackets_match);
  g_test_add_func ("/window/typing/tab-passes-through", test_tab_passes_through);
  g_test_add_func ("/window/typing/dead-keys", test_dead_keys);
  return g_test_run ();
}
