/* Where a bottle stands in the picture. */
#pragma once

typedef struct
{
  int left, bottom;
  int height; /* from the floor to where the walls end */
  int row;
  float match; /* from 0 to 1 */
  float glass; /* the step in colour at its fainter wall, just below the top */
  int origin;  /* free for the caller, to know it again after sorting */
} ShotBottle;
