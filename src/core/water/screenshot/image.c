#include "core/water/screenshot/image.h"

/* Enough for bottles a sixtieth as wide as a desktop screenshot; it bounds all later work. */
#define MAX_PIXELS 1000000.0
#define MAX_SIDE 4000.0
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
    {
      double value = i / 255.0;

      tables->linear[i] = value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
    }
  for (int i = 0; i < CURVE_STEPS + 2; i++)
    {
      double value = (double) i / CURVE_STEPS;

      tables->curve[i] = value > 0.008856 ? cbrt (value) : 7.787 * value + 16 / 116.0;
    }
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
  float r = tables->linear[red], g = tables->linear[green], b = tables->linear[blue];
  float x = curve (tables, 0.43395f * r + 0.37621f * g + 0.18984f * b);
  float y = curve (tables, 0.21267f * r + 0.71516f * g + 0.07217f * b);
  float z = curve (tables, 0.01776f * r + 0.10948f * g + 0.87276f * b);

  return (ShotColour){ 116 * y - 16, 500 * (x - y), 200 * (y - z) };
}

/* The mean of the square of side @scale at (@x, @y), with pixels weighted by the part covered. */
static ShotColour
average_square (const SolventPixels *pixels, const Tables *tables, int x, int y, double scale)
{
  double left = x * scale, right = MIN (left + scale, pixels->width);
  double top = y * scale, bottom = MIN (top + scale, pixels->height);
  double sum[3] = { 0 }, area = (right - left) * (bottom - top);

  for (int row = (int) top; row < bottom; row++)
    {
      double height = MIN (row + 1, bottom) - MAX (row, top);

      for (int column = (int) left; column < right; column++)
        {
          const guint8 *rgb = pixels->rgb + ((gsize) row * pixels->width + column) * 3;
          double weight = height * (MIN (column + 1, right) - MAX (column, left));

          for (int c = 0; c < 3; c++)
            sum[c] += weight * rgb[c];
        }
    }
  return to_lab (tables, shot_float_round (sum[0] / area), shot_float_round (sum[1] / area),
                 shot_float_round (sum[2] / area));
}

ShotImage *
shot_image_new (const SolventPixels *pixels)
{
  double by_area = sqrt ((double) pixels->width * pixels->height / MAX_PIXELS);
  double scale = fmax (1, fmax (by_area, MAX (pixels->width, pixels->height) / MAX_SIDE));
  int width = MAX (1, (int) (pixels->width / scale));
  int height = MAX (1, (int) (pixels->height / scale));
  ShotImage *self = g_malloc (sizeof *self + sizeof (ShotColour) * width * height);
  Tables tables;

  self->width = width;
  self->height = height;
  self->scale = scale;
  fill_tables (&tables);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        const guint8 *rgb = pixels->rgb + ((gsize) y * width + x) * 3;

        self->pixels[y * width + x] = scale == 1 ? to_lab (&tables, rgb[0], rgb[1], rgb[2])
                                                 : average_square (pixels, &tables, x, y, scale);
      }
  return self;
}
