/* The pages of docs/ that are built into the program, read into blocks for the Help window. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  CIR_BLOCK_HEADING,
  CIR_BLOCK_PARAGRAPH,
  CIR_BLOCK_ITEM, /* its texts are its bullet or number, and its words */
  CIR_BLOCK_CODE,
  CIR_BLOCK_TABLE, /* its texts are its cells, row by row, the head first */
} CirBlockKind;

typedef struct
{
  CirBlockKind kind;
  guint size;       /* a heading's level, an item's depth, or a table's number of columns */
  char *anchor;     /* of a heading, as GitHub makes it */
  GPtrArray *texts; /* a label's markup each. Links read PAGE#ANCHOR, or are the web's. */
} CirBlock;

/* Returns: the name of the teaching manual in the interface's language */
const char *cir_manual_get_home (void);

/* Links to what is not built in are left as their words. @code_font: the family to show code in
 * Returns: (transfer full) (nullable): the CirBlocks of a page such as "window.md" */
GPtrArray *cir_manual_read (const char *page, const char *code_font);

G_END_DECLS
