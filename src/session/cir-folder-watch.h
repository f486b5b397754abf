/* Watches the files that a run has looked for.
 *
 * Signal: "changed", when the run would now find something else. */
#pragma once

#include "platform/cir-folder.h"

G_BEGIN_DECLS

#define CIR_TYPE_FOLDER_WATCH (cir_folder_watch_get_type ())
G_DECLARE_FINAL_TYPE (CirFolderWatch, cir_folder_watch, CIR, FOLDER_WATCH, GObject)

CirFolderWatch *cir_folder_watch_new (CirFolder *folder);

G_END_DECLS
