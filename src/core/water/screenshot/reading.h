/* One way to read a board as a level, and how unlikely it is. */
#pragma once

#include "core/water/rules/level.h"
#include "core/water/screenshot/choices.h"

/* What a level costs whose colours do not add up, in log odds. */
#define SHOT_READING_UNBALANCED 14.0f
#define SHOT_READING_COMMONEST_CAPACITY 4

/* A plain value, with an entry for each place on the board. */
typedef struct
{
  float cost; /* in log odds */
  gboolean adds_up;
  gboolean is_jammed; /* it has no free slot */
  int capacity;       /* of the usual vessel */
  const ShotChoice *choices[SHOT_BOARD_MAX_VESSELS];
  WaterBottle bottles[SHOT_BOARD_MAX_VESSELS]; /* of no capacity where nothing is in play */
  WaterColour tags[SHOT_BOARD_MAX_VESSELS];
  guint16 doubtful[SHOT_BOARD_MAX_VESSELS];
} ShotReading;

static inline gboolean
shot_reading_is_covered (const ShotReading *self, int place)
{
  ShotKind kind = self->choices[place]->kind;

  return kind == SHOT_KIND_TAGGED || kind == SHOT_KIND_COVERED;
}

/* The bottles in play, with one obstacle on all that are covered. */
void shot_reading_get_level (const ShotReading *self, int n_places, WaterLevel *level);
/* The free room, in usual bottles. */
float shot_reading_measure_room (const ShotReading *self, int n_places);
/* Adds what the level costs, for breaking the rules or for being unlike those that games deal. */
void shot_reading_judge (ShotReading *self, int n_places);
/* Hides the layers of @colour, if they lie as hidden layers do: at the bottom, and under another.
 * Returns how many it hid. */
int shot_reading_hide_colour (ShotReading *self, int n_places, WaterColour colour);
