/* How a scene is drawn in the desktop's present theme. */
#pragma once

#include "core/water/page/scene.h"
#include "draw/water/bottle.h"

/* It borrows the scene's palette, and so lasts until the next command. */
DrawWaterStyle water_style_get (const WaterScene *scene);
