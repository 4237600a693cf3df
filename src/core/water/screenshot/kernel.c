#include "core/water/screenshot/kernel.h"

#include <string.h>

void
shot_kernel_run_portable (const ShotKernelJob *job)
{
  for (int cell = 0; cell < SHOT_KERNEL_CELLS; cell++)
    {
      const float *weights = job->weights;
      float sums[SHOT_KERNEL_CHANNELS];

      memcpy (sums, weights, sizeof sums);
      for (int row = 0; row < job->n_rows; row++)
        for (int i = 0; i < job->row_length; i++)
          {
            float input = job->inputs[cell][row * job->row_stride + i];

            weights += SHOT_KERNEL_CHANNELS;
#pragma GCC unroll 16
            for (int c = 0; c < SHOT_KERNEL_CHANNELS; c++)
              sums[c] += input * weights[c];
          }
      for (int c = 0; c < SHOT_KERNEL_CHANNELS; c++)
        job->outputs[cell][c] = MAX (sums[c], job->least);
    }
}

#ifdef __x86_64__

#include <immintrin.h>

/* Unrolled, so that all the sums stay in registers. */
__attribute__ ((target ("avx2"))) static void
run_avx2 (const ShotKernelJob *job)
{
  const float *weights = job->weights;
  __m256 low[SHOT_KERNEL_CELLS], high[SHOT_KERNEL_CELLS], least = _mm256_set1_ps (job->least);

#pragma GCC unroll 4
  for (int cell = 0; cell < SHOT_KERNEL_CELLS; cell++)
    {
      low[cell] = _mm256_loadu_ps (weights);
      high[cell] = _mm256_loadu_ps (weights + 8);
    }
  for (int row = 0; row < job->n_rows; row++)
    for (gsize i = row * job->row_stride, end = i + job->row_length; i < end; i++)
      {
        __m256 low_weights = _mm256_loadu_ps (weights += SHOT_KERNEL_CHANNELS);
        __m256 high_weights = _mm256_loadu_ps (weights + 8);

#pragma GCC unroll 4
        for (int cell = 0; cell < SHOT_KERNEL_CELLS; cell++)
          {
            __m256 input = _mm256_set1_ps (job->inputs[cell][i]);

            low[cell] = _mm256_add_ps (low[cell], _mm256_mul_ps (input, low_weights));
            high[cell] = _mm256_add_ps (high[cell], _mm256_mul_ps (input, high_weights));
          }
      }
#pragma GCC unroll 4
  for (int cell = 0; cell < SHOT_KERNEL_CELLS; cell++)
    {
      _mm256_storeu_ps (job->outputs[cell], _mm256_max_ps (low[cell], least));
      _mm256_storeu_ps (job->outputs[cell] + 8, _mm256_max_ps (high[cell], least));
    }
}

#endif

ShotKernel
shot_kernel_choose (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2"))
    return run_avx2;
#endif
  return shot_kernel_run_portable;
}
