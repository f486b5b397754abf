#pragma once

#include <glib-object.h>

/* Calls @callback with @listener first, for as long as @listener lives. Widgets come and go while
 * what they show stays, so every connection has this shape. */
#define cir_listen(object, signal, callback, listener)                                             \
  g_signal_connect_object (object, signal, G_CALLBACK (callback), listener, G_CONNECT_SWAPPED)
