#include "camera.h"

#include <math.h>

static double
channel_at (const Camera *self, const SolventPixels *screen, int x, int y, int channel)
{
  if (x < 0 || y < 0 || x >= screen->width || y >= screen->height)
    return self->table >> (16 - 8 * channel) & 0xff;
  return screen->rgb[(y * screen->width + x) * 3 + channel];
}

/* (@u, @v) runs from -1 to 1 over the screen. */
static void
expose (const Camera *self, const SolventPixels *screen, double u, double v, guint8 *rgb)
{
  double x = (u + 1) * screen->width / 2 - 0.5, y = (v + 1) * screen->height / 2 - 0.5;
  double glare = self->glare * exp (-4 * ((u - 0.3) * (u - 0.3) + (v + 0.2) * (v + 0.2)));
  int left = (int) floor (x), top = (int) floor (y);

  for (int c = 0; c < 3; c++)
    {
      double value = 0;

      for (int row = top; row <= top + 1; row++)
        for (int column = left; column <= left + 1; column++)
          value += channel_at (self, screen, column, row, c) * (1 - fabs (x - column)) *
                   (1 - fabs (y - row));
      value += self->haze * (160 - value);
      rgb[c] = lround (value + glare * (255 - value));
    }
}

SolventPixels *
camera_shoot (const Camera *self, const SolventPixels *screen)
{
  double cosine = cos (self->degrees * G_PI / 180), sine = sin (self->degrees * G_PI / 180);
  double room = 1 + 1.5 * (fabs (self->across) + fabs (self->down));
  SolventPixels *photo = solvent_pixels_new (
      lround (room * (fabs (cosine) * screen->width + fabs (sine) * screen->height)),
      lround (room * (fabs (sine) * screen->width + fabs (cosine) * screen->height)));

  for (int row = 0; row < photo->height; row++)
    for (int column = 0; column < photo->width; column++)
      {
        double x = column + 0.5 - photo->width / 2.0, y = row + 0.5 - photo->height / 2.0;
        double u = 2 * (cosine * x + sine * y) / screen->width;
        double v = 2 * (cosine * y - sine * x) / screen->height;
        double depth = MAX (0.1, 1 - self->across * u - self->down * v);

        expose (self, screen, u / depth, v / depth, photo->rgb + (row * photo->width + column) * 3);
      }
  return photo;
}
