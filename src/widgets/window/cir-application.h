/* The application behind `ciranda [FILE]`. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Opens a window and returns the exit status once all are closed; or, if Ciranda is running
 * already, has that process open it and returns at once. Call cir_language_init() first.
 * @path: (nullable): the file to open, or "-" for standard input
 * @language: (nullable): "en" or "pt_BR", in place of the remembered language */
int cir_application_main (const char *path, const char *language);

/* Returns: (transfer full): an application with the styles and keys that a CirWindow needs */
GApplication *cir_application_new (void);

G_END_DECLS
