#include "scheduler/cir-list.h"

#include "scheduler/cir-history.h"

struct _CirList
{
  GObject parent_instance;

  GType item_type;
  CirListFactory factory;
  gpointer data;
  GDestroyNotify destroy;
  GArray *keys;
  GHashTable *items; /* key → item, so that asking twice gives the same one */
  guint n_replaced;
};

static GType
cir_list_get_item_type (GListModel *model)
{
  return CIR_LIST (model)->item_type;
}

static guint
cir_list_get_n_items (GListModel *model)
{
  return CIR_LIST (model)->keys->len;
}

static gpointer
cir_list_get_item (GListModel *model, guint position)
{
  CirList *self = CIR_LIST (model);
  gpointer item;
  guint key;

  if (position >= self->keys->len)
    return NULL;

  key = g_array_index (self->keys, guint, position);
  item = g_hash_table_lookup (self->items, GUINT_TO_POINTER (key));
  if (item == NULL)
    {
      item = self->factory (self->data, key);
      g_hash_table_insert (self->items, GUINT_TO_POINTER (key), item);
    }
  return g_object_ref (item);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = cir_list_get_item_type;
  iface->get_n_items = cir_list_get_n_items;
  iface->get_item = cir_list_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (CirList,
                               cir_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
cir_list_finalize (GObject *object)
{
  CirList *self = CIR_LIST (object);

  g_array_unref (self->keys);
  g_hash_table_unref (self->items);
  if (self->destroy != NULL)
    self->destroy (self->data);

  G_OBJECT_CLASS (cir_list_parent_class)->finalize (object);
}

static void
cir_list_class_init (CirListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_list_finalize;
}

static void
cir_list_init (CirList *self)
{
  self->keys = g_array_new (FALSE, FALSE, sizeof (guint));
  self->items = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

CirList *
cir_list_new (GType item_type, CirListFactory factory, gpointer data, GDestroyNotify destroy)
{
  CirList *self = g_object_new (CIR_TYPE_LIST, NULL);

  self->item_type = item_type;
  self->factory = factory;
  self->data = data;
  self->destroy = destroy;
  return self;
}

GArray *
cir_list_get_keys (CirList *self)
{
  return self->keys;
}

void
cir_list_set (CirList *self, guint key, gboolean present)
{
  guint position = cir_count_below (self->keys, key);
  gboolean was_present =
      position < self->keys->len && g_array_index (self->keys, guint, position) == key;

  if (!present && !was_present)
    return;
  if (!present)
    g_array_remove_index (self->keys, position);
  else if (!was_present)
    g_array_insert_val (self->keys, position, key);
  g_hash_table_remove (self->items, GUINT_TO_POINTER (key));
  g_list_model_items_changed (G_LIST_MODEL (self), position, was_present ? 1 : 0, present ? 1 : 0);
}

void
cir_list_replace (CirList *self, GArray *keys)
{
  self->n_replaced = self->keys->len;
  g_array_unref (self->keys);
  self->keys = keys;
  g_hash_table_remove_all (self->items);
}

void
cir_list_announce (CirList *self)
{
  if (self->n_replaced > 0 || self->keys->len > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, self->n_replaced, self->keys->len);
}
