#include "config.h"

#include "cli/cir-cli.h"

#include <glib/gi18n.h>

#include "cli/cir-command.h"
#include "files/cir-source-file.h"
#include "i18n/cir-language.h"
#include "platform/cir-system.h"
#include "run/cir-run.h"

static const CirCommand *const subcommands[] = {
  &cir_command_run,      &cir_command_trace,  &cir_command_explain,
  &cir_command_diagnose, &cir_command_orders, &cir_command_lessons,
  &cir_command_check,    &cir_command_export, &cir_command_exam,
};

static gboolean wants_version;

static gboolean
language_cb (const char *option, const char *value, gpointer data, GError **error)
{
  if (cir_language_from_name (value) == NULL)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--language takes en or pt_BR, not “%s”."), value);
      return FALSE;
    }
  cir_language_set (value);
  return TRUE;
}

static const GOptionEntry common_options[] = {
  { "language", 0, 0, G_OPTION_ARG_CALLBACK, language_cb,
    N_ ("Use this language instead of the system’s"), "en|pt_BR" },
  { "version", 0, 0, G_OPTION_ARG_NONE, &wants_version, N_ ("Print the version"), NULL },
  G_OPTION_ENTRY_NULL,
};

/* These may stand anywhere, and the language must be known before anything else is said. */
static gboolean
take_common_options (int *argc, char ***argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  g_option_context_add_main_entries (context, common_options, GETTEXT_PACKAGE);
  return g_option_context_parse (context, argc, argv, error);
}

static const CirCommand *
find_command (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (subcommands); i++)
    if (g_strcmp0 (subcommands[i]->name, name) == 0)
      return subcommands[i];
  return &cir_command_window;
}

static char *
list_subcommands (void)
{
  GString *text = g_string_new (_ ("Commands:"));

  for (gsize i = 0; i < G_N_ELEMENTS (subcommands); i++)
    g_string_append_printf (text, "\n  %-9s %s", subcommands[i]->name, _ (subcommands[i]->summary));
  g_string_append_printf (text, "\n\n%s",
                          _ ("“ciranda COMMAND --help” says more. A FILE of - is standard input."));
  return g_string_free (text, FALSE);
}

static GOptionContext *
create_context (const CirCommand *command)
{
  GOptionContext *context = g_option_context_new (_ (command->synopsis));

  g_option_context_set_summary (context, _ (command->summary));
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common_options, GETTEXT_PACKAGE);
  if (command == &cir_command_window)
    {
      g_autofree char *description = list_subcommands ();

      g_option_context_set_description (context, description);
    }
  return context;
}

static gboolean
check_count (const CirCommand *command, char **arguments, GError **error)
{
  guint count = g_strv_length (arguments);

  if (count >= command->min_arguments && count <= command->max_arguments)
    return TRUE;

  if (command == &cir_command_window)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("“%s” is not a command."),
                 arguments[0]);
  else
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Usage: %s %s"), g_get_prgname (),
                 _ (command->synopsis));
  return FALSE;
}

/* Returns: (transfer full): the arguments that are not options, or NULL */
static char **
parse (const CirCommand *command, int argc, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = create_context (command);
  g_auto (GStrv) arguments = NULL;
  const GOptionEntry rest[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, rest, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return NULL;
  if (arguments == NULL)
    arguments = g_new0 (char *, 1);
  return check_count (command, arguments, error) ? g_steal_pointer (&arguments) : NULL;
}

static int
refuse (const GError *error)
{
  g_autofree char *advice = g_strdup_printf (_ ("Try “%s --help”."), g_get_prgname ());

  cir_command_complain ("ciranda", "%s\n%s", error->message, advice);
  return CIR_STATUS_USAGE;
}

static int
dispatch (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) arguments = NULL;
  const CirCommand *command;

  if (!take_common_options (&argc, &argv, &error))
    return refuse (error);
  if (wants_version)
    {
      cir_command_print_line ("ciranda " PACKAGE_VERSION);
      return CIR_STATUS_OK;
    }

  command = find_command (argc > 1 ? argv[1] : NULL);
  if (command != &cir_command_window)
    {
      g_autofree char *name = g_strconcat ("ciranda ", command->name, NULL);

      g_set_prgname (name);
      cir_source_file_skip_schemes ();
      argc--;
      argv++;
    }

  arguments = parse (command, argc, argv, &error);
  return arguments != NULL ? command->run (arguments) : refuse (error);
}

int
cir_cli_main (int argc, char **argv, CirChild *runner)
{
  int status;

  cir_system_prepare ();
  g_set_prgname ("ciranda");
  cir_language_init ();
  if (runner != NULL)
    cir_run_adopt_runner (runner);

  status = dispatch (argc, argv);
  cir_command_flush ();
  return status;
}
