#include "config.h"

#include "diagnostics/cir-hints.h"

#include <glib/gi18n.h>

#include "diagnostics/cir-libraries.h"
#include "diagnostics/cir-stand-ins.h"
#include "narration/cir-narration.h"
#include "scheduler/cir-history.h"
#include "snippet/cir-wrapping.h"

/* Each offer holds a copy of the snippet, and nobody reads more than a few. */
#define MAX_HINTS 12

static void
free_hint (gpointer data)
{
  CirHint *hint = data;

  g_free (hint->sentence);

  g_ptr_array_unref (hint->offers);
  g_free (hint);
}

/* Takes @source. */
static void
offer (GPtrArray *offers, const char *label, char *source)
{
  g_ptr_array_add (offers, cir_offer_new (label, source));
}

/* Takes @code. */
static void
offer_code (GPtrArray *offers, const char *label, const char *source, char *code)
{
  offer (offers, label, cir_source_prepend (source, code));
  g_free (code);
}

static void
offer_element (GPtrArray *offers, const char *source, const char *selector)
{
  g_autofree char *markup = cir_stand_in_element (source, selector);

  if (markup != NULL)
    offer (offers, _ ("Add It to the Page"), cir_source_add_markup (source, markup));
}

static void
offer_definitions (GPtrArray *offers, const char *source, const char *name, CirRuntime runtime)
{
  gboolean function = cir_stand_in_is_function (source, name);
  g_autofree char *selector = g_strconcat ("#", name, NULL);

  /* An element with an id is also a global of that name. */
  if (!function && runtime == CIR_RUNTIME_BROWSER && cir_stand_in_is_element (source, name))
    offer_element (offers, source, selector);
  if (!function)
    offer_code (offers, _ ("Add a Value"), source, cir_stand_in_value (source, name));
  offer_code (offers, _ ("Add a Function"), source, cir_stand_in_function (source, name));
  if (function)
    offer_code (offers, _ ("Add a Slow Function"), source, cir_stand_in_slow_function (name));
}

static void
offer_runtime (GPtrArray *offers, const char *source, CirRuntime runtime)
{
  if (runtime == CIR_RUNTIME_NODE)
    offer (offers, _ ("Switch to Node.js"), cir_source_set_runtime (source, CIR_RUNTIME_NODE));
  else
    offer (offers, _ ("Switch to the Browser"),
           cir_source_set_runtime (source, CIR_RUNTIME_BROWSER));
}

/* A `// @file` line ends a name at its first space. */
static void
offer_file (GPtrArray *offers, const char *source, const char *name)
{
  g_autofree char *base = g_path_get_basename (name);
  g_autofree char *directive = NULL;
  const char *text = _ ("Some text");

  if (strpbrk (name, " \t\r\n") != NULL)
    return;
  if (cir_name_has_extension (name, ".json"))
    text = "{}";
  else if (strchr (base, '.') == NULL ||
           g_regex_match_simple ("\\.[cm]?js$", name, G_REGEX_CASELESS, 0))
    text = "console.log('…');";
  directive = g_strdup_printf ("file %s %s", name, text);
  offer (offers, _ ("Add the File"), cir_source_add_directive (source, directive));
}

/* Takes @sentence. */
static CirHint *
add_hint (GPtrArray *hints, const CirHistory *history, guint index, char *sentence)
{
  CirHint *hint = g_new (CirHint, 1);

  *hint = (CirHint){
    .sentence = sentence,
    .range = cir_history_at (history, index)->range,
    .index = index,
    .offers = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_offer_free),
  };
  g_ptr_array_add (hints, hint);
  return hint;
}

/* Whether the last script to start in the file of the transition @index is a module. */
static gboolean
is_in_module (const CirHistory *history, guint index)
{
  for (guint i = index; i > 0; i--)
    {
      const CirTransition *t = cir_history_at (history, i);

      if (t->kind == CIR_KIND_PUSH && t->origin == CIR_ORIGIN_SCRIPT &&
          t->range.file == cir_history_at (history, index)->range.file)
        return t->fact == CIR_FACT_MODULE;
    }
  return FALSE;
}

static void
add_missing_import (GPtrArray *hints,
                    const char *source,
                    const CirHistory *history,
                    guint index,
                    const char *name,
                    const char *statement)
{
  g_autofree char *quoted = g_strdup_printf ("“%s”", name);
  g_autofree char *loaded = cir_source_prepend (source, statement);
  gboolean in_node = history->runtime == CIR_RUNTIME_NODE;
  CirHint *hint = add_hint (
      hints, history, index,
      g_strdup_printf (
          in_node ? _ ("%s comes from a module of Node.js, which the snippet must load first: %s")
                  : _ ("%s comes from a module of Node.js, so the snippet must run there, and load "
                       "it first: %s"),
          quoted, statement));

  hint->tells_more = TRUE;
  if (hint->range.file == 0 && !cir_wrapping_is_page (source))
    offer (hint->offers, in_node ? _ ("Add That Line") : _ ("Add That Line and Switch to Node.js"),
           in_node ? g_steal_pointer (&loaded) : cir_source_set_runtime (loaded, CIR_RUNTIME_NODE));
}

static void
add_undefined_name (
    GPtrArray *hints, const char *source, const CirHistory *history, guint index, const char *name)
{
  const CirTransition *file =
      cir_trace_get_file (history->trace, cir_history_at (history, index)->range.file);
  const char *text = file != NULL ? file->text : source;
  g_autofree char *statement = cir_libraries_dup_import (text, name, is_in_module (history, index));
  g_autofree char *quoted = g_strdup_printf ("“%s”", name);
  CirHint *hint;

  if (statement != NULL)
    add_missing_import (hints, source, history, index, name, statement);
  else if (cir_libraries_is_jquery (text, name))
    {
      hint = add_hint (
          hints, history, index,
          g_strdup_printf (
              _ ("%s is jQuery, a library that Ciranda does not include. The browser’s own "
                 "“document.querySelector”, “addEventListener” and “fetch” do the same work."),
              quoted));
      hint->tells_more = TRUE;
    }
  else
    {
      hint =
          add_hint (hints, history, index,
                    g_strdup_printf (_ ("The snippet uses %s, but does not define it."), quoted));
      /* An edit of the snippet would not reach a module or a worker. */
      if (file == NULL)
        offer_definitions (hint->offers, source, name, history->runtime);
    }
}

static void
add_note (GPtrArray *hints, const char *source, const CirHistory *history, guint index)
{
  const CirTransition *note = cir_history_at (history, index);
  CirHint *hint;

  if (note->note == CIR_NOTE_UNDEFINED_NAME)
    {
      add_undefined_name (hints, source, history, index, note->text);
      return;
    }

  if (note->note == CIR_NOTE_MISSING_ELEMENT && note->detail != NULL)
    {
      add_hint (
          hints, history, index,
          g_strdup_printf (
              _ ("The script looks for “%s” before the parser has reached it. Put the script below "
                 "that element, or wait for “DOMContentLoaded”."),
              note->text));
      return;
    }

  hint =
      add_hint (hints, history, index, cir_narrate_notice (history->trace, index, CIR_TEXT_QUOTED));
  hint->tells_more = note->note != CIR_NOTE_MISSING_ELEMENT;
  if (note->note == CIR_NOTE_MISSING_ELEMENT)
    offer_element (hint->offers, source, note->text);
  else if (note->note == CIR_NOTE_MISSING_FILE && note->fact == CIR_FACT_NONE)
    offer_file (hint->offers, source, note->text);
  else if (note->note == CIR_NOTE_OTHER_RUNTIME && note->thread == 0 &&
           !cir_wrapping_is_page (source))
    offer_runtime (hint->offers, source, note->runtime);
  else if (note->note == CIR_NOTE_ONLY_DEFINITIONS)
    offer (hint->offers, _ ("Add the Call"), cir_source_append (source, note->text));
}

/* Tutorials end their chains with `catch(console.error)`, and a caught error leaves no note. */
static void
add_caught_error (GPtrArray *hints, const char *source, const CirHistory *history)
{
  for (guint i = 0; i < history->logs->len && hints->len == 0; i++)
    {
      guint index = g_array_index (history->logs, guint, i);
      const char *name = cir_history_at (history, index)->label;

      if (name != NULL)
        add_undefined_name (hints, source, history, index, name);
    }
}

static gboolean
tells_of_a_lack (CirNote note)
{
  switch (note)
    {
    case CIR_NOTE_UNDEFINED_NAME:
    case CIR_NOTE_MISSING_ELEMENT:
    case CIR_NOTE_MISSING_FILE:
    case CIR_NOTE_OTHER_RUNTIME:
    case CIR_NOTE_ONLY_DEFINITIONS:
    case CIR_NOTE_UNSUPPORTED:
      return TRUE;
    case CIR_NOTE_NONE:
    case CIR_NOTE_SIMULATED:
    case CIR_NOTE_RACE:
    case CIR_NOTE_DIALOG:
    case CIR_NOTE_LATE_DELEGATION:
    case CIR_NOTE_ALREADY_RESOLVED:
    case CIR_NOTE_GENERATOR_MADE:
    case CIR_NOTE_NOT_A_FUNCTION:
    case CIR_NOTE_WARNING:
      break;
    }
  return FALSE;
}

GPtrArray *
cir_hints_list (const char *source, CirTrace *trace)
{
  const CirHistory *history = cir_history_get (trace);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *hints = g_ptr_array_new_with_free_func (free_hint);

  for (guint i = 0; i < history->notes->len && hints->len < MAX_HINTS; i++)
    {
      guint index = g_array_index (history->notes, guint, i);
      const CirTransition *note = cir_history_at (history, index);

      if (note->text != NULL && tells_of_a_lack (note->note) &&
          g_hash_table_add (seen, (gpointer) note->text))
        add_note (hints, source, history, index);
    }
  add_caught_error (hints, source, history);
  return hints;
}

CirOffer *
cir_offer_new (const char *label, char *source)
{
  CirOffer *self = g_new (CirOffer, 1);

  self->label = g_strdup (label);
  self->source = source;
  return self;
}

void
cir_offer_free (CirOffer *self)
{
  g_free (self->label);
  g_free (self->source);
  g_free (self);
}
