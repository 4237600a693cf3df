/* Looks for a level's vessels with the locator, at whatever size the picture shows them. */
#pragma once

#include "core/base/budget.h"
#include "core/water/screenshot/board.h"

/* Whether there is some of @budget left, or no budget at all. */
gboolean shot_search_may_go_on (SolventBudget *budget);

/* The board may be empty, as it is once @budget is spent. */
ShotBoard *shot_search_find_board (const SolventPixels *pixels, SolventBudget *budget);
/* The board of the vessel in or near @model, and of all that are about its size, however faint. */
ShotBoard *shot_search_find_alike (const SolventPixels *pixels, ShotBox model);
