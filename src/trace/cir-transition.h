/* One change in a run. docs/trace.md says which fields each kind uses. */
#pragma once

#include "snippet/cir-snippet.h"
#include "trace/cir-numbers.h"

G_BEGIN_DECLS

#define CIR_TRACE_FORMAT 1

/* Switch on a kind with no `default`, so that the compiler lists the places to handle a new one. */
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
  CIR_KIND_CALL,
  CIR_KIND_OBJECT,
  CIR_KIND_FILE,
  CIR_KIND_THREAD_START,
  CIR_KIND_THREAD_END,
  CIR_KIND_BUFFER,
  CIR_KIND_SEAT,
  CIR_KIND_END,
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
  CIR_ORIGIN_WORKER,
  CIR_ORIGIN_CRYPTO,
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
  CIR_REASON_TERMINATED, /* these two end only a worker */
  CIR_REASON_CLOSED,
  CIR_N_REASONS
} CirReason;

/* Why a run could not go on, where its reason does not say. */
typedef enum
{
  CIR_STOP_NONE,
  CIR_STOP_SYNTAX,
  CIR_STOP_TASKS,
  CIR_STOP_TRANSITIONS,
  CIR_STOP_MEMORY,
  CIR_STOP_CONSOLE,
  CIR_STOP_WORKERS,
} CirStop;

/* How one side of a stream stands. */
typedef enum
{
  CIR_FLOW_NONE,
  CIR_FLOW_OPEN,
  CIR_FLOW_FLOWING,
  CIR_FLOW_PAUSED,
  CIR_FLOW_HELD,
  CIR_FLOW_FULL,
  CIR_FLOW_DONE,
} CirFlow;

typedef enum
{
  CIR_LEVEL_LOG,
  CIR_LEVEL_INFO,
  CIR_LEVEL_DEBUG,
  CIR_LEVEL_WARN,
  CIR_LEVEL_ERROR,
  CIR_LEVEL_UNCAUGHT,
} CirLevel;

typedef enum
{
  CIR_NOTE_NONE,
  CIR_NOTE_UNDEFINED_NAME,
  CIR_NOTE_MISSING_ELEMENT,
  CIR_NOTE_UNSUPPORTED,
  CIR_NOTE_OTHER_RUNTIME,
  CIR_NOTE_ONLY_DEFINITIONS,
  CIR_NOTE_SIMULATED,
  CIR_NOTE_RACE,
  CIR_NOTE_DIALOG,
  CIR_NOTE_LATE_DELEGATION,
  CIR_NOTE_ALREADY_RESOLVED,
  CIR_NOTE_GENERATOR_MADE,
  CIR_NOTE_NOT_A_FUNCTION,
  CIR_NOTE_WARNING,
  CIR_NOTE_MISSING_FILE,
} CirNote;

/* What the runner knew, and a reader could otherwise only guess from a label or a printed text.
 * The JSON has no field for it. */
typedef enum
{
  CIR_FACT_NONE,
  /* `push` */
  CIR_FACT_NEW_PROMISE,
  CIR_FACT_EXECUTOR,
  CIR_FACT_SYNCHRONOUS_API, /* a Web API that learners expect to be asynchronous */
  CIR_FACT_CLEARS,          /* `clearTimeout` or one of its kin */
  CIR_FACT_ASYNC,           /* the body of an async function starts */
  CIR_FACT_GENERATOR,       /* and that of a generator */
  CIR_FACT_MODULE,          /* and that of an ES module */
  /* `suspend`, and the paused box: an `await` that is not written as one */
  CIR_FACT_AT_YIELD,
  CIR_FACT_AT_FOR_AWAIT,
  CIR_FACT_AT_RETURN,
  /* Any box */
  CIR_FACT_FINALLY,      /* the handler of a `finally`, or a job that passes its outcome on */
  CIR_FACT_NO_FUNCTION,  /* the call that made it was given none */
  CIR_FACT_HOSTS_OWN,    /* a nextTick callback that is not the learner's */
  CIR_FACT_MODULE_ERROR, /* it reports what a module threw */
  CIR_FACT_UNHANDLED,    /* it reports the rejections that have no handler */
  /* `pop` and `promise-settle` */
  CIR_FACT_EARLIER,         /* the promise settled before it entered the trace */
  CIR_FACT_SWALLOWED,       /* an executor threw, with its promise already resolved */
  CIR_FACT_GIVES_UNDEFINED, /* also of a `variable` */
  CIR_FACT_GIVES_PROMISE,
  CIR_FACT_GIVES_OBJECT,   /* or a function */
  CIR_FACT_STOPS_INTERVAL, /* the call cleared the interval that is running */
  /* `api-start` */
  CIR_FACT_XHR,
  CIR_FACT_OBSERVES,  /* the listener is an observer, which has no event */
  CIR_FACT_OVERFLOW,  /* the time asked for does not fit in 32 bits */
  CIR_FACT_BODY,      /* it reads the body of a response, or a blob */
  CIR_FACT_TO_SERVER, /* a request on its way to the snippet's own server */
  CIR_FACT_TO_CLIENT, /* and what that server sends back */
  CIR_FACT_ANIMATION, /* the `transition` is a CSS animation */
  CIR_FACT_NO_INPUT,  /* it reads standard input, and there is no `// @stdin` line */
  /* `cancel` */
  CIR_FACT_RESTARTS,
  CIR_FACT_SPENT, /* the listener is still registered, but its event is not expected again */
  /* `cancel` and `enqueue`: the box leaves the record, or is back, around unrecorded jobs */
  CIR_FACT_UNRECORDED,
  /* `log` */
  CIR_FACT_REJECTION, /* the uncaught error is a promise's */
  CIR_FACT_OPEN_LINE, /* a write to standard output that did not end its line */
  /* `note` */
  CIR_FACT_ALERT,
  CIR_FACT_CONFIRM,
  CIR_FACT_PROMPT,
  CIR_FACT_OUTSIDE, /* why a file is missing, if not because it does not exist */
  CIR_FACT_LINK,
  CIR_FACT_TOO_LARGE,
  CIR_FACT_NOT_TEXT,
  /* `end` */
  CIR_FACT_ILLEGAL_CHARACTER,
  CIR_FACT_OPEN_STRING,
} CirFact;

/* Lines and columns count characters from 1, and the end is exclusive. Line 0 is "nowhere". */
typedef struct
{
  guint line;
  guint column;
  guint end_line;
  guint end_column;
  guint file; /* 0 is the snippet; for others, see cir_trace_get_file () */
} CirRange;

/* Returns: a number for where @range starts, to look a piece of code up by */
static inline guint
cir_range_get_key (const CirRange *range)
{
  return range->file * 0x9e3779b1U ^ range->line << 14 ^ range->column;
}

/* A field that a kind does not use is 0 or NULL. A trace may hold a million, hence the bits. */
typedef struct
{
  CirKind kind : 8;
  CirOrigin origin : 8;
  CirQueue queue : 8;
  CirPhase phase : 8;
  CirState state : 4;
  CirReason reason : 4;
  CirStop stop : 4;
  CirLevel level : 4;
  CirNote note : 8;
  CirFact fact : 8;
  CirRuntime runtime : 2; /* of a `start`, or the one that an `other-runtime` note names */
  guint timed : 1;        /* whether `due` is known */
  guint thread : 16;      /* 0 is the main one */
  CirFlow flow : 4;
  guint id;
  guint cause; /* index of an earlier transition; `start`, at 0, causes nothing */
  guint from;
  guint owner;   /* the id of the call that it works for */
  guint settles; /* the id of a promise, which may be announced later or never */
  guint promise;
  union
  {
    guint scope;
    guint timeout; /* of an `api-start`: the ms after which an XMLHttpRequest gives up, or 0 */
    guint mark;    /* of a `buffer`: its high-water mark; of a `seat`: how many there are */
  };
  /* Of a frame: how many characters of `text` come before an undeclared argument. Of an
   * `api-start`: see CirDelayKind. Of a `race` note: the id of the rival box. */
  guint count;
  CirRange range;
  double time;
  double due;
  double delay;
  const char *label;  /* of a `log`: the undefined name whose ReferenceError it prints, if any */
  const char *detail; /* of an `end`: the snippet's CirSites, if the request asked for them */
  const char *text;
} CirTransition;

/* Returns: the name used in JSON, or NULL if @kind is past the last */
const char *cir_kind_get_name (CirKind kind);

/* The names used in JSON and by the tracer. Each list is indexed by its enum and ends with NULL. */
extern const char *const cir_origin_names[];
extern const char *const cir_queue_names[];
extern const char *const cir_phase_names[];
extern const char *const cir_state_names[];
extern const char *const cir_reason_names[];
extern const char *const cir_stop_names[];
extern const char *const cir_flow_names[];
extern const char *const cir_level_names[];
extern const char *const cir_note_names[];
extern const char *const cir_fact_names[];
extern const char *const cir_runtime_names[];

/* Returns: the index of @name in one of those lists, or 0 if it is NULL or not there */
guint cir_name_index (const char *const *names, const char *name);

/* Whether each field has a value that it may have, and the kind has the fields that it needs. */
gboolean cir_transition_is_sound (const CirTransition *self);

/* Whether it ends a run that the snippet itself, or its `// @until`, brought to an end. */
gboolean cir_transition_is_natural_end (const CirTransition *self);

/* Whether it starts a request to the network. Its `text` is then the URL for a `// @route` line. */
gboolean cir_transition_is_request (const CirTransition *self);

/* Returns: (nullable): a frame's `text` with only the arguments that its function declares */
char *cir_transition_dup_call (const CirTransition *self);

/* Appends one line of JSON, newline included. */
void cir_transition_append_json (const CirTransition *self, GString *out);

G_END_DECLS
