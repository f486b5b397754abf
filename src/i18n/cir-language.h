/* The interface language: "en" or "pt_BR", whatever locales the machine has. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CIR_LANGUAGE_ENGLISH "en"
#define CIR_LANGUAGE_PORTUGUESE "pt_BR"

/* Sets up gettext in the system's language. Call it first in main (), and call
 * gtk_disable_setlocale () before starting GTK, which would otherwise undo it. */
void cir_language_init (void);

/* Has the libraries use the translations that came with Ciranda, if any did. Call it again once GTK
 * has started, since each library then names the folder that it was built for. */
void cir_language_find_libraries (void);

/* Switches to @language, or back to the system's for NULL. Strings that were already translated,
 * and widgets that already exist, stay as they are. */
void cir_language_set (const char *language);

const char *cir_language_get (void);

/* Returns: the language that was set, or NULL while it follows the system */
const char *cir_language_get_chosen (void);

/* Returns: the language that a name such as "pt-br" or "en_US.UTF-8" asks for, or NULL */
const char *cir_language_from_name (const char *name);

G_END_DECLS
