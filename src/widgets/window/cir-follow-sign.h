/* Says which call is being followed, and stops that when pressed. Hidden while none is.
 *
 * Properties: view (CirView)
 */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CIR_TYPE_FOLLOW_SIGN (cir_follow_sign_get_type ())
G_DECLARE_FINAL_TYPE (CirFollowSign, cir_follow_sign, CIR, FOLLOW_SIGN, GtkButton)

G_END_DECLS
