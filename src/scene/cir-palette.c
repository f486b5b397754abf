#include "scene/cir-palette.h"

#include <math.h>

static const char *const hue_names[CIR_N_HUES] = {
  "stack", "api", "microtask", "task", "tick", "render", "wait", "error",
};

static const CirPalette light_plain = {
  .background = 0xfafafa,
  .card = 0xffffff,
  .edge = 0xd9d9de,
  .chip = 0xededf0,
  .text = 0x241f31,
  .dim_text = 0x5a5762,
  .on_fill = 0xffffff,
  .marked_line = 0xfff4cc,
  .marked_code = 0xfadf73,
  .yellow = 0x7d6400,
  .hues = {
    [CIR_HUE_STACK] = { 0x1a5fb4, 0x1a5fb4, 0xedf3fb, 0xbcd2ee },
    [CIR_HUE_API] = { 0x1b7446, 0x1b7043, 0xecf6f0, 0xb9dbc7 },
    [CIR_HUE_MICROTASK] = { 0x813d9c, 0x813d9c, 0xf6effa, 0xdbc4e6 },
    [CIR_HUE_TASK] = { 0xb04600, 0xa84200, 0xfcf1ea, 0xeccab2 },
    [CIR_HUE_TICK] = { 0xb0246e, 0xab216a, 0xfceff5, 0xedc1d7 },
    [CIR_HUE_RENDER] = { 0x0b6e80, 0x0b6a7b, 0xe9f5f7, 0xb2d8df },
    [CIR_HUE_WAIT] = { 0x6c6a73, 0x5a5762, 0xf1f1f3, 0xd0cfd4 },
    [CIR_HUE_ERROR] = { 0xc01c28, 0xb81a26, 0xfdeeef, 0xf0bcc0 },
  },
};

static const CirPalette dark_plain = {
  .background = 0x242424,
  .card = 0x303032,
  .edge = 0x48484c,
  .chip = 0x424246,
  .text = 0xf6f5f4,
  .dim_text = 0xc0bfc4,
  .on_fill = 0x16141c,
  .marked_line = 0x3b3620,
  .marked_code = 0x54460a,
  .yellow = 0xf8e45c,
  .hues = {
    [CIR_HUE_STACK] = { 0x82b4f0, 0x99c1f1, 0x232c39, 0x36506f },
    [CIR_HUE_API] = { 0x6fd09c, 0x86dcae, 0x222f29, 0x335a45 },
    [CIR_HUE_MICROTASK] = { 0xcda0e8, 0xd8b2ef, 0x2f2736, 0x584268 },
    [CIR_HUE_TASK] = { 0xf7ac6a, 0xffbe85, 0x352a22, 0x6b4a2f },
    [CIR_HUE_TICK] = { 0xf49ac6, 0xf8add1, 0x36262e, 0x6b3c54 },
    [CIR_HUE_RENDER] = { 0x6acfe0, 0x86dae8, 0x213033, 0x305a62 },
    [CIR_HUE_WAIT] = { 0x9a99a0, 0xc0bfc4, 0x2c2c2e, 0x505055 },
    [CIR_HUE_ERROR] = { 0xff938c, 0xffa39c, 0x3a2525, 0x733a38 },
  },
};

/* A projector washes out tints and thin greys, so these lean on strong edges instead. */
static const CirPalette light_contrast = {
  .background = 0xffffff,
  .card = 0xffffff,
  .edge = 0x55535c,
  .chip = 0xe8e8ec,
  .text = 0x000000,
  .dim_text = 0x2e2c35,
  .on_fill = 0xffffff,
  .marked_line = 0xfff0b3,
  .marked_code = 0xffd83d,
  .yellow = 0x7d6400,
  .hues = {
    [CIR_HUE_STACK] = { 0x0c4591, 0x0c4591, 0xf0f5fd, 0x0c4591 },
    [CIR_HUE_API] = { 0x0b5a31, 0x0b5a31, 0xeff8f2, 0x0b5a31 },
    [CIR_HUE_MICROTASK] = { 0x662483, 0x662483, 0xf8f1fc, 0x662483 },
    [CIR_HUE_TASK] = { 0x8c3500, 0x8c3500, 0xfef4ed, 0x8c3500 },
    [CIR_HUE_TICK] = { 0x900f55, 0x900f55, 0xfef1f7, 0x900f55 },
    [CIR_HUE_RENDER] = { 0x005565, 0x005565, 0xecf8fa, 0x005565 },
    [CIR_HUE_WAIT] = { 0x4d4b54, 0x3d3b44, 0xf3f3f5, 0x4d4b54 },
    [CIR_HUE_ERROR] = { 0x9e0c18, 0x9e0c18, 0xfef1f2, 0x9e0c18 },
  },
};

static const CirPalette dark_contrast = {
  .background = 0x000000,
  .card = 0x121214,
  .edge = 0xb0afb5,
  .chip = 0x333338,
  .text = 0xffffff,
  .dim_text = 0xe2e1e6,
  .on_fill = 0x000000,
  .marked_line = 0x332c0a,
  .marked_code = 0x524300,
  .yellow = 0xf8e45c,
  .hues = {
    [CIR_HUE_STACK] = { 0x9cc7ff, 0xadd1ff, 0x0b1523, 0x9cc7ff },
    [CIR_HUE_API] = { 0x83e6b0, 0x97edbe, 0x091a11, 0x83e6b0 },
    [CIR_HUE_MICROTASK] = { 0xdfb4fa, 0xe6c3fc, 0x1a0f21, 0xdfb4fa },
    [CIR_HUE_TASK] = { 0xffbe80, 0xffca98, 0x201308, 0xffbe80 },
    [CIR_HUE_TICK] = { 0xffadd6, 0xffbdde, 0x220d17, 0xffadd6 },
    [CIR_HUE_RENDER] = { 0x7fe2f2, 0x98e9f6, 0x071a1d, 0x7fe2f2 },
    [CIR_HUE_WAIT] = { 0xb8b7be, 0xe2e1e6, 0x161618, 0xb8b7be },
    [CIR_HUE_ERROR] = { 0xffa8a2, 0xffb8b3, 0x240c0c, 0xffa8a2 },
  },
};

const CirPalette *
cir_palette_get (gboolean dark, gboolean high_contrast)
{
  if (high_contrast)
    return dark ? &dark_contrast : &light_contrast;
  return dark ? &dark_plain : &light_plain;
}

CirColor
cir_tag_get_color (guint tag)
{
  /* Yellow, lime, white, magenta, aqua and sand: none is a column's. */
  static const CirColor colors[] = { 0xffd60a, 0xb8f52c, 0xffffff, 0xff7df5, 0x3dffe2, 0xcbb58a };

  return colors[(tag - 1) % G_N_ELEMENTS (colors)];
}

double
cir_color_get_channel (CirColor color, guint channel)
{
  return ((color >> (16 - 8 * channel)) & 0xff) / 255.0;
}

CirColor
cir_color_mix (CirColor from, CirColor to, double amount)
{
  CirColor mixed = 0;

  for (guint channel = 0; channel < 3; channel++)
    {
      double value = cir_color_get_channel (from, channel) * (1 - amount) +
                     cir_color_get_channel (to, channel) * amount;

      mixed = mixed << 8 | (CirColor) lround (value * 255);
    }
  return mixed;
}

static void
define_color (GString *css, const char *name, const char *use, CirColor color)
{
  g_string_append_printf (css, "@define-color cir_%s_%s #%06x;\n", name, use, color);
}

char *
cir_palette_dup_css (const CirPalette *self)
{
  GString *css = g_string_new (NULL);

  for (guint hue = 0; hue < CIR_N_HUES; hue++)
    {
      define_color (css, hue_names[hue], "fill", self->hues[hue].fill);
      define_color (css, hue_names[hue], "text", self->hues[hue].text);
      define_color (css, hue_names[hue], "tint", self->hues[hue].tint);
    }
  define_color (css, "on", "fill", self->on_fill);
  define_color (css, "dim", "text", self->dim_text);
  define_color (css, "marked", "line", self->marked_line);
  define_color (css, "marked", "code", self->marked_code);
  return g_string_free (css, FALSE);
}
