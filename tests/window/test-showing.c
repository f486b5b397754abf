#include "config.h"

#include "checks.h"
#include "widgets/dialogs/cir-export-dialog.h"
#include "widgets/window/cir-narration-line.h"
#include "widgets/window/cir-window-content.h"

static int
get_font_pixels (gpointer widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  g_assert_true (pango_font_description_get_size_is_absolute (font));
  return PANGO_PIXELS (pango_font_description_get_size (font));
}

/* With no window manager, full screen changes no size, so the test does. */
static void
resize (CirWindow *window, int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  harness_wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (window)) == width);
  harness_settle (window);
  harness_settle (window);
}

static void
test_language_switch (void)
{
  CirWindow *window = harness_open ();
  g_autofree char *edited = g_strconcat (classic_snippet, "// edited", NULL);
  g_autofree char *english = NULL;
  g_autofree char *portuguese = NULL;

  harness_load (window, classic_snippet);
  type_text (window, "// edited");
  harness_wait_for_run (window);
  cir_player_seek (harness_get_player (window), 4);
  english = harness_dup_text (harness_find (window, CIR_TYPE_NARRATION_LINE), NULL);

  harness_activate (window, "view.language::pt_BR");
  harness_wait_until (harness_find_label (window, "Passo 4 de") != NULL);
  portuguese = harness_dup_text (harness_find (window, CIR_TYPE_NARRATION_LINE), NULL);
  g_assert_cmpstr (portuguese, !=, english);
  g_assert_nonnull (harness_find_label (window, "Meu código"));
  assert_dup_equals (dup_editor_text (window), edited);
  assert_dup_equals (dup_console (window), "A\n");

  harness_activate (window, "view.language::en");
  harness_wait_until (harness_find_label (window, "Step 4 of") != NULL);
  gtk_text_buffer_undo (gtk_text_view_get_buffer (get_editor (window)));
  assert_dup_equals (dup_editor_text (window), classic_snippet);
  harness_close (window);
}

static void
test_language_switch_in_a_lesson (void)
{
  CirWindow *window = harness_open ();

  cir_player_seek (harness_get_player (window), 3);
  harness_activate (window, "view.language::pt_BR");
  harness_wait_until (harness_find_label (window, "Passo 3 de") != NULL);
  harness_close (window);
}

static void
test_projector_locks_the_editor (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, classic_snippet);
  harness_activate (window, "win.edit");
  harness_activate (window, "view.projector");
  type_text (window, "stray keys");
  assert_dup_equals (dup_editor_text (window), classic_snippet);

  gtk_widget_grab_focus (GTK_WIDGET (get_editor (window)));
  press (window, GDK_KEY_Page_Down);
  press (window, GDK_KEY_Page_Down);
  press (window, GDK_KEY_Page_Up);
  g_assert_cmpuint (cir_player_get_step (harness_get_player (window)), ==, 1);

  harness_click (window, "Edit");
  g_assert_true (gtk_text_view_get_editable (get_editor (window)));
  harness_activate (window, "win.escape");
  g_assert_false (gtk_text_view_get_editable (get_editor (window)));
  harness_activate (window, "win.escape");
  g_assert_false (cir_view_get_projector (harness_get_view (window)));
  harness_close (window);
}

static void
test_projector_text_is_large (void)
{
  CirWindow *window = harness_open ();
  int normal;

  resize (window, 1920, 1080);
  harness_activate (window, "view.projector");
  harness_settle (window);
  normal = get_font_pixels (get_editor (window));
  g_assert_cmpint (normal, >=, 24);
  g_assert_cmpint (get_font_pixels (harness_find (window, CIR_TYPE_NARRATION_LINE)), >=, 24);

  harness_activate (window, "view.zoom(1)");
  harness_settle (window);
  g_assert_cmpint (get_font_pixels (get_editor (window)), >, normal);
  harness_activate (window, "view.zoom(0)");
  harness_settle (window);
  g_assert_cmpint (get_font_pixels (get_editor (window)), ==, normal);
  harness_close (window);
}

static void
test_fits_a_small_screen (void)
{
  CirWindow *window = harness_open ();
  GtkWidget *content;
  int width, height;

  harness_load (window, classic_snippet);
  resize (window, 1024, 768);
  harness_activate (window, "view.language::pt_BR");
  harness_activate (window, "play.speed(0.0)");
  harness_activate (window, "view.projector");
  harness_settle (window);

  content = harness_find (window, CIR_TYPE_WINDOW_CONTENT);
  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, 1024, &height, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 1000);
  g_assert_cmpint (height, <=, 700);
  harness_close (window);
}

static void
test_panels_can_be_hidden (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, classic_snippet);
  harness_activate (window, "view.show-console");
  harness_activate (window, "view.show-variables");
  harness_activate (window, "view.show-page");
  press (window, GDK_KEY_End);
  assert_dup_equals (dup_console (window), "");

  harness_activate (window, "view.show-all");
  assert_dup_equals (dup_console (window), "A\nB\nthen\ntimer\n");
  harness_close (window);
}

static void
test_page_shows_beside_the_console (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, "// @html <p>On the page</p>\nconsole.log('in the console');");
  press (window, GDK_KEY_End);
  assert_dup_equals (dup_console (window), "in the console\n");
  g_assert_nonnull (harness_find_label (window, "On the page"));
  harness_close (window);
}

static void
test_compare (void)
{
  CirWindow *window = harness_open ();
  GtkWindow *dialog;

  harness_load (window, "console.log('same'); console.log(typeof document);");
  harness_activate (window, "win.compare");
  harness_wait_until ((dialog = harness_find_dialog (window)) != NULL);
  harness_wait_until (harness_find_label (dialog, "first differ at line 2") != NULL);
  assert_dup_equals (harness_dup_text (dialog, "differs"), "≠ 2  object\n≠ 2  undefined\n");
  harness_close (window);
}

static void
test_export (void)
{
  g_autofree char *path = make_file ("slides.pdf", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *contents = NULL;
  CirWindow *window = harness_open ();
  GtkWindow *dialog;

  harness_activate (window, "win.export");
  harness_wait_until ((dialog = harness_find_dialog (window)) != NULL);
  cir_export_dialog_start (CIR_EXPORT_DIALOG (dialog), file);
  harness_wait_until (harness_find_dialog (window) == NULL);
  contents = read_file (path);
  g_assert_true (g_str_has_prefix (contents, "%PDF"));
  harness_close (window);
}

static void
test_huge_export_asks_for_a_range (void)
{
  CirWindow *window = harness_open ();
  GtkWindow *dialog;

  harness_load (window, "// @until 4000ms\nsetInterval(() => console.log(Date.now()), 10);");
  harness_activate (window, "win.export");
  harness_wait_until ((dialog = harness_find_dialog (window)) != NULL);
  g_assert_nonnull (harness_find_label (dialog, "Choose a range"));
  g_assert_false (gtk_widget_is_sensitive (gtk_window_get_default_widget (dialog)));
  harness_close (window);
}

static void
test_about_and_shortcuts (void)
{
  CirWindow *window = harness_open ();
  GtkWindow *dialog;

  harness_activate (window, "win.about");
  harness_wait_until ((dialog = harness_find_dialog (window)) != NULL);
  g_assert_nonnull (harness_find_label (dialog, PACKAGE_VERSION));
  gtk_window_destroy (dialog);

  harness_activate (window, "win.shortcuts");
  harness_wait_until ((dialog = harness_find_dialog (window)) != NULL);
  g_assert_nonnull (harness_find_label (dialog, "F8"));
  harness_close (window);
}

static void
watch_widgets (GtkWidget *widget, GPtrArray *refs)
{
  GWeakRef *ref = g_new0 (GWeakRef, 1);

  g_weak_ref_init (ref, widget);
  g_ptr_array_add (refs, ref);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    watch_widgets (child, refs);
}

static void
test_old_widgets_are_freed (void)
{
  g_autoptr (GPtrArray) refs = g_ptr_array_new_with_free_func (g_free);
  CirWindow *window = harness_open ();

  harness_load (window, classic_snippet);
  harness_activate (window, "play.end");
  harness_activate (window, "view.tab::variables");
  harness_activate (window, "win.lessons");
  harness_settle (window);
  watch_widgets (harness_find (window, CIR_TYPE_WINDOW_CONTENT), refs);

  harness_activate (window, "view.language::pt_BR");
  harness_wait_for_run (window);
  for (guint i = 0; i < refs->len; i++)
    {
      g_autoptr (GObject) left = g_weak_ref_get (refs->pdata[i]);

      g_assert_cmpstr (left != NULL ? G_OBJECT_TYPE_NAME (left) : NULL, ==, NULL);
    }
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/window/showing/language-switch", test_language_switch);
  g_test_add_func ("/window/showing/language-switch-in-a-lesson", test_language_switch_in_a_lesson);
  g_test_add_func ("/window/showing/projector-locks-the-editor", test_projector_locks_the_editor);
  g_test_add_func ("/window/showing/projector-text-is-large", test_projector_text_is_large);
  g_test_add_func ("/window/showing/fits-a-small-screen", test_fits_a_small_screen);
  g_test_add_func ("/window/showing/panels-can-be-hidden", test_panels_can_be_hidden);
  g_test_add_func ("/window/showing/page-shows-beside-the-console",
                   test_page_shows_beside_the_console);
  g_test_add_func ("/window/showing/compare", test_compare);
  g_test_add_func ("/window/showing/export", test_export);
  g_test_add_func ("/window/showing/huge-export-asks-for-a-range",
                   test_huge_export_asks_for_a_range);
  g_test_add_func ("/window/showing/about-and-shortcuts", test_about_and_shortcuts);
  g_test_add_func ("/window/showing/old-widgets-are-freed", test_old_widgets_are_freed);
  return g_test_run ();
}
