/* The pixels that belong to things and not to the backdrop, as runs along each row. */
#pragma once

#include "core/water/screenshot/backdrop.h"

/* How many pixels of its run lie from one pixel to either end; both 0 on the backdrop. */
typedef struct
{
  guint16 left, right;
} ShotReach;

typedef struct
{
  int width, height, step; /* as the backdrop's */
  ShotReach reaches[];
} ShotMask;

/* Free with g_free(). */
ShotMask *shot_mask_new (const ShotBackdrop *backdrop, ShotCut cut);
