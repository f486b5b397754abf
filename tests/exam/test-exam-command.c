#include "../cli/shell.h"

#define SNIPPET "// Output: b, a\nsetTimeout(() => console.log('a'));\nconsole.log('b');\n"

static const ShellCase cases[] = {
  { "key-apart", SNIPPET,
    "ciranda exam a.js --questions 2 --versions 2 --seed 1 -o t.pdf --key k.pdf && "
    "! pdftotext t.pdf - | grep -E 'Mistake|Right|Output|Key' && pdftotext t.pdf - && pdftotext "
    "k.pdf -",
    0, "*Version A*Version B*Key to version A*Seed 1.*a.js*zero means now*Key to version B*", "" },
  { "key-at-the-end", NULL,
    "ciranda exam --questions 1 --title 'Prova 1' --language pt_BR -o t.PDF && pdftotext t.PDF -",
    0, "*--seed *Prova 1*Versão A*Gabarito da versão A*Engano*", "" },
  { "same-seed", NULL,
    "for f in a b; do ciranda exam --questions 3 --seed 5 -o $f.xml; done; cmp a.xml b.xml && "
    "ciranda exam --questions 3 --seed 6 -o b.xml && ! cmp -s a.xml b.xml && xmllint --noout a.xml",
    0, "", "" },
  { "race",
    "// @runtime node\nsetTimeout(() => console.log('a'));setImmediate(() => console.log('b'));",
    "ciranda exam a.js -o t.pdf || ls", 0, "a.js\n", "ciranda: a.js: Real runtimes may print*" },
  { "no-file", NULL, "ciranda exam gone.js -o t.pdf", 2, "", "gone.js: *" },
  { "no-output", NULL, "ciranda exam", 2, "", "ciranda: Name the file*" },
  { "key-over-test", NULL, "ciranda exam -o t.pdf --key ./t.pdf", 2, "", "ciranda: The key is*" },
  { "too-many", NULL, "ciranda exam --versions 27 -o t.pdf", 2, "", "*from 1 to 26*" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shell_add_cases ("/exam", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
