/* Copies of a game at intervals, from which any moment is a short replay away.
 *
 * When they outgrow their allowance, every other one goes and the interval doubles. */
#pragma once

#include "core/arcade/rules/game.h"

#define ARCADE_CHECKPOINT_BYTES ((gsize) 48 << 20)

typedef struct
{
  ArcadeGame game;
  guint edits_made;
} ArcadeCheckpoint;

typedef struct
{
  GArray *list; /* of ArcadeCheckpoint, in order of step */
  guint64 interval;
  gsize bytes;
} ArcadeCheckpoints;

void arcade_checkpoints_init (ArcadeCheckpoints *self);
void arcade_checkpoints_clear (ArcadeCheckpoints *self);

/* Copies @game if it is far enough past the last checkpoint. */
void arcade_checkpoints_offer (ArcadeCheckpoints *self, const ArcadeGame *game, guint edits_made);
void arcade_checkpoints_drop_after (ArcadeCheckpoints *self, guint64 step);

/* The last checkpoint that is past neither @frame nor @step, or else the one @back before that.
 * NULL stands for the start. It is valid until the next change. */
const ArcadeCheckpoint *
arcade_checkpoints_find (const ArcadeCheckpoints *self, guint64 frame, guint64 step, guint back);
