#include "core/water/screenshot/tensor.h"

#include <math.h>
#include <string.h>

/* The pixels of a row or column that go into one of a scaled picture's. */
typedef struct
{
  int first, end; /* as far as they lie in the picture */
  float centre, slope, scale;
} Taps;

ShotTensor *
shot_tensor_new (int width, int height, int channels)
{
  ShotTensor *self =
      g_malloc0 (sizeof *self + sizeof (float) * (width + 2) * (height + 2) * channels);

  *self = (ShotTensor){ width, height, channels };
  return self;
}

static inline float
weigh (const Taps *taps, int i)
{
  return (1 - fabsf (i - taps->centre) * taps->slope) * taps->scale;
}

/* A triangle that widens as the picture shrinks, as in the trainer. */
static Taps
find_taps (float start, float step, int index, int limit)
{
  float reach = MAX (step, 1), centre = start + (index + 0.5f) * step - 0.5f, sum = 0;
  Taps taps = { ceilf (centre - reach), floorf (centre + reach) + 1, centre, 1 / reach, 1 };

  for (int i = taps.first; i < taps.end; i++)
    sum += weigh (&taps, i);
  taps.scale = 1 / sum;
  taps.first = CLAMP (taps.first, 0, limit);
  taps.end = CLAMP (taps.end, 0, limit);
  return taps;
}

ShotTensor *
shot_tensor_new_from_picture (
    const SolventPixels *pixels, ShotBox region, int width, int height, gboolean on_side)
{
  ShotTensor *self = shot_tensor_new (on_side ? height : width, on_side ? width : height, 3);
  g_autofree Taps *columns = g_new0 (Taps, width);
  g_autofree float *sums = g_new (float, 3 * pixels->width);
  int first, end;

  for (int x = 0; x < width; x++)
    columns[x] = find_taps (region.x - region.width / 2, region.width / width, x, pixels->width);
  first = 3 * columns[0].first;
  end = 3 * columns[width - 1].end;

  for (int y = 0; y < height; y++)
    {
      Taps rows =
          find_taps (region.y - region.height / 2, region.height / height, y, pixels->height);

      memset (sums + first, 0, (end - first) * sizeof *sums);
      for (int row = rows.first; row < rows.end; row++)
        {
          const guint8 *rgb = pixels->rgb + (gsize) row * pixels->width * 3;
          float weight = weigh (&rows, row);

          for (int i = first; i < end; i++)
            sums[i] += weight * rgb[i];
        }
      for (int x = 0; x < width; x++)
        {
          float *cell = shot_tensor_at (self, on_side ? y : x, on_side ? x : y), sum[3] = { 0 };

          for (int column = columns[x].first; column < columns[x].end; column++)
            for (int c = 0; c < 3; c++)
              sum[c] += weigh (&columns[x], column) * sums[3 * column + c];
          for (int c = 0; c < 3; c++)
            cell[c] = (sum[c] - 128) / 64;
        }
    }
  return self;
}

void
shot_tensor_add (ShotTensor *self, const ShotTensor *other, float weight)
{
  int across = other->width < self->width, down = other->height < self->height;

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      {
        float *cell = shot_tensor_at (self, x, y);
        const float *added = shot_tensor_at (other, x >> across, y >> down);

        for (int c = 0; c < self->channels; c++)
          cell[c] += weight * added[c];
      }
}
