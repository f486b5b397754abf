/* A console entry as the exports show it. */
#pragma once

#include "scene/cir-palette.h"
#include "scheduler/cir-line.h"

G_BEGIN_DECLS

/* Returns: (nullable): the dialog or the worker that it comes from */
char *cir_console_entry_dup_source (const CirTransition *entry);

/* Returns: Pango markup of that source, how many times it was printed, and its text */
char *cir_console_entry_dup_markup (CirLine *line, const CirPalette *palette);

G_END_DECLS
