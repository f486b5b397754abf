/* A snippet named on the command line, from reading it to the exit status of its run. */
#pragma once

#include "cli/cir-command.h"
#include "run/cir-run.h"
#include "scheduler/cir-steps.h"

G_BEGIN_DECLS

#define CIR_INVOCATION_RUNTIME_OPTION                                                              \
  {                                                                                                \
    "runtime", 0, 0, G_OPTION_ARG_CALLBACK, cir_invocation_runtime_cb,                             \
        N_ ("Use this event loop, whatever the snippet’s @runtime says"), "browser|node"           \
  }

#define CIR_INVOCATION_DETAIL_OPTION                                                               \
  {                                                                                                \
    "detail", 0, 0, G_OPTION_ARG_CALLBACK, cir_invocation_detail_cb,                               \
        N_ ("How much one step holds"), "coarse|normal|fine"                                       \
  }

typedef struct
{
  char *name;
  char *source;
  CirRuntime runtime;
  CirDetail detail;
  gboolean defers_variables; /* these two are for the caller to set */
  gboolean wants_sites;
  CirRequest *request;
  CirRun *run;
} CirInvocation;

typedef void (*CirInvocationFunc) (const CirTransition *transition);

gboolean
cir_invocation_runtime_cb (const char *option, const char *value, gpointer data, GError **error);
gboolean
cir_invocation_detail_cb (const char *option, const char *value, gpointer data, GError **error);

/* What those options said. @own: the runtime that holds if they named none */
CirRuntime cir_invocation_choose_runtime (CirRuntime own);
CirDetail cir_invocation_get_detail (void);

/* Reads and runs the snippet, giving each transition to @func (nullable) as it comes. Returns: 0
 * once the run is over or, having said why it could not start, the exit status. */
int cir_invocation_run (CirInvocation *self, const char *path, CirInvocationFunc func);

/* Says on standard error what went wrong in the run, if anything. Returns: the exit status */
int cir_invocation_report (const CirInvocation *self);

/* Returns: "FILE:LINE:COLUMN", naming the file that @range is in */
char *cir_invocation_dup_place (const CirInvocation *self, CirRange range);

void cir_invocation_clear (CirInvocation *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CirInvocation, cir_invocation_clear)

G_END_DECLS
