/* Follows a drag over the map's cells. The pointer may leave the map, but the drag stays on it. */
#pragma once

#include "core/crucible/rules/map.h"

typedef enum
{
  CRUCIBLE_DRAG_NONE,
  CRUCIBLE_DRAG_PAINT,
  CRUCIBLE_DRAG_START,
  CRUCIBLE_DRAG_GOAL,
} CrucibleDragKind;

typedef struct
{
  CrucibleDragKind kind;
  CruciblePoint pointer; /* where it was last */
  gboolean entered;      /* whether it has been on the map */
  gboolean edited;       /* whether it has changed the document */
} CrucibleDrag;

/* Follows the pointer to @pointer, and gives the line of cells that it crossed. Returns FALSE while
 * it has yet to meet @map. Once it has, it keeps to the edge where the pointer leaves again. */
gboolean crucible_drag_follow (CrucibleDrag *self,
                               const CrucibleMap *map,
                               CruciblePoint pointer,
                               CruciblePoint *from,
                               CruciblePoint *to);
