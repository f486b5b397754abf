/* What several of the window's tests look at. */
#pragma once

#include "window-harness.h"

G_BEGIN_DECLS

/* Logs A, sets a zero timer for `ring`, hands `pour` to a settled promise, and logs B. */
extern const char classic_snippet[];

#define assert_dup_equals(actual, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_ = (actual);                                                           \
    g_assert_cmpstr (actual_, ==, expected);                                                       \
  }                                                                                                \
  G_STMT_END

GtkTextView *get_editor (CirWindow *window);
char *dup_editor_text (CirWindow *window);

/* Returns: the first stretch of the editor's text that has the tag, or "" */
char *dup_marked_text (CirWindow *window, const char *tag_name);

/* Returns: the console's rows, a line each */
char *dup_console (CirWindow *window);

/* Adds @text at the end, as typing does. */
void type_text (CirWindow *window, const char *text);

/* Returns: whether the window took the key from the focused widget */
gboolean press (CirWindow *window, guint keyval);

/* Presses the button of the dialog that is, or is about to be, open. */
void answer (CirWindow *window, const char *heading, const char *button);

/* Returns: the path of @name in a folder of this test's own; written unless @text is NULL */
char *make_file (const char *name, const char *text);
char *read_file (const char *path);

G_END_DECLS
