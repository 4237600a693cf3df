/* One glass bottle, or a peg, and what it holds.
 *
 * Lengths here are in bottle widths, so the caller scales. The origin is the middle of the mouth.
 */
#pragma once

#include "draw/water/style.h"

#define DRAW_WATER_DOUBT_COLOUR 0xf6c915

double draw_water_bottle_height (const DrawWaterStyle *style, guint capacity);
/* Where the surface of @layers layers lies in an upright bottle. */
double draw_water_bottle_surface (const DrawWaterStyle *style, guint capacity, double layers);
/* The tilt, in radians, at which @layers layers just reach the lip. */
double draw_water_bottle_spill_angle (const DrawWaterStyle *style, guint capacity, double layers);

/* A bottle in the middle of a move. All zero is one at rest. */
typedef struct
{
  double tilt;       /* clockwise, about the origin */
  double off_top;    /* layers gone from the top */
  double off_bottom; /* and from the bottom */
} DrawWaterPose;

void draw_water_bottle (cairo_t *cr,
                        const DrawWaterStyle *style,
                        const WaterBottle *bottle,
                        DrawWaterPose pose);
