/* A column of pixels is an axis where the thing that it runs through reaches as far to the left as
 * to the right. Only the shorter reach counts as its width, which cuts off a shadow or a neighbour
 * that touches it. */
#include "core/water/screenshot/silhouette.h"

#include "core/water/screenshot/weights.h"

#define MAX_SILHOUETTES 200

typedef struct
{
  float x, lean; /* at the middle row */
  int top, bottom;
  float symmetry; /* summed over the rows */
  float width;    /* of the last rows, followed so slowly that a shelf hardly counts */
  int gap;        /* the rows of backdrop that may follow the last */
} Axis;

static float
symmetry (ShotReach reach)
{
  float slack = SILHOUETTE_PIXELS + SILHOUETTE_SLACK * (reach.left + reach.right);

  return reach.left == 0 ? 0 : shot_float_max (0, 1 - ABS (reach.left - reach.right) / slack);
}

static int
width_of (ShotReach reach)
{
  return MAX (0, MIN (reach.left + reach.right - 1, 2 * MIN (reach.left, reach.right)));
}

static void
extend (Axis *axis, ShotReach reach, int y)
{
  axis->bottom = y + 1;
  axis->symmetry += symmetry (reach);
  if (symmetry (reach) > 0)
    axis->width += CLAMP (width_of (reach) - axis->width, -1, 2);
  axis->gap = 1 + (int) (SILHOUETTE_GAP * axis->width);
}

static void
keep_axis (GArray *axes, Axis axis)
{
  int height = axis.bottom - axis.top;

  if (height >= SILHOUETTE_MIN_HEIGHT && axis.symmetry > SILHOUETTE_SYMMETRY * height)
    g_array_append_val (axes, axis);
}

static int
compare_axes (gconstpointer a, gconstpointer b)
{
  const Axis *p = a, *q = b;

  return (p->symmetry < q->symmetry) - (p->symmetry > q->symmetry);
}

/* Best first. */
static GArray *
find_axes (const ShotMask *mask)
{
  GArray *axes = g_array_new (FALSE, FALSE, sizeof (Axis));
  g_autofree Axis *open = g_new0 (Axis, mask->width);

  for (int y = 0; y < mask->height; y++)
    for (int x = 0; x < mask->width; x++)
      {
        ShotReach reach = mask->reaches[y * mask->width + x];
        Axis *axis = &open[x];

        if (reach.left == 0)
          continue;
        if (axis->bottom == 0 || y - axis->bottom > axis->gap)
          {
            keep_axis (axes, *axis);
            *axis = (Axis){ .x = x, .top = y };
          }
        extend (axis, reach, y);
      }
  for (int x = 0; x < mask->width; x++)
    keep_axis (axes, open[x]);
  g_array_sort (axes, compare_axes);
  return axes;
}

static float
column_at (const Axis *axis, float y)
{
  return axis->x + axis->lean * ((axis->top + axis->bottom) / 2.0f - y);
}

static ShotReach
reach_at (const ShotMask *mask, const Axis *axis, int y)
{
  int x = shot_float_round (column_at (axis, y));

  if (x < 0 || x >= mask->width || y < 0 || y >= mask->height)
    return (ShotReach){ 0 };
  return mask->reaches[y * mask->width + x];
}

static Axis
fit_lean (const ShotMask *mask, Axis upright)
{
  int n_steps = shot_float_round (SILHOUETTE_MAX_LEAN / SILHOUETTE_LEAN_STEP);
  Axis best = upright;

  for (int step = -n_steps; step <= n_steps; step++)
    for (int shift = -2; shift <= 2; shift++)
      {
        Axis axis = { upright.x + shift, step * SILHOUETTE_LEAN_STEP, upright.top, upright.bottom };

        for (int y = axis.top; y < axis.bottom; y++)
          axis.symmetry += symmetry (reach_at (mask, &axis, y));
        axis.symmetry *= 1 - SILHOUETTE_LEAN_COST * fabsf (axis.lean);
        if (axis.symmetry > best.symmetry)
          best = axis;
      }
  return best;
}

/* The last row of the thing, going on from row @y by @step. A leaning axis may stay in it longer.
 */
static int
follow (const ShotMask *mask, const Axis *axis, int y, int step)
{
  while (reach_at (mask, axis, y + step).left > 0)
    y += step;
  return y;
}

static ShotSilhouette
trace (const ShotMask *mask, Axis axis, int top, int bottom)
{
  int step = mask->step;
  ShotSilhouette self = { (column_at (&axis, bottom) + 0.5f) * step, bottom * step, axis.lean,
                          (bottom - top) * step };

  for (int i = 0; i < SHOT_SILHOUETTE_ROWS; i++)
    {
      int up = (2 * i + 1) * (bottom - top) / (2 * SHOT_SILHOUETTE_ROWS);

      self.widths[i] = step * width_of (reach_at (mask, &axis, bottom - 1 - up));
    }
  self.width = shot_silhouette_rank_width (&self, SILHOUETTE_BODY_FROM, SILHOUETTE_BODY_TO,
                                           SILHOUETTE_BODY_RANK);
  return self;
}

static gboolean
is_within_any (const GArray *silhouettes, float x, float y)
{
  for (guint i = 0; i < silhouettes->len; i++)
    {
      const ShotSilhouette *other = &g_array_index (silhouettes, ShotSilhouette, i);
      float up = other->bottom - y;

      if (up > 0 && up < other->height &&
          fabsf (other->x + other->lean * up - x) <=
              shot_float_max (
                  other->width,
                  other->widths[(int) (up / (other->height + 1) * SHOT_SILHOUETTE_ROWS)]) /
                  2)
        return TRUE;
    }
  return FALSE;
}

GArray *
shot_silhouette_find_all (const ShotMask *mask)
{
  g_autoptr (GArray) axes = find_axes (mask);
  GArray *silhouettes = g_array_new (FALSE, FALSE, sizeof (ShotSilhouette));

  for (guint i = 0; i < axes->len && silhouettes->len < MAX_SILHOUETTES; i++)
    {
      Axis axis = g_array_index (axes, Axis, i);
      ShotSilhouette silhouette;

      if (is_within_any (silhouettes, (axis.x + 0.5f) * mask->step,
                         (axis.top + axis.bottom) / 2.0f * mask->step))
        continue;
      axis = fit_lean (mask, axis);
      silhouette = trace (mask, axis, follow (mask, &axis, axis.top, -1),
                          follow (mask, &axis, axis.bottom - 1, 1) + 1);
      if (silhouette.width > 0)
        g_array_append_val (silhouettes, silhouette);
    }
  return silhouettes;
}

ShotSilhouette
shot_silhouette_trace (const ShotMask *mask, float x, float bottom, float height)
{
  return trace (mask, (Axis){ x / mask->step - 0.5f }, (bottom - height) / mask->step,
                bottom / mask->step);
}

float
shot_silhouette_rank_width (const ShotSilhouette *self, float from, float to, float fraction)
{
  int first = MIN ((int) (from * SHOT_SILHOUETTE_ROWS), SHOT_SILHOUETTE_ROWS - 1);
  int count = MAX (1, (int) (to * SHOT_SILHOUETTE_ROWS) - first);
  float widths[SHOT_SILHOUETTE_ROWS];

  memcpy (widths, self->widths + first, count * sizeof *widths);
  return shot_float_quantile (widths, count, fraction);
}
