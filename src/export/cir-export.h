/* Draws a run into a file. Needs no display. */
#pragma once

#include <gio/gio.h>

#include "scheduler/cir-steps.h"
#include "session/cir-panels.h"
#include "snippet/cir-snippet.h"

G_BEGIN_DECLS

/* The most steps that one file holds. */
#define CIR_EXPORT_MAX_STEPS 1000

#define CIR_EXPORT_ERROR (cir_export_error_quark ())

typedef enum
{
  CIR_EXPORT_ERROR_RANGE,     /* the run has no such step */
  CIR_EXPORT_ERROR_TOO_LARGE, /* the message asks for a range */
  CIR_EXPORT_ERROR_DRAWING,
} CirExportError;

typedef enum
{
  CIR_EXPORT_PICTURE,      /* PNG of the step `first` */
  CIR_EXPORT_SLIDES,       /* PDF, one step a page */
  CIR_EXPORT_WORKSHEET,    /* PDF, the code and a table of steps: blank, then filled in */
  CIR_EXPORT_TIME_PICTURE, /* PNG of the Time chart, up to the step `last` */
  CIR_EXPORT_TIME_PAGES,   /* the same as a PDF */
} CirExportKind;

typedef struct
{
  CirExportKind kind;
  const char *title; /* the lesson's or the file's name; may be NULL */
  const char *source;
  CirRuntime runtime;
  CirTrace *trace; /* of a run that has ended */
  CirDetail detail;
  CirPanels hidden; /* panels to leave out */
  guint first;      /* steps count from 1; 0 is the first (for a picture, the last) */
  guint last;       /* included; 0 is the last */
} CirExportOptions;

typedef void (*CirExportProgress) (guint done, guint total, gpointer user_data);

GQuark cir_export_error_quark (void);

/* On any error, cancellation included, @file stays as it was. */
gboolean cir_export (const CirExportOptions *options,
                     GFile *file,
                     GCancellable *cancellable,
                     GError **error);

/* The same on another thread, with a copy of @options. @progress is called in the caller's main
 * context with @user_data, and never after @callback or once @cancellable is cancelled. */
void cir_export_async (const CirExportOptions *options,
                       GFile *file,
                       GCancellable *cancellable,
                       CirExportProgress progress,
                       GAsyncReadyCallback callback,
                       gpointer user_data);
gboolean cir_export_finish (GAsyncResult *result, GError **error);

G_END_DECLS
