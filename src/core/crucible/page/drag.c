#include "core/crucible/page/drag.h"

#include <math.h>

static CruciblePoint
nearest_cell (const CrucibleMap *map, CruciblePoint point)
{
  return (CruciblePoint){ CLAMP (point.x, 0, map->width - 1), CLAMP (point.y, 0, map->height - 1) };
}

/* Narrows @first and @last, shares of the way from @from to @to, to those within a side. */
static void
clip (double from, double to, int side, double *first, double *last)
{
  double low = -0.5 - from, high = side - 0.5 - from, way = to - from;

  if (way != 0)
    {
      *first = fmax (*first, fmin (low / way, high / way));
      *last = fmin (*last, fmax (low / way, high / way));
    }
  else if (low > 0 || high < 0)
    *last = -1;
}

/* Moves @from to where the line from it to @to meets @map, if it does. */
static gboolean
enter (const CrucibleMap *map, CruciblePoint *from, CruciblePoint to)
{
  double first = 0, last = 1;

  clip (from->x, to.x, map->width, &first, &last);
  clip (from->y, to.y, map->height, &first, &last);
  *from = (CruciblePoint){ (int) lround (from->x + fmin (first, 1) * ((double) to.x - from->x)),
                           (int) lround (from->y + fmin (first, 1) * ((double) to.y - from->y)) };
  return first < last;
}

gboolean
crucible_drag_follow (CrucibleDrag *self,
                      const CrucibleMap *map,
                      CruciblePoint pointer,
                      CruciblePoint *from,
                      CruciblePoint *to)
{
  CruciblePoint before = self->pointer;

  /* A marker on the edge can be picked up from beside the map. */
  self->entered =
      self->entered || self->kind != CRUCIBLE_DRAG_PAINT || enter (map, &before, pointer);
  self->pointer = pointer;
  *from = nearest_cell (map, before);
  *to = nearest_cell (map, pointer);
  return self->entered;
}
