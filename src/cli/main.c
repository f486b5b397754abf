/* Loading GTK, which reading a file needs, takes about as long as starting the engine. So this
 * program links neither: it starts a runner and loads the commands while that warms up. */
#include <gmodule.h>

#include "cli/cir-cli.h"
#include "platform/cir-paths.h"
#include "run/cir-run.h"

int
main (int argc, char **argv)
{
  /* If this fails, the first run tries again and reports it. */
  g_autoptr (CirChild) runner = cir_run_spawn_runner (NULL);
  g_autofree char *path = cir_paths_dup_commands ();
  GModule *commands = g_module_open (path, G_MODULE_BIND_LAZY);
  gpointer entry = NULL;
  int status = CIR_STATUS_DIED;

  if (commands != NULL && g_module_symbol (commands, "cir_cli_main", &entry))
    status = ((CirCliMain) entry) (argc, argv, runner);
  else
    g_printerr ("ciranda: %s\n", g_module_error ());

  if (runner != NULL)
    {
      cir_child_kill (runner);
      cir_child_wait (runner);
    }
  return status;
}
