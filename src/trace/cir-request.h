/* Everything that decides a run. The runner reads one from standard input. */
#pragma once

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
  guint mark;
  double cost;
} CirCharge;

typedef struct
{
  char *source;
  CirRuntime runtime;
  double task_seconds; /* of CPU in one task, before `frozen`; CIR_MAX_TASK_SECONDS at first */
  GArray *inputs;      /* of CirInput, in order */
  GArray *charges;     /* of CirCharge, in order */
  gboolean repeats;    /* the charges hold after the last input too */

  /* Only the first steps have variables, which makes a long run much cheaper. */
  gboolean defers_variables;
} CirRequest;

CirInput *cir_input_copy (const CirInput *self);
void cir_input_free (CirInput *self);

CirRequest *cir_request_new (const char *source, CirRuntime runtime);
void cir_request_free (CirRequest *self);

/* Makes the request repeat @past, its own trace, for `input->after` transitions and then receive
 * a copy of @input. Inputs that came later in @past are dropped. */
void cir_request_add_input (CirRequest *self, CirTrace *past, const CirInput *input);

/* Makes the request repeat all of @past, its own trace, with the variables that it deferred. */
void cir_request_add_variables (CirRequest *self, CirTrace *past);

GBytes *cir_request_encode (const CirRequest *self);
CirRequest *cir_request_decode (GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirRequest, cir_request_free)

G_END_DECLS
