/* Which part of the map shows, in pixels. It never lets the map out of sight. */
#pragma once

#include "draw/crucible/scene.h"
#include "draw/crucible/viewport.h"

typedef struct
{
  DrawCrucibleViewport viewport;
  int columns, rows; /* of the map */
  gboolean fitted;   /* it shows the whole map, and goes on doing so when resized */
} CrucibleCamera;

/* Call this first. */
void crucible_camera_fit (CrucibleCamera *self, const CrucibleMap *map);
void crucible_camera_resize (CrucibleCamera *self, int width, int height);
void crucible_camera_pan (CrucibleCamera *self, double right, double down);
/* Keeps the place at @x, @y where it is. */
void crucible_camera_zoom_at (CrucibleCamera *self, double factor, double x, double y);
/* Pans as little as it takes to show @cell. */
void crucible_camera_reveal (CrucibleCamera *self, CruciblePoint cell);

/* The cell at a place, counted on past the edges of the map. */
CruciblePoint crucible_camera_find_cell (const CrucibleCamera *self, double x, double y);
/* The middle of @cell. */
void crucible_camera_locate (const CrucibleCamera *self, CruciblePoint cell, double *x, double *y);
