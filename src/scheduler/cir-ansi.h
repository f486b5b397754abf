/* The escape sequences that a program prints for a terminal. Colours and styles are read, and
 * every other sequence is dropped. Each console entry starts with none in force. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* From black to white, these are in the terminal's order: a bit each for red, green and blue. Any
 * other colour becomes the nearest one, so that a palette can keep them all readable. */
typedef enum
{
  CIR_ANSI_DEFAULT,
  CIR_ANSI_BLACK,
  CIR_ANSI_RED,
  CIR_ANSI_GREEN,
  CIR_ANSI_YELLOW,
  CIR_ANSI_BLUE,
  CIR_ANSI_MAGENTA,
  CIR_ANSI_CYAN,
  CIR_ANSI_WHITE,
  CIR_ANSI_GREY,
} CirAnsiColor;

typedef struct
{
  CirAnsiColor foreground;
  CirAnsiColor background;
  gboolean bold;
  gboolean dim;
  gboolean italic;
  gboolean underlined;
  gboolean inverse;
  gboolean struck;
} CirAnsiStyle;

/* Moves past the sequences at @text, and applies them to @style (nullable).
 * Returns: the next character to show, or the end */
const char *cir_ansi_skip (const char *text, CirAnsiStyle *style);

/* Returns: @text without its sequences. NULL gives "". */
char *cir_ansi_dup_plain (const char *text);

G_END_DECLS
