/* The picture that a level was read from, with the reading drawn over it. A click corrects a layer
 * or adds a bottle, and a drag uses the tool that is chosen. */
#pragma once

#include "ui/widgets/layout.h"

#define WATER_TYPE_PICTURE_VIEW (water_picture_view_get_type ())
G_DECLARE_FINAL_TYPE (WaterPictureView, water_picture_view, WATER, PICTURE_VIEW, SolventLayout)
