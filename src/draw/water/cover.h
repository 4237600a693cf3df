/* The obstacles on a bottle, and the keys in it. Lengths are as in bottle.h. */
#pragma once

#include "core/water/rules/obstacle.h"
#include "draw/water/style.h"

typedef struct
{
  const WaterLevel *position;
  guint64 row_starts;
  guint64 lifting; /* the obstacles that are on their way off */
  double lifted;   /* how far, from 0 to 1 */
} DrawWaterCovers;

/* Draws over @bottle. A closed one has a window where anything that it holds is known. */
void draw_water_cover (cairo_t *cr,
                       const DrawWaterStyle *style,
                       const DrawWaterCovers *covers,
                       guint bottle);
/* A small bottle in that @appearance, filling a square of side 1 from the origin. */
void draw_water_cover_icon (cairo_t *cr, const DrawTheme *theme, WaterAppearance appearance);
