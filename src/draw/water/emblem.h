/* The small signs on an obstacle. Each is centred on the origin, in bottle widths. */
#pragma once

#include "draw/water/style.h"

#define DRAW_WATER_EMBLEM_SIZE 0.86

/* Whether its picture alone does not tell what lifts @obstacle. */
gboolean draw_water_emblem_is_needed (const WaterObstacle *obstacle);
/* What lifts the obstacle at @index of @position. */
void draw_water_emblem (cairo_t *cr,
                        const DrawWaterStyle *style,
                        const WaterLevel *position,
                        guint index);
/* Its key, in the metal of its lock. */
void draw_water_emblem_key (cairo_t *cr, const WaterLevel *position, guint index);
/* A label in the one @colour that may go in, hanging from the origin. */
void draw_water_emblem_tag (cairo_t *cr, const DrawWaterStyle *style, WaterColour colour);
