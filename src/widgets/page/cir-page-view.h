/* The Page tab: what the snippet's page last painted, ready to be clicked and typed in. */
#pragma once

#include <gtk/gtk.h>

#include "session/cir-session.h"

G_BEGIN_DECLS

#define CIR_TYPE_PAGE_VIEW (cir_page_view_get_type ())
G_DECLARE_FINAL_TYPE (CirPageView, cir_page_view, CIR, PAGE_VIEW, GtkWidget)

GtkWidget *cir_page_view_new (CirSession *session);

G_END_DECLS
