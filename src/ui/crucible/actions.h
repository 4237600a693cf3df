/* Every action and key of the Crucible page. */
#pragma once

#include "ui/shell/action-table.h"

extern const SolventAction crucible_actions[];
