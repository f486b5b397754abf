/* Exports a page to one path, and opens it in Chromium with a few functions for looking at it. */
#pragma once

#include "chromium.h"
#include "export/cir-export.h"
#include "lessons/cir-library.h"

#define MAX_LESSON_BYTES 300000

extern const Screen phone;
extern const Screen desktop;

/* These last for as long as run_page_tests (), which stands in for g_test_run (). */
extern Chromium *browser;
extern CirLibrary *library;
extern char *path;

int run_page_tests (void);

/* Return: the page's size. The second gives @run its trace, for the test to read too. */
gsize export_runs (GPtrArray *runs, guint first, guint last);
gsize export_run (CirExportRun *run, guint first, guint last);
CirExportRun *export_lesson (const char *id);

void open_page (const Screen *screen);

/* @expression: JavaScript, which may await */
char *dup_value (const char *expression);

#define assert_value(expression, expected)                                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *value = dup_value (expression);                                               \
                                                                                                   \
    g_assert_cmpstr (value, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END
