/* What an "N more" opens: the whole of its list, whose rows are laid out one at a time as they are
 * scrolled to. It holds only while the scheduler stays where it is. */
#pragma once

#include "scene/cir-scene.h"

G_BEGIN_DECLS

typedef struct _CirOverflow CirOverflow;

/* @more: the count that was opened, in a scene made with @options */
CirOverflow *cir_overflow_new (CirScheduler *scheduler,
                               PangoContext *context,
                               const CirSceneOptions *options,
                               const CirItem *more,
                               double width);
void cir_overflow_free (CirOverflow *self);
guint cir_overflow_get_length (const CirOverflow *self);

/* Returns: (transfer full) */
CirItem *cir_overflow_build_row (CirOverflow *self, guint number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirOverflow, cir_overflow_free)

G_END_DECLS
