/* One HTML file that plays runs, and needs nothing else. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @handouts: of CirHandout; @title: (nullable): of them all */
GBytes *cir_web_page_write (GPtrArray *handouts, const char *title);

G_END_DECLS
