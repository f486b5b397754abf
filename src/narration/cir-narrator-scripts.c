/* Tells why a script runs now: the snippet, a worker's, one of a page's, or a module. */
#include "config.h"

#include <glib/gi18n.h>

#include "narration/cir-narrator.h"

static gboolean
is_reached_by (const CirTransition *script, const char *way)
{
  return g_strcmp0 (script->detail, way) == 0;
}

static gboolean
is_first_frame (CirNarrator *self, guint index)
{
  guint thread = cir_narrator_at (self, index)->thread;

  for (guint i = cir_history_get_thread (self->history, thread)->started; i < index; i++)
    if (cir_narrator_at (self, i)->kind == CIR_KIND_PUSH &&
        cir_narrator_at (self, i)->thread == thread)
      return FALSE;
  return TRUE;
}

gboolean
cir_narrator_is_snippet (CirNarrator *self, guint index)
{
  const CirTransition *t = cir_narrator_at (self, index);

  return t->kind == CIR_KIND_PUSH && t->origin == CIR_ORIGIN_SCRIPT && t->thread == 0 &&
         t->range.line == 0 && is_first_frame (self, index);
}

const char *
cir_narrator_script (CirNarrator *self, const CirTransition *script)
{
  /* Translators: these three are the subjects of sentences. */
  if (script->range.file != 0)
    return cir_narrator_say (self, _ ("the script %s"), cir_narrator_name (self, script));
  if (script->range.line != 0)
    return cir_narrator_say (self, _ ("the script on %s"),
                             cir_narrator_line (self, &script->range));
  return _ ("the script");
}

/* Returns: NULL if the page's markup is not what runs it */
static const char *
tell_element (CirNarrator *self, const CirTransition *push)
{
  const char *script = cir_narrator_script (self, push);

  if (is_reached_by (push, "parser"))
    return cir_narrator_say (
        self, _ ("%s runs as soon as the parser reaches it, and the rest of the page has to wait."),
        script);
  if (is_reached_by (push, "defer"))
    return cir_narrator_say (self,
                             _ ("%s has %s, so it runs only now that the whole page is parsed."),
                             script, cir_narrator_code (self, "defer"));
  if (is_reached_by (push, "async"))
    return cir_narrator_say (
        self, _ ("%s has %s, so it runs once it is ready, whatever its place in the page."), script,
        cir_narrator_code (self, "async"));
  if (is_reached_by (push, "module"))
    return cir_narrator_say (
        self, _ ("%s is a module, so it runs only now that the whole page is parsed."), script);
  return NULL;
}

const char *
cir_narrator_tell_script (CirNarrator *self, guint index)
{
  const CirTransition *push = cir_narrator_at (self, index);
  const char *script = cir_narrator_script (self, push);
  const char *element = tell_element (self, push);

  if (cir_narrator_is_snippet (self, index) && self->node)
    return _ ("The script is the first task, ahead of the loop’s phases: its global execution "
              "context goes at the bottom of the stack.");
  if (cir_narrator_is_snippet (self, index))
    return _ ("The script is itself the first task: its global execution context goes at the "
              "bottom of the stack.");
  if (element != NULL)
    return element;
  if (is_reached_by (push, "require"))
    return cir_narrator_say (
        self, _ ("%s runs the file %s right now, on top of the stack, with no queue involved."),
        cir_narrator_code (self, push->detail), cir_narrator_name (self, push));
  if (is_reached_by (push, "import"))
    return cir_narrator_say (
        self, _ ("The module %s is imported, so its own code runs first, and only this once."),
        cir_narrator_name (self, push));
  if (push->thread != 0 && is_first_frame (self, index))
    return cir_narrator_say (self, _ ("%s is the first task, on a stack that is all its own."),
                             script);
  if (push->range.line == 0)
    return _ ("The modules that it imports have run, so now the script itself goes on the stack.");
  return cir_narrator_say (self, _ ("%s goes on the stack and starts to run."), script);
}
