#include "scheduler/cir-ansi.h"

#include <string.h>

#define ESCAPE '\033'
#define MAX_CODES 32

/* The codes of "Select Graphic Rendition", in ECMA-48 and xterm. */
enum
{
  CODE_FOREGROUND = 30,
  CODE_BACKGROUND = 40,
  CODE_BRIGHT_FOREGROUND = 90,
  CODE_BRIGHT_BACKGROUND = 100,

  /* Added to one of those, after the eight colours. */
  CODE_EXTENDED = 8,
  CODE_DEFAULT = 9,

  EXTENDED_RGB = 2,
  EXTENDED_INDEXED = 5,
};

static CirAnsiColor
from_rgb (guint red, guint green, guint blue)
{
  guint most = MAX (red, MAX (green, blue));
  guint half = most / 2;
  guint bits = (red > half) | (green > half) << 1 | (blue > half) << 2;

  if (CIR_ANSI_BLACK + bits != CIR_ANSI_WHITE || most > 200)
    return CIR_ANSI_BLACK + bits;
  return most > 60 ? CIR_ANSI_GREY : CIR_ANSI_BLACK;
}

/* xterm's table: 8 colours, their bright forms, a cube of 6×6×6, and 24 greys. */
static CirAnsiColor
from_index (guint index)
{
  if (index == 8 || index >= 232)
    return CIR_ANSI_GREY;
  if (index < 16)
    return CIR_ANSI_BLACK + index % 8;
  index -= 16;
  return from_rgb (index / 36 * 51, index / 6 % 6 * 51, index % 6 * 51);
}

/* Returns: how many codes after the first belong to it */
static guint
apply_color (const guint *codes, CirAnsiStyle *style)
{
  guint digit = codes[0] % 10;
  guint group = codes[0] - digit;
  gboolean bright = group == CODE_BRIGHT_FOREGROUND || group == CODE_BRIGHT_BACKGROUND;
  CirAnsiColor *color = group == CODE_FOREGROUND || group == CODE_BRIGHT_FOREGROUND
                            ? &style->foreground
                            : &style->background;

  if (!bright && group != CODE_FOREGROUND && group != CODE_BACKGROUND)
    return 0;
  if (digit != CODE_EXTENDED)
    *color = digit == CODE_DEFAULT ? CIR_ANSI_DEFAULT : from_index (bright ? digit + 8 : digit);
  else if (codes[1] == EXTENDED_INDEXED)
    {
      *color = from_index (codes[2]);
      return 2;
    }
  else if (codes[1] == EXTENDED_RGB)
    {
      *color = from_rgb (codes[2], codes[3], codes[4]);
      return 4;
    }
  return 0;
}

static void
apply_codes (const char *at, const char *end, CirAnsiStyle *style)
{
  guint codes[MAX_CODES + 4] = { 0 }; /* with room for a colour that is cut short */
  guint last = 0;

  for (; at < end && last < MAX_CODES - 1; at++)
    if (g_ascii_isdigit (*at))
      codes[last] = MIN (codes[last] * 10 + (*at - '0'), G_MAXUINT8);
    else
      last++;

  for (guint i = 0; i <= last; i++)
    {
      gboolean on = codes[i] < 20; /* 20 more than a style's code turns it off */

      switch (codes[i])
        {
        case 0:
          *style = (CirAnsiStyle){ 0 };
          break;
        case 1:
          style->bold = TRUE;
          break;
        case 2:
          style->dim = TRUE;
          break;
        case 22:
          style->bold = style->dim = FALSE;
          break;
        case 3:
        case 23:
          style->italic = on;
          break;
        case 4:
        case 24:
          style->underlined = on;
          break;
        case 7:
        case 27:
          style->inverse = on;
          break;
        case 9:
        case 29:
          style->struck = on;
          break;
        default:
          i += apply_color (&codes[i], style);
        }
    }
}

static const char *
skip_between (const char *at, char low, char high)
{
  while (*at >= low && *at <= high)
    at++;
  return at;
}

/* @at: just after the escape character */
static const char *
skip_sequence (const char *at, CirAnsiStyle *style)
{
  const char *end;

  /* A title or a link, which ends with a bell or with another sequence. */
  if (*at == ']')
    {
      end = at + strcspn (at, "\a\033\n");
      return *end == '\a' ? end + 1 : end;
    }

  end = skip_between (*at == '[' ? skip_between (at + 1, '0', '?') : at, ' ', '/');
  if (*at == '[' && *end == 'm' && style != NULL)
    apply_codes (at + 1, end, style);
  return g_ascii_isgraph (*end) ? end + 1 : end;
}

const char *
cir_ansi_skip (const char *text, CirAnsiStyle *style)
{
  while (*text == ESCAPE)
    text = skip_sequence (text + 1, style);
  return text;
}

char *
cir_ansi_dup_plain (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (const char *c = text != NULL ? text : ""; *(c = cir_ansi_skip (c, NULL)) != '\0'; c++)
    g_string_append_c (plain, *c);
  return g_string_free (plain, FALSE);
}
