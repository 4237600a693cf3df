#include "core/water/screenshot/doubts.h"

#include "core/water/rules/counts.h"
#include "core/water/rules/rules.h"
#include "core/water/screenshot/float.h"

/* In log odds. */
#define OVERRULED 3.0f /* a choice that looks this unlikely rests on the counts alone */
#define MISREAD 15.0f  /* no right reading costs so much */

#define USUAL_ROOM 2  /* in bottles, in a level of more than... */
#define SMALL_LEVEL 6 /* ...so many */

/* The top slot stands for the bottle as a whole. A place with no bottle marks the nearest one. */
static void
doubt_bottle (ShotReading *best, const ShotBoard *board, int place)
{
  ShotBox box = board->vessels[place].spot.box;
  float least = INFINITY;

  for (int i = 0; i < board->count; i++)
    {
      ShotBox other = board->vessels[i].spot.box;
      float distance = hypotf (other.x - box.x, other.y - box.y);

      if (best->bottles[i].capacity > 0 && distance < least)
        least = distance, place = i;
    }
  best->doubtful[place] |= (1U << best->bottles[place].capacity) >> 1;
}

/* How many layers have one colour in the best reading, and another in a rival. */
typedef struct
{
  guint16 counts[WATER_MAX_COLOURS + 1][WATER_MAX_COLOURS + 1];
} Overlap;

static gboolean
is_colour (WaterColour colour)
{
  return colour != WATER_EMPTY && colour != WATER_HIDDEN;
}

/* Whether the two are each other's best match, and so one colour under two numbers. */
static gboolean
corresponds (const Overlap *overlap, WaterColour mine, WaterColour other)
{
  if (!is_colour (mine) || !is_colour (other))
    return mine == other;
  for (int i = 1; i <= WATER_MAX_COLOURS; i++)
    if (overlap->counts[mine][i] + (i < other) > overlap->counts[mine][other] ||
        overlap->counts[i][other] + (i < mine) > overlap->counts[mine][other])
      return FALSE;
  return TRUE;
}

static void
mark_differences (ShotReading *best, const ShotReading *rival, const ShotBoard *board)
{
  Overlap overlap = { 0 };

  for (int i = 0; i < board->count; i++)
    for (int layer = -1; layer < best->bottles[i].height; layer++)
      {
        WaterColour mine = layer < 0 ? best->tags[i] : best->bottles[i].layers[layer];
        WaterColour other = layer < 0 ? rival->tags[i] : rival->bottles[i].layers[layer];

        if (is_colour (mine) && is_colour (other))
          overlap.counts[mine][other]++;
      }
  for (int i = 0; i < board->count; i++)
    if (best->bottles[i].capacity != rival->bottles[i].capacity ||
        best->choices[i]->kind != rival->choices[i]->kind ||
        !corresponds (&overlap, best->tags[i], rival->tags[i]))
      doubt_bottle (best, board, i);
    else
      for (int layer = 0; layer < best->bottles[i].capacity; layer++)
        best->doubtful[i] |=
            !corresponds (&overlap, best->bottles[i].layers[layer], rival->bottles[i].layers[layer])
            << layer;
}

static void
mark_oddities (ShotReading *best, const ShotBoard *board, const WaterLevel *level)
{
  WaterCounts counts;

  water_counts_take (&counts, level);
  for (int i = 0; i < board->count; i++)
    {
      const WaterBottle *bottle = &best->bottles[i];

      /* The size of a bottle of its own kind is a matter of measuring, unless it is full. */
      if (best->choices[i]->cost > OVERRULED ||
          (best->choices[i]->extra != 0 && bottle->height < bottle->capacity))
        doubt_bottle (best, board, i);
      for (int layer = 0; layer < bottle->height && !shot_reading_is_covered (best, i); layer++)
        if (water_counts_blame (&counts, bottle->layers[layer]) ||
            (layer + 1 == bottle->height && bottle->layers[layer] == WATER_HIDDEN))
          best->doubtful[i] |= 1U << layer;
    }
}

/* The counts cannot show that an empty bottle was missed, and the level would then be called
 * unsolvable. So less room than games give is always worth a look. */
static void
mark_tight_room (ShotReading *best, const ShotBoard *board, const WaterLevel *level)
{
  int roomiest = 0;

  if (level->n_bottles <= SMALL_LEVEL || level->n_obstacles > 0 || water_rules_is_sorted (level) ||
      shot_reading_measure_room (best, board->count) > USUAL_ROOM - 1)
    return;
  for (int i = 0; i < board->count; i++)
    if (best->bottles[i].capacity - best->bottles[i].height >=
        best->bottles[roomiest].capacity - best->bottles[roomiest].height)
      roomiest = i;
  doubt_bottle (best, board, roomiest);
}

gboolean
shot_doubts_mark (ShotReadings *readings)
{
  ShotReading *all = (ShotReading *) readings->found->data, *best = all;
  const ShotBoard *board = readings->board;
  int n_marked = 0, n_slots = 0;
  WaterLevel level;

  shot_reading_get_level (best, board->count, &level);
  for (guint i = 1; i < readings->found->len; i++)
    mark_differences (best, &all[i], board);
  mark_oddities (best, board, &level);
  mark_tight_room (best, board, &level);

  for (int i = 0; i < board->count; i++)
    {
      n_marked += __builtin_popcount (best->doubtful[i]);
      n_slots += best->bottles[i].capacity;
    }
  return !best->adds_up || best->is_jammed || best->cost > MISREAD || n_marked > n_slots / 2;
}
