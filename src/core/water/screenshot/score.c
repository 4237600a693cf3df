/* A reading starts at 1, and loses for each way in which it differs from the picture, from a
 * valid level, and from the boards that games lay out. Only the order of readings matters, and
 * the weights were set so that a fault in the picture or the counts outweighs an unusual board. */
#include "core/water/screenshot/score.h"

#define USUAL_EMPTIES 4 /* more than these are likelier to be gaps or lines in the backdrop */

/* Games keep their colours well clear of the background. */
static float
faintness (const ShotCell *cell)
{
  return shot_float_max (0, 1 - shot_colour_distance (cell->colour, cell->beside[0]) / 25);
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
            odd += CLAMP (1 - cell->glyph.question / 0.6f, 0, 0.7f);
        }
      mismatch += 1 - cells->board->bottles[bottle].match;
      n_layers += fill->heights[bottle];
      n_bottles++;
    }
  return (1.2f * impurity + 0.6f * odd + 0.5f * spill) / n_layers + 0.3f * mismatch / n_bottles;
}

/* Too fine a lattice cuts every layer into pieces, and so finds long runs and no lone layer. */
static float
run_faults (const WaterLevel *level)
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
  return 0.17f * shot_float_max (0, 1 - 5 * n_lone / n_runs) + 0.15f * (1 - n_runs / n_layers);
}

static float
level_faults (const ShotReading *reading)
{
  const WaterLevel *level = &reading->shot.level;
  int n_layers = reading->n_known + reading->n_hidden, room = -n_layers, n_unusual = 0, n_full = 0;
  float faults = 0.6f * reading->n_misfits / reading->n_known + run_faults (level);

  for (guint i = 0; i < level->n_bottles; i++)
    {
      const WaterBottle *bottle = &level->bottles[i];

      room += bottle->capacity;
      n_full += bottle->height == bottle->capacity;
      n_unusual += bottle->capacity != reading->capacity;
      /* The layer that pours next is always shown. */
      if (bottle->height > 0 && bottle->layers[bottle->height - 1] == WATER_HIDDEN)
        faults += 0.3f / level->n_bottles;
    }
  if (reading->n_misfits > 0)
    faults += 0.1f;
  /* Hidden layers let almost any counts pass, so passing says less. */
  if (reading->n_hidden > 0)
    faults += 0.05f + 0.15f * (n_unusual == 0 && n_layers % MAX (1, reading->capacity) != 0);
  if (n_full == 0)
    faults += 0.08f;
  if (room == 0)
    faults += 0.25f;
  if (room > n_layers)
    faults += 0.15f * logf ((float) room / n_layers);
  if (reading->shot.n_colours == 1)
    faults += 0.4f;
  if (reading->capacity < 4)
    faults += reading->capacity == 3 ? 0.04f : 0.35f;
  return faults + 0.005f * ABS (reading->capacity - 4) + 0.3f * n_unusual / level->n_bottles;
}

static float
layout_faults (const ShotReading *reading, const ShotCells *cells)
{

  float headroom = shot_cells_room (cells) - reading->capacity;
  float base = cells->lattice.base / cells->lattice.pitch;

  return 0.1f * shot_float_max (0, headroom - 1) +
         0.4f * shot_float_max (0, fabsf (base - 0.05f) - 0.3f) +
         0.5f * reading->n_astray / reading->shot.level.n_bottles;
}

void
shot_score_reading (ShotReading *reading, const ShotCells *cells, const ShotFill *fill)
{
  const WaterLevel *level = &reading->shot.level;
  float area =
      (reading->n_known + reading->n_hidden) * cells->lattice.pitch * cells->board->outline->width;

  int n_empty = 0;

  for (guint i = 0; i < level->n_bottles; i++)
    n_empty += level->bottles[i].height == 0;
  reading->quality = 1 - shot_score_faults (cells, fill) - 0.01f * reading->strain -
                     level_faults (reading) - layout_faults (reading, cells);
  reading->score = logf (shot_float_max (reading->quality, FLT_MIN)) +
                   0.3f * logf (level->n_bottles - MAX (0, n_empty - USUAL_EMPTIES)) +
                   0.1f * logf (area);
}
