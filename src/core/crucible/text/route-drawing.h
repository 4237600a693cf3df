/* Reads a route that is the map with arrows, other marks or colours drawn in. */
#pragma once

#include "core/crucible/text/moves.h"

/* Adds a CrucibleMoves to @candidates for each drawing in @text. Where it adds none, it sets @error
 * only if @text looks like a drawing. */
void crucible_route_drawing_read (const char *text,
                                  const CrucibleMap *map,
                                  const CrucibleTrip *trip,
                                  GPtrArray *candidates,
                                  GError **error);
