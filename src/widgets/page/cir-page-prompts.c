#include "widgets/page/cir-page-prompts.h"

#define STILL_OPEN G_MAXUINT

/* The indexes of the transitions that open and close it. */
typedef struct
{
  guint opened;
  guint closed;
} Span;

struct _CirPagePrompts
{
  CirTrace *trace;
  guint n_read;
  GArray *dialogs;   /* of Span */
  GArray *questions; /* of Span */
};

static Span *
find_open (GArray *spans)
{
  Span *last = spans->len > 0 ? &g_array_index (spans, Span, spans->len - 1) : NULL;

  return last != NULL && last->closed == STILL_OPEN ? last : NULL;
}

static const Span *
find_between (GArray *spans, guint from, guint to)
{
  for (guint i = spans->len; i > 0; i--)
    {
      const Span *span = &g_array_index (spans, Span, i - 1);

      if (span->opened < to)
        return span->closed >= from ? span : NULL;
    }
  return NULL;
}

static void
read_transition (CirPagePrompts *self, guint index)
{
  const CirTransition *transition = cir_trace_get (self->trace, index);
  Span *dialog = find_open (self->dialogs);
  Span *question = find_open (self->questions);
  Span span = { index, STILL_OPEN };

  if (transition->note == CIR_NOTE_DIALOG)
    g_array_append_val (self->dialogs, span);
  else if (transition->kind == CIR_KIND_SKIP && dialog != NULL)
    dialog->closed = index;
  else if (transition->kind == CIR_KIND_API_START && transition->origin == CIR_ORIGIN_PERMISSION &&
           question == NULL)
    g_array_append_val (self->questions, span);
  else if ((transition->kind == CIR_KIND_API_END || transition->kind == CIR_KIND_CANCEL) &&
           question != NULL && transition->id == cir_trace_get (self->trace, question->opened)->id)
    question->closed = index;
}

CirPagePrompts *
cir_page_prompts_new (void)
{
  CirPagePrompts *self = g_new0 (CirPagePrompts, 1);

  self->dialogs = g_array_new (FALSE, FALSE, sizeof (Span));
  self->questions = g_array_new (FALSE, FALSE, sizeof (Span));
  return self;
}

void
cir_page_prompts_free (CirPagePrompts *self)
{
  g_clear_object (&self->trace);
  g_array_unref (self->dialogs);
  g_array_unref (self->questions);
  g_free (self);
}

void
cir_page_prompts_read (CirPagePrompts *self, CirTrace *trace)
{
  if (g_set_object (&self->trace, trace))
    {
      self->n_read = 0;
      g_array_set_size (self->dialogs, 0);
      g_array_set_size (self->questions, 0);
    }

  for (guint length = cir_trace_get_length (trace); self->n_read < length; self->n_read++)
    read_transition (self, self->n_read);
}

const CirTransition *
cir_page_prompts_find_dialog (CirPagePrompts *self, guint from, guint to)
{
  const Span *span = find_between (self->dialogs, from, to);

  return span != NULL ? cir_trace_get (self->trace, span->opened) : NULL;
}

gboolean
cir_page_prompts_is_asking (CirPagePrompts *self, guint position)
{
  return find_between (self->questions, position, position) != NULL;
}
