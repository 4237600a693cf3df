/* Obstacles as the saved format writes them. */
#pragma once

#include "core/water/document/document.h"

#include <json-glib/json-glib.h>

/* Adds the obstacle in @node to a @document that has its bottles and palette. A colour that the
 * palette lacks is added to it only where hidden layers could have it. */
gboolean water_obstacle_json_read (WaterDocument *document, JsonNode *node, GError **error);
/* The caller unrefs it. */
JsonObject *water_obstacle_json_write (const WaterObstacle *obstacle, const WaterPalette *palette);
