/* The index of a trace: for each thing that comes and goes, when it came and when it went.
 *
 * That gives the state at any position without replaying anything, so it stands in for snapshots,
 * whose size would grow with the number of boxes that wait at once. Transition 0 is `start`, so an
 * index of 0 always means "none".
 */
#pragma once

#include "scheduler/cir-segments.h"
#include "snippet/cir-snippet.h"

G_BEGIN_DECLS

#define CIR_NEVER G_MAXUINT

/* Web APIs take the one slot among the queues that no queue uses. */
#define CIR_LIST_APIS CIR_QUEUE_NONE

/* How one transition is tied to others. A box "waits" anywhere but on the stack. */
typedef struct
{
  guint previous; /* the one before it about the same box or promise */
  guint ended;    /* the one that began the wait that it ends */
  guint until;    /* if it begins a wait or a frame: the one that ends that, or CIR_NEVER */
  guint frame;    /* once it is applied, the `push` or `resume` of its thread's top frame */
  guint step;     /* and that frame's last `step` */
} CirLinks;

typedef struct
{
  guint made;
  guint settled;
  guint named;    /* the first `variable` to hold it */
  guint reported; /* the `log` that reports its rejection as unhandled */
  guint late;     /* the first `react` after that */
  guint holders;  /* how many variables hold it at the end of the trace so far */
  guint stay;     /* its last stay on the shelf, counted from 1 */
  GArray *reacts; /* (nullable): each `react` that parked a box on it */
} CirPromiseRecord;

typedef struct
{
  guint since;
  guint until;
  guint promise; /* its id */
  guint earlier; /* the same promise's stay before this one, counted from 1 */
} CirShelfStay;

typedef struct
{
  guint index;
  guint stay; /* counted from 0 */
} CirDeparture;

typedef struct
{
  guint opened;
  guint owner;      /* the id of the frame that was running then */
  GArray *writes;   /* its `variable` transitions */
  GHashTable *held; /* (nullable): name → the id of the promise that it holds */
} CirScopeRecord;

typedef struct
{
  guint index; /* of its first `log`, or the `note` of a dialog */
  guint log;   /* how many of `logs` come before that */
} CirLineRecord;

typedef struct
{
  guint first;
  guint box;
  CirSegmentKind kind;
  guint series; /* the last one to have reached its third round, counted from 1 */
  guint thread : 16;
  guint resumed : 1; /* it goes on with a job that another thread's turn cut in two */
} CirSegmentRecord;

/* The rounds of one callback. These are numbers of segments. */
typedef struct
{
  guint rounds;
  guint third;
  guint last;
} CirSeries;

typedef struct
{
  guint started; /* its `thread-start`; 0 for the main thread */
  guint ended;   /* its `thread-end`, or CIR_NEVER */
  guint slot;    /* a worker takes the lowest that no living one has */
  guint global_scope;
  GArray *leavings; /* its transitions that another thread's follows */
  GArray *phases;

  /* Needed only to index what comes next. */
  CirSegmentRecord segment; /* its latest */
  GArray *loose;            /* ids of promises that may leave the shelf */
} CirThreadRecord;

/* A box in libuv's pool, on a seat or in line for one. */
typedef struct
{
  guint since; /* a `seat` */
  guint until;
  guint box;     /* its `api-start` */
  guint earlier; /* the same box's stay before this one, counted from 1 */
} CirPoolStay;

/* Each array is in the order of the trace. Those with no type given hold indexes. */
typedef struct
{
  CirTrace *trace;
  CirRuntime runtime;
  GArray *links;               /* of CirLinks, one for each transition */
  GArray *waits[CIR_N_QUEUES]; /* of all the threads */
  GArray *paints;
  GArray *pages;
  GArray *notes;
  GArray *logs;
  GArray *lines;         /* of CirLineRecord */
  GArray *shelf;         /* of CirShelfStay */
  GArray *departures;    /* of CirDeparture */
  GArray *segments;      /* of CirSegmentRecord */
  GArray *series;        /* of CirSeries */
  GArray *pool;          /* of CirPoolStay */
  GArray *sides;         /* the first `buffer` of each side of a stream */
  GArray *visits;        /* the transitions of a worker that follow one of another thread */
  GArray *slots;         /* for each, the last worker to have it */
  GPtrArray *threads;    /* of CirThreadRecord, by number */
  GHashTable *buffers;   /* id of a side → its `buffer` transitions */
  GHashTable *promises;  /* id → CirPromiseRecord */
  GHashTable *scopes;    /* id → CirScopeRecord */
  GHashTable *calls;     /* id → its first `push`, or its `call` */
  GHashTable *namesakes; /* id → the same for the call whose name it goes by */
  GHashTable *latest;    /* id → its last transition */
  guint variables_until; /* the `step` from which none is recorded, or CIR_NEVER */

  /* Needed only to index what comes next. */
  GHashTable *frame_scopes; /* id of a frame → its CirScopeRecords that hold promises */
  GHashTable *callbacks;    /* where a callback was scheduled → its series */
  GHashTable *givers;       /* where a function is → where it made the promise that it gave */
  GHashTable *pooled;       /* id of a box → its last stay in the pool, counted from 1 */
} CirHistory;

/* Returns: (transfer none): the index of @trace, brought up to date. It lives as long as @trace,
 * and is only read once that is whole. */
const CirHistory *cir_history_get (CirTrace *trace);

/* Both give an all-zero value past the end. */
const CirTransition *cir_history_at (const CirHistory *self, guint index);
const CirLinks *cir_history_links (const CirHistory *self, guint index);

/* Returns: the links of the transition before @index in its own thread */
const CirLinks *cir_history_links_before (const CirHistory *self, guint index);

/* Returns: the `push` or `resume` of that thread's top frame just before the transition @index */
guint cir_history_frame_before (const CirHistory *self, guint index);

/* Returns: the latest transition of @kind in the life of the box or promise of @index */
guint cir_history_find_previous (const CirHistory *self, guint index, CirKind kind);

/* Returns: the last transition before @position about the box, promise or object @id, or 0 */
guint cir_history_find_latest (const CirHistory *self, guint id, guint position);

/* Returns: the list that the `api-start` or `enqueue` at @index adds to, or -1 for any other */
int cir_history_get_list (const CirHistory *self, guint index);

/* Returns: whether the wait or frame that @index began is still on at @position */
gboolean cir_history_lasts (const CirHistory *self, guint index, guint position);

/* Returns: (transfer full): those of @begun (nullable) that last at @position */
GArray *cir_history_filter (const CirHistory *self, GArray *begun, guint position);

/* Returns: the `push`, or the `call` if it was folded, that names the owner @id; or 0 */
guint cir_history_find_call (const CirHistory *self, guint id);

/* Returns: the `react` at which the async call @id is parked at @position, its last; or 0 */
guint cir_history_find_last_pause (const CirHistory *self, guint id, guint position);

/* Returns: the `push` or `call` of the async function that the promise @id is the result of, or 0
 */
guint cir_history_find_async_frame (const CirHistory *self, guint id);

/* Returns: the same for the call whose name the frame, box or promise @id goes by, or 0 */
guint cir_history_find_namesake (const CirHistory *self, guint id);

/* A thread that the trace does not have is one that never starts. */
const CirThreadRecord *cir_history_get_thread (const CirHistory *self, guint thread);

/* Returns: the last transition of @thread before @position, or 0 */
guint cir_history_find_last (const CirHistory *self, guint thread, guint position);

/* Returns: the thread whose code ran, or whose loop turned, last before @position */
guint cir_history_get_running (const CirHistory *self, guint position);

/* Returns: the thread that sent the message whose `api-start` is at @index; of any other
 * transition, its own */
guint cir_history_get_sender (const CirHistory *self, guint index);

/* Returns: whether the transition @index sets a message off from one thread to another */
gboolean cir_history_is_posting (const CirHistory *self, guint index);

CirPhase cir_history_get_phase (const CirHistory *self, guint thread, guint position);
const CirPromiseRecord *cir_history_get_promise (const CirHistory *self, guint id);
const CirScopeRecord *cir_history_get_scope (const CirHistory *self, guint id);

/* For a sorted array whose elements each start with a guint. Returns: how many are below @value */
guint cir_count_below (GArray *array, guint value);

/* Returns: the greatest of the sorted @indexes below @position, or 0 */
guint cir_last_below (GArray *indexes, guint position);

/* The parts of the indexing that have files of their own. */
CirThreadRecord *cir_history_index_thread (CirHistory *self, guint index);
void cir_history_index_pool (CirHistory *self, guint index);
void cir_history_index_buffer (CirHistory *self, guint index);
void cir_history_index_names (CirHistory *self, guint index);
void cir_history_index_promises (CirHistory *self, guint index);
void cir_history_index_segments (CirHistory *self, guint index);
void cir_thread_record_free (gpointer record);

G_END_DECLS
