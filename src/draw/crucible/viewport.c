#include "draw/crucible/viewport.h"

#include <math.h>

DrawCrucibleRange
draw_crucible_viewport_range (const DrawCrucibleViewport *viewport, const CrucibleMap *map)
{
  double left = floor (-viewport->x / viewport->scale);
  double top = floor (-viewport->y / viewport->scale);
  double right = ceil ((viewport->width - viewport->x) / viewport->scale);
  double bottom = ceil ((viewport->height - viewport->y) / viewport->scale);

  return (DrawCrucibleRange){ { CLAMP (left, 0, map->width), CLAMP (top, 0, map->height) },
                              { CLAMP (right, 0, map->width), CLAMP (bottom, 0, map->height) } };
}
