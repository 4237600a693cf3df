/* What is likeliest to put right a level that was read from a picture. */
#pragma once

#include "core/water/page/scene.h"

typedef enum
{
  WATER_CURE_NONE,
  WATER_CURE_CONFIRM,
  WATER_CURE_ADD_BOTTLE,
  WATER_CURE_CORRECT_LAYER,
  WATER_CURE_READ_AGAIN,
  WATER_CURE_TYPE_IN,
} WaterCure;

WaterCure water_cure_find (const WaterScene *scene);
/* For WATER_CURE_CORRECT_LAYER: the layer that is likeliest to be wrong. */
WaterSlot water_cure_find_layer (const WaterScene *scene);
