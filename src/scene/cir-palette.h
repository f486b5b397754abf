/* The colours of the window and the exports. Every pair that meets as text passes WCAG AA. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* 0xRRGGBB */
typedef guint32 CirColor;

/* What a colour stands for. */
typedef enum
{
  CIR_HUE_STACK,
  CIR_HUE_API,
  CIR_HUE_MICROTASK,
  CIR_HUE_TASK,
  CIR_HUE_TICK,
  CIR_HUE_RENDER,
  CIR_HUE_WAIT,
  CIR_HUE_ERROR,
  CIR_N_HUES
} CirHue;

typedef struct
{
  CirColor fill; /* of a box, under `on_fill` */
  CirColor text; /* on the tint, a card or the background */
  CirColor tint; /* behind a column */
  CirColor edge; /* around a column */
} CirShades;

typedef struct
{
  CirColor background;
  CirColor card;
  CirColor edge;
  CirColor chip;
  CirColor text;
  CirColor dim_text;
  CirColor on_fill;
  CirColor marked_line;
  CirColor marked_code;
  CirColor yellow; /* the one colour of a terminal that stands for nothing on the stage */
  CirShades hues[CIR_N_HUES];
} CirPalette;

const CirPalette *cir_palette_get (gboolean dark, gboolean high_contrast);

/* A tag is a bright disc with a dark ring and number in every palette, since it sits on boxes of
 * every hue. */
#define CIR_TAG_INK 0x16141c
CirColor cir_tag_get_color (guint tag);

/* Returns: the colour that lies @amount of the way, 0 to 1, between the two */
CirColor cir_color_mix (CirColor from, CirColor to, double amount);

/* Returns: channel 0 (red), 1 (green) or 2 (blue), from 0 to 1 */
double cir_color_get_channel (CirColor color, guint channel);

/* Returns: (transfer full): `@define-color` rules. For each of stack, api, microtask, task, tick,
 * render, wait and error: cir_NAME_fill, cir_NAME_text and cir_NAME_tint. Also cir_on_fill,
 * cir_dim_text, cir_marked_line and cir_marked_code. */
char *cir_palette_dup_css (const CirPalette *self);

G_END_DECLS
