/* Seen along the right pencil of lines, the edges of the walls fall into a few sharp heaps, and so
 * do those of the floors, the rims and the layers. Each of the two pencils meets in a vanishing
 * point, and sending both to infinity puts the picture straight. */
#include "core/water/screenshot/pose.h"

#include "core/water/screenshot/edges.h"
#include "core/water/screenshot/float.h"
#include "core/water/screenshot/image.h"

/* Slopes are tangents, and lengths are shares of the picture's longer side. */
#define MAX_POINTS 6000    /* enough to outline every wall, and quick to project */
#define COARSE_POINTS 1500 /* enough to come within a step */
#define MIN_POINTS 50      /* fewer line up by chance */
#define MAX_TILT 0.36f     /* 20 degrees: a turn of 15, and a keystone on top */
#define TILT_STEP 0.024f   /* half a step smears a wall over about one coarse bin */
#define MAX_SPREAD 0.48f   /* one end of the picture 1.6 times as large as the other */
#define SPREAD_STEP 0.08f  /* as TILT_STEP, near the picture's edge */
#define BAND 0.25f         /* a bottle's length: one row must not line up with the next */
#define WALL_BAND 0.06f    /* longer than a layer is wide, so walls count for more */
#define COARSE_BINS 250    /* across the picture: wide enough to catch a near miss */
#define FINE_BIN 1.5f      /* pixels: any finer, and the pixel grid itself looks sharp */
#define N_REFINEMENTS 5
#define MIN_GAIN 1.12f    /* in sharpness; less comes by chance on a straight picture */
#define MIN_SIDEWAYS 0.5f /* long level edges, against upright ones, of bottles on their side */
#define MIN_DEPTH 0.4f    /* of the middle's: the rest would be blown up to no purpose */
/* History repeats the steps that these shape, so they must stay as they are. */
#define TURNED_SHRINK 1.3f /* a picture on its side has several views, so each is smaller */
#define MARGIN 0.02f       /* kept round the outermost edges, to show the backdrop */
#define MOST_IN_A_STEP 100 /* far more than any pose that is found */

/* Keeps about @count of the @points, with the weight of all. The golden ratio thins them evenly,
 * where every nth could miss a whole wall. */
static GArray *
thin_out (GArray *points, guint count)
{
  ShotEdge *all = (ShotEdge *) points->data;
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
      const ShotEdge *point = &g_array_index (points, ShotEdge, i);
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
        float sharp = sharpness (points, pencil, BAND, bins);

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
  g_autoptr (GArray) few = thin_out (g_array_copy (points), COARSE_POINTS);
  ShotPencil step = { TILT_STEP, SPREAD_STEP };
  float most = 0;

  *pencil = (ShotPencil){ 0 };
  if (points->len < MIN_POINTS)
    return 1;
  improve (pencil, few, step, (ShotPencil){ MAX_TILT, MAX_SPREAD }, MIN (COARSE_BINS, fine_bins));
  for (int i = 0; i < N_REFINEMENTS; i++)
    {
      ShotPencil reach = step;

      step = (ShotPencil){ step.tilt / 2, step.spread / 2 };
      most = improve (pencil, points, step, i == 0 ? reach : step, fine_bins);
    }
  return most / (sharpness (points, (ShotPencil){ 0 }, BAND, fine_bins) + 1);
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
      const ShotEdge *point = &g_array_index (points, ShotEdge, i);
      float x = level ? point->along : point->across, y = level ? point->across : point->along;
      float det = m[0][0] * m[1][1] - m[0][1] * m[1][0];
      float u = (m[1][1] * x - m[0][1] * y) / det, v = (m[0][0] * y - m[1][0] * x) / det;
      float depth = 1 - m[2][0] * u - m[2][1] * v;

      if (depth < MIN_DEPTH)
        continue;
      self->left = shot_float_min (self->left, u / depth - MARGIN);
      self->right = shot_float_max (self->right, u / depth + MARGIN);
      self->top = shot_float_min (self->top, v / depth - MARGIN);
      self->bottom = shot_float_max (self->bottom, v / depth + MARGIN);
    }
}

void
shot_pose_find (ShotPose *self, const SolventPixels *pixels)
{
  g_autoptr (GArray) upright = g_array_new (FALSE, FALSE, sizeof (ShotEdge));
  g_autoptr (GArray) level = g_array_new (FALSE, FALSE, sizeof (ShotEdge));
  float side = MAX (pixels->width, pixels->height);
  int bins = (int) (side / FINE_BIN) + 1;
  float gain;

  shot_edges_find (pixels, upright, level);
  *self = (ShotPose){ 0 };
  gain = fit_pencil (&self->upright, thin_out (upright, MAX_POINTS), bins);
  gain = shot_float_max (gain, fit_pencil (&self->level, thin_out (level, MAX_POINTS), bins));
  self->askew = gain > MIN_GAIN;
  if (self->askew)
    {
      extend_bounds (self, upright, FALSE);
      extend_bounds (self, level, TRUE);
    }
  else
    *self = (ShotPose){ .left = -pixels->width / (2 * side),
                        .top = -pixels->height / (2 * side),
                        .right = pixels->width / (2 * side),
                        .bottom = pixels->height / (2 * side) };
  self->may_be_sideways = sharpness (level, self->level, WALL_BAND, bins) >
                          MIN_SIDEWAYS * sharpness (upright, self->upright, WALL_BAND, bins);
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
  float shrink = turns > 0 ? TURNED_SHRINK : 1;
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
        float zoom = side / shot_float_max (1 + m[2][0] * u + m[2][1] * v, MARGIN);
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
