/* What the tests of the Water Sort page's state share. */
#pragma once

#include "core/water/page/state.h"

/* Takes @document. */
WaterState *test_state_new (WaterDocument *document, WaterMode mode);
/* Runs the search that is due. */
SolventChanges test_state_search (WaterState *state);
