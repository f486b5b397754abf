/* One change in a run. docs/trace.md says which fields each kind uses. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CIR_TRACE_FORMAT 1

/* The limits that end a run. */
#define CIR_MAX_JOBS_PER_DRAIN 20000
#define CIR_MAX_TASKS 10000
#define CIR_MAX_TRANSITIONS 1000000
#define CIR_MAX_TASK_SECONDS 10
#define CIR_MAX_MEMORY_MB 1024
#define CIR_MAX_CONSOLE_MB 16

typedef enum
{
  CIR_KIND_START,
  CIR_KIND_PUSH,
  CIR_KIND_POP,
  CIR_KIND_SUSPEND,
  CIR_KIND_RESUME,
  CIR_KIND_STEP,
  CIR_KIND_API_START,
  CIR_KIND_API_END,
  CIR_KIND_ENQUEUE,
  CIR_KIND_DEQUEUE,
  CIR_KIND_CANCEL,
  CIR_KIND_PROMISE_NEW,
  CIR_KIND_PROMISE_SETTLE,
  CIR_KIND_REACT,
  CIR_KIND_PHASE,
  CIR_KIND_PAGE,
  CIR_KIND_PAINT,
  CIR_KIND_SKIP,
  CIR_KIND_LOG,
  CIR_KIND_SCOPE,
  CIR_KIND_VARIABLE,
  CIR_KIND_NOTE,
  CIR_KIND_END,
  CIR_N_KINDS
} CirKind;

/* What sort of thing a box, a scope or a skip is. */
typedef enum
{
  CIR_ORIGIN_NONE,
  CIR_ORIGIN_SCRIPT,
  CIR_ORIGIN_FUNCTION,
  CIR_ORIGIN_BUILTIN,
  CIR_ORIGIN_TIMEOUT,
  CIR_ORIGIN_INTERVAL,
  CIR_ORIGIN_MICROTASK,
  CIR_ORIGIN_HANDLER,
  CIR_ORIGIN_AWAIT,
  CIR_ORIGIN_YIELD,
  CIR_ORIGIN_ADOPT,
  CIR_ORIGIN_FOLLOW,
  CIR_ORIGIN_FORWARD,
  CIR_ORIGIN_COMBINE,
  CIR_ORIGIN_ENGINE,
  CIR_ORIGIN_LISTENER,
  CIR_ORIGIN_INPUT,
  CIR_ORIGIN_EVENT,
  CIR_ORIGIN_NETWORK,
  CIR_ORIGIN_MESSAGE,
  CIR_ORIGIN_OBSERVER,
  CIR_ORIGIN_FRAME,
  CIR_ORIGIN_IDLE,
  CIR_ORIGIN_TRANSITION,
  CIR_ORIGIN_PERMISSION,
  CIR_ORIGIN_TICK,
  CIR_ORIGIN_IMMEDIATE,
  CIR_ORIGIN_FILE,
  CIR_ORIGIN_SERVER,
  CIR_ORIGIN_BLOCK,
  CIR_ORIGIN_LOOP,
  CIR_ORIGIN_RECURSION,
  CIR_ORIGIN_BLOCKING,
  CIR_N_ORIGINS
} CirOrigin;

typedef enum
{
  CIR_QUEUE_NONE,
  CIR_QUEUE_TASK,
  CIR_QUEUE_MICROTASK,
  CIR_QUEUE_TICK,
  CIR_QUEUE_FRAME,
  CIR_QUEUE_TIMERS,
  CIR_QUEUE_POLL,
  CIR_QUEUE_CHECK,
  CIR_QUEUE_CLOSE,
  CIR_N_QUEUES
} CirQueue;

typedef enum
{
  CIR_PHASE_NONE,
  CIR_PHASE_TASK,
  CIR_PHASE_MICROTASKS,
  CIR_PHASE_RENDER,
  CIR_PHASE_WAIT,
  CIR_PHASE_MAIN,
  CIR_PHASE_TICKS,
  CIR_PHASE_TIMERS,
  CIR_PHASE_POLL,
  CIR_PHASE_CHECK,
  CIR_PHASE_CLOSE,
  CIR_PHASE_EXIT,
  CIR_N_PHASES
} CirPhase;

typedef enum
{
  CIR_STATE_NONE,
  CIR_STATE_PENDING,
  CIR_STATE_FULFILLED,
  CIR_STATE_REJECTED,
  CIR_STATE_THREW,
  CIR_N_STATES
} CirState;

typedef enum
{
  CIR_REASON_NONE,
  CIR_REASON_IDLE,
  CIR_REASON_UNTIL,
  CIR_REASON_EXIT,
  CIR_REASON_ERROR,
  CIR_REASON_STARVED,
  CIR_REASON_FROZEN,
  CIR_REASON_LIMIT,
  CIR_N_REASONS
} CirReason;

/* Lines and columns count characters from 1, and the end is exclusive. Line 0 is "nowhere". */
typedef struct
{
  guint line;
  guint column;
  guint end_line;
  guint end_column;
} CirRange;

/* A field that a kind does not use is 0 or NULL. */
typedef struct
{
  CirKind kind : 8;
  CirOrigin origin : 8;
  CirQueue queue : 8;
  CirPhase phase : 8;
  CirState state : 8;
  CirReason reason : 8;
  gboolean timed; /* whether `due` is known */
  guint id;
  guint cause; /* index of an earlier transition; `start`, at 0, causes nothing */
  guint from;
  guint promise;
  guint scope;
  guint count;
  CirRange range;
  double time;
  double due;
  double delay;
  const char *label;
  const char *detail;
  const char *text;
} CirTransition;

/* The names used in JSON. Each list is indexed by its enum and ends with NULL. */
extern const char *const cir_kind_names[];
extern const char *const cir_origin_names[];
extern const char *const cir_queue_names[];
extern const char *const cir_phase_names[];
extern const char *const cir_state_names[];
extern const char *const cir_reason_names[];

/* Returns: the index of @name in one of those lists, or 0 if it is NULL or not there */
guint cir_name_index (const char *const *names, const char *name);

/* Appends one line of JSON, newline included. */
void cir_transition_append_json (const CirTransition *self, GString *out);

G_END_DECLS
