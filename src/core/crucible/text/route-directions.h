/* Reads a route that is letters, arrows or words, with or without a count for each. */
#pragma once

#include "core/crucible/text/moves.h"

/* Whether @text begins as such a route does. */
gboolean crucible_route_directions_match (const char *text);
CrucibleMoves *
crucible_route_directions_read (const char *text, const CrucibleTrip *trip, GError **error);
