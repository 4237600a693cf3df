/* Compares cells on which the light differs, as in a photograph of a screen. */
#pragma once

#include "core/water/screenshot/cells.h"

typedef enum
{
  SHOT_LIGHT_EVEN,
  SHOT_LIGHT_UNEVEN, /* colours are paler or darker here and there */
  SHOT_LIGHT_GLARE,  /* and a veil of white lies wherever the backdrop is lighter */
} ShotLight;

/* Sets the distances of @cells anew, unless the light is even. */
void shot_light_allow (ShotCells *cells, ShotLight light);
