/* What the application remembers between launches. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define CIR_MAX_RECENT_FILES 8

/* Each property is a key of the settings file, which is written soon after a change: "width",
 * "height", "maximized", "speed", "real-time", "detail", "zoom", "language" ("" follows the
 * system), "color-scheme" ("system", "light" or "dark"), "document-in-front" and "recent-files".
 * Only the keys that changed are written, so that what another process saved stays.
 *
 * Signals: "notice" (const char *notice), when the file could not be read. */
#define CIR_TYPE_SETTINGS (cir_settings_get_type ())
G_DECLARE_FINAL_TYPE (CirSettings, cir_settings, CIR, SETTINGS, GObject)

/* It holds the defaults until it is loaded. */
CirSettings *cir_settings_new (void);
void cir_settings_load (CirSettings *self);
void cir_settings_flush (CirSettings *self);

/* Gives @object's @property the value of the setting of that name, and saves its changes there.
 * Nothing flows back, so that each window keeps its own size and speed. */
void cir_settings_remember (CirSettings *self, gpointer object, const char *property);

/* Returns: (transfer none): paths, the latest first */
const char *const *cir_settings_get_recent_files (CirSettings *self);
void cir_settings_add_recent_file (CirSettings *self, const char *path);
void cir_settings_remove_recent_file (CirSettings *self, const char *path);

G_END_DECLS
