#include <math.h>

#include "scene/cir-palette.h"

/* WCAG 2 level AA. */
#define TEXT_CONTRAST 4.5
#define SHAPE_CONTRAST 3.0

static double
luminance (CirColor color)
{
  static const double weights[] = { 0.2126, 0.7152, 0.0722 };
  double sum = 0;

  for (guint i = 0; i < 3; i++)
    {
      double value = cir_color_get_channel (color, i);

      sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
    }
  return sum;
}

static void
assert_contrast (CirColor front, CirColor back, double least)
{
  double ratio = (luminance (front) + 0.05) / (luminance (back) + 0.05);

  if (MAX (ratio, 1 / ratio) < least)
    g_test_fail_printf ("#%06x on #%06x has a contrast of %.2f", front, back,
                        MAX (ratio, 1 / ratio));
}

static void
check_palette (const CirPalette *palette)
{
  const CirColor grounds[] = { palette->background, palette->card, palette->chip,
                               palette->marked_line };

  for (guint i = 0; i < G_N_ELEMENTS (grounds); i++)
    {
      assert_contrast (palette->text, grounds[i], TEXT_CONTRAST);
      assert_contrast (palette->dim_text, grounds[i], TEXT_CONTRAST);
    }
  assert_contrast (palette->text, palette->marked_code, TEXT_CONTRAST);

  for (CirHue hue = 0; hue < CIR_N_HUES; hue++)
    {
      const CirShades *shades = &palette->hues[hue];

      for (guint i = 0; i < G_N_ELEMENTS (grounds); i++)
        assert_contrast (shades->text, grounds[i], TEXT_CONTRAST);
      assert_contrast (shades->text, palette->marked_code, TEXT_CONTRAST);
      assert_contrast (shades->text, shades->tint, TEXT_CONTRAST);
      assert_contrast (palette->dim_text, shades->tint, TEXT_CONTRAST);
      assert_contrast (palette->on_fill, shades->fill, TEXT_CONTRAST);
      assert_contrast (shades->fill, shades->tint, SHAPE_CONTRAST);
    }
}

static void
test_contrast (void)
{
  for (guint i = 0; i < 4; i++)
    check_palette (cir_palette_get (i / 2, i % 2));
}

static void
test_mix (void)
{
  g_assert_cmphex (cir_color_mix (0x102030, 0x305070, 0), ==, 0x102030);
  g_assert_cmphex (cir_color_mix (0x102030, 0x305070, 0.5), ==, 0x203850);
  g_assert_cmphex (cir_color_mix (0x102030, 0x305070, 1), ==, 0x305070);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/palette/contrast", test_contrast);
  g_test_add_func ("/palette/mix", test_mix);
  return g_test_run ();
}
