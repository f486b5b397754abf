#include "config.h"

#include "shell.h"

#define CLASSIC                                                                                    \
  "console.log(1);\nsetTimeout(() => console.log(4));\nPromise.resolve().then(() => "              \
  "console.log(3));\nconsole.log(2);\n"
#define WHICH_RUNTIME "console.log(typeof process)"
#define CHATTY "for (let i = 0; i < 9000; i++) console.log('a line that fills the pipe', i)"

static const ShellCase running[] = {
  { "file", CLASSIC, "ciranda run a.js", 0, "1\n2\n3\n4\n", "" },
  { "standard-input", CLASSIC, "cat a.js | ciranda run -", 0, "1\n2\n3\n4\n", "" },
  { "name-with-dash", "console.log(1)", "mv a.js ./-á.js; ciranda run -- -á.js", 0, "1\n", "" },
  { "no-environment", "console.log('olá')", "env -i \"$(type -p ciranda)\" run a.js", 0, "olá\n",
    "" },
  { "through-a-link", "console.log(1)", "ln -s \"$(type -p ciranda)\" c; ./c run a.js", 0, "1\n",
    "" },
  { "runtime-line", "// @runtime node\n" WHICH_RUNTIME, "ciranda run a.js", 0, "object\n", "" },
  { "runtime-option", "// @runtime node\n" WHICH_RUNTIME, "ciranda run --runtime browser a.js", 0,
    "undefined\n", "" },
  { "saved-on-windows",
    "#!/usr/bin/env node\r\n//\u00A0@Runtime\u00A0NODE\r\n" WHICH_RUNTIME "\r\n",
    "iconv -t UTF-16 a.js | ciranda run -", 0, "object\n", "" },
  { "until", "// @until 250ms\nsetInterval(console.log, 100, 'x')", "ciranda run a.js", 0, "x\nx\n",
    "" },
  { "diagnose", "\nsetTimeout(console.log('now'), 9);", "ciranda diagnose a.js", 1,
    "a.js:2:12: called-too-soon: `console.log('now')` runs at once, *\n", "" },
  { "diagnose-nothing", CLASSIC, "ciranda diagnose a.js", 0, "", "" },
  { "diagnose-syntax", "let let", "ciranda diagnose a.js", 1, "", "a.js:1:5: *" },
  { "orders", "for (const u of 'ab') fetch(u).then(() => console.log('# ' + u));",
    "ciranda orders a.js", 0,
    "# The timing as written.\n # a\n # b\n# “GET b” takes 100 ms.\n # b\n # a\n",
    "a.js: It can go 2 ways, *" },
  { "orders-one", CLASSIC, "ciranda orders a.js", 0, "# The timing as written.\n1\n2\n3\n4\n",
    "a.js: There is only one outcome: *" },
  { "orders-syntax", "let let", "ciranda orders a.js", 1, "", "a.js:1:5: *" },
  { "trace", CLASSIC, "ciranda trace a.js", 0,
    "{\"kind\":\"start\",\"format\":1,\"runtime\":\"browser\"}\n*\n{\"kind\":\"end\",*\"reason\":"
    "\"idle\"*}\n",
    "" },
  { "trace-repeats", "console.log(Math.random(), new Date())",
    "ciranda trace a.js >1 && ciranda trace a.js | cmp - 1", 0, "", "" },
  { "explain", CLASSIC, "ciranda explain a.js >1 && (($(wc -l <1) <= 16)) && cat 1", 0,
    "*microtask*", "" },
  { "explain-in-portuguese", CLASSIC, "ciranda explain a.js --language pt_BR", 0, "*pilha*", "" },
  { "explain-finer", CLASSIC,
    "(($(ciranda explain --detail fine a.js | wc -l) > $(ciranda explain a.js | wc -l)))", 0, "",
    "" },
  { "closed-pipe", CHATTY, "ciranda run a.js | head -1", 0, "a line that fills the pipe 0\n", "" },
  { "full-disk", CLASSIC, "ciranda run a.js >/dev/full", 2, "", "*could not be written*" },
};

static const ShellCase endings[] = {
  { "uncaught-in-browser", "setTimeout(console.log, 0, 1); throw Error('x')", "ciranda run a.js", 0,
    "Uncaught Error: x\n1\n", "" },
  { "uncaught-in-node", "setTimeout(console.log, 0, 1);\nthrow Error('x')",
    "ciranda run --runtime node a.js", 1, "Uncaught Error: x\n", "a.js:2:*" },
  { "exit", "process.exit(7)", "ciranda run --runtime node a.js", 7, "", "" },
  { "exit-code", "process.exitCode = 9", "ciranda run --runtime node a.js", 9, "", "" },
  { "syntax-error", "console.log(1);\nlet x = ;", "ciranda run a.js", 1, "", "a.js:2:9: *" },
  { "curly-quotes", "console.log(“a”)", "ciranda run a.js", 1, "", "a.js:1:13: *urly*" },
  { "directive", "\n// @until soon", "ciranda run a.js", 1, "", "a.js:2:1: *@until*" },
  { "other-runtime", "require('fs')", "ciranda run a.js", 0, "Uncaught ReferenceError*",
    "a.js*Node.js*" },
  { "empty", "", "ciranda run a.js", 0, "", "a.js: ?*" },
};

static const ShellCase refusals[] = {
  { "missing", NULL, "ciranda run a.js", 2, "", "a.js: There is no such file.\n" },
  { "in-portuguese", NULL, "ciranda --language=pt-br trace a.js", 2, "",
    "a.js: Este arquivo não existe.\n" },
  { "folder", NULL, "ciranda explain .", 2, "", "*folder*" },
  { "binary", NULL, "ciranda run - </bin/true", 2, "", "<stdin>: *not text*" },
  { "endless-input", NULL, "yes 2>/dev/null | ciranda run -", 2, "", "*1 MB*" },
  { "no-file", NULL, "ciranda run", 2, "", "*ciranda run FILE*" },
  { "two-files", "", "ciranda run a.js a.js", 2, "", "*ciranda run FILE*" },
  { "command", "", "ciranda rnu a.js", 2, "", "*“rnu”*" },
  { "option", "", "ciranda run --fast a.js", 2, "", "*--fast*" },
  { "runtime", "", "ciranda run --runtime deno a.js", 2, "", "*“deno”*" },
  { "language", "", "ciranda run --language fr a.js", 2, "", "*“fr”*" },
  { "no-display", NULL, "ciranda", 2, "", "?*" },
};

static const ShellCase others[] = {
  { "version", NULL, "ciranda --version", 0, "ciranda " PACKAGE_VERSION "\n", "" },
  { "help", NULL, "ciranda --help", 0, "*run*trace*explain*lessons*check*export*", "" },
  { "time-view", "setTimeout(() => {}, 5);",
    "ciranda export a.js --view time -o a.png && ciranda export a.js --view Time -o a.pdf && "
    "head -qc4 a.png a.pdf | tail -c7",
    0, "PNG%PDF", "" },
  { "unknown-view", "", "ciranda export a.js --view space -o a.png", 2, "", "*“space”*" },
  { "time-range", "", "ciranda export a.js --view time --step 1-2 -o a.pdf", 2, "", "*one chart*" },
  { "command-help", NULL, "ciranda export --help", 0, "*ciranda export*--worksheet*", "" },
  { "lessons", NULL, "read -r id _ < <(ciranda lessons); ciranda lessons $id | ciranda run -", 0,
    "?*", "" },
  { "unknown-lesson", NULL, "ciranda lessons nothing", 2, "", "*“nothing”*" },
  { "broken-lesson", "nonsense", "mv a.js a.lesson; ciranda lessons a.lesson", 2, "",
    "*a.lesson:1: *" },
  { "check-right", "const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));",
    "ciranda check sleep a.js", 0, "a.js: *", "" },
  { "check-wrong", "const sleep = async () => {};", "ciranda check sleep a.js", 1, "a.js: *", "" },
  { "check-goes-on", "const sleep = 0;", "ciranda check sleep lost.js a.js", 2, "a.js: *0 of 2.\n",
    "lost.js: *" },
  { "unknown-exercise", "", "ciranda check nothing a.js", 2, "", "*“nothing”*sleep*" },
  { "export-range", CLASSIC, "ciranda export a.js -o a.PDF --step 2-4 && pdfinfo a.PDF", 0,
    "*Pages: * 3\n*", "" },
  { "export-picture", CLASSIC,
    "ciranda export a.js -o a.png --step 3 && head -c 4 a.png | tail -c 3", 0, "PNG", "" },
  { "export-worksheet", CLASSIC, "ciranda export a.js -o a.pdf --worksheet && pdftotext a.pdf -", 0,
    "*setTimeout*", "" },
  { "export-past-the-end", CLASSIC, "ciranda export a.js -o a.png --step 99; echo $?; ls a.*", 0,
    "2\na.js\n", "a.png: *" },
  { "export-syntax-error", "let x = ;", "ciranda export a.js -o a.pdf; echo $?; ls a.*", 0,
    "1\na.js\n", "a.js:1:9: *" },
  { "export-format", CLASSIC, "ciranda export a.js -o a.mp4", 2, "", "*OUT.pdf*" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shell_add_cases ("/commands/running", running, G_N_ELEMENTS (running));
  shell_add_cases ("/commands/endings", endings, G_N_ELEMENTS (endings));
  shell_add_cases ("/commands/refusals", refusals, G_N_ELEMENTS (refusals));
  shell_add_cases ("/commands/others", others, G_N_ELEMENTS (others));
  return g_test_run ();
}
