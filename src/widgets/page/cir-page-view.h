/* The Page tab: what the snippet's page last painted, ready to be clicked and typed in. */
#pragma once

#include <gtk/gtk.h>

#include "session/cir-view.h"

G_BEGIN_DECLS

/* So many of the latest changes are listed until they are painted. */
#define CIR_PAGE_VIEW_MAX_CHANGES 2

/* Property: "view". */
#define CIR_TYPE_PAGE_VIEW (cir_page_view_get_type ())
G_DECLARE_FINAL_TYPE (CirPageView, cir_page_view, CIR, PAGE_VIEW, GtkWidget)

G_END_DECLS
