/* Short snippets to practise on. A number always gives the same program, in any language. */
#pragma once

#include "activities/common/cir-dice.h"

G_BEGIN_DECLS

#define CIR_PUZZLE_N_LEVELS 3
#define CIR_PUZZLE_MAX_NUMBER 999999999 /* within a series */

/* What fits beside the stage on a small screen. */
#define CIR_PUZZLE_MAX_LINES 18
#define CIR_PUZZLE_MAX_COLUMNS 44

/* A number holds its series, which people write as a letter before the digits. */
typedef enum
{
  CIR_PUZZLE_PLAIN,   /* no letter: by topic, for the browser */
  CIR_PUZZLE_BROWSER, /* B: built to test named mistakes */
  CIR_PUZZLE_NODE,    /* N: likewise, for Node.js */
  CIR_PUZZLE_N_SERIES
} CirPuzzleSeries;

CirPuzzleSeries cir_puzzle_get_series (guint number);

/* Returns: 1, 2 or 3, as the first digit of @number says; 4 to 9 go round those again */
guint cir_puzzle_get_level (guint number);

guint cir_puzzle_pick_number (CirDice *dice, CirPuzzleSeries series, guint level);

/* The number as people write it, such as "20042" or "N20042". */
char *cir_puzzle_dup_name (guint number);
gboolean cir_puzzle_parse_name (const char *name, guint *number);

/* Returns: the snippet, with its names and strings in the interface's language */
char *cir_puzzle_dup_source (guint number);

/* Returns: a bit for each CirMistake that the puzzle is built to test; it may test more */
guint cir_puzzle_list_probed (guint number);

G_END_DECLS
