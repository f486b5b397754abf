/* Where Ciranda's own files are. They are found from the running executable, so that it works in
 * the build directory and under any prefix, even one that has been moved. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

char *cir_paths_dup_commands (void);
char *cir_paths_dup_runner (void);
char *cir_paths_dup_locale_dir (void);
char *cir_paths_dup_schemes_dir (void);

G_END_DECLS
