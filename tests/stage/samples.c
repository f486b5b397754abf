#include "samples.h"

#include "run/cir-run.h"

/* Edges are snapped to pixels, and text is not. */
#define TOLERANCE 1.0

const char *const samples[N_SAMPLES] = {
  [SAMPLE_CLASSIC] = "function ring() { console.log('ring'); }\n"
                     "function pour() { console.log('pour'); }\n"
                     "setTimeout(ring, 0);\n"
                     "queueMicrotask(pour);\n"
                     "console.log('end');\n",
  [SAMPLE_AWAIT] = "const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));\n"
                   "async function brew() {\n"
                   "  await sleep(500);\n"
                   "  throw new Error('a message that is much too long for any card <b>&');\n"
                   "}\n"
                   "const tea = brew();\n"
                   "for (const n of [1, 2, 3]) tea.catch(() => console.log(n));\n",
  [SAMPLE_CALLS] =
      "const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));\n"
      "async function download(id, name) { await sleep(id * 70 % 200); return name; }\n"
      "Promise.all([1, 2, 3, 4, 5, 6].map((id) => download(id, '<b>&'.repeat(id))))\n"
      "  .then(() => { for (const end = Date.now() + 90; Date.now() < end;); });\n",
  [SAMPLE_CROWD] = "function first() {} function middle() {} function last() {}\n"
                   "setTimeout(first, 5);\n"
                   "for (let i = 0; i < 40; i++) {\n"
                   "  setTimeout(middle, 5);\n"
                   "  Promise.resolve(i).then(middle);\n"
                   "}\n"
                   "setTimeout(last, 5);\n",
  [SAMPLE_PAGE] = "// @html <button id=\"go\">Go</button>\n"
                  "// @at 100ms click #go\n"
                  "function draw() { console.log('frame'); }\n"
                  "function clicked() { requestAnimationFrame(draw); }\n"
                  "document.querySelector('#go').addEventListener('click', clicked);\n",
  [SAMPLE_NODE] = "// @runtime node\n"
                  "function soon() {} function tick() {} function job() {} function ring() {}\n"
                  "setImmediate(soon);\n"
                  "setTimeout(ring, 20);\n"
                  "queueMicrotask(job);\n"
                  "process.nextTick(tick);\n",
  [SAMPLE_WORKERS] = "const code = `onmessage = function work({ data }) {\n"
                     "const end = Date.now() + data; while (Date.now() < end);\n"
                     "Promise.resolve().then(function answer() { postMessage(data); }); };`;\n"
                     "const url = URL.createObjectURL(new Blob([code]));\n"
                     "function hire(ms) { const w = new Worker(url); w.onmessage = function hear() "
                     "{ w.terminate(); };\n"
                     "w.postMessage(ms); }\n"
                     "hire(300); hire(100);\n"
                     "setTimeout(function ring() { console.log('free'); }, 200);\n",
  [SAMPLE_POOL] =
      "// @runtime node\n"
      "function hashed() {} function found() {}\n"
      "for (let i = 1; i < 8; i++) require('crypto').pbkdf2('', '', 100 * i, 8, 'sha1', hashed);\n"
      "require('fs').stat(__filename, found);\n",
  [SAMPLE_PIPE] = "// @runtime node\n"
                  "const { Readable, PassThrough, Writable } = require('stream');\n"
                  "const rest = ['a', 'b', 'c', null];\n"
                  "new Readable({ highWaterMark: 1, read() { this.push(rest.shift()); } })\n"
                  ".pipe(new PassThrough({ highWaterMark: 100 }))\n"
                  ".pipe(new Writable({ highWaterMark: 2, write(chunk, _, done) { setTimeout(done, "
                  "10); } }));\n",
  [SAMPLE_SERVER] =
      "// @runtime node\n"
      "function serve(request, response) { console.log(request.url); response.end(); }\n"
      "require('http').createServer(serve).listen(3000);\n",
};

CirTrace *
sample_run (Sample sample)
{
  g_autoptr (GError) error = NULL;
  CirTrace *trace = cir_run_source_sync (samples[sample], NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (cir_trace_get_end (trace)->reason, ==, CIR_REASON_IDLE);
  return trace;
}

CirSceneOptions
sample_options (CirScheduler *scheduler, double width, double height)
{
  return (CirSceneOptions){
    .width = width,
    .height = height,
    .em = 15,
    .clock = cir_scheduler_get_clock (scheduler),
    .palette = cir_palette_get (FALSE, FALSE),
    .runtime = cir_scheduler_get_runtime (scheduler),
    .panels = CIR_PANEL_ALL,
    .has_promises = TRUE,
    .interactive = TRUE,
  };
}

gboolean
rects_overlap (CirRect a, CirRect b)
{
  return cir_rect_overlaps (cir_rect_inset (a, TOLERANCE, TOLERANCE), b);
}

gboolean
rect_contains (CirRect outer, CirRect inner)
{
  outer = cir_rect_inset (outer, -TOLERANCE, -TOLERANCE);
  return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
         inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}
