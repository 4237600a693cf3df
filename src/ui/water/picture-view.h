/* The part of a screenshot that a level was read from, with the doubtful layers ringed. */
#pragma once

#include "ui/water/model.h"

#define WATER_TYPE_PICTURE_VIEW (water_picture_view_get_type ())
G_DECLARE_FINAL_TYPE (WaterPictureView, water_picture_view, WATER, PICTURE_VIEW, GtkWidget)

void water_picture_view_watch (WaterPictureView *self, WaterModel *model);
