/* A glance at a player. A command learns what it changed by comparing one from before with one from
 * after, so it cannot report a change that did not happen, or miss one that did. */
#pragma once

#include "core/arcade/page/changes.h"
#include "core/arcade/page/player.h"

typedef struct
{
  /* In these two, every member is as wide as the next, so no padding spoils a comparison. */
  struct
  {
    guint64 frame, step, has_step;
  } place;
  struct
  {
    guint64 frame, steps, phase, busy, broke, motion, trouble;
    gssize recent_writes[ARCADE_RECENT_WRITES];
  } sight;
  guint edits, takes;
  gboolean autopilot_on;
  int tapped, pointer_column;
} ArcadeGlance;

ArcadeGlance arcade_glance (const ArcadePlayer *player);
/* What has changed in @player since @self. */
SolventChanges arcade_glance_compare (const ArcadeGlance *self, const ArcadePlayer *player);
