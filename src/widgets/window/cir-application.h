/* The application behind `ciranda [FILE]`. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Opens the window and returns the exit status once it is closed. Call cir_language_init() first.
 * @path: (nullable): the file to open
 * @language: (nullable): "en" or "pt_BR", in place of the remembered language */
int cir_application_main (const char *path, const char *language);

/* Returns: (transfer full): an application with the styles and keys that a CirWindow needs */
GApplication *cir_application_new (void);

G_END_DECLS
