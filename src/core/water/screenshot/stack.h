/* From the inspector's rows to a stack of pieces. */
#pragma once

#include "core/water/screenshot/board.h"

/* What the vessels of a board have in common, in pixels. */
typedef struct
{
  float height;   /* of the usual vessel */
  float pitch;    /* the height of a layer */
  float floor;    /* from a vessel's foot up to its lowest layer */
  float capacity; /* of the usual vessel, by the room in it; not a whole number */
  /* How large each vessel is drawn. Rows that stand farther back are smaller. */
  float scales[SHOT_BOARD_MAX_VESSELS];
} ShotMeasures;

typedef struct
{
  float cost; /* in log odds */
  int height;
  ShotPiece pieces[WATER_MAX_LAYERS]; /* bottom first */
} ShotStack;

/* The likeliest stack of each height in one vessel. */
typedef ShotStack ShotStacks[WATER_MAX_LAYERS + 1];

/* The height that a vessel's contents would have if it were full. */
float shot_stack_measure_room (const ShotVessel *vessel);
/* FALSE if no open vessel is in play. Where none shows a piece, the pitch is a guess. */
gboolean shot_stack_measure (ShotMeasures *self, const ShotBoard *board);
/* Those of each place on the board. Free with g_free(). */
ShotStacks *shot_stack_find_all (const ShotBoard *board, const ShotMeasures *measures);
/* Finds the likeliest lifted piece or tag, and returns the log odds that it is there. */
float shot_stack_find_single (ShotPiece *piece, const ShotVessel *vessel, ShotRole role);
