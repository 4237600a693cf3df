/* A reading starts at 1, and loses for each way in which it differs from the picture, from a
 * valid level, and from the boards that games lay out. Only the order of readings matters, and
 * the weights were set so that a fault in the picture or the counts outweighs an unusual board. */
#include "water/screenshot/score.h"

static float
picture_faults (const ShotReading *reading, const ShotCells *cells, const ShotFill *fill)
{
  const WaterLevel *level = &reading->shot.level;
  float impurity = 0, odd = 0, spill = 0, match = 0;
  int n_layers = reading->n_known + reading->n_hidden;

  for (guint i = 0; i < level->n_bottles; i++)
    {
      int source = reading->sources[i], first = cells->first[source];
      int top = first + fill->heights[source] - 1;

      for (int cell = first; cell < cells->first[source + 1]; cell++)
        {
          if (cell <= top)
            impurity += cells->cells[cell].impurity;
          odd += fill->odd[cell];
        }
      if (top >= first)
        spill += cells->cells[top].spill;
      match += cells->board->bottles[source].match / level->n_bottles;
    }
  return (1.2f * impurity + 0.6f * odd + 0.5f * spill) / n_layers + 0.01f * reading->strain +
         0.3f * (1 - match);
}

static int
common_divisor (int a, int b)
{
  return b == 0 ? a : common_divisor (b, a % b);
}

/* Too fine a lattice cuts every layer into the same number of pieces, and finds long runs. */
static float
run_faults (const WaterLevel *level)
{
  int divisor = 0, n_joints = 0, n_merged = 0;

  for (guint i = 0; i < level->n_bottles; i++)
    for (int layer = 1, run = 1; layer <= level->bottles[i].height; layer++, run++)
      {
        const WaterColour *layers = level->bottles[i].layers;
        gboolean is_top = layer == level->bottles[i].height;

        n_joints += !is_top;
        if (!is_top && layers[layer] == layers[layer - 1] && layers[layer] != WATER_HIDDEN)
          n_merged++;
        else
          {
            divisor = common_divisor (divisor, run);
            run = 0;
          }
      }
  return 0.15f * (divisor > 1) + 0.15f * n_merged / MAX (1, n_joints);
}

static float
level_faults (const ShotReading *reading)
{
  const WaterLevel *level = &reading->shot.level;
  int n_layers = reading->n_known + reading->n_hidden, room = -n_layers, n_unusual = 0;
  float faults = 0.6f * reading->n_misfits / reading->n_known + run_faults (level);

  for (guint i = 0; i < level->n_bottles; i++)
    {
      const WaterBottle *bottle = &level->bottles[i];

      room += bottle->capacity;
      n_unusual += bottle->capacity != reading->capacity;
      /* The layer that pours next is always shown. */
      if (bottle->height > 0 && bottle->layers[bottle->height - 1] == WATER_HIDDEN)
        faults += 0.3f / level->n_bottles;
    }
  if (reading->n_misfits > 0)
    faults += 0.05f;
  /* Hidden layers let almost any counts pass, so passing says less. */
  if (reading->n_hidden > 0)
    faults += 0.05f + 0.15f * (n_unusual == 0 && n_layers % reading->capacity != 0);
  if (room == 0)
    faults += 0.25f;
  if (room > n_layers)
    faults += 0.15f * logf ((float) room / n_layers);
  if (reading->shot.n_colours == 1)
    faults += 0.4f;
  if (reading->capacity < 4)
    faults += reading->capacity == 3 ? 0.04f : 0.35f;
  return faults + 0.3f * n_unusual / level->n_bottles;
}

static float
layout_faults (const ShotReading *reading, const ShotCells *cells)
{
  const WaterScreenshot *shot = &reading->shot;
  float headroom = shot_cells_room (cells) - reading->capacity;
  float base = cells->lattice.base / cells->lattice.pitch;
  int n_alone = 0;

  for (guint row = 0; row < shot->n_rows; row++)
    n_alone += shot->row_lengths[row] == 1;
  return 0.1f * fmaxf (0, headroom - 1) + 0.4f * fmaxf (0, fabsf (base - 0.05f) - 0.3f) +
         0.5f * n_alone / shot->level.n_bottles;
}

void
shot_reading_score (ShotReading *reading, const ShotCells *cells, const ShotFill *fill)
{
  float area =
      (reading->n_known + reading->n_hidden) * cells->lattice.pitch * cells->board->outline->width;

  reading->quality = 1 - picture_faults (reading, cells, fill) - level_faults (reading) -
                     layout_faults (reading, cells);
  reading->score = 0.8f * logf (fmaxf (reading->quality, 1e-3f)) +
                   0.3f * logf (reading->shot.level.n_bottles) + 0.15f * logf (area);
}
