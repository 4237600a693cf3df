#include "ui/crucible/step-list.h"

G_DEFINE_FINAL_TYPE (CrucibleStepListItem, crucible_step_list_item, G_TYPE_OBJECT)

static guint changed_signal;

static void
crucible_step_list_item_finalize (GObject *object)
{
  CrucibleStepListItem *self = CRUCIBLE_STEP_LIST_ITEM (object);

  if (g_hash_table_lookup (self->siblings, &self->step) == self)
    g_hash_table_remove (self->siblings, &self->step);
  g_hash_table_unref (self->siblings);
  crucible_route_unref (self->route);
  G_OBJECT_CLASS (crucible_step_list_item_parent_class)->finalize (object);
}

static void
crucible_step_list_item_class_init (CrucibleStepListItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = crucible_step_list_item_finalize;
  changed_signal = g_signal_new ("changed", CRUCIBLE_TYPE_STEP_LIST_ITEM, G_SIGNAL_RUN_LAST, 0,
                                 NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
crucible_step_list_item_init (CrucibleStepListItem *self)
{
}

struct _CrucibleStepList
{
  GObject parent_instance;

  CrucibleRoute *route;
  GHashTable *items; /* by step; it holds no references */
};

static GType
get_item_type (GListModel *list)
{
  return CRUCIBLE_TYPE_STEP_LIST_ITEM;
}

static guint
get_n_items (GListModel *list)
{
  const CrucibleRoute *route = CRUCIBLE_STEP_LIST (list)->route;

  return route != NULL ? route->moves : 0;
}

static gpointer
get_item (GListModel *list, guint position)
{
  CrucibleStepList *self = CRUCIBLE_STEP_LIST (list);
  guint step = position + 1;
  CrucibleStepListItem *item = g_hash_table_lookup (self->items, &step);

  if (position >= get_n_items (list))
    return NULL;
  if (item != NULL)
    return g_object_ref (item);
  item = g_object_new (CRUCIBLE_TYPE_STEP_LIST_ITEM, NULL);
  item->route = crucible_route_ref (self->route);
  item->step = step;
  item->siblings = g_hash_table_ref (self->items);
  g_hash_table_insert (self->items, &item->step, item);
  return item;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (CrucibleStepList,
                               crucible_step_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

/* Returns TRUE for an item past the end, which keeps the route that it had and leaves the list. */
static gboolean
move_item (gpointer step, gpointer data, gpointer list)
{
  CrucibleStepListItem *item = data;

  if (item->step > get_n_items (list))
    return TRUE;
  crucible_route_unref (item->route);
  item->route = crucible_route_ref (CRUCIBLE_STEP_LIST (list)->route);
  g_signal_emit (item, changed_signal, 0);
  return FALSE;
}

/* Items are reused, since refilling a row is many times as fast as making one. But the whole list
 * is said to change: told that only a tail has gone, GTK 4.8 may keep that tail's rows and drop
 * others. */
void
crucible_step_list_set_route (CrucibleStepList *self, CrucibleRoute *route)
{
  GListModel *list = G_LIST_MODEL (self);
  guint before = get_n_items (list);
  g_autoptr (CrucibleRoute) earlier = self->route;

  self->route = route != NULL ? crucible_route_ref (route) : NULL;
  g_hash_table_foreach_remove (self->items, move_item, self);
  if (get_n_items (list) != before)
    g_list_model_items_changed (list, 0, before, get_n_items (list));
}

const CrucibleRoute *
crucible_step_list_get_route (CrucibleStepList *self)
{
  return self->route;
}

static void
crucible_step_list_finalize (GObject *object)
{
  g_clear_pointer (&CRUCIBLE_STEP_LIST (object)->route, crucible_route_unref);
  g_hash_table_unref (CRUCIBLE_STEP_LIST (object)->items);
  G_OBJECT_CLASS (crucible_step_list_parent_class)->finalize (object);
}

static void
crucible_step_list_class_init (CrucibleStepListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = crucible_step_list_finalize;
}

static void
crucible_step_list_init (CrucibleStepList *self)
{
  self->items = g_hash_table_new (g_int_hash, g_int_equal);
}
