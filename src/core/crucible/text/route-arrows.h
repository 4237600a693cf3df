/* Finds the walk that the arrows on a map show. */
#pragma once

#include "core/crucible/rules/trip.h"

#define CRUCIBLE_ROUTE_ARROWS_NONE CRUCIBLE_DIRECTIONS

/* @arrows has a CrucibleDirection for each cell, row by row, or else the value above; it is left as
 * it was. Returns the directions of a walk from the start that uses them all. Where there is none,
 * returns NULL and sets @farthest to where they break off. */
GByteArray *crucible_route_arrows_follow (guint8 *arrows,
                                          const CrucibleMap *map,
                                          const CrucibleTrip *trip,
                                          CruciblePoint *farthest);
