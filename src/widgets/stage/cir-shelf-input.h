/* What presses and the wheel do on the shelf's controls and its Time chart. */
#pragma once

#include "session/cir-view.h"
#include "widgets/stage/cir-stage-item.h"

G_BEGIN_DECLS

/* @child: a control or a lane of @scene */
void cir_shelf_activate (CirView *view, const CirScene *scene, CirStageItem *child);

/* @child: a lane. The wheel scrolls the rows; with Shift, the axis; with Ctrl it zooms. */
void cir_shelf_scroll (CirView *view,
                       const CirScene *scene,
                       CirStageItem *child,
                       double dx,
                       double dy,
                       GdkModifierType modifiers);

G_END_DECLS
