/* A tab for each file of the run, above the editor. It is hidden while there is only the snippet.
 */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Property: "workspace". */
#define CIR_TYPE_FILE_TABS (cir_file_tabs_get_type ())
G_DECLARE_FINAL_TYPE (CirFileTabs, cir_file_tabs, CIR, FILE_TABS, AdwBin)

G_END_DECLS
