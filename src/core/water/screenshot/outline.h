/* The shape that every game's bottles share: two upright walls, closed below by a floor with
 * rounded corners. Necks, rims and corks differ, and are left out. */
#pragma once

#include "water/screenshot/edges.h"

#define SHOT_MAX_OUTLINES 12
#define SHOT_FLOOR_POINTS 24

typedef struct
{
  int width;                       /* from wall to wall */
  int corner_width, corner_height; /* half the width each, for a test tube */
  int tolerance;                   /* how far an edge may lie from where it is expected */
  struct
  {
    float x, y; /* from where the lines of the left wall and the floor cross */
    float normal_x, normal_y;
    int direction;
  } floor[SHOT_FLOOR_POINTS];
} ShotOutline;

/* Fills @outlines with the shapes that recur in the picture, likeliest first, and counts them. */
int shot_outlines_propose (const ShotEdges *edges, ShotOutline outlines[SHOT_MAX_OUTLINES]);

/* From 0 to 1: how well the edges bear out a floor at this place. Gives 0 as soon as the result
 * cannot reach @at_least. */
float shot_outline_match_floor (
    const ShotOutline *self, const ShotEdges *edges, int left, int bottom, float at_least);
