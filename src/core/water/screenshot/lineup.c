#include "core/water/screenshot/lineup.h"

#define WIDTH 48     /* of a box, in the lineup */
#define SPACING 72   /* from one box to the next */
#define MARGIN WIDTH /* above and below */

static void
copy_bottle (ShotLineup *self, const ShotImage *image, WaterBox box, int index)
{
  int height = self->board.usual_height;

  for (int y = 0; y < self->image->height; y++)
    for (int x = 0; x < SPACING; x++)
      {
        double across = box.x + box.width * (0.5 + (x + 0.5 - SPACING / 2.0) / WIDTH);
        double down = box.y + box.height * (y + 0.5 - MARGIN) / height;

        self->image->pixels[y * self->image->width + index * SPACING + x] =
            shot_image_at (image, (int) (across / image->scale), (int) (down / image->scale));
      }
}

/* How much the colour changes at @reach from the middle of every box, on both sides. */
static float
measure_walls (const ShotLineup *self, int reach)
{
  float sum = 0;

  for (int middle = SPACING / 2; middle < self->image->width; middle += SPACING)
    for (int y = MARGIN; y < MARGIN + self->board.usual_height; y += 2)
      for (int x = middle - reach; x <= middle + reach; x += 2 * reach)
        sum += shot_float_min (30, shot_colour_distance (shot_image_at (self->image, x - 2, y),
                                                         shot_image_at (self->image, x + 1, y)));
  return sum;
}

/* A box that is drawn by hand has some backdrop in it. */
static int
find_width (const ShotLineup *self)
{
  int best = WIDTH / 2;
  float most = 0;

  for (int reach = WIDTH / 2; reach >= WIDTH * 3 / 10; reach--)
    {
      float walls = measure_walls (self, reach);

      if (walls > most)
        most = walls, best = reach;
    }
  return 2 * best;
}

ShotLineup *
shot_lineup_new (const ShotImage *image, const ShotPlaces *places)
{
  ShotLineup *self = g_new0 (ShotLineup, 1);
  int count = (int) places->count, width;
  int height = CLAMP (WIDTH * places->boxes[0].height / places->boxes[0].width, WIDTH, 12 * WIDTH);

  self->image = g_malloc0 (sizeof (ShotImage) +
                           sizeof (ShotColour) * count * SPACING * (height + 2 * MARGIN));
  *self->image = (ShotImage){ count * SPACING, height + 2 * MARGIN, 1 };
  self->board = (ShotBoard){ .outline = &self->outline, .usual_height = height, .count = count };
  for (int i = 0; i < count; i++)
    copy_bottle (self, image, places->boxes[i], i);

  width = find_width (self);
  self->narrowing = (float) width / WIDTH;
  self->outline =
      (ShotOutline){ .width = width, .corner_width = width / 2, .corner_height = width / 3 };
  for (int i = 0; i < count; i++)
    self->board.bottles[i] = (ShotBottle){ .left = i * SPACING + (SPACING - width) / 2,
                                           .bottom = MARGIN + height,
                                           .height = height,
                                           .match = 1 };
  return self;
}

void
shot_lineup_free (ShotLineup *self)
{
  g_free (self->image);
  g_free (self);
}
