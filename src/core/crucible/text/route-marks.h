/* Finds the walk through the cells that are marked on a map, with no arrows to show the way. */
#pragma once

#include "core/crucible/rules/trip.h"

/* @marks is not 0 for each such cell, row by row; the start and the goal need none. Returns the
 * directions of a walk from the one to the other over them all, and a legal one if it can. Where
 * there is none, returns NULL and sets @farthest to where they break off. */
GByteArray *crucible_route_marks_follow (const guint8 *marks,
                                         const CrucibleMap *map,
                                         const CrucibleTrip *trip,
                                         CruciblePoint *farthest);
