/* The application behind `ciranda [FILE]`. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Opens the window and returns the exit status once it is closed. Call cir_i18n_init() first.
 * @path: (nullable): the file to open
 * @language: (nullable): "en" or "pt_BR", in place of the remembered language */
int cir_application_main (const char *path, const char *language);

G_END_DECLS
