/* What a command did to the Arcade page's state, beyond the flags that all pages share. */
#pragma once

#include "core/base/changes.h"

enum
{
  /* The machine, its screen or its timeline; or whether and why it stands still. */
  ARCADE_CHANGED_GAME = SOLVENT_CHANGED_OWN << 0,
  /* The speed, the autopilot, the panel, ASCII, the marks or the names. */
  ARCADE_CHANGED_SETTINGS = SOLVENT_CHANGED_OWN << 1,
  /* The text that describes the game or the settings is out of date. While the game runs, this
     comes no faster than text can be read. */
  ARCADE_CHANGED_TEXT = SOLVENT_CHANGED_OWN << 2,
  ARCADE_CHANGED_ANSWERS = SOLVENT_CHANGED_OWN << 3,
  ARCADE_CHANGED_CHOICE = SOLVENT_CHANGED_OWN << 4,
  ARCADE_CHANGED_SEARCH_BACK = SOLVENT_CHANGED_OWN << 5,
  ARCADE_CHANGED_QUESTION = SOLVENT_CHANGED_OWN << 6,
  ARCADE_CHANGED_EARLIER_LINE = SOLVENT_CHANGED_OWN << 7,
};

/* The first two flags, each with the others that always go with it. */
#define ARCADE_CHANGES_TO_GAME (SOLVENT_CHANGED_VIEW | ARCADE_CHANGED_GAME | ARCADE_CHANGED_TEXT)
#define ARCADE_CHANGES_TO_SETTINGS                                                                 \
  (SOLVENT_CHANGED_VIEW | ARCADE_CHANGED_SETTINGS | ARCADE_CHANGED_TEXT)
