/* Every action and key of the Arcade page. */
#pragma once

#include "ui/shell/page/action-table.h"

extern const SolventAction arcade_actions[];
