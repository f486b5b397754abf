#include "trace/cir-trace.h"

#include <string.h>

#define BLOCK_LENGTH 1024
#define N_STRINGS 3
#define MAX_SHARED_STRING 128
#define MAX_STRING (4U * CIR_MAX_CONSOLE_MB * 1024 * 1024)

/* Both ends of the pipe come from one build, so the numbers cross as they lie in memory. The
 * strings follow their sizes, which count the terminator and are 0 for NULL. */
#define NUMBERS_SIZE G_STRUCT_OFFSET (CirTransition, label)
#define HEADER_SIZE (NUMBERS_SIZE + N_STRINGS * sizeof (guint32))

struct _CirTrace
{
  GObject parent_instance;

  GPtrArray *blocks;
  guint length;
  guint highest_id;
  GPtrArray *files;   /* the `file` transitions */
  GPtrArray *threads; /* the `thread-start` ones */
  GStringChunk *strings;
  GByteArray *unread;
  char *question;
};

G_DEFINE_FINAL_TYPE (CirTrace, cir_trace, G_TYPE_OBJECT)

static const char *
keep_string (CirTrace *self, const char *string)
{
  if (string == NULL)
    return NULL;
  if (strlen (string) > MAX_SHARED_STRING)
    return g_string_chunk_insert (self->strings, string);
  return g_string_chunk_insert_const (self->strings, string);
}

/* Files and threads are numbered in the order in which they are announced. */
static gboolean
is_numbered_in_order (CirTrace *self, const CirTransition *t)
{
  if (t->kind == CIR_KIND_FILE && t->count != self->files->len + 1)
    return FALSE;
  if (t->kind == CIR_KIND_THREAD_START ? t->thread != self->threads->len + 1
                                       : t->thread > self->threads->len)
    return FALSE;
  return t->range.file <= self->files->len;
}

static guint
get_scope (const CirTransition *t)
{
  return t->kind != CIR_KIND_API_START && t->kind != CIR_KIND_BUFFER && t->kind != CIR_KIND_SEAT
             ? t->scope
             : 0;
}

/* One counter numbers boxes, promises and scopes, so none past the highest seen can be meant. */
static gboolean
may_come_next (CirTrace *self, const CirTransition *t)
{
  if (self->length == 0)
    return t->kind == CIR_KIND_START && t->cause == 0;
  return t->kind != CIR_KIND_START && cir_trace_get_end (self) == NULL && t->cause < self->length &&
         t->time >= cir_trace_get (self, self->length - 1)->time &&
         MAX (t->from, get_scope (t)) <= self->highest_id && is_numbered_in_order (self, t);
}

/* Returns: the size of the record that was appended, 0 if it is not all there yet, or -1 */
static gssize
read_record (CirTrace *self, const guint8 *bytes, gsize length)
{
  CirTransition transition = { 0 };
  const char **strings[N_STRINGS] = { &transition.label, &transition.detail, &transition.text };
  guint32 sizes[N_STRINGS];
  gsize used = HEADER_SIZE;

  if (length < HEADER_SIZE)
    return 0;
  memcpy (&transition, bytes, NUMBERS_SIZE);
  memcpy (sizes, bytes + NUMBERS_SIZE, sizeof sizes);

  for (guint i = 0; i < N_STRINGS; i++)
    {
      const char *string = (const char *) bytes + used;

      if (sizes[i] == 0)
        continue;
      if (sizes[i] > MAX_STRING)
        return -1;
      used += sizes[i];
      if (used > length)
        return 0;
      if (string[sizes[i] - 1] != '\0' || !g_utf8_validate_len (string, sizes[i] - 1, NULL))
        return -1;
      *strings[i] = string;
    }

  if (transition.kind == CIR_TRACE_QUESTION && transition.text != NULL && self->question == NULL)
    {
      self->question = g_strdup (transition.text);
      return (gssize) used;
    }
  if (!cir_transition_is_sound (&transition) || !may_come_next (self, &transition))
    return -1;
  /* A stack overflow in the tracer can lose the line that announces a promise. */
  if (transition.promise > self->highest_id)
    transition.promise = 0;
  if (transition.owner > self->highest_id || transition.owner == transition.id)
    transition.owner = 0;
  cir_trace_append (self, &transition);
  return (gssize) used;
}

static void
cir_trace_finalize (GObject *object)
{
  CirTrace *self = CIR_TRACE (object);

  g_ptr_array_unref (self->blocks);
  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->threads);
  g_string_chunk_free (self->strings);
  g_byte_array_unref (self->unread);
  g_free (self->question);

  G_OBJECT_CLASS (cir_trace_parent_class)->finalize (object);
}

static void
cir_trace_class_init (CirTraceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_trace_finalize;
}

static void
cir_trace_init (CirTrace *self)
{
  self->blocks = g_ptr_array_new_with_free_func (g_free);
  self->files = g_ptr_array_new ();
  self->threads = g_ptr_array_new ();
  self->strings = g_string_chunk_new (16384);
  self->unread = g_byte_array_new ();
}

CirTrace *
cir_trace_new (void)
{
  return g_object_new (CIR_TYPE_TRACE, NULL);
}

guint
cir_trace_get_length (CirTrace *self)
{
  return self->length;
}

const CirTransition *
cir_trace_get (CirTrace *self, guint index)
{
  const CirTransition *block;

  g_assert (index < self->length);

  block = g_ptr_array_index (self->blocks, index / BLOCK_LENGTH);
  return &block[index % BLOCK_LENGTH];
}

const CirTransition *
cir_trace_get_end (CirTrace *self)
{
  const CirTransition *last = self->length > 0 ? cir_trace_get (self, self->length - 1) : NULL;

  return last != NULL && last->kind == CIR_KIND_END ? last : NULL;
}

guint
cir_trace_get_n_files (CirTrace *self)
{
  return self->files->len;
}

const CirTransition *
cir_trace_get_file (CirTrace *self, guint file)
{
  return file > 0 && file <= self->files->len ? g_ptr_array_index (self->files, file - 1) : NULL;
}

guint
cir_trace_get_n_workers (CirTrace *self)
{
  return self->threads->len;
}

const CirTransition *
cir_trace_get_worker (CirTrace *self, guint thread)
{
  return thread > 0 && thread <= self->threads->len ? g_ptr_array_index (self->threads, thread - 1)
                                                    : NULL;
}

void
cir_trace_append (CirTrace *self, const CirTransition *transition)
{
  CirTransition *copy;

  if (self->length % BLOCK_LENGTH == 0)
    g_ptr_array_add (self->blocks, g_new (CirTransition, BLOCK_LENGTH));

  copy = (CirTransition *) cir_trace_get (self, self->length++);
  *copy = *transition;
  self->highest_id = MAX (self->highest_id, transition->id);
  copy->label = keep_string (self, transition->label);
  copy->detail = keep_string (self, transition->detail);
  copy->text = keep_string (self, transition->text);
  if (copy->kind == CIR_KIND_FILE)
    g_ptr_array_add (self->files, copy);
  else if (copy->kind == CIR_KIND_THREAD_START)
    g_ptr_array_add (self->threads, copy);
}

gboolean
cir_trace_feed (CirTrace *self, const guint8 *bytes, gsize length)
{
  gsize used = 0;
  gssize size;

  if (length == 0)
    return TRUE;

  g_byte_array_append (self->unread, bytes, length);
  while ((size = read_record (self, self->unread->data + used, self->unread->len - used)) > 0)
    used += size;
  g_byte_array_remove_range (self->unread, 0, used);
  return size == 0;
}

char *
cir_trace_take_question (CirTrace *self)
{
  return g_steal_pointer (&self->question);
}

void
cir_trace_encode (const CirTransition *transition, GByteArray *out)
{
  const char *strings[N_STRINGS] = { transition->label, transition->detail, transition->text };
  guint32 sizes[N_STRINGS];

  for (guint i = 0; i < N_STRINGS; i++)
    sizes[i] = strings[i] != NULL ? strlen (strings[i]) + 1 : 0;

  g_byte_array_append (out, (const guint8 *) transition, NUMBERS_SIZE);
  g_byte_array_append (out, (const guint8 *) sizes, sizeof sizes);
  for (guint i = 0; i < N_STRINGS; i++)
    if (strings[i] != NULL)
      g_byte_array_append (out, (const guint8 *) strings[i], sizes[i]);
}
