#include "runner/crypto/cir-zlib.h"

#include <gio/gio.h>

static GConverter *
new_converter (const char *name, double level)
{
  GZlibCompressorFormat format = G_ZLIB_COMPRESSOR_FORMAT_RAW;

  if (g_strcmp0 (name, "gzip") == 0)
    format = G_ZLIB_COMPRESSOR_FORMAT_GZIP;
  else if (g_strcmp0 (name, "zlib") == 0)
    format = G_ZLIB_COMPRESSOR_FORMAT_ZLIB;

  if (level >= -1)
    return G_CONVERTER (g_zlib_compressor_new (format, (int) MIN (level, 9)));
  return G_CONVERTER (g_zlib_decompressor_new (format));
}

char *
cir_zlib_convert (const char *format, double level, const char *base64)
{
  g_autoptr (GConverter) converter = new_converter (format, level);
  g_autoptr (GByteArray) out = g_byte_array_new ();
  g_autoptr (GError) error = NULL;
  gsize length;
  g_autofree guint8 *in = g_base64_decode (base64 != NULL ? base64 : "", &length);
  GConverterResult result = G_CONVERTER_CONVERTED;

  for (gsize done = 0; result == G_CONVERTER_CONVERTED;)
    {
      guint8 piece[16384];
      gsize n_read;
      gsize n_written;

      result = g_converter_convert (converter, in + done, length - done, piece, sizeof piece,
                                    G_CONVERTER_INPUT_AT_END, &n_read, &n_written, &error);
      if (result == G_CONVERTER_ERROR)
        return g_strdup (error->code == G_IO_ERROR_PARTIAL_INPUT ? "!truncated" : "!invalid");
      if (out->len + n_written > CIR_ZLIB_MAX_BYTES)
        return g_strdup ("!large");
      g_byte_array_append (out, piece, (guint) n_written);
      done += n_read;
    }
  return g_base64_encode (out->data, out->len);
}
