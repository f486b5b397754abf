/* The prose of a lesson or an exercise, in a label. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows what stands between backticks as code. A backtick without a partner stays as it is. */
void cir_prose_set (GtkLabel *label, const char *prose);

G_END_DECLS
