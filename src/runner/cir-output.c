#include "runner/cir-output.h"

#include <stdio.h>
#include <stdlib.h>

#include "runner/sandbox/cir-sandbox.h"
#include "trace/cir-trace.h"

#define FLUSH_BYTES 65536

static GRecMutex lock;
static GByteArray *pending;
static double last_time;

void
cir_output_flush (void)
{
  g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&lock);

  if (pending == NULL)
    return;
  if (fwrite (pending->data, 1, pending->len, stdout) != pending->len || fflush (stdout) != 0)
    cir_sandbox_exit (EXIT_FAILURE);
  g_byte_array_set_size (pending, 0);
}

void
cir_output_write (const CirTransition *transition)
{
  g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&lock);

  /* With room to spare, so that the `end` can be written when memory has run out. */
  if (pending == NULL)
    pending = g_byte_array_sized_new (2 * FLUSH_BYTES);

  last_time = transition->time;
  cir_trace_encode (transition, pending);
  if (pending->len >= FLUSH_BYTES || transition->kind == CIR_KIND_END)
    cir_output_flush ();
  if (transition->kind == CIR_KIND_END)
    cir_sandbox_exit (EXIT_SUCCESS);
}

void
cir_output_end (CirReason reason, CirStop stop)
{
  g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&lock);

  cir_output_write (
      &(CirTransition){ .kind = CIR_KIND_END, .time = last_time, .reason = reason, .stop = stop });
}
