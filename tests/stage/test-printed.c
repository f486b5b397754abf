#include <pango/pango.h>

#include "scene/cir-printed.h"
#include "scheduler/cir-ansi.h"
#include "scheduler/cir-text.h"

static void
test_styles (void)
{
  static const struct
  {
    const char *text;
    CirAnsiStyle style;
  } rows[] = {
    { "\033[31m", { .foreground = CIR_ANSI_RED } },
    { "\033[1;4;92m", { .foreground = CIR_ANSI_GREEN, .bold = TRUE, .underlined = TRUE } },
    { "\033[90m\033[44m", { .foreground = CIR_ANSI_GREY, .background = CIR_ANSI_BLUE } },
    { "\033[38;5;226;3m", { .foreground = CIR_ANSI_YELLOW, .italic = TRUE } },
    { "\033[48;2;0;200;210m", { .background = CIR_ANSI_CYAN } },
    { "\033[1;31;7m\033[22;39;27m", { 0 } },
    { "\033[35m\033[m", { 0 } },
    { "\033[31J", { 0 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      CirAnsiStyle style = { 0 };

      g_assert_cmpstr (cir_ansi_skip (rows[i].text, &style), ==, "");
      g_assert_cmpmem (&style, sizeof style, &rows[i].style, sizeof style);
    }
}

static void
test_no_escape_shows (void)
{
  static const char *const rows[][2] = {
    { "\033[31ma<&\033[0m ç", "a<& ç" },
    { "\033[2J\033[H\033[?25la", "a" },
    { "\033]8;;page\033\\a\033]8;;\a", "a" },
    { "\033ca\033(B", "a" },
    { "a\033[38;2", "a" },
    { "a\033[38;5mb\033", "ab" },
    { "\033[é", "é" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *plain = cir_ansi_dup_plain (rows[i][0]);
      g_autofree char *quoted = cir_text_shorten (rows[i][0], 60);
      g_autofree char *markup =
          cir_printed_dup_markup (rows[i][0], 60, cir_palette_get (FALSE, FALSE));
      g_autofree char *shown = NULL;

      g_assert_true (pango_parse_markup (markup, -1, 0, NULL, &shown, NULL, NULL));
      g_assert_cmpstr (plain, ==, rows[i][1]);
      g_assert_cmpstr (quoted, ==, rows[i][1]);
      g_assert_cmpstr (shown, ==, rows[i][1]);
    }
}

static void
test_markup (void)
{
  const CirPalette *palette = cir_palette_get (TRUE, FALSE);
  g_autofree char *markup = cir_printed_dup_markup ("a\033[31mbcd\033[0m", 3, palette);
  g_autofree char *expected = g_strdup_printf ("<span>a</span><span foreground='#%06x'>bc</span>…",
                                               palette->hues[CIR_HUE_ERROR].text);

  g_assert_cmpstr (markup, ==, expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/printed/styles", test_styles);
  g_test_add_func ("/printed/no-escape-shows", test_no_escape_shows);
  g_test_add_func ("/printed/markup", test_markup);
  return g_test_run ();
}
