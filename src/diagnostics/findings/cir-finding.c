#include "config.h"

#include "diagnostics/findings/cir-finding.h"

#include <glib/gi18n.h>

struct _CirFindingWords
{
  const char *format;
  CirTerm terms[CIR_FINDING_MAX_TERMS];
  const char *repair_label;
  char *repaired;
};

static const struct
{
  const char *title;
  const char *lesson;
} kinds[CIR_N_FINDING_KINDS] = {
  [CIR_FINDING_NEVER_SETTLES] = { N_ ("A wait that never ends"), "states" },
  [CIR_FINDING_FORGOTTEN_AWAIT] = { N_ ("A forgotten await"), "forgotten-await" },
  [CIR_FINDING_MISSING_RETURN] = { N_ ("A missing return"), "forgotten-await" },
  [CIR_FINDING_ASYNC_CALLBACK] = { N_ ("An async callback that nothing waits for"), "foreach" },
  [CIR_FINDING_CALLED_TOO_SOON] = { N_ ("A function called too soon"), "called-too-soon" },
  [CIR_FINDING_SETTLED_TWICE] = { N_ ("A promise settled twice"), "states" },
  [CIR_FINDING_TRY_MISSES] = { N_ ("An error that the try misses"), "try-around-a-timer" },
  [CIR_FINDING_READ_TOO_EARLY] = { N_ ("A value read too early"), "not-there-yet" },
  [CIR_FINDING_SHARED_LOOP_VARIABLE] = { N_ ("One variable for the whole loop"), "var-and-let" },
  [CIR_FINDING_IN_TURN] = { N_ ("Waits that could overlap"), "together-or-in-turn" },
  [CIR_FINDING_STALE_RESULT] = { N_ ("An old answer over a new one"), "stale-answer" },
  [CIR_FINDING_LOST_UPDATE] = { N_ ("A lost update"), "lost-update" },
  [CIR_FINDING_BLOCKING] = { N_ ("A task that blocks the loop"), "blocking" },
};

G_DEFINE_ENUM_TYPE (CirFindingKind,
                    cir_finding_kind,
                    G_DEFINE_ENUM_VALUE (CIR_FINDING_NEVER_SETTLES, "never-settles"),
                    G_DEFINE_ENUM_VALUE (CIR_FINDING_FORGOTTEN_AWAIT, "forgotten-await"),
                    G_DEFINE_ENUM_VALUE (CIR_FINDING_MISSING_RETURN, "missing-return"),
                    G_DEFINE_ENUM_VALUE (CIR_FINDING_ASYNC_CALLBACK, "async-callback"),
                    G_DEFINE_ENUM_VALUE (CIR_FINDING_CALLED_TOO_SOON, "called-too-soon"),
                    G_DEFINE_ENUM_VALUE (CIR_FINDING_SETTLED_TWICE, "settled-twice"),
                    G_DEFINE_ENUM_VALUE (CIR_FINDING_TRY_MISSES, "try-misses"),
                    G_DEFINE_ENUM_VALUE (CIR_FINDING_READ_TOO_EARLY, "read-too-early"),
                    G_DEFINE_ENUM_VALUE (CIR_FINDING_SHARED_LOOP_VARIABLE, "shared-loop-variable"),
                    G_DEFINE_ENUM_VALUE (CIR_FINDING_IN_TURN, "in-turn"),
                    G_DEFINE_ENUM_VALUE (CIR_FINDING_STALE_RESULT, "stale-result"),
                    G_DEFINE_ENUM_VALUE (CIR_FINDING_LOST_UPDATE, "lost-update"),
                    G_DEFINE_ENUM_VALUE (CIR_FINDING_BLOCKING, "blocking"))

static const char *
write_term (CirStringPool *pool, const CirTerm *term)
{
  switch (term->type)
    {
    case CIR_TERM_CODE:
      return cir_string_pool_name (pool, term->code);
    case CIR_TERM_TIME:
      return cir_string_pool_time (pool, term->number);
    case CIR_TERM_LINE:
      if (term->code != NULL)
        return cir_string_pool_printf (pool, "%.0f (%s)", term->number,
                                       cir_string_pool_name (pool, term->code));
      G_GNUC_FALLTHROUGH;
    case CIR_TERM_NUMBER:
      return cir_string_pool_printf (pool, "%.0f", term->number);
    case CIR_TERM_NONE:
      break;
    }
  return "";
}

const char *
cir_finding_kind_get_id (CirFindingKind kind)
{
  g_autoptr (GEnumClass) values = g_type_class_ref (CIR_TYPE_FINDING_KIND);

  return g_enum_get_value (values, (int) kind)->value_nick;
}

gboolean
cir_finding_kind_from_id (const char *id, CirFindingKind *kind)
{
  g_autoptr (GEnumClass) values = g_type_class_ref (CIR_TYPE_FINDING_KIND);
  const GEnumValue *value = g_enum_get_value_by_nick (values, id);

  if (value != NULL)
    *kind = value->value;
  return value != NULL;
}

const char *
cir_finding_kind_get_title (CirFindingKind kind)
{
  return _ (kinds[kind].title);
}

CirFinding *
cir_finding_new (CirFindingKind kind, CirRange range, guint index)
{
  CirFinding *self = g_new0 (CirFinding, 1);

  self->kind = kind;
  self->range = range;
  self->index = index;
  self->lesson = kinds[kind].lesson;
  self->words = g_new0 (CirFindingWords, 1);
  return self;
}

void
cir_finding_free (CirFinding *self)
{
  for (guint i = 0; i < CIR_FINDING_MAX_TERMS; i++)
    g_free ((char *) self->words->terms[i].code);
  g_free (self->words->repaired);
  g_free (self->words);
  g_free (self);
}

void
cir_finding_set_sentence (CirFinding *self, const char *format, const CirTerm *terms)
{
  g_return_if_fail (self->words->format == NULL);

  self->words->format = format;
  for (guint i = 0; i < CIR_FINDING_MAX_TERMS; i++)
    {
      self->words->terms[i] = terms[i];
      self->words->terms[i].code = g_strdup (terms[i].code);
    }
}

void
cir_finding_set_repair (CirFinding *self, const char *label, char *source)
{
  g_free (self->words->repaired);
  self->words->repair_label = label;
  self->words->repaired = source;
}

char *
cir_finding_dup_sentence (const CirFinding *self, CirTextStyle style)
{
  g_autoptr (CirStringPool) pool = cir_string_pool_new ();
  const char *terms[CIR_FINDING_MAX_TERMS];

  for (guint i = 0; i < CIR_FINDING_MAX_TERMS; i++)
    terms[i] = write_term (pool, &self->words->terms[i]);
  return cir_text_finish (cir_string_pool_printf (pool, _ (self->words->format), terms[0], terms[1],
                                                  terms[2], terms[3], terms[4], terms[5]),
                          style);
}

gboolean
cir_finding_renumber (CirFinding *self, guint n_lines)
{
  gboolean below = TRUE;

  for (CirTerm *term = self->words->terms; term < self->words->terms + CIR_FINDING_MAX_TERMS;
       term++)
    if (term->type == CIR_TERM_LINE && term->code == NULL)
      {
        term->number -= n_lines;
        below = below && term->number > 0;
      }
  return below;
}

CirOffer *
cir_finding_dup_repair (const CirFinding *self)
{
  if (self->words->repaired == NULL)
    return NULL;
  return cir_offer_new (_ (self->words->repair_label), g_strdup (self->words->repaired));
}
