#pragma once

#include "base/kind.h"

extern const SolventKind water_kind;
