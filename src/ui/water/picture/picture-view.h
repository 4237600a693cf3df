/* The picture that a level was read from, with zoom, and the reading marked on it. Its layers and
 * numbers answer the pointer as the board's do. */
#pragma once

#include "core/water/document/document.h"
#include "ui/widgets/layout.h"

#define WATER_TYPE_PICTURE_VIEW (water_picture_view_get_type ())
G_DECLARE_FINAL_TYPE (WaterPictureView, water_picture_view, WATER, PICTURE_VIEW, SolventLayout)

/* In by so many @steps, or out; 0 shows the whole picture. */
void water_picture_view_zoom (WaterPictureView *self, int steps);
/* Brings more of that side into view. */
void water_picture_view_pan (WaterPictureView *self, GtkPositionType side);
/* Where that layer is or, for WATER_MAX_LAYERS, all of its bottle. */
GdkRectangle water_picture_view_locate (WaterPictureView *self, WaterSlot slot);
