#pragma once

#include "base/kind.h"

extern const SolventKind crucible_kind;
