/* The inner loop of a convolution. Every version does the same sums in the same order, so a picture
 * reads alike on every processor. */
#pragma once

#include <glib.h>

#define SHOT_KERNEL_CELLS 4
#define SHOT_KERNEL_CHANNELS 16

/* Some channels of a few cells. */
typedef struct
{
  const float *inputs[SHOT_KERNEL_CELLS]; /* each n_rows runs of row_length values */
  float *outputs[SHOT_KERNEL_CELLS];
  int n_rows, row_length;
  gsize row_stride;
  const float *weights; /* the channels' biases, then their weights for each input */
  float least;          /* that an output may be */
} ShotKernelJob;

typedef void (*ShotKernel) (const ShotKernelJob *job);

void shot_kernel_run_portable (const ShotKernelJob *job);
/* The fastest that this processor runs. */
ShotKernel shot_kernel_choose (void);
