/* All that can be done on the Water Sort page, by button, menu, key or pointer. */
#pragma once

#include "ui/shell/page/action-table.h"

extern const SolventAction water_actions[];
