/* A run's stage at one width: a scene for each step, and the flights that lead to it. */
#pragma once

#include "export/cir-handout.h"
#include "export/web/cir-web-data.h"

G_BEGIN_DECLS

typedef struct _CirWebStage CirWebStage;

/* @time: whether the shelf shows the Time chart */
CirWebStage *
cir_web_stage_new (CirHandout *handout, CirWebData *data, gboolean narrow, gboolean time);
void cir_web_stage_free (CirWebStage *self);

/* Adds the scene at the handout's position.
 * @moves: (nullable): those that led there from the last one */
void cir_web_stage_add_step (CirWebStage *self, const GArray *moves);

/* Adds it to a list, as an object. */
void cir_web_stage_append (const CirWebStage *self, GString *list);

G_END_DECLS
