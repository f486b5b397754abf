/* The arithmetic of node:zlib, by GIO. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CIR_ZLIB_MAX_BYTES (64 << 20)

/* Compresses @base64, whole, at a @level from -1 to 9, or expands it if @level is lower. @format
 * is `gzip`, `zlib` or `raw`.
 *
 * Returns: (transfer full): the result in base64, or else `!truncated`, `!invalid` or `!large` */
char *cir_zlib_convert (const char *format, double level, const char *base64);

G_END_DECLS
