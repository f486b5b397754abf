/* The Page tab, in the real window. */
#include "laws.h"
#include "widgets/page/cir-page-box.h"
#include "widgets/page/cir-page-view.h"
#include "window-harness.h"

typedef struct
{
  CirWindow *window;
  CirSession *session;
  CirPlayer *player;
  CirScheduler *scheduler;
  GtkWidget *view;
} Fixture;

static void
set_up (Fixture *f, gconstpointer source)
{
  f->window = harness_open ();
  f->session = harness_get_session (f->window);
  f->player = harness_get_player (f->window);
  f->scheduler = cir_session_get_scheduler (f->session);
  harness_load (f->window, source);
}

static void
tear_down (Fixture *f, gconstpointer source)
{
  assert_trace_laws (cir_session_get_trace (f->session));
  harness_close (f->window);
}

/* Goes to the step with the first transition of that kind. */
static void
go_to (Fixture *f, CirKind kind)
{
  CirTrace *trace = cir_session_get_trace (f->session);
  guint index = 0;

  while (cir_trace_get (trace, index)->kind != kind)
    index++;
  cir_player_show (f->player, index);
  harness_wait_until ((f->view = harness_find (f->window, CIR_TYPE_PAGE_VIEW)) != NULL);
  harness_settle (f->window);
}

static gpointer
find_on_page (Fixture *f, GType type)
{
  return harness_find (harness_find (f->view, CIR_TYPE_PAGE_BOX), type);
}

static void
assert_console (Fixture *f, const char *expected)
{
  g_autofree char *console = NULL;

  harness_wait_for_run (f->window);
  console = dup_console (cir_session_get_trace (f->session));
  g_assert_cmpstr (console, ==, expected);
}

static const char click_source[] = "// @html <button id=go>Go</button>\n"
                                   "go.onclick = () => console.log('click');\n"
                                   "console.log('first');\n"
                                   "queueMicrotask(() => console.log('microtask'));\n"
                                   "console.log('last');";

static void
test_click_waits_its_turn (Fixture *f, gconstpointer source)
{
  GListModel *tasks = cir_scheduler_get_queue (f->scheduler, CIR_QUEUE_TASK);
  g_autoptr (CirBox) box = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  guint position;

  go_to (f, CIR_KIND_LOG);
  position = cir_scheduler_get_position (f->scheduler);
  before = dup_json (cir_session_get_trace (f->session), position);

  harness_click (f->view, "Go");
  harness_wait_until (g_list_model_get_n_items (tasks) == 1);
  assert_console (f, "first\nlast\nmicrotask\nclick\n");

  after = dup_json (cir_session_get_trace (f->session), position);
  g_assert_cmpstr (after, ==, before);
  box = g_list_model_get_item (tasks, 0);
  g_assert_cmpstr (cir_box_get_transition (box)->label, ==, "click #go");
  g_assert_cmpuint (g_list_model_get_n_items (cir_scheduler_get_stack (f->scheduler)), >, 0);
}

static const char label_source[] = "// @html <p id=label>Idle</p>\n"
                                   "setTimeout(() => {\n"
                                   "  label.textContent = 'Loading';\n"
                                   "  for (const end = Date.now() + 500; Date.now() < end; );\n"
                                   "  label.textContent = 'Done';\n"
                                   "}, 100);";

static void
test_replaced_label_is_never_painted (Fixture *f, gconstpointer source)
{
  GtkWidget *label;

  go_to (f, CIR_KIND_PAGE);
  label = find_on_page (f, GTK_TYPE_LABEL);
  g_assert_true (gtk_widget_has_css_class (gtk_widget_get_parent (label), "unpainted"));
  g_assert_nonnull (harness_find_label (f->view, "textContent = \"Loading\""));

  for (guint step = 0; step <= cir_player_get_last_step (f->player); step++)
    {
      cir_player_seek (f->player, step);
      g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (label)), !=, "Loading");
    }
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (label)), ==, "Done");
  g_assert_false (gtk_widget_has_css_class (gtk_widget_get_parent (label), "unpainted"));

  cir_player_restart (f->player);
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (label)), ==, "Idle");
}

static const char field_source[] = "// @html <input id=field>\n"
                                   "field.oninput = () => console.log(field.value);";

static void
test_typing_shows_once_painted (Fixture *f, gconstpointer source)
{
  GtkEditable *entry;
  int position = 0;

  go_to (f, CIR_KIND_API_START);
  entry = find_on_page (f, GTK_TYPE_ENTRY);
  gtk_editable_insert_text (entry, "pé", -1, &position);
  assert_console (f, "p\npé\n");
  g_assert_cmpstr (gtk_editable_get_text (entry), ==, "");

  cir_player_go_to_end (f->player);
  g_assert_cmpstr (gtk_editable_get_text (entry), ==, "pé");
}

static const char choice_source[] =
    "// @html <input type=checkbox><select><option>a<option>b</select>\n"
    "document.onchange = ({ target }) => console.log(target.value);";

static void
test_choices (Fixture *f, gconstpointer source)
{
  go_to (f, CIR_KIND_API_START);
  gtk_check_button_set_active (find_on_page (f, GTK_TYPE_CHECK_BUTTON), TRUE);
  gtk_drop_down_set_selected (find_on_page (f, GTK_TYPE_DROP_DOWN), 1);
  assert_console (f, "on\nb\n");
  g_assert_false (gtk_check_button_get_active (find_on_page (f, GTK_TYPE_CHECK_BUTTON)));

  cir_player_go_to_end (f->player);
  g_assert_true (gtk_check_button_get_active (find_on_page (f, GTK_TYPE_CHECK_BUTTON)));
  g_assert_cmpuint (gtk_drop_down_get_selected (find_on_page (f, GTK_TYPE_DROP_DOWN)), ==, 1);
}

static const char permission_source[] =
    "navigator.geolocation.getCurrentPosition(() => {}, error => console.log(error.code));";

static void
test_deny (Fixture *f, gconstpointer source)
{
  go_to (f, CIR_KIND_API_START);
  harness_click (f->view, "Deny");
  assert_console (f, "1\n");

  cir_player_go_to_end (f->player);
  g_assert_null (harness_find_label (f->view, "Deny"));
}

static void
test_dialog (Fixture *f, gconstpointer source)
{
  go_to (f, CIR_KIND_NOTE);
  g_assert_nonnull (harness_find_label (f->view, "<b>hello"));

  cir_player_go_to_end (f->player);
  g_assert_null (harness_find_label (f->view, "<b>hello"));
}

static const char odd_source[] =
    "// @html <p id=a style='width: 1e308px; font-size: -5px; transform: scale(0)'>text</p>\n"
    "// @html <select></select><progress max=0 value=1></progress><img>\n"
    "a.append('\\\\ud800\\ud800');\n"
    "a.id = '\\0\\ud800';";

static void
test_odd_page_is_drawn (Fixture *f, gconstpointer source)
{
  go_to (f, CIR_KIND_END);
  g_assert_nonnull (harness_find_label (f->view, "text\\ud800\xef\xbf\xbd"));
}

static const char motion_source[] =
    "// @html <style>div { position: relative; left: 0; transition: 4s linear }</style>\n"
    "// @html <div id=a>glides</div><div id=b>stalls</div>\n"
    "a.style.transform = 'translateX(200px)';\n"
    "b.style.left = '200px';\n"
    "setTimeout(() => {\n"
    "  for (const end = Date.now() + 2000; Date.now() < end; );\n"
    "  console.log('still busy');\n"
    "}, 1000);";

static double
find_x (Fixture *f, const char *text)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (harness_find_label (f->view, text)),
                                            f->view, &bounds));
  return bounds.origin.x;
}

static void
test_compositor_ignores_a_busy_thread (Fixture *f, gconstpointer source)
{
  double start;

  go_to (f, CIR_KIND_PUSH);
  start = find_x (f, "glides");
  go_to (f, CIR_KIND_LOG);
  g_assert_cmpfloat_with_epsilon ((find_x (f, "glides") - start) / (find_x (f, "stalls") - start),
                                  3, 0.2);
}

static const char turned_source[] = "// @html <p style='transform: rotate(30deg) scale(2)'>up</p>";

/* GTK's cairo renderer draws anything else as a pink rectangle. */
static void
test_turned_element_stays_flat (Fixture *f, gconstpointer source)
{
  g_autoptr (GskRenderNode) node = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GtkWidget *element;

  go_to (f, CIR_KIND_END);
  element = gtk_widget_get_parent (find_on_page (f, GTK_TYPE_LABEL));
  gtk_widget_snapshot_child (gtk_widget_get_parent (element), element, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  g_assert_cmpint (gsk_transform_get_category (gsk_transform_node_get_transform (node)), ==,
                   GSK_TRANSFORM_CATEGORY_2D);
}

static const char meddling_source[] =
    "// @html <p id=a style=\"transition: opacity 1s; opacity: 1\">hi</p>\n"
    "Object.prototype.toJSON = function () {\n"
    "  const { property, ...rest } = this;\n"
    "  return Array.isArray(this) ? this : rest;\n"
    "};\n"
    "setTimeout(() => { a.style.opacity = 0; }, 100);";

static void
test_own_to_json (Fixture *f, gconstpointer source)
{
  go_to (f, CIR_KIND_PAGE);
  for (guint i = 0; i < cir_trace_get_length (cir_session_get_trace (f->session)); i++)
    cir_player_show (f->player, i);
  harness_settle (f->window);
  harness_wait_until (
      gtk_widget_get_opacity (gtk_widget_get_parent (find_on_page (f, GTK_TYPE_LABEL))) == 0);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    const char *source;
    void (*test) (Fixture *f, gconstpointer source);
  } tests[] = {
    { "/page/click-waits-its-turn", click_source, test_click_waits_its_turn },
    { "/page/replaced-label-is-never-painted", label_source, test_replaced_label_is_never_painted },
    { "/page/typing-shows-once-painted", field_source, test_typing_shows_once_painted },
    { "/page/choices", choice_source, test_choices },
    { "/page/deny", permission_source, test_deny },
    { "/page/dialog", "alert('<b>hello')", test_dialog },
    { "/page/odd-page-is-drawn", odd_source, test_odd_page_is_drawn },
    { "/page/turned-element-stays-flat", turned_source, test_turned_element_stays_flat },
    { "/page/own-to-json", meddling_source, test_own_to_json },
    { "/page/compositor", motion_source, test_compositor_ignores_a_busy_thread },
  };

  harness_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, tests[i].source, set_up, tests[i].test, tear_down);
  return g_test_run ();
}
