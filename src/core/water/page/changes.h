/* What a command did to the Water Sort page's state, beyond the flags that all pages share. */
#pragma once

#include "core/base/changes.h"

typedef struct _WaterState WaterState;

enum
{
  /* The search that was running no longer matters, and the advice says which is due. */
  WATER_CHANGED_SEARCH = SOLVENT_CHANGED_OWN << 0,
  /* There are other moves to follow, or none. */
  WATER_CHANGED_MOVES = SOLVENT_CHANGED_OWN << 1,
  /* The scene's motion has just been made. */
  WATER_CHANGED_MOTION = SOLVENT_CHANGED_OWN << 2,
  /* The picture is to be read again, as the scene's correction says. */
  WATER_CHANGED_READING = SOLVENT_CHANGED_OWN << 3,
  /* The picture that arrived is to be compared with the level, or no longer is. */
  WATER_CHANGED_ARRIVAL = SOLVENT_CHANGED_OWN << 4,
  /* The advice's habits are to be remembered. */
  WATER_CHANGED_HABITS = SOLVENT_CHANGED_OWN << 5,
  /* The choices for the layer at the cursor are to open, or those for its bottle. */
  WATER_CHANGED_LAYER_MENU = SOLVENT_CHANGED_OWN << 6,
  WATER_CHANGED_BOTTLE_MENU = SOLVENT_CHANGED_OWN << 7,
};
