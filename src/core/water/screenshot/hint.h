/* Reads a picture from one bottle that the user has pointed out. That says what size to look for,
 * and the rest is as for any picture. */
#pragma once

#include "core/base/budget.h"
#include "core/water/document/picture-reading.h"

/* Reads the bottle in @box, which must lie in @pixels, and every other of its size, however poorly
 * they show. FALSE if there is no other, or once @budget is spent. Otherwise @result needs
 * water_picture_reading_clear(). It is thread-safe. */
gboolean shot_hint_read (SolventPixels *pixels,
                         WaterBox box,
                         SolventBudget *budget,
                         WaterPictureReading *result);
