#include "ui/crucible/camera.h"

#include <math.h>

#define MARGIN 12.0 /* room for the markers in the corners */
#define LARGEST_FIT 64.0
#define LARGEST_SCALE 128.0
/* From here up, cells that differ by a pixel would show, so a fitted map has whole pixels. */
#define SMALLEST_WHOLE_SCALE 6

static double
fitting_scale (const CrucibleCamera *self)
{
  double scale = fmin (fmax (self->viewport.width - 2 * MARGIN, 1) / self->columns,
                       fmax (self->viewport.height - 2 * MARGIN, 1) / self->rows);

  return scale >= SMALLEST_WHOLE_SCALE ? fmin (floor (scale), LARGEST_FIT) : scale;
}

/* Centres a side that fits, and keeps one that does not from leaving a gap. */
static double
confine (double position, double length, double room)
{
  if (length + 2 * MARGIN <= room + 0.5)
    return round ((room - length) / 2);
  return CLAMP (position, room - MARGIN - length, MARGIN);
}

void
crucible_camera_pan (CrucibleCamera *self, double right, double down)
{
  DrawCrucibleViewport *viewport = &self->viewport;

  self->fitted |= viewport->scale <= fitting_scale (self) * 1.001;
  if (self->fitted)
    viewport->scale = fitting_scale (self);
  viewport->x = confine (viewport->x + right, self->columns * viewport->scale, viewport->width);
  viewport->y = confine (viewport->y + down, self->rows * viewport->scale, viewport->height);
}

void
crucible_camera_fit (CrucibleCamera *self, const CrucibleMap *map)
{
  self->columns = map->width;
  self->rows = map->height;
  self->fitted = TRUE;
  crucible_camera_pan (self, 0, 0);
}

void
crucible_camera_resize (CrucibleCamera *self, int width, int height)
{
  double right = (width - self->viewport.width) / 2, down = (height - self->viewport.height) / 2;

  self->viewport.width = width;
  self->viewport.height = height;
  crucible_camera_pan (self, right, down);
}

void
crucible_camera_zoom_at (CrucibleCamera *self, double factor, double x, double y)
{
  DrawCrucibleViewport *viewport = &self->viewport;

  factor = fmin (factor, LARGEST_SCALE / viewport->scale);
  viewport->scale *= factor;
  self->fitted = FALSE;
  crucible_camera_pan (self, (viewport->x - x) * (factor - 1), (viewport->y - y) * (factor - 1));
}

/* How far to move @position to keep it clear of both ends of @room. */
static double
distance_to_show (double position, double room, double scale)
{
  double clearance = fmin (room / 2, fmax (room / 6, scale));

  return CLAMP (position, clearance, room - clearance) - position;
}

void
crucible_camera_reveal (CrucibleCamera *self, CruciblePoint cell)
{
  const DrawCrucibleViewport *viewport = &self->viewport;
  double x, y;

  crucible_camera_locate (self, cell, &x, &y);
  crucible_camera_pan (self, distance_to_show (x, viewport->width, viewport->scale),
                       distance_to_show (y, viewport->height, viewport->scale));
}

CruciblePoint
crucible_camera_find_cell (const CrucibleCamera *self, double x, double y)
{
  return (CruciblePoint){ (int) floor ((x - self->viewport.x) / self->viewport.scale),
                          (int) floor ((y - self->viewport.y) / self->viewport.scale) };
}

void
crucible_camera_locate (const CrucibleCamera *self, CruciblePoint cell, double *x, double *y)
{
  *x = self->viewport.x + (cell.x + 0.5) * self->viewport.scale;
  *y = self->viewport.y + (cell.y + 0.5) * self->viewport.scale;
}
