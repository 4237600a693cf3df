/* Reads a level from a picture of it. */
#pragma once

#include "core/base/budget.h"
#include "core/water/document/picture-reading.h"

/* Fails where the picture shows no board, or once @budget, which may be NULL, is spent. Otherwise
 * @result needs water_picture_reading_clear(). It is thread-safe. */
gboolean shot_read (SolventPixels *pixels,
                    SolventBudget *budget,
                    WaterPictureReading *result,
                    GError **error);
