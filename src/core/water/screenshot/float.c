#include "core/water/screenshot/float.h"

/* Hoare's selection: every stage takes medians in its inner loop, where sorting would dominate. */
float
shot_float_quantile (float *values, int count, float fraction)
{
  int rank = MIN ((int) (fraction * count), count - 1);

  if (count <= 0)
    return 0;
  for (int low = 0, high = count - 1; low < high;)
    {
      float pivot = values[rank];
      int i = low, j = high;

      while (i <= j)
        if (values[i] < pivot)
          i++;
        else if (values[j] > pivot)
          j--;
        else
          {
            float swapped = values[i];

            values[i++] = values[j];
            values[j--] = swapped;
          }
      if (j < rank)
        low = i;
      if (rank < i)
        high = j;
    }
  return values[rank];
}
