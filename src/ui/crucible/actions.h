/* Every action and key of the Crucible page. */
#pragma once

#include "ui/shell/page/action-table.h"

extern const SolventAction crucible_actions[];
