/* The body of a CrucibleSheetFunc, compiled once for each width of vector.
 *
 * A run's loss is the difference of two prefix sums. Take the sum at its start from the cost there,
 * and the best of all the runs that end on a cell is a plain minimum, plus the sum at that cell. So
 * a whole row is relaxed with one load and one minimum for each vector and length of run.
 *
 * One sweep down the rows follows a route for as long as it never heads up. A route that runs
 * mostly sideways wavers up and down, and would need a sweep for each waver. So the sheet is also
 * turned on its side, where one sweep follows such a route to its end.
 *
 * The file that includes this defines the type Lanes, lanes_min() and lanes_any(). It also defines
 * KERNEL_TARGET, which names the instructions to use, and KERNEL, which adds inlining to that. */
#pragma once

#include "core/crucible/solver/sheet-copy.h"

/* Where the first sweep relaxes fewer rows, more sweeps cost less than turning the sheet would. */
#define ROWS_WORTH_A_TURN (SIDE / 3)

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

KERNEL int
count_lengths (CrucibleRuns runs)
{
  return runs.max - runs.min + 1;
}

/* Tries the horizontal runs of row @y, and returns whether any was an improvement. */
KERNEL gboolean
relax_along (Planes *planes, int y, CrucibleRuns runs)
{
  gint16 *rightward = planes->along[0] + MARGIN, *leftward = planes->along[1] + MARGIN;
  gint16 *horizontal = planes->horizontal[y];
  const gint16 *vertical = planes->vertical[y], *before = planes->before[y];
  const gint16 *top = planes->above[y - 1], *bottom = planes->above[y];
  Lanes changes = { 0 }, ahead[VECTORS];

  UNROLLED
  for (int i = 0; i < VECTORS; i++)
    {
      ahead[i] = load (before, i) - (load (bottom, i) - load (top, i));
      store (rightward, i, load (vertical, i) - load (before, i));
      store (leftward, i, load (vertical, i) + ahead[i]);
    }

  UNROLLED
  for (int i = 0; i < VECTORS; i++)
    {
      Lanes old = load (horizontal, i);
      Lanes cost = lanes_min (
          least_of_rows (rightward - runs.max, i, 1, count_lengths (runs)) + load (before, i),
          least_of_rows (leftward + runs.min, i, 1, count_lengths (runs)) - ahead[i]);

      cost = lanes_min (old, cost | load (planes->wall, i));
      changes |= cost ^ old;
      store (horizontal, i, cost);
    }
  return lanes_any (changes);
}

/* Notes what it costs to start a vertical run from row @y, less or plus the column's sum. There is
 * one place for each length of run, so this replaces the row that has just gone out of reach. */
KERNEL void
note_start (Planes *planes, int y, Heading heading, CrucibleRuns runs)
{
  gint16 *start = planes->starts[(guint) y % count_lengths (runs)];
  const gint16 *cost = planes->horizontal[y], *sum = planes->above[y - (heading == UPWARD)];

  UNROLLED
  for (int i = 0; i < VECTORS; i++)
    store (start, i,
           heading == DOWNWARD ? load (cost, i) - load (sum, i) : load (cost, i) + load (sum, i));
}

/* Tries the noted runs, which end on row @y, and returns whether any was an improvement. */
KERNEL gboolean
relax_across (Planes *planes, int y, Heading heading, CrucibleRuns runs)
{
  gint16 *vertical = planes->vertical[y];
  const gint16 *sum = planes->above[y - (heading == UPWARD)];
  Lanes changes = { 0 };

  UNROLLED
  for (int i = 0; i < VECTORS; i++)
    {
      Lanes old = load (vertical, i);
      Lanes least = least_of_rows ((gint16 *) planes->starts, i, SIDE, count_lengths (runs));
      Lanes cost =
          lanes_min (old, heading == DOWNWARD ? least + load (sum, i) : least - load (sum, i));

      changes |= cost ^ old;
      store (vertical, i, cost);
    }
  return lanes_any (changes);
}

/* Returns how many rows it had to relax: only those that an untried run can end on. */
KERNEL int
sweep_one_way (Planes *planes, Heading heading, CrucibleRuns runs)
{
  guint64 within_a_run =
      (G_GUINT64_CONSTANT (2) << runs.max) - (G_GUINT64_CONSTANT (1) << runs.min);
  guint64 untried_behind = 0; /* bit n is for the row n back */
  int height = planes->height, noted = 0, relaxed = 0;

  fill ((gint16 *) planes->starts, count_lengths (runs) * VECTORS, FAR + LARGEST_SUM);
  for (int passed = 0; passed < height; passed++)
    {
      int y = heading == DOWNWARD ? passed : height - 1 - passed;
      gboolean reached = (untried_behind & within_a_run) != 0, changed = planes->untried_along[y];

      if (reached)
        {
          for (noted = MAX (noted, passed - runs.max); noted <= passed - runs.min; noted++)
            note_start (planes, heading == DOWNWARD ? noted : height - 1 - noted, heading, runs);
          changed |= relax_across (planes, y, heading, runs);
        }
      if (changed && relax_along (planes, y, runs))
        planes->untried_across[DOWNWARD][y] = planes->untried_across[UPWARD][y] = TRUE;

      relaxed += reached || changed;
      untried_behind = (untried_behind | planes->untried_across[heading][y]) << 1;
      planes->untried_along[y] = planes->untried_across[heading][y] = FALSE;
    }
  return relaxed;
}

KERNEL int
sweep_with_runs (Planes *planes, Heading heading, CrucibleRuns runs)
{
  return heading == DOWNWARD ? sweep_one_way (planes, DOWNWARD, runs)
                             : sweep_one_way (planes, UPWARD, runs);
}

/* Constants unroll the inner loops, so the puzzle's two parts get a copy for each heading. */
KERNEL_TARGET static int
sweep (Planes *planes, Heading heading, CrucibleRuns runs)
{
  if (crucible_runs_equal (runs, crucible_runs_for_part (1)))
    return sweep_with_runs (planes, heading, crucible_runs_for_part (1));
  if (crucible_runs_equal (runs, crucible_runs_for_part (2)))
    return sweep_with_runs (planes, heading, crucible_runs_for_part (2));
  return sweep_with_runs (planes, heading, runs);
}

/* Most routes lead away from the start, which lies at @start along a side of the sheet. */
KERNEL Heading
away_from (int start, int side)
{
  return start < side / 2 ? DOWNWARD : UPWARD;
}

KERNEL gboolean
settle_sheet (CrucibleSheet *sheet)
{
  const CrucibleTrip *trip = &sheet->costs->trip;
  Planes *planes = sheet->scratch;
  Heading heading;
  int relaxed;

  load_sheet (sheet, planes);
  heading = away_from (trip->start.y - sheet->origin.y, planes->height);
  relaxed = sweep (planes, heading, trip->runs);
  if (relaxed >= ROWS_WORTH_A_TURN)
    {
      turn (planes);
      relaxed +=
          sweep (planes, away_from (trip->start.x - sheet->origin.x, planes->height), trip->runs);
      turn (planes);
    }
  sheet->rows_left -= relaxed;

  do
    {
      relaxed = sweep (planes, heading, trip->runs);
      relaxed += sweep (planes, heading == DOWNWARD ? UPWARD : DOWNWARD, trip->runs);
      sheet->rows_left -= relaxed;
    }
  while (relaxed > 0 && sheet->rows_left > 0);
  return relaxed == 0 && store_sheet (sheet, planes);
}
