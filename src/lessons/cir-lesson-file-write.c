#include <string.h>

#include "lessons/cir-lesson-file.h"
#include "platform/cir-save.h"

#define FENCE "```"

/* Outside a block, the reader turns any run of white space into one space. */
static gboolean
needs_block (const char *value)
{
  for (const char *c = value; *c != '\0'; c = g_utf8_next_char (c))
    if (g_unichar_isspace (g_utf8_get_char (c)) && (c[0] != ' ' || c[1] == ' '))
      return TRUE;
  return g_str_has_prefix (value, FENCE);
}

char *
cir_lesson_file_dup_suffixed (const char *path, const char *suffix)
{
  g_autofree char *suffixed = g_strconcat (path, suffix, NULL);

  if (cir_lesson_file_has_suffix (path, suffix))
    return g_strdup (path);

  /* The chooser asked about replacing only the name that was typed. */
  return g_file_test (suffixed, G_FILE_TEST_EXISTS) ? cir_save_dup_free_path (path, suffix)
                                                    : g_steal_pointer (&suffixed);
}

GString *
cir_lesson_file_start (void)
{
  return g_string_new ("format: " G_STRINGIFY (CIR_LESSON_FILE_FORMAT) "\n");
}

void
cir_lesson_file_append_field (GString *text, const char *key, const char *value)
{
  g_autofree char *stripped = g_strstrip (g_strdup (value));

  if (needs_block (stripped))
    cir_lesson_file_append_block (text, key, stripped);
  else if (*stripped != '\0')
    g_string_append_printf (text, "%s: %s\n", key, stripped);
}

void
cir_lesson_file_append_block (GString *text, const char *key, const char *value)
{
  gsize length = strlen (FENCE);
  g_autofree char *fence = NULL;

  for (const char *run = strchr (value, '`'); run != NULL;
       run = strchr (run + strspn (run, "`"), '`'))
    length = MAX (length, strspn (run, "`") + 1);
  fence = g_strnfill (length, '`');
  g_string_append_printf (text, "%s:\n%s\n%s%s%s\n", key, fence, value,
                          *value == '\0' || g_str_has_suffix (value, "\n") ? "" : "\n", fence);
}
