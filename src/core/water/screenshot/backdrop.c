/* The backdrop is whatever large regions can be crossed without meeting an edge. So it may have any
 * gradient, and several parts, such as a wall and a table. */
#include "core/water/screenshot/backdrop.h"

#include "core/water/screenshot/weights.h"

enum
{
  WALL,
  OPEN,
  REACHED,
};

/* Marks as REACHED all that is OPEN and joined to the @count pixels in @queue, and lists it there.
 * Returns the new count. */
static int
flood (guint8 *states, int width, int size, int *queue, int count)
{
  for (int i = 0; i < count; i++)
    {
      int at = queue[i], x = at % width;
      const int neighbours[] = { x > 0 ? at - 1 : -1, x + 1 < width ? at + 1 : -1, at - width,
                                 at + width };

      for (int j = 0; j < 4; j++)
        if (neighbours[j] >= 0 && neighbours[j] < size && states[neighbours[j]] == OPEN)
          {
            states[neighbours[j]] = REACHED;
            queue[count++] = neighbours[j];
          }
    }
  return count;
}

static ShotColour *
shrink (const ShotBackdrop *self, const ShotImage *image)
{
  ShotColour *colours = g_new0 (ShotColour, (gsize) self->width * self->height);
  int step = self->step;

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      for (int i = 0; i < step * step; i++)
        colours[y * self->width + x] = shot_colour_add (
            colours[y * self->width + x],
            shot_image_at (image, x * step + (i & 1), y * step + i / 2), 1.0f / (step * step));
  return colours;
}

/* Whether the @count pixels in @region have the shape of a bottle, clear of the picture's sides. In
 * a close crop, empty glass or a plain cover is as large as a part of the backdrop. */
static gboolean
is_slender (const int *region, int count, int width)
{
  int left = width, right = 0, first = G_MAXINT, last = 0;

  for (int i = 0; i < count; i++)
    {
      left = MIN (left, region[i] % width);
      right = MAX (right, region[i] % width);
      first = MIN (first, region[i]);
      last = MAX (last, region[i]);
    }
  return left > 1 && right < width - 2 && last - first > BACKDROP_SLENDER * (right - left) * width;
}

/* Sets the contrast to 0 in the large regions whose colour changes by less than @flat, and to 1
 * elsewhere. Returns their share of the picture. */
static float
find_regions (ShotBackdrop *self, const ShotColour *colours, float flat)
{
  int width = self->width, size = width * self->height, total = 0;
  g_autofree guint8 *states = g_malloc0 (size);
  g_autofree int *queue = g_new (int, size);

  memset (self->contrast, 1, size);
  for (int at = width; at < size - width; at++)
    states[at] = shot_colour_distance (colours[at - 1], colours[at + 1]) < flat &&
                         shot_colour_distance (colours[at - width], colours[at + width]) < flat
                     ? OPEN
                     : WALL;
  for (int at = 0; at < size; at++)
    if (states[at] == OPEN)
      {
        int count;

        states[at] = REACHED;
        queue[0] = at;
        count = flood (states, width, size, queue, 1);
        if (count <= BACKDROP_MIN_REGION * size || is_slender (queue, count, width))
          continue;
        for (int i = 0; i < count; i++, total++)
          self->contrast[queue[i]] = 0;
      }
  return (float) total / size;
}

/* A block with none of the backdrop in it takes the colour of the nearest that has some. */
static void
average_blocks (ShotBackdrop *self, const ShotColour *colours)
{
  int size = self->columns * self->rows, count = 0;
  g_autofree int *counts = g_new0 (int, size);
  g_autofree int *queue = g_new (int, size);

  for (int y = 0, at = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, at++)
      if (self->contrast[at] == 0)
        {
          int block = y / BACKDROP_BLOCK * self->columns + x / BACKDROP_BLOCK;

          self->blocks[block] = shot_colour_add (self->blocks[block], colours[at], 1);
          counts[block]++;
        }
  for (int i = 0; i < size; i++)
    if (counts[i] < BACKDROP_BLOCK * BACKDROP_BLOCK / 4)
      counts[i] = 0;
    else
      {
        self->blocks[i] = shot_colour_add ((ShotColour){ 0 }, self->blocks[i], 1.0f / counts[i]);
        queue[count++] = i;
      }
  for (int i = 0; i < count; i++)
    {
      int at = queue[i], x = at % self->columns;
      const int neighbours[] = { x > 0 ? at - 1 : -1, x + 1 < self->columns ? at + 1 : -1,
                                 at - self->columns, at + self->columns };

      for (int j = 0; j < 4; j++)
        if (neighbours[j] >= 0 && neighbours[j] < size && counts[neighbours[j]] == 0)
          {
            counts[neighbours[j]] = 1;
            self->blocks[neighbours[j]] = self->blocks[at];
            queue[count++] = neighbours[j];
          }
    }
}

/* Less light scales a, b and the lightness, counted from -16, alike. */
static float
unshaded_distance (ShotColour colour, ShotColour behind)
{
  float light = CLAMP ((colour.l + 16) / (behind.l + 16), BACKDROP_SHADOW, 1);

  return shot_colour_distance (
      colour, (ShotColour){ (behind.l + 16) * light - 16, behind.a * light, behind.b * light });
}

/* Against the nearest of the four blocks around, since the backdrop may change between them. */
static void
measure_pixel (ShotBackdrop *self, ShotColour colour, int x, int y)
{
  float contrast = G_MAXUINT8, unshaded = G_MAXUINT8;

  for (int i = 0; i < 4; i++)
    {
      int column = (x + (i & 1 ? 1 : -1) * BACKDROP_BLOCK / 2) / BACKDROP_BLOCK;
      int row = (y + (i & 2 ? 1 : -1) * BACKDROP_BLOCK / 2) / BACKDROP_BLOCK;
      ShotColour behind =
          self->blocks[MIN (row, self->rows - 1) * self->columns + MIN (column, self->columns - 1)];

      contrast = shot_float_min (contrast, shot_colour_distance (colour, behind));
      unshaded = shot_float_min (unshaded, unshaded_distance (colour, behind));
    }
  self->contrast[y * self->width + x] = 1 + (int) shot_float_min (contrast, G_MAXUINT8 - 1);
  self->unshaded[y * self->width + x] = (int) unshaded;
}

ShotBackdrop *
shot_backdrop_new (const ShotImage *image)
{
  ShotBackdrop *self = g_new0 (ShotBackdrop, 1);
  g_autofree ShotColour *colours = NULL;
  float flat = BACKDROP_FLAT;

  self->step = image->width * image->height > BACKDROP_MAX_PIXELS ? 2 : 1;
  self->width = MAX (1, image->width / self->step);
  self->height = MAX (1, image->height / self->step);
  self->contrast = g_malloc0 ((gsize) self->width * self->height);
  self->unshaded = g_malloc0 ((gsize) self->width * self->height);
  self->columns = (self->width - 1) / BACKDROP_BLOCK + 1;
  self->rows = (self->height - 1) / BACKDROP_BLOCK + 1;
  self->blocks = g_new0 (ShotColour, (gsize) self->columns * self->rows);

  colours = shrink (self, image);
  while (find_regions (self, colours, flat) < BACKDROP_MIN_SHARE && flat < BACKDROP_ROUGHEST)
    flat *= 2;
  average_blocks (self, colours);
  for (int y = 0, at = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, at++)
      if (self->contrast[at] != 0)
        measure_pixel (self, colours[at], x, y);
  return self;
}

void
shot_backdrop_free (ShotBackdrop *self)
{
  g_free (self->contrast);
  g_free (self->unshaded);
  g_free (self->blocks);
  g_free (self);
}

ShotColour
shot_backdrop_get_colour (const ShotBackdrop *self, int x, int y)
{
  int column = x / (self->step * BACKDROP_BLOCK), row = y / (self->step * BACKDROP_BLOCK);

  return self->blocks[CLAMP (row, 0, self->rows - 1) * self->columns +
                      CLAMP (column, 0, self->columns - 1)];
}

guint8 *
shot_backdrop_cut (const ShotBackdrop *self, ShotCut cut)
{
  const guint8 *contrast = cut.shadows ? self->unshaded : self->contrast;
  int size = self->width * self->height, count = 0;
  g_autofree int *queue = g_new (int, size);
  guint8 *states = g_malloc0 (size);

  for (int at = 0; at < size; at++)
    if (contrast[at] <= cut.contrast)
      states[at] = cut.solid && self->contrast[at] != 0 ? OPEN : REACHED;
  for (int at = 0; cut.solid && at < size; at++)
    if (states[at] == REACHED)
      queue[count++] = at;
  flood (states, self->width, size, queue, count);
  for (int at = 0; at < size; at++)
    states[at] = states[at] != REACHED;
  return states;
}
