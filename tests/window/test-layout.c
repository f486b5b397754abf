/* Every lesson on the projectors that schools have, in both languages, at each key moment and at
 * its end; the first class also at its start. With CIRANDA_PICTURES naming a folder, each is saved
 * there. CIRANDA_LESSONS is a regular expression for the ids to look at. */
#include "config.h"

#include "checks.h"
#include "widgets/outputs/cir-variables-view.h"
#include "widgets/page/cir-page-box.h"
#include "widgets/stage/cir-stage-item.h"
#include "widgets/stage/cir-stage.h"
#include "widgets/stage/cir-theme.h"
#include "widgets/window/cir-narration-line.h"
#include "widgets/window/cir-window-content.h"

#define FIRST_CLASS_RATIO 38.0
#define LESSON_RATIO 45.0

typedef struct
{
  int width;
  int height;
} Size;

typedef struct
{
  CirWindow *window;
  char *name;
  double least_text;
  gboolean whole_code; /* it may not scroll */
  gboolean tiled;      /* the title may be cut */
  GArray *labels;      /* of CirRect, those seen so far */
} Check;

static const Size projectors[] = { { 1024, 768 }, { 1280, 720 }, { 1920, 1080 } };

static void
expect (const Check *check, gboolean condition, const char *fault, const char *subject)
{
  if (condition)
    return;

  g_test_message ("%s: %s: %s", check->name, fault, subject);
  g_test_fail ();
}

/* Without the padding, whose fractions of a pixel neighbours share. */
static CirRect
get_bounds (const Check *check, gpointer widget)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                               (float) gtk_widget_get_height (widget));
  graphene_matrix_t transform;

  g_assert_true (gtk_widget_compute_transform (widget, GTK_WIDGET (check->window), &transform));
  graphene_matrix_transform_bounds (&transform, &bounds, &bounds);
  return (CirRect){ bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height };
}

static gboolean
contains (CirRect outer, CirRect inner)
{
  return inner.x >= outer.x - 1 && inner.x + inner.width <= outer.x + outer.width + 1 &&
         inner.y >= outer.y - 1 && inner.y + inner.height <= outer.y + outer.height + 1;
}

static gboolean
overlap (CirRect a, CirRect b)
{
  return cir_rect_overlaps (cir_rect_inset (a, 1, 1), b);
}

static void
check_in_sight (const Check *check, GtkWidget *widget, const char *subject)
{
  CirRect bounds = get_bounds (check, widget);
  gboolean whole = contains (get_bounds (check, check->window), bounds);

  while ((widget = gtk_widget_get_parent (widget)) != NULL)
    if (gtk_widget_get_overflow (widget) == GTK_OVERFLOW_HIDDEN)
      whole &= contains (get_bounds (check, widget), bounds);
  expect (check, whole, "clipped", subject);
}

static void
check_label (const Check *check, GtkWidget *label)
{
  const char *text = gtk_label_get_text (GTK_LABEL (label));
  CirRect bounds = get_bounds (check, label);
  double scale = bounds.width / gtk_widget_get_width (label);

  check_in_sight (check, label, text);
  if (!check->tiled || gtk_widget_get_ancestor (label, ADW_TYPE_HEADER_BAR) == NULL)
    expect (check, !pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (label))), "cut",
            text);
  if (gtk_widget_has_css_class (label, "printed") ||
      CIR_IS_NARRATION_LINE (gtk_widget_get_parent (label)))
    expect (check, cir_theme_get_text_size (label) * scale >= check->least_text - 0.01, "small",
            text);

  for (guint i = 0; i < check->labels->len; i++)
    expect (check, !overlap (bounds, g_array_index (check->labels, CirRect, i)), "covered", text);
  g_array_append_val (check->labels, bounds);
}

static void
check_marks (const Check *check, const CirItem *item)
{
  gboolean in_column = item->zone != CIR_ZONE_LOOP && item->zone != CIR_ZONE_PROMISES;
  gboolean is_title = item->role == CIR_ROLE_BOX;

  for (guint i = 0; i < item->drawing->len; i++)
    {
      const CirMark *mark = &g_array_index (item->drawing, CirMark, i);
      const PangoFontDescription *font;

      if (mark->kind != CIR_MARK_TEXT)
        continue;

      font = pango_layout_get_font_description (mark->layout);
      expect (check, contains ((CirRect){ 0, 0, item->rect.width, item->rect.height }, mark->rect),
              "sticks out", item->name);
      expect (check, !in_column || !pango_layout_is_ellipsized (mark->layout), "cut", item->name);
      if (is_title && g_str_equal (pango_font_description_get_family (font), CIR_CODE_FAMILY))
        expect (check, pango_font_description_get_size (font) >= check->least_text * PANGO_SCALE,
                "small", item->name);
      for (guint j = 0; j < i; j++)
        {
          const CirMark *other = &g_array_index (item->drawing, CirMark, j);

          expect (check, other->kind != CIR_MARK_TEXT || !overlap (mark->rect, other->rect),
                  "texts overlap", item->name);
        }
    }
}

static void
check_item (const Check *check, GtkWidget *widget)
{
  const CirItem *item = cir_stage_item_get_item (CIR_STAGE_ITEM (widget));

  check_in_sight (check, widget, item->name);
  check_marks (check, item);
  expect (check, item->role != CIR_ROLE_MORE || item->zone == CIR_ZONE_PROMISES, "left out",
          item->name);
  while ((widget = gtk_widget_get_prev_sibling (widget)) != NULL)
    {
      const CirItem *under = cir_stage_item_get_item (CIR_STAGE_ITEM (widget));

      expect (check,
              !overlap (item->rect, under->rect) ||
                  (under->role != CIR_ROLE_BOX && contains (under->rect, item->rect)),
              "overlaps", item->name);
    }
}

static gboolean
shows_running_line (const Check *check, GtkTextView *editor)
{
  CirScheduler *scheduler = cir_session_get_scheduler (harness_get_session (check->window));
  guint line = cir_scheduler_get_range (scheduler).line;
  GdkRectangle shown, place;
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (editor), &iter, (int) line - 1);
  gtk_text_view_get_iter_location (editor, &iter, &place);
  gtk_text_view_get_visible_rect (editor, &shown);
  return line == 0 || (place.y >= shown.y && place.y + place.height <= shown.y + shown.height);
}

static void
check_code (const Check *check, GtkTextView *editor)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (editor));
  g_autofree char *heights =
      g_strdup_printf ("%g px of code in %g", gtk_adjustment_get_upper (scroll),
                       gtk_adjustment_get_page_size (scroll));

  expect (check, cir_theme_get_text_size (GTK_WIDGET (editor)) >= check->least_text, "small",
          "code");
  expect (check,
          !check->whole_code ||
              gtk_adjustment_get_upper (scroll) <= gtk_adjustment_get_page_size (scroll),
          "scrolls", heights);
  expect (check, shows_running_line (check, editor), "out of sight", "the running line");
}

static void
check_tree (const Check *check, GtkWidget *widget)
{
  /* A tooltip covers what it likes. */
  if (!gtk_widget_get_mapped (widget) ||
      gtk_widget_get_native (widget) != GTK_NATIVE (check->window))
    return;

  /* Variables is a list that scrolls. */
  if (CIR_IS_VARIABLES_VIEW (widget))
    check_in_sight (check, widget, "the variables");
  else if (GTK_IS_LABEL (widget))
    check_label (check, widget);
  else if (CIR_IS_STAGE_ITEM (widget))
    check_item (check, widget);
  else if (GTK_IS_TEXT_VIEW (widget))
    check_code (check, GTK_TEXT_VIEW (widget));
  else if (CIR_IS_PAGE_BOX (widget))
    check_in_sight (check, widget, "the page");
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      check_tree (check, child);
}

static void
save_picture (const Check *check, const char *folder)
{
  GtkWidget *window = GTK_WIDGET (check->window);
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (window);
  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder, check->name);
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (window),
                          gtk_widget_get_height (window));
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (window)), node, NULL);
  g_assert_true (gdk_texture_save_to_png (texture, path));
}

/* A layout may ask for another, as when the text gets a new size. */
static void
settle (CirWindow *window, guint frames)
{
  while (frames-- > 0)
    harness_settle (window);
}

/* With no window manager, full screen changes no size, so the test does. */
static void
resize (CirWindow *window, Size size)
{
  gtk_window_set_default_size (GTK_WINDOW (window), size.width, size.height);
  harness_wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (window)) == size.width);
  settle (window, 3);
}

static CirCourse *
get_course (CirWindow *window)
{
  return cir_workspace_get_course (cir_window_get_workspace (window));
}

static void
check_lesson (Check check, const char *language)
{
  CirCourse *course = get_course (check.window);
  guint n_moments = cir_course_get_cue (course).n_moments;
  const char *folder = g_getenv ("CIRANDA_PICTURES");

  for (guint i = check.whole_code ? 0 : 1; i <= n_moments + 1; i++)
    {
      g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (CirRect));
      g_autofree char *name = g_strdup_printf (
          "%s-%d-%s-%u", language, gtk_widget_get_allocated_width (GTK_WIDGET (check.window)),
          cir_lesson_get_id (cir_course_get_lesson (course)), i);

      if (i == 0)
        cir_player_restart (harness_get_player (check.window));
      else if (i <= n_moments)
        cir_course_seek_moment (course, i - 1);
      else
        cir_player_go_to_end (harness_get_player (check.window));
      settle (check.window, 2);

      check.name = name;
      check.labels = labels;
      check_tree (&check, GTK_WIDGET (check.window));
      if (folder != NULL)
        save_picture (&check, folder);
    }
}

static CirWindow *
open_in (const char *language)
{
  CirWindow *window = harness_open ();

  cir_workspace_set_language (cir_window_get_workspace (window), language);
  harness_wait_for_run (window);

  /* Painting would take most of the time. */
  if (g_getenv ("CIRANDA_PICTURES") == NULL)
    gtk_widget_set_opacity (harness_find (window, CIR_TYPE_WINDOW_CONTENT), 0);
  return window;
}

static void
test_projected (gconstpointer language)
{
  CirWindow *window = open_in (language);
  CirLibrary *library = cir_course_get_library (get_course (window));
  const char *wanted = g_getenv ("CIRANDA_LESSONS");
  CirLesson *lesson = NULL;
  guint first_size = 0;

  harness_activate (window, "view.projector");
  while ((lesson = cir_library_get_next (library, lesson, FALSE)) != NULL)
    {
      gboolean first_class = cir_lesson_get_text (lesson, NULL)->first_class;

      if (wanted != NULL && !g_regex_match_simple (wanted, cir_lesson_get_id (lesson), 0, 0))
        continue;
      cir_course_open (get_course (window), cir_lesson_get_id (lesson));
      harness_wait_for_run (window);
      for (guint i = 0; i < G_N_ELEMENTS (projectors); i++)
        {
          Size size = projectors[(i + first_size) % G_N_ELEMENTS (projectors)];
          double least = size.height / (first_class ? FIRST_CLASS_RATIO : LESSON_RATIO);

          resize (window, size);
          check_lesson ((Check){ .window = window, .least_text = least, .whole_code = first_class },
                        language);
        }
      /* The next lesson opens at the size that this one ended with. */
      first_size += G_N_ELEMENTS (projectors) - 1;
    }
  harness_close (window);
}

static void
test_tiled (void)
{
  CirWindow *window = open_in ("pt_BR");
  CirLibrary *library = cir_course_get_library (get_course (window));
  CirLesson *lesson = NULL;

  resize (window, (Size){ 1366 / 2, 736 });
  while ((lesson = cir_library_get_next (library, lesson, TRUE)) != NULL)
    {
      cir_course_open (get_course (window), cir_lesson_get_id (lesson));
      harness_wait_for_run (window);
      check_lesson ((Check){ .window = window, .least_text = 14, .tiled = TRUE }, "pt_BR");
    }
  harness_close (window);
}

static double
get_title_size (CirWindow *window)
{
  settle (window, 3);
  return cir_stage_get_options (harness_find (window, CIR_TYPE_STAGE)).em;
}

static void
test_zoom_enlarges_the_stage (void)
{
  CirWindow *window = harness_open ();
  double size;

  harness_load (window, classic_snippet);
  resize (window, projectors[0]);
  harness_activate (window, "view.projector");
  size = get_title_size (window);
  for (guint i = 0; i < 5; i++)
    {
      double before = size;

      harness_activate (window, "view.zoom(1)");
      size = get_title_size (window);
      g_assert_cmpfloat (size, >, before);
    }
  harness_close (window);
}

static void
test_large_text_enlarges_the_stage (void)
{
  GtkSettings *settings = gtk_settings_get_default ();
  CirWindow *window = harness_open ();
  double usual = get_title_size (window);

  g_object_set (settings, "gtk-xft-dpi", 144 * 1024, NULL);
  g_assert_cmpfloat_with_epsilon (get_title_size (window), 1.5 * usual, 1);
  gtk_settings_reset_property (settings, "gtk-xft-dpi");
  harness_close (window);
}

static void
test_menus_need_no_compositor (void)
{
  CirWindow *window = harness_open ();
  GtkMenuButton *button = harness_find (window, GTK_TYPE_MENU_BUTTON);
  GtkPopover *menu;
  GdkSurface *surface;

  if (gdk_display_is_composited (gdk_display_get_default ()))
    {
      g_test_skip ("There is a compositor");
      harness_close (window);
      return;
    }

  gtk_menu_button_popup (button);
  harness_wait_until ((menu = harness_find (button, GTK_TYPE_POPOVER)) != NULL);
  settle (window, 2);
  surface = gtk_native_get_surface (GTK_NATIVE (menu));
  /* GTK 4.18 adds a pixel all round, which passes for part of the border. */
  g_assert_cmpfloat_with_epsilon (
      gdk_surface_get_height (surface),
      gtk_widget_get_allocated_height (gtk_widget_get_parent (gtk_popover_get_child (menu))), 2.5);
  gtk_menu_button_popdown (button);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_data_func ("/window/layout/projected/en", "en", test_projected);
  g_test_add_data_func ("/window/layout/projected/pt_BR", "pt_BR", test_projected);
  g_test_add_func ("/window/layout/desk/tiled", test_tiled);
  g_test_add_func ("/window/layout/desk/zoom-enlarges-the-stage", test_zoom_enlarges_the_stage);
  g_test_add_func ("/window/layout/desk/large-text-enlarges-the-stage",
                   test_large_text_enlarges_the_stage);
  g_test_add_func ("/window/layout/desk/menus-need-no-compositor", test_menus_need_no_compositor);
  return g_test_run ();
}
