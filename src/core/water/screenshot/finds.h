/* Every place where an outline fits, whether or not it is a bottle of the level. */
#pragma once

#include "core/water/screenshot/bottle.h"
#include "core/water/screenshot/outline.h"

typedef struct
{
  ShotBottle bottle; /* its height and row are not set */
  /* Faint glass above the liquid and clutter above the glass look alike, so the height is only
   * bounded: the walls are bold up to the one, and can be made out up to the other. */
  int firm, reach;
  float merit; /* how like a bottle it is */
  float rank;  /* free for the caller to sort by */
} ShotFind;

/* A new array of ShotFind, in no order. They may overlap. */
GArray *shot_finds_scan (const ShotEdges *edges, const ShotOutline *outline);

/* Extends the reach of @self across gaps in its walls as long as a layer. */
void shot_finds_bridge_gaps (ShotFind *self, const ShotEdges *edges, const ShotOutline *outline);

/* The glass of a @bottle whose height is known. */
float shot_finds_measure_glass (const ShotBottle *bottle,
                                const ShotEdges *edges,
                                const ShotOutline *outline);
