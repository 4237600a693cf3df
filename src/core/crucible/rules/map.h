/* A rectangle of heat losses, 0 to 9.
 *
 * A map is shared by reference and never changes once filled, so a solver's thread and the undo
 * history can both hold it. Painting makes a new map, which shares the rows that it left alone. */
#pragma once

#include "core/crucible/rules/point.h"

#define CRUCIBLE_MAX_LOSS 9

typedef struct
{
  int width;
  int height;
  guint8 *rows[];
} CrucibleMap;

/* Fails for a size past the limit. */
gboolean crucible_map_check_size (gsize width, gsize height, GError **error);

/* All zeros. Fill its rows before sharing it. */
CrucibleMap *crucible_map_new (int width, int height);
CrucibleMap *crucible_map_ref (CrucibleMap *self);
void crucible_map_unref (CrucibleMap *self);

/* A new reference to a map with the line of cells from @from to @to set to @loss. That is @self
 * where they all held it already. */
CrucibleMap *crucible_map_paint (CrucibleMap *self, CruciblePoint from, CruciblePoint to, int loss);

/* Cool at the corners and hot in the middle, as the puzzle's own maps are. A seed gives the same
 * map on every platform. */
CrucibleMap *crucible_map_generate (int width, int height, guint64 seed);

static inline gboolean
crucible_map_contains (const CrucibleMap *self, CruciblePoint cell)
{
  return cell.x >= 0 && cell.x < self->width && cell.y >= 0 && cell.y < self->height;
}

static inline int
crucible_map_loss (const CrucibleMap *self, CruciblePoint cell)
{
  return self->rows[cell.y][cell.x];
}

/* How many cells lie between @from and the edge of @map. */
static inline int
crucible_map_room (const CrucibleMap *map, CruciblePoint from, CrucibleDirection direction)
{
  int position = direction & 1 ? from.y : from.x, side = direction & 1 ? map->height : map->width;

  return direction < CRUCIBLE_LEFT ? side - 1 - position : position;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleMap, crucible_map_unref)
