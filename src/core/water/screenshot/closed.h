/* Puts a board's covered bottles into a reading of the others. */
#pragma once

#include "core/water/document/picture-reading.h"
#include "core/water/screenshot/board.h"

/* The last bottles of @shot stand for the covers of @board. Closes each until the colour on its tag
 * is finished, and moves it to its place in the rows, with its entry in @sources. FALSE where a
 * level has no room for that. */
gboolean shot_closed_settle (WaterPictureReading *shot, const ShotBoard *board, int *sources);
