#include "core/water/screenshot/image.h"

#include "core/water/screenshot/weights.h"

#define CURVE_STEPS 4096

typedef struct
{
  float linear[256];
  float curve[CURVE_STEPS + 2];
} Tables;

static void
fill_tables (Tables *tables)
{
  for (int i = 0; i < 256; i++)
    tables->linear[i] = shot_colour_linearise (i);
  for (int i = 0; i < CURVE_STEPS + 2; i++)
    tables->curve[i] = shot_colour_curve ((double) i / CURVE_STEPS);
}

static inline float
curve (const Tables *tables, float value)
{
  float position = value * CURVE_STEPS;
  int i = (int) position;

  return tables->curve[i] + (position - i) * (tables->curve[i + 1] - tables->curve[i]);
}

static inline ShotColour
to_lab (const Tables *tables, int red, int green, int blue)
{
  float xyz[3];

  shot_colour_mix (tables->linear[red], tables->linear[green], tables->linear[blue], xyz);
  return shot_colour_from_curved (curve (tables, xyz[0]), curve (tables, xyz[1]),
                                  curve (tables, xyz[2]));
}

float
shot_image_choose_scale (float width, float height)
{
  return fmax (1, fmax (sqrt ((double) width * height / IMAGE_MAX_PIXELS),
                        MAX (width, height) / IMAGE_MAX_SIDE));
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

ShotImage *
shot_image_new_blank (int width, int height)
{
  ShotImage *self = g_malloc0 (sizeof *self + sizeof (ShotColour) * width * height);

  *self = (ShotImage){ width, height, 1 };
  return self;
}

ShotImage *
shot_image_new (const SolventPixels *pixels)
{
  float scale = shot_image_choose_scale (pixels->width, pixels->height);
  g_autoptr (SolventPixels) small = scale > 1 ? shot_image_shrink (pixels, scale) : NULL;
  const SolventPixels *source = small != NULL ? small : pixels;
  ShotImage *self = shot_image_new_blank (source->width, source->height);
  const guint8 *rgb = source->rgb;
  Tables tables;

  self->scale = scale;
  fill_tables (&tables);
  for (int i = 0; i < self->width * self->height; i++, rgb += 3)
    self->pixels[i] = i > 0 && memcmp (rgb, rgb - 3, 3) == 0
                          ? self->pixels[i - 1]
                          : to_lab (&tables, rgb[0], rgb[1], rgb[2]);
  return self;
}
