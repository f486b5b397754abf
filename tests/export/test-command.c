#include "../cli/shell.h"

#define TIMER "setTimeout(() => console.log(2)); console.log(1)"
#define TITLES " && grep -o '<section id=[0-9]*><h2>[^<]*' o.html | cut -d '>' -f 3"
#define WRITE_LESSON                                                                               \
  "printf 'format: 1\\ntitle: Bell\\nwatch: Listen.\\ncode:\\n```\\n%s\\n```\\n' \"$(cat a.js)\" " \
  "> b.LESSON && "

static const ShellCase cases[] = {
  { "files-and-ids-keep-their-order", TIMER,
    WRITE_LESSON "ciranda export call-stack a.js b.LESSON -o o.html" TITLES, 0,
    "The call stack\na.js\nBell\n", "" },
  { "file-hides-an-id", TIMER, "cp a.js call-stack && ciranda export call-stack -o o.html" TITLES,
    0, "call-stack\n", "" },
  { "lesson-counts-its-own-lines", TIMER,
    WRITE_LESSON "ciranda export b.LESSON -o o.pdf && pdftotext -raw o.pdf -", 0,
    "*Listen.*\n1 setTimeout*", "" },
  { "other-runtime-drops-the-notes", NULL,
    "ciranda export call-stack --runtime node -o o.html && grep -c 'What to watch' o.html", 1,
    "0\n", "" },
  { "chapter-by-name", NULL, "ciranda export --chapter 'ONE-thread' -o o.html" TITLES, 0,
    "The call stack\nEngine and runtime\nRun to completion\n", "" },
  { "chapter-by-number", NULL,
    "ciranda export --chapter 1 --language pt_BR -o o.html && grep -c '<section id=[0-9]' o.html "
    "&& grep '<html' o.html",
    0, "3\n<html lang=\"pt-BR\">\n", "" },
  { "unknown-chapter", NULL, "ciranda export --chapter Cooking -o o.html", 2, "", "*“Cooking”*" },
  { "plan", NULL,
    "printf 'format: 1\\ntitle: Week 3\\nlesson: two-queues\\nlesson: call-stack\\n' > w.plan && "
    "ciranda export w.plan -o o.html && grep '^<title>' o.html" TITLES,
    0, "<title>Week 3</title>\nTwo queues*\nThe call stack\n", "" },
  { "nothing-named", NULL, "ciranda export -o o.html", 2, "", "*--course*" },
  { "one-bad-file-writes-nothing", "let x = ;",
    "ciranda export call-stack a.js -o o.html; echo $?; ls o.html", 2, "1\n", "a.js:1:*" },
  { "snippet-is-not-overwritten", NULL,
    "echo '<p>a</p>' > p.html; ciranda export p.html -o ./p.html; cat p.html", 0, "<p>a</p>\n",
    "*write over*" },
  { "several-in-a-gif", TIMER, "ciranda export a.js a.js -o o.gif", 2, "", "*one run*" },
  { "range-of-several", TIMER, "ciranda export a.js a.js --step 2-3 -o o.html", 2, "", "*--step*" },
  { "gif", TIMER, "ciranda export a.js --step 2-3 -o o.GIF && head -c 6 o.GIF", 0, "GIF89a", "" },
  { "key", TIMER,
    "ciranda export a.js -o o.pdf --worksheet --key k.pdf && for f in o k; do pdftotext $f.pdf - | "
    "grep -c Answers; done",
    0, "0\n1\n", "" },
  { "other-files", "import { f } from './m.js'; f()",
    "echo 'export function f() { console.log(6 * 7) } // secret' > m.js && ciranda export a.js -o "
    "s.pdf && "
    "ciranda export a.js -o o.pdf --worksheet --key k.pdf && for f in s o k; do pdftotext -raw "
    "$f.pdf - | grep -m 1 -B 1 export; done",
    0,
    "m.js\n1 export*\nm.js\n1 export function f() { console.log(6 * 7) }\nm.js\n1 export*secret\n",
    "" },
  { "dialog-is-marked", "alert(6 * 7)", "ciranda export a.js -o o.pdf && pdftotext -raw o.pdf -", 0,
    "*alert: 42*", "" },
  { "key-needs-a-worksheet", TIMER, "ciranda export a.js -o o.pdf --key k.pdf", 2, "",
    "*--worksheet*" },
  { "key-is-another-file", TIMER, "ciranda export a.js -o o.pdf --worksheet --key ./o.pdf", 2, "",
    "*of their own*" },
  { "key-cannot-be-written", TIMER,
    "ciranda export a.js -o o.pdf --worksheet --key no/k.pdf; ls o.pdf", 2, "", "*no/k.pdf: *" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shell_add_cases ("/export-command", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
