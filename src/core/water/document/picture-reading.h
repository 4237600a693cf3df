/* A level as it was read from a picture. */
#pragma once

#include "core/base/pixels.h"
#include "core/water/rules/level.h"

typedef struct
{
  int x, y, width, height;
} WaterBox;

/* Bottles are in reading order, and layers bottom first. */
typedef struct
{
  WaterLevel level; /* with its obstacles; colours count from 1, and may fail to add up */
  guint n_colours;
  guint32 rgb[WATER_MAX_COLOURS + 1]; /* 0xrrggbb as in the picture, by colour */
  guint n_rows;
  guint8 row_lengths[WATER_MAX_BOTTLES];

  /* Owned: the picture that was given or, where that was turned or askew, a straightened copy. */
  SolventPixels *picture;
  /* Where each bottle's layers would lie in @picture if it were full. */
  WaterBox boxes[WATER_MAX_BOTTLES];

  guint16 doubtful[WATER_MAX_BOTTLES]; /* a bit for each layer that the user should check */
  gboolean misread; /* probably: the level fits the picture so badly that it deserves no verdict */
  /* The bottles under a cover that does not show what lifts it, or in ice or stone. Each bears an
   * obstacle of its own that keeps it closed, or fixed, for good until the user says otherwise. */
  guint64 unknown_covers;
  gboolean pegs;         /* pieces on pegs or bolts, not bottles */
  gboolean unknown_rule; /* the level's rule is a guess: one piece may move, or the whole run */
} WaterPictureReading;

/* Drops the picture. */
void water_picture_reading_clear (WaterPictureReading *self);

/* The place of @layer in the @box of a bottle that holds @capacity. */
WaterBox water_picture_reading_locate_layer (WaterBox box, guint capacity, guint layer);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WaterPictureReading, water_picture_reading_clear)
