/* Arithmetic that several stages share. */
#pragma once

#include <glib.h>
#include <math.h>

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

static inline float
shot_float_square (float value)
{
  return value * value;
}

/* From log odds to a probability. */
static inline float
shot_float_sigmoid (float odds)
{
  return 1 / (1 + expf (-odds));
}

/* How far two sizes are apart: about 0.1 for a tenth. */
static inline float
shot_float_mismatch (float a, float b)
{
  return fabsf (logf (a / b));
}

/* Turns log weights into shares that add up to 1, and returns the log of the weights' sum. */
float shot_float_softmax (float *values, int count);
/* Sorts the @values, and returns the upper median, or 0 if there are none. */
float shot_float_median (float *values, int count);
