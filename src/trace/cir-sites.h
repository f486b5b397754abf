/* The snippet's code as a tree of sites: what each statement reads, writes and calls, and what it
 * does with each result. tracer/sites.js writes it, and an `end` carries it if the request asks. */
#pragma once

#include "trace/cir-transition.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_SITE_OTHER, /* a value made from its children */
  CIR_SITE_FUNCTION,
  CIR_SITE_STATEMENT,
  CIR_SITE_LOOP,
  CIR_SITE_TRY, /* a block that has a `catch` */
  CIR_SITE_BRANCH,
  CIR_SITE_LITERAL,
  CIR_SITE_CONTAINER, /* an array or an object, written out */
  CIR_SITE_NAME,
  CIR_SITE_MEMBER, /* children: the object, and the key if it has no `name` */
  CIR_SITE_CALL,   /* children: the callee, then the arguments */
  CIR_SITE_AWAIT,
  CIR_SITE_ASSIGNMENT, /* children: the targets, then the value */
} CirSiteKind;

/* What the code around a site does with its value. */
typedef enum
{
  CIR_USE_KEPT, /* anything that could as well be meant for a promise */
  CIR_USE_DROPPED,
  CIR_USE_RETURNED,
  CIR_USE_AWAITED,
  CIR_USE_TESTED,
  CIR_USE_COMPARED,
  CIR_USE_COMPUTED, /* as a number, a text or a list */
  CIR_USE_ITERATED,
  CIR_USE_UNPACKED,
  CIR_USE_PRINTED,
  CIR_USE_OBJECT,
  CIR_USE_CALLEE,
  CIR_USE_ARGUMENT,
  CIR_USE_CALLBACK, /* where the language or the host wants a function */
  CIR_USE_STORED,
  CIR_USE_TARGET,
  CIR_USE_PARAMETER,
} CirUse;

typedef enum
{
  CIR_SORT_NONE,
  CIR_SORT_ASYNC, /* a function */
  CIR_SORT_GENERATOR,
  CIR_SORT_ACCESSOR,
  CIR_SORT_SEVERAL,  /* a statement that has a step for each child */
  CIR_SORT_ENDLESS,  /* a loop with no condition of its own */
  CIR_SORT_EMPTY,    /* a literal or a container */
  CIR_SORT_PROMISED, /* a member that promises have, or a name that says that it holds one */
  CIR_SORT_LET,      /* an assignment */
  CIR_SORT_VAR,
  CIR_SORT_UPDATE,
  /* A call, by the name that it is made with. */
  CIR_SORT_NEW,
  CIR_SORT_NEW_PROMISE,
  CIR_SORT_WRAPS, /* `Promise.resolve` */
  CIR_SORT_COMBINES,
  CIR_SORT_THEN, /* or `finally` */
  CIR_SORT_CATCH,
  CIR_SORT_RESOLVES,
  CIR_SORT_PRINTS,
  CIR_SORT_EACH,
  CIR_SORT_MAPS,
  CIR_SORT_ASKS, /* `filter`, `sort` and others that need an answer at once */
  CIR_SORT_CALLS_BACK,
  CIR_SORT_GETS, /* what is stored under its first argument */
  CIR_SORT_SETS,
  CIR_SORT_CHANGES, /* the contents of its object */
  CIR_SORT_SENDS,   /* it may change something outside the program */
  CIR_SORT_EXTENDS, /* `Object.assign` */
} CirSort;

typedef struct _CirSite CirSite;

/* They lie in the order in which they are evaluated: each just after all that is inside it. */
struct _CirSite
{
  CirSiteKind kind;
  CirUse use;
  CirSort sort;
  CirRange range;   /* as in the trace, where a link of a chain starts at its name */
  const char *name; /* of a name, a member or a callee, or a literal's value; else "" */
  guint n_children;
  const CirSite *first;    /* of those inside it; itself if there are none */
  const CirSite *parent;   /* NULL for the script */
  const CirSite *function; /* the nearest around it, or the script */
  gboolean is_optional;    /* its statement may run without it */
};

typedef struct _CirSites CirSites;

/* Returns: (nullable): NULL unless @text (nullable) is one whole tree with a function at the top */
CirSites *cir_sites_parse (const char *text);
void cir_sites_free (CirSites *self);

const CirSite *cir_sites_get_script (const CirSites *self);

/* Returns: (nullable): the site of @kind that has exactly @range */
const CirSite *cir_sites_find (const CirSites *self, CirSiteKind kind, CirRange range);

/* Whether @inner (nullable) is @self or is inside it. */
gboolean cir_site_contains (const CirSite *self, const CirSite *inner);

/* Returns: (nullable): its child number @n, from 0 */
const CirSite *cir_site_get_child (const CirSite *self, guint n);

/* Returns: the number of @self among its parent's children */
guint cir_site_get_number (const CirSite *self);

/* Returns: (nullable): @self (nullable) or the nearest site of @kind around it, in its function */
const CirSite *cir_site_find_around (const CirSite *self, CirSiteKind kind);

/* Returns: its range, with the whole of a chain */
CirRange cir_site_get_extent (const CirSite *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirSites, cir_sites_free)

G_END_DECLS
