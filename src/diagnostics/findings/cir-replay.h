/* What a run read and wrote, and where each value came from. The trace has steps and changed
 * previews; walking each step's sites beside it gives the rest. Numbers that are not ids are
 * indexes in the trace. */
#pragma once

#include "scheduler/cir-history.h"
#include "trace/cir-sites.h"

G_BEGIN_DECLS

#define CIR_MAX_SOURCES 6

typedef struct _CirAccess CirAccess;
typedef struct _CirActivation CirActivation;
typedef struct _CirPlace CirPlace;
typedef struct _CirTurn CirTurn;

/* What is known of a value. */
typedef struct
{
  guint promise;
  guint object;
  const char *text;           /* (nullable) */
  const CirActivation *giver; /* (nullable): the call whose very result it is */
  gboolean is_empty;          /* written as `undefined`, `null`, `''`, `[]` or `{}` */
  gboolean is_given;          /* made from a parameter or an awaited value */
  guint ready;                /* when the last awaited value that it is made from arrived */
  const CirAccess *sources[CIR_MAX_SOURCES]; /* the latest reads of what may be written again */
} CirDatum;

/* A box, as it was when registered. */
typedef struct
{
  guint index;
  CirActivation *maker; /* (nullable) */
  const CirTurn *turn;
  CirDatum input;
} CirWait;

/* The script, or one box's time on the stack. */
struct _CirTurn
{
  guint index;
  const CirTransition *box;  /* its `enqueue`; all zero for the script */
  const CirWait *wait;       /* (nullable): the box's, or its listener's */
  const CirActivation *root; /* (nullable): the learner's function that it ran */
  CirDatum input;
};

/* One call: of the learner's function, of a built-in, or of a box that runs by itself. */
struct _CirActivation
{
  guint push;
  guint pop; /* 0 until it has left for good */
  const CirTurn *turn;
  CirActivation *owner;    /* (nullable): its caller, or the maker of its box */
  const CirSite *function; /* (nullable): NULL unless it is the learner's */
  const CirSite *site;     /* (nullable): the call that it is part of */
  gboolean is_direct;      /* it is what that site calls, not a callback of that */
  gboolean has_returned;   /* with a `return` that has a value */
  gboolean has_paused;
  CirDatum input;
  CirDatum result;
  struct _CirCursor *cursor;
};

typedef enum
{
  CIR_ACCESS_VALUE, /* of a call or a function, which is in no place */
  CIR_ACCESS_READ,
  CIR_ACCESS_WRITE,
  CIR_ACCESS_CHANGE, /* of an object's contents */
} CirAccessKind;

struct _CirAccess
{
  CirAccessKind kind;
  const CirSite *site; /* NULL for a write that only its effect shows, as in folded code */
  CirPlace *place;
  CirActivation *frame;
  const CirTurn *turn;
  guint index;
  guint step;
  gboolean is_sure;     /* it certainly happened */
  gboolean has_changed; /* something that the trace shows changed with it */
  guint page;           /* the `page` that it caused, if any */
  CirDatum value;
};

/* A variable, a property, a key of a map, a file, or the contents of an object as a whole. */
struct _CirPlace
{
  guint base; /* the id of its scope or its object */
  const char *key;
  gboolean is_variable;
  gboolean is_known;  /* a `variable` has shown it */
  CirPlace *contents; /* (nullable): of the object that it is part of */
  CirDatum value;
  CirAccess *last_write;
  GPtrArray *accesses;
};

typedef struct
{
  const CirActivation *giver; /* (nullable): the outermost call that made and gave it */
  const CirTurn *settled_in;
  const CirTurn *first_heard_in;
  CirDatum value;
  gboolean is_heard; /* a box has been registered on it, however late in the run */
  gboolean is_gathered;
  gboolean is_extended; /* it may have properties of the snippet's */

  /* The call to `resolve` or `reject` that counted. */
  guint resolved;
  const CirActivation *resolver;
} CirPromiseFlow;

/* A call to `resolve` or `reject` that did nothing. */
typedef struct
{
  guint note;
  const CirActivation *frame; /* (nullable) */
  const CirTurn *turn;
} CirLateCall;

typedef struct
{
  const CirHistory *history;
  const CirSites *sites; /* (nullable) */
  gboolean is_whole;     /* it got to the end of the run */

  /* Each in the order of the run. */
  GPtrArray *activations;
  GPtrArray *accesses;
  GPtrArray *turns;
  GPtrArray *waits;
  GPtrArray *places;
  GArray *late_calls;
  GArray *gaps; /* each `skip` that hides code */

  /*< private >*/
  GHashTable *promises;
} CirReplay;

/* With no @sites, it is empty. */
CirReplay *cir_replay_new (const CirHistory *history, const CirSites *sites);
void cir_replay_free (CirReplay *self);

/* Gives an all-zero value for one that is not known. */
const CirPromiseFlow *cir_replay_get_promise (const CirReplay *self, guint id);

/* Returns: (nullable): @self (nullable) or the one of its owners whose owner is @ancestor */
const CirActivation *cir_activation_find_under (const CirActivation *self,
                                                const CirActivation *ancestor);

/* Whether @self (nullable) is @ancestor or works for it. */
gboolean cir_activation_works_for (const CirActivation *self, const CirActivation *ancestor);

gboolean cir_activation_is_async (const CirActivation *self);
gboolean cir_access_is_write (const CirAccess *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirReplay, cir_replay_free)

G_END_DECLS
