/* One route's steps, as a list model. Its items are made when they are asked for, since a route can
 * have millions of steps.
 *
 * A list never changes, and each item holds its route, so no row can read past the end of one.
 * Another route needs another list: when GTK 4.8 is told that a list has lost its tail, it may keep
 * the rows of the tail and drop others. */
#pragma once

#include "core/crucible/route.h"

#include <gio/gio.h>

#define CRUCIBLE_TYPE_STEP_LIST (crucible_step_list_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleStepList, crucible_step_list, CRUCIBLE, STEP_LIST, GObject)

#define CRUCIBLE_TYPE_STEP_LIST_ITEM (crucible_step_list_item_get_type ())
G_DECLARE_FINAL_TYPE (
    CrucibleStepListItem, crucible_step_list_item, CRUCIBLE, STEP_LIST_ITEM, GObject)

struct _CrucibleStepListItem
{
  GObject parent_instance;

  CrucibleRoute *route;
  guint step; /* from 1 */
};

/* @route may be NULL. */
CrucibleStepList *crucible_step_list_new (CrucibleRoute *route);
const CrucibleRoute *crucible_step_list_get_route (CrucibleStepList *self);
