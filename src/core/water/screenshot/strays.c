/* Part of a board can be a valid level by chance, and easily so where layers are hidden. One patch
 * of a level's colour may be a button, but two on top of each other are a bottle that was missed.
 */
#include "core/water/screenshot/strays.h"

#include "core/water/screenshot/weights.h"

typedef struct
{
  const WaterPictureReading *shot;
  const ShotImage *image;
  ShotColour colours[WATER_MAX_COLOURS + 1];
  float width, pitch;
} Hunt;

static gboolean
shows (const Hunt *hunt, guint colour, float x, float y)
{
  return shot_colour_distance (shot_image_at (hunt->image, x, y), hunt->colours[colour]) <
         STRAY_MATCH;
}

static gboolean
is_in_a_bottle (const Hunt *hunt, float x, float y)
{
  for (guint i = 0; i < hunt->shot->level.n_bottles; i++)
    {
      WaterBox box = hunt->shot->boxes[i];

      if (!(hunt->shot->unknown_covers & WATER_BIT (i)) && x >= box.x - hunt->width / 4 &&
          x <= box.x + box.width + hunt->width / 4 && y >= box.y - hunt->pitch &&
          y <= box.y + box.height + hunt->pitch)
        return TRUE;
    }
  return FALSE;
}

/* The colour of a layer at (@x, @y), or WATER_EMPTY. */
static WaterColour
find_layer (const Hunt *hunt, float x, float y)
{
  float dx = STRAY_REACH * hunt->width, dy = STRAY_REACH * hunt->pitch;

  for (guint colour = 1; colour <= hunt->shot->n_colours; colour++)
    if (shows (hunt, colour, x, y) && shows (hunt, colour, x - dx, y) &&
        shows (hunt, colour, x + dx, y) && shows (hunt, colour, x, y - dy) &&
        shows (hunt, colour, x, y + dy) &&
        !shows (hunt, colour, x - STRAY_CLEAR * hunt->width, y) &&
        !shows (hunt, colour, x + STRAY_CLEAR * hunt->width, y))
      return colour;
  return WATER_EMPTY;
}

gboolean
shot_strays_exist (const WaterPictureReading *shot, const ShotImage *image)
{
  Hunt hunt = { shot, image, .width = shot->boxes[0].width,
                .pitch = (float) shot->boxes[0].height / shot->level.bottles[0].capacity };
  int across = MAX (2, hunt.width / 6), down = MAX (2, hunt.pitch / 5);

  for (guint colour = 1; colour <= shot->n_colours; colour++)
    hunt.colours[colour] = shot_colour_from_rgb (shot->rgb[colour]);
  for (int y = hunt.pitch; y < image->height; y += down)
    for (int x = 0; x < image->width; x += across)
      {
        WaterColour lower = find_layer (&hunt, x, y), upper;

        if (lower == WATER_EMPTY || is_in_a_bottle (&hunt, x, y))
          continue;
        upper = find_layer (&hunt, x, y - hunt.pitch);
        if (upper != WATER_EMPTY && upper != lower && !is_in_a_bottle (&hunt, x, y - hunt.pitch))
          return TRUE;
      }
  return FALSE;
}
