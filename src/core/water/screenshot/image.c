#include "core/water/screenshot/image.h"

#include "core/water/screenshot/float.h"

#include <string.h>

/* History repeats the steps that these bound, so they must stay as they are. */
#define MAX_PIXELS 1000000.0 /* enough for bottles 1/60 of a desktop wide */
#define MAX_SIDE 4000.0      /* bounds the work on a long strip */

float
shot_image_choose_scale (float width, float height)
{
  return fmax (1,
               fmax (sqrt ((double) width * height / MAX_PIXELS), MAX (width, height) / MAX_SIDE));
}

/* How much of pixel @i lies in the stretch of length @scale that starts at @start. */
static inline float
overlap (int i, float start, float scale)
{
  return shot_float_min (i + 1, start + scale) - shot_float_max (i, start);
}

/* Each new pixel is the mean of a square, with pixels weighted by the part covered. */
SolventPixels *
shot_image_shrink (const SolventPixels *pixels, float scale)
{
  SolventPixels *small = solvent_pixels_new_from (
      pixels, (SolventPixelsStep){ SOLVENT_PIXELS_SHRINK, { scale } },
      MAX (1, (int) (pixels->width / scale)), MAX (1, (int) (pixels->height / scale)));
  float wide = shot_float_min (scale, pixels->width), high = shot_float_min (scale, pixels->height);
  gsize length = (gsize) pixels->width * 3;
  g_autofree float *sums = g_new (float, length);
  guint8 *out = small->rgb;

  for (int y = 0; y < small->height; y++)
    {
      memset (sums, 0, length * sizeof *sums);
      for (int row = y * high; row < (y + 1) * high && row < pixels->height; row++)
        {
          const guint8 *rgb = pixels->rgb + row * length;
          float weight = overlap (row, y * high, high) / (wide * high);

          for (gsize i = 0; i < length; i++)
            sums[i] += weight * rgb[i];
        }
      for (int x = 0; x < small->width; x++)
        {
          float sum[3] = { 0 };

          for (int column = x * wide; column < (x + 1) * wide && column < pixels->width; column++)
            for (int c = 0; c < 3; c++)
              sum[c] += overlap (column, x * wide, wide) * sums[3 * column + c];
          for (int c = 0; c < 3; c++)
            *out++ = MIN (255, shot_float_round (sum[c]));
        }
    }
  return small;
}

SolventPixels *
shot_image_reduce (SolventPixels *pixels)
{
  float scale = shot_image_choose_scale (pixels->width, pixels->height);

  return scale > 1 ? shot_image_shrink (pixels, scale) : solvent_pixels_ref (pixels);
}
