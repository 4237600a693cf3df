/* The second net, which looks into each vessel, row by row. It sees a picture's vessels together,
 * since one of a single colour does not show how high a layer is. */
#pragma once

#include "core/water/screenshot/locator.h"

#define SHOT_INSPECTOR_ROWS 64 /* as in training */
#define SHOT_INSPECTOR_MAX_ROWS 160

/* What stands in a box. trainer/scenes/labels.py has these, and the next, in the same order. */
typedef enum
{
  SHOT_KIND_OPEN,
  SHOT_KIND_HELD,    /* in ice, or fixed in stone: its contents show */
  SHOT_KIND_TAGGED,  /* under a cover with a coloured tag */
  SHOT_KIND_COVERED, /* under any other cover */
  SHOT_KIND_SPARE,
  SHOT_KIND_DIMMED, /* behind a dialog */
  SHOT_KIND_NOTHING,
  SHOT_N_KINDS,
} ShotKind;

typedef enum
{
  SHOT_STYLE_LIQUID,
  SHOT_STYLE_BALLS,
  SHOT_STYLE_PEGS,
  SHOT_N_STYLES,
} ShotStyle;

typedef enum
{
  SHOT_ROLE_STACKED,
  SHOT_ROLE_LIFTED,
  SHOT_ROLE_TAG,
  SHOT_N_ROLES,
} ShotRole;

typedef struct
{
  float peaks[SHOT_N_ROLES]; /* near 1 at the centre of such a piece */
  float room;                /* near 1 where the vessel's contents would lie if it were full */
  /* Of a piece here. */
  float hidden;     /* log odds */
  float pitch;      /* its height, in rows */
  float half_width; /* in pixels */
  float clarity;    /* the log of how well this row shows its colour */
  float rgb[3], correction[3];
} ShotRow;

typedef struct
{
  ShotSpot spot;
  float top, row_height; /* of the rows, which reach above and below the box */
  int n_rows;
  ShotRow rows[SHOT_INSPECTOR_MAX_ROWS];
  float kinds[SHOT_N_KINDS], styles[SHOT_N_STYLES]; /* probabilities */
  float upside_down;                                /* log odds */
} ShotVessel;

/* A layer, a ball, a nut, or the tag on a cover. */
typedef struct
{
  ShotBox box;
  float hidden; /* log odds */
  gboolean is_tag;
  /* A squeezed CIELAB, with gloss and shading taken out. The net has learned to put pieces of one
   * colour nearer than SHOT_INSPECTOR_SAME_COLOUR, and others farther. */
  float colour[3];
} ShotPiece;

#define SHOT_INSPECTOR_SAME_COLOUR 7.0f

/* Fills in the @vessels, of which only the spots are set. Each is compared with the first @n_usual,
 * which is at least 1. A tall one is looked at again, in more rows. */
void shot_inspector_run (const SolventPixels *pixels, ShotVessel *vessels, int count, int n_usual);
/* The piece that is @pitch rows high, and whose centre is so many rows from the top. */
ShotPiece shot_inspector_get_piece (const ShotVessel *vessel, float centre, float pitch);
