/* The body of a CrucibleSheetFunc, compiled once for each width of vector. The file that includes
 * this defines the type Lanes, lanes_min(), lanes_any(), and KERNEL, which starts each function.
 *
 * A run's loss is the difference of two prefix sums. Take the sum at its start from the cost there,
 * and the best of all the runs that end on a cell is a plain minimum, plus the sum at that cell. So
 * a whole row is relaxed with one load and one minimum for each vector and length of run. */
#pragma once

#include "core/crucible/solver/sheet.h"

#define SIDE CRUCIBLE_SHEET_SIDE
#define LANES ((int) (sizeof (Lanes) / sizeof (gint16)))
#define VECTORS (SIDE / LANES)
#define MARGIN CRUCIBLE_SHEET_MAX_RUN

/* Costs count from the sheet's base. FAR stands for unreached, with room for two sums above it. */
#define FAR 30000
#define LARGEST_SUM (CRUCIBLE_MAX_LOSS * SIDE)
#define LARGEST_SAFE_COST (FAR - CRUCIBLE_MAX_LOSS * CRUCIBLE_SHEET_MAX_RUN - 1)
G_STATIC_ASSERT (FAR + 2 * LARGEST_SUM <= G_MAXINT16);

#define UNROLLED _Pragma ("GCC unroll 8")

enum
{
  DOWNWARD,
  UPWARD,
};

typedef struct __attribute__ ((aligned (sizeof (Lanes))))
{
  gint16 vertical[SIDE][SIDE]; /* the cost after a vertical run */
  gint16 leaving[2][MARGIN + SIDE + MARGIN]
                [SIDE];         /* after a horizontal one, less or plus the column's sum */
  gint16 above[SIDE + 1][SIDE]; /* the loss of the cells above each cell */
  gint16 before[SIDE][SIDE];    /* the loss of the cells to its left, and of itself */
  gint16 along[2][MARGIN + SIDE + MARGIN]; /* one row of vertical, less or plus the row's sum */
  gint16 wall[SIDE];                       /* G_MAXINT16 for the columns past the edge of the map */
  guint8 fresh[2][SIDE]; /* rows whose runs in each direction are yet to be tried */
} Planes;
G_STATIC_ASSERT (sizeof (Planes) <= CRUCIBLE_SHEET_SCRATCH_BYTES);

KERNEL Lanes
load (const gint16 *row, int vector)
{
  Lanes lanes;

  memcpy (&lanes, row + vector * LANES, sizeof lanes);
  return lanes;
}

KERNEL void
store (gint16 *row, int vector, Lanes lanes)
{
  memcpy (row + vector * LANES, &lanes, sizeof lanes);
}

/* The minimum of one vector in each of @count rows, which lie @step values apart. */
KERNEL Lanes
least_of_rows (const gint16 *row, int vector, int step, int count)
{
  Lanes least = load (row, vector);

  UNROLLED
  for (int i = 1; i < count; i++)
    least = lanes_min (least, load (row + i * step, vector));
  return least;
}

/* Tries the horizontal runs of row @y. */
KERNEL void
relax_along (Planes *planes, int y, CrucibleRuns runs)
{
  gint16 *rightward = planes->along[0] + MARGIN, *leftward = planes->along[1] + MARGIN;
  int window = runs.max - runs.min + 1;
  Lanes changes = { 0 };

  for (int i = 0; i < VECTORS; i++)
    {
      Lanes cost = load (planes->vertical[y], i), sum = load (planes->before[y], i);
      Lanes loss = load (planes->above[y + 1], i) - load (planes->above[y], i);

      store (rightward, i, cost - sum);
      store (leftward, i, cost + sum - loss);
    }

  for (int i = 0; i < VECTORS; i++)
    {
      Lanes top = load (planes->above[y], i), bottom = load (planes->above[y + 1], i);
      Lanes sum = load (planes->before[y], i),
            old = load (planes->leaving[UPWARD][MARGIN + y], i) - top;
      Lanes cost =
          lanes_min (least_of_rows (rightward - runs.max, i, 1, window) + sum,
                     least_of_rows (leftward + runs.min, i, 1, window) - sum + (bottom - top));

      cost = lanes_min (old, cost | load (planes->wall, i));
      changes |= cost ^ old;
      store (planes->leaving[DOWNWARD][MARGIN + y], i, cost - bottom);
      store (planes->leaving[UPWARD][MARGIN + y], i, cost + top);
    }
  if (lanes_any (changes))
    planes->fresh[DOWNWARD][y] = planes->fresh[UPWARD][y] = TRUE;
}

/* Tries the vertical runs that end on row @y, and returns whether any was an improvement. */
KERNEL gboolean
relax_across (Planes *planes, int y, int heading, CrucibleRuns runs)
{
  int first = MARGIN + (heading == DOWNWARD ? y - runs.max : y + runs.min);
  Lanes changes = { 0 };

  for (int i = 0; i < VECTORS; i++)
    {
      Lanes old = load (planes->vertical[y], i);
      Lanes least =
          least_of_rows (planes->leaving[heading][first], i, SIDE, runs.max - runs.min + 1);
      Lanes cost = lanes_min (old, heading == DOWNWARD ? least + load (planes->above[y + 1], i)
                                                       : least - load (planes->above[y], i));

      changes |= cost ^ old;
      store (planes->vertical[y], i, cost);
    }
  return lanes_any (changes);
}

/* Returns how many rows it had to relax: only those that a run from a changed row can end on. */
KERNEL int
sweep (Planes *planes, int height, int heading, CrucibleRuns runs)
{
  guint64 within_a_run =
      (G_GUINT64_CONSTANT (2) << runs.max) - (G_GUINT64_CONSTANT (1) << runs.min);
  guint64 fresh_behind = 0; /* bit n is for the row n back */
  int relaxed = 0;

  for (int passed = 0; passed < height; passed++)
    {
      int y = heading == DOWNWARD ? passed : height - 1 - passed;

      if (fresh_behind & within_a_run)
        {
          relaxed++;
          if (relax_across (planes, y, heading, runs))
            relax_along (planes, y, runs);
        }
      fresh_behind = (fresh_behind | planes->fresh[heading][y]) << 1;
      planes->fresh[heading][y] = FALSE;
    }
  return relaxed;
}

KERNEL guint32 *
costs_row (const CrucibleSheet *sheet, int y, CrucibleDirection arrival)
{
  CruciblePoint cell = { sheet->origin.x, sheet->origin.y + y };

  return sheet->costs->least + crucible_costs_index (sheet->costs, cell, arrival);
}

/* A cost below the base is raised to it, which does no harm: its runs have all been tried. Returns
 * whether any is left to try. */
KERNEL gboolean
narrow_row (gint16 *restrict narrow, const guint32 *restrict wide, guint32 base)
{
  guint32 lowest = FAR;

  for (int x = 0; x < SIDE; x++)
    {
      narrow[x] = (gint16) MIN (MAX (wide[x], base) - base, FAR);
      lowest = MIN (lowest, wide[x] - base);
    }
  return lowest < FAR;
}

KERNEL void
load_sheet (const CrucibleSheet *sheet, Planes *planes, int width, int height, CrucibleRuns runs)
{
  gint16 row[SIDE];
  guint8 losses[SIDE] = { 0 };

  for (int x = 0; x < SIDE + 2 * MARGIN; x++)
    planes->along[0][x] = planes->along[1][x] = FAR + LARGEST_SUM;
  for (int x = 0; x < SIDE; x++)
    {
      planes->wall[x] = x < width ? 0 : G_MAXINT16;
      planes->above[0][x] = 0;
    }
  for (int beyond = 1; beyond <= runs.max; beyond++)
    for (int x = 0; x < SIDE; x++)
      planes->leaving[DOWNWARD][MARGIN - beyond][x] =
          planes->leaving[UPWARD][MARGIN + height - 1 + beyond][x] = FAR + LARGEST_SUM;

  for (int y = 0; y < height; y++)
    {
      gint16 sum = 0;

      memcpy (losses, sheet->costs->map->rows[sheet->origin.y + y] + sheet->origin.x, width);
      for (int x = 0; x < SIDE; x++)
        row[x] = losses[x];
      UNROLLED
      for (int x = 0; x < SIDE; x++)
        planes->before[y][x] = sum += losses[x];
      for (int i = 0; i < VECTORS; i++)
        store (planes->above[y + 1], i, load (planes->above[y], i) + load (row, i));

      planes->fresh[DOWNWARD][y] = planes->fresh[UPWARD][y] =
          narrow_row (row, costs_row (sheet, y, CRUCIBLE_RIGHT), sheet->base);
      for (int i = 0; i < VECTORS; i++)
        {
          store (planes->leaving[DOWNWARD][MARGIN + y], i,
                 load (row, i) - load (planes->above[y + 1], i));
          store (planes->leaving[UPWARD][MARGIN + y], i,
                 load (row, i) + load (planes->above[y], i));
        }
      if (narrow_row (planes->vertical[y], costs_row (sheet, y, CRUCIBLE_DOWN), sheet->base))
        relax_along (planes, y, runs);
    }
}

/* Lowers @fallen to each cost that fell. Returns whether 16 bits were enough. */
KERNEL gboolean
widen_row (guint32 *restrict wide,
           const gint16 *restrict narrow,
           guint32 base,
           guint32 *restrict fallen)
{
  guint32 highest = 0;

  for (int x = 0; x < SIDE; x++)
    {
      guint32 cost = (base + narrow[x]) | -(guint32) (narrow[x] == FAR), old = wide[x];
      guint32 if_lower = cost | -(guint32) (cost >= old), least = MIN (cost, old);

      fallen[x] = MIN (fallen[x], if_lower);
      wide[x] = least;
      highest = MAX (highest, least + 1); /* which wraps for an unreached cell */
    }
  return highest <= base + LARGEST_SAFE_COST;
}

KERNEL guint32
least_of (const guint32 *costs, int count)
{
  guint32 least = CRUCIBLE_UNREACHED;

  for (int i = 0; i < count; i++)
    least = MIN (least, costs[i]);
  return least;
}

KERNEL gboolean
store_sheet (CrucibleSheet *sheet, const Planes *planes, int height)
{
  int reach = sheet->costs->trip.runs.max;
  guint32 vertical[SIDE], top[SIDE], middle[SIDE], bottom[SIDE];
  gboolean fits = TRUE;

  for (int x = 0; x < SIDE; x++)
    vertical[x] = top[x] = middle[x] = bottom[x] = CRUCIBLE_UNREACHED;

  for (int y = 0; y < height; y++)
    {
      guint32 *band = y < reach ? top : y >= SIDE - reach ? bottom : middle;
      gint16 horizontal[SIDE];

      for (int i = 0; i < VECTORS; i++)
        store (horizontal, i,
               load (planes->leaving[UPWARD][MARGIN + y], i) - load (planes->above[y], i));
      fits &= widen_row (costs_row (sheet, y, CRUCIBLE_RIGHT), horizontal, sheet->base, band);
      fits &= widen_row (costs_row (sheet, y, CRUCIBLE_DOWN), planes->vertical[y], sheet->base,
                         vertical);
    }

  sheet->spilled[CRUCIBLE_RIGHT] = least_of (vertical + SIDE - reach, reach);
  sheet->spilled[CRUCIBLE_DOWN] = least_of (bottom, SIDE);
  sheet->spilled[CRUCIBLE_LEFT] = least_of (vertical, reach);
  sheet->spilled[CRUCIBLE_UP] = least_of (top, SIDE);
  return fits;
}

KERNEL gboolean
settle_planes (CrucibleSheet *sheet, Planes *planes, CrucibleRuns runs)
{
  const CrucibleMap *map = sheet->costs->map;
  int height = MIN (SIDE, map->height - sheet->origin.y), relaxed;

  load_sheet (sheet, planes, MIN (SIDE, map->width - sheet->origin.x), height, runs);
  do
    {
      relaxed = sweep (planes, height, DOWNWARD, runs);
      relaxed += sweep (planes, height, UPWARD, runs);
      sheet->rows_left -= relaxed;
    }
  while (relaxed > 0 && sheet->rows_left > 0);
  return relaxed == 0 && store_sheet (sheet, planes, height);
}

KERNEL gboolean
settle_sheet (CrucibleSheet *sheet)
{
  Planes *planes = sheet->scratch;

  /* Constant limits unroll the inner loops, so the puzzle's two parts get a copy each. */
  switch (crucible_runs_part (sheet->costs->trip.runs))
    {
    case 1:
      return settle_planes (sheet, planes, crucible_runs_for_part (1));
    case 2:
      return settle_planes (sheet, planes, crucible_runs_for_part (2));
    default:
      return settle_planes (sheet, planes, sheet->costs->trip.runs);
    }
}
