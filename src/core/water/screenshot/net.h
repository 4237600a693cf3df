/* The layers of the two nets, with the weights that are compiled in. trainer/nets.py defines them.
 */
#pragma once

#include "core/water/screenshot/tensor.h"

/* Runs of layers that follow one another, in the order of the file. */
typedef enum
{
  SHOT_NET_FINE,
  SHOT_NET_MIDDLE,
  SHOT_NET_COARSE,
  SHOT_NET_MIX,
  SHOT_NET_CELLS,

  SHOT_NET_FIRST,
  SHOT_NET_CLARITY,
  SHOT_NET_FLATTEN,
  SHOT_NET_TO_HALF,
  SHOT_NET_TELL_HALF, /* each of these two is followed by its "hear" and its "use" */
  SHOT_NET_TO_QUARTER = SHOT_NET_TELL_HALF + 3,
  SHOT_NET_EIGHTH,
  SHOT_NET_MIX_QUARTER,
  SHOT_NET_TELL_QUARTER,
  SHOT_NET_MIX_HALF = SHOT_NET_TELL_QUARTER + 3,
  SHOT_NET_ROWS,
  SHOT_NET_WHOLE,
  SHOT_NET_N_PARTS,
} ShotNetPart;

/* A new tensor, whose channels are padded to a multiple of 16. Thread-safe. */
ShotTensor *shot_net_run (ShotNetPart part, const ShotTensor *input);
