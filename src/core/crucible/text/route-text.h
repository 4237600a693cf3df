/* Reads a route as people write it and programs print it: directions, a list, or a drawing. */
#pragma once

#include "core/crucible/text/moves.h"

/* Takes text as it was typed or pasted. Returns a GPtrArray of at least one CrucibleMoves: the
 * ways to read it that fit, the plainest first. @axes is the order of a list's, where the user
 * chose it.
 */
GPtrArray *crucible_route_text_read (const char *typed,
                                     const CrucibleMap *map,
                                     const CrucibleTrip *trip,
                                     CruciblePointAxes axes,
                                     GError **error);
