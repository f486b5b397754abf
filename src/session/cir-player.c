#include "session/cir-player.h"

#include <math.h>

#include "narration/cir-narration.h"
#include "scheduler/cir-stops.h"

#define STEP_MS 1000
#define REAL_TIME_TICK_MS 16
#define REAL_TIME_PACE_MS 150

/* Steps that take no virtual time may use this much of each tick. */
#define REAL_TIME_BUDGET_US 6000

/* A move that was asked for, kept until the trace reaches it. */
typedef enum
{
  GOAL_NONE,
  GOAL_STEP,       /* the target is a step */
  GOAL_TRANSITION, /* the target is an index */
  GOAL_OUTPUT,     /* the target is the position to search from */
  GOAL_REPETITION,
  GOAL_FOLLOWED,
  GOAL_OUTER, /* the target is the position whose frames alone may be on the stack */
} Goal;

enum
{
  PROP_0,
  PROP_STEP,
  PROP_LAST_STEP,
  PROP_CAN_STEP,
  PROP_CAN_GO_BACK,
  PROP_REPEATING,
  PROP_WAITING,
  PROP_CLOCK,
  PROP_PLAYING,
  PROP_REAL_TIME,
  PROP_SPEED,
  PROP_DETAIL,
  PROP_FOLLOWED,
  N_PROPS
};

enum
{
  SIGNAL_SHOULD_PAUSE,
  SIGNAL_BLOCKED,
  N_SIGNALS
};

struct _CirPlayer
{
  GObject parent_instance;

  CirScheduler *scheduler;
  CirSteps *steps;
  guint step;
  gboolean leapt;  /* it did not come to that step from a neighbour */
  gboolean midway; /* a breakpoint holds it partway into the next step */
  gint64 placed_at;
  gboolean complete;
  gboolean expecting;
  guint limit;
  Goal goal;
  guint target;
  guint followed;
  GArray *breakpoints;

  guint timer; /* set exactly while it plays */
  gint64 last_tick;
  gboolean real_time;
  double speed;
  double clock;

  GValue published[N_PROPS]; /* the value of each property when it was last notified */
};

G_DEFINE_FINAL_TYPE (CirPlayer, cir_player, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (CirDetail,
                    cir_detail,
                    G_DEFINE_ENUM_VALUE (CIR_DETAIL_COARSE, "coarse"),
                    G_DEFINE_ENUM_VALUE (CIR_DETAIL_NORMAL, "normal"),
                    G_DEFINE_ENUM_VALUE (CIR_DETAIL_FINE, "fine"))

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static const CirHistory *
get_history (CirPlayer *self)
{
  return cir_history_get (cir_steps_get_trace (self->steps));
}

static guint
get_position (CirPlayer *self)
{
  return cir_scheduler_get_position (self->scheduler);
}

static void
cir_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CirPlayer *self = CIR_PLAYER (object);

  switch (id)
    {
    case PROP_STEP:
      g_value_set_uint (value, self->step);
      break;
    case PROP_LAST_STEP:
      g_value_set_uint (value, cir_player_get_last_step (self));
      break;
    case PROP_CAN_STEP:
      g_value_set_boolean (value, cir_player_can_step (self));
      break;
    case PROP_CAN_GO_BACK:
      g_value_set_boolean (value, cir_player_can_go_back (self));
      break;
    case PROP_REPEATING:
      g_value_set_boolean (value, cir_player_is_repeating (self));
      break;
    case PROP_WAITING:
      g_value_set_boolean (value, cir_player_is_waiting (self));
      break;
    case PROP_CLOCK:
      g_value_set_double (value, self->clock);
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, cir_player_get_playing (self));
      break;
    case PROP_REAL_TIME:
      g_value_set_boolean (value, self->real_time);
      break;
    case PROP_SPEED:
      g_value_set_double (value, self->speed);
      break;
    case PROP_FOLLOWED:
      g_value_set_uint (value, self->followed);
      break;
    case PROP_DETAIL:
      g_value_set_enum (value, cir_player_get_detail (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

/* Most properties depend on several things, so they are compared rather than tracked. */
static void
publish (CirPlayer *self)
{
  for (guint id = PROP_0 + 1; id < N_PROPS; id++)
    {
      GValue value = self->published[id];

      cir_player_get_property (G_OBJECT (self), id, &value, properties[id]);
      if (g_param_values_cmp (properties[id], &value, &self->published[id]) == 0)
        continue;
      self->published[id] = value;
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
    }
}

static void
stop (CirPlayer *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
}

static double
get_time_of (CirPlayer *self, guint step)
{
  return cir_history_at (get_history (self), cir_steps_get_position (self->steps, step) - 1)->time;
}

/* Returns: the last step that ends at or before @position */
static guint
find_step_within (CirPlayer *self, guint position)
{
  guint step = cir_steps_find (self->steps, position);

  return step > 0 && cir_steps_get_position (self->steps, step) > position ? step - 1 : step;
}

static void
place (CirPlayer *self, guint step)
{
  guint position = cir_steps_get_position (self->steps, step);

  self->leapt = step + 1 != self->step && step != self->step + 1;
  self->step = step;
  self->midway = FALSE;
  self->placed_at = g_get_monotonic_time ();
  self->clock = get_time_of (self, step);
  (self->leapt ? cir_scheduler_seek : cir_scheduler_walk) (self->scheduler, position);
}

static gboolean
is_beyond_limit (CirPlayer *self, guint step)
{
  return step > self->step && cir_steps_get_position (self->steps, step) > self->limit;
}

static void
block (CirPlayer *self)
{
  stop (self);
  self->goal = GOAL_NONE;
  g_signal_emit (self, signals[SIGNAL_BLOCKED], 0);
}

static void
go_to (CirPlayer *self, guint step)
{
  gboolean blocked = is_beyond_limit (self, step);

  if (blocked)
    step = MAX (self->step, find_step_within (self, self->limit));
  if (step != self->step || (self->midway && !blocked))
    place (self, step);
  if (blocked)
    block (self);
}

/* Returns: the step of the transition @index, or CIR_NEVER if it is in none yet */
static guint
find_step_of (CirPlayer *self, guint index)
{
  guint step = cir_steps_find (self->steps, index);

  return cir_steps_get_position (self->steps, step) > index ? step : CIR_NEVER;
}

/* Returns: the step that the goal asks for, which may be past the last */
static guint
locate_goal (CirPlayer *self)
{
  const CirHistory *history = get_history (self);
  guint found;

  switch (self->goal)
    {
    case GOAL_TRANSITION:
      return find_step_of (self, self->target);
    case GOAL_OUTPUT:
      found = cir_count_below (history->logs, self->target);
      return found < history->logs->len
                 ? find_step_of (self, g_array_index (history->logs, guint, found))
                 : CIR_NEVER;
    case GOAL_REPETITION:
      found = cir_segments_find_repetition_end (history->trace, self->target);
      return self->complete && found != 0 ? find_step_of (self, found) : CIR_NEVER;
    case GOAL_FOLLOWED:
      return cir_stops_find_involving (self->steps, self->step, CIR_FORWARD, self->followed);
    case GOAL_OUTER:
      return cir_stops_find_outer (self->steps, self->step, CIR_FORWARD, self->target);
    default:
      return self->target;
    }
}

static void
pursue (CirPlayer *self)
{
  guint last = cir_player_get_last_step (self);
  guint step = locate_goal (self);
  gboolean follows = self->goal == GOAL_FOLLOWED;

  if (self->goal == GOAL_NONE || (self->expecting && step >= self->step))
    return;
  if (step <= last || self->complete)
    self->goal = GOAL_NONE;
  /* By way of the step before, so that the followed call's move is seen. */
  if (follows && step <= last && step > self->step + 1 && !is_beyond_limit (self, step))
    place (self, step - 1);
  /* Steps that were asked for are shown as they arrive; a search waits for its answer. */
  if (self->goal == GOAL_NONE || self->goal == GOAL_STEP)
    go_to (self, MIN (step, last));
}

static void
aim (CirPlayer *self, Goal goal, guint target)
{
  stop (self);
  self->goal = goal;
  self->target = target;
  pursue (self);
  publish (self);
}

static gboolean
has_next_step (CirPlayer *self)
{
  return !self->expecting && self->step < cir_player_get_last_step (self);
}

/* Goes as far into the next step as a breakpoint lets it. Returns: whether it met one */
static gboolean
advance (CirPlayer *self)
{
  guint end = cir_steps_get_position (self->steps, self->step + 1);
  guint reached = cir_stops_find_breakpoint (get_history (self), self->breakpoints,
                                             get_position (self), MIN (end, self->limit));

  if (reached == 0 || reached + 1 == end)
    {
      go_to (self, self->step + 1);
      return reached != 0;
    }
  self->midway = TRUE;
  self->leapt = FALSE;
  self->clock = cir_history_at (get_history (self), reached)->time;
  cir_scheduler_walk (self->scheduler, reached + 1);
  return TRUE;
}

static void
play_step (CirPlayer *self)
{
  guint from = get_position (self);
  gboolean at_breakpoint = has_next_step (self) && advance (self);
  gboolean pause = FALSE;

  if (get_position (self) > from)
    g_signal_emit (self, signals[SIGNAL_SHOULD_PAUSE], 0, from, get_position (self), &pause);

  if (pause || at_breakpoint || !cir_player_can_step (self))
    stop (self);
  else if (self->timer != 0 && is_beyond_limit (self, self->step + 1))
    block (self);
}

static void
follow_clock (CirPlayer *self)
{
  gint64 now = g_get_monotonic_time ();
  double before = self->clock;
  double clock = before + (double) (now - self->last_tick) / 1000 * self->speed;

  self->last_tick = now;
  while (self->timer != 0 && has_next_step (self))
    {
      if (get_time_of (self, self->step + 1) > clock)
        {
          self->clock = clock;
          return;
        }
      if (g_get_monotonic_time () - now > REAL_TIME_BUDGET_US)
        break;
      play_step (self);
    }
  if (!cir_player_can_step (self))
    stop (self);
  /* The steps of an input can be behind the clock, and time that has passed is not waited again. */
  if (self->timer != 0)
    self->clock = MAX (self->clock, before);
}

static gboolean
tick_cb (gpointer data)
{
  g_autoptr (CirPlayer) self = g_object_ref (data);

  if (self->real_time)
    follow_clock (self);
  else
    play_step (self);
  publish (self);
  return G_SOURCE_CONTINUE;
}

static guint
get_rest (CirPlayer *self)
{
  return (guint) lround (STEP_MS / self->speed);
}

static void
start_timer (CirPlayer *self)
{
  stop (self);
  self->last_tick = g_get_monotonic_time ();
  /* Below the priority of drawing, so that a slow machine slows the run and not the window. */
  self->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                                    self->real_time ? REAL_TIME_TICK_MS : get_rest (self), tick_cb,
                                    self, NULL);
}

static void
change_pace (CirPlayer *self)
{
  if (self->timer != 0)
    start_timer (self);
  publish (self);
}

static void
use_trace (CirPlayer *self, CirTrace *trace, CirDetail detail, guint position)
{
  g_autoptr (CirSteps) old = self->steps;
  double clock = self->clock;

  self->steps = cir_steps_new (trace, detail);
  self->leapt = TRUE;
  self->step = find_step_within (self, position);
  self->clock = get_time_of (self, self->step);
  self->midway = self->midway && self->step < cir_player_get_last_step (self) &&
                 position > cir_steps_get_position (self->steps, self->step);
  if (!self->midway)
    position = cir_steps_get_position (self->steps, self->step);
  if (self->midway || (self->timer != 0 && self->real_time))
    self->clock = MAX (self->clock, clock);

  cir_scheduler_set_trace (self->scheduler, trace, position);
}

static void
cir_player_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CirPlayer *self = CIR_PLAYER (object);

  if (id == PROP_PLAYING)
    cir_player_set_playing (self, g_value_get_boolean (value));
  else if (id == PROP_REAL_TIME)
    cir_player_set_real_time (self, g_value_get_boolean (value));
  else if (id == PROP_SPEED)
    cir_player_set_speed (self, g_value_get_double (value));
  else if (id == PROP_DETAIL)
    cir_player_set_detail (self, g_value_get_enum (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
cir_player_finalize (GObject *object)
{
  CirPlayer *self = CIR_PLAYER (object);

  stop (self);
  g_object_unref (self->scheduler);
  g_object_unref (self->steps);
  g_array_unref (self->breakpoints);

  G_OBJECT_CLASS (cir_player_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags read = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags write = read | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  properties[PROP_STEP] = g_param_spec_uint ("step", NULL, NULL, 0, G_MAXUINT, 0, read);
  properties[PROP_LAST_STEP] = g_param_spec_uint ("last-step", NULL, NULL, 0, G_MAXUINT, 0, read);
  properties[PROP_CAN_STEP] = g_param_spec_boolean ("can-step", NULL, NULL, FALSE, read);
  properties[PROP_CAN_GO_BACK] = g_param_spec_boolean ("can-go-back", NULL, NULL, FALSE, read);
  properties[PROP_REPEATING] = g_param_spec_boolean ("repeating", NULL, NULL, FALSE, read);
  properties[PROP_WAITING] = g_param_spec_boolean ("waiting", NULL, NULL, FALSE, read);
  properties[PROP_CLOCK] = g_param_spec_double ("clock", NULL, NULL, 0, G_MAXDOUBLE, 0, read);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, write);
  properties[PROP_REAL_TIME] = g_param_spec_boolean ("real-time", NULL, NULL, FALSE, write);
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, CIR_PLAYER_MIN_SPEED,
                                                CIR_PLAYER_MAX_SPEED, 1, write);
  properties[PROP_DETAIL] =
      g_param_spec_enum ("detail", NULL, NULL, CIR_TYPE_DETAIL, CIR_DETAIL_NORMAL, write);
  properties[PROP_FOLLOWED] = g_param_spec_uint ("followed", NULL, NULL, 0, G_MAXUINT, 0, read);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
cir_player_class_init (CirPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = cir_player_get_property;
  object_class->set_property = cir_player_set_property;
  object_class->finalize = cir_player_finalize;
  install_properties (object_class);

  signals[SIGNAL_SHOULD_PAUSE] = g_signal_new ("should-pause", CIR_TYPE_PLAYER, G_SIGNAL_RUN_LAST,
                                               0, g_signal_accumulator_true_handled, NULL, NULL,
                                               G_TYPE_BOOLEAN, 2, G_TYPE_UINT, G_TYPE_UINT);
  signals[SIGNAL_BLOCKED] = g_signal_new ("blocked", CIR_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
cir_player_init (CirPlayer *self)
{
  self->scheduler = cir_scheduler_new (NULL);
  self->steps = cir_steps_new (cir_scheduler_get_trace (self->scheduler), CIR_DETAIL_NORMAL);
  self->breakpoints = g_array_new (FALSE, FALSE, sizeof (guint));
  self->complete = TRUE;
  self->limit = CIR_PLAYER_NO_LIMIT;
  self->speed = 1;
  for (guint id = PROP_0 + 1; id < N_PROPS; id++)
    g_value_init (&self->published[id], properties[id]->value_type);
  publish (self);
}

CirPlayer *
cir_player_new (void)
{
  return g_object_new (CIR_TYPE_PLAYER, NULL);
}

CirScheduler *
cir_player_get_scheduler (CirPlayer *self)
{
  return self->scheduler;
}

CirSteps *
cir_player_get_steps (CirPlayer *self)
{
  return self->steps;
}

void
cir_player_clear (CirPlayer *self, gboolean expecting)
{
  g_autoptr (CirTrace) empty = cir_trace_new ();

  stop (self);
  self->goal = GOAL_NONE;
  self->followed = 0;
  self->limit = CIR_PLAYER_NO_LIMIT;
  self->complete = !expecting;
  self->expecting = expecting;
  use_trace (self, empty, cir_player_get_detail (self), 0);
  publish (self);
}

void
cir_player_wake (CirPlayer *self)
{
  const CirTransition *end = cir_scheduler_get_end (self->scheduler);

  if (!self->real_time || self->timer != 0 || end == NULL || end->reason != CIR_REASON_IDLE)
    return;
  self->clock += (double) (g_get_monotonic_time () - self->placed_at) / 1000 * self->speed;
  start_timer (self);
  publish (self);
}

void
cir_player_expect (CirPlayer *self)
{
  self->expecting = TRUE;
  self->complete = FALSE;
  publish (self);
}

void
cir_player_set_trace (CirPlayer *self, CirTrace *trace, guint position)
{
  self->expecting = FALSE;
  self->complete = cir_trace_get_end (trace) != NULL;
  self->followed =
      cir_stops_match_call (get_history (self), self->followed, cir_history_get (trace));
  use_trace (self, trace, cir_player_get_detail (self), position);
  pursue (self);
  publish (self);
}

void
cir_player_update (CirPlayer *self, gboolean complete)
{
  self->complete = complete;
  self->expecting = self->expecting && !complete;

  /* Step 0 grows as the page's first paint arrives. */
  if (!self->midway && get_position (self) != cir_steps_get_position (self->steps, self->step))
    place (self, self->step);
  pursue (self);
  publish (self);
}

guint
cir_player_get_step (CirPlayer *self)
{
  return self->step;
}

guint
cir_player_get_last_step (CirPlayer *self)
{
  return cir_steps_get_last (self->steps);
}

gboolean
cir_player_can_step (CirPlayer *self)
{
  return !self->complete || self->step < cir_player_get_last_step (self);
}

gboolean
cir_player_can_go_back (CirPlayer *self)
{
  return self->step > 0 || self->midway;
}

gboolean
cir_player_is_waiting (CirPlayer *self)
{
  return self->goal != GOAL_NONE || (self->timer != 0 && !has_next_step (self));
}

double
cir_player_get_clock (CirPlayer *self)
{
  return self->clock;
}

guint
cir_player_get_step_start (CirPlayer *self)
{
  guint step = self->step + self->midway;

  return step > 0 ? cir_steps_get_position (self->steps, step - 1) : 0;
}

char *
cir_player_dup_narration (CirPlayer *self, CirTextStyle style)
{
  if (self->midway)
    return cir_narrate_notice (cir_steps_get_trace (self->steps), get_position (self) - 1, style);
  return cir_narrate_step (self->steps, self->step, style);
}

void
cir_player_step (CirPlayer *self)
{
  guint base = self->goal == GOAL_STEP ? MIN (self->target, CIR_NEVER - 1) : self->step;

  aim (self, self->followed != 0 ? GOAL_FOLLOWED : GOAL_STEP, base + 1);
}

void
cir_player_back (CirPlayer *self)
{
  guint base = self->goal == GOAL_STEP && self->target != CIR_NEVER ? self->target
                                                                    : self->step + self->midway;
  guint step = self->followed != 0
                   ? cir_stops_find_involving (self->steps, base, CIR_BACKWARD, self->followed)
                   : MAX (base, 1) - 1;

  aim (self, GOAL_STEP, step != CIR_NEVER ? step : 0);
}

guint
cir_player_get_followed (CirPlayer *self)
{
  return self->followed;
}

void
cir_player_follow (CirPlayer *self, guint index)
{
  self->followed = cir_stops_choose_call (get_history (self), index);
  if (self->goal == GOAL_FOLLOWED)
    self->goal = GOAL_NONE;
  publish (self);
}

void
cir_player_step_over (CirPlayer *self)
{
  aim (self, GOAL_OUTER, get_position (self));
}

void
cir_player_back_over (CirPlayer *self)
{
  guint step = cir_stops_find_outer (self->steps, self->step + self->midway, CIR_BACKWARD,
                                     get_position (self));

  aim (self, GOAL_STEP, step != CIR_NEVER ? step : 0);
}

void
cir_player_step_out (CirPlayer *self)
{
  guint frame = cir_stops_get_frame (get_history (self), get_position (self));

  if (frame != 0)
    aim (self, GOAL_OUTER, frame);
}

void
cir_player_restart (CirPlayer *self)
{
  aim (self, GOAL_STEP, 0);
}

void
cir_player_go_to_end (CirPlayer *self)
{
  aim (self, GOAL_STEP, CIR_NEVER);
}

void
cir_player_next_output (CirPlayer *self)
{
  aim (self, GOAL_OUTPUT, get_position (self));
}

void
cir_player_seek (CirPlayer *self, guint step)
{
  aim (self, GOAL_STEP, step);
}

void
cir_player_show (CirPlayer *self, guint index)
{
  aim (self, GOAL_TRANSITION, index);
}

gboolean
cir_player_is_repeating (CirPlayer *self)
{
  return self->limit == CIR_PLAYER_NO_LIMIT &&
         cir_segments_find_repetition_end (cir_steps_get_trace (self->steps),
                                           get_position (self)) != 0;
}

void
cir_player_skip_repetition (CirPlayer *self)
{
  if (cir_player_is_repeating (self))
    aim (self, GOAL_REPETITION, get_position (self));
}

gboolean
cir_player_get_playing (CirPlayer *self)
{
  return self->timer != 0;
}

void
cir_player_set_playing (CirPlayer *self, gboolean playing)
{
  if (!playing)
    stop (self);
  else if (self->timer == 0)
    {
      self->goal = GOAL_NONE;
      if (!cir_player_can_step (self))
        go_to (self, 0);
      start_timer (self);
      tick_cb (self);
    }
  publish (self);
}

double
cir_player_get_speed (CirPlayer *self)
{
  return self->speed;
}

void
cir_player_set_speed (CirPlayer *self, double speed)
{
  speed = CLAMP (speed, CIR_PLAYER_MIN_SPEED, CIR_PLAYER_MAX_SPEED);
  if (speed == self->speed)
    return;
  self->speed = speed;
  change_pace (self);
}

gboolean
cir_player_get_real_time (CirPlayer *self)
{
  return self->real_time;
}

void
cir_player_set_real_time (CirPlayer *self, gboolean real_time)
{
  if (!real_time == !self->real_time)
    return;
  self->real_time = !self->real_time;
  change_pace (self);
}

CirDetail
cir_player_get_detail (CirPlayer *self)
{
  return cir_steps_get_detail (self->steps);
}

void
cir_player_set_detail (CirPlayer *self, CirDetail detail)
{
  if (detail == cir_player_get_detail (self))
    return;
  use_trace (self, cir_steps_get_trace (self->steps), detail, get_position (self));
  publish (self);
}

guint
cir_player_get_pace (CirPlayer *self)
{
  if (self->leapt)
    return 0;
  return self->real_time && self->timer != 0 ? REAL_TIME_PACE_MS : get_rest (self);
}

void
cir_player_set_breakpoints (CirPlayer *self, const guint *lines, guint n_lines)
{
  GArray *copy = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint)), lines, n_lines);

  g_array_unref (self->breakpoints);
  self->breakpoints = copy;
}

const guint *
cir_player_get_breakpoints (CirPlayer *self, guint *n_lines)
{
  *n_lines = self->breakpoints->len;
  return &g_array_index (self->breakpoints, guint, 0);
}

void
cir_player_set_limit (CirPlayer *self, guint position)
{
  self->limit = position;
  publish (self);
}
