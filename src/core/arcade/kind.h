/* How this puzzle is recognised, read and saved. */
#pragma once

#include "core/base/kind.h"

extern const SolventKind arcade_kind;
