/* The rows of bottles that the user has marked on a picture. A plain value. */
#pragma once

#include "core/water/document/picture-reading.h"

#define WATER_ROW_MARKS_MAX_ROWS 8

typedef struct
{
  WaterBox first, last; /* the same, in a row of one */
  guint count;          /* of bottles, or 0 where the picture is to tell */
} WaterRowMarksRow;

typedef struct
{
  guint n_rows;
  WaterRowMarksRow rows[WATER_ROW_MARKS_MAX_ROWS]; /* from the top */
  guint latest;                                    /* the row that was marked last */
  guint capacity;                                  /* or 0 where the picture is to tell */
} WaterRowMarks;

/* Adds the row from one box to the other, in place of any row at that height. FALSE where there
 * are too many. */
gboolean water_row_marks_add_row (WaterRowMarks *self, WaterBox one, WaterBox other);
