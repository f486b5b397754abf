/* The most that each part of the window has to show in the course of the open run. */
#pragma once

#include "scene/cir-scene.h"
#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

/* Lengths are in em. */
typedef struct
{
  GArray *code;       /* of guint: the characters in each line */
  GArray *console;    /* the same, for the first lines */
  GArray *variables;  /* and for the step with the most, their headings included */
  double note;        /* the lesson's longest on one line, or 0 */
  double sentence;    /* the narration's */
  double page;        /* its height, with what the browser asks above it */
  guint change;       /* the characters in the longest change that waits for a paint */
  guint n_changes;    /* the most that wait at once */
  gboolean has_files; /* so the editor has tabs */
} CirRoomNeeds;

CirRoomNeeds *cir_room_needs_new (CirWorkspace *workspace, PangoContext *context);
void cir_room_needs_free (CirRoomNeeds *self);

G_END_DECLS
