/* What lies behind the board, and how far each pixel stands out from it. */
#pragma once

#include "core/water/screenshot/image.h"

typedef struct
{
  int width, height;
  int step;         /* pixels of the image to one of these */
  guint8 *contrast; /* a distance between colours; 0 for the backdrop itself */
  guint8 *unshaded; /* the same, were the backdrop there in shadow */
  int columns, rows;
  ShotColour *blocks; /* its colour, carried on behind what stands in front */
} ShotBackdrop;

/* One way to tell things from the backdrop. */
typedef struct
{
  int contrast;
  gboolean shadows; /* belong to the backdrop */
  gboolean solid;   /* whatever a thing encloses belongs to it */
} ShotCut;

ShotBackdrop *shot_backdrop_new (const ShotImage *image);
void shot_backdrop_free (ShotBackdrop *self);

/* Behind that pixel of the image. */
ShotColour shot_backdrop_get_colour (const ShotBackdrop *self, int x, int y);
/* A new array, with TRUE for each pixel of @self that belongs to a thing. */
guint8 *shot_backdrop_cut (const ShotBackdrop *self, ShotCut cut);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShotBackdrop, shot_backdrop_free)
