#include "trace/cir-request.h"

#define REQUEST_TYPE "(smsuda(udssss)a(uud)a(uud)bbbb)"

static void
clear_input (gpointer data)
{
  CirInput *input = data;

  g_free (input->action);
  g_free (input->target);
  g_free (input->text);
  g_free (input->label);
}

static char *
dup_or_empty (const char *string)
{
  return g_strdup (string != NULL ? string : "");
}

static void
keep_charges (CirRequest *self, CirTrace *past)
{
  g_array_set_size (self->charges, 0);
  for (guint i = 0; i < cir_trace_get_length (past); i++)
    {
      const CirTransition *skip = cir_trace_get (past, i);
      CirCharge charge = { skip->thread, skip->count, skip->delay };

      if (skip->kind == CIR_KIND_SKIP && charge.mark != 0)
        g_array_append_val (self->charges, charge);
    }
}

CirInput *
cir_input_copy (const CirInput *self)
{
  CirInput copy = {
    .after = self->after,
    .time = self->time,
    .action = g_strdup (self->action),
    .target = g_strdup (self->target),
    .text = g_strdup (self->text),
    .label = g_strdup (self->label),
  };

  return g_memdup2 (&copy, sizeof copy);
}

void
cir_input_free (CirInput *self)
{
  clear_input (self);
  g_free (self);
}

CirRequest *
cir_request_new (const char *source, CirRuntime runtime)
{
  CirRequest *self = g_new0 (CirRequest, 1);

  self->source = g_strdup (source);
  self->runtime = runtime;
  self->task_seconds = CIR_MAX_TASK_SECONDS;
  self->inputs = g_array_new (FALSE, FALSE, sizeof (CirInput));
  self->charges = g_array_new (FALSE, FALSE, sizeof (CirCharge));
  self->delays = g_array_new (FALSE, FALSE, sizeof (CirDelay));
  g_array_set_clear_func (self->inputs, clear_input);
  return self;
}

void
cir_request_free (CirRequest *self)
{
  g_free (self->source);
  g_free (self->name);
  g_clear_object (&self->folder);
  g_array_unref (self->inputs);
  g_array_unref (self->charges);
  g_array_unref (self->delays);
  g_free (self);
}

void
cir_request_set_file (CirRequest *self, const char *path)
{
  g_return_if_fail (self->name == NULL);

  self->name = path != NULL ? g_filename_display_basename (path) : NULL;
  self->folder = path != NULL ? cir_folder_new (path) : NULL;
}

CirRequest *
cir_request_new_like (const CirRequest *other)
{
  CirRequest *self = cir_request_new (other->source, other->runtime);

  self->name = g_strdup (other->name);
  g_set_object (&self->folder, other->folder);
  return self;
}

void
cir_request_add_input (CirRequest *self, CirTrace *past, const CirInput *input)
{
  guint replayable = cir_trace_get_length (past) - (cir_trace_get_end (past) != NULL ? 1 : 0);
  CirInput copy = {
    .after = MIN (input->after, replayable),
    .time = input->time,
    .action = dup_or_empty (input->action),
    .target = dup_or_empty (input->target),
    .text = dup_or_empty (input->text),
    .label = dup_or_empty (input->label),
  };
  guint kept = 0;

  while (kept < self->inputs->len &&
         g_array_index (self->inputs, CirInput, kept).after <= copy.after)
    kept++;
  g_array_set_size (self->inputs, kept);
  g_array_append_val (self->inputs, copy);

  keep_charges (self, past);
  self->repeats = FALSE;
}

void
cir_request_add_variables (CirRequest *self, CirTrace *past)
{
  keep_charges (self, past);
  self->repeats = TRUE;
  self->defers_variables = FALSE;
}

void
cir_request_set_delays (CirRequest *self, GArray *delays)
{
  g_array_unref (self->delays);
  self->delays = g_array_copy (delays);
  self->repeats = TRUE;
}

const CirDelay *
cir_delays_find (GArray *delays, CirDelayKind kind, guint number)
{
  for (guint i = delays->len; i > 0; i--)
    {
      const CirDelay *delay = &g_array_index (delays, CirDelay, i - 1);

      if (delay->kind == kind && delay->number == number)
        return delay;
    }
  return NULL;
}

GBytes *
cir_request_encode (const CirRequest *self)
{
  g_autoptr (GVariant) variant = NULL;
  GVariantBuilder inputs;
  GVariantBuilder charges;
  GVariantBuilder delays;

  g_variant_builder_init (&inputs, G_VARIANT_TYPE ("a(udssss)"));
  for (guint i = 0; i < self->inputs->len; i++)
    {
      const CirInput *input = &g_array_index (self->inputs, CirInput, i);

      g_variant_builder_add (&inputs, "(udssss)", input->after, input->time, input->action,
                             input->target, input->text, input->label);
    }

  g_variant_builder_init (&charges, G_VARIANT_TYPE ("a(uud)"));
  for (guint i = 0; i < self->charges->len; i++)
    {
      const CirCharge *charge = &g_array_index (self->charges, CirCharge, i);

      g_variant_builder_add (&charges, "(uud)", charge->thread, charge->mark, charge->cost);
    }

  g_variant_builder_init (&delays, G_VARIANT_TYPE ("a(uud)"));
  for (guint i = 0; i < self->delays->len; i++)
    {
      const CirDelay *delay = &g_array_index (self->delays, CirDelay, i);

      g_variant_builder_add (&delays, "(uud)", delay->kind, delay->number, delay->ms);
    }

  variant = g_variant_ref_sink (g_variant_new (
      REQUEST_TYPE, self->source, self->name, self->runtime, self->task_seconds, &inputs, &charges,
      &delays, self->repeats, self->defers_variables, self->skips_values, self->wants_sites));
  return g_variant_get_data_as_bytes (variant);
}

CirRequest *
cir_request_decode (GBytes *bytes)
{
  g_autoptr (GVariant) variant =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (REQUEST_TYPE), bytes, FALSE));
  g_autoptr (GVariantIter) inputs = NULL;
  g_autoptr (GVariantIter) charges = NULL;
  g_autoptr (GVariantIter) delays = NULL;
  const char *source;
  char *name;
  guint runtime;
  double task_seconds;
  gboolean repeats;
  gboolean defers_variables;
  gboolean skips_values;
  gboolean wants_sites;
  CirRequest *self;
  CirInput input;
  CirCharge charge;
  CirDelay delay;

  g_variant_get (variant, "(&smsuda(udssss)a(uud)a(uud)bbbb)", &source, &name, &runtime,
                 &task_seconds, &inputs, &charges, &delays, &repeats, &defers_variables,
                 &skips_values, &wants_sites);
  self = cir_request_new (source, runtime == CIR_RUNTIME_NODE ? runtime : CIR_RUNTIME_BROWSER);
  self->name = name;
  self->task_seconds = task_seconds;
  self->repeats = repeats;
  self->defers_variables = defers_variables;
  self->skips_values = skips_values;
  self->wants_sites = wants_sites;
  while (g_variant_iter_next (inputs, "(udssss)", &input.after, &input.time, &input.action,
                              &input.target, &input.text, &input.label))
    g_array_append_val (self->inputs, input);
  while (g_variant_iter_next (charges, "(uud)", &charge.thread, &charge.mark, &charge.cost))
    g_array_append_val (self->charges, charge);
  while (g_variant_iter_next (delays, "(uud)", &delay.kind, &delay.number, &delay.ms))
    g_array_append_val (self->delays, delay);
  return self;
}
