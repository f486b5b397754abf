#include "config.h"

#include <glib/gi18n.h>

#include "cli/cir-command.h"
#include "i18n/cir-language.h"
#include "widgets/window/cir-application.h"

static int
open_window (char **arguments)
{
  return cir_application_main (arguments[0], cir_language_get_chosen ());
}

const CirCommand cir_command_window = {
  .synopsis = N_ ("[FILE | COMMAND …]"),
  .summary = N_ ("Watch the JavaScript event loop at work. With no command, the window opens."),
  .max_arguments = 1,
  .run = open_window,
};
