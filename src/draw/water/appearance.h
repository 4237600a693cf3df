/* The picture of each kind of obstacle, without what opens it. Lengths are as in bottle.h. */
#pragma once

#include "core/water/rules/obstacle.h"
#include "draw/colour.h"

typedef struct
{
  double height; /* of the bottle */
  /* Ice: whether the same block goes on in the next cell. */
  gboolean joins_left, joins_right;
} DrawWaterFit;

/* A colour tag has no body, only an emblem. */
void draw_water_appearance (cairo_t *cr, WaterAppearance appearance, DrawWaterFit fit);
