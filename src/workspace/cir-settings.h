/* What the application remembers between launches. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define CIR_MAX_RECENT_FILES 8

/* Each property is a key of the settings file, which is written soon after a change: "width",
 * "height", "maximized", "speed", "real-time", "detail", "zoom", "language" ("" follows the
 * system), "color-scheme" ("system", "light" or "dark"), "document-in-front" and "recent-files". */
#define CIR_TYPE_SETTINGS (cir_settings_get_type ())
G_DECLARE_FINAL_TYPE (CirSettings, cir_settings, CIR, SETTINGS, GObject)

CirSettings *cir_settings_new (void);
void cir_settings_flush (CirSettings *self);

/* Returns: (transfer none): paths, the latest first */
const char *const *cir_settings_get_recent_files (CirSettings *self);
void cir_settings_add_recent_file (CirSettings *self, const char *path);
void cir_settings_remove_recent_file (CirSettings *self, const char *path);

G_END_DECLS
