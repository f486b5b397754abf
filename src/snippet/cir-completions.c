#include "snippet/cir-completions.h"

#include <string.h>

#include "snippet/cir-comments.h"

#define MAX_COMPLETIONS 60
#define MIN_UNASKED_BYTES 2

#define BOTH TRUE, TRUE
#define BROWSER TRUE, FALSE
#define NODE FALSE, TRUE

/* Those that a lesson on the event loop has a use for, the likeliest first. A test checks that the
 * runner has each. */
const CirApiGroup cir_api_groups[] = {
  { NULL, FALSE, BOTH,
    "console setTimeout setInterval clearTimeout clearInterval queueMicrotask Promise fetch "
    "performance structuredClone AbortController AbortSignal MessageChannel EventTarget Event "
    "Response Request Headers URL URLSearchParams Date Math JSON Object Array Error globalThis "
    "ReadableStream WritableStream TransformStream TextDecoder TextEncoder Blob" },
  { NULL, FALSE, BROWSER,
    "document window requestAnimationFrame cancelAnimationFrame requestIdleCallback "
    "cancelIdleCallback MutationObserver XMLHttpRequest CustomEvent localStorage sessionStorage "
    "navigator alert confirm prompt addEventListener postMessage Worker" },
  { NULL, FALSE, NODE, "process require setImmediate clearImmediate Buffer module" },
  { "console", FALSE, BOTH,
    "log error warn info debug table time timeEnd count group groupEnd assert trace" },
  { "Promise", FALSE, BOTH, "resolve reject all allSettled race any withResolvers" },
  { "performance", FALSE, BOTH, "now" },
  { "Date", FALSE, BOTH, "now" },
  { "JSON", FALSE, BOTH, "stringify parse" },
  { "Math", FALSE, BOTH, "random floor round max min" },
  { "AbortSignal", FALSE, BOTH, "timeout abort" },
  { "URL", FALSE, BOTH, "createObjectURL revokeObjectURL" },
  { "document", FALSE, BROWSER,
    "querySelector querySelectorAll getElementById createElement addEventListener body title" },
  { "window", FALSE, BROWSER,
    "addEventListener setTimeout requestAnimationFrame postMessage localStorage" },
  { "localStorage", FALSE, BROWSER, "getItem setItem removeItem clear" },
  { "sessionStorage", FALSE, BROWSER, "getItem setItem removeItem clear" },
  { "navigator", FALSE, BROWSER, "geolocation" },
  { "process", FALSE, NODE, "nextTick on exit stdin stdout hrtime env" },
  { "fs", FALSE, NODE,
    "readFile readFileSync writeFile writeFileSync createReadStream createWriteStream promises" },
  { "http", FALSE, NODE, "createServer get request" },
  { "Promise.resolve()", TRUE, BOTH, "then catch finally" },
  { "new Response()", TRUE, BOTH, "json text status ok body" },
  { "new ReadableStream()", TRUE, BOTH, "getReader pipeTo pipeThrough" },
  { "new ReadableStream().getReader()", TRUE, BOTH, "read releaseLock" },
  { "Worker.prototype", TRUE, BROWSER, "postMessage onmessage terminate" },
  { "new AbortController()", TRUE, BOTH, "abort signal" },
  { "new Event('click')", TRUE, BOTH, "target preventDefault stopPropagation" },
  { "document.body", TRUE, BROWSER,
    "addEventListener removeEventListener dispatchEvent click textContent innerHTML classList "
    "style append appendChild remove setAttribute" },
  { "new (require('events'))()", TRUE, NODE, "on once off emit" },
  { "new (require('stream').PassThrough)()", TRUE, NODE,
    "pipe write end push pause resume destroy" },
  { "require('stream')", TRUE, NODE, "Readable Writable Transform pipeline" },
  { "require('worker_threads')", TRUE, NODE, "Worker isMainThread parentPort workerData" },
  { "require('crypto')", TRUE, NODE, "pbkdf2 pbkdf2Sync scrypt scryptSync" },
  { "require('readline')", TRUE, NODE, "createInterface" },
  { 0 },
};

const char *const cir_directive_examples[] = {
  "runtime node",
  "runtime browser",
  "module",
  "html <button id=\"save\">Save</button>",
  "route /users 200 150ms []",
  "at 300ms click #save",
  "at 300ms type #name Ana",
  "file notes.txt hello",
  "stdin Ana",
  "until 2000ms",
  NULL,
};

typedef struct
{
  const char *word; /* in the source */
  gsize length;
  gboolean after_dot;
  GArray *found;
} Search;

static void
clear_completion (gpointer data)
{
  g_free (((CirCompletion *) data)->text);
}

/* A word that is whole already is not offered, or the list would stay in the way. */
static void
offer (Search *self, const char *name, gsize length, const char *example)
{
  CirCompletion completion = { .example = example };

  if (length < self->length || self->found->len == MAX_COMPLETIONS ||
      g_ascii_strncasecmp (name, self->word, self->length) != 0 ||
      (length == self->length && strncmp (name, self->word, length) == 0))
    return;
  for (guint i = 0; i < self->found->len && example == NULL; i++)
    {
      const char *text = g_array_index (self->found, CirCompletion, i).text;

      if (strncmp (text, name, length) == 0 && text[length] == '\0')
        return;
    }
  completion.text = g_strndup (name, length);
  g_array_append_val (self->found, completion);
}

static void
offer_own_name (const char *name, gsize length, gboolean is_property, gpointer data)
{
  Search *self = data;

  /* A key or a method is declared with no dot before it. */
  if (name != self->word && !g_ascii_isdigit (*name) &&
      (is_property ? self->after_dot : !self->after_dot || self->length > 0))
    offer (self, name, length, NULL);
}

/* With @owner NULL, offers the globals or, after a dot, what any object may have.
 * Returns: whether there is such a group */
static gboolean
offer_apis (Search *self, const char *owner, CirRuntime runtime)
{
  gboolean known = FALSE;

  for (const CirApiGroup *group = cir_api_groups; group->names != NULL; group++)
    {
      gboolean fits =
          self->after_dot && owner == NULL ? group->on_any : g_strcmp0 (group->owner, owner) == 0;

      if (!fits || !(runtime == CIR_RUNTIME_NODE ? group->in_node : group->in_browser))
        continue;
      known = TRUE;
      for (const char *name = group->names; *name != '\0'; name += strspn (name, " "))
        {
          offer (self, name, strcspn (name, " "), NULL);
          name += strcspn (name, " ");
        }
    }
  return known;
}

/* @line: the comment's line, up to the word */
static void
offer_directives (Search *self, const char *line)
{
  g_autoptr (GRegex) pattern = g_regex_new ("^\\s*//\\s*@(\\w+ )?$", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *name = NULL;

  if (!g_regex_match (pattern, line, 0, &match))
    return;

  name = g_match_info_fetch (match, 1);
  for (const char *const *each = cir_directive_examples; *each != NULL; each++)
    {
      const char *last = strrchr (*each, ' ');
      gsize length = strcspn (*each, " ");

      /* Only a runtime's name is a word to choose; other arguments are the snippet's own. */
      gboolean whole = last == NULL || cir_runtime_from_name (last + 1, &(CirRuntime){ 0 });

      if (name == NULL || *name == '\0')
        offer (self, *each, whole ? strlen (*each) : length + 1, whole ? NULL : *each + length + 1);
      else if (whole && g_str_has_prefix (*each, name))
        offer (self, last + 1, strlen (last + 1), NULL);
    }
}

gsize
cir_completions_find_word (const char *source, gsize cursor)
{
  const char *start = source + cursor;

  while (start > source && cir_is_word_character (g_utf8_get_char (g_utf8_prev_char (start))))
    start = g_utf8_prev_char (start);
  return start - source;
}

GArray *
cir_completions_list (const char *source, gsize cursor, CirRuntime runtime, gboolean asked)
{
  gsize start = cir_completions_find_word (source, cursor);
  g_autofree char *before = g_strndup (source, start);
  const char *line_break = strrchr (before, '\n');
  g_autofree char *owner = NULL;
  Search search = {
    .word = source + start,
    .length = cursor - start,
    .after_dot = g_str_has_suffix (before, ".") && !g_str_has_suffix (before, "..."),
    .found = g_array_new (FALSE, FALSE, sizeof (CirCompletion)),
  };

  g_array_set_clear_func (search.found, clear_completion);
  if (cir_source_get_ending (before).inside != '\0')
    {
      offer_directives (&search, line_break != NULL ? line_break + 1 : before);
      return search.found;
    }

  if (search.after_dot)
    owner = g_strndup (before + cir_completions_find_word (before, start - 1),
                       start - 1 - cir_completions_find_word (before, start - 1));
  if ((owner != NULL && (g_ascii_isdigit (*owner) || offer_apis (&search, owner, runtime))) ||
      (!asked && search.length < MIN_UNASKED_BYTES))
    return search.found;

  cir_source_foreach_word (source, offer_own_name, &search);
  offer_apis (&search, NULL, runtime);
  return search.found;
}
