#include "core/water/later/colour-match.h"

#include "core/water/rules/colour-name.h"
#include "core/water/rules/oklab.h"

/* How far apart in Oklab two views of one colour may be. Different colours of one game are further
 * apart than the close limit. */
static const double reach[] = {
  [WATER_COLOUR_MATCH_CLOSE] = 0.045, [WATER_COLOUR_MATCH_LOOSE] = 0.3
};

/* Whether the look of @swatch was chosen to go with its name, and not seen in a game. */
static gboolean
is_made_up (const WaterSwatch *swatch)
{
  guint32 rgb;

  return !water_colour_name_to_rgb (swatch->name, &rgb) || rgb == swatch->rgb;
}

/* The distance between two colours. In a level from text, equal names match first, and Orange is
 * no view of Red. */
static double
measure (const WaterPalette *palette,
         WaterColour colour,
         const WaterDocument *other,
         WaterColour theirs)
{
  const WaterSwatch *swatch = &other->palette.swatches[theirs];

  if (other->picture.pixels == NULL && water_palette_find (palette, swatch->name) == colour)
    return -1;
  if (other->picture.pixels == NULL && !water_colour_name_to_rgb (swatch->name, NULL))
    return G_MAXDOUBLE;
  if (other->picture.pixels == NULL && is_made_up (swatch) &&
      is_made_up (&palette->swatches[colour]) && swatch->rgb != palette->swatches[colour].rgb)
    return G_MAXDOUBLE;
  return water_oklab_distance (water_oklab_from_rgb (palette->swatches[colour].rgb),
                               water_oklab_from_rgb (swatch->rgb));
}

/* Pairs the two closest colours, then the closest of those that are left, and so on. */
static void
pair_up (const WaterPalette *palette, const WaterDocument *other, double furthest, WaterColour *map)
{
  g_autofree double *distances =
      g_new (double, (gsize) palette->n_colours * other->palette.n_colours);
  guint n = palette->n_colours, n_pairs = n * other->palette.n_colours;
  guint64 taken = 0;

  for (guint i = 0; i < n_pairs; i++)
    distances[i] = measure (palette, i % n + 1, other, i / n + 1);
  for (;;)
    {
      guint best = n_pairs;

      for (guint i = 0; i < n_pairs; i++)
        if (map[i / n + 1] == WATER_EMPTY && !(taken & WATER_BIT (i % n)) &&
            distances[i] <= furthest && (best == n_pairs || distances[i] < distances[best]))
          best = i;
      if (best == n_pairs)
        return;
      map[best / n + 1] = best % n + 1;
      taken |= WATER_BIT (best % n);
    }
}

/* Under its own name or, where that is taken, the free one that suits its look best. */
static WaterColour
add (WaterPalette *palette, const WaterSwatch *swatch)
{
  guint n_named;
  const WaterNamedColour *named = water_colour_name_list (&n_named);
  const char *name = swatch->name;
  double least = water_palette_find (palette, name) == WATER_EMPTY ? -1 : G_MAXDOUBLE;

  for (guint i = 0; i < n_named; i++)
    {
      double misfit = water_oklab_misfit (water_oklab_from_rgb (named[i].rgb),
                                          water_oklab_from_rgb (swatch->rgb));

      if (misfit < least && water_palette_find (palette, named[i].name) == WATER_EMPTY)
        name = named[i].name, least = misfit;
    }
  return water_palette_add (palette, name, swatch->rgb);
}

static gboolean
translate (WaterColour *colour, const WaterPalette *from, WaterPalette *to, WaterColour *map)
{
  if (*colour == WATER_EMPTY || *colour == WATER_HIDDEN)
    return TRUE;
  if (map[*colour] == WATER_EMPTY)
    map[*colour] = add (to, &from->swatches[*colour]);
  *colour = map[*colour];
  return *colour != WATER_EMPTY;
}

gboolean
water_colour_match_match (WaterPalette *palette,
                          const WaterDocument *other,
                          WaterColourMatch match,
                          WaterLevel *level)
{
  WaterColour map[WATER_MAX_COLOURS + 1] = { 0 };
  gboolean fits = TRUE;

  pair_up (palette, other, reach[match], map);
  *level = other->level;
  for (guint i = 0; i < level->n_bottles; i++)
    for (guint j = 0; j < level->bottles[i].height; j++)
      fits &= translate (&level->bottles[i].layers[j], &other->palette, palette, map);
  for (guint i = 0; i < level->n_obstacles; i++)
    {
      fits &= translate (&level->obstacles[i].colour, &other->palette, palette, map);
      fits &= translate (&level->obstacles[i].until_colour, &other->palette, palette, map);
    }
  return fits;
}
