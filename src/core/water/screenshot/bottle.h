/* Where a bottle stands in the picture. */
#pragma once

typedef struct
{
  int left, bottom;
  int height; /* from the floor to where the walls end */
  int row;
  float match; /* from 0 to 1 */
  int origin;  /* free for the caller, to know it again after sorting */
} ShotBottle;
