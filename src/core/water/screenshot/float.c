#include "core/water/screenshot/float.h"

#include <stdlib.h>

float
shot_float_softmax (float *values, int count)
{
  float most = -INFINITY, sum = 0;

  for (int i = 0; i < count; i++)
    most = shot_float_max (most, values[i]);
  for (int i = 0; i < count; i++)
    sum += values[i] = expf (values[i] - most);
  for (int i = 0; i < count; i++)
    values[i] /= sum;
  return most + logf (sum);
}

static int
compare (const void *a, const void *b)
{
  float p = *(const float *) a, q = *(const float *) b;

  return (p > q) - (p < q);
}

float
shot_float_median (float *values, int count)
{
  if (count == 0)
    return 0;
  qsort (values, count, sizeof *values, compare);
  return values[count / 2];
}
