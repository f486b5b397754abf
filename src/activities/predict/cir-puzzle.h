/* Short snippets to practise on. A number always gives the same program, in any language. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CIR_PUZZLE_N_LEVELS 3
#define CIR_PUZZLE_MAX_NUMBER 999999999

/* What fits beside the stage on a small screen. */
#define CIR_PUZZLE_MAX_LINES 18
#define CIR_PUZZLE_MAX_COLUMNS 44

/* Returns: 1, 2 or 3, as the first digit of @number says; 4 to 9 go round those again */
guint cir_puzzle_get_level (guint number);

/* Returns: the number of some puzzle of that level */
guint cir_puzzle_pick_number (guint level);

/* Returns: the snippet, with its names and strings in the interface's language */
char *cir_puzzle_dup_source (guint number);

G_END_DECLS
