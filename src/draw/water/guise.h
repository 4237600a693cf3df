/* The picture of each kind of obstacle, without what opens it. Lengths are as in bottle.h. */
#pragma once

#include "core/water/obstacle.h"
#include "draw/colour.h"

typedef struct
{
  double height; /* of the bottle */
  /* Ice: whether the same block goes on in the next cell. */
  gboolean joins_left, joins_right;
} DrawWaterFit;

/* A colour tag has no body, only an emblem. */
void draw_water_guise (cairo_t *cr, WaterGuise guise, DrawWaterFit fit);
