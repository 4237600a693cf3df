#include "core/water/reframe.h"

#include <math.h>

#define MAX_TURNED_PIXELS 4e6

/* Between the four pixels around that point. Outside the picture, @rgb is left as it is. */
static void
interpolate (const SolventPixels *picture, double x, double y, guint8 *rgb)
{
  int left = (int) floor (x), top = (int) floor (y);
  double sum[3] = { 0.5, 0.5, 0.5 };

  if (x < -0.5 || y < -0.5 || x > picture->width - 0.5 || y > picture->height - 0.5)
    return;
  for (int row = top; row <= top + 1; row++)
    for (int column = left; column <= left + 1; column++)
      {
        gsize at = (gsize) CLAMP (row, 0, picture->height - 1) * picture->width +
                   CLAMP (column, 0, picture->width - 1);
        double weight = (1 - fabs (x - column)) * (1 - fabs (y - row));

        for (int c = 0; c < 3; c++)
          sum[c] += weight * picture->rgb[3 * at + c];
      }
  for (int c = 0; c < 3; c++)
    rgb[c] = (guint8) sum[c];
}

SolventPixels *
water_reframe_turn (const SolventPixels *picture, double degrees)
{
  double cosine = cos (degrees * G_PI / 180), sine = sin (degrees * G_PI / 180);
  double width = fabs (cosine) * picture->width + fabs (sine) * picture->height;
  double height = fabs (sine) * picture->width + fabs (cosine) * picture->height;
  double step = fmod (degrees, 90) == 0 ? 1 : fmax (1, sqrt (width * height / MAX_TURNED_PIXELS));
  SolventPixels *turned = solvent_pixels_new ((int) fmax (1, round (width / step)),
                                              (int) fmax (1, round (height / step)));
  guint8 *rgb = turned->rgb;

  for (int row = 0; row < turned->height; row++)
    for (int column = 0; column < turned->width; column++, rgb += 3)
      {
        double x = (column - (turned->width - 1) / 2.0) * step;
        double y = (row - (turned->height - 1) / 2.0) * step;

        interpolate (picture, (picture->width - 1) / 2.0 + cosine * x + sine * y,
                     (picture->height - 1) / 2.0 - sine * x + cosine * y, rgb);
      }
  return turned;
}

SolventPixels *
water_reframe_crop (const SolventPixels *picture, WaterBox box)
{
  SolventPixels *cropped = solvent_pixels_new (box.width, box.height);

  for (gsize row = 0; row < (gsize) box.height; row++)
    memcpy (cropped->rgb + 3 * row * box.width,
            picture->rgb + 3 * ((box.y + row) * picture->width + box.x), (gsize) 3 * box.width);
  return cropped;
}
