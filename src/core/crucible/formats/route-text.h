/* A route as people write it: "RRDD", ">>vv", "R2 D2", a list of cells, or the map with arrows
 * drawn in. */
#pragma once

#include "core/crucible/trip.h"

/* Reads the output of solvent_text_decode(), in any of the forms, into moves (see moves.h). Adds to
 * @notes a sentence for each thing that it had to assume. */
GByteArray *crucible_route_text_read (const char *text,
                                      const CrucibleMap *map,
                                      const CrucibleTrip *trip,
                                      GPtrArray *notes,
                                      GError **error);
