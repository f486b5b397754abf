/* The real program's window, as a separate process. */
#include "shell.h"

#define ON_DISPLAY(script) "xvfb-run --auto-servernum bash -ec '" script "'"
#define UNTIL(condition) "until " condition "; do kill -0 $ciranda; sleep 0.05; done; "
#define SHOWN(title) UNTIL ("xdotool search --onlyvisible --name " title " >/dev/null")

static const ShellCase cases[] = {
  { "opens-a-file", "console.log(1)",
    ON_DISPLAY ("ciranda a.js & ciranda=$!; " SHOWN ("a.js") "kill $ciranda"), 0, "", "" },
  { "no-runner-outlives-it", "for (;;);",
    ON_DISPLAY ("ciranda a.js & ciranda=$!; " SHOWN ("a.js") UNTIL (
        "runners=$(pgrep --delimiter , --parent $ciranda)") "kill -KILL $ciranda; while ps -o "
                                                            "stat= -p $runners | grep -qv Z; do "
                                                            "sleep 0.05; done"),
    0, "", "*" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shell_add_cases ("/launch", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
