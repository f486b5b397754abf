/* The other files that a run has used, as text that cannot be edited, and which file the editor
 * shows. File 0 is the snippet. The files stay until the next run is over, so that their tabs do
 * not flicker as the snippet is typed.
 *
 * Signal: "changed". */
#pragma once

#include <gtksourceview/gtksource.h>

#include "session/cir-view.h"

G_BEGIN_DECLS

#define CIR_TYPE_OPEN_FILES (cir_open_files_get_type ())
G_DECLARE_FINAL_TYPE (CirOpenFiles, cir_open_files, CIR, OPEN_FILES, GObject)

/* It turns to the file of the running code, and to that of what is pointed at while that lasts. */
CirOpenFiles *cir_open_files_new (CirView *view);

/* Returns: the number of the last file */
guint cir_open_files_get_last (CirOpenFiles *self);

/* These two are for the files from 1. While the run is hidden, the text has no comments. */
const char *cir_open_files_get_name (CirOpenFiles *self, guint file);
GtkSourceBuffer *cir_open_files_dup_buffer (CirOpenFiles *self, guint number);

guint cir_open_files_get_shown (CirOpenFiles *self);
void cir_open_files_show (CirOpenFiles *self, guint file);

G_END_DECLS
