#include "config.h"

#include "cli/cir-command.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "files/cir-source-file.h"
#include "platform/cir-system.h"

/* @reason: (nullable) */
static void
print_error (const char *place, const char *message, const char *reason)
{
  g_autofree char *joined = g_strjoin (": ", place, message, reason, NULL);
  g_autofree char *line = g_strconcat (joined, "\n", NULL);

  cir_system_print (stderr, line);
  fflush (stderr);
}

static void
check_written (int result)
{
  if (result != EOF)
    return;

  cir_system_end_if_unread ();
  print_error ("ciranda", _ ("The output could not be written"), g_strerror (errno));
  exit (CIR_STATUS_USAGE);
}

void
cir_command_print_line (const char *text)
{
  cir_command_print (text);
  cir_command_print ("\n");
}

void
cir_command_print (const char *text)
{
  check_written (cir_system_print (stdout, text));
}

void
cir_command_flush (void)
{
  check_written (fflush (stdout));
}

void
cir_command_complain (const char *place, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  cir_command_flush ();
  print_error (place, message, NULL);
}

char *
cir_command_dup_name (const char *path)
{
  return g_str_equal (path, "-") ? g_strdup ("<stdin>") : g_filename_display_name (path);
}

char *
cir_command_read (const char *path)
{
  g_autofree char *name = cir_command_dup_name (path);
  g_autoptr (GError) error = NULL;
  char *source;

  if (g_str_equal (path, "-"))
    source = cir_source_file_read_stdin (&error);
  else
    {
      /* The default VFS would first look for the desktop's network mounts, which is slow. */
      g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);

      source = cir_source_file_read (file, &error);
    }

  if (source == NULL)
    cir_command_complain (name, "%s", error->message);
  return source;
}
