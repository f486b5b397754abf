#include <json-glib/json-glib.h>

#include "fuzz.h"
#include "trace/cir-trace.h"

static gboolean
feed (CirTrace *trace, const guint8 *bytes, gsize length, gsize piece)
{
  for (gsize at = 0; at < length; at += piece)
    if (!cir_trace_feed (trace, bytes + at, MIN (piece, length - at)))
      return FALSE;
  return TRUE;
}

static char *
dup_json (CirTrace *trace, guint index)
{
  GString *json = g_string_new (NULL);

  cir_transition_append_json (cir_trace_get (trace, index), json);
  return g_string_free (json, FALSE);
}

/* However the bytes are cut, the same transitions are accepted, and each prints as valid JSON. */
int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_autoptr (CirTrace) whole = cir_trace_new ();
  g_autoptr (CirTrace) pieces = cir_trace_new ();

  g_assert_cmpint (feed (whole, bytes, length, length), ==,
                   feed (pieces, bytes, length, 1 + length % 97));
  g_assert_cmpuint (cir_trace_get_length (whole), ==, cir_trace_get_length (pieces));
  for (guint i = 0; i < cir_trace_get_length (whole); i++)
    {
      g_autofree char *json = dup_json (whole, i);
      g_autofree char *again = dup_json (pieces, i);
      g_autoptr (GError) error = NULL;
      g_autoptr (JsonNode) node = json_from_string (json, &error);

      g_assert_no_error (error);
      g_assert_true (JSON_NODE_HOLDS_OBJECT (node));
      g_assert_cmpstr (json, ==, again);
    }
  return 0;
}

void
fuzz_add_seeds (GPtrArray *seeds)
{
  static const CirTransition transitions[] = {
    { .kind = CIR_KIND_START },
    { .kind = CIR_KIND_PUSH, .id = 1, .label = "script", .origin = CIR_ORIGIN_SCRIPT },
    { .kind = CIR_KIND_API_START, .id = 2, .cause = 1, .timed = TRUE, .due = 4.5, .detail = "x" },
    { .kind = CIR_KIND_LOG, .text = "\"olá\"\n\t\\", .range = { 1, 2, 3, 4, 5 } },
    { .kind = CIR_KIND_ENQUEUE, .id = 2, .time = 4.5, .queue = CIR_QUEUE_TASK },
    { .kind = CIR_KIND_END, .time = 4.5, .reason = CIR_REASON_IDLE },
  };
  GByteArray *bytes = g_byte_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (transitions); i++)
    cir_trace_encode (&transitions[i], bytes);
  g_ptr_array_add (seeds, g_byte_array_free_to_bytes (bytes));
}
