/* What the commands make of code as it was copied, and of a file's extension. */
#include "config.h"

#include "shell.h"

#define RUN "ciranda run a.js"
#define TICKS                                                                                      \
  "Promise.resolve().then(() => console.log('promise')); process.nextTick(() => "                  \
  "console.log('tick'));"
#define BUSY "for (const end = Date.now() + 900; Date.now() < end; );"

static const ShellCase cases[] = {
  { "dialogs", "alert('a'); console.log(confirm('b?'));", RUN, 0, "true\n",
    "alert: a\nconfirm: b?\n" },
  { "dialogs-in-order", "console.log(1); alert(2); console.log(3);", RUN " 2>&1", 0,
    "1\nalert: 2\n3\n", "" },
  { "fence", "```js\n\nconsole.log(1);\nnope(;\n```", RUN, 1, "", "a.js:4:6: SyntaxError*" },
  { "line-numbers", "1 a();\n2 b();", RUN, 1, "", "a.js:1:3: Line numbers were copied*" },
  { "typescript", "let a: string;", RUN, 1, "", "a.js:1:*: This is TypeScript*" },
  { "jquery", "$('a')", RUN, 0, "Uncaught ReferenceError*", "a.js:1:1: “$” is jQuery*" },
  { "no-require", "// @runtime node\nfs.readFileSync('a')", RUN, 1, "Uncaught*",
    "*const fs = require('node:fs');*" },
  { "no-import", "// @runtime node\nfs.readFileSync('a')", "mv a.js a.mjs; ciranda run a.mjs", 1,
    "Uncaught*", "*import fs from 'node:fs';*" },
  { "missing-file", "// @runtime node\nrequire('fs').readFileSync('a.txt')", RUN, 1, "Uncaught*",
    "*There is no file “a.txt”*// @file*" },
  { "mjs", "// @runtime node\n" TICKS, "mv a.js A.MJS; ciranda run A.MJS", 0, "promise\ntick\n",
    "" },
  { "cjs", TICKS, "mv a.js a.cjs; ciranda run a.cjs", 0, "tick\npromise\n", "" },
  { "cjs-is-no-module", "await 1;", "mv a.js a.cjs; ciranda run a.cjs", 1, "", "*SyntaxError*" },
  { "page-by-name", "Olá <script>console.log(document.body.firstChild.data)</script>",
    "mv a.js a.HTML; ciranda run a.HTML", 0, "Olá \n", "" },
  { "page-has-its-own-lines", "<p>😀</p>\n<p>é</p><script>setTimeout(console.log(1))</script>",
    "ciranda diagnose a.js", 1, "a.js:2:28: called-too-soon*", "" },
  { "orders-of-a-page",
    "// @file b.js console.log('b')\n<script async src=c.js></script><script async "
    "src=b.js></script>",
    "echo 'alert(\"c\")' >c.js; ciranda orders a.js | grep -v '^#' | grep .", 0,
    "alert: c\nb\nb\nalert: c\n", "*2 ways*" },
  { "busy-worker-is-no-mistake",
    "// @file w.js " BUSY "\nnew Worker('w.js'); setTimeout(() => {}, 100);",
    "ciranda diagnose a.js", 0, "", "" },
  { "utf-16-unread", "console.log(1)",
    "{ iconv -t UTF-16 a.js; printf '\\0\\330'; printf '\\0\\330a'; } >b.js; ciranda run b.js", 2,
    "", "b.js: *Save it as UTF-8.\n" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shell_add_cases ("/pasted", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
