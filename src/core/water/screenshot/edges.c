/* Canny's detector on a colour gradient, without its thresholds: how faint an edge may be is left
 * to whoever looks for a whole outline. */
#include "core/water/screenshot/edges.h"

#include "core/water/screenshot/weights.h"

static inline float
dot (ShotColour p, ShotColour q)
{
  return p.l * q.l + EDGE_CHROMA * (p.a * q.a + p.b * q.b);
}

/* Sobel's difference over @step, smoothed along @across. */
static inline ShotColour
difference (const ShotColour *pixel, int step, int across)
{
  ShotColour sum = { 0 };

  for (int i = -1; i <= 1; i++)
    {
      const ShotColour *middle = pixel + i * across;

      sum = shot_colour_add (sum, shot_colour_add (middle[step], middle[-step], -1),
                             i == 0 ? 0.5f : 0.25f);
    }
  return sum;
}

/* The direction at half the angle of (@x, @y). It counts the bounds between directions that the
 * angle passes, since an arctangent for each pixel would take longer than all the rest. */
static inline int
halve_angle (float x, float y)
{
  float across = fabsf (x), up = fabsf (y);
  int steps = (up > 0.198912f * across) + (up > 0.668179f * across) + (up > 1.496606f * across) +
              (up > 5.027339f * across);

  steps = x < 0 ? SHOT_N_DIRECTIONS / 2 - steps : steps;
  return (y < 0 ? SHOT_N_DIRECTIONS - steps : steps) % SHOT_N_DIRECTIONS;
}

int
shot_edges_direction (float dx, float dy)
{
  return halve_angle (dx * dx - dy * dy, 2 * dx * dy);
}

float
shot_edges_step (int strength)
{
  return EDGE_HALF_STRENGTH * strength / (256 - strength);
}

static void
measure_steps (ShotEdges *self, const ShotImage *image, float *steps)
{
  for (int y = 1; y < self->height - 1; y++)
    for (int x = 1; x < self->width - 1; x++)
      {
        int at = y * self->width + x;
        ShotColour dx = difference (image->pixels + at, 1, self->width);
        ShotColour dy = difference (image->pixels + at, self->width, 1);
        float xx = dot (dx, dx), yy = dot (dy, dy);

        if (xx + yy < EDGE_NOISE * EDGE_NOISE)
          continue;
        steps[at] = sqrtf (xx + yy);
        self->direction[at] = halve_angle (xx - yy, 2 * dot (dx, dy));
      }
}

static void
keep_ridges (ShotEdges *self, const float *steps)
{
  const int neighbours[] = { 1, self->width + 1, self->width, self->width - 1 };

  for (int at = 0; at < self->width * self->height; at++)
    if (steps[at] > 0)
      {
        int across = neighbours[(self->direction[at] + 2) / 4 % 4];

        if (steps[at] >= steps[at - across] && steps[at] >= steps[at + across])
          self->strength[at] = 255 * steps[at] / (steps[at] + EDGE_HALF_STRENGTH);
      }
}

static void
spread_upright (ShotEdges *self)
{
  for (int at = 1; at < self->width * self->height - 1; at++)
    if (self->strength[at] > 0 && (self->direction[at] + 1) % SHOT_N_DIRECTIONS <= 2)
      for (int i = at - 1; i <= at + 1; i++)
        self->upright[i] = MAX (self->upright[i], self->strength[at]);
}

ShotEdges *
shot_edges_new (const ShotImage *image)
{
  gsize size = (gsize) image->width * image->height;
  g_autofree float *steps = g_new0 (float, size);
  ShotEdges *self = g_new (ShotEdges, 1);

  *self = (ShotEdges){ image->width, image->height, g_malloc0 (size), g_malloc0 (size),
                       g_malloc0 (size) };
  measure_steps (self, image, steps);
  keep_ridges (self, steps);
  spread_upright (self);
  return self;
}

void
shot_edges_free (ShotEdges *self)
{
  g_free (self->strength);
  g_free (self->direction);
  g_free (self->upright);
  g_free (self);
}
