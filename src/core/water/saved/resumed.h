/* The member "resumed" of a saved level: the position that its moves count from. */
#pragma once

#include "core/water/document/document.h"

#include <json-glib/json-glib.h>

/* @document has its bottles, obstacles and palette. Does nothing where there is no such member. */
gboolean water_resumed_read (JsonObject *object, WaterDocument *document, GError **error);
void water_resumed_write (const WaterDocument *document, JsonObject *object);
