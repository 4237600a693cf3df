/* A tag hangs in the middle, often in a frame and from a cord. Those are thin, so its colour is
 * that of the thickest even patch there. */
#include "core/water/screenshot/tag.h"

#include "core/water/screenshot/weights.h"

#define N_SIDE_SAMPLES 48

typedef struct
{
  int y, width, height;
  ShotColour colour;
} Patch;

/* Sets the colour of the @cloth, and returns the share of the cover's sides that show it. */
static float
measure_cloth (const ShotImage *image, WaterBox cover, ShotColour *cloth)
{
  ShotColour samples[N_SIDE_SAMPLES];
  int n_alike = 0;

  for (int i = 0; i < N_SIDE_SAMPLES; i++)
    samples[i] = shot_image_at (image, cover.x + cover.width * (i % 2 ? 5 : 1) / 6,
                                cover.y + cover.height * (i + 5) / (N_SIDE_SAMPLES + 12));
  *cloth = shot_colour_median (samples, N_SIDE_SAMPLES);
  for (int i = 0; i < N_SIDE_SAMPLES; i++)
    n_alike += shot_colour_distance_lit (samples[i], *cloth) < COVER_CLOTH;
  return (float) n_alike / N_SIDE_SAMPLES;
}

/* How many pixels beyond (@x, @y) have its colour, up to @limit. */
static int
reach (const ShotImage *image, int x, int y, int dx, int dy, int limit)
{
  ShotColour colour = shot_image_at (image, x, y);
  int count = 0;

  while (count < limit &&
         shot_colour_distance (shot_image_at (image, x + (count + 1) * dx, y + (count + 1) * dy),
                               colour) < TAG_EVEN)
    count++;
  return count;
}

/* A cross would pass for a patch, so the height is taken left and right of the middle too. */
static Patch
measure_patch (const ShotImage *image, int x, int y, int limit)
{
  int left = reach (image, x, y, -1, 0, limit), right = reach (image, x, y, 1, 0, limit);
  Patch patch = { y, left + right + 1, G_MAXINT, shot_image_at (image, x, y) };

  for (int quarter = 1; quarter <= 3; quarter++)
    {
      int column = x - left + patch.width * quarter / 4;

      patch.height = MIN (patch.height, 1 + reach (image, column, y, 0, -1, limit) +
                                            reach (image, column, y, 0, 1, limit));
    }
  return patch;
}

static int
bulk (Patch patch)
{
  return MIN (patch.width, 2 * patch.height) * MIN (patch.height, 2 * patch.width);
}

/* The bulkiest patch that does not lie within @apart rows of row @taken. */
static Patch
find_patch (const ShotImage *image, WaterBox cover, ShotColour cloth, int taken, int apart)
{
  int x = cover.x + cover.width / 2, foot = cover.y + cover.height;
  Patch best = { 0 };

  for (int y = foot - TAG_TO * cover.height; y < foot - TAG_FROM * cover.height;
       y += 1 + cover.width / 32)
    if (ABS (y - taken) >= apart &&
        shot_colour_distance_lit (shot_image_at (image, x, y), cloth) > TAG_CONTRAST)
      {
        Patch patch = measure_patch (image, x, y, cover.width);

        if (MIN (patch.width, patch.height) >= TAG_MIN_SIDE * cover.width &&
            bulk (patch) > bulk (best))
          best = patch;
      }
  return best;
}

/* A bottle of hidden layers is of one colour too, but its top layer reaches from wall to wall, and
 * question marks go on below. */
static gboolean
hangs_on_cloth (const ShotImage *image, WaterBox cover, ShotColour cloth, Patch patch)
{
  int x = cover.x + cover.width / 2, n_rows = 0, n_marked = 0, n_sides = 0;

  for (int y = patch.y + patch.height + cover.width / 4;
       y < cover.y + (1 - TAG_FROM / 2) * cover.height; y++, n_rows++)
    n_marked += shot_colour_distance_lit (shot_image_at (image, x, y), cloth) > TAG_CONTRAST;
  for (int side = -1; side <= 1; side += 2)
    n_sides += shot_colour_distance_lit (
                   shot_image_at (image, x + side * TAG_BESIDE * cover.width, patch.y), cloth) <
               TAG_CONTRAST;
  return n_sides > 0 && n_marked <= TAG_MAX_MARKED * n_rows;
}

ShotTag
shot_tag_find (const ShotImage *image, WaterBox cover)
{
  ShotColour cloth, inside[9];
  ShotTag self = { .plain = measure_cloth (image, cover, &cloth) >= COVER_PLAIN };
  int x = cover.x + cover.width / 2;
  Patch patch, second;

  self.cloth = cloth;
  if (!self.plain)
    return self;
  patch = find_patch (image, cover, cloth, 0, 0);
  if (bulk (patch) < TAG_MIN_AREA * cover.width * cover.width ||
      patch.width > TAG_MAX_SIDE * cover.width)
    return self;

  /* Two alike are the icons on the layers of a sorted bottle. */
  second = find_patch (image, cover, cloth, patch.y, patch.height + cover.width / 4);
  self.present = 2 * bulk (second) < bulk (patch) && hangs_on_cloth (image, cover, cloth, patch);

  patch.y += (reach (image, x, patch.y, 0, 1, cover.width) -
              reach (image, x, patch.y, 0, -1, cover.width)) /
             2;
  for (int i = 0; i < 9; i++)
    inside[i] = shot_image_at (image, x + (i % 3 - 1) * patch.width / 6,
                               patch.y + (i / 3 - 1) * patch.height / 4);
  self.colour = shot_colour_median (inside, 9);
  return self;
}
