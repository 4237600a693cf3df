/* That moves lead to a position says little where layers are hidden, since they can be whatever the
 * position needs. What counts is a known colour in its known place. With k colours, another level
 * has it there one time in k.
 *
 * There are two kinds of such places. Layers that cannot have moved must all agree. And a position
 * that is only a few moves off the line played has the same colours in most of its bottles;
 * since any of the bottles might have been the ones that agree, that is worth less. */
#include "core/water/later/evidence.h"

#include "core/water/document/play.h"

#include <math.h>

/* Those that either shows. The level may have more, so this errs towards weaker evidence. */
static guint
count_colours (const WaterLevel *one, const WaterLevel *other)
{
  guint count = 0;

  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    count += water_level_count (one, colour) > 0 || water_level_count (other, colour) > 0;
  return count;
}

/* The runs that both bottles show in the same place; 0 where they have different colours anywhere.
 */
static guint
count_shared_runs (const WaterBottle *one, const WaterBottle *other)
{
  WaterColour below = WATER_EMPTY;
  guint runs = 0;

  for (guint j = 0; j < MIN (one->height, other->height); j++)
    {
      if (one->layers[j] == WATER_HIDDEN || other->layers[j] == WATER_HIDDEN)
        continue;
      if (one->layers[j] != other->layers[j])
        return 0;
      runs += one->layers[j] != below;
      below = one->layers[j];
    }
  return runs;
}

static double
weigh_likeness (const WaterLevel *position, const WaterLevel *now, guint n_colours)
{
  guint n_filled = 0, n_alike = 0;
  double odds = 1;

  for (guint i = 0; i < now->n_bottles; i++)
    {
      guint runs = count_shared_runs (&position->bottles[i], &now->bottles[i]);

      odds *= pow (n_colours, runs);
      n_alike += runs > 0;
      n_filled += now->bottles[i].height > 0;
    }
  /* Divide by the number of ways to choose the bottles that are alike. */
  for (guint i = 0; i < n_alike; i++)
    odds *= (i + 1.0) / (n_filled - i);
  return odds;
}

double
water_evidence_weigh (const WaterDocument *document, const WaterLevel *now, guint n_witnesses)
{
  guint n_colours = count_colours (&document->level, now), made = 0;
  double odds =
      fmax (pow (n_colours, n_witnesses), weigh_likeness (&document->level, now, n_colours));
  WaterLevel position;

  water_play_get_base (document, &position);
  do
    odds = fmax (odds, weigh_likeness (&position, now, n_colours));
  while (made < document->played.n_pours &&
         water_play_apply (&position, document->played.pours[made++]));
  return odds;
}
