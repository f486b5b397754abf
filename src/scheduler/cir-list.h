/* A sorted set of numbers as a GListModel, whose items are only made when asked for. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define CIR_TYPE_LIST (cir_list_get_type ())
G_DECLARE_FINAL_TYPE (CirList, cir_list, CIR, LIST, GObject)

/* Returns: (transfer full): the item for @key */
typedef gpointer (*CirListFactory) (gpointer data, guint key);

CirList *
cir_list_new (GType item_type, CirListFactory factory, gpointer data, GDestroyNotify destroy);
GArray *cir_list_get_keys (CirList *self);

/* Adds or removes @key. Adding one that is there replaces its item. */
void cir_list_set (CirList *self, guint key, gboolean present);

/* Takes @keys as its content, silently, so that several lists can change before any is seen to.
 * cir_list_announce() must follow. */
void cir_list_replace (CirList *self, GArray *keys);
void cir_list_announce (CirList *self);

G_END_DECLS
