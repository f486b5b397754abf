#include "session/cir-driver.h"

#include "common/cir-listen.h"
#include "run/cir-run.h"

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
};

G_DEFINE_FINAL_TYPE (CirDriver, cir_driver, G_TYPE_OBJECT)

static guint finished_signal;

static CirTrace *
get_played_trace (CirDriver *self)
{
  return cir_scheduler_get_trace (cir_player_get_scheduler (self->player));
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
  g_signal_emit (self, finished_signal, 0);
}

static void
grown_cb (CirDriver *self)
{
  deliver (self, FALSE);
}

static void
finished_cb (CirDriver *self)
{
  deliver (self, TRUE);
}

static void
cancel (CirDriver *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->run != NULL)
    cir_run_cancel (self->run);
  g_clear_object (&self->run);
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
  g_object_unref (self->player);

  G_OBJECT_CLASS (cir_driver_parent_class)->finalize (object);
}

static void
cir_driver_class_init (CirDriverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_driver_finalize;

  finished_signal = g_signal_new ("finished", CIR_TYPE_DRIVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
cir_driver_init (CirDriver *self)
{
}

CirDriver *
cir_driver_new (CirPlayer *player)
{
  CirDriver *self = g_object_new (CIR_TYPE_DRIVER, NULL);

  self->player = g_object_ref (player);
  cir_listen (player, "notify::waiting", waiting_cb, self);
  cir_run_prepare ();
  return self;
}

void
cir_driver_start (CirDriver *self, CirRequest *request, guint delay)
{
  cancel (self);
  g_clear_pointer (&self->request, cir_request_free);
  self->request = request;
  self->fork = 0;
  self->n_inputs = 0;
  self->busy = TRUE;
  self->timer = g_timeout_add_once (delay, due_cb, self);
  cir_run_prepare ();
  cir_player_clear (self->player, request != NULL);
}

gboolean
cir_driver_add_input (CirDriver *self, CirInput input)
{
  CirTrace *past = get_played_trace (self);
  guint position = cir_scheduler_get_position (cir_player_get_scheduler (self->player));

  if (self->request == NULL || position == 0)
    return FALSE;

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

const GError *
cir_driver_get_error (CirDriver *self)
{
  return self->run != NULL ? cir_run_get_error (self->run) : NULL;
}
