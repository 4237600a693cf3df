/* A reading starts at 1, and loses for each way in which it differs from the picture, from a
 * valid level, and from the boards that games lay out. */
#include "core/water/screenshot/score.h"

#include "core/water/screenshot/weights.h"

/* Games keep their colours well clear of the background. */
static float
faintness (const ShotCell *cell)
{
  float clear = shot_cells_is_white_on_pale (cell) ? PALE_LIMIT : SCORE_CLEAR;

  if (cell->ringed)
    return 0;
  return shot_float_max (0, 1 - shot_colour_distance (cell->colour, cell->beside[0]) / clear);
}

float
shot_score_faults (const ShotCells *cells, const ShotFill *fill)
{
  float impurity = 0, odd = 0, spill = 0, mismatch = 0;
  int n_layers = 0, n_bottles = 0;

  for (int bottle = 0; bottle < cells->board->count; bottle++)
    {
      int first = cells->first[bottle], top = first + fill->heights[bottle] - 1;

      if (fill->locked[bottle])
        continue;
      for (int i = first; i < cells->first[bottle + 1]; i++)
        {
          const ShotCell *cell = &cells->cells[i];

          impurity += i <= top ? cell->impurity : 0;
          spill += i == top ? cell->spill : 0;
          odd += fill->odd[i];
          if (fill->kinds[i] == SHOT_CELL_COLOUR)
            odd += faintness (cell);
          else if (fill->kinds[i] == SHOT_CELL_HIDDEN)
            odd += CLAMP (1 - cell->glyph.question / SCORE_QUESTION, 0, SCORE_NO_QUESTION);
        }
      mismatch += 1 - cells->board->bottles[bottle].match;
      n_layers += fill->heights[bottle];
      n_bottles++;
    }
  /* The top piece's upper face has its colour too. */
  if (cells->board->pegs)
    {
      impurity *= SCORE_PEG_IMPURITY;
      spill = 0;
    }
  return (SCORE_IMPURITY * impurity + SCORE_ODD * odd + SCORE_SPILL * spill) / n_layers +
         SCORE_MISMATCH * mismatch / n_bottles;
}

/* Too fine a lattice cuts every layer into pieces, and so finds long runs and no lone layer. */
static float
run_faults (const WaterLevel *level, int capacity)
{
  float n_runs = 0, n_lone = 0, n_layers = 0;

  for (guint i = 0; i < level->n_bottles; i++)
    for (int layer = 0, start = 0; layer < level->bottles[i].height; layer++)
      {
        const WaterColour *layers = level->bottles[i].layers;

        if (layers[layer] != WATER_HIDDEN && layer + 1 < level->bottles[i].height &&
            layers[layer + 1] == layers[layer])
          continue;
        if (layers[layer] != WATER_HIDDEN)
          {
            n_runs++;
            n_lone += layer == start;
            n_layers += layer + 1 - start;
          }
        start = layer + 1;
      }
  /* Half of a small capacity is too small to be the truth. */
  return SCORE_NO_LONE * (capacity >= SCORE_DOUBLED) *
             shot_float_max (0, 1 - SCORE_LONE_SHARE * n_lone / n_runs) +
         SCORE_LONG_RUNS * (1 - n_runs / n_layers);
}

/* Games seldom give a colour two bottles, but a pattern that was taken for layers repeats. */
static float
repeat_faults (const ShotReading *reading)
{
  const WaterLevel *level = &reading->shot.level;
  int counts[WATER_HIDDEN + 1] = { 0 }, largest = 0, n_repeated = 0;

  for (guint i = 0; i < level->n_bottles; i++)
    {
      largest = MAX (largest, level->bottles[i].capacity);
      for (int layer = 0; layer < level->bottles[i].height; layer++)
        counts[level->bottles[i].layers[layer]]++;
    }
  for (guint colour = 1; colour <= reading->shot.n_colours; colour++)
    n_repeated += MAX (0, counts[colour] - largest);
  return SCORE_REPEATED * n_repeated / reading->n_known;
}

/* Those of one layer, which lies on the floor, where the glass changes a colour most. */
static int
count_lone_colours (const WaterPictureReading *shot)
{
  int count = 0;

  for (guint i = 0; i < shot->level.n_bottles; i++)
    {
      WaterColour lowest = shot->level.bottles[i].layers[0];

      count += lowest != WATER_EMPTY && lowest != WATER_HIDDEN &&
               water_level_count (&shot->level, lowest) == 1;
    }
  return count;
}

static float
level_faults (const ShotReading *reading)
{
  const WaterLevel *level = &reading->shot.level;
  int n_layers = reading->n_known + reading->n_hidden, room = -n_layers, n_unusual = 0, n_full = 0;
  guint n_open = level->n_bottles - reading->n_covered;
  float faults = SCORE_MISFITS * reading->n_misfits / reading->n_known +
                 run_faults (level, reading->capacity) + repeat_faults (reading);

  for (guint i = 0; i < level->n_bottles; i++)
    {
      const WaterBottle *bottle = &level->bottles[i];

      room += bottle->capacity;
      n_full += i < n_open && bottle->height == bottle->capacity;
      n_unusual += bottle->capacity != reading->capacity;
      /* The layer that pours next is always shown. */
      if (i < n_open && bottle->height > 0 && bottle->layers[bottle->height - 1] == WATER_HIDDEN)
        faults += SCORE_HIDDEN_TOP / level->n_bottles;
    }
  if (reading->n_misfits > 0)
    faults += SCORE_ANY_MISFIT;
  /* Hidden layers let almost any counts pass, so passing says less. */
  if (reading->n_hidden > 0)
    faults += SCORE_HIDDEN + SCORE_RAGGED * (n_unusual + reading->n_covered == 0 &&
                                             n_layers % MAX (1, reading->capacity) != 0);
  if (n_full == 0)
    faults += reading->n_covered > 0 ? SCORE_NONE_SEEN_FULL : SCORE_NONE_FULL;
  if (room == 0)
    faults += SCORE_NO_ROOM;
  if (room > n_layers)
    faults += SCORE_SPARSE * logf ((float) room / n_layers);
  if (reading->shot.n_colours == 1)
    faults += SCORE_ONE_COLOUR;
  if (reading->capacity < USUAL_CAPACITY)
    faults += reading->capacity == 3 ? SCORE_THREE_LAYERS : SCORE_TWO_LAYERS;
  /* Covers may hide the rest of any colour, so the counts cannot rule out a split one, or a layer
   * too many. */
  if (reading->n_covered > 0)
    faults += SCORE_COVERED_LARGE * (reading->capacity > USUAL_CAPACITY) +
              SCORE_COVERED_LONE * count_lone_colours (&reading->shot);
  return faults + SCORE_CAPACITY * ABS (reading->capacity - USUAL_CAPACITY) +
         SCORE_UNUSUAL * n_unusual / level->n_bottles;
}

/* A plate read as a piece gives every stack the same foot, and an upper face doubles every top.
 * Late in a game the tops are doubled anyway, which exact counts can vouch for. */
static float
stack_faults (const ShotReading *reading)
{
  const WaterLevel *level = &reading->shot.level;
  gboolean same_foot = TRUE, mixed = FALSE, doubled = reading->n_hidden + reading->n_misfits > 0;
  WaterColour foot = WATER_EMPTY;

  for (guint i = 0; i < level->n_bottles; i++)
    {
      const WaterBottle *stack = &level->bottles[i];

      if (stack->height < 2)
        continue;
      foot = foot == WATER_EMPTY ? stack->layers[0] : foot;
      mixed |= memcmp (stack->layers, stack->layers + 1, stack->height - 1) != 0;
      same_foot &= stack->layers[0] == foot && foot != WATER_HIDDEN;
      doubled &= stack->layers[stack->height - 1] == stack->layers[stack->height - 2];
    }
  return SCORE_FALSE_PIECE * (same_foot + doubled) + SCORE_UNMIXED * !mixed;
}

static float
layout_faults (const ShotReading *reading, const ShotCells *cells)
{
  float headroom = shot_cells_room (cells) - reading->capacity;
  float base = cells->lattice.base / cells->lattice.pitch;
  int n_motley = 0;

  for (int i = 0; i < cells->board->n_covers; i++)
    n_motley += !cells->board->covers[i].tag.plain;
  if (cells->board->pegs)
    return stack_faults (reading) + (reading->n_hidden > 0) * SCORE_PLATE * base;
  return SCORE_MOTLEY_COVER * (n_motley > 0) + SCORE_HEADROOM * shot_float_max (0, headroom - 1) +
         SCORE_THIN *
             shot_float_max (0, 1 - cells->lattice.pitch /
                                        (SCORE_USUAL_PITCH * cells->board->outline->width)) +
         SCORE_BASE * shot_float_max (0, fabsf (base - SCORE_USUAL_BASE) - SCORE_BASE_SLACK) +
         SCORE_ASTRAY * reading->n_astray / reading->shot.level.n_bottles;
}

static float
combine (float quality, float n_bottles, float area)
{
  return logf (shot_float_max (quality, FLT_MIN)) + SCORE_BOTTLES * logf (n_bottles) +
         SCORE_AREA * logf (area);
}

void
shot_score_reading (ShotReading *reading, const ShotCells *cells, const ShotFill *fill)
{
  const WaterLevel *level = &reading->shot.level;
  int n_layers = reading->n_known + reading->n_hidden - reading->n_covered * reading->capacity;
  float area = n_layers * cells->lattice.pitch * cells->board->outline->width;
  int n_empty = 0;

  for (guint i = 0; i < level->n_bottles; i++)
    n_empty += level->bottles[i].height == 0;
  reading->quality = 1 - shot_score_faults (cells, fill) - SCORE_STRAIN * reading->strain -
                     level_faults (reading) - layout_faults (reading, cells);
  reading->score = combine (reading->quality,
                            level->n_bottles - MAX (0, n_empty - SCORE_USUAL_EMPTIES) -
                                (1 - SCORE_COVER) * reading->n_covered,
                            area);
}

float
shot_score_bound (float n_bottles, float area)
{
  return combine (QUALITY_BEST, n_bottles, n_bottles * area);
}
