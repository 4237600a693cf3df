/* A route as people write it: "RRDD", ">>vv", "R2 D2", a list of cells, or the map with arrows
 * drawn in. Every function here reads the output of solvent_text_decode(), and returns a
 * CrucibleDirection a byte, from the start of the trip. The moves need not be legal. */
#pragma once

#include "core/crucible/trip.h"

#define CRUCIBLE_MAX_MOVES (1 << 24)

/* Takes any of the forms. Adds to @notes a sentence for each thing that it had to assume. */
GByteArray *crucible_moves_from_text (const char *text,
                                      const CrucibleMap *map,
                                      const CrucibleTrip *trip,
                                      GPtrArray *notes,
                                      GError **error);

/* The rest is shared by the readers of each form. */

GByteArray *crucible_moves_from_cells (const char *text,
                                       const CrucibleMap *map,
                                       const CrucibleTrip *trip,
                                       GPtrArray *notes,
                                       GError **error);

gboolean crucible_is_drawing (const char *text, const CrucibleMap *map);
GByteArray *crucible_moves_from_drawing (const char *text,
                                         const CrucibleMap *map,
                                         const CrucibleTrip *trip,
                                         GError **error);

/* A CrucibleDirection, or -1 where @c is no arrow. */
int crucible_arrow_direction (gunichar c);
/* Fails where that makes over CRUCIBLE_MAX_MOVES. */
gboolean crucible_moves_append (GByteArray *moves,
                                CrucibleDirection direction,
                                guint64 count,
                                GError **error);
