/* What moves on the board after a pour, and when: the pour itself, then the obstacles that it
 * lifts, then confetti where it won. */
#pragma once

#include "core/water/page/scene.h"
#include "draw/water/cover.h"

#define WATER_MOTION_OVER G_MAXDOUBLE

/* Each part goes from 0 to 1. It is 1 once over, and where there is no such part. */
typedef struct
{
  double pour, cheer;
  DrawWaterCovers covers;
} WaterMotion;

guint water_motion_measure_milliseconds (const WaterScene *scene);
/* It points into @scene. */
WaterMotion water_motion_at (const WaterScene *scene, double milliseconds);
