#include <math.h>

#include "laws.h"
#include "trace/cir-request.h"

static const CirTransition samples[] = {
  { .kind = CIR_KIND_START },
  { .kind = CIR_KIND_API_START,
    .time = 16.7,
    .id = 3,
    .label = "f",
    .origin = CIR_ORIGIN_TIMEOUT,
    .timed = TRUE,
    .due = 16.7,
    .range = { 1, 2, 3, 4, 0 } },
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
      "{\"kind\":\"log\",\"time\":50,\"detail\":\"log\",\"text\":\"\\\"olá\\\"\\\\\\n\\u0009\"}\n"
      "{\"kind\":\"end\",\"time\":50,\"reason\":\"idle\"}\n");
}

/* A second thread takes a task while the main one's stack is busy. */
static void
test_threads_and_files (void)
{
  static const CirTransition transitions[] = {
    { .kind = CIR_KIND_START },
    { .kind = CIR_KIND_PUSH, .id = 1, .label = "script" },
    { .kind = CIR_KIND_FILE, .count = 1, .label = "a.js", .text = "a ()" },
    { .kind = CIR_KIND_FILE, .count = 2, .label = "b.js", .text = "b ()" },
    { .kind = CIR_KIND_THREAD_START, .thread = 1, .label = "a.js" },
    { .kind = CIR_KIND_ENQUEUE, .thread = 1, .id = 2, .label = "f", .queue = CIR_QUEUE_TASK },
    { .kind = CIR_KIND_DEQUEUE, .thread = 1, .id = 2, .queue = CIR_QUEUE_TASK },
    { .kind = CIR_KIND_STEP, .range = { .line = 5, .file = 2 } },
    { .kind = CIR_KIND_PUSH, .thread = 1, .id = 2, .label = "f" },
    { .kind = CIR_KIND_LOG, .thread = 1, .text = "hi" },
    { .kind = CIR_KIND_POP, .id = 1 },
    { .kind = CIR_KIND_POP, .thread = 1, .id = 2 },
    { .kind = CIR_KIND_END, .reason = CIR_REASON_IDLE },
  };
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (CirTrace) trace = cir_trace_new ();
  g_autoptr (GString) json = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (transitions); i++)
    cir_trace_encode (&transitions[i], bytes);
  g_assert_true (cir_trace_feed (trace, bytes->data, bytes->len));
  assert_trace_laws (trace);

  g_assert_null (cir_trace_get_file (trace, 0));
  g_assert_cmpstr (cir_trace_get_file (trace, 2)->text, ==, "b ()");
  g_assert_cmpstr (cir_trace_get_worker (trace, 1)->label, ==, "a.js");

  for (guint i = 7; i <= 9; i++)
    cir_transition_append_json (cir_trace_get (trace, i), json);
  g_assert_cmpstr (
      json->str, ==,
      "{\"kind\":\"step\",\"time\":0,\"elsewhere\":{\"file\":2,\"line\":5}}\n"
      "{\"kind\":\"thread\",\"time\":0,\"transition\":"
      "{\"kind\":\"push\",\"time\":0,\"thread\":1,\"id\":2,\"label\":\"f\"}}\n"
      "{\"kind\":\"log\",\"time\":0,\"thread\":1,\"detail\":\"log\",\"text\":\"hi\"}\n");
}

static void
test_refuses_damage (void)
{
  const CirTransition damaged[] = {
    { .kind = 200 },
    { .kind = CIR_KIND_STEP, .fact = 200 },
    { .kind = CIR_KIND_STEP, .time = -1 },
    { .kind = CIR_KIND_STEP, .time = INFINITY },
    { .kind = CIR_KIND_STEP, .scope = 7 },
    { .kind = CIR_KIND_PUSH },
    { .kind = CIR_KIND_PUSH, .id = 1, .from = 7 },
    { .kind = CIR_KIND_ENQUEUE, .id = 1 },
    { .kind = CIR_KIND_NOTE, .text = "of no sort" },
    { .kind = CIR_KIND_PAINT },
    { .kind = CIR_KIND_END, .thread = 1 },
    { .kind = CIR_KIND_STEP, .thread = 1 },
    { .kind = CIR_KIND_STEP, .range = { .file = 1 } },
    { .kind = CIR_KIND_FILE, .count = 2, .label = "a.js", .text = "" },
    { .kind = CIR_KIND_THREAD_START, .thread = 2, .label = "a.js" },
    { .kind = CIR_KIND_START },
    { .kind = CIR_KIND_PUSH, .id = 1, .cause = 1 },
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
  g_test_add_func ("/trace/threads-and-files", test_threads_and_files);
  return g_test_run ();
}
