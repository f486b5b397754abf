/* Keeps the runner from touching anything but its pipes, and holds all else that it asks of the
 * operating system. Each system implements it in a file of its own. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Call it from the main thread, before reading or writing anything. From here on, in every thread,
 * the process cannot write a file, start a program or use more than CIR_MAX_MEMORY_MB, and it dies
 * with its parent. On Linux it cannot read a file or open a socket either, so load whatever is read
 * lazily, such as the time zone, first. Threads may still be started. */
gboolean cir_sandbox_enter (GError **error);

/* Ends the process with no cleaning up, whatever its other threads are doing. */
G_NORETURN void cir_sandbox_exit (int status);

/* How much of @wanted the main thread's stack has. */
gsize cir_sandbox_get_stack_bytes (gsize wanted);

/* Any thread may call these, once the sandbox has been entered. */
gint64 cir_sandbox_get_memory_kb (void);
double cir_sandbox_get_main_cpu_seconds (void);
double cir_sandbox_get_process_cpu_seconds (void);

/* What the calling thread has used. */
double cir_sandbox_get_own_cpu_seconds (void);

G_END_DECLS
