/* The real program's window, as a separate process. */
#include "shell.h"

#define ON_DISPLAY(script) "xvfb-run --auto-servernum --server-args -noreset bash -ec '" script "'"
/* A bus of the test's own, which can start no service. */
#define ON_BUS(script)                                                                             \
  "echo '<busconfig><listen>unix:tmpdir=/tmp</listen><policy context=\"default\">"                 \
  "<allow send_destination=\"*\"/><allow receive_sender=\"*\"/><allow own=\"*\"/>"                 \
  "</policy></busconfig>' >bus.conf; dbus-run-session --config-file bus.conf -- " ON_DISPLAY (     \
      script)
#define UNTIL(condition) "until " condition "; do kill -0 $ciranda; sleep 0.05; done; "
#define SHOWN(title) UNTIL ("xdotool search --onlyvisible --name " title " >/dev/null")

static const ShellCase cases[] = {
  { "opens-a-file", "console.log(1)",
    ON_DISPLAY ("ciranda a.js & ciranda=$!; " SHOWN ("a.js") "kill $ciranda"), 0, "", "" },
  { "opens-standard-input", "console.log(1)",
    ON_DISPLAY ("ciranda - <a.js & ciranda=$!; " SHOWN (
        "My.Snippet") "kill $ciranda; wait; cat .local/share/ciranda/drafts/*.ini"),
    0, "*text=console.log(1)*", "" },
  { "later-launches-open-in-the-first", "console.log(1)",
    ON_BUS ("ciranda a.js & ciranda=$!; " SHOWN (
        "a.js") "mkdir sub; echo 2 >sub/b.js; (cd "
                "sub; ciranda b.js); " SHOWN ("b.js") "echo piped | ciranda - --language "
                                                      "pt_BR; " SHOWN ("Meu") "ciranda; " UNTIL (
                                                          "test "
                                                          "$("
                                                          "xdotool"
                                                          " search"
                                                          " --"
                                                          "onlyvis"
                                                          "ible "
                                                          "--all "
                                                          "--pid "
                                                          "$cirand"
                                                          "a "
                                                          "--name "
                                                          "Ciranda"
                                                          " | wc "
                                                          "-l) = "
                                                          "4") "ki"
                                                               "ll"
                                                               " $"
                                                               "ci"
                                                               "ra"
                                                               "nd"
                                                               "a;"
                                                               " w"
                                                               "ai"
                                                               "t;"
                                                               " c"
                                                               "at"
                                                               " ."
                                                               "lo"
                                                               "ca"
                                                               "l/"
                                                               "sh"
                                                               "ar"
                                                               "e/"
                                                               "ci"
                                                               "ra"
                                                               "nd"
                                                               "a/"
                                                               "dr"
                                                               "af"
                                                               "ts"
                                                               "/*"
                                                               ".i"
                                                               "ni"
                                                               " ."
                                                               "co"
                                                               "nf"
                                                               "ig"
                                                               "/c"
                                                               "ir"
                                                               "an"
                                                               "da"
                                                               "/*"
                                                               ".i"
                                                               "n"
                                                               "i"),
    0, "*text=piped*recent-files=*/sub/b.js*/a.js*", "*" },
  { "no-runner-outlives-it", "for (;;);",
    ON_DISPLAY ("ciranda a.js & ciranda=$!; " SHOWN ("a.js") UNTIL (
        "runners=$(pgrep --delimiter , --parent $ciranda)") "kill -KILL $ciranda; while ps -o "
                                                            "stat= -p $runners | grep -qv Z; "
                                                            "do "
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
