#include "core/water/screenshot/doubts.h"

#include "core/water/rules/counts.h"
#include "core/water/rules/rules.h"
#include "core/water/screenshot/float.h"

#include <string.h>

/* In log odds. */
#define OVERRULED 3.0f /* a choice that looks this unlikely rests on the counts alone */
#define MISREAD 15.0f  /* no right reading costs so much */

#define USUAL_ROOM 2   /* in bottles, in a level of more than... */
#define SMALL_LEVEL 6  /* ...so many */
#define SHORT_BOTTLE 8 /* layers; an empty one that is taller is easily missed */
#define FAINT 0.6f     /* the locator's score for glass so faint that it may have missed some */

/* Marks that show how high a layer is. */
#define LEAST_MARKS 2
#define AMPLE_MARKS 6  /* to overrule the room that the inspector sees... */
#define MISFIT 0.6f    /* ...by so many layers */
#define CLOSE_FIT 0.2f /* room this near to the commonest capacity needs no marks */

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

static int
find_roomiest (const ShotReading *best, const ShotBoard *board)
{
  int roomiest = 0;

  for (int i = 0; i < board->count; i++)
    if (best->bottles[i].capacity - best->bottles[i].height >=
        best->bottles[roomiest].capacity - best->bottles[roomiest].height)
      roomiest = i;
  return roomiest;
}

/* The counts cannot show that an empty bottle was missed, and the level would then be called
 * unsolvable. So less room than games give is worth a look, unless the level is small
 * and plain to see. */
static void
mark_tight_room (ShotReading *best, const ShotBoard *board, const WaterLevel *level)
{
  gboolean is_faint = FALSE;

  for (int i = 0; i < board->count; i++)
    {
      const ShotVessel *vessel = &board->vessels[i];

      is_faint |= vessel->spot.score < FAINT &&
                  (best->bottles[i].capacity > 0 ||
                   (vessel->spot.score > 0 && vessel->kinds[SHOT_KIND_OPEN] > 0.5f));
    }
  if ((level->n_bottles > SMALL_LEVEL || is_faint || best->capacity > SHORT_BOTTLE) &&
      level->n_obstacles == 0 && !water_rules_is_sorted (level) &&
      shot_reading_measure_room (best, board->count) <= USUAL_ROOM - 1)
    doubt_bottle (best, board, find_roomiest (best, board));
}

/* How often one colour lies on another. */
static int
count_meetings (const WaterBottle *bottle)
{
  int count = 0;

  for (int layer = 1; layer < bottle->height; layer++)
    count += is_colour (bottle->layers[layer - 1]) && is_colour (bottle->layers[layer]) &&
             bottle->layers[layer - 1] != bottle->layers[layer];
  return count;
}

/* Liquid shows how high a layer is only where colours meet, or by the signs on hidden layers. */
static void
mark_guessed_capacity (ShotReading *best, const ShotReadings *readings, const WaterLevel *level)
{
  const ShotBoard *board = readings->board;
  float misfit = fabsf (best->capacity - readings->measures.capacity);
  int n_marks = 0;

  if (water_rules_is_sorted (level) ||
      (best->capacity == SHOT_READING_COMMONEST_CAPACITY && misfit < CLOSE_FIT))
    return;
  for (int i = 0; i < board->count; i++)
    {
      const ShotStack *stack = &best->choices[i]->stack;

      n_marks += count_meetings (&best->bottles[i]);
      for (int layer = 0; layer < stack->height; layer++)
        n_marks +=
            stack->pieces[layer].hidden > 0 || board->vessels[i].styles[SHOT_STYLE_LIQUID] < 0.5f;
    }
  if (n_marks < (misfit < MISFIT ? LEAST_MARKS : AMPLE_MARKS))
    doubt_bottle (best, board, find_roomiest (best, board));
}

static void
mark_colour (ShotReading *best, const ShotBoard *board, WaterColour colour)
{
  for (int i = 0; i < board->count; i++)
    for (int layer = 0; layer < best->bottles[i].height; layer++)
      if (best->bottles[i].layers[layer] == colour && !shot_reading_is_covered (best, i))
        best->doubtful[i] |= 1U << layer;
}

/* Two colours that are read as one still add up. So it is suspect if just one of several fills more
 * than a bottle. */
static void
mark_lone_repeat (ShotReading *best, const ShotBoard *board, const WaterLevel *level)
{
  guint largest = 0, n_colours = 0, n_repeats = 0;
  WaterColour repeat = WATER_EMPTY;

  for (guint i = 0; i < level->n_bottles; i++)
    largest = MAX (largest, level->bottles[i].capacity);
  for (WaterColour colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    {
      guint count = water_level_count (level, colour);

      n_colours += count > 0;
      if (count > largest)
        repeat = colour, n_repeats++;
    }
  if (n_repeats == 1 && n_colours > 2 && !water_rules_is_sorted (level))
    mark_colour (best, board, repeat);
}

/* A dark colour may pass for a hidden layer, and any counts then add up. So it is suspect if just
 * one bottle hides any, beside mixed ones that show all of theirs. */
static void
mark_lone_hiding (ShotReading *best, const ShotBoard *board)
{
  int n_hiding = 0, n_mixed = 0;

  for (int i = 0; i < board->count; i++)
    if (!shot_reading_is_covered (best, i))
      {
        const WaterBottle *bottle = &best->bottles[i];

        if (memchr (bottle->layers, WATER_HIDDEN, bottle->height) != NULL)
          n_hiding++;
        else
          n_mixed += count_meetings (bottle) > 0;
      }
  if (n_hiding == 1 && n_mixed > 0)
    mark_colour (best, board, WATER_HIDDEN);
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
  mark_guessed_capacity (best, readings, &level);
  mark_lone_repeat (best, board, &level);
  mark_lone_hiding (best, board);

  for (int i = 0; i < board->count; i++)
    {
      n_marked += __builtin_popcount (best->doubtful[i]);
      n_slots += best->bottles[i].capacity;
    }
  return !best->adds_up || best->is_jammed || best->cost > MISREAD || n_marked > n_slots / 2;
}
