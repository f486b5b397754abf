/* Looks things up in the glossary and the manual, in the real window. */

#include "teaching.h"
#include "widgets/lessons/cir-term-card.h"

static const char *
get_id (CirWindow *window)
{
  return cir_lesson_get_id (cir_course_get_lesson (get_course (window)));
}

static void
speak_portuguese (CirWindow *window)
{
  harness_activate (window, "view.language::pt_BR");
  assert_shows (window, "Próxima lição");
}

/* Follows the first link of the label that holds @words. */
static void
follow_link (gpointer root, const char *words)
{
  GtkLabel *label = harness_find_label (root, words);
  const char *start = strstr (gtk_label_get_label (label), "href=\"") + strlen ("href=\"");
  g_autofree char *target = g_strndup (start, strcspn (start, "\""));
  gboolean handled;

  g_signal_emit_by_name (label, "activate-link", target, &handled);
  g_assert_true (handled);
}

static void
test_search_finds_a_term (void)
{
  CirWindow *window = harness_open ();
  GtkWidget *sidebar;
  GtkEditable *search;

  speak_portuguese (window);
  sidebar = open_sidebar (window);
  search = harness_find (sidebar, GTK_TYPE_SEARCH_ENTRY);
  gtk_editable_set_text (search, "Macrotarefas");
  assert_shows (harness_find (sidebar, CIR_TYPE_TERM_CARD), "Uma rodada de trabalho");
  assert_dup_equals (harness_dup_text (sidebar, "lesson-title"),
                     "A viagem de um timer\nDuas filas: timer ou promise?\n");
  g_signal_emit_by_name (search, "activate");
  g_assert_cmpstr (get_id (window), ==, "timer-journey");
  harness_close (window);
}

static void
test_glossary (void)
{
  CirWindow *window = harness_open ();
  GtkWindow *dialog = open_dialog (window, "win.glossary");

  assert_shows (dialog, "Also: callback queue");
  gtk_editable_set_text (harness_find (dialog, GTK_TYPE_SEARCH_ENTRY), "zzz");
  assert_shows (dialog, "No term matches.");
  gtk_editable_set_text (harness_find (dialog, GTK_TYPE_SEARCH_ENTRY), "job queue");
  follow_link (dialog, "Two queues");
  g_assert_cmpstr (get_id (window), ==, "two-queues");
  harness_wait_until (harness_find_dialog (window) == NULL);
  harness_close (window);
}

static gboolean
is_at_top (GtkWindow *help, const char *heading)
{
  GtkWidget *clamp = harness_find (help, ADW_TYPE_CLAMP);
  graphene_rect_t bounds;

  for (GtkWidget *child = gtk_widget_get_first_child (adw_clamp_get_child (ADW_CLAMP (clamp)));
       child != NULL; child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LABEL (child) && g_str_equal (gtk_label_get_text (GTK_LABEL (child)), heading) &&
        gtk_widget_compute_bounds (child, gtk_widget_get_parent (clamp), &bounds))
      return bounds.size.height > 0 && ABS (bounds.origin.y) < 40;
  return FALSE;
}

static void
test_manual (void)
{
  CirWindow *window = harness_open ();
  g_auto (GStrv) keys = gtk_application_get_accels_for_action (
      gtk_window_get_application (GTK_WINDOW (window)), "win.help");
  GtkWindow *help = open_dialog (window, "win.help");

  g_assert_cmpstr (keys[0], ==, "F1");
  harness_click (help, "On a projector");
  harness_wait_until (is_at_top (help, "On a projector"));
  follow_link (help, "F11 turns on");
  harness_wait_until (is_at_top (help, "Projector mode"));
  gtk_widget_activate_action (GTK_WIDGET (help), "help.back", NULL);
  harness_wait_until (is_at_top (help, "On a projector"));
  g_assert_true (open_dialog (window, "win.help") == help);

  speak_portuguese (window);
  help = open_dialog (window, "win.help");
  g_assert_cmpstr (gtk_window_get_title (help), ==, "Ensinando com o Ciranda");
  follow_link (help, "enganos conhecidos");
  harness_wait_until (is_at_top (help, "Dar palpite"));
  harness_close (window);
}

/* A page whose markup a label cannot read is a warning, and so a failure. */
static void
test_every_page (void)
{
  g_auto (GStrv) pages = g_resources_enumerate_children ("/app/ciranda/Ciranda/help", 0, NULL);
  CirWindow *window = harness_open ();
  GtkWindow *help = open_dialog (window, "win.help");

  for (char **page = pages; *page != NULL; page++)
    {
      g_autofree char *before = g_strdup (gtk_window_get_title (help));

      if (!g_str_has_suffix (*page, ".md") || g_str_equal (*page, "teaching.md"))
        continue;
      gtk_widget_activate_action (GTK_WIDGET (help), "help.go", "s", *page);
      harness_wait_until (!g_str_equal (before, gtk_window_get_title (help)));
    }
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);

  g_test_add_func ("/help/window/search-finds-a-term", test_search_finds_a_term);
  g_test_add_func ("/help/window/glossary", test_glossary);
  g_test_add_func ("/help/window/manual", test_manual);
  g_test_add_func ("/help/window/every-page", test_every_page);
  return g_test_run ();
}
