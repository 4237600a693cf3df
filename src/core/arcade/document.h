#pragma once

#include "base/kind.h"

extern const SolventKind arcade_kind;
