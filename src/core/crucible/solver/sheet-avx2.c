/* The sheet's kernel in 256-bit vectors, for the x86-64 processors that have them. */
#include "core/crucible/solver/sheet-avx2.h"

#ifdef __x86_64__

#include <immintrin.h>

#define KERNEL_TARGET __attribute__ ((target ("avx2")))
#define KERNEL KERNEL_TARGET __attribute__ ((always_inline)) static inline

typedef gint16 Lanes __attribute__ ((vector_size (32)));

KERNEL Lanes
lanes_min (Lanes a, Lanes b)
{
  return (Lanes) _mm256_min_epi16 ((__m256i) a, (__m256i) b);
}

KERNEL gboolean
lanes_any (Lanes lanes)
{
  return !_mm256_testz_si256 ((__m256i) lanes, (__m256i) lanes);
}

#include "core/crucible/solver/sheet-kernel.h"

KERNEL_TARGET gboolean
crucible_sheet_avx2_settle (CrucibleSheet *sheet)
{
  return settle_sheet (sheet);
}

#endif
