/* A picture as a camera would see it on a screen. */
#pragma once

#include "core/base/pixels.h"

typedef struct
{
  double degrees;      /* clockwise */
  double across, down; /* how much smaller the right edge and the lower edge are than the middle */
  double glare;        /* the share of white in the brightest spot */
  double haze;         /* the share of grey everywhere */
  guint32 table;       /* the colour round the screen */
} Camera;

SolventPixels *camera_shoot (const Camera *self, const SolventPixels *screen);
