/* The painted page, laid out and drawn with no widgets. */
#include "run/cir-run.h"
#include "scene/cir-page-layout.h"

#define EM 16

static CirPagePart *
lay_out (const char *html, double width)
{
  g_autofree char *source =
      g_strconcat ("// @html <style>body { margin: 0 }</style>", html, "\n", NULL);
  g_autoptr (CirTrace) trace = cir_run_source_sync (source, NULL, NULL);
  g_autoptr (CirScheduler) scheduler = cir_scheduler_new (trace);
  g_autoptr (CirPage) page = cir_page_parse (cir_page_find_paint (scheduler)->text);
  g_autoptr (CirTypesetter) typesetter = cir_typesetter_new (NULL);

  return cir_page_lay_out (&(CirPageStyle){ .element = page->body, .em = EM }, typesetter, width,
                           0);
}

static CirRect
get_rect (const CirPagePart *parent, guint index)
{
  const CirPagePart *part = parent->children->pdata[index];

  return (CirRect){ part->transform.x0, part->transform.y0, part->width, part->height };
}

static void
test_blocks_stack (void)
{
  g_autoptr (CirPagePart) body = lay_out ("<div style='height: 30px'></div><div style='width: "
                                          "100px; height: 10px; padding: 5px'></div>",
                                          380);

  g_assert_cmpfloat (get_rect (body, 0).height, ==, 30);
  g_assert_cmpfloat (get_rect (body, 1).y, ==, get_rect (body, 0).y + 30);
  g_assert_cmpfloat (get_rect (body, 1).width, ==, 110);
  g_assert_cmpfloat (get_rect (body, 1).height, ==, 20);
}

static void
test_controls_wrap_on_a_phone (void)
{
  const char *html = "<input><input><input>";
  g_autoptr (CirPagePart) wide = lay_out (html, 900);
  g_autoptr (CirPagePart) phone = lay_out (html, 380);

  g_assert_cmpfloat (get_rect (wide, 2).y, ==, get_rect (wide, 0).y);
  g_assert_cmpfloat (get_rect (phone, 1).y, ==, get_rect (phone, 0).y);
  g_assert_cmpfloat (get_rect (phone, 2).y, ==, get_rect (phone, 0).y + get_rect (phone, 0).height);
}

static void
test_text_wraps_and_stays_text (void)
{
  const char *html =
      "<div>&lt;b&gt; is not markup here, and this line is too long for a phone</div>";
  g_autoptr (CirPagePart) wide = lay_out (html, 900);
  g_autoptr (CirPagePart) phone = lay_out (html, 380);
  const CirPagePart *text = ((CirPagePart *) phone->children->pdata[0])->children->pdata[0];

  g_assert_cmpfloat (get_rect (phone, 0).height, ==, 2 * get_rect (wide, 0).height);
  g_assert_true (g_str_has_prefix (
      pango_layout_get_text (g_array_index (text->drawing, CirMark, 0).layout), "<b> is"));
}

static void
test_paints_where_it_is_moved (void)
{
  g_autoptr (CirPagePart) body = lay_out (
      "<div style='height: 40px; width: 40px; background: red; transform: translateX(100px)'>"
      "</div><p style='transform: scale(0)'><b style='transform: scale(0)'>gone</b></p>",
      380);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 380, 60);
  cairo_t *cr = cairo_create (surface);
  const guint32 *row;

  cir_page_part_paint (body, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  row = (const guint32 *) (gpointer) cairo_image_surface_get_data (surface) + (gsize) 25 * 380;
  g_assert_cmphex (row[25], ==, 0);
  g_assert_cmphex (row[125], ==, 0xffff0000);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/page-layout/blocks-stack", test_blocks_stack);
  g_test_add_func ("/page-layout/controls-wrap-on-a-phone", test_controls_wrap_on_a_phone);
  g_test_add_func ("/page-layout/text-wraps-and-stays-text", test_text_wraps_and_stays_text);
  g_test_add_func ("/page-layout/paints-where-it-is-moved", test_paints_where_it_is_moved);
  return g_test_run ();
}
