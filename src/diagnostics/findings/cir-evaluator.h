/* The half of a replay that walks a statement's sites, as far as the trace shows that it got. */
#pragma once

#include "diagnostics/findings/cir-replay.h"

G_BEGIN_DECLS

/* Where one of the learner's frames is. */
typedef struct _CirCursor
{
  const CirSite *statement; /* (nullable) */
  const CirSite *next;
  const CirSite *calling; /* (nullable): the call that a new frame would be part of */
  GArray *values;         /* of the sites that wait for their parent */
  GArray *arguments;      /* (nullable): the same, until the parameters are bound */
  GHashTable *written;    /* the name of a variable → this frame's last write to it */
  const CirActivation *called;
  CirDatum awaited;
  guint step;
  guint scope;
  guint page;
  guint ready; /* of what has decided which code runs */
} CirCursor;

typedef struct
{
  CirReplay *replay;
  const CirTurn *turn;
  guint index;

  GHashTable *places;
  GHashTable *outer_scopes;
  GHashTable *aliases;  /* an object's id in the trace → the one that it was given before that */
  GHashTable *iterated; /* the site of what a loop goes through → its object */
  GHashTable *reassigned; /* names */
  GPtrArray *unconfirmed; /* writes whose effect the trace has had no chance to show */
  guint last_object;
} CirEvaluator;

/* Looks at the first @length transitions. */
void cir_evaluator_init (CirEvaluator *self, CirReplay *replay, guint length);
void cir_evaluator_clear (CirEvaluator *self);

CirCursor *cir_cursor_new (void);
void cir_cursor_free (CirCursor *self);

/* Adds to @self what @other is made from. */
void cir_datum_join (CirDatum *self, const CirDatum *other);

CirPromiseFlow *cir_evaluator_ensure_promise (CirEvaluator *self, guint id);

void cir_evaluator_bind_parameters (CirEvaluator *self, CirActivation *frame);
void cir_evaluator_begin (CirActivation *frame, const CirSite *statement);

/* Evaluates what comes before @site (nullable). Returns: FALSE if that is not ahead in @frame */
gboolean cir_evaluator_reach (CirEvaluator *self, CirActivation *frame, const CirSite *site);

/* @frame has reached a call, of which @called (nullable) is part. Returns: what it is made from */
CirDatum cir_evaluator_enter_call (CirEvaluator *self, CirActivation *frame, CirActivation *called);

/* For another step of the same statement. Returns: FALSE if that must be the statement again */
gboolean cir_evaluator_finish_part (CirEvaluator *self, CirActivation *frame);
void cir_evaluator_finish (CirEvaluator *self, CirActivation *frame);

/* The statement threw, so only the reads up to its next call or write can have happened. */
void cir_evaluator_break_off (CirEvaluator *self, CirActivation *frame);

/* Takes in the `variable` and `object` transitions from @first up to the present one. */
void cir_evaluator_confirm (CirEvaluator *self, CirActivation *frame, guint first);

G_END_DECLS
