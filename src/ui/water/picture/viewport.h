/* A picture in a widget: all of it, or a part enlarged. */
#pragma once

#include "core/water/document/picture-reading.h"

#include <gtk/gtk.h>

#define WATER_VIEWPORT_MAX_ZOOM 8

typedef struct
{
  SolventPixels *pixels; /* owned, or NULL */
  GdkTexture *texture;   /* made when it is first drawn; owned */
  int width, height;     /* of the widget */
  double zoom;           /* 1 shows the whole picture */
  double x, y;           /* where its corner is in the widget */
  double scale;          /* from the picture to the widget */
} WaterViewport;

/* Another picture is shown whole. NULL drops it. */
void water_viewport_show (WaterViewport *self, SolventPixels *picture);
void water_viewport_resize (WaterViewport *self, int width, int height);
/* What lies at that point of the widget stays there. */
void water_viewport_zoom (WaterViewport *self, double zoom, double x, double y);
/* Moves the picture, as far as its edges allow. */
void water_viewport_pan (WaterViewport *self, double dx, double dy);
/* Moves it no further than it takes to bring @box into view. */
void water_viewport_reveal (WaterViewport *self, WaterBox box);

void water_viewport_to_picture (
    const WaterViewport *self, double x, double y, int *picture_x, int *picture_y);
GdkRectangle water_viewport_to_widget (const WaterViewport *self, WaterBox box);
/* Draws the picture, and returns a context in the picture's pixels, which the caller destroys. */
cairo_t *water_viewport_snapshot (WaterViewport *self, GtkSnapshot *snapshot);
