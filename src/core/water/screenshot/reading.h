/* One way to read the picture as a level. */
#pragma once

#include "core/water/document/picture-reading.h"
#include "core/water/screenshot/fill.h"

typedef struct
{
  WaterPictureReading shot;       /* its boxes are in the pixels of the ShotImage */
  int sources[WATER_MAX_BOTTLES]; /* each bottle's index on the board; -1 for a covered one */
  ShotLattice lattice;
  int capacity;          /* of a bottle of the usual height */
  int n_known, n_hidden; /* layers */
  int n_covered;         /* bottles, whose layers count as hidden */
  int n_astray;          /* bottles whose floor is level with no other */
  int n_misfits;         /* known layers whose colour cannot fill whole bottles */
  gboolean overruled;    /* a layer was given a colour that it plainly does not show */
  float strain;          /* see ShotPalette */
  float quality;         /* up to 1, for a clean picture of a valid level */
  float score;           /* the quality, and credit for how much of the picture it covers */
} ShotReading;
