/* Where Ciranda's own files are. They are found from the running executable, so that it works in
 * the build directory and under any prefix, even one that has been moved. */
#pragma once

#include "platform/cir-system.h"

G_BEGIN_DECLS

char *cir_paths_dup_commands (void);
char *cir_paths_dup_runner (void);
char *cir_paths_dup_locale_dir (void);
char *cir_paths_dup_schemes_dir (void);

/* Where the user's own @name is kept. */
char *cir_paths_dup_own (CirOwnFolder kind, const char *name);

G_END_DECLS
