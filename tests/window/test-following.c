/* Following a call, and looking into variables, in the real window. */
#include "checks.h"

#include "widgets/outputs/cir-variables-view.h"
#include "widgets/stage/cir-stage-children.h"
#include "widgets/stage/cir-stage.h"

static const char jobs[] = "const sleep = (ms) => new Promise((r) => setTimeout(r, ms));\n"
                           "async function job(n) {\n"
                           "  const mine = n * 7;\n"
                           "  await sleep(400 - n * 100);\n"
                           "  console.log('done', n);\n"
                           "}\n"
                           "job(1); job(2); job(3);\n"
                           "console.log('started');\n";

/* Returns: the box of `job(2)`, once all three are paused */
static GtkWidget *
reach_second_job (CirWindow *window)
{
  CirTrace *trace;
  guint id = 0;

  harness_load (window, jobs);
  harness_activate (window, "play.next-output");
  harness_settle (window);
  trace = cir_session_get_trace (harness_get_session (window));
  for (guint i = 0; i < cir_trace_get_length (trace) && id == 0; i++)
    if (g_strcmp0 (cir_trace_get (trace, i)->text, "job(2)") == 0)
      id = cir_trace_get (trace, i)->id;
  return GTK_WIDGET (
      cir_stage_children_find (harness_find (window, CIR_TYPE_STAGE), CIR_ROLE_BOX, id));
}

static gboolean
tells (CirWindow *window, const char *part)
{
  g_autofree char *sentence =
      cir_player_dup_narration (harness_get_player (window), CIR_TEXT_PLAIN);

  return strstr (sentence, part) != NULL;
}

static void
test_follow (void)
{
  CirWindow *window = harness_open ();
  CirPlayer *player = harness_get_player (window);
  GtkWidget *box = reach_second_job (window);
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean printed = FALSE;

  g_assert_null (harness_find_label (window, "Following"));
  gtk_widget_grab_focus (box);
  harness_settle (window);
  harness_click (box, "Follow");
  harness_settle (window);
  g_assert_nonnull (harness_find_label (window, "Following job(2)"));

  for (press (window, GDK_KEY_F8); cir_player_can_step (player); press (window, GDK_KEY_F8))
    {
      guint step = cir_player_get_step (player);

      g_array_append_val (stops, step);
      g_assert_false (tells (window, "done 1") || tells (window, "done 3"));
      printed = printed || tells (window, "done 2");
    }
  /* Its timer falls due, is taken and runs; it resumes, prints and returns. */
  g_assert_cmpuint (stops->len, ==, 6);
  g_assert_true (printed);
  for (guint i = stops->len; i-- > 0;)
    {
      press (window, GDK_KEY_F7);
      g_assert_cmpuint (cir_player_get_step (player), ==, g_array_index (stops, guint, i));
    }

  harness_click (window, "Following job(2)");
  harness_wait_until (cir_player_get_followed (player) == 0);
  g_assert_null (harness_find_label (window, "Following"));
  harness_activate (window, "play.follow");
  g_assert_cmpuint (cir_player_get_followed (player), !=, 0);
  harness_activate (window, "play.activity::loop");
  g_assert_cmpuint (cir_player_get_followed (player), ==, 0);
  harness_close (window);
}

static void
test_paused_call (void)
{
  CirWindow *window = harness_open ();

  gtk_widget_activate_action (reach_second_job (window), "item.activate", NULL);
  harness_settle (window);
  g_assert_nonnull (harness_find_label (window, "Local to job(2), paused on line 4"));
  g_assert_nonnull (harness_find_label (window, "mine = 14"));
  press (window, GDK_KEY_End);
  harness_settle (window);
  g_assert_null (harness_find_label (window, "mine"));
  harness_close (window);
}

static void
test_objects_open (void)
{
  CirWindow *window = harness_open ();
  GtkWidget *variables;

  harness_load (window, "const a = { user: { city: '<Recife>' } }, copy = { ...a };\n"
                        "console.log(1);\n"
                        "copy.user.city = 'Rio';\n"
                        "console.log(2);\n");
  harness_click (window, "Variables");
  harness_activate (window, "play.next-output");
  harness_settle (window);
  variables = harness_find (window, CIR_TYPE_VARIABLES_VIEW);
  harness_click (variables, "a = ");
  harness_wait_until (harness_find_label (variables, "same object as copy.user") != NULL);
  harness_click (variables, "user = ");
  harness_wait_until (harness_find_label (variables, "city = \"<Recife>\"") != NULL);

  press (window, GDK_KEY_F8);
  harness_settle (window);
  g_assert_true (gtk_widget_has_css_class (
      GTK_WIDGET (harness_find_label (variables, "city = \"Rio\"")), "changed"));
  press (window, GDK_KEY_F7);
  harness_settle (window);
  g_assert_null (harness_find_label (variables, "Rio"));
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/window/following/follow", test_follow);
  g_test_add_func ("/window/following/paused-call", test_paused_call);
  g_test_add_func ("/window/following/objects-open", test_objects_open);
  return g_test_run ();
}
