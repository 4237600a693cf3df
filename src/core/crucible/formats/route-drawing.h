/* A route as the map with arrows drawn in. It is read as crucible_route_text_read() says. */
#pragma once

#include "core/crucible/trip.h"

gboolean crucible_route_drawing_matches (const char *text, const CrucibleMap *map);
GByteArray *crucible_route_drawing_read (const char *text,
                                         const CrucibleMap *map,
                                         const CrucibleTrip *trip,
                                         GError **error);
