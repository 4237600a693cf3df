/* Layers that a reading has left out. */
#pragma once

#include "core/water/document/picture-reading.h"
#include "core/water/screenshot/image.h"

/* Whether two of the colours of @shot lie one on the other somewhere outside its bottles, whose
 * boxes are in the pixels of @image. */
gboolean shot_strays_exist (const WaterPictureReading *shot, const ShotImage *image);
