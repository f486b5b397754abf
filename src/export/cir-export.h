/* Draws runs into a file. Needs no display. */
#pragma once

#include <gio/gio.h>

#include "export/cir-export-run.h"
#include "scheduler/cir-steps.h"

G_BEGIN_DECLS

/* The most steps of a PDF of one run. It refuses more. */
#define CIR_EXPORT_MAX_STEPS 1000

#define CIR_EXPORT_ERROR (cir_export_error_quark ())

typedef enum
{
  CIR_EXPORT_ERROR_RANGE,     /* the run has no such step */
  CIR_EXPORT_ERROR_TOO_LARGE, /* the message asks for a range */
  CIR_EXPORT_ERROR_DRAWING,
  CIR_EXPORT_ERROR_SOURCE, /* a snippet does not run */
} CirExportError;

typedef enum
{
  CIR_EXPORT_PICTURE,      /* PNG of the step `first` */
  CIR_EXPORT_SLIDES,       /* PDF, one step a page */
  CIR_EXPORT_WORKSHEET,    /* PDF, the code and a table of steps: blank, then filled in */
  CIR_EXPORT_TIME_PICTURE, /* PNG of the Time chart, up to the step `last` */
  CIR_EXPORT_TIME_PAGES,   /* the same as a PDF */
  CIR_EXPORT_WEB_PAGE,     /* HTML that plays */
  CIR_EXPORT_ANIMATION,    /* GIF */
} CirExportKind;

typedef struct
{
  CirExportKind kind;
  GPtrArray *runs;   /* of CirExportRun; only one for a PNG or a GIF */
  const char *title; /* of them all; NULL for that of the only one */
  GFile *key;        /* (nullable): where a worksheet's filled-in copy goes instead */
  CirDetail detail;
  guint first; /* steps count from 1; 0 is the first (for a picture, the last) */
  guint last;  /* included; 0 is the last */
} CirExportOptions;

typedef void (*CirExportProgress) (guint done, guint total, gpointer user_data);

GQuark cir_export_error_quark (void);

gboolean cir_export_kind_holds_several (CirExportKind kind);

/* Returns: how many steps of a run are shown before the rest is cut; 0 if it is never cut */
guint cir_export_get_cut (const CirExportOptions *options);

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
