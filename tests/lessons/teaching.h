/* What the window tests of a teacher's tools share. */
#pragma once

#include "checks.h"

G_BEGIN_DECLS

CirCourse *get_course (CirWindow *window);

/* Returns: the window that the action brings up */
GtkWindow *open_dialog (CirWindow *window, const char *action);

GtkWidget *open_sidebar (CirWindow *window);

/* Gives @path to the chooser that @parent opens for saving, and waits for @saved to exist. */
void choose_path (gpointer parent, const char *path, const char *saved);

/* Fails unless a label under @root comes to hold @words. */
#define assert_shows(root, words) harness_wait_until (harness_find_label (root, words) != NULL)

G_END_DECLS
