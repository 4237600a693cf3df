/* Arithmetic for the inner loops of every stage. */
#pragma once

#include <glib.h>

/* Unlike MIN(), these evaluate each argument once; unlike fminf() and lroundf(), they inline. */
static inline float
shot_float_min (float a, float b)
{
  return a < b ? a : b;
}

static inline float
shot_float_max (float a, float b)
{
  return a > b ? a : b;
}

static inline int
shot_float_round (float value)
{
  return (int) (value + (value < 0 ? -0.5f : 0.5f));
}

/* The value that @fraction of the @values lie below. Reorders them. */
float shot_float_quantile (float *values, int count, float fraction);
