/* A route as a list of cells. It is read as crucible_route_text_read() says. */
#pragma once

#include "core/crucible/trip.h"

GByteArray *crucible_route_cells_read (const char *text,
                                       const CrucibleMap *map,
                                       const CrucibleTrip *trip,
                                       GPtrArray *notes,
                                       GError **error);
