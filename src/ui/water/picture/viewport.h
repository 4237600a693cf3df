/* The part of a picture that is on show, and where it lies in a widget. All zero is none. */
#pragma once

#include "core/water/page/scene.h"

#include <gtk/gtk.h>

typedef struct
{
  SolventPixels *pixels; /* owned */
  WaterBox crop;
  GdkTexture *texture; /* of the crop; owned */
  graphene_rect_t frame;
  double scale; /* from the picture to the widget */
} WaterViewport;

void water_viewport_clear (WaterViewport *self);
/* Shows the scene's bottles or, where they are still to be found, all of its picture. */
void water_viewport_follow (WaterViewport *self, const WaterScene *scene);
void water_viewport_fit (WaterViewport *self, int width, int height);

void water_viewport_to_picture (
    const WaterViewport *self, double x, double y, int *picture_x, int *picture_y);
GdkRectangle water_viewport_to_widget (const WaterViewport *self, WaterBox box);
/* Draws the picture, and returns a context in the picture's pixels, which the caller destroys. */
cairo_t *water_viewport_snapshot (const WaterViewport *self, GtkSnapshot *snapshot);
