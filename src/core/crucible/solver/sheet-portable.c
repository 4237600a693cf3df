/* The sheet's kernel in 128-bit vectors, which every x86-64 and aarch64 processor has. The compiler
 * makes do with what there is elsewhere. */
#include "core/crucible/solver/sheet-portable.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#endif

#define KERNEL_TARGET
#define KERNEL __attribute__ ((always_inline)) static inline

typedef gint16 Lanes __attribute__ ((vector_size (16)));

KERNEL Lanes
lanes_min (Lanes a, Lanes b)
{
#if defined(__SSE2__)
  return (Lanes) _mm_min_epi16 ((__m128i) a, (__m128i) b);
#elif defined(__ARM_NEON)
  return (Lanes) vminq_s16 ((int16x8_t) a, (int16x8_t) b);
#else
  return b ^ ((a ^ b) & (a < b));
#endif
}

KERNEL gboolean
lanes_any (Lanes lanes)
{
  guint64 halves[2];

  memcpy (halves, &lanes, sizeof halves);
  return (halves[0] | halves[1]) != 0;
}

#include "core/crucible/solver/sheet-kernel.h"

gboolean
crucible_sheet_portable_settle (CrucibleSheet *sheet)
{
  return settle_sheet (sheet);
}
