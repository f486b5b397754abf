/* A snippet reads the files beside it and below it, and nothing else. */
#include "config.h"

#include "shell.h"

/* The snippet goes in a folder of its own, with a secret just outside. */
#define PROJECT                                                                                    \
  "mkdir -p app/lib app-2; mv a.js app; echo 'console.log(\"secret\")' | tee app-2/s.js >s.js; "   \
  "echo 'console.log(\"inner\")' >app/lib/b.js; "
#define RUN "ciranda run app/a.js"
#define NODE "// @runtime node\nconst fs = require('fs');\n"
#define READ(path)                                                                                 \
  NODE "fs.readFile(" path ", 'utf8', (error, text) => console.log(error?.code ?? text.trim()));"
#define OUTSIDE "*is outside the snippet’s folder*"
#define LINK "*through a link that leads out*"

static const ShellCase found[] = {
  { "require", NODE "require('./lib/' + 'B'.toLowerCase());", PROJECT RUN, 0, "inner\n", "" },
  { "import", "import './lib/../lib/b.js';", PROJECT RUN, 0, "inner\n", "" },
  { "script", "<script src=lib/b.js></script>", PROJECT RUN, 0, "inner\n", "" },
  { "script-of-markup", "// @html <script src=lib/b.js></script>\nconsole.log('last')", PROJECT RUN,
    0, "inner\nlast\n", "" },
  { "worker", "new Worker('lib/b.js')", PROJECT RUN, 0, "inner\n", "" },
  { "bytes", NODE "console.log(fs.readFileSync('b').toString('hex'), fs.readdirSync('.'))",
    PROJECT "printf '\\0\\377\"' >app/b; " RUN, 0, "00ff22 [ 'a.js', 'b', 'lib' ]\n", "" },
  { "saved-on-windows", "import './b.js'",
    PROJECT "printf '\\357\\273\\277console.log(`a\\r\\nb`)\\r\\n' >app/b.js; " RUN, 0, "a\nb\n",
    "" },
  { "link-inside", READ ("'c.js'"), PROJECT "ln -s \"$PWD/app/lib/b.js\" app/c.js; " RUN, 0,
    "*inner*", "" },
  { "folder-by-link", READ ("'lib/b.js'"), PROJECT "ln -s app near; ciranda run near/a.js", 0,
    "*inner*", "" },
  { "line-comes-first", "// @file lib/b.js console.log('line')\nimport './lib/b.js'", PROJECT RUN,
    0, "line\n", "" },
  { "writes-are-simulated",
    NODE "fs.writeFileSync('new', 'x'); fs.rmSync('lib', { recursive: true }); "
         "console.log(fs.readdirSync('.'))",
    PROJECT RUN "; ls app", 0, "[ 'a.js', 'new' ]\na.js\nlib\n", "" },
  { "error-names-its-file", NODE "require('./c.js')", PROJECT "printf '\\nnull.x' >app/c.js; " RUN,
    1, "Uncaught TypeError*", "app/c.js:2:*" },
};

static const ShellCase refused[] = {
  { "up", READ ("'../s.js'"), PROJECT RUN, 0, "ENOENT\n", OUTSIDE },
  { "down-and-up", READ ("'lib/../../app-2/s.js'"), PROJECT RUN, 0, "ENOENT\n", OUTSIDE },
  { "absolute", READ ("'HERE/s.js'"), PROJECT "sed -i \"s|HERE|$PWD|\" app/a.js; " RUN, 0,
    "ENOENT\n", OUTSIDE },
  { "require-up", NODE "require('../s.js')", PROJECT RUN, 1, "Uncaught Error: Cannot find*",
    OUTSIDE },
  { "import-up", "import('../s.js').catch((error) => console.log(error.name))", PROJECT RUN, 0,
    "TypeError\n", OUTSIDE },
  { "script-up", "<script src=../s.js></script>", PROJECT RUN, 0, "", OUTSIDE },
  { "script-escaped", "<script src=%2e%2e%2fs.js></script>", PROJECT RUN, 0, "",
    "*%2e%2e%2fs.js*" },
  { "worker-up", "new Worker('../s.js')", PROJECT RUN, 0, "", OUTSIDE },
  { "link-to-file", READ ("'c.js'"), PROJECT "ln -s ../s.js app/c.js; " RUN, 0, "ENOENT\n", LINK },
  { "link-to-folder", READ ("'out/s.js'"), PROJECT "ln -s ../app-2 app/out; " RUN, 0, "ENOENT\n",
    LINK },
  { "link-of-script", "<script src=c.js></script>", PROJECT "ln -s ../s.js app/c.js; " RUN, 0, "",
    LINK },
  { "too-large", READ ("'big'"), PROJECT "truncate -s 2M app/big; " RUN, 0, "ENOENT\n",
    "*its limit is 1 MB*" },
  { "too-much-in-all", NODE "for (let i = 1; i <= 17; i++) console.log(i, fs.existsSync(`${i}`))",
    PROJECT "for i in {1..17}; do yes | head -c 1M >app/$i; done; " RUN " | tail -2", 0,
    "16 true\n17 false\n", "" },
  { "pipe", READ ("'p'"), PROJECT "mkfifo app/p; " RUN, 0, "ENOENT\n", "*cannot be read*" },
  { "standard-input-has-none", READ ("'s.js'"), PROJECT "ciranda run - <app/a.js", 0, "ENOENT\n",
    "*There is no file*" },
  { "check-has-none", "export { sleep } from './b.js';",
    "echo 'console.log(\"secret\"); export const sleep = (ms) => new Promise((done) => "
    "setTimeout(done, ms))' >b.js; "
    "ciranda check sleep a.js >out 2>&1; echo $?; ! grep secret out",
    0, "1\n", "" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shell_add_cases ("/neighbours/found", found, G_N_ELEMENTS (found));
  shell_add_cases ("/neighbours/refused", refused, G_N_ELEMENTS (refused));
  return g_test_run ();
}
