#include "config.h"

#include "scheduler/cir-line.h"

#include <glib/gi18n.h>

#include "scheduler/cir-names.h"
#include "scheduler/cir-segments.h"

struct _CirLine
{
  GObject parent_instance;

  CirTrace *trace;
  guint index;
  guint count;
};

G_DEFINE_FINAL_TYPE (CirLine, cir_line, G_TYPE_OBJECT)

static void
cir_line_finalize (GObject *object)
{
  CirLine *self = CIR_LINE (object);

  g_object_unref (self->trace);

  G_OBJECT_CLASS (cir_line_parent_class)->finalize (object);
}

static void
cir_line_class_init (CirLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_line_finalize;
}

static void
cir_line_init (CirLine *self)
{
}

CirLine *
cir_line_new (CirTrace *trace, guint index, guint count)
{
  CirLine *self = g_object_new (CIR_TYPE_LINE, NULL);

  self->trace = g_object_ref (trace);
  self->index = index;
  self->count = count;
  return self;
}

const CirTransition *
cir_line_get_transition (CirLine *self)
{
  return cir_trace_get (self->trace, self->index);
}

guint
cir_line_get_index (CirLine *self)
{
  return self->index;
}

const char *
cir_line_get_text (CirLine *self)
{
  const char *text = cir_line_get_transition (self)->text;

  return text != NULL ? text : "";
}

CirLevel
cir_line_get_level (CirLine *self)
{
  return cir_line_get_transition (self)->level;
}

guint
cir_line_get_count (CirLine *self)
{
  return self->count;
}

char *
cir_line_dup_caption (CirLine *self)
{
  static const char *const kinds[] = {
    [CIR_SEGMENT_SCRIPT] = N_ ("script"),       [CIR_SEGMENT_TASK] = N_ ("task"),
    [CIR_SEGMENT_MICROTASK] = N_ ("microtask"), [CIR_SEGMENT_TICK] = N_ ("nextTick"),
    [CIR_SEGMENT_RENDER] = N_ ("frame"),        [CIR_SEGMENT_WAIT] = N_ ("event loop"),
  };
  CirSegment segment = cir_segments_get (self->trace, cir_segments_find (self->trace, self->index));
  g_autofree char *time = cir_text_dup_time (cir_line_get_transition (self)->time);

  g_autofree char *caption = g_strdup_printf ("%s · %s", _ (kinds[segment.kind]), time);

  return cir_name_dup_in_thread (cir_line_get_transition (self)->thread, caption);
}
