/* The rows of bottles that the user has marked on a picture. A plain value. */
#pragma once

#include "core/water/screenshot.h"

#define WATER_MARKS_MAX_ROWS 8

typedef struct
{
  WaterBox first, last; /* the same, in a row of one */
  guint count;          /* of bottles, or 0 where the picture is to tell */
} WaterMarksRow;

typedef struct
{
  guint n_rows;
  WaterMarksRow rows[WATER_MARKS_MAX_ROWS]; /* from the top */
  guint latest;                             /* the row that was marked last */
  guint capacity;                           /* or 0 where the picture is to tell */
} WaterMarks;

/* Adds the row from one box to the other, in place of any row at that height. FALSE where there
 * are too many. */
gboolean water_marks_add_row (WaterMarks *self, WaterBox one, WaterBox other);
