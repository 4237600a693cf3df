/* Rectangles in a picture. One with no width stands for none. */
#pragma once

#include "core/water/document/picture-reading.h"

/* A box of @like's size, around that point. */
WaterBox water_box_centre_on (WaterBox like, int x, int y);
/* The part of @self that lies in @picture. */
WaterBox water_box_clip (WaterBox self, const SolventPixels *picture);
WaterBox water_box_unite (WaterBox self, WaterBox other);
gboolean water_box_contains (WaterBox self, int x, int y);
/* Whether two bottles could stand in one row. */
gboolean water_box_is_level_with (WaterBox self, WaterBox other);
