/* Snippets that between them use every part of the stage. */
#pragma once

#include "scene/cir-scene.h"

typedef enum
{
  SAMPLE_CLASSIC,
  SAMPLE_AWAIT,
  SAMPLE_CROWD,
  SAMPLE_PAGE,
  SAMPLE_NODE,
  SAMPLE_SERVER,
  SAMPLE_CALLS,
  SAMPLE_WORKERS,
  SAMPLE_POOL,
  SAMPLE_PIPE,
  N_SAMPLES
} Sample;

extern const char *const samples[N_SAMPLES];

CirTrace *sample_run (Sample sample);

/* Every panel, in the light colours, for where @scheduler is now. */
CirSceneOptions sample_options (CirScheduler *scheduler, double width, double height);

gboolean rects_overlap (CirRect a, CirRect b);
gboolean rect_contains (CirRect outer, CirRect inner);
