/* Drives the real window from a test. Each test gets its own empty XDG folders. */
#pragma once

#include "scene/cir-scene.h"
#include "widgets/window/cir-window.h"

G_BEGIN_DECLS

/* Runs the main loop until @condition holds, and fails the test if it never does. */
#define harness_wait_until(condition)                                                              \
  for (gint64 deadline_ = harness_get_deadline (); !(condition);)                                  \
  harness_iterate (deadline_, G_STRLOC ": " #condition)

/* Call it in place of g_test_init (). Starts in English, with animations off. */
void harness_init (int *argc, char ***argv);

/* Opens a window as a launch does, on the first lesson or on what an earlier window of the same
 * test left, and waits until that has run. */
CirWindow *harness_open (void);
void harness_close (CirWindow *window);

CirSession *harness_get_session (CirWindow *window);
CirView *harness_get_view (CirWindow *window);
CirPlayer *harness_get_player (CirWindow *window);

/* Makes @source the user's own snippet, and waits until it has run. */
void harness_load (CirWindow *window, const char *source);
void harness_wait_for_run (CirWindow *window);

/* Waits until all that is pending has been laid out and painted. */
void harness_settle (CirWindow *window);

/* Activates an action that must exist, such as "play.step" or "view.language::pt_BR". */
void harness_activate (CirWindow *window, const char *detailed_action);

/* Each returns the first mapped widget under @root that fits, or NULL. */
gpointer harness_find (gpointer root, GType type);
GtkLabel *harness_find_label (gpointer root, const char *part_of_text);

/* Presses the button, or activates the list row, around the label with that text. */
void harness_click (gpointer root, const char *part_of_text);

/* Returns: the text of the mapped labels under @root, a line each. With @css_class (nullable), of
 * those that have it. */
char *harness_dup_text (gpointer root, const char *css_class);

/* Returns: the titles of the boxes drawn in a part of the stage, in reading order, joined by "|" */
char *harness_dup_boxes (CirWindow *window, CirZone zone);

/* Returns: (nullable): the visible window that is transient for @window */
GtkWindow *harness_find_dialog (gpointer window);

gint64 harness_get_deadline (void);
void harness_iterate (gint64 deadline, const char *what);

G_END_DECLS
