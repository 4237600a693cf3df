/* Turning and cropping a picture. Each gives a new one. */
#pragma once

#include "core/water/document/picture-reading.h"

/* Clockwise. A multiple of 90 loses nothing. Any other angle leaves black corners, and makes a
 * large picture smaller, so that turning again and again cannot make it grow without end. */
SolventPixels *water_reframe_turn (const SolventPixels *picture, double degrees);
/* @box must lie in @picture. */
SolventPixels *water_reframe_crop (const SolventPixels *picture, WaterBox box);
/* Does to @picture what was once recorded as @step, by these or by the screenshot reader. Its
 * numbers must be finite. NULL where they do not fit the picture. */
SolventPixels *water_reframe_repeat (const SolventPixels *picture, const SolventPixelsStep *step);
