#include "core/water/screenshot/light.h"

#include "core/water/screenshot/weights.h"

static const ShotColour white = { 100, 0, 0 };

/* Of the darker side, since the other may show a wall or a pattern. */
static float
lightness_beside (const ShotCell *cell)
{
  return shot_float_min (cell->beside[0].l, cell->beside[1].l);
}

static void
lift_veil (ShotColour *colours, const ShotCells *cells)
{
  float lightnesses[SHOT_MAX_CELLS], darkest;

  for (int i = 0; i < cells->count; i++)
    lightnesses[i] = lightness_beside (&cells->cells[i]);
  darkest = shot_float_quantile (lightnesses, cells->count, GLARE_CLEAR);
  for (int i = 0; i < cells->count; i++)
    {
      float veil = (lightness_beside (&cells->cells[i]) - darkest) / (white.l + 1 - darkest);

      colours[i] = shot_colour_add (white, shot_colour_add (colours[i], white, -1),
                                    1 / (1 - CLAMP (veil, 0, GLARE_MAX)));
    }
}

void
shot_light_allow (ShotCells *cells, ShotLight light)
{
  ShotColour colours[SHOT_MAX_CELLS];

  if (light == SHOT_LIGHT_EVEN)
    return;
  cells->uneven = TRUE;
  for (int i = 0; i < cells->count; i++)
    colours[i] = cells->cells[i].colour;
  if (light == SHOT_LIGHT_GLARE)
    lift_veil (colours, cells);
  for (int p = 0; p < cells->count; p++)
    for (int q = 0; q < p; q++)
      cells->distances[p * cells->count + q] = cells->distances[q * cells->count + p] =
          shot_colour_distance_paled (colours[p], colours[q]);
}
