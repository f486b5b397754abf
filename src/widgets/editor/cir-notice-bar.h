/* What stands between the snippet and a good run: errors, offers to complete a pasted fragment,
 * and a file that changed on disk. It hides itself when there is nothing. */
#pragma once

#include <adwaita.h>

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

/* Property: "workspace". */
#define CIR_TYPE_NOTICE_BAR (cir_notice_bar_get_type ())
G_DECLARE_FINAL_TYPE (CirNoticeBar, cir_notice_bar, CIR, NOTICE_BAR, AdwBin)

G_END_DECLS
