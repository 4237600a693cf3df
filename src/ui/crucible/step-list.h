/* A route's steps, as a list model. Its items are made when they are asked for, since a route can
 * have millions of steps. The list holds the route that gives its length, and each item one that
 * has its step, so no row can read past the end of a route. */
#pragma once

#include "core/crucible/rules/route.h"

#include <gio/gio.h>

#define CRUCIBLE_TYPE_STEP_LIST (crucible_step_list_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleStepList, crucible_step_list, CRUCIBLE, STEP_LIST, GObject)

/* It emits "changed" when it becomes a step of another route. */
#define CRUCIBLE_TYPE_STEP_LIST_ITEM (crucible_step_list_item_get_type ())
G_DECLARE_FINAL_TYPE (
    CrucibleStepListItem, crucible_step_list_item, CRUCIBLE, STEP_LIST_ITEM, GObject)

struct _CrucibleStepListItem
{
  GObject parent_instance;

  CrucibleRoute *route;
  guint step;           /* from 1 */
  GHashTable *siblings; /* the list's items that are alive */
};

/* @route may be NULL. */
void crucible_step_list_set_route (CrucibleStepList *self, CrucibleRoute *route);
const CrucibleRoute *crucible_step_list_get_route (CrucibleStepList *self);
