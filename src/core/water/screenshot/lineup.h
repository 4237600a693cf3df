/* The bottles that the user has pointed out, cut from the picture and stood side by side at one
 * size: a board for the later stages, whatever the bottles' shape, spacing or distance. */
#pragma once

#include "core/water/screenshot/board.h"
#include "core/water/screenshot/places.h"

typedef struct
{
  ShotImage *image;
  ShotOutline outline;
  ShotBoard board;
  float narrowing; /* the share of each box's width that its bottle takes */
} ShotLineup;

ShotLineup *shot_lineup_new (const ShotImage *image, const ShotPlaces *places);
void shot_lineup_free (ShotLineup *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShotLineup, shot_lineup_free)
