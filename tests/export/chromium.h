/* Drives a headless Chromium over its debugging pipe. The test fails if a page throws, breaks its
 * own policy or asks for anything but its file. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct _Chromium Chromium;

typedef struct
{
  int width;
  int height;
  gboolean dark;
  gboolean moving; /* otherwise it asks for reduced motion */
  gboolean without_scripts;
} Screen;

Chromium *chromium_start (void);
void chromium_stop (Chromium *self);

/* Returns once the file at @path has loaded. */
void chromium_open (Chromium *self, const char *path, const Screen *screen);

/* Returns: (transfer full): the value of the expression, once it has settled */
JsonNode *chromium_evaluate (Chromium *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* @key: as a KeyboardEvent names it */
void chromium_press (Chromium *self, const char *key);
