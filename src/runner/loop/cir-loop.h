/* What the browser's loop and Node.js's share: the clock, the waits, the queues and the record. */
#pragma once

#include "runner/loop/cir-job.h"

G_BEGIN_DECLS

typedef struct _CirLoop CirLoop;

/* What the threads of a run have in common. Only the one whose turn it is touches any loop. */
typedef struct
{
  GPtrArray *loops; /* by thread */
  CirLoop *running;
  GMutex lock; /* of `running` */
  guint64 passes;

  GHashTable *files; /* their numbers, by name and text */
  guint length;
  guint last_id;
  guint next_input;
  guint tasks;
  gsize console_bytes;
} CirThreads;

/* A frame on the stack, as the trace has it. */
typedef struct
{
  guint id;
  guint push;
} CirFrame;

/* The host's hooks that the loop calls; host/core.js describes them. */
typedef enum
{
  CIR_HOOK_DRAINED,
  CIR_HOOK_FRAME,
  CIR_HOOK_PAINT,
  CIR_HOOK_BEFORE_EXIT,
  CIR_HOOK_EXIT,
  /* These two are the tracer's own. */
  CIR_HOOK_STOP_RECORDING,
  CIR_HOOK_RESUME_RECORDING,
} CirHook;

/* All that the loop needs from an engine, so that tests can do without one. */
typedef struct
{
  void (*record) (const CirTransition *transition, gpointer data);
  void (*run_script) (gpointer data);
  /* Returns: whether a paused function has kept the job's box */
  gboolean (*run_job) (const CirJob *job, gpointer data);
  void (*forget_job) (guint id, gpointer data);
  /* Returns: the hook's result as a number; 0 if it has none */
  int (*call_hook) (CirHook hook, gpointer data);
  /* Optional: the calling thread has the turn again. */
  void (*resume) (gpointer data);
} CirLoopDelegate;

/* What differs between runtimes. Those marked optional may be NULL. */
typedef struct
{
  gsize size; /* of the structure that starts with a CirLoop */
  CirQueue input_queue;

  void (*run) (CirLoop *self);
  void (*checkpoint) (CirLoop *self);
  /* Takes a job with `delay` and `repeats` set. It may also be a timer to restart. */
  void (*start_timer) (CirLoop *self, CirJob *job);
  /* Optional: a job has run, and is freed after this unless it has been put somewhere. */
  void (*job_done) (CirLoop *self, CirJob *job);
  /* Optional: a job is about to be cancelled. */
  void (*job_cancelled) (CirLoop *self, CirJob *job);
  /* Optional: frees what the runtime added. */
  void (*finalize) (CirLoop *self);
  /* Whether a wait that falls due joins its queue even while the stack is busy. */
  gboolean releases_at_once;
} CirLoopClass;

struct _CirLoop
{
  const CirLoopClass *class;
  const CirLoopDelegate *delegate;
  gpointer data;

  double now;
  double until;
  CirPhase phase;
  gboolean is_module; /* known before `run` */
  gboolean ended;
  gboolean draining;
  gboolean skips_jobs; /* the drain has gone on for so long that its jobs run unrecorded */
  guint turn;          /* rises with each task; the watchdog reads it atomically */

  GHashTable *jobs;     /* by id */
  GSequence *deadlines; /* waiting jobs by due time, then by age */
  GQueue queues[CIR_N_QUEUES];
  guint n_keeping_alive; /* jobs, wherever they are, with `keeps_alive` set */

  guint thread;  /* 0 is the main one */
  guint last_id; /* the last that this thread was given */

  /*< private >*/
  const CirRequest *request;
  CirThreads *threads;
  GPtrArray *scripted_inputs;
  GArray *stack; /* of CirFrame */
  guint last_dequeue;
  guint last_mark;
  double charged_ahead; /* ms of the next charge that have passed already */
  guint clock_reads;
  guint waiting_reads;
  CirPhase recorded_phase;
  guint drained_jobs;
  guint64 last_order;

  /* For cir-threads.c */
  CirLoop *parent;
  guint parent_job;
  GCond gets_turn;
  guint64 last_pass;
  double goal;       /* when it goes on, unless something comes sooner */
  double start_time; /* while it waits for its parent to be free; otherwise 0 */
  double waits_at;   /* the address in `Atomics.wait`, or 0 */
  gboolean is_idle;
  gboolean is_doomed;
  guint posts; /* in this turn */
  guint exit_code;
};

/* Records `start`. @request must outlive the loop. */
CirLoop *cir_loop_new (const CirLoopClass *class,
                       const CirRequest *request,
                       const CirSnippet *snippet,
                       const CirLoopDelegate *delegate,
                       gpointer data);
/* Makes the loop of a new thread of @parent's run. It is freed with the main thread's. */
CirLoop *cir_loop_new_child (CirLoop *parent);
void cir_loop_free (CirLoop *self);

/* The record (cir-loop-record.c). Once the run has ended, these do nothing. */

/* Returns: the top frame or, if there is none, no id and the last `dequeue` */
CirFrame cir_loop_get_top (CirLoop *self);
guint cir_loop_new_id (CirLoop *self);
/* Adds the time and, if there is none, the cause. Returns: the transition's index */
guint cir_loop_record (CirLoop *self, CirTransition transition);
/* Records a `file`, unless one has that name and text already. Returns: its number */
guint cir_loop_announce_file (CirLoop *self, const char *name, const char *text);
void cir_loop_enter_phase (CirLoop *self, CirPhase phase);
/* A worker that ends for a reason of its own does not return from these. */
void cir_loop_end (CirLoop *self, CirReason reason, guint exit_code);
void cir_loop_end_at_limit (CirLoop *self, CirStop which);

/* Jobs (cir-loop.c). The loop owns them, and frees each when it has run or is cancelled. */

CirJob *cir_loop_new_job (CirLoop *self, CirOrigin origin, const char *label, const char *detail);
CirJob *cir_loop_find_job (CirLoop *self, guint id);
void cir_loop_set_keeps_alive (CirLoop *self, CirJob *job, gboolean keeps_alive);
/* Shows @job in Web APIs, taking it from wherever it is. The runtime must end the wait itself. */
void cir_loop_hold (CirLoop *self, CirJob *job, double due);
/* The same, but cir_loop_release_due() ends the wait. */
void cir_loop_start_wait (CirLoop *self, CirJob *job, double due);
/* Gives a waiting job a deadline, and records nothing. */
void cir_loop_set_deadline (CirLoop *self, CirJob *job, double due);
void cir_loop_finish_wait (CirLoop *self, CirJob *job);
void cir_loop_enqueue (CirLoop *self, CirJob *job, CirQueue queue);
void cir_loop_cancel (CirLoop *self, CirJob *job);
/* Cancels the box of a listener whose event is not expected again. */
void cir_loop_retire (CirLoop *self, CirJob *job);
/* Takes every frame and box out of the trace, and tells the engine nothing. */
void cir_loop_clear (CirLoop *self);
/* Starts a task's allowance of clock reads and CPU time. cir_loop_run_next() does so for tasks. */
void cir_loop_begin_turn (CirLoop *self);
/* Runs the front of @queue, with no checkpoint. Returns: FALSE if it is empty or the run ended */
gboolean cir_loop_run_next (CirLoop *self, CirQueue queue);
/* Ends the stretch of unrecorded jobs, if there is one. A checkpoint does so as it ends. */
void cir_loop_resume_recording (CirLoop *self);
/* Calls the runtime's checkpoint, unless one is under way. */
void cir_loop_checkpoint (CirLoop *self);

/* The clock (cir-loop-clock.c), in ms, kept to whole microseconds. */

/* Returns: the first deadline given to cir_loop_start_wait(), or INFINITY */
double cir_loop_next_due (CirLoop *self);
void cir_loop_release_due (CirLoop *self);
/* Other threads run meanwhile. Ends the run instead if @time is past `// @until`. */
void cir_loop_advance_to (CirLoop *self, double time);
/* The same with nothing to do, so that what another thread sends ends the wait. If @time is
 * INFINITY and no thread has anything left either, the run ends. */
void cir_loop_wait_until (CirLoop *self, double time);
/* @waits is whether the reader goes round again until the clock has moved. */
double cir_loop_read_clock (CirLoop *self, gboolean waits);
/* Returns: the ms that the request has for that wait, or else @usual */
double cir_loop_get_delay (CirLoop *self, CirDelayKind kind, guint number, double usual);
/* Lets @skip's delay pass with the stack busy, and records it. */
void cir_loop_block (CirLoop *self, CirTransition skip);
/* The same for real CPU time, which a replay takes from the earlier run instead. */
void cir_loop_charge (CirLoop *self, CirTransition skip);
/* The next charge has come to @cost so far. Lets that pass now, for the other threads' sake. */
void cir_loop_charge_ahead (CirLoop *self, double cost);

/* Inputs (cir-loop-inputs.c). Their jobs wait unseen, and arrive in the class's `input_queue`. */

void cir_loop_schedule_gestures (CirLoop *self, const CirSnippet *snippet);
void cir_loop_admit_inputs (CirLoop *self);
gboolean cir_loop_is_replaying (CirLoop *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirLoop, cir_loop_free)

G_END_DECLS
