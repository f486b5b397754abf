/* The choices of whoever plays the event loop. */
#pragma once

#include <gtk/gtk.h>

#include "activities/loop-game/cir-loop-game.h"

G_BEGIN_DECLS

#define CIR_TYPE_LOOP_VIEW (cir_loop_view_get_type ())
G_DECLARE_FINAL_TYPE (CirLoopView, cir_loop_view, CIR, LOOP_VIEW, GtkBox)

GtkWidget *cir_loop_view_new (CirLoopGame *game);

G_END_DECLS
