#include "lessons/cir-glossary.h"

#include <string.h>

#include "cir-help-resources.h"
#include "lessons/cir-lesson.h"

/* Each term is these fields, in this order. */
enum
{
  FIELD_TERM,
  FIELD_ALSO,
  FIELD_MEANING,
  FIELD_LESSONS,
  N_FIELDS
};

/* How well a query fits a name, from best to worst. */
typedef enum
{
  FIT_WHOLE,
  FIT_START,
  FIT_LATER_WORD,
  FIT_NONE,
} Fit;

static const char *
get_field (const CirLessonFile *file, guint part, guint term, guint field)
{
  const CirLessonFilePart *language = file->parts->pdata[part];

  return ((CirField *) language->fields->pdata[term * N_FIELDS + field])->value;
}

/* Leaves only letters and digits, and no word's final "s". */
static char *
dup_squashed (const char *text)
{
  g_autofree char *plain = cir_lesson_dup_searchable (text);
  GString *squashed = g_string_new (NULL);

  for (const char *c = plain; *c != '\0'; c++)
    if ((g_ascii_isalnum (*c) || (guchar) *c > 127) && (*c != 's' || g_ascii_isalnum (c[1])))
      g_string_append_c (squashed, *c);
  return g_string_free (squashed, FALSE);
}

static Fit
fit_name (const char *name, const char *wanted)
{
  for (const char *word = name; word != NULL; word = strpbrk (word + 1, " /."))
    {
      g_autofree char *squashed = dup_squashed (word);

      if (word == name && g_str_equal (squashed, wanted))
        return FIT_WHOLE;
      if (g_str_has_prefix (squashed, wanted))
        return word == name ? FIT_START : FIT_LATER_WORD;
    }
  return FIT_NONE;
}

static Fit
fit_term (const CirLessonFile *file, guint term, const char *wanted)
{
  Fit best = FIT_NONE;

  for (guint part = 0; part < file->parts->len; part++)
    {
      g_autofree char *all = g_strjoin (", ", get_field (file, part, term, FIELD_TERM),
                                        get_field (file, part, term, FIELD_ALSO), NULL);
      g_auto (GStrv) names = g_strsplit (all, ", ", -1);

      for (char **name = names; *name != NULL; name++)
        {
          Fit fit = fit_name (*name, wanted);

          best = MIN (best, fit);
        }
    }
  return best;
}

static CirTerm *
read_term (const CirLessonFile *file, guint term)
{
  guint part = cir_lesson_file_choose_part (file, NULL);
  CirTerm *self = g_new (CirTerm, 1);

  self->name = g_strdup (get_field (file, part, term, FIELD_TERM));
  self->also = g_strdup (get_field (file, part, term, FIELD_ALSO));
  self->meaning = g_strdup (get_field (file, part, term, FIELD_MEANING));
  self->lessons = g_strsplit (get_field (file, part, term, FIELD_LESSONS), ", ", -1);
  return self;
}

GPtrArray *
cir_glossary_find (const char *query)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (
      cir_help_files_get_resource (), "/app/ciranda/Ciranda/help/terms.glossary", 0, NULL);
  g_autoptr (CirLessonFile) file =
      cir_lesson_file_parse ("terms.glossary", g_bytes_get_data (bytes, NULL), -1, NULL);
  guint n_terms = ((CirLessonFilePart *) file->parts->pdata[0])->fields->len / N_FIELDS;
  g_autofree char *wanted = dup_squashed (query);
  g_autofree Fit *fits = g_new (Fit, n_terms);
  GPtrArray *terms = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_term_free);

  for (guint i = 0; i < n_terms; i++)
    fits[i] = *wanted != '\0' ? fit_term (file, i, wanted) : *query == '\0' ? FIT_WHOLE : FIT_NONE;
  for (Fit fit = FIT_WHOLE; fit < FIT_NONE; fit++)
    for (guint i = 0; i < n_terms; i++)
      if (fits[i] == fit)
        g_ptr_array_add (terms, read_term (file, i));
  return terms;
}

void
cir_term_free (CirTerm *self)
{
  g_free (self->name);
  g_free (self->also);
  g_free (self->meaning);
  g_strfreev (self->lessons);
  g_free (self);
}
