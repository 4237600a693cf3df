/* A bottle, with room for its number and its marks. */
#pragma once

#include "draw/water/bottle.h"
#include "draw/water/cover.h"

/* In bottle widths, as in bottle.h. A cell's origin is its top left corner. */
#define DRAW_WATER_CELL_WIDTH 1.6
#define DRAW_WATER_CELL_ABOVE 0.7
#define DRAW_WATER_CELL_BELOW 0.95
#define DRAW_WATER_CELL_NUMBER 0.5 /* from the foot of the bottle to the middle of its number */
#define DRAW_WATER_LIFT 0.3        /* of the bottle that is about to pour */

typedef enum
{
  DRAW_WATER_ROLE_NONE,
  DRAW_WATER_ROLE_SELECTED,
  DRAW_WATER_ROLE_SOURCE,
  DRAW_WATER_ROLE_TARGET,
  DRAW_WATER_ROLE_ASKED, /* the user is being asked about it */
} DrawWaterRole;

typedef struct
{
  WaterBottle bottle;
  guint number; /* from 1 */
  DrawWaterCovers covers;
  DrawWaterRole role;
  gboolean editing; /* shows the empty slots, and no stopper */
  gboolean away;    /* the bottle itself is drawn by a pour */
  /* A bit for each layer. */
  guint16 cursor;
  guint16 asked;
  guint16 doubtful;
  guint16 wrong;
  guint16 remembered; /* known, though the game still hides it */
} DrawWaterCell;

double draw_water_cell_height (const DrawWaterStyle *style, guint capacity);
/* The slot at @y in a cell; -1 below the bottle, and @capacity above it. */
int draw_water_cell_find_layer (const DrawWaterStyle *style, guint capacity, double y);
void draw_water_cell (cairo_t *cr, const DrawWaterStyle *style, const DrawWaterCell *cell);
