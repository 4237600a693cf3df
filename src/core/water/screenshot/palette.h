/* Sorts cells into colours, by their looks and by the rule that a colour fills whole bottles. */
#pragma once

#include "core/water/screenshot/cells.h"

/* The numbers of layers that one colour may have. */
typedef struct
{
  gboolean fits[SHOT_MAX_CELLS + 1];
  int one_bottle; /* the largest capacity */
  gboolean exact; /* every bottle has that capacity, and no layer is hidden */
} ShotCounts;

/* Every cell, joined two groups at a time in order of likeness. */
typedef struct _ShotPaletteTree ShotPaletteTree;

typedef struct
{
  int n_colours;
  int colour_of[SHOT_MAX_CELLS]; /* by cell, from 0; -1 outside the tree */
  int sizes[SHOT_MAX_CELLS];     /* by colour */
  gboolean doubtful[SHOT_MAX_CELLS];
  float strain; /* the mean distance of a cell from the others of its colour */
} ShotPalette;

/* Joins the @count cells listed in @members. Borrows both. Free with g_free(). */
ShotPaletteTree *shot_palette_tree_new (const ShotCells *cells, const int *members, int count);

/* Fills @palette for the cells of @tree. Groups closer than @tolerance are one colour, unless the
 * counts object. */
void shot_palette_choose (ShotPalette *palette,
                          const ShotPaletteTree *tree,
                          const ShotCounts *counts,
                          float tolerance);

/* Doubts each cell that plainly shows some other colour than it was given for the sake of the
 * counts, and says whether there is one. */
gboolean shot_palette_mark_overruled (ShotPalette *palette, const ShotPaletteTree *tree);
