#include "runner/cir-input.h"

#include <stdio.h>

#include "platform/cir-folder.h"
#include "runner/cir-output.h"
#include "trace/cir-trace.h"

static gboolean
read_all (void *bytes, gsize size)
{
  return fread (bytes, 1, size, stdin) == size;
}

GBytes *
cir_input_read (void)
{
  guint32 size = 0;
  g_autofree void *bytes = read_all (&size, sizeof size) ? g_malloc (size) : NULL;

  if (bytes == NULL || !read_all (bytes, size))
    return g_bytes_new (NULL, 0);
  return g_bytes_new_take (g_steal_pointer (&bytes), size);
}

/* JSON-GLib cannot write a string that holds a zero. */
static void
append_escaped (GString *json, const guint8 *bytes, gsize length, gboolean is_utf8)
{
  for (gsize i = 0; i < length; i++)
    if (bytes[i] < ' ' || bytes[i] == '"' || bytes[i] == '\\' || (bytes[i] > '~' && !is_utf8))
      g_string_append_printf (json, "\\u%04x", bytes[i]);
    else
      g_string_append_c (json, (char) bytes[i]);
}

char *
cir_input_look_up (const char *path)
{
  static const guint8 missing[] = { CIR_ENTRY_MISSING };
  GString *json = g_string_new (NULL);
  g_autoptr (GBytes) answer = NULL;
  const guint8 *bytes;
  gsize size;
  gboolean is_utf8;

  cir_output_write (&(CirTransition){ .kind = CIR_TRACE_QUESTION, .text = path });
  cir_output_flush ();
  answer = cir_input_read ();
  bytes = g_bytes_get_data (answer, &size);
  if (size == 0)
    {
      bytes = missing;
      size = sizeof missing;
    }

  is_utf8 = g_utf8_validate_len ((const char *) bytes + 1, size - 1, NULL);
  g_string_printf (json, "{\"kind\":\"%s\",\"isBytes\":%s,\"text\":\"",
                   cir_entry_kind_names[bytes[0]], is_utf8 ? "false" : "true");
  append_escaped (json, bytes + 1, size - 1, is_utf8);
  return g_string_free (g_string_append (json, "\"}"), FALSE);
}
