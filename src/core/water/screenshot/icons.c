#include "core/water/screenshot/icons.h"

#include "core/water/screenshot/float.h"

#define SIDE 14 /* of the square that is compared, in samples */
#define SLIP 3  /* samples by which a piece's centre may be off */
#define PATCH (SIDE + 2 * SLIP)
#define ICON_SIZE 0.62f /* of the piece */

#define CONTRAST 0.17f /* the least that an icon has: a deviation of 11 in 255 */
#define NOISE 0.08f    /* the unlikeness of two copies of one icon */
#define DISTANCE 70.0f /* between pieces whose icons are unrelated */
#define MAX_PIECES 160 /* bounds the work */

typedef struct
{
  float values[PATCH][PATCH]; /* brightness, less that of the middle square */
  float energy;               /* of the middle square */
} Patch;

static void
take_patch (Patch *self, const SolventPixels *pixels, ShotBox box)
{
  float size = shot_float_min (box.width, box.height) * ICON_SIZE * PATCH / SIDE, mean = 0;
  g_autofree ShotTensor *rgb = shot_tensor_new_from_picture (
      pixels, (ShotBox){ box.x, box.y, size, size }, PATCH, PATCH, FALSE);

  for (int y = 0; y < PATCH; y++)
    for (int x = 0; x < PATCH; x++)
      {
        const float *cell = shot_tensor_at (rgb, x, y);

        self->values[y][x] = (cell[0] + cell[1] + cell[2]) / 3;
      }
  for (int i = 0; i < SIDE * SIDE; i++)
    mean += self->values[SLIP + i / SIDE][SLIP + i % SIDE] / (SIDE * SIDE);
  for (int i = 0; i < PATCH * PATCH; i++)
    self->values[i / PATCH][i % PATCH] -= mean;
  for (int i = 0; i < SIDE * SIDE; i++)
    self->energy += shot_float_square (self->values[SLIP + i / SIDE][SLIP + i % SIDE]);
}

/* 0 for the same icon, and about 1 for unrelated ones. */
static float
measure_unlikeness (const Patch *a, const Patch *b)
{
  float least = INFINITY;

  for (int down = 0; down <= 2 * SLIP; down++)
    for (int across = 0; across <= 2 * SLIP; across++)
      {
        float sum = 0;

        for (int y = 0; y < SIDE; y++)
          for (int x = 0; x < SIDE; x++)
            sum +=
                shot_float_square (a->values[SLIP + y][SLIP + x] - b->values[down + y][across + x]);
        least = shot_float_min (least, sum);
      }
  return least / (a->energy + b->energy + SIDE * SIDE * CONTRAST * CONTRAST);
}

gboolean
shot_icons_separate (ShotPalette *palette,
                     const ShotPiece *const *pieces,
                     const SolventPixels *pixels)
{
  g_autofree Patch *patches = NULL;
  int n_icons = 0;

  if (palette->count > MAX_PIECES)
    return FALSE;
  patches = g_new0 (Patch, palette->count);
  for (int i = 0; i < palette->count; i++)
    {
      take_patch (&patches[i], pixels, pieces[i]->box);
      n_icons += patches[i].energy > SIDE * SIDE * CONTRAST * CONTRAST;
    }
  if (n_icons <= palette->count / 2)
    return FALSE;

  for (int i = 0; i < palette->count; i++)
    for (int j = 0; j < i; j++)
      {
        float *distance = shot_palette_at (palette, i, j);

        if (*distance < 3 * SHOT_INSPECTOR_SAME_COLOUR)
          *distance +=
              DISTANCE * shot_float_max (0, measure_unlikeness (&patches[i], &patches[j]) - NOISE);
        *shot_palette_at (palette, j, i) = *distance;
      }
  return TRUE;
}
