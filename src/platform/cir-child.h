/* A program that Ciranda starts and talks to through its standard input and output, without ever
 * waiting for it. Each system implements it in a file of its own. It is no GObject, because main ()
 * and the library that it loads each have a copy of this code, and a type is registered once. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define CIR_CHILD_CHUNK_SIZE 65536
#define CIR_CHILD_CLOSED (-1)

typedef struct CirChild CirChild;

/* Where a system confines a process from outside, this does, with @memory_limit bytes. */
CirChild *cir_child_spawn (const char *path, gsize memory_limit, GError **error);
CirChild *cir_child_ref (CirChild *self);
void cir_child_unref (CirChild *self);

gboolean cir_child_is_running (CirChild *self);
void cir_child_kill (CirChild *self);

/* Returns: its exit status, or minus the signal that ended it */
gint64 cir_child_wait (CirChild *self);

/* Returns: (transfer full): a source that calls a GSourceFunc while the pipe is ready */
GSource *cir_child_watch_output (CirChild *self);
GSource *cir_child_watch_input (CirChild *self);

/* Each returns how many bytes it moved, 0 if it would have to wait, or CIR_CHILD_CLOSED. */
gssize cir_child_read (CirChild *self, guint8 chunk[CIR_CHILD_CHUNK_SIZE]);
gssize cir_child_write (CirChild *self, const guint8 *bytes, gsize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirChild, cir_child_unref)

G_END_DECLS
