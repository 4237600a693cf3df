/* The places in a picture where a level's vessels may stand, and what the inspector saw there. */
#pragma once

#include "core/base/limits.h"
#include "core/water/screenshot/inspector.h"

#define SHOT_BOARD_MAX_VESSELS (WATER_MAX_BOTTLES + 16)

/* Free with g_free(). */
typedef struct
{
  int count;
  ShotVessel vessels[SHOT_BOARD_MAX_VESSELS]; /* in reading order */
  int rows[SHOT_BOARD_MAX_VESSELS];           /* of each vessel, from 0 at the top */
  float odds[SHOT_BOARD_MAX_VESSELS];         /* the log odds that each is in play */
} ShotBoard;

/* Inspects the ShotSpots, and the vacant places in their rows. A vessel is @expected to score at
 * least so much. */
ShotBoard *shot_board_new (const SolventPixels *pixels, const GArray *spots, float expected);

/* Whether the vessels are dimmed, as they are behind a dialog. */
gboolean shot_board_is_dimmed (const ShotBoard *self);
/* The median slope from one vessel's foot to the next one's. */
float shot_board_measure_slope (const ShotBoard *self);
