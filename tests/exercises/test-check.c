/* `ciranda check` on folders, with a CSV and with a teacher's exercise. */
#include "../cli/shell.h"

#define RIGHT "const sleep = (ms) => new Promise((r) => setTimeout(r, ms));\n"
#define OWN                                                                                        \
  "format: 1\ntitle: Twice\nstatement: Double it.\nfunction: twice\nstarter: const twice = (n) "   \
  "=> n;\n"                                                                                        \
  "scenario: Two\nrun: console.log(twice(2));\nexpect: 4\n"

static const ShellCase cases[] = {
  { "clues", "async function sleep(ms) {\n  console.log('waiting', ms);\n  wait(ms);\n}",
    "ciranda check sleep a.js", 1,
    "a.js: Wrong: *Calls made\n      0 ms: sleep(500)\n*own logs\n      0 ms: waiting 500\n"
    "*      Line 3: ReferenceError: wait is not defined\n*",
    "" },
  { "folder", RIGHT,
    "mkdir -p in/Rui in/.git in/__MACOSX && for f in 10.js 9.js ana.JS Rui/sleep.js .git/x "
    "__MACOSX/x old.csv; do cp a.js in/$f; done && ciranda check sleep in",
    0, "in/9.js: Right*\nin/10.js: Right*\nin/ana.JS: Right*\nin/Rui/sleep.js: Right*: 4 of 4.\n",
    "" },
  { "a-row-for-each", RIGHT,
    "mkdir in && cp a.js in/5.js && echo 'for (;;);' >in/1.js && printf '\\0\\1\\2\\377' "
    ">in/2.docx "
    "&& echo 'Dear teacher, sorry' >in/3.txt && mkfifo in/4.js && "
    "{ ciranda check sleep in --csv out.csv >/dev/null; echo $?; cat out.csv; }",
    0,
    "2\n*File,Verdict,Scenarios passed,Waits for the time asked,*,Reason\r\n"
    "1.js,wrong,0,failed,not tried,*,It never ends: *\r\n"
    "2.docx,not marked,0,not tried,*,\"This is not text, *\"\r\n"
    "3.txt,wrong,0,not tried,*Line 1: SyntaxError*\r\n"
    "4.js,not marked,0,*,This is not an ordinary file.\r\n"
    "5.js,right,5,passed,passed,passed,passed,passed,\r\n",
    "in/2.docx: *\nin/4.js: *" },
  { "no-formulas", "const twice = () => 'x;=1+1\";@a';",
    "printf '" OWN "' >t.exercise && mkdir in && "
    "for f in =a.js +b.js ' -c.js' '@d,\"e.js' \"$(printf '\\tf\\n.js')\"; do cp a.js \"in/$f\"; "
    "done; "
    "ciranda check t.exercise in --csv out.csv >/dev/null; tail -n +2 out.csv | LC_ALL=C sort",
    0,
    " f .js,wrong,*\r\n\"'@d,\"\"e.js\",wrong,*\r\n' -c.js,wrong,*\r\n'+b.js,wrong,*\r\n"
    "'=a.js,wrong,0,failed,\"*“x;'=1+1\"\";'@a”.\"\r\n",
    "" },
  { "no-neighbours", "const { sleep } = require('./b.js');",
    "echo '" RIGHT "module.exports = { sleep };' >b.js && ciranda check sleep b.js a.js", 1,
    "b.js: Right*\na.js: Wrong*", "" },
  { "standard-input", RIGHT, "ciranda check sleep - <a.js", 0, "<stdin>: Right*", "" },
  { "empty-folder", NULL, "mkdir in && ciranda check sleep in", 2, "", "in: *no files*" },
  { "no-files", NULL, "ciranda check sleep", 2, "", "ciranda: Name the files*" },
  { "csv-spares-a-solution", RIGHT, "ciranda check sleep --csv a.js a.js; echo $?; cat a.js", 0,
    "2\n" RIGHT, "*will not overwrite*" },
  { "csv-cannot-be-written", RIGHT, "ciranda check sleep a.js --csv no/out.csv", 2, "a.js: Right*",
    "no/out.csv: *" },
  { "own-exercise", "const twice = (n) => n + n;",
    "printf '" OWN "' >t.exercise && ciranda check t.exercise a.js", 0,
    "a.js: Right: passed 1 scenario.\n", "" },
  { "faulty-exercise", RIGHT,
    "printf '" OWN "hnit: x' >t.exercise && ciranda check t.exercise a.js", 2, "",
    "*t.exercise:9: *“hnit”*" },
  { "exercise-alone", NULL,
    "printf '" OWN "solution: const twice = () => 5;' >t.exercise && ciranda check t.exercise", 1,
    "starter: Wrong*\nsolution: Wrong*Actual\n      5\n*", "solution: *should pass*" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shell_add_cases ("/check", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
