/* The JSON that the player reads for one run. Most of a step is the same as the one before, so each
 * thing is stored once, in a table, and named by its index. player/data.js describes the rows. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CIR_WEB_NONE (-1)

typedef enum
{
  CIR_WEB_STRINGS,
  CIR_WEB_FONTS,
  CIR_WEB_TEXTS,
  CIR_WEB_MARKS,
  CIR_WEB_DRAWINGS,
  CIR_WEB_ITEMS,
  CIR_WEB_MOTIONS,
  CIR_WEB_ROUTES,
  CIR_WEB_SCENES,
  CIR_WEB_PARTS,
  CIR_WEB_ENTRIES,
  CIR_WEB_VERDICTS,
  CIR_WEB_N_TABLES
} CirWebTable;

typedef struct _CirWebData CirWebData;

CirWebData *cir_web_data_new (void);
void cir_web_data_free (CirWebData *self);

/* Return: the index of the row. A NULL @string has none, which is CIR_WEB_NONE. */
int cir_web_data_add (CirWebData *self, CirWebTable table, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
int cir_web_data_add_string (CirWebData *self, const char *string);

/* Adds a script element to @html, which holds an object with @members and the tables. */
void cir_web_data_append_script (const CirWebData *self, const GString *members, GString *html);

/* Adds to what goes between an array's brackets. Numbers are whole, as a locale may have a decimal
 * comma. */
void cir_web_list_add (GString *list, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirWebData, cir_web_data_free)

G_END_DECLS
