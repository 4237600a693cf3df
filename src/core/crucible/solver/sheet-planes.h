/* The kernel's copy of a sheet, as planes of 16-bit numbers. Part of sheet-kernel.h. */
#pragma once

#include "core/crucible/solver/plane.h"

#include <string.h>

#define SIDE CRUCIBLE_SHEET_SIDE
#define LANES ((int) (sizeof (Lanes) / sizeof (gint16)))
#define VECTORS (SIDE / LANES)
#define MARGIN CRUCIBLE_SHEET_MAX_RUN

/* Costs count from the sheet's base. FAR stands for unreached, with room for two sums above it. */
#define FAR 30000
#define LARGEST_SUM (CRUCIBLE_MAX_LOSS * SIDE)
#define LARGEST_SAFE_COST (FAR - CRUCIBLE_MAX_LOSS * CRUCIBLE_SHEET_MAX_RUN - 1)
G_STATIC_ASSERT (FAR + 2 * LARGEST_SUM <= G_MAXINT16);

#define UNROLLED _Pragma ("GCC unroll 9")

typedef enum
{
  DOWNWARD,
  UPWARD,
} Heading;

/* The sheet as it lies now. While it is on its side, its rows are the map's columns. */
typedef struct __attribute__ ((aligned (CRUCIBLE_SHEET_SCRATCH_ALIGNMENT)))
{
  CruciblePlaneRow storage[4][1 + SIDE];           /* for the planes, each after a row of zeros */
  CruciblePlaneRow starts[CRUCIBLE_SHEET_MAX_RUN]; /* see note_start() */
  gint16 along[2][MARGIN + SIDE + MARGIN]; /* one row of vertical, less or plus the row's sum */
  CruciblePlaneRow wall;                   /* G_MAXINT16 for the columns past the edge of the map */

  CruciblePlaneRow *vertical;   /* the cost after a vertical run */
  CruciblePlaneRow *horizontal; /* the cost after a horizontal one */
  CruciblePlaneRow *above;      /* the loss of the cells above each cell, and of itself */
  CruciblePlaneRow *before;     /* the loss of the cells to its left, and of itself */
  int width;
  int height;

  guint8 untried_along[SIDE];     /* rows whose horizontal runs are yet to be tried */
  guint8 untried_across[2][SIDE]; /* the same for the runs that leave a row, by Heading */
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

KERNEL void
fill (gint16 *row, int vectors, gint16 value)
{
  UNROLLED
  for (int i = 0; i < vectors; i++)
    store (row, i, (Lanes){ 0 } + value);
}

KERNEL void
set_size (Planes *planes, int width, int height)
{
  planes->width = width;
  planes->height = height;
  for (int x = 0; x < SIDE; x++)
    planes->wall[x] = x < width ? 0 : G_MAXINT16;
}

KERNEL void
transpose_and_swap (CruciblePlaneRow **one, CruciblePlaneRow **other)
{
  CruciblePlaneRow *first = *one;

  crucible_plane_transpose (*one = *other);
  crucible_plane_transpose (*other = first);
}

/* Call this after a sweep, which leaves only vertical runs untried. They become horizontal. */
KERNEL void
turn (Planes *planes)
{
  transpose_and_swap (&planes->vertical, &planes->horizontal);
  transpose_and_swap (&planes->above, &planes->before);
  set_size (planes, planes->height, planes->width);
  memset (planes->untried_along, TRUE, sizeof planes->untried_along);
  memset (planes->untried_across, FALSE, sizeof planes->untried_across);
}
