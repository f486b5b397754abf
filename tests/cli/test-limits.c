#include "shell.h"

/* Prints the run's `end` and keeps its exit status. */
#define ENDING(options) "set -o pipefail; ciranda trace " options " a.js | tail -1"
#define RUN "ciranda run a.js"

/* Leaves $ciranda and its $runner busy with a snippet that has printed and will never end. */
#define BUSY "console.log('started'); for (;;);"
#define START_BUSY                                                                                 \
  "mkfifo out; ciranda run a.js >out & ciranda=$!; exec 3<out; read -r <&3; runner=$(pgrep "       \
  "--parent $ciranda); "

#define WORKER(code) "new Worker('data:," code "')"

static const ShellCase quick[] = {
  { "endless-microtasks", "(function again() { Promise.resolve().then(again) })()", ENDING (""), 3,
    "*\"starved\"*", "a.js*" },
  { "endless-ticks", "(function again() { process.nextTick(again) })()", ENDING ("--runtime node"),
    3, "*\"starved\"*", "a.js*" },
  { "endless-interval", "setInterval(() => {}, 1)", ENDING (""), 3, "*\"limit\"*", "*@until*" },
  { "timer-flood", "for (;;) setTimeout(() => {}, 1e6)", ENDING (""), 3, "*\"end\"*", "a.js*" },
  { "console-flood", "for (const line = 'x'.repeat(1e5); ; ) console.log(line)", ENDING (""), 3,
    "*\"console\"*", "a.js*" },
  { "workers-alive", "for (let i = 0; i < 17; i++) " WORKER (""), ENDING (""), 3,
    "*\"workers\"*\"count\":16,*", "a.js:1:*16*" },
  { "workers-in-all", "for (;;) " WORKER ("") ".terminate()", ENDING (""), 3,
    "*\"workers\"*\"count\":100,*", "a.js:1:*" },
  { "endless-interval-in-a-worker", WORKER ("setInterval(() => {}, 1)"), ENDING (""), 3,
    "*\"tasks\"*", "*@until*" },
  { "console-flood-in-a-worker",
    WORKER ("for (const line = `x`.repeat(1e5); ; ) console.log(line)"), ENDING (""), 3,
    "*\"console\"*", "a.js*" },
  { "recursion-in-a-worker", WORKER ("(function f() { f() })()"), RUN, 0, "Uncaught RangeError: *",
    "" },
#ifndef __SANITIZE_ADDRESS__
  { "memory-bomb-in-a-worker", WORKER ("for (const all = []; ; ) all.push(new Float64Array(1e7))"),
    ENDING (""), 3, "*\"memory\"*", "a.js*" },
  { "memory-bomb", "const all = [];\nfor (;;) all.push(new Float64Array(1e7))", ENDING (""), 3,
    "*\"memory\"*", "a.js*" },
  { "caught-memory-bomb",
    "const all = [];\nfor (;;) try { all.push(new ArrayBuffer(1e8)) } catch {}", ENDING (""), 3,
    "*\"end\"*", "a.js*" },
#endif
  { "recursion", "(function f() { f() })()", RUN, 0, "Uncaught RangeError: *", "" },
  { "recursion-through-console", "const o = { toString() { console.log('%s', o) } }; String(o)",
    RUN, 0, "*Uncaught RangeError: *", "" },
  /* The size of the stack decides whether it runs out in the snippet or in a debugger hook. */
  { "recursion-at-any-depth",
    "const o = { toString() { console.log('%s', o) } };\n"
    "setTimeout(() => console.log('alive')); String(o)",
    "for kb in $(seq 1000 7 1070); do (ulimit -s $kb; " RUN " | tail -1); done | sort -u", 0,
    "alive\n", "" },
  { "huge-stack-limit", "console.log('alive'); (function f() { f() })()",
    "ulimit -s 1048576 || ulimit -s hard; " RUN, 0, "alive\nUncaught RangeError: *", "*" },
/* With the sanitizer's larger frames, the stack overflows inside a hook, which ends the script. */
#ifndef __SANITIZE_ADDRESS__
  { "recursion-through-events",
    "const t = new EventTarget(), f = () => t.dispatchEvent(new "
    "Event('e'));\nt.addEventListener('e', f); f(); console.log('alive')",
    RUN, 0, "*RangeError*alive\n", "" },
#endif
  { "overwritten-built-ins",
    "const later = setTimeout, log = console.log, done = Promise.resolve();\n"
    "done.then(() => log('microtask', 1));\n"
    "for (const o of [Array.prototype, Map.prototype, Set.prototype, WeakMap.prototype,\n"
    "                 String.prototype, Function.prototype, Promise.prototype, Object, JSON]\n"
    "       .map((o) => [o, Object.getOwnPropertyNames(o)]))\n"
    "  for (let i = 0; i < o[1].length; i++) try { o[0][o[1][i]] = null } catch {}\n"
    "later(() => log('task', { a: 1 }))",
    RUN, 0, "microtask 1\ntask { a: 1 }\n", "" },
  { "real-files", "console.log(require('fs').existsSync('/etc/passwd'))",
    "ciranda run --runtime node a.js", 0, "false\n", "" },
  { "runner-is-confined", BUSY,
    START_BUSY "cat /proc/$runner/task/*/status | grep Seccomp: | uniq; kill $ciranda", 0,
    "Seccomp:\t2\n", "" },
  { "runner-killed", BUSY, START_BUSY "kill -KILL $runner; wait $ciranda", 4, "",
    "a.js: *signal 9*" },
  /* Stopped, the runner cannot end by itself at its limit. */
  { "parent-killed", BUSY,
    START_BUSY "kill -STOP $runner; kill -KILL $ciranda; while [[ $(ps -o stat= $runner) == [^Z]* "
               "]]; do sleep 0.05; done",
    0, "", "*" },
};

/* Each of these uses up a task's CPU time. */
static const ShellCase slow[] = {
  { "endless-loop", "console.log('before');\nfor (;;) try { while (true); } catch {}", RUN, 3,
    "before\n", "a.js:2:*" },
  { "regular-expression", "\n/^(a+)+$/.test('a'.repeat(60) + '!')", ENDING (""), 3, "*\"frozen\"*",
    "a.js:2:*" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shell_add_cases ("/limits/quick", quick, G_N_ELEMENTS (quick));
  shell_add_cases ("/limits/slow", slow, G_N_ELEMENTS (slow));
  return g_test_run ();
}
