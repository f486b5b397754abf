/* What an "N more" opens: its whole list, to scroll through. It closes when the run moves.
 *
 * Signal: row-added (CirStageItem *), so that a row can be listened to as the stage's own items are
 */
#pragma once

#include "session/cir-view.h"
#include "widgets/stage/cir-stage-item.h"

G_BEGIN_DECLS

#define CIR_TYPE_MORE_POPOVER (cir_more_popover_get_type ())
G_DECLARE_FINAL_TYPE (CirMorePopover, cir_more_popover, CIR, MORE_POPOVER, GtkPopover)

/* @more: a count in @scene, which was made with @options */
GtkPopover *cir_more_popover_new (CirView *view,
                                  CirStageItem *more,
                                  const CirScene *scene,
                                  const CirSceneOptions *options);

G_END_DECLS
