#include "core/water/page/cure.h"

#include "core/water/correction/pick-colour.h"
#include "core/water/rules/oklab.h"

#include <math.h>

#define MAX_BLAMED 4      /* with more colours wrong, reading again is quicker than correcting */
#define SHADES_APART 0.15 /* in Oklab: what light and shadow can do to one colour */
#define PER_FELLOW 0.05   /* against a layer, for each of its colour: strays are few */

static double
measure_distance (guint32 rgb, guint32 other)
{
  return water_oklab_distance (water_oklab_from_rgb (rgb), water_oklab_from_rgb (other));
}

/* How near @rgb is to a colour that is short, other than @own. */
static double
measure_to_short (const WaterScene *scene, guint32 rgb, WaterColour own)
{
  const WaterPalette *palette = &scene->document->palette;
  double least = 1;

  for (guint colour = 1; colour <= palette->n_colours; colour++)
    if (colour != own && scene->counts.missing[colour] > 0)
      least = fmin (least, measure_distance (rgb, palette->swatches[colour].rgb));
  return least;
}

/* Two short colours that look alike are one colour, read as two. */
static gboolean
lacks_bottle (const WaterScene *scene)
{
  const WaterCounts *counts = &scene->counts;
  WaterColour first;

  if (counts->missing_bottles > 0)
    return TRUE;
  if (counts->lacking != water_level_usual_capacity (&scene->shown) ||
      __builtin_popcountll (counts->blamed) != 2)
    return FALSE;
  first = __builtin_ctzll (counts->blamed);
  return measure_to_short (scene, scene->document->palette.swatches[first].rgb, first) >
         SHADES_APART;
}

WaterCure
water_cure_find (const WaterScene *scene)
{
  const WaterPictureSource *picture = &scene->document->picture;
  int n_blamed = __builtin_popcountll (scene->counts.blamed);

  if (scene->correction->tool == WATER_TOOL_BOX)
    return scene->correction->failed ? WATER_CURE_TYPE_IN : WATER_CURE_NONE;
  if (scene->counts.valid && scene->open_question == WATER_OPEN_QUESTION_MISREAD)
    return picture->pixels == NULL || picture->hinted ? WATER_CURE_CONFIRM : WATER_CURE_READ_AGAIN;
  if (scene->counts.valid && scene->open_question == WATER_OPEN_QUESTION_DOUBT)
    return WATER_CURE_CONFIRM;
  if (scene->counts.valid || scene->counts.stray_obstacle ||
      !water_correction_lines_up (scene->document))
    return WATER_CURE_NONE;
  if (lacks_bottle (scene))
    return WATER_CURE_ADD_BOTTLE;
  if (n_blamed > 0 && n_blamed <= MAX_BLAMED)
    return WATER_CURE_CORRECT_LAYER;
  return picture->hinted ? WATER_CURE_TYPE_IN : WATER_CURE_READ_AGAIN;
}

/* Less for a layer that is likelier to be wrong. */
static double
measure_trust (const WaterScene *scene, WaterSlot slot)
{
  WaterColour colour = scene->shown.bottles[slot.bottle].layers[slot.layer];

  if (!water_counts_blame (&scene->counts, colour))
    return INFINITY;
  return measure_to_short (scene, water_pick_colour_get_rgb (scene->document, slot), colour) +
         PER_FELLOW * scene->counts.layers[colour] + (scene->counts.missing[colour] > 0);
}

WaterSlot
water_cure_find_layer (const WaterScene *scene)
{
  WaterSlot best = { 0 };

  for (WaterSlot slot = { 0 }; slot.bottle < scene->shown.n_bottles; slot.bottle++)
    for (slot.layer = 0; slot.layer < scene->shown.bottles[slot.bottle].height; slot.layer++)
      if (measure_trust (scene, slot) < measure_trust (scene, best))
        best = slot;
  return best;
}
