/* Clustering joins what is nearest, and so goes wrong where a washed-out yellow is nearer to a
 * washed-out green than to the other yellows. Among groups of the right size, the true colours
 * still have the least spread. So the cells of the colours that do not add up are dealt out anew,
 * and pairs are swapped while that helps. */
#include "core/water/screenshot/balance.h"

#include "core/water/screenshot/weights.h"

typedef struct
{
  const ShotCells *cells;
  int size, count;
  int members[BALANCE_MAX_CELLS]; /* colour after colour */
} Groups;

/* From member @index to those of @group other than itself and @without. */
static float
sum_distances (const Groups *groups, int index, int group, int without)
{
  float sum = 0;

  for (int i = group * groups->size; i < (group + 1) * groups->size; i++)
    if (i != without)
      sum += shot_cells_distance (groups->cells, groups->members[index], groups->members[i]);
  return sum;
}

static gboolean
swap_best_pair (Groups *groups)
{
  float most = BALANCE_MIN_GAIN;
  int first = 0, second = 0, cell;

  for (int p = 0; p < groups->count; p++)
    for (int q = 0; q < p - p % groups->size; q++)
      {
        int ours = p / groups->size, theirs = q / groups->size;
        float gain = sum_distances (groups, p, ours, p) + sum_distances (groups, q, theirs, q) -
                     sum_distances (groups, p, theirs, q) - sum_distances (groups, q, ours, p);

        if (gain > most)
          {
            most = gain;
            first = p;
            second = q;
          }
      }
  cell = groups->members[first];
  groups->members[first] = groups->members[second];
  groups->members[second] = cell;
  return first != second;
}

/* A cell that plainly has another colour is a fault in the picture, not in the light. */
static gboolean
is_believable (const Groups *groups)
{
  for (int p = 0; p < groups->count; p++)
    {
      float own = sum_distances (groups, p, p / groups->size, p) / (groups->size - 1);

      if (own > BALANCE_MAX_STRAIN)
        return FALSE;
      for (int group = 0; group < groups->count / groups->size; group++)
        if (BALANCE_MAX_PULL * sum_distances (groups, p, group, -1) / groups->size < own)
          return FALSE;
    }
  return TRUE;
}

int
shot_balance_even_out (const ShotCells *cells, int size, int n_colours, int *colour_of, int *sizes)
{
  Groups groups = { cells, size };
  int n_settled = 0;

  if (size < 2 || cells->count > BALANCE_MAX_CELLS)
    return n_colours;
  for (int misfits = FALSE; misfits <= TRUE; misfits++)
    {
      n_settled = groups.count;
      for (int colour = 0; colour < n_colours; colour++)
        for (int i = 0; (sizes[colour] != size) == misfits && i < cells->count; i++)
          if (colour_of[i] == colour)
            groups.members[groups.count++] = i;
    }
  if (groups.count == n_settled || groups.count % size != 0)
    return n_colours;
  for (int swaps = 0; swaps < BALANCE_MAX_SWAPS && swap_best_pair (&groups); swaps++)
    continue;
  if (!is_believable (&groups))
    return n_colours;

  for (int i = 0; i < groups.count; i++)
    {
      colour_of[groups.members[i]] = i / size;
      sizes[i / size] = size;
    }
  return groups.count / size;
}
