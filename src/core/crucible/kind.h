/* How this puzzle is recognised, read and saved. */
#pragma once

#include "core/base/kind.h"

/* Its content is a CrucibleDocument. */
extern const SolventKind crucible_kind;
