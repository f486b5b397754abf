/* Real keys and clicks on the real window, with animations on and warnings fatal.
 * MONKEY_ACTIONS and MONKEY_SEED choose another run than the short one. */
#include "config.h"

#include "widgets/editor/cir-code-view.h"
#include "window-harness.h"
#include "x11-input.h"

#define ACTIONS 400
#define SEED 1

/* Each word that the monkey types starts with this. */
#define MARK "zq"

typedef struct
{
  CirWindow *window;
  CirWorkspace *workspace;
  CirSession *session;
  GRand *dice;
  guint n_typed;
  guint n_returns;
  GHashTable *kept; /* the name of a text → how it was last seen, if it held typed words */
  char *name;       /* of the text on show */
} Monkey;

static const char *const keys[] = {
  "F5",
  "F7",
  "F8",
  "F8",
  "F8",
  "<Shift>F8",
  "F4",
  "F6",
  "<Shift>F6",
  "<Shift>F7",
  "F9",
  "F11",
  "F1",
  "F10",
  "Right",
  "Left",
  "Up",
  "Down",
  "Page_Down",
  "Page_Up",
  "Home",
  "End",
  "Tab",
  "<Shift>Tab",
  "Return",
  "space",
  "Escape",
  "Escape",
  "BackSpace",
  "1",
  "2",
  "3",
  "a",
  "b",
  "<Alt>1",
  "<Alt>2",
  "<Alt>3",
  "<Alt>4",
  "<Control>g",
  "<Control>e",
  "<Control>l",
  "<Control>r",
  "<Control>j",
  "<Control>k",
  "<Control><Shift>k",
  "<Control>p",
  "<Control>n",
  "<Control>z",
  "<Control>f",
  "<Control>h",
  "<Control>slash",
  "<Control>space",
  "parenleft",
  "apostrophe",
  "<Control>0",
  "<Control>equal",
  "<Control>minus",
  "<Control>Return",
  "<Control><Shift>c",
  "<Control><Shift>l",
  "<Control><Alt>s",
};

static const char *const actions[] = {
  "play.activity::none",      "play.activity::predict",
  "play.activity::vote",      "play.activity::loop",
  "play.activity::practice",  "play.activity::exercises",
  "play.activity::exercises", "play.runtime::node",
  "play.runtime::browser",    "play.detail::coarse",
  "play.detail::normal",      "play.detail::fine",
  "play.speed(16.0)",         "play.speed(0.0)",
  "view.language::pt_BR",     "view.language::en",
  "view.color-scheme::dark",  "view.color-scheme::light",
  "view.show-stack",          "view.show-all",
  "view.show-future",         "file.show",
};

static const char *const snippets[] = {
  "console.log('only');\n",
  "setTimeout(() => console.log('a'));\nPromise.resolve().then(() => console.log('b'));\n",
  ("// @html <button id=\"b\">go</button><input id=\"i\">\n"
   "b.onclick = async () => { b.textContent = await i.value; alert('done'); };\n"),
  "// @runtime node\nrequire('http').createServer((q, r) => r.end(q.url)).listen(80);\n",
  "let let;\n",
  "let a;\nfetch('/a').then(() => (a = 1));\nfetch('/b').then(console.log(a));\n",
};

static guint
roll (Monkey *self, gsize sides)
{
  return (guint) g_rand_int_range (self->dice, 0, (int) sides);
}

/* Returns: (nullable): NULL for a text that is dealt anew each time, as a puzzle is */
static char *
dup_text_name (Monkey *self)
{
  CirLesson *lesson = cir_course_get_lesson (cir_workspace_get_course (self->workspace));
  CirWorkbook *workbook =
      cir_activities_get_workbook (cir_workspace_get_activities (self->workspace));
  const CirExercise *exercise = cir_workbook_get_exercise (workbook);

  if (cir_session_get_owner (self->session) == CIR_OWNER_DOCUMENT)
    return g_strdup ("document");
  if (lesson != NULL)
    return g_strconcat ("lesson ", cir_lesson_get_id (lesson), NULL);
  if (exercise != NULL && cir_workbook_get_open_result (workbook) == NULL)
    return g_strconcat ("exercise ", cir_exercise_get_id (exercise), NULL);
  return NULL;
}

/* Whatever was typed in a text is still there on coming back to it. */
static void
check_text (Monkey *self)
{
  const char *source = cir_session_get_source (self->session);
  CirWorkbook *workbook =
      cir_activities_get_workbook (cir_workspace_get_activities (self->workspace));
  char *name = dup_text_name (self);
  const char *kept = name != NULL ? g_hash_table_lookup (self->kept, name) : NULL;

  if (kept != NULL && g_strcmp0 (name, self->name) != 0 && source[0] != '\0')
    {
      g_assert_cmpstr (source, ==, kept);
      self->n_returns++;
    }

  /* A scenario holds the solution, and edits it. */
  if (cir_workbook_get_open_result (workbook) != NULL && self->name != NULL)
    g_hash_table_remove (self->kept, self->name);
  if (name != NULL && strstr (source, MARK) != NULL)
    g_hash_table_insert (self->kept, g_strdup (name), g_strdup (source));
  else if (name != NULL)
    g_hash_table_remove (self->kept, name);
  g_free (self->name);
  self->name = name;
}

static GtkWindow *
find_front (Monkey *self)
{
  GtkWindow *front = GTK_WINDOW (self->window);

  while (harness_find_dialog (front) != NULL)
    front = harness_find_dialog (front);
  return front;
}

/* The monkey stays away from the machine's files and browser, and from windows that it opened. */
static void
close_strangers (Monkey *self)
{
  g_autolist (GtkWindow) windows = g_list_copy_deep (
      gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self->window))),
      (GCopyFunc) (GCallback) g_object_ref, NULL);
  GtkWindow *front = find_front (self);

  if (GTK_IS_FILE_CHOOSER (front))
    gtk_dialog_response (GTK_DIALOG (front), GTK_RESPONSE_CANCEL);
  else if (ADW_IS_ABOUT_WINDOW (front))
    gtk_window_close (front);
  for (GList *each = windows; each != NULL; each = each->next)
    if (CIR_IS_WINDOW (each->data) && each->data != self->window)
      gtk_window_close (each->data);
}

static void
collect_targets (GtkWidget *widget, GPtrArray *targets)
{
  if (!gtk_widget_get_mapped (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return;
  if (gtk_widget_get_focusable (widget) && gtk_widget_get_width (widget) > 0)
    g_ptr_array_add (targets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_targets (child, targets);
}

static void
click (Monkey *self)
{
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();
  GtkWindow *front = find_front (self);
  GtkWidget *menu = harness_find (front, GTK_TYPE_POPOVER);
  double x = g_rand_double_range (self->dice, 0.2, 0.8);
  GtkWidget *target;

  collect_targets (menu != NULL ? menu : GTK_WIDGET (front), targets);
  if (targets->len == 0)
    return;
  target = targets->pdata[roll (self, targets->len)];
  g_test_message ("click %s", G_OBJECT_TYPE_NAME (target));
  x11_click (target, x, 0.5);
}

static gboolean
is_covered (Monkey *self)
{
  return find_front (self) != GTK_WINDOW (self->window) ||
         harness_find (self->window, GTK_TYPE_POPOVER) != NULL;
}

static char *
dup_focus_path (CirWindow *window)
{
  GString *path = g_string_new (NULL);

  for (GtkWidget *each = gtk_root_get_focus (GTK_ROOT (window)); each != NULL;
       each = gtk_widget_get_parent (each))
    g_string_append_printf (path, " %s%s", G_OBJECT_TYPE_NAME (each),
                            gtk_widget_get_mapped (each) ? "" : " (unmapped)");
  return g_string_free (path, FALSE);
}

/* Ctrl+E always leads to an editor that takes each key, and that can take them back. */
static void
type_word (CirWindow *window, const char *word)
{
  CirSession *session = harness_get_session (window);

  harness_settle (window);
  x11_press (GTK_WINDOW (window), "<Control>e");
  x11_press (GTK_WINDOW (window), "<Control>End");
  x11_type (GTK_WINDOW (window), word);
  if (!g_str_has_suffix (cir_session_get_source (session), word))
    g_error ("With the focus on%s, “%s” did not end up in:\n%s", dup_focus_path (window), word,
             cir_session_get_source (session));

  x11_press (GTK_WINDOW (window), "<Control>z");
  g_assert_false (g_str_has_suffix (cir_session_get_source (session), word));
  x11_press (GTK_WINDOW (window), "<Control><Shift>z");
  g_assert_true (g_str_has_suffix (cir_session_get_source (session), word));
}

static void
act (Monkey *self)
{
  guint choice = roll (self, 100);
  const char *what;

  if (choice < 30)
    click (self);
  else if (choice < 75 || is_covered (self))
    {
      what = choice < 75 ? keys[roll (self, G_N_ELEMENTS (keys))] : "Escape";
      g_test_message ("press %s", what);
      x11_press (find_front (self), what);
    }
  else if (choice < 85)
    {
      g_autofree char *word = g_strdup_printf (MARK "%u", self->n_typed++);

      g_test_message ("type %s", word);
      type_word (self->window, word);
    }
  else if (choice < 95)
    {
      what = actions[roll (self, G_N_ELEMENTS (actions))];
      g_test_message ("activate %s", what);
      harness_activate (self->window, what);
    }
  else if (choice < 98)
    {
      const char *ids[] = { "call-stack", "zero-is-not-now", "real-click" };

      what = ids[roll (self, G_N_ELEMENTS (ids))];
      g_test_message ("open %s", what);
      g_assert_true (cir_course_open (cir_workspace_get_course (self->workspace), what));
    }
  else
    {
      g_test_message ("load");
      g_hash_table_remove (self->kept, "document");
      cir_document_start (cir_workspace_get_document (self->workspace),
                          snippets[roll (self, G_N_ELEMENTS (snippets))]);
    }
}

static guint
read_number (const char *variable, guint usual)
{
  return g_getenv (variable) != NULL ? (guint) g_ascii_strtoull (g_getenv (variable), NULL, 10)
                                     : usual;
}

static CirWindow *
open_animated (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  return harness_open ();
}

static void
test_random_actions (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (read_number ("MONKEY_SEED", SEED));
  g_autoptr (GHashTable) kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Monkey self = { .window = open_animated (), .dice = dice, .kept = kept };

  self.workspace = cir_window_get_workspace (self.window);
  self.session = harness_get_session (self.window);
  for (guint i = read_number ("MONKEY_ACTIONS", ACTIONS); i > 0; i--)
    {
      act (&self);
      if (roll (&self, 4) == 0)
        harness_wait_for_run (self.window);
      else
        harness_settle (self.window);
      close_strangers (&self);
      check_text (&self);
    }
  g_test_message ("typed %u words, and came back %u times to a text with some", self.n_typed,
                  self.n_returns);
  g_assert_cmpuint (self.n_typed, >, 0);

  while (find_front (&self) != GTK_WINDOW (self.window))
    gtk_window_destroy (find_front (&self));
  g_free (self.name);
  harness_close (self.window);
}

static void
pause_for (guint ms)
{
  gint64 end = g_get_monotonic_time () + ms * G_TIME_SPAN_MILLISECOND;

  harness_wait_until (g_get_monotonic_time () > end);
}

static void
test_escape_after_two_messages (void)
{
  CirWindow *window = open_animated ();

  x11_press (GTK_WINDOW (window), "<Control><Shift>c");
  pause_for (1000);
  x11_press (GTK_WINDOW (window), "<Control><Shift>c");
  g_assert_nonnull (harness_find_label (window, "Console copied"));
  x11_press (GTK_WINDOW (window), "Escape");
  harness_wait_until (harness_find_label (window, "Console copied") == NULL);
  harness_close (window);
}

static void
test_typing_during_a_question (void)
{
  for (guint i = 0; i < 2; i++)
    {
      CirWindow *window = open_animated ();

      harness_load (window, snippets[i]);
      x11_press (GTK_WINDOW (window), "<Control>g");
      harness_wait_for_run (window);
      type_word (window, "typed");
      harness_wait_for_run (window);
      g_assert_true (gtk_widget_is_focus (harness_find (window, CIR_TYPE_CODE_VIEW)));
      g_assert_nonnull (harness_find_label (window, "Ask Now"));
      harness_close (window);
    }
}

/* A question shows a copy of the code, which is gone when the learner types. */
static void
test_completing_during_a_question (void)
{
  CirWindow *window = open_animated ();

  harness_load (window, snippets[1]);
  x11_press (GTK_WINDOW (window), "<Control>g");
  harness_wait_for_run (window);
  gtk_widget_grab_focus (harness_find (window, CIR_TYPE_CODE_VIEW));
  x11_press (GTK_WINDOW (window), "<Control>space");
  harness_settle (window);
  g_assert_null (harness_find (window, GTK_TYPE_POPOVER));
  type_word (window, "typed");

  x11_type (GTK_WINDOW (window), " conso");
  harness_activate (window, "play.activity::vote");
  harness_wait_for_run (window);
  type_word (window, "again");
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/monkey/escape-after-two-messages", test_escape_after_two_messages);
  g_test_add_func ("/monkey/typing-during-a-question", test_typing_during_a_question);
  g_test_add_func ("/monkey/completing-during-a-question", test_completing_during_a_question);
  g_test_add_func ("/monkey/random-actions", test_random_actions);
  return g_test_run ();
}
