/* Finds the files that a class handed in. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CIR_HAND_INS_MAX 2000

typedef struct
{
  char *path;     /* "-" is standard input */
  char *name;     /* in UTF-8. The files of a lone folder go by their path within it. */
  gboolean found; /* in a folder, rather than named by the user */
} CirHandIn;

/* Each of @paths stands for itself or, if it is a folder, for the files in it and below it.
 * Returns: (transfer full): CirHandIns; NULL if there are none or too many */
GPtrArray *cir_hand_ins_list (const char *const *paths, GError **error);

/* Returns: (nullable): its text. The error is a sentence without the file's name. */
char *cir_hand_in_read (const CirHandIn *self, GError **error);

G_END_DECLS
