/* Copies a sheet into the kernel's planes, and its costs back out. Part of sheet-kernel.h. */
#pragma once

#include "core/crucible/solver/sheet-planes.h"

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
add_up_columns (CruciblePlaneRow *plane)
{
  Lanes sums[VECTORS] = { 0 };

  for (int y = 0; y < SIDE; y++)
    {
      UNROLLED
      for (int i = 0; i < VECTORS; i++)
        store (plane[y], i, sums[i] += load (plane[y], i));
    }
}

KERNEL void
copy_losses (gint16 *restrict one, gint16 *restrict other, const guint8 *restrict losses)
{
  for (int x = 0; x < SIDE; x++)
    one[x] = other[x] = losses[x];
}

KERNEL void
load_losses (const CrucibleSheet *sheet, Planes *planes)
{
  /* Padded with zeros, in a plane that is not in use yet. */
  guint8 (*losses)[SIDE] = memset (planes->vertical, 0, (gsize) SIDE * SIDE);

  for (int y = 0; y < planes->height; y++)
    memcpy (losses[y], sheet->costs->map->rows[sheet->origin.y + y] + sheet->origin.x,
            planes->width);
  for (int y = 0; y < SIDE; y++)
    copy_losses (planes->above[y], planes->before[y], losses[y]);
  add_up_columns (planes->above);
  crucible_plane_transpose (planes->before);
  add_up_columns (planes->before);
  crucible_plane_transpose (planes->before);
}

KERNEL void
load_sheet (const CrucibleSheet *sheet, Planes *planes)
{
  const CrucibleMap *map = sheet->costs->map;

  for (gsize i = 0; i < G_N_ELEMENTS (planes->storage); i++)
    fill (planes->storage[i][0], VECTORS, 0);
  planes->vertical = planes->storage[0] + 1;
  planes->horizontal = planes->storage[1] + 1;
  planes->above = planes->storage[2] + 1;
  planes->before = planes->storage[3] + 1;
  fill ((gint16 *) planes->along, sizeof planes->along / sizeof (Lanes), FAR + LARGEST_SUM);
  set_size (planes, MIN (SIDE, map->width - sheet->origin.x),
            MIN (SIDE, map->height - sheet->origin.y));
  load_losses (sheet, planes);

  for (int y = 0; y < planes->height; y++)
    {
      planes->untried_across[DOWNWARD][y] = planes->untried_across[UPWARD][y] =
          narrow_row (planes->horizontal[y], costs_row (sheet, y, CRUCIBLE_RIGHT), sheet->base);
      planes->untried_along[y] =
          narrow_row (planes->vertical[y], costs_row (sheet, y, CRUCIBLE_DOWN), sheet->base);
    }
  for (int y = planes->height; y < SIDE; y++)
    {
      fill (planes->horizontal[y], VECTORS, FAR);
      fill (planes->vertical[y], VECTORS, FAR);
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
store_sheet (CrucibleSheet *sheet, const Planes *planes)
{
  int reach = sheet->costs->trip.runs.max;
  guint32 vertical[SIDE], top[SIDE], middle[SIDE], bottom[SIDE];
  gboolean fits = TRUE;

  for (int x = 0; x < SIDE; x++)
    vertical[x] = top[x] = middle[x] = bottom[x] = CRUCIBLE_UNREACHED;

  for (int y = 0; y < planes->height; y++)
    {
      guint32 *band = y < reach ? top : y >= SIDE - reach ? bottom : middle;

      fits &= widen_row (costs_row (sheet, y, CRUCIBLE_RIGHT), planes->horizontal[y], sheet->base,
                         band);
      fits &= widen_row (costs_row (sheet, y, CRUCIBLE_DOWN), planes->vertical[y], sheet->base,
                         vertical);
    }

  sheet->spilled[CRUCIBLE_RIGHT] = least_of (vertical + SIDE - reach, reach);
  sheet->spilled[CRUCIBLE_DOWN] = least_of (bottom, SIDE);
  sheet->spilled[CRUCIBLE_LEFT] = least_of (vertical, reach);
  sheet->spilled[CRUCIBLE_UP] = least_of (top, SIDE);
  return fits;
}
