/* A square of the map that fits the processor's cache, and the vector code that settles it. */
#pragma once

#include "core/crucible/solver/costs.h"

/* A whole number of vectors, and room for one of the puzzle's own maps. */
#define CRUCIBLE_SHEET_SIDE 144
#define CRUCIBLE_SHEET_MAX_RUN 32
/* The kernel's working memory, which is more than a thread's stack may hold. */
#define CRUCIBLE_SHEET_SCRATCH_BYTES (174 << 10)
#define CRUCIBLE_SHEET_SCRATCH_ALIGNMENT 64

typedef struct
{
  CrucibleCosts *costs; /* with a stride that leaves room for the sheet's full width */
  gpointer scratch;
  CruciblePoint origin;
  guint32 base; /* every run from a cost below this has been tried */

  gint64 rows_left; /* how many more rows may be swept */
  /* Set to the least cost that fell within a run of each edge, or to CRUCIBLE_UNREACHED. */
  guint32 spilled[CRUCIBLE_DIRECTIONS];
} CrucibleSheet;

/* Lowers the costs until no run within the sheet can lower any. Fails where it runs out of rows,
 * or where they lie too far apart for 16 bits. */
typedef gboolean CrucibleSheetFunc (CrucibleSheet *sheet);
