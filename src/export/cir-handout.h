/* One run made ready to draw, and the ways of drawing it. */
#pragma once

#include "export/cir-export.h"
#include "export/cir-lesson-notes.h"
#include "export/cir-listing.h"
#include "scene/cir-page-layout.h"
#include "scene/cir-scene.h"

G_BEGIN_DECLS

#define CIR_SLIDE_WIDTH 1600
#define CIR_SLIDE_HEIGHT 900

/* A4, in points. */
#define CIR_SHEET_WIDTH 595.28
#define CIR_SHEET_HEIGHT 841.89

/* Who is told how an export is going, and may stop it. Each field may be NULL. */
typedef struct
{
  GCancellable *cancellable;
  CirExportProgress progress;
  gpointer data;
} CirMeter;

typedef struct
{
  const CirExportOptions *options;
  CirMeter *meter;
  guint number; /* among the options' runs, from 0 */
  CirExportRun *run;

  CirTrace *trace;
  CirScheduler *scheduler;
  CirSteps *steps;
  GArray *notes; /* of CirLessonNote */

  const CirPalette *palette;
  GPtrArray *listings; /* of the snippet, and then of each other file */
  CirTypesetter *typesetter;
  CirPanels panels;
  CirDemand demand;
  gboolean has_promises;
  gboolean has_page;

  guint first;
  guint last;
  GArray *shown; /* the steps from the first to the last, but for those that are cut */
  char *remark;  /* says so if those are not all of the run; otherwise NULL */
} CirHandout;

CirHandout *
cir_handout_new (const CirExportOptions *options, guint number, CirMeter *meter, GError **error);
void cir_handout_free (CirHandout *self);

/* Reports that the steps shown before @place are drawn.
 * Returns: FALSE if that is all of them, or the export was cancelled */
gboolean cir_handout_advance (CirHandout *self, guint place);
guint cir_handout_get_step (const CirHandout *self, guint place);

/* Returns: (transfer full): a CirListing for each file */
GPtrArray *
cir_handout_list_code (const CirHandout *self, const CirPalette *palette, gboolean with_comments);

/* Moves to where @step ends. Returns: the position at which it starts */
guint cir_handout_seek (CirHandout *self, guint step);

/* @file: 0 for the snippet, which has no name, or another of the trace's */
const char *cir_handout_get_file_name (const CirHandout *self, guint file);

/* These are of the present position. The page is NULL if nothing is painted. */
CirRange cir_handout_get_running (const CirHandout *self);
CirSceneOptions
cir_handout_get_scene_options (const CirHandout *self, double width, double height, double em);
CirPagePart *cir_handout_lay_out_page (CirHandout *self, double width, double height, double em);

void cir_slide_paint (CirHandout *handout, guint step, cairo_t *cr);

/* Paints all of a slide but its stage. Returns: the room for that */
CirRect cir_slide_paint_surround (CirHandout *handout, guint step, cairo_t *cr);

/* The Time chart up to the step `last`. A sheet has the thread, and the lanes of @calls calls from
 * the @first, which counts from 1. */
guint cir_time_sheet_count_calls (CirHandout *handout);
double cir_time_sheet_get_height (guint calls);
void cir_time_sheet_paint (CirHandout *handout, guint first, guint calls, cairo_t *cr);

/* Paints and shows every page of one copy. */
void cir_worksheet_paint (CirHandout *handout, gboolean filled, cairo_t *cr);

/* In the order of a document, which has one part of every run before the next part. */
typedef enum
{
  CIR_PRINT_SLIDES = 1 << 0,
  CIR_PRINT_CHART = 1 << 1,
  CIR_PRINT_BLANK = 1 << 2,
  CIR_PRINT_ANSWERS = 1 << 3,
} CirPrintParts;

/* Return: a PNG, a PDF and a GIF */
GBytes *cir_printout_draw_picture (CirHandout *handout, GError **error);
GBytes *cir_printout_draw_document (GPtrArray *handouts,
                                    const char *title,
                                    CirPrintParts parts,
                                    GError **error);
GBytes *cir_animation_draw (CirHandout *handout, GError **error);

G_END_DECLS
