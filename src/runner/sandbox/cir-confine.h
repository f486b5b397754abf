/* Keeps the runner from touching anything but its pipes. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* From here on, in every thread, the process cannot open a file or a socket, start a program or
 * use more than CIR_MAX_MEMORY_MB, and it dies with its parent. Such calls fail with EPERM, so load
 * whatever is read lazily, such as the time zone, first. Threads may still be started. */
gboolean cir_confine (GError **error);

G_END_DECLS
