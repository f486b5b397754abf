/* Everything that decides a run. The runner reads one from standard input. */
#pragma once

#include "platform/cir-folder.h"
#include "snippet/cir-snippet.h"
#include "trace/cir-trace.h"

G_BEGIN_DECLS

/* Something that the learner did during playback. docs/trace.md lists the actions. */
typedef struct
{
  guint after; /* how many transitions had been played */
  double time; /* the clock then: later than the last of them only in the middle of a wait */
  char *action;
  char *target;
  char *text;
  char *label; /* of its box */
} CirInput;

/* Real time that an earlier run charged for folded code. */
typedef struct
{
  guint thread;
  guint mark;
  double cost;
} CirCharge;

/* What may take another time on a real machine. Each sort is numbered from 1 as it starts, and its
 * `api-start` has that number as `count`. */
typedef enum
{
  CIR_DELAY_REQUEST,      /* how long it takes */
  CIR_DELAY_FILE,         /* Node.js: likewise */
  CIR_DELAY_BEFORE_TIMER, /* Node.js: time that the code takes just before it sets a timer */
  CIR_DELAY_AFTER_TIMER,  /* and just after */
} CirDelayKind;

typedef struct
{
  CirDelayKind kind;
  guint number;
  double ms;
} CirDelay;

typedef struct
{
  char *source;
  char *name;        /* (nullable): of the opened file, without its folder */
  CirFolder *folder; /* (nullable): answers the runner's questions, and is not encoded */
  CirRuntime runtime;
  double task_seconds; /* of CPU in one task, before `frozen`; CIR_MAX_TASK_SECONDS at first */
  GArray *inputs;      /* of CirInput, in order */
  GArray *charges;     /* of CirCharge, in order */
  GArray *delays;      /* of CirDelay, in place of the usual ones */
  gboolean repeats;    /* the charges hold after the last input too */

  /* Only the first steps have variables, which makes a long run much cheaper. */
  gboolean defers_variables;
  gboolean skips_values; /* no variables and no arguments, for a run that nobody will look at */
  gboolean wants_sites;  /* which findings need */
} CirRequest;

CirInput *cir_input_copy (const CirInput *self);
void cir_input_free (CirInput *self);

CirRequest *cir_request_new (const char *source, CirRuntime runtime);
void cir_request_free (CirRequest *self);

/* Says that the source is that of the file at @path (nullable), whose neighbours it may read. */
void cir_request_set_file (CirRequest *self, const char *path);

/* Returns: a request for the same source, file and runtime, which sees the same neighbours */
CirRequest *cir_request_new_like (const CirRequest *other);

/* Makes the request repeat @past, its own trace, for `input->after` transitions and then receive
 * a copy of @input. Inputs that came later in @past are dropped. */
void cir_request_add_input (CirRequest *self, CirTrace *past, const CirInput *input);

/* Makes the request repeat all of @past, its own trace, with the variables that it deferred. */
void cir_request_add_variables (CirRequest *self, CirTrace *past);

/* Makes the run take @delays, which are copied, and no time for the CPU. */
void cir_request_set_delays (CirRequest *self, GArray *delays);

/* Returns: (nullable): the last of @delays that is for that wait */
const CirDelay *cir_delays_find (GArray *delays, CirDelayKind kind, guint number);

GBytes *cir_request_encode (const CirRequest *self);
CirRequest *cir_request_decode (GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirRequest, cir_request_free)

G_END_DECLS
