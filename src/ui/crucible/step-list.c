#include "ui/crucible/step-list.h"

G_DEFINE_FINAL_TYPE (CrucibleStepListItem, crucible_step_list_item, G_TYPE_OBJECT)

static void
crucible_step_list_item_finalize (GObject *object)
{
  crucible_route_unref (CRUCIBLE_STEP_LIST_ITEM (object)->route);
  G_OBJECT_CLASS (crucible_step_list_item_parent_class)->finalize (object);
}

static void
crucible_step_list_item_class_init (CrucibleStepListItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = crucible_step_list_item_finalize;
}

static void
crucible_step_list_item_init (CrucibleStepListItem *self)
{
}

struct _CrucibleStepList
{
  GObject parent_instance;

  CrucibleRoute *route;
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
  CrucibleStepListItem *item;

  if (position >= get_n_items (list))
    return NULL;
  item = g_object_new (CRUCIBLE_TYPE_STEP_LIST_ITEM, NULL);
  item->route = crucible_route_ref (CRUCIBLE_STEP_LIST (list)->route);
  item->step = position + 1;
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

CrucibleStepList *
crucible_step_list_new (CrucibleRoute *route)
{
  CrucibleStepList *self = g_object_new (CRUCIBLE_TYPE_STEP_LIST, NULL);

  self->route = route != NULL ? crucible_route_ref (route) : NULL;
  return self;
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
}
