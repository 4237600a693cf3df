/* Reads a route that is a list of cells, of states that hold them, or of the steps between them. */
#pragma once

#include "core/crucible/text/moves.h"

/* Adds a CrucibleMoves to @candidates for the order of axes that fits best, or one for each. */
gboolean crucible_route_cells_read (const char *text,
                                    const CrucibleTrip *trip,
                                    CruciblePointAxes axes,
                                    GPtrArray *candidates,
                                    GError **error);
