/* A plane is transposed in blocks of 8 by 8, each of which fits eight 128-bit registers. */
#include "core/crucible/solver/plane.h"

#include <string.h>

#define BLOCK 8
G_STATIC_ASSERT (CRUCIBLE_SHEET_SIDE % BLOCK == 0);

#define UNROLLED _Pragma ("GCC unroll 8")

typedef gint16 Line __attribute__ ((vector_size (BLOCK * sizeof (gint16))));

typedef struct
{
  Line lines[BLOCK];
} Block;

/* Interleaves the top half with the bottom half. Three such shuffles transpose a block. */
static inline Block
riffle (Block block)
{
  Block riffled;

  UNROLLED
  for (int i = 0; i < BLOCK / 2; i++)
    {
      Line a = block.lines[i], b = block.lines[i + BLOCK / 2];

      riffled.lines[2 * i] = __builtin_shufflevector (a, b, 0, 8, 1, 9, 2, 10, 3, 11);
      riffled.lines[2 * i + 1] = __builtin_shufflevector (a, b, 4, 12, 5, 13, 6, 14, 7, 15);
    }
  return riffled;
}

static inline Block
load_block (CruciblePlaneRow *plane, int x, int y)
{
  Block block;

  UNROLLED
  for (int i = 0; i < BLOCK; i++)
    memcpy (&block.lines[i], plane[y + i] + x, sizeof (Line));
  return block;
}

__attribute__ ((always_inline)) static inline void
store_transposed (CruciblePlaneRow *plane, int x, int y, Block block)
{
  block = riffle (riffle (riffle (block)));
  UNROLLED
  for (int i = 0; i < BLOCK; i++)
    memcpy (plane[y + i] + x, &block.lines[i], sizeof (Line));
}

void
crucible_plane_transpose (CruciblePlaneRow *plane)
{
  for (int y = 0; y < CRUCIBLE_SHEET_SIDE; y += BLOCK)
    for (int x = y; x < CRUCIBLE_SHEET_SIDE; x += BLOCK)
      {
        Block upper = load_block (plane, x, y), lower = load_block (plane, y, x);

        store_transposed (plane, y, x, upper);
        store_transposed (plane, x, y, lower);
      }
}
