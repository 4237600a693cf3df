/* What is known about hidden layers, and what they could be.
 *
 * A pour never moves a hidden layer, so a level's start and any position played from it have the
 * same ones, in the same bottles. What is learned is written to both, and so survives a restart. */
#pragma once

#include "core/water/rules/level.h"

/* Where @layer of @bottle, hidden in @position, lies in @start. Only draining shifts it. */
guint water_hidden_find_in_start (const WaterLevel *start,
                                  const WaterLevel *position,
                                  guint bottle,
                                  guint layer);
/* Gives that layer its @colour, in both. The top of a covered bottle may be WATER_EMPTY. */
void water_hidden_learn (
    WaterLevel *start, WaterLevel *position, guint bottle, guint layer, WaterColour colour);

/* Whether a hidden layer is at the end of an open bottle that pours, where the game shows it, and
 * if so which. */
gboolean water_hidden_find_exposed (const WaterLevel *level, guint *bottle, guint *layer);

/* In a set of colours, bit N stands for colour N, and this one for any that is not yet seen. */
#define WATER_UNSEEN_COLOUR WATER_BIT (0)
#define WATER_AIR WATER_BIT (63)

/* The colours that the counts allow a hidden layer to have; 0 where they cannot add up. */
guint64 water_hidden_get_candidates (const WaterLevel *level);
/* The same for the next layer to be entered in @bottle. */
guint64 water_hidden_get_answers (const WaterLevel *level, guint bottle);
/* Fills in the layers that the counts force, and returns how many there were. The counts are the
 * same in every position, so call it on the start and the position alike. */
guint water_hidden_deduce (WaterLevel *level);

/* Colours or air for the hidden layers, in order of bottle and then of layer. */
typedef struct
{
  WaterColour colours[WATER_MAX_BOTTLES * WATER_MAX_LAYERS];
} WaterFilling;

void water_hidden_fill (WaterLevel *level, const WaterFilling *filling);
