#include "runner/loop/cir-loop.h"

#define KEY_GAP_MS 50

static void
schedule (CirLoop *self, const CirInput *input)
{
  CirJob *job = cir_loop_new_job (self, CIR_ORIGIN_INPUT, input->label, input->action);

  job->input = input;
  job->queue = self->class->input_queue;

  /* The script is the first task, so nothing is queued ahead of it. */
  if (input->time > self->now || self->turn == 0)
    cir_loop_start_wait (self, job, input->time);
  else
    cir_loop_enqueue (self, job, job->queue);
}

/* Takes @key, which is NULL for a click. */
static void
add_scripted (CirLoop *self, const CirGesture *gesture, double time, char *key)
{
  CirInput *input = g_new0 (CirInput, 1);

  input->time = time;
  input->action = g_strdup (key != NULL ? "key" : "click");
  input->target = g_strdup (gesture->selector);
  input->text = key != NULL ? key : g_strdup ("");
  input->label = key != NULL ? g_strdup_printf ("key \"%s\" %s", key, gesture->selector)
                             : g_strdup_printf ("click %s", gesture->selector);
  g_ptr_array_add (self->scripted_inputs, input);
  schedule (self, input);
}

void
cir_loop_schedule_gestures (CirLoop *self, const CirSnippet *snippet)
{
  for (guint i = 0; i < snippet->gestures->len; i++)
    {
      const CirGesture *gesture = g_ptr_array_index (snippet->gestures, i);
      double time = gesture->time;

      if (gesture->text == NULL)
        add_scripted (self, gesture, time, NULL);

      for (const char *key = gesture->text; key != NULL && *key != '\0';
           key = g_utf8_next_char (key))
        {
          add_scripted (self, gesture, time, g_strndup (key, g_utf8_next_char (key) - key));
          time += KEY_GAP_MS;
        }
    }
}

void
cir_loop_admit_inputs (CirLoop *self)
{
  const GArray *inputs = self->request->inputs;

  while (self->threads->next_input < inputs->len &&
         g_array_index (inputs, CirInput, self->threads->next_input).after <= self->threads->length)
    schedule (self, &g_array_index (inputs, CirInput, self->threads->next_input++));
}

gboolean
cir_loop_is_replaying (CirLoop *self)
{
  return self->request->repeats || self->threads->next_input < self->request->inputs->len;
}
