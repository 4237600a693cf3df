/* The shape that every game's bottles share: two upright walls, closed below by a floor with
 * rounded corners. Necks, rims and corks differ, and are left out. */
#pragma once

#include "core/water/screenshot/edges.h"

#define SHOT_MAX_OUTLINES 12
#define SHOT_FLOOR_POINTS 24
#define SHOT_MAX_TOLERANCE 3

typedef struct
{
  int direction;
  /* A short line across the floor, from where the lines of the left wall and the floor cross. */
  int x[2 * SHOT_MAX_TOLERANCE + 1], y[2 * SHOT_MAX_TOLERANCE + 1];
} ShotFloorPoint;

typedef struct
{
  int width;                               /* from wall to wall */
  int corner_width, corner_height;         /* half the width each, for a test tube */
  int tolerance;                           /* how far an edge may lie from where it is expected */
  float votes;                             /* how much of the picture speaks for it */
  ShotFloorPoint floor[SHOT_FLOOR_POINTS]; /* shuffled, so that any few span the floor */
} ShotOutline;

/* Fills @outlines with the shapes that recur in the picture, likeliest first, and counts them. */
int shot_outline_propose (const ShotEdges *edges, ShotOutline outlines[SHOT_MAX_OUTLINES]);

/* From 0 to 1: how well the edges bear out a floor at this place. Gives 0 as soon as the result
 * seems unlikely to reach @at_least. */
float shot_outline_match_floor (
    const ShotOutline *self, const ShotEdges *edges, int left, int bottom, float at_least);
