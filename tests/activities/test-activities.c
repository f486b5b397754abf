#include "helpers.h"

#include "activities/cir-activities.h"
#include "activities/predict/cir-puzzle.h"
#include "i18n/cir-language.h"

#define SNIPPET "setTimeout(() => console.log('a'), 0);\nconsole.log('b');\n"
#define ATTEMPT "// @until 5ms\nconst sleep = async (ms) => {};\n"

typedef struct
{
  CirSession *session;
  CirView *view;
  CirProgress *progress;
  CirActivities *activities;
} Fixture;

static void
settle (Fixture *self)
{
  while (cir_session_is_busy (self->session) ||
         cir_workbook_is_checking (cir_activities_get_workbook (self->activities)))
    g_main_context_iteration (NULL, TRUE);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->session = cir_session_new ();
  self->progress = cir_progress_new (NULL);
  self->view = cir_view_new (self->session);
  self->activities = cir_activities_new (self->view, self->progress);
  cir_session_load (self->session, CIR_OWNER_DOCUMENT, NULL, SNIPPET);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->activities);
  g_assert_finalize_object (self->progress);
  g_assert_finalize_object (self->view);
  g_object_unref (self->session);
}

static void
start (Fixture *self, CirActivity activity)
{
  cir_activities_start (self->activities, activity);
  settle (self);
}

static void
test_remote_runs_a_vote (Fixture *self, gconstpointer data)
{
  CirPrediction *vote;

  start (self, CIR_ACTIVITY_VOTE);
  vote = cir_activities_get_prediction (self->activities);
  g_assert_true (cir_view_hides (self->view, CIR_HIDING_RUN));

  g_assert_true (cir_activities_take_key (self->activities, CIR_REMOTE_KEY_FORWARD));
  g_assert_cmpint (cir_prediction_get_state (vote), ==, CIR_PREDICTION_REVEALED);
  g_assert_false (cir_view_hides (self->view, CIR_HIDING_RUN));

  g_assert_true (cir_activities_take_key (self->activities, CIR_REMOTE_KEY_FORWARD));
  g_assert_cmpint (cir_prediction_get_state (vote), ==, CIR_PREDICTION_REVIEWING);
  g_assert_false (cir_activities_take_key (self->activities, CIR_REMOTE_KEY_FORWARD));

  g_assert_true (cir_activities_take_key (self->activities, CIR_REMOTE_KEY_BACK));
  g_assert_true (cir_activities_take_key (self->activities, CIR_REMOTE_KEY_BACK));
  g_assert_true (cir_view_hides (self->view, CIR_HIDING_RUN));
  cir_activities_stop (self->activities);
  g_assert_false (cir_view_hides (self->view, CIR_HIDING_RUN));
}

static void
test_edit_asks_afresh (Fixture *self, gconstpointer data)
{
  CirPrediction *prediction;

  start (self, CIR_ACTIVITY_PREDICT);
  prediction = cir_activities_get_prediction (self->activities);
  cir_session_set_source (self->session, "let let;");
  settle (self);
  g_assert_cmpint (cir_prediction_get_state (prediction), ==, CIR_PREDICTION_IMPOSSIBLE);

  cir_session_set_source (self->session, SNIPPET "console.log('c');");
  settle (self);
  g_assert_true (cir_view_is_editable (self->view));
  g_assert_true (cir_view_hides (self->view, CIR_HIDING_FUTURE));

  g_assert_true (cir_activities_take_key (self->activities, CIR_REMOTE_KEY_FORWARD));
  g_assert_true (cir_view_hides (self->view, CIR_HIDING_RUN));
  g_assert_cmpuint (cir_question_get_n_lines (cir_prediction_get_question (prediction)), ==, 3);
}

static void
test_leaving_the_loop_frees_the_player (Fixture *self, gconstpointer data)
{
  CirPlayer *player = cir_session_get_player (self->session);
  CirScheduler *scheduler = cir_session_get_scheduler (self->session);

  start (self, CIR_ACTIVITY_LOOP);
  cir_player_go_to_end (player);
  g_assert_cmpint (cir_loop_game_get_state (cir_activities_get_loop_game (self->activities)), ==,
                   CIR_LOOP_GAME_ASKING);
  g_assert_null (cir_scheduler_get_end (scheduler));

  cir_activities_stop (self->activities);
  cir_player_go_to_end (player);
  g_assert_nonnull (cir_scheduler_get_end (scheduler));
}

static void
test_practice (Fixture *self, gconstpointer data)
{
  g_autofree char *portuguese = NULL;

  start (self, CIR_ACTIVITY_PRACTICE);
  cir_activities_deal (self->activities, 20042);
  cir_language_set (CIR_LANGUAGE_PORTUGUESE);
  cir_activities_follow_language (self->activities);
  portuguese = cir_puzzle_dup_source (20042);
  cir_language_set (CIR_LANGUAGE_ENGLISH);
  settle (self);
  g_assert_cmpstr (cir_session_get_source (self->session), ==, portuguese);
  g_assert_cmpint (cir_prediction_get_state (cir_activities_get_prediction (self->activities)), ==,
                   CIR_PREDICTION_ASKING);

  cir_session_load (self->session, CIR_OWNER_LESSON, NULL, SNIPPET);
  g_assert_cmpint (cir_activities_get_activity (self->activities), ==, CIR_ACTIVITY_NONE);
  g_assert_false (cir_view_hides (self->view, CIR_HIDING_RUN));
}

static void
test_solution_is_kept (Fixture *self, gconstpointer data)
{
  CirWorkbook *workbook = cir_activities_get_workbook (self->activities);
  g_autofree char *edited = NULL;

  start (self, CIR_ACTIVITY_EXERCISES);
  cir_session_set_source (self->session, ATTEMPT);
  cir_workbook_check (workbook);
  settle (self);

  cir_workbook_open_result (workbook, 0);
  settle (self);
  g_assert_nonnull (strstr (cir_session_get_source (self->session), "await sleep(500);"));
  g_assert_cmpuint (cir_player_get_step (cir_session_get_player (self->session)), >, 0);
  cir_workbook_close_result (workbook);
  g_assert_cmpstr (cir_session_get_source (self->session), ==, ATTEMPT);

  cir_workbook_open_result (workbook, 0);
  edited = g_strconcat (cir_session_get_source (self->session), "// More.\n", NULL);
  cir_session_set_source (self->session, edited);
  start (self, CIR_ACTIVITY_PRACTICE);

  tear_down (self, data);
  set_up (self, data);
  start (self, CIR_ACTIVITY_EXERCISES);
  g_assert_cmpstr (cir_session_get_source (self->session), ==, ATTEMPT "// More.\n");
}

static void
test_typing_in_the_player_is_kept (Fixture *self, gconstpointer data)
{
  static const struct
  {
    const char *find; /* "" is the start of the text */
    const char *typed;
    const char *solution; /* NULL for the whole text */
  } rows[] = {
    { "", "const wait = 1;\n", "const wait = 1;\n" ATTEMPT },
    { "", "function f() {\n}\n\n", "function f() {\n}\n\n" ATTEMPT },
    { "\n// ↓", "\nlet above;\n// ↓", "let above;\n" ATTEMPT },
    { "Your solution", "Your solution, mine", "// ↓ Your solution, mine\n" ATTEMPT },
    { "sleep(500)", "sleep(7)", "//   await sleep(7);\n" ATTEMPT },
    { "}, 0);", "  mine();\n}, 0);", "//   mine();\n" ATTEMPT },
    { "}, 0);", "}, 9);", "// }, 9);\n" ATTEMPT },
    { "const sleep", "let sleep", "// @until 5ms\nlet sleep = async (ms) => {};\n" },
    { "↓", "", NULL },
  };
  CirWorkbook *workbook = cir_activities_get_workbook (self->activities);

  start (self, CIR_ACTIVITY_EXERCISES);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GString) text = NULL;

      cir_session_set_source (self->session, ATTEMPT);
      cir_workbook_check (workbook);
      settle (self);
      cir_workbook_open_result (workbook, 0);
      text = g_string_new (cir_session_get_source (self->session));
      g_assert_cmpuint (g_string_replace (text, rows[i].find, rows[i].typed, 1), ==, 1);
      cir_session_set_source (self->session, text->str);
      g_assert_true (cir_workbook_is_verdict_stale (workbook));

      cir_workbook_close_result (workbook);
      g_string_replace (text, "// // @", "// @", 0);
      g_assert_cmpstr (cir_session_get_source (self->session), ==,
                       rows[i].solution != NULL ? rows[i].solution : text->str);
      g_assert_null (cir_workbook_get_verdict (workbook));
    }
}

static void
test_right_solution_is_marked (Fixture *self, gconstpointer data)
{
  CirWorkbook *workbook = cir_activities_get_workbook (self->activities);

  start (self, CIR_ACTIVITY_EXERCISES);
  g_assert_false (cir_workbook_is_solved (workbook, cir_exercise_find ("sleep")));
  cir_session_set_source (self->session,
                          "let sleep = (t) => new Promise((r) => setTimeout(r, t));");
  cir_workbook_check (workbook);
  settle (self);
  g_assert_true (cir_workbook_is_solved (workbook, cir_exercise_find ("sleep")));
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*test) (Fixture *, gconstpointer);
  } tests[] = {
    { "/activities/remote-runs-a-vote", test_remote_runs_a_vote },
    { "/activities/edit-asks-afresh", test_edit_asks_afresh },
    { "/activities/leaving-the-loop-frees-the-player", test_leaving_the_loop_frees_the_player },
    { "/activities/practice", test_practice },
    { "/activities/solution-is-kept", test_solution_is_kept },
    { "/activities/typing-in-the-player-is-kept", test_typing_in_the_player_is_kept },
    { "/activities/right-solution-is-marked", test_right_solution_is_marked },
  };

  init_tests (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].test, tear_down);
  return g_test_run ();
}
