/* The entry to the library that holds all of `ciranda` but its main (). */
#pragma once

#include <gmodule.h>

#include "platform/cir-child.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_STATUS_OK,
  CIR_STATUS_FAILED, /* a syntax error, an error that ended Node.js, a wrong solution */
  CIR_STATUS_USAGE,  /* a wrong call, or a file that cannot be read or written */
  CIR_STATUS_LIMIT,
  CIR_STATUS_DIED,
} CirStatus;

typedef int (*CirCliMain) (int argc, char **argv, CirChild *runner);

/* @runner: (nullable): one that is already waiting for a request */
G_MODULE_EXPORT int cir_cli_main (int argc, char **argv, CirChild *runner);

G_END_DECLS
