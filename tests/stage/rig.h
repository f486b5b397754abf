/* A window that holds only a stage and a timeline. */
#pragma once

#include "samples.h"
#include "widgets/stage/cir-stage-item.h"
#include "widgets/stage/cir-stage.h"

typedef struct
{
  CirSession *session;
  CirView *view;
  CirPlayer *player;
  GtkWidget *window;
  CirStage *stage;
  GtkWidget *timeline;
} Rig;

void rig_init (void);

/* Returns once the run is over and the window is drawn. */
Rig rig_open (const char *source, int width, int height);
void rig_close (Rig *rig);

/* Waits for the run to end, the boxes to land and a frame to be painted. */
void rig_settle (Rig *rig);

/* Returns: (nullable): the first item whose accessible name starts with @prefix */
GtkWidget *rig_find (Rig *rig, const char *prefix);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Rig, rig_close)
