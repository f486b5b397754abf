/* What a subcommand is, and how all of them talk to the terminal. */
#pragma once

#include "cli/cir-cli.h"

G_BEGIN_DECLS

/* Its strings are marked with N_ (). */
typedef struct
{
  const char *name;
  const char *synopsis;
  const char *summary;
  const GOptionEntry *options; /* may be NULL */
  guint min_arguments;
  guint max_arguments;
  int (*run) (char **arguments);
} CirCommand;

extern const CirCommand cir_command_run;
extern const CirCommand cir_command_trace;
extern const CirCommand cir_command_explain;
extern const CirCommand cir_command_diagnose;
extern const CirCommand cir_command_orders;
extern const CirCommand cir_command_lessons;
extern const CirCommand cir_command_check;
extern const CirCommand cir_command_export;
extern const CirCommand cir_command_exam;
extern const CirCommand cir_command_window;

/* Writes UTF-8 as it is, whatever the locale. */
void cir_command_print_line (const char *text);
void cir_command_print (const char *text);

/* Writes "PLACE: message" to standard error, after whatever has been printed. */
void cir_command_complain (const char *place, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Ends the program if its output cannot be written: quietly, if the reader has only gone away. */
void cir_command_flush (void);

/* Returns: what to call the file at @path in messages */
char *cir_command_dup_name (const char *path);

/* Reads a file, or standard input for "-". Returns: NULL, having said why, if it cannot */
char *cir_command_read (const char *path);

G_END_DECLS
