/* For the tests that open GTK's file chooser, which leaks inside GTK and GIO, in threads too.
 * LeakSanitizer adds these to tests/sanitizers/leaks.supp. */

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__attribute__ ((visibility ("default"))) const char *__lsan_default_suppressions (void);

const char *
__lsan_default_suppressions (void)
{
  return "leak:libgtk-4.so\nleak:libgio-2.0.so\n";
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
