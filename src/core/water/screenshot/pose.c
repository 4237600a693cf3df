/* Seen along the right pencil of lines, the edges of the walls fall into a few sharp heaps, and so
 * do those of the floors, the rims and the layers. Each of the two pencils meets in a vanishing
 * point, and sending both to infinity puts the picture straight. */
#include "core/water/screenshot/pose.h"

#include "core/water/screenshot/weights.h"

#define N_REFINEMENTS 5
#define MOST_IN_A_STEP 100 /* far more than any pose that is found */

typedef struct
{
  float across, along; /* from the middle of the picture */
  float weight;
} Point;

/* Keeps about @count of the @points, with the weight of all. The golden ratio thins them evenly,
 * where every nth could miss a whole wall. */
static GArray *
thin_out (GArray *points, guint count)
{
  Point *all = (Point *) points->data;
  guint kept = 0;

  if (points->len <= count)
    return points;
  for (guint i = 0; i < points->len; i++)
    if ((guint32) (i * 2654435769U) < (double) G_MAXUINT32 * count / points->len)
      {
        all[kept] = all[i];
        all[kept++].weight *= (float) points->len / count;
      }
  return g_array_set_size (points, kept);
}

/* The edges that run about upright or, if @level, about level. */
static GArray *
gather_points (const ShotEdges *edges, gboolean level)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (Point));
  float unit = 1.0f / MAX (edges->width, edges->height);

  for (int y = 0, at = 0; y < edges->height; y++)
    for (int x = 0; x < edges->width; x++, at++)
      if (edges->strength[at] >= POSE_MIN_STRENGTH &&
          (edges->direction[at] + 2 + level * SHOT_N_DIRECTIONS / 2) % SHOT_N_DIRECTIONS <= 4)
        {
          float u = (x + 0.5f - edges->width / 2.0f) * unit;
          float v = (y + 0.5f - edges->height / 2.0f) * unit;
          Point point = { level ? v : u, level ? u : v,
                          shot_float_min (shot_edges_step (edges->strength[at]), POSE_MAX_STEP) };

          g_array_append_val (points, point);
        }
  return thin_out (points, POSE_MAX_POINTS);
}

/* How sharply @points heap up along @pencil, in stretches as long as @band. */
static float
sharpness (const GArray *points, ShotPencil pencil, float band, int bins_per_unit)
{
  float n_bands = 1 / band;
  int n_bins = 2 * bins_per_unit + 2, size = n_bins * ((int) n_bands + 1);
  g_autofree float *heaps = g_new0 (float, size);
  float sum = 0;

  for (guint i = 0; i < points->len; i++)
    {
      const Point *point = &g_array_index (points, Point, i);
      float u = (point->across - pencil.tilt * point->along) / (1 + pencil.spread * point->along);
      float position = (CLAMP (u, -1, 1) + 1) * bins_per_unit;
      float part = position - (int) position;
      float *heap = heaps + (int) ((point->along + 0.5f) * n_bands) * n_bins + (int) position;

      heap[0] += point->weight * (1 - part);
      heap[1] += point->weight * part;
    }
  /* Differences, so that a mere crowd of edges counts for nothing. */
  for (int i = 3; i < size; i++)
    {
      float rise = heaps[i] + heaps[i - 1] - heaps[i - 2] - heaps[i - 3];

      sum += rise * rise;
    }
  return sum;
}

/* Tries the pencils up to so many steps each way from @best. */
static float
improve (ShotPencil *best, const GArray *points, ShotPencil step, ShotPencil reach, int bins)
{
  int n_tilts = shot_float_round (reach.tilt / step.tilt);
  int n_spreads = shot_float_round (reach.spread / step.spread);
  ShotPencil start = *best;
  float most = 0;

  for (int i = -n_tilts; i <= n_tilts; i++)
    for (int j = -n_spreads; j <= n_spreads; j++)
      {
        ShotPencil pencil = { start.tilt + i * step.tilt, start.spread + j * step.spread };
        float sharp = sharpness (points, pencil, POSE_BAND, bins);

        if (sharp > most)
          {
            most = sharp;
            *best = pencil;
          }
      }
  return most;
}

/* Returns the gain in sharpness over parallel lines with no tilt. */
static float
fit_pencil (ShotPencil *pencil, GArray *points, int fine_bins)
{
  g_autoptr (GArray) few = thin_out (g_array_copy (points), POSE_COARSE_POINTS);
  ShotPencil step = { POSE_TILT_STEP, POSE_SPREAD_STEP };
  float most = 0;

  *pencil = (ShotPencil){ 0 };
  if (points->len < POSE_MIN_POINTS)
    return 1;
  improve (pencil, few, step, (ShotPencil){ POSE_MAX_TILT, POSE_MAX_SPREAD },
           MIN (POSE_COARSE_BINS, fine_bins));
  for (int i = 0; i < N_REFINEMENTS; i++)
    {
      ShotPencil reach = step;

      step = (ShotPencil){ step.tilt / 2, step.spread / 2 };
      most = improve (pencil, points, step, i == 0 ? reach : step, fine_bins);
    }
  return most / (sharpness (points, (ShotPencil){ 0 }, POSE_BAND, fine_bins) + 1);
}

/* From a place in the straight picture to that in the given one, in homogeneous coordinates: the
 * first two columns are the vanishing points. */
static void
get_matrix (const ShotPose *self, float matrix[3][2])
{
  float wide = 1 / hypotf (1, self->level.tilt), high = 1 / hypotf (1, self->upright.tilt);

  matrix[0][0] = wide;
  matrix[1][0] = wide * self->level.tilt;
  matrix[2][0] = -wide * self->level.spread;
  matrix[0][1] = high * self->upright.tilt;
  matrix[1][1] = high;
  matrix[2][1] = -high * self->upright.spread;
}

static void
extend_bounds (ShotPose *self, const GArray *points, gboolean level)
{
  float m[3][2];

  get_matrix (self, m);
  for (guint i = 0; i < points->len; i++)
    {
      const Point *point = &g_array_index (points, Point, i);
      float x = level ? point->along : point->across, y = level ? point->across : point->along;
      float det = m[0][0] * m[1][1] - m[0][1] * m[1][0];
      float u = (m[1][1] * x - m[0][1] * y) / det, v = (m[0][0] * y - m[1][0] * x) / det;
      float depth = 1 - m[2][0] * u - m[2][1] * v;

      if (depth < POSE_MIN_DEPTH)
        continue;
      self->left = shot_float_min (self->left, u / depth - POSE_MARGIN);
      self->right = shot_float_max (self->right, u / depth + POSE_MARGIN);
      self->top = shot_float_min (self->top, v / depth - POSE_MARGIN);
      self->bottom = shot_float_max (self->bottom, v / depth + POSE_MARGIN);
    }
}

void
shot_pose_find (ShotPose *self, const ShotEdges *edges)
{
  g_autoptr (GArray) upright = gather_points (edges, FALSE);
  g_autoptr (GArray) level = gather_points (edges, TRUE);
  float side = MAX (edges->width, edges->height);
  int bins = (int) (side / POSE_FINE_BIN) + 1;

  *self = (ShotPose){ 0 };
  self->gain = fit_pencil (&self->upright, upright, bins);
  self->gain = shot_float_max (self->gain, fit_pencil (&self->level, level, bins));
  self->askew = self->gain > POSE_MIN_GAIN;
  if (self->askew)
    {
      extend_bounds (self, upright, FALSE);
      extend_bounds (self, level, TRUE);
    }
  else
    *self = (ShotPose){ .gain = 1,
                        .left = -edges->width / (2 * side),
                        .top = -edges->height / (2 * side),
                        .right = edges->width / (2 * side),
                        .bottom = edges->height / (2 * side) };
  self->sideways = sharpness (level, self->level, POSE_WALL_BAND, bins) /
                   (sharpness (upright, self->upright, POSE_WALL_BAND, bins) + 1);
}

/* Past the picture's border, its outermost pixels go on. */
static void
interpolate (const SolventPixels *pixels, float x, float y, guint8 *rgb)
{
  int column = shot_float_round (256 * CLAMP (x, 0, pixels->width - 1));
  int row = shot_float_round (256 * CLAMP (y, 0, pixels->height - 1));
  int across = column & 255, down = row & 255, next = across > 0 ? 3 : 0;
  const guint8 *above = pixels->rgb + ((gsize) (row >> 8) * pixels->width + (column >> 8)) * 3;
  const guint8 *below = down > 0 ? above + pixels->width * 3 : above;

  for (int c = 0; c < 3; c++)
    rgb[c] = ((above[c] * (256 - across) + above[c + next] * across) * (256 - down) +
              (below[c] * (256 - across) + below[c + next] * across) * down + (1 << 15)) >>
             16;
}

SolventPixels *
shot_pose_straighten (const ShotPose *self, const SolventPixels *pixels, int turns)
{
  float side = MAX (pixels->width, pixels->height), m[3][2];
  float wide = (self->right - self->left) * side, high = (self->bottom - self->top) * side;
  float shrink = turns > 0 ? POSE_TURNED_SHRINK : 1;
  float scale = shot_image_choose_scale (wide * shrink, high * shrink), unit = scale / side;
  int width = MAX (1, (int) (wide / scale + 0.01f));
  int height = MAX (1, (int) (high / scale + 0.01f));
  SolventPixelsStep step = { SOLVENT_PIXELS_STRAIGHTEN,
                             { self->upright.tilt, self->upright.spread, self->level.tilt,
                               self->level.spread, self->left, self->top, self->right, self->bottom,
                               turns } };
  SolventPixels *straight = solvent_pixels_new_from (pixels, step, turns % 2 ? height : width,
                                                     turns % 2 ? width : height);

  get_matrix (self, m);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        float u = self->left + (x + 0.5f) * unit, v = self->top + (y + 0.5f) * unit;
        float zoom = side / shot_float_max (1 + m[2][0] * u + m[2][1] * v, POSE_MARGIN);
        int at = turns == 0   ? y * width + x
                 : turns == 1 ? x * height + height - 1 - y
                 : turns == 2 ? (height - y) * width - 1 - x
                              : (width - 1 - x) * height + y;

        interpolate (pixels, (m[0][0] * u + m[0][1] * v) * zoom + (pixels->width - 1) / 2.0f,
                     (m[1][0] * u + m[1][1] * v) * zoom + (pixels->height - 1) / 2.0f,
                     straight->rgb + (gsize) at * 3);
      }
  return straight;
}

SolventPixels *
shot_pose_repeat (const SolventPixels *pixels, const SolventPixelsStep *step)
{
  const double *n = step->numbers;
  ShotPose pose;

  for (guint i = 0; i < G_N_ELEMENTS (step->numbers); i++)
    if (fabs (n[i]) > MOST_IN_A_STEP)
      return NULL;
  pose = (ShotPose){ .upright = { n[0], n[1] },
                     .level = { n[2], n[3] },
                     .left = n[4],
                     .top = n[5],
                     .right = n[6],
                     .bottom = n[7] };
  if (pose.left >= pose.right || pose.top >= pose.bottom || n[8] < 0 || n[8] > 3)
    return NULL;
  return shot_pose_straighten (&pose, pixels, (int) n[8]);
}
