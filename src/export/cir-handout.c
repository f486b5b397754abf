#include "export/cir-handout.h"

guint
cir_handout_seek (CirHandout *self, guint step)
{
  cir_scheduler_seek (self->scheduler, cir_steps_get_position (self->steps, step));
  return step > 0 ? cir_steps_get_position (self->steps, step - 1) : 0;
}

gboolean
cir_handout_advance (CirHandout *self, guint step)
{
  if (self->progress != NULL)
    self->progress (step - self->first + 1, self->last - self->first + 1, self->progress_data);
  return !g_cancellable_is_cancelled (self->cancellable);
}
