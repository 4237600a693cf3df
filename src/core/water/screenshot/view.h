/* One view of the picture, taken to be upright, and read a step at a time. */
#pragma once

#include "core/water/screenshot/backdrop.h"
#include "core/water/screenshot/search.h"

typedef struct
{
  SolventPixels *picture;
  ShotImage *image;
  ShotEdges *edges;
  ShotSearch search;

  /* The rest is made when it is first needed. */
  ShotBackdrop *backdrop;
  GArray *covers; /* of ShotCover; NULL until there are outlines */
  ShotOutline outlines[SHOT_MAX_OUTLINES];
  int n_outlines, n_outlines_read, n_cuts_read;
  gboolean shows_pegs; /* whether or not they could be read */
} ShotView;

/* Keeps a reference to @picture, and adds all its work to @effort. */
ShotView *shot_view_new (SolventPixels *picture, gint64 *effort);
void shot_view_free (ShotView *self);

/* Each adds to the view's readings. A glance tries only the likeliest boards. */
void shot_view_glance (ShotView *self);
void shot_view_glance_at_pegs (ShotView *self);
void shot_view_read_pegs (ShotView *self);
void shot_view_read (ShotView *self);
