#include "trace/cir-request.h"

static const CirTransition samples[] = {
  { .kind = CIR_KIND_START, .label = "browser" },
  { .kind = CIR_KIND_API_START,
    .time = 16.7,
    .id = 3,
    .label = "f",
    .origin = CIR_ORIGIN_TIMEOUT,
    .timed = TRUE,
    .due = 16.7,
    .range = { 1, 2, 3, 4 } },
  { .kind = CIR_KIND_SKIP, .time = 50, .delay = 30, .count = 2, .cause = 1 },
  { .kind = CIR_KIND_LOG, .time = 50, .text = "\"olá\"\\\n\t" },
  { .kind = CIR_KIND_END, .time = 50, .reason = CIR_REASON_IDLE },
};

static GByteArray *
encode_samples (void)
{
  GByteArray *bytes = g_byte_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    cir_trace_encode (&samples[i], bytes);
  return bytes;
}

static void
test_bytes_to_json (void)
{
  g_autoptr (GByteArray) bytes = encode_samples ();
  g_autoptr (CirTrace) trace = cir_trace_new ();
  g_autoptr (GString) json = g_string_new (NULL);

  for (guint i = 0; i < bytes->len; i++)
    g_assert_true (cir_trace_feed (trace, bytes->data + i, 1));
  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    cir_transition_append_json (cir_trace_get (trace, i), json);

  g_assert_cmpstr (
      json->str, ==,
      "{\"kind\":\"start\",\"format\":1,\"runtime\":\"browser\"}\n"
      "{\"kind\":\"api-start\",\"time\":16.7,\"id\":3,\"label\":\"f\",\"origin\":\"timeout\","
      "\"due\":16.7,\"delay\":0,\"line\":1,\"column\":2,\"endLine\":3,\"endColumn\":4}\n"
      "{\"kind\":\"skip\",\"time\":50,\"delay\":30,\"count\":2,\"cause\":1}\n"
      "{\"kind\":\"log\",\"time\":50,\"text\":\"\\\"olá\\\"\\\\\\n\\u0009\"}\n"
      "{\"kind\":\"end\",\"time\":50,\"reason\":\"idle\"}\n");
}

static void
test_refuses_damage (void)
{
  const CirTransition damaged[] = {
    { .kind = CIR_N_KINDS },
    { .kind = CIR_KIND_START },
    { .kind = CIR_KIND_PUSH, .cause = 1 },
    { .kind = CIR_KIND_LOG, .text = "\xff" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      g_autoptr (GByteArray) bytes = g_byte_array_new ();
      g_autoptr (CirTrace) trace = cir_trace_new ();

      cir_trace_encode (&samples[0], bytes);
      cir_trace_encode (&damaged[i], bytes);
      g_assert_false (cir_trace_feed (trace, bytes->data, bytes->len));
      g_assert_cmpuint (cir_trace_get_length (trace), ==, 1);
    }
}

static void
test_request_rewrites_the_future (void)
{
  g_autoptr (GByteArray) encoded = encode_samples ();
  g_autoptr (CirTrace) past = cir_trace_new ();
  g_autoptr (CirRequest) request = cir_request_new ("f()", CIR_RUNTIME_NODE);
  g_autoptr (CirRequest) copy = NULL;
  g_autoptr (GBytes) bytes = NULL;

  cir_trace_feed (past, encoded->data, encoded->len);
  cir_request_add_input (request, past, &(CirInput){ .after = 1, .action = "kept" });
  cir_request_add_input (request, past, &(CirInput){ .after = 4, .action = "dropped" });
  cir_request_add_input (request, past, &(CirInput){ .after = 2, .action = "new" });
  bytes = cir_request_encode (request);
  copy = cir_request_decode (bytes);

  g_assert_cmpstr (copy->source, ==, "f()");
  g_assert_cmpint (copy->runtime, ==, CIR_RUNTIME_NODE);
  g_assert_cmpuint (copy->inputs->len, ==, 2);
  g_assert_cmpstr (g_array_index (copy->inputs, CirInput, 1).action, ==, "new");
  g_assert_cmpuint (copy->charges->len, ==, 1);
  g_assert_cmpfloat (g_array_index (copy->charges, CirCharge, 0).cost, ==, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/bytes-to-json", test_bytes_to_json);
  g_test_add_func ("/trace/refuses-damage", test_refuses_damage);
  g_test_add_func ("/trace/request-rewrites-the-future", test_request_rewrites_the_future);
  return g_test_run ();
}
