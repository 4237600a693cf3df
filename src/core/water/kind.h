/* Water Sort, as the document layer sees it. */
#pragma once

#include "core/base/kind.h"

/* Its content is a WaterDocument. */
extern const SolventKind water_kind;
