/* The mark in the middle of a layer: a question mark, a padlock, or an icon for its colour. */
#pragma once

#include "core/water/screenshot/image.h"

#define SHOT_GLYPH_SIDE 10

typedef struct
{
  gboolean marked;  /* something stands out in the middle */
  gboolean present; /* and its whole shape was made out; the rest holds only if so */
  gboolean bold;    /* large, central and symmetric, as a badge is */
  float question;   /* how like a question mark it is, up to 1 */
  float ink[SHOT_GLYPH_SIDE * SHOT_GLYPH_SIDE]; /* around its centre of mass, each from 0 to 1 */
} ShotGlyph;

/* Looks for a mark on the colour @paper that lies wholly inside the given window. */
void shot_glyph_find (ShotGlyph *self,
                      const ShotImage *image,
                      ShotColour paper,
                      float centre_x,
                      float centre_y,
                      float width,
                      float height);

/* From 0 for the same shape to about 1 for unrelated ones; 0 unless both are present. */
float shot_glyph_distance (const ShotGlyph *p, const ShotGlyph *q);
