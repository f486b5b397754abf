#include "trace/cir-sites.h"

#include <string.h>

/* A line has a kind, a use, a sort, a count of children and a range, and then the name. */
#define N_FIELDS 8

struct _CirSites
{
  char *text; /* cut into the names */
  CirSite *sites;
  guint length;
  GHashTable *found; /* the sites that a transition can name, by their kind and range */
};

static const char *const kind_names[] = {
  "other",     "function", "statement", "loop", "try",   "branch",     "literal",
  "container", "name",     "member",    "call", "await", "assignment", NULL,
};
static const char *const use_names[] = {
  "kept",     "dropped",  "returned", "awaited", "tested",    "compared",
  "computed", "iterated", "unpacked", "printed", "object",    "callee",
  "argument", "callback", "stored",   "target",  "parameter", NULL,
};
static const char *const sort_names[] = {
  "",      "async",    "generator", "accessor", "several",     "endless", "empty",      "promised",
  "let",   "var",      "update",    "new",      "new-promise", "wraps",   "combines",   "then",
  "catch", "resolves", "prints",    "each",     "maps",        "asks",    "calls-back", "gets",
  "sets",  "changes",  "sends",     "extends",  NULL,
};

G_STATIC_ASSERT (G_N_ELEMENTS (kind_names) == CIR_SITE_ASSIGNMENT + 2);
G_STATIC_ASSERT (G_N_ELEMENTS (use_names) == CIR_USE_PARAMETER + 2);
G_STATIC_ASSERT (G_N_ELEMENTS (sort_names) == CIR_SORT_EXTENDS + 2);

static guint
hash_site (gconstpointer data)
{
  const CirSite *site = data;

  return cir_range_get_key (&site->range) * 31 + site->range.end_column;
}

static gboolean
are_alike (gconstpointer a, gconstpointer b)
{
  const CirSite *first = a;
  const CirSite *second = b;

  return first->kind == second->kind &&
         memcmp (&first->range, &second->range, sizeof (CirRange)) == 0;
}

static guint
to_count (const char *digits)
{
  return (guint) g_ascii_strtoull (digits, NULL, 10);
}

static gboolean
read_site (CirSite *site, char *line)
{
  const char *fields[N_FIELDS];

  for (guint i = 0; i < N_FIELDS; i++)
    {
      fields[i] = line;
      if ((line = strchr (line, ' ')) == NULL)
        return FALSE;
      *line++ = '\0';
    }
  site->kind = cir_name_index (kind_names, fields[0]);
  site->use = cir_name_index (use_names, fields[1]);
  site->sort = cir_name_index (sort_names, fields[2]);
  site->n_children = to_count (fields[3]);
  site->range = (CirRange){ to_count (fields[4]), to_count (fields[5]), to_count (fields[6]),
                            to_count (fields[7]), 0 };
  site->name = line;
  return TRUE;
}

/* Returns: whether there are as many trees before @site as it has children */
static gboolean
adopt_children (const CirSites *self, CirSite *site)
{
  site->first = site;
  for (guint i = 0; i < site->n_children; i++)
    {
      CirSite *child;

      if (site->first == self->sites)
        return FALSE;
      child = (CirSite *) site->first - 1;
      child->parent = site;
      site->first = child->first;
    }
  return TRUE;
}

static void
inherit (CirSites *self, CirSite *site)
{
  const CirSite *parent = site->parent;

  if (site->kind == CIR_SITE_FUNCTION || site->kind == CIR_SITE_STATEMENT ||
      site->kind == CIR_SITE_CALL || site->kind == CIR_SITE_AWAIT)
    g_hash_table_add (self->found, site);
  site->function = parent->kind == CIR_SITE_FUNCTION ? parent : parent->function;
  site->is_optional =
      parent->kind == CIR_SITE_BRANCH || (parent->is_optional && parent->kind != CIR_SITE_FUNCTION);
}

CirSites *
cir_sites_parse (const char *text)
{
  g_autoptr (CirSites) self = g_new0 (CirSites, 1);
  CirSite *script;
  char *line;

  self->text = line = g_strdup (text != NULL ? text : "");
  self->found = g_hash_table_new (hash_site, are_alike);
  for (const char *end = line; (end = strchr (end, '\n')) != NULL; end++)
    self->length++;
  if (self->length == 0 || self->length > CIR_MAX_SITES)
    return NULL;

  self->sites = g_new0 (CirSite, self->length);
  for (guint i = 0; i < self->length; i++)
    {
      char *end = strchr (line, '\n');

      *end = '\0';
      if (!read_site (&self->sites[i], line) || !adopt_children (self, &self->sites[i]))
        return NULL;
      line = end + 1;
    }

  script = &self->sites[self->length - 1];
  if (script->kind != CIR_SITE_FUNCTION || script->first != self->sites)
    return NULL;
  script->function = script;
  script->use = CIR_USE_KEPT;
  for (guint i = self->length - 1; i > 0; i--)
    inherit (self, &self->sites[i - 1]);
  return g_steal_pointer (&self);
}

void
cir_sites_free (CirSites *self)
{
  g_hash_table_unref (self->found);
  g_free (self->sites);
  g_free (self->text);
  g_free (self);
}

const CirSite *
cir_sites_get_script (const CirSites *self)
{
  return &self->sites[self->length - 1];
}

const CirSite *
cir_sites_find (const CirSites *self, CirSiteKind kind, CirRange range)
{
  return g_hash_table_lookup (self->found, &(CirSite){ .kind = kind, .range = range });
}

gboolean
cir_site_contains (const CirSite *self, const CirSite *inner)
{
  return inner != NULL && self->first <= inner && inner <= self;
}

const CirSite *
cir_site_get_child (const CirSite *self, guint n)
{
  const CirSite *child;

  if (n >= self->n_children)
    return NULL;
  child = self - 1;
  for (guint i = self->n_children - 1; i > n; i--)
    child = child->first - 1;
  return child;
}

guint
cir_site_get_number (const CirSite *self)
{
  guint number = 0;

  for (const CirSite *each = self; self->parent != NULL && each->first > self->parent->first;
       each = each->first - 1)
    number++;
  return number;
}

const CirSite *
cir_site_find_around (const CirSite *self, CirSiteKind kind)
{
  for (const CirSite *each = self; each != NULL; each = each->parent)
    {
      if (each->kind == kind)
        return each;
      if (each != self && each->kind == CIR_SITE_FUNCTION)
        break;
    }
  return NULL;
}

CirRange
cir_site_get_extent (const CirSite *self)
{
  CirRange range = self->range;

  for (const CirSite *each = self; each != NULL; each = cir_site_get_child (each, 0))
    if (each->range.line > 0 && cir_range_get_key (&each->range) < cir_range_get_key (&range))
      {
        range.line = each->range.line;
        range.column = each->range.column;
      }
  return range;
}
