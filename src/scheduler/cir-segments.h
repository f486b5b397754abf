/* A run as the stretches of the loop's work, one after another. When threads take turns, a job
 * may be several of them. */
#pragma once

#include "trace/cir-trace.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_SEGMENT_SCRIPT,
  CIR_SEGMENT_TASK,
  CIR_SEGMENT_MICROTASK,
  CIR_SEGMENT_TICK,
  CIR_SEGMENT_RENDER, /* an animation callback, or a paint */
  CIR_SEGMENT_WAIT,
} CirSegmentKind;

typedef struct
{
  CirSegmentKind kind;
  guint first; /* the index of its first transition; cir_steps_find() gives the step */
  guint end;   /* one past its last, and so the next one's first */
  guint box;   /* the `enqueue` of the box that it runs, for cir_box_new(); or 0 */
  double late; /* for a timer, the ms from when it was asked for until it ran; otherwise -1 */
  guint thread;
  gboolean resumed; /* an earlier segment began its job */
} CirSegment;

guint cir_segments_get_length (CirTrace *trace);
CirSegment cir_segments_get (CirTrace *trace, guint segment);

/* Returns: the segment that holds the transition @index; 0 also if there is none */
guint cir_segments_find (CirTrace *trace, guint index);

/* Returns: such as "Task: ring, 200 ms late" */
char *cir_segments_dup_caption (CirTrace *trace, guint segment);

/* Returns: if by @position one callback has run three rounds and has more to come, the index of
 * the transition that shows how that ends; otherwise 0 */
guint cir_segments_find_repetition_end (CirTrace *trace, guint position);

G_END_DECLS
