/* Finds the grids in a text that are the size of a map: a sign for each cell, or a table. */
#pragma once

#include "core/crucible/rules/map.h"

typedef struct
{
  guint32 offset; /* into the text */
  guint16 look;   /* the same for cells that differ only in their digits */
  gint8 arrow;    /* a CrucibleDirection, or -1 */
  gint8 digit;    /* its only one, or -1 */
} CrucibleRouteGridCell;

typedef struct
{
  GArray *cells;     /* row by row, one grid after another */
  gboolean is_table; /* some cells have several signs */
  gboolean is_coloured;
  gboolean has_ground; /* some cell is neither a letter nor an arrow, as none in "RRDD" is */
} CrucibleRouteGrid;

CrucibleRouteGrid *crucible_route_grid_new (const char *text, const CrucibleMap *map);
void crucible_route_grid_free (CrucibleRouteGrid *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleRouteGrid, crucible_route_grid_free)
