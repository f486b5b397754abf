#include "session/cir-driver.h"

#include "common/cir-listen.h"
#include "run/cir-run.h"
#include "scheduler/cir-history.h"

/* How many transitions ahead of the player the deferred variables are asked for. */
#define LOOKAHEAD 300

/* Starting a process takes milliseconds, so it waits until the key just typed has been drawn. */
#define PREPARE_DELAY_MS 25

struct _CirDriver
{
  GObject parent_instance;

  CirPlayer *player;
  CirRequest *request;
  CirRun *run;
  guint timer;
  gboolean busy;

  /* The player keeps the old trace until the new one holds the inputs added at this position. */
  guint fork;
  guint n_inputs;

  /* The played trace has deferred its variables, and the run is the one that records them. */
  gboolean lacks_variables;
  gboolean repeating;
  /* An input names its place by an index, which past those variables only that run can give. */
  GPtrArray *held_inputs;
};

G_DEFINE_FINAL_TYPE (CirDriver, cir_driver, G_TYPE_OBJECT)

static guint replacing_signal;
static guint finished_signal;

static void launch (CirDriver *self);

static CirTrace *
get_played_trace (CirDriver *self)
{
  return cir_scheduler_get_trace (cir_player_get_scheduler (self->player));
}

static guint
get_position (CirDriver *self)
{
  return cir_scheduler_get_position (cir_player_get_scheduler (self->player));
}

static gboolean
is_short_of_variables (CirDriver *self, guint position)
{
  return self->lacks_variables &&
         position > cir_history_get (get_played_trace (self))->variables_until;
}

static void
record_variables (CirDriver *self)
{
  if (self->busy || self->repeating || cir_driver_get_error (self) != NULL)
    return;
  cir_request_add_variables (self->request, get_played_trace (self));
  launch (self);
  self->busy = FALSE;
  self->repeating = TRUE;
}

static void
ask_for_variables (CirDriver *self)
{
  if (self->held_inputs->len > 0 || is_short_of_variables (self, get_position (self) + LOOKAHEAD))
    record_variables (self);
}

/* A promise enters the trace sooner if a variable is seen to hold it. */
static gboolean
depends_on_variables (const CirTransition *t)
{
  return t->kind == CIR_KIND_VARIABLE || t->kind == CIR_KIND_OBJECT || t->kind == CIR_KIND_SCOPE ||
         t->kind == CIR_KIND_PROMISE_NEW || t->kind == CIR_KIND_PROMISE_SETTLE ||
         t->kind == CIR_KIND_CALL;
}

/* Returns: the position in @whole that is the same moment as @position in @brief */
static guint
match_position (CirTrace *brief, guint position, CirTrace *whole)
{
  guint length = cir_trace_get_length (whole);
  guint matched = 0;

  for (guint i = 0; i < position; i++)
    {
      const CirTransition *t = cir_trace_get (brief, i);
      guint next = matched;

      while (next < length && cir_trace_get (whole, next)->kind != t->kind &&
             depends_on_variables (cir_trace_get (whole, next)))
        next++;
      if (next < length && cir_trace_get (whole, next)->kind == t->kind)
        matched = next + 1;
    }
  return position == cir_trace_get_length (brief) ? length : matched;
}

/* Returns: the `enqueue` of the last input added, or 0 if it has not arrived */
static guint
find_last_input (CirDriver *self, CirTrace *trace)
{
  guint missing = self->n_inputs;

  for (guint i = self->fork; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);

      /* The release of a key is an input too, but one that its press caused. */
      if (t->kind == CIR_KIND_ENQUEUE && t->origin == CIR_ORIGIN_INPUT && t->cause == 0 &&
          --missing == 0)
        return i;
    }
  return 0;
}

static void
switch_trace (CirDriver *self, CirTrace *trace, gboolean complete)
{
  guint input = self->n_inputs > 0 ? find_last_input (self, trace) : 0;
  gboolean moving = cir_player_get_playing (self->player) || cir_player_is_waiting (self->player);

  if (self->n_inputs > 0 && input == 0 && !complete)
    return;

  self->n_inputs = 0;
  self->lacks_variables = self->request->defers_variables;
  cir_player_set_trace (self->player, trace, self->fork);
  if (input != 0 && !moving)
    cir_player_show (self->player, input);
}

static void
deliver (CirDriver *self, gboolean complete)
{
  g_autoptr (CirRun) run = g_object_ref (self->run);
  CirTrace *trace = cir_run_get_trace (run);

  if (trace != get_played_trace (self))
    switch_trace (self, trace, complete);
  /* Whoever follows the player may have started another run by now. */
  if (run == self->run && trace == get_played_trace (self))
    cir_player_update (self->player, complete || cir_trace_get_end (trace) != NULL);
  if (run != self->run || !complete)
    return;

  self->busy = FALSE;
  cir_run_prepare ();
  if (cir_driver_get_error (self) != NULL)
    g_ptr_array_set_size (self->held_inputs, 0);
  ask_for_variables (self);
  /* Inputs that are held have yet to run. */
  self->busy = self->held_inputs->len > 0;
  if (!self->busy)
    g_signal_emit (self, finished_signal, 0);
}

static void
deliver_variables (CirDriver *self)
{
  g_autoptr (CirRun) run = g_object_ref (self->run);
  g_autoptr (GPtrArray) held = self->held_inputs;
  CirTrace *whole = cir_run_get_trace (run);
  guint position = match_position (get_played_trace (self), get_position (self), whole);

  self->held_inputs = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_input_free);
  self->repeating = self->lacks_variables = FALSE;
  self->busy = TRUE;
  g_signal_emit (self, replacing_signal, 0);
  cir_player_set_trace (self->player, whole, position);

  for (guint i = 0; i < held->len; i++)
    cir_driver_add_input (self, *(CirInput *) held->pdata[i]);
  if (run == self->run)
    deliver (self, TRUE);
}

static void
grown_cb (CirDriver *self)
{
  if (!self->repeating)
    deliver (self, FALSE);
}

static void
finished_cb (CirDriver *self)
{
  if (self->repeating)
    deliver_variables (self);
  else
    deliver (self, TRUE);
}

static void
cancel (CirDriver *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->run != NULL)
    cir_run_cancel (self->run);
  g_clear_object (&self->run);
  self->repeating = FALSE;
}

static void
launch (CirDriver *self)
{
  cancel (self);
  self->busy = TRUE;
  self->run = cir_run_new (self->request);
  cir_listen (self->run, "grown", grown_cb, self);
  cir_listen (self->run, "finished", finished_cb, self);
}

static void
prepare_cb (gpointer data)
{
  cir_run_prepare ();
}

static void
due_cb (gpointer data)
{
  CirDriver *self = data;

  self->timer = 0;
  if (self->request != NULL)
    {
      launch (self);
      return;
    }
  self->busy = FALSE;
  g_signal_emit (self, finished_signal, 0);
}

static void
waiting_cb (CirDriver *self)
{
  if (self->timer != 0 && self->request != NULL && cir_player_is_waiting (self->player))
    launch (self);
}

static void
cir_driver_finalize (GObject *object)
{
  CirDriver *self = CIR_DRIVER (object);

  cancel (self);
  g_clear_pointer (&self->request, cir_request_free);
  g_ptr_array_unref (self->held_inputs);
  g_object_unref (self->player);

  G_OBJECT_CLASS (cir_driver_parent_class)->finalize (object);
}

static void
cir_driver_class_init (CirDriverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_driver_finalize;

  replacing_signal = g_signal_new ("replacing", CIR_TYPE_DRIVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  finished_signal = g_signal_new ("finished", CIR_TYPE_DRIVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
cir_driver_init (CirDriver *self)
{
  self->held_inputs = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_input_free);
}

CirDriver *
cir_driver_new (CirPlayer *player)
{
  CirDriver *self = g_object_new (CIR_TYPE_DRIVER, NULL);

  self->player = g_object_ref (player);
  cir_listen (player, "notify::waiting", waiting_cb, self);
  cir_listen (player, "notify::step", ask_for_variables, self);
  cir_run_prepare ();
  return self;
}

void
cir_driver_start (CirDriver *self, CirRequest *request, guint delay)
{
  cancel (self);
  g_clear_pointer (&self->request, cir_request_free);
  self->request = request;
  if (request != NULL)
    request->defers_variables = request->wants_sites = TRUE;
  self->lacks_variables = FALSE;
  g_ptr_array_set_size (self->held_inputs, 0);
  self->fork = 0;
  self->n_inputs = 0;
  self->busy = TRUE;
  self->timer = g_timeout_add_once (delay, due_cb, self);
  if (delay > PREPARE_DELAY_MS)
    g_timeout_add_once (PREPARE_DELAY_MS, prepare_cb, NULL);
  cir_player_clear (self->player, request != NULL);
}

gboolean
cir_driver_add_input (CirDriver *self, CirInput input)
{
  CirTrace *past = get_played_trace (self);
  guint position = get_position (self);

  if (self->request == NULL || position == 0)
    return FALSE;

  if (self->n_inputs == 0 && (self->held_inputs->len > 0 || is_short_of_variables (self, position)))
    {
      if (cir_driver_get_error (self) != NULL)
        return FALSE;
      g_ptr_array_add (self->held_inputs, cir_input_copy (&input));
      ask_for_variables (self);
      self->busy = TRUE;
      cir_player_expect (self->player);
      return TRUE;
    }

  /* Keys typed faster than the runner answers all go in at the same place, in order. */
  if (self->n_inputs++ == 0)
    self->fork = cir_trace_get (past, position - 1)->kind == CIR_KIND_END ? position - 1 : position;
  input.after = self->fork;
  input.time = cir_player_get_clock (self->player);
  cir_request_add_input (self->request, past, &input);
  launch (self);
  cir_player_expect (self->player);
  return TRUE;
}

gboolean
cir_driver_is_busy (CirDriver *self)
{
  return self->busy;
}

gboolean
cir_driver_lacks_variables (CirDriver *self)
{
  return self->lacks_variables;
}

gboolean
cir_driver_fetch_variables (CirDriver *self)
{
  if (is_short_of_variables (self, cir_trace_get_length (get_played_trace (self))))
    record_variables (self);
  return self->repeating;
}

const GError *
cir_driver_get_error (CirDriver *self)
{
  return self->run != NULL ? cir_run_get_error (self->run) : NULL;
}
