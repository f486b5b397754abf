#include "diagnostics/findings/cir-evaluator.h"

/* Objects that the trace has not numbered get ids from here up. */
#define FIRST_OBJECT (G_MAXUINT / 2)
#define CONTENTS ""

typedef struct
{
  CirDatum datum;
  CirPlace *place; /* (nullable): what a target names */
  guint receiver;  /* a member's object */
} Operand;

static guint
hash_place (gconstpointer data)
{
  const CirPlace *place = data;

  return g_str_hash (place->key) + place->base * 31;
}

static gboolean
are_one_place (gconstpointer a, gconstpointer b)
{
  const CirPlace *first = a;
  const CirPlace *second = b;

  return first->base == second->base && g_str_equal (first->key, second->key);
}

static CirPlace *
find_place (CirEvaluator *self, guint base, const char *key)
{
  return g_hash_table_lookup (self->places, &(CirPlace){ .base = base, .key = key });
}

static CirPlace *
ensure_place (CirEvaluator *self, guint base, const char *key)
{
  CirPlace *place = find_place (self, base, key);

  if (place != NULL)
    return place;
  place = g_new0 (CirPlace, 1);
  *place = (CirPlace){ .base = base, .key = key, .accesses = g_ptr_array_new () };
  g_ptr_array_add (self->replay->places, place);
  g_hash_table_add (self->places, place);
  return place;
}

static CirPlace *
ensure_member (CirEvaluator *self, guint object, const char *key)
{
  CirPlace *contents = ensure_place (self, object, CONTENTS);
  CirPlace *place = key != NULL ? ensure_place (self, object, key) : contents;

  if (place != contents)
    place->contents = contents;
  return place;
}

/* A name that is nowhere declared, such as `document`, is in the scope 0. */
static CirPlace *
find_variable (CirEvaluator *self, guint scope, const char *name)
{
  while (scope != 0)
    {
      CirPlace *place = find_place (self, scope, name);
      guint outer =
          GPOINTER_TO_UINT (g_hash_table_lookup (self->outer_scopes, GUINT_TO_POINTER (scope)));

      if (place != NULL)
        return place;
      scope = outer < scope ? outer : 0;
    }
  return ensure_place (self, 0, name);
}

static void
add_source (CirDatum *self, const CirAccess *read)
{
  guint slot = 0;

  for (guint i = 0; i < CIR_MAX_SOURCES; i++)
    {
      if (self->sources[i] == NULL || self->sources[i]->place == read->place)
        {
          slot = i;
          break;
        }
      if (self->sources[i]->index < self->sources[slot]->index)
        slot = i;
    }
  if (self->sources[slot] == NULL || self->sources[slot]->index <= read->index)
    self->sources[slot] = read;
}

static CirDatum
derive (const CirDatum *source)
{
  CirDatum datum = { 0 };

  cir_datum_join (&datum, source);
  return datum;
}

static CirDatum
join_operands (const Operand *operands, guint count)
{
  CirDatum datum = { 0 };

  for (guint i = 0; i < count; i++)
    cir_datum_join (&datum, &operands[i].datum);
  return datum;
}

static CirAccess *
record (CirEvaluator *self, CirActivation *frame, CirAccess access)
{
  CirAccess *kept = g_memdup2 (&access, sizeof access);

  kept->frame = frame;
  kept->turn = self->turn;
  kept->index = self->index;
  kept->step = frame->cursor->step;
  kept->is_sure |= kept->site == NULL || !kept->site->is_optional;
  g_ptr_array_add (self->replay->accesses, kept);
  if (kept->place != NULL)
    g_ptr_array_add (kept->place->accesses, kept);
  if (kept->kind == CIR_ACCESS_WRITE && (kept->site == NULL || kept->site->kind == CIR_SITE_NAME))
    g_hash_table_insert (frame->cursor->written, (gpointer) kept->place->key, kept);
  return kept;
}

static CirDatum
read_place (CirEvaluator *self, CirActivation *frame, const CirSite *site, CirPlace *place)
{
  gboolean may_be_rewritten =
      place->contents != NULL ||
      (place->is_variable && g_hash_table_contains (self->reassigned, place->key));
  const CirAccess *read;
  CirDatum datum;

  if (place->value.object == 0)
    place->value.object = ++self->last_object;
  datum = place->value;
  read = record (self, frame, (CirAccess){ CIR_ACCESS_READ, site, place, .value = datum });
  if (may_be_rewritten)
    add_source (&datum, read);
  return datum;
}

static void
change_contents (
    CirEvaluator *self, CirActivation *frame, const CirSite *site, CirPlace *place, CirDatum datum)
{
  place->value.is_empty = FALSE;
  place->value.ready = MAX (place->value.ready, datum.ready);
  place->value.is_given |= datum.is_given;
  place->last_write =
      record (self, frame, (CirAccess){ CIR_ACCESS_CHANGE, site, place, .value = datum });
  place->last_write->page = frame->cursor->page;
}

static void
write_place (
    CirEvaluator *self, CirActivation *frame, const CirSite *site, CirPlace *place, CirDatum datum)
{
  CirDatum old = place->value;
  CirAccess *write;

  if (g_str_equal (place->key, CONTENTS))
    {
      change_contents (self, frame, site, place, datum);
      return;
    }

  write = record (self, frame, (CirAccess){ CIR_ACCESS_WRITE, site, place, .value = datum });
  write->page = frame->cursor->page;
  write->has_changed = write->page != 0;
  g_ptr_array_add (self->unconfirmed, write);
  place->last_write = write;
  place->value = datum;
  if (!write->is_sure)
    {
      place->value = derive (&datum);
      cir_datum_join (&place->value, &old);
    }

  /* Only the trace says what a variable holds. */
  if (place->is_variable)
    {
      place->value.promise = old.promise;
      place->value.object = old.object;
      place->value.text = old.text;
    }
  if (place->contents != NULL)
    change_contents (self, frame, site, place->contents, datum);
}

static void
read_contents (
    CirEvaluator *self, CirActivation *frame, const CirSite *site, guint object, CirDatum *datum)
{
  CirPlace *contents = find_place (self, object, CONTENTS);
  CirDatum held;

  if (contents == NULL)
    return;
  held = read_place (self, frame, site, contents);
  cir_datum_join (datum, &held);
}

static Operand
use_place (CirEvaluator *self, CirActivation *frame, const CirSite *site, CirPlace *place)
{
  Operand operand = { .place = place };

  if (site->use != CIR_USE_TARGET || site->parent->sort == CIR_SORT_UPDATE)
    operand.datum = read_place (self, frame, site, place);
  return operand;
}

static Operand
evaluate_member (CirEvaluator *self,
                 CirActivation *frame,
                 const CirSite *site,
                 const Operand *operands)
{
  guint object = operands[0].datum.object;
  const char *key = site->n_children > 1 ? operands[1].datum.text : site->name;
  CirDatum whole = join_operands (operands, site->n_children);
  CirSort method = site->use == CIR_USE_CALLEE ? site->parent->sort : CIR_SORT_NONE;
  Operand operand = { .receiver = object };

  if (operands[0].datum.promise != 0 && site->use == CIR_USE_TARGET)
    cir_evaluator_ensure_promise (self, operands[0].datum.promise)->is_extended = TRUE;
  if (object != 0 && method != CIR_SORT_CHANGES && method != CIR_SORT_SETS)
    {
      operand = use_place (self, frame, site, ensure_member (self, object, key));
      operand.receiver = object;
      if (operand.place->last_write == NULL && site->use != CIR_USE_TARGET)
        read_contents (self, frame, cir_site_get_child (site, 0), object, &whole);
    }
  if (site->use != CIR_USE_TARGET)
    cir_datum_join (&operand.datum, &whole);
  return operand;
}

static CirDatum
assign (CirEvaluator *self, CirActivation *frame, const CirSite *site, const Operand *operands)
{
  const CirSite *value = site - 1;
  guint n_targets = site->n_children - 1;
  gboolean is_copy = value->use == CIR_USE_STORED && site->sort != CIR_SORT_UPDATE;
  CirDatum datum = is_copy ? operands[n_targets].datum : join_operands (operands, site->n_children);

  for (guint i = 0; i < n_targets; i++)
    {
      const CirSite *target = cir_site_get_child (site, i);
      guint object = operands[n_targets].datum.object;
      CirDatum part = datum;

      /* As in `const { total } = cart`. */
      if (value->use == CIR_USE_UNPACKED && target->kind == CIR_SITE_NAME && object != 0)
        {
          CirDatum member =
              read_place (self, frame, target, ensure_member (self, object, target->name));

          cir_datum_join (&part, &member);
        }
      if (operands[i].place != NULL)
        write_place (self, frame, target, operands[i].place, part);
    }
  return datum;
}

/* What a call to the language or the host does to a map, an array, a store or a file. */
static CirDatum
apply_sort (CirEvaluator *self, CirActivation *frame, const CirSite *site, const Operand *operands)
{
  CirDatum datum = join_operands (operands, site->n_children);
  const char *key = site->n_children > 1 ? operands[1].datum.text : NULL;
  guint object = operands[0].receiver != 0 ? operands[0].receiver : FIRST_OBJECT;

  if (site->sort == CIR_SORT_GETS)
    {
      CirDatum held = read_place (self, frame, site, ensure_member (self, object, key));

      cir_datum_join (&datum, &held);
      datum.object = held.object;
    }
  else if (site->sort == CIR_SORT_SETS && site->n_children > 2)
    write_place (self, frame, site, ensure_member (self, object, key), operands[2].datum);
  else if (site->sort == CIR_SORT_CHANGES)
    {
      CirPlace *contents = ensure_member (self, object, NULL);

      change_contents (self, frame, site, contents, datum);
      cir_datum_join (&datum, &contents->value);
    }
  else if (site->sort == CIR_SORT_EXTENDS && site->n_children > 1)
    cir_evaluator_ensure_promise (self, operands[1].datum.promise)->is_extended = TRUE;
  return datum;
}

static CirDatum
evaluate_call (CirEvaluator *self,
               CirActivation *frame,
               const CirSite *site,
               const Operand *operands)
{
  const CirActivation *called = g_steal_pointer (&frame->cursor->called);
  gboolean was_seen = called != NULL && called->site == site;
  CirDatum datum;

  if (was_seen && called->is_direct)
    {
      datum = called->result;
      datum.giver = called;
      datum.ready = MAX (datum.ready, called->input.ready);
      datum.is_given |= called->input.is_given;
    }
  else
    {
      datum = apply_sort (self, frame, site, operands);
      if (was_seen)
        cir_datum_join (&datum, &called->result);
    }
  record (self, frame, (CirAccess){ CIR_ACCESS_VALUE, site, .is_sure = was_seen, .value = datum });
  return datum;
}

/* What is declared after an `await` may not be in the scope that its statement began in. */
static CirPlace *
find_named (CirEvaluator *self, const CirActivation *frame, const CirSite *name)
{
  CirPlace *place = find_variable (self, frame->cursor->scope, name->name);

  if (name->use == CIR_USE_TARGET && name->parent->sort == CIR_SORT_LET &&
      (!place->is_variable || (place->is_known && name->parent[-1].kind == CIR_SITE_AWAIT)))
    return ensure_place (self, ++self->last_object, name->name);
  return place;
}

static Operand
evaluate (CirEvaluator *self, CirActivation *frame, const CirSite *site, const Operand *operands)
{
  CirDatum datum = { 0 };

  if (site->kind != CIR_SITE_FUNCTION)
    datum = join_operands (operands, site->n_children);

  switch (site->kind)
    {
    case CIR_SITE_NAME:
      return use_place (self, frame, site, find_named (self, frame, site));
    case CIR_SITE_MEMBER:
      return site->n_children > 0 ? evaluate_member (self, frame, site, operands) : (Operand){ 0 };
    case CIR_SITE_CALL:
      datum = site->n_children > 0 ? evaluate_call (self, frame, site, operands) : datum;
      break;
    case CIR_SITE_ASSIGNMENT:
      datum = site->n_children > 0 ? assign (self, frame, site, operands) : datum;
      break;
    case CIR_SITE_FUNCTION:
      record (self, frame, (CirAccess){ .kind = CIR_ACCESS_VALUE, .site = site });
      break;
    case CIR_SITE_LITERAL:
      datum.text = site->name;
      datum.is_empty = site->sort == CIR_SORT_EMPTY;
      break;
    case CIR_SITE_CONTAINER:
      datum.object = ++self->last_object;
      datum.is_empty = site->sort == CIR_SORT_EMPTY;
      ensure_member (self, datum.object, NULL)->value.is_empty = datum.is_empty;
      break;
    case CIR_SITE_AWAIT:
      cir_datum_join (&datum, &frame->cursor->awaited);
      datum.object = frame->cursor->awaited.object;
      break;
    case CIR_SITE_OTHER:
    case CIR_SITE_STATEMENT:
    case CIR_SITE_LOOP:
    case CIR_SITE_TRY:
    case CIR_SITE_BRANCH:
      break;
    }
  return (Operand){ .datum = datum };
}

static void
apply_use (CirEvaluator *self, CirActivation *frame, const CirSite *site, CirDatum *datum)
{
  gboolean is_taken_whole = site->use == CIR_USE_COMPUTED || site->use == CIR_USE_ITERATED ||
                            site->use == CIR_USE_UNPACKED || site->use == CIR_USE_PRINTED;

  if (is_taken_whole || site->use == CIR_USE_ARGUMENT)
    read_contents (self, frame, site, datum->object, datum);
  if (site->use == CIR_USE_ITERATED)
    g_hash_table_insert (self->iterated, (gpointer) site, GUINT_TO_POINTER (datum->object));
  if (site->use == CIR_USE_TESTED || (site->use == CIR_USE_COMPARED && site[1].is_optional))
    frame->cursor->ready = MAX (frame->cursor->ready, datum->ready);
  if (site->use == CIR_USE_RETURNED)
    {
      guint promise = frame->result.promise; /* of an async function that has paused */

      frame->has_returned = TRUE;
      frame->result = derive (datum);
      frame->result.promise = promise;
      frame->result.object = datum->object;
    }
}

static Operand *
peek_operands (CirCursor *cursor, guint count)
{
  if (cursor->values->len < count)
    g_array_set_size (cursor->values, count);
  return &g_array_index (cursor->values, Operand, cursor->values->len - count);
}

static void
evaluate_next (CirEvaluator *self, CirActivation *frame)
{
  CirCursor *cursor = frame->cursor;
  const CirSite *site = cursor->next++;
  guint count = site->kind == CIR_SITE_FUNCTION ? 0 : site->n_children;
  Operand operand;

  if (site->function != cursor->statement->function)
    return;
  operand = evaluate (self, frame, site, peek_operands (cursor, count));
  apply_use (self, frame, site, &operand.datum);
  g_array_set_size (cursor->values, cursor->values->len - count);
  g_array_append_val (cursor->values, operand);
}

/* A `for…of` has no step for its later rounds, so only their effect shows.
 * Returns: the write to @place that no statement accounts for */
static CirAccess
explain_write (CirEvaluator *self, const CirActivation *frame, CirPlace *place)
{
  CirAccess write = { .kind = CIR_ACCESS_WRITE, .place = place };
  gboolean is_round = FALSE;

  for (const CirSite *loop = cir_site_find_around (frame->cursor->statement, CIR_SITE_LOOP);
       loop != NULL && self->replay->gaps->len == 0;
       loop = cir_site_find_around (loop->parent, CIR_SITE_LOOP))
    {
      const CirSite *header = cir_site_get_child (loop, 0);
      const CirPlace *list;
      gpointer object;

      if (header == NULL || header - header->first < 2 ||
          !g_hash_table_lookup_extended (self->iterated, header - 2, NULL, &object))
        continue;
      is_round = TRUE;
      list = find_place (self, GPOINTER_TO_UINT (object), CONTENTS);
      write.value.ready = MAX (write.value.ready, list != NULL ? list->value.ready : 0);
      for (const CirSite *site = header->first; site < header; site++)
        if (site->use == CIR_USE_TARGET && g_str_equal (site->name, place->key))
          write.site = site;
    }
  if (!is_round)
    write.value.ready = self->index;
  return write;
}

static void
confirm_variable (CirEvaluator *self, CirActivation *frame, const CirTransition *shown)
{
  CirPlace *place = ensure_place (self, shown->scope, shown->label);
  CirAccess *write = place->last_write;
  const CirAccess *origin;
  gpointer id = GUINT_TO_POINTER (shown->id);
  guint object;

  if (!g_ptr_array_find (self->unconfirmed, write, NULL))
    write = NULL;

  /* After an `await`, a block's variables come back in a new scope. */
  origin = write == NULL && !place->is_known && frame->has_paused
               ? g_hash_table_lookup (frame->cursor->written, shown->label)
               : write;
  if (origin != write)
    place->value = origin->value;
  if (id != NULL && !g_hash_table_contains (self->aliases, id))
    g_hash_table_insert (
        self->aliases, id,
        origin != NULL && origin->value.object != 0 ? GUINT_TO_POINTER (origin->value.object) : id);
  object = GPOINTER_TO_UINT (g_hash_table_lookup (self->aliases, id));

  if (write == NULL && place->is_known && (object == 0 || object != place->value.object))
    {
      write = place->last_write = record (self, frame, explain_write (self, frame, place));
      place->value = write->value;
    }
  if (write != NULL)
    {
      write->is_sure = write->has_changed = TRUE;
      write->value.text = shown->text;
    }
  place->is_known = TRUE;
  place->value.is_empty |= shown->fact == CIR_FACT_GIVES_UNDEFINED;
  place->value.promise = shown->promise;
  place->value.object = object;
  place->value.text = shown->text;
}

void
cir_evaluator_init (CirEvaluator *self, CirReplay *replay, guint length)
{
  const CirSite *script = cir_sites_get_script (replay->sites);

  *self = (CirEvaluator){
    .replay = replay,
    .places = g_hash_table_new (hash_place, are_one_place),
    .outer_scopes = g_hash_table_new (NULL, NULL),
    .aliases = g_hash_table_new (NULL, NULL),
    .iterated = g_hash_table_new (NULL, NULL),
    .reassigned = g_hash_table_new (g_str_hash, g_str_equal),
    .unconfirmed = g_ptr_array_new (),
    .last_object = FIRST_OBJECT,
  };
  for (const CirSite *site = script->first; site < script; site++)
    if (site->use == CIR_USE_TARGET && site->parent->sort != CIR_SORT_LET)
      g_hash_table_add (self->reassigned, (gpointer) site->name);

  /* A variable is in its scope before it has a value to show. */
  for (guint i = 0; i < length; i++)
    {
      const CirTransition *t = cir_history_at (replay->history, i);

      if (t->kind == CIR_KIND_SCOPE)
        g_hash_table_insert (self->outer_scopes, GUINT_TO_POINTER (t->id),
                             GUINT_TO_POINTER (t->scope));
      else if (t->kind == CIR_KIND_VARIABLE)
        ensure_place (self, t->scope, t->label)->is_variable = TRUE;
    }
}

void
cir_evaluator_clear (CirEvaluator *self)
{
  g_hash_table_unref (self->places);
  g_hash_table_unref (self->outer_scopes);
  g_hash_table_unref (self->aliases);
  g_hash_table_unref (self->iterated);
  g_hash_table_unref (self->reassigned);
  g_ptr_array_unref (self->unconfirmed);
}

CirCursor *
cir_cursor_new (void)
{
  CirCursor *self = g_new0 (CirCursor, 1);

  self->values = g_array_sized_new (FALSE, TRUE, sizeof (Operand), 4);
  self->written = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

void
cir_cursor_free (CirCursor *self)
{
  g_array_unref (self->values);
  g_hash_table_unref (self->written);
  g_clear_pointer (&self->arguments, g_array_unref);
  g_free (self);
}

void
cir_datum_join (CirDatum *self, const CirDatum *other)
{
  self->ready = MAX (self->ready, other->ready);
  self->is_given |= other->is_given;
  for (guint i = 0; i < CIR_MAX_SOURCES && other->sources[i] != NULL; i++)
    add_source (self, other->sources[i]);
}

CirPromiseFlow *
cir_evaluator_ensure_promise (CirEvaluator *self, guint id)
{
  GHashTable *promises = self->replay->promises;

  if (!g_hash_table_contains (promises, GUINT_TO_POINTER (id)))
    g_hash_table_insert (promises, GUINT_TO_POINTER (id), g_new0 (CirPromiseFlow, 1));
  return g_hash_table_lookup (promises, GUINT_TO_POINTER (id));
}

void
cir_evaluator_bind_parameters (CirEvaluator *self, CirActivation *frame)
{
  g_autoptr (GArray) arguments = g_steal_pointer (&frame->cursor->arguments);
  const CirSite *function = frame->function;
  guint number = 0;

  for (const CirSite *site = function->first; site < function && site->use == CIR_USE_PARAMETER;
       site++)
    {
      CirDatum datum = derive (&frame->input);

      if (arguments != NULL && number < arguments->len)
        datum = g_array_index (arguments, Operand, number).datum;
      if (site->parent != function)
        datum = derive (&datum);
      else
        number++;
      datum.is_given = TRUE;
      if (site->kind == CIR_SITE_NAME)
        write_place (self, frame, site, find_variable (self, frame->cursor->scope, site->name),
                     datum);
    }
}

void
cir_evaluator_begin (CirActivation *frame, const CirSite *statement)
{
  CirCursor *cursor = frame->cursor;

  cursor->statement = statement;
  cursor->next = statement != NULL ? statement->first : NULL;
  cursor->page = 0;
  g_array_set_size (cursor->values, 0);

  /* A statement that is only a call has no second step for it. */
  cursor->calling = statement != NULL && statement->n_children == 1 ? statement - 1 : NULL;
}

gboolean
cir_evaluator_reach (CirEvaluator *self, CirActivation *frame, const CirSite *site)
{
  CirCursor *cursor = frame->cursor;

  if (cursor->statement == NULL || site == NULL || site < cursor->next ||
      site > cursor->statement || site->function != cursor->statement->function)
    return FALSE;
  while (cursor->next < site)
    evaluate_next (self, frame);
  return TRUE;
}

CirDatum
cir_evaluator_enter_call (CirEvaluator *self, CirActivation *frame, CirActivation *called)
{
  const CirSite *site = frame->cursor->next;
  const Operand *operands = peek_operands (frame->cursor, site->n_children);

  if (called == NULL || !called->is_direct || site->n_children == 0)
    return join_operands (operands, site->n_children);
  if (called->function == NULL)
    return apply_sort (self, frame, site, operands);

  called->cursor->arguments = g_array_new (FALSE, FALSE, sizeof (Operand));
  g_array_append_vals (called->cursor->arguments, operands + 1, site->n_children - 1);
  return join_operands (operands, site->n_children);
}

gboolean
cir_evaluator_finish_part (CirEvaluator *self, CirActivation *frame)
{
  const CirSite *statement = frame->cursor->statement;
  const CirSite *part = frame->cursor->next;

  if (statement->sort != CIR_SORT_SEVERAL || part >= statement)
    return FALSE;
  while (part->parent != statement)
    part = part->parent;
  while (frame->cursor->next <= part)
    evaluate_next (self, frame);
  return part + 1 < statement;
}

void
cir_evaluator_finish (CirEvaluator *self, CirActivation *frame)
{
  cir_evaluator_reach (self, frame, frame->cursor->statement);
  cir_evaluator_begin (frame, NULL);
}

void
cir_evaluator_break_off (CirEvaluator *self, CirActivation *frame)
{
  CirCursor *cursor = frame->cursor;

  while (cursor->statement != NULL && cursor->next < cursor->statement &&
         cursor->next->kind != CIR_SITE_AWAIT && cursor->next->kind != CIR_SITE_ASSIGNMENT &&
         (cursor->next->kind != CIR_SITE_CALL || cursor->called != NULL))
    evaluate_next (self, frame);
  cir_evaluator_begin (frame, NULL);
}

void
cir_evaluator_confirm (CirEvaluator *self, CirActivation *frame, guint first)
{
  gboolean has_object_changed = FALSE;

  for (guint i = first; i < self->index; i++)
    {
      const CirTransition *t = cir_history_at (self->replay->history, i);

      has_object_changed |= t->kind == CIR_KIND_OBJECT;
      if (t->kind == CIR_KIND_VARIABLE)
        confirm_variable (self, frame, t);
    }
  for (guint i = 0; i < self->unconfirmed->len; i++)
    {
      CirAccess *write = self->unconfirmed->pdata[i];

      write->has_changed |= has_object_changed && !write->place->is_variable;
    }
  g_ptr_array_set_size (self->unconfirmed, 0);
}
