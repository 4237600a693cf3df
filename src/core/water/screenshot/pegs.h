/* The silhouettes that make up a board of pegs. */
#pragma once

#include "core/base/limits.h"
#include "core/water/screenshot/silhouette.h"

#define SHOT_MAX_PEG_BOARDS 2

/* In the pixels of the image. */
typedef struct
{
  float x, bottom, lean, height; /* as in its silhouette */
  float load;  /* the height of its plate and pieces, above which the rod is bare */
  float scale; /* against the usual peg */
  float girth; /* the same, going by widths alone */
  int row;
  gboolean full;  /* or nearly: it has the silhouette of the usual peg */
  gboolean ghost; /* a spare that is only on offer */
} ShotPeg;

typedef struct
{
  float width, height; /* of the usual peg with its pieces */
  gboolean has_empty;
  int count;
  ShotPeg pegs[WATER_MAX_BOTTLES]; /* in reading order */
} ShotPegs;

/* Fills @boards with those that the picture may show under this @cut, and counts them. */
int shot_pegs_propose (const ShotImage *image,
                       const ShotBackdrop *backdrop,
                       ShotCut cut,
                       ShotPegs boards[SHOT_MAX_PEG_BOARDS]);

/* The colour on the axis of @peg, between two heights. */
ShotColour shot_pegs_sample (const ShotPeg *peg, const ShotImage *image, float from, float to);
