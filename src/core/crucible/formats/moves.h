/* A route as it was read: a CrucibleDirection a byte, from the start of the trip. The moves need
 * not be legal. */
#pragma once

#include "core/crucible/direction.h"

#define CRUCIBLE_MAX_MOVES (1 << 24)

/* Fails where that makes over CRUCIBLE_MAX_MOVES. */
gboolean crucible_moves_append (GByteArray *moves,
                                CrucibleDirection direction,
                                guint64 count,
                                GError **error);
