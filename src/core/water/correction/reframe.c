#include "core/water/correction/reframe.h"

#include "core/water/screenshot/image.h"
#include "core/water/screenshot/pose.h"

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
  SolventPixels *turned = solvent_pixels_new_from (
      picture, (SolventPixelsStep){ SOLVENT_PIXELS_TURN, { degrees } },
      (int) fmax (1, round (width / step)), (int) fmax (1, round (height / step)));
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
  SolventPixelsStep step = { SOLVENT_PIXELS_CROP, { box.x, box.y, box.width, box.height } };
  SolventPixels *cropped = solvent_pixels_new_from (picture, step, box.width, box.height);

  for (gsize row = 0; row < (gsize) box.height; row++)
    memcpy (cropped->rgb + 3 * row * box.width,
            picture->rgb + 3 * ((box.y + row) * picture->width + box.x), (gsize) 3 * box.width);
  return cropped;
}

SolventPixels *
water_reframe_repeat (const SolventPixels *picture, const SolventPixelsStep *step)
{
  const double *n = step->numbers;

  switch (step->action)
    {
    case SOLVENT_PIXELS_TURN:
      return fabs (n[0]) <= G_MAXINT ? water_reframe_turn (picture, n[0]) : NULL;
    case SOLVENT_PIXELS_CROP:
      if (n[0] < 0 || n[1] < 0 || n[2] < 1 || n[3] < 1 || n[0] + n[2] > picture->width ||
          n[1] + n[3] > picture->height)
        return NULL;
      return water_reframe_crop (picture,
                                 (WaterBox){ (int) n[0], (int) n[1], (int) n[2], (int) n[3] });
    case SOLVENT_PIXELS_SHRINK:
      if (n[0] < 1 || n[0] > MAX (picture->width, picture->height))
        return NULL;
      return shot_image_shrink (picture, (float) n[0]);
    default:
      return shot_pose_repeat (picture, step);
    }
}
