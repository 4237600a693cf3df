#include "core/crucible/rules/map.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/random.h"

#include <glib/gi18n.h>
#include <stdlib.h>

gboolean
crucible_map_check_size (gsize width, gsize height, GError **error)
{
  return (width <= CRUCIBLE_MAX_SIDE && height <= CRUCIBLE_MAX_SIDE) ||
         solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                            _ ("A map can be at most %d cells wide and %d tall"), CRUCIBLE_MAX_SIDE,
                            CRUCIBLE_MAX_SIDE);
}

static CrucibleMap *
map_new_without_rows (int width, int height)
{
  CrucibleMap *self = g_atomic_rc_box_alloc (sizeof *self + height * sizeof *self->rows);

  self->width = width;
  self->height = height;
  return self;
}

CrucibleMap *
crucible_map_new (int width, int height)
{
  CrucibleMap *self = map_new_without_rows (width, height);

  for (int y = 0; y < height; y++)
    self->rows[y] = g_atomic_rc_box_alloc0 (width);
  return self;
}

CrucibleMap *
crucible_map_ref (CrucibleMap *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
map_clear (gpointer data)
{
  CrucibleMap *self = data;

  for (int y = 0; y < self->height; y++)
    g_atomic_rc_box_release (self->rows[y]);
}

void
crucible_map_unref (CrucibleMap *self)
{
  g_atomic_rc_box_release_full (self, map_clear);
}

/* The whole number nearest to @step / @steps of the way from @from to @to. */
static int
between (int from, int to, int step, int steps)
{
  return (2 * (from * (steps - step) + to * step) + steps) / (2 * steps);
}

CrucibleMap *
crucible_map_paint (CrucibleMap *self, CruciblePoint from, CruciblePoint to, int loss)
{
  g_autoptr (CrucibleMap) painted = map_new_without_rows (self->width, self->height);
  int steps = MAX (1, MAX (abs (to.x - from.x), abs (to.y - from.y)));
  gboolean changed = FALSE;

  for (int y = 0; y < self->height; y++)
    painted->rows[y] = g_atomic_rc_box_acquire (self->rows[y]);

  for (int step = 0; step <= steps; step++)
    {
      CruciblePoint cell = { between (from.x, to.x, step, steps),
                             between (from.y, to.y, step, steps) };

      if (crucible_map_loss (painted, cell) == loss)
        continue;
      if (painted->rows[cell.y] == self->rows[cell.y])
        {
          g_atomic_rc_box_release (painted->rows[cell.y]);
          painted->rows[cell.y] = g_atomic_rc_box_dup (self->width, self->rows[cell.y]);
        }
      painted->rows[cell.y][cell.x] = loss;
      changed = TRUE;
    }
  return crucible_map_ref (changed ? painted : self);
}

/* The generator counts in thousandths, since whole numbers round alike everywhere. */
#define ONE 1000

/* The square of the distance from the middle of a side: 0 there, and nearly ONE at its ends. */
static int
remoteness (int position, int side)
{
  int offset = (2 * position + 1 - side) * ONE / side;

  return offset * offset / ONE;
}

CrucibleMap *
crucible_map_generate (int width, int height, guint64 seed)
{
  CrucibleMap *self = crucible_map_new (width, height);
  SolventRandom random = { seed };

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        int distance = remoteness (x, width) + remoteness (y, height);
        int core = MAX (0, ONE - distance);
        int least = ONE + 2 * core + 3 * core * core / ONE;
        int most = MIN (10 * ONE, 11 * ONE - 7 * distance / 2);

        self->rows[y][x] = (least + solvent_random_below (&random, most - least)) / ONE;
      }
  return self;
}
