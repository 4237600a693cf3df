/* Finds the numbers in a list, and groups them into items: cells, or states that hold one. */
#pragma once

#include <glib.h>

typedef struct
{
  int value;
  gboolean fits; /* it could be a coordinate */
  char axis;     /* 'x' or 'y' where a name such as "col" says so; or 0 */
  guint offset;  /* into the text */
} CrucibleRouteItemsNumber;

typedef struct
{
  guint first; /* an index into the numbers */
  guint count;
} CrucibleRouteItemsItem;

/* What sets one item apart from the next. */
typedef enum
{
  CRUCIBLE_ROUTE_ITEMS_BY_BRACKETS, /* the outermost; the next two are those inside */
  CRUCIBLE_ROUTE_ITEMS_BY_LINES = 3,
  CRUCIBLE_ROUTE_ITEMS_BY_SPACES,
  CRUCIBLE_ROUTE_ITEMS_BY_PAIRS,
  CRUCIBLE_ROUTE_ITEMS_GROUPINGS,
} CrucibleRouteItemsGrouping;

typedef struct
{
  GArray *numbers;                                /* of CrucibleRouteItemsNumber */
  GArray *groups[CRUCIBLE_ROUTE_ITEMS_GROUPINGS]; /* of CrucibleRouteItemsItem */
  char first_axis; /* the first that any word names, even a heading; or 0 */
} CrucibleRouteItems;

/* A complex number counts as two. Fails where there are too many. */
CrucibleRouteItems *crucible_route_items_new (const char *text, GError **error);
void crucible_route_items_free (CrucibleRouteItems *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleRouteItems, crucible_route_items_free)
