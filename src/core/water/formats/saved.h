/* A level's members in the saved format. */
#pragma once

#include "core/water/document.h"

#include <json-glib/json-glib.h>

/* Accepts a level whose counts do not add up, so that half-done work comes back. */
WaterDocument *water_saved_read (JsonObject *object, GError **error);
void water_saved_write (const WaterDocument *document, JsonObject *object);

/* Leaves @rule as it is where @object has no "rule". */
gboolean water_saved_read_rule (JsonObject *object, WaterRule *rule, GError **error);
/* The value of "bottles". The caller unrefs it. */
JsonArray *water_saved_list_bottles (const WaterLevel *level, const WaterPalette *palette);
