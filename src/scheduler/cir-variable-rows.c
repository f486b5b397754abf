#include "scheduler/cir-variable-rows.h"

#include <json-glib/json-glib.h>

#include "scheduler/cir-history.h"

/* How many objects are searched for a second name. */
#define MAX_SEARCHED 200

/* A variable, or an entry of an object. */
typedef struct
{
  char *name;
  char *value;
  guint object;
  guint holder; /* the object that it is an entry of, or 0 */
  guint place;  /* among the variables, or its holder's entries */
  char *path;   /* once it is known how it was reached */
  gboolean changed;
} Slot;

typedef struct
{
  const CirHistory *history;
  guint position;
  guint since;
  GHashTable *opened;
  GPtrArray *found;  /* of Slot: the variables, then what they lead to, level by level */
  GHashTable *first; /* object → the first Slot that holds it */
  GHashTable *second;
  GArray *rows;
} Tree;

static void
slot_free (gpointer data)
{
  Slot *self = data;

  g_free (self->name);
  g_free (self->value);
  g_free (self->path);
  g_free (self);
}

static void
row_clear (gpointer data)
{
  CirVariableRow *self = data;

  g_free (self->name);
  g_free (self->path);
  g_free (self->value);
  g_free (self->twin);
}

/* Returns: (nullable): the `object` that has the contents of @object at @position */
static const CirTransition *
find_contents (const Tree *self, guint object, guint position)
{
  const CirTransition *t =
      cir_history_at (self->history, cir_history_find_latest (self->history, object, position));

  return t->kind == CIR_KIND_OBJECT && t->text != NULL && t->label != NULL ? t : NULL;
}

static gboolean
is_entry (JsonNode *node)
{
  JsonArray *fields = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  return fields != NULL && json_array_get_length (fields) >= 3 &&
         json_node_get_value_type (json_array_get_element (fields, 0)) == G_TYPE_STRING &&
         json_node_get_value_type (json_array_get_element (fields, 1)) == G_TYPE_STRING &&
         json_node_get_value_type (json_array_get_element (fields, 2)) == G_TYPE_INT64;
}

static char *
join_path (const char *path, const char *key)
{
  gboolean is_name = g_unichar_isalpha (g_utf8_get_char (key)) || strchr ("_$#", *key) != NULL;

  return g_strdup_printf (is_name && strchr (key, ' ') == NULL ? "%s.%s" : "%s[%s]", path, key);
}

/* Returns: (transfer full): the Slots of @contents (nullable), which was reached by @path */
static GPtrArray *
list_entries (const CirTransition *contents, const char *path)
{
  GPtrArray *slots = g_ptr_array_new_with_free_func (slot_free);
  g_autoptr (JsonNode) root = contents != NULL ? json_from_string (contents->text, NULL) : NULL;
  JsonArray *entries =
      root != NULL && JSON_NODE_HOLDS_ARRAY (root) ? json_node_get_array (root) : NULL;

  for (guint i = 0; entries != NULL && i < json_array_get_length (entries); i++)
    {
      JsonArray *fields;
      Slot *slot;

      if (!is_entry (json_array_get_element (entries, i)))
        continue;
      fields = json_array_get_array_element (entries, i);
      slot = g_new0 (Slot, 1);
      slot->name = g_utf8_make_valid (json_array_get_string_element (fields, 0), -1);
      slot->value = g_utf8_make_valid (json_array_get_string_element (fields, 1), -1);
      slot->object = (guint) json_array_get_int_element (fields, 2);
      slot->holder = contents->id;
      slot->place = i;
      slot->path = join_path (path, slot->name);
      g_ptr_array_add (slots, slot);
    }
  return slots;
}

/* Each object is opened once, so `a.user` and `alias.user` are not two names, but one entry. */
static void
find_names (Tree *self)
{
  for (guint i = 0; i < self->found->len; i++)
    {
      Slot *slot = self->found->pdata[i];
      gpointer object = GUINT_TO_POINTER (slot->object);

      if (object == NULL || g_hash_table_contains (self->second, object))
        continue;
      if (g_hash_table_contains (self->first, object))
        g_hash_table_insert (self->second, object, slot);
      else if (g_hash_table_insert (self->first, object, slot) &&
               g_hash_table_size (self->first) <= MAX_SEARCHED)
        g_ptr_array_extend_and_steal (
            self->found,
            list_entries (find_contents (self, slot->object, self->position), slot->path));
    }
}

static char *
dup_twin (const Tree *self, const Slot *slot)
{
  const Slot *twin = g_hash_table_lookup (self->first, GUINT_TO_POINTER (slot->object));

  if (twin != NULL && twin->holder == slot->holder && twin->place == slot->place)
    twin = g_hash_table_lookup (self->second, GUINT_TO_POINTER (slot->object));
  return twin != NULL ? g_strdup (twin->path) : NULL;
}

static gboolean
has_entry (GPtrArray *slots, const Slot *slot)
{
  for (guint i = 0; i < slots->len; i++)
    {
      const Slot *other = slots->pdata[i];

      if (g_str_equal (other->name, slot->name) && other->object == slot->object &&
          (slot->object != 0 || g_str_equal (other->value, slot->value)))
        return TRUE;
    }
  return FALSE;
}

static void
add_rows (Tree *self, const CirVariable *variable, const Slot *slot, guint depth)
{
  const CirTransition *contents = find_contents (self, slot->object, self->position);
  const CirTransition *before = find_contents (self, slot->object, self->since);
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (GPtrArray) earlier = NULL;
  CirVariableRow row = {
    .reach = variable->reach,
    .owner = variable->owner,
    .depth = depth,
    .name = g_strdup (slot->name),
    .path = g_strdup (slot->path),
    /* Other code may have changed it since this frame last ran. */
    .value = g_strdup (contents != NULL ? contents->label : slot->value),
    .twin = dup_twin (self, slot),
    .changed = slot->changed || (before != NULL && contents != NULL && before != contents),
    .can_open = contents != NULL && contents->count > 0,
  };

  row.open = row.can_open && g_hash_table_contains (self->opened, row.path);
  g_array_append_val (self->rows, row);
  if (!row.open)
    return;

  entries = list_entries (contents, slot->path);
  earlier = list_entries (before, slot->path);
  for (guint i = 0; i < entries->len; i++)
    {
      Slot *entry = entries->pdata[i];

      entry->changed = before != NULL && !has_entry (earlier, entry);
      add_rows (self, variable, entry, depth + 1);
    }
  if (contents->count > entries->len)
    {
      row = (CirVariableRow){ .reach = row.reach,
                              .owner = row.owner,
                              .depth = depth + 1,
                              .n_left_out = contents->count - entries->len };
      g_array_append_val (self->rows, row);
    }
}

GArray *
cir_variable_rows_list (CirScheduler *scheduler, guint frame, guint since, GHashTable *opened)
{
  g_autoptr (GArray) variables = cir_scheduler_list_variables (scheduler, frame, since);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (slot_free);
  g_autoptr (GHashTable) first = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) second = g_hash_table_new (NULL, NULL);
  Tree tree = {
    .history = cir_history_get (cir_scheduler_get_trace (scheduler)),
    .position = cir_scheduler_get_position (scheduler),
    .since = since,
    .opened = opened,
    .found = found,
    .first = first,
    .second = second,
    .rows = g_array_new (FALSE, FALSE, sizeof (CirVariableRow)),
  };

  g_array_set_clear_func (tree.rows, row_clear);
  for (guint i = 0; i < variables->len; i++)
    {
      const CirVariable *variable = &g_array_index (variables, CirVariable, i);
      Slot slot = {
        .name = g_strdup (variable->name),
        .value = g_strdup (variable->value),
        .object = variable->object,
        .place = i,
        .path = g_strdup (variable->name),
        .changed = variable->changed,
      };

      g_ptr_array_add (found, g_memdup2 (&slot, sizeof slot));
    }
  find_names (&tree);
  for (guint i = 0; i < variables->len; i++)
    add_rows (&tree, &g_array_index (variables, CirVariable, i), found->pdata[i], 0);
  return tree.rows;
}
