/* A level's members in the saved format. */
#pragma once

#include "core/water/document/document.h"

#include <json-glib/json-glib.h>

/* The value of "puzzle". */
#define WATER_SAVED_PUZZLE "water"

/* Accepts a level whose counts do not add up, so that half-done work comes back. */
WaterDocument *water_saved_read (JsonObject *object, GError **error);
void water_saved_write (const WaterDocument *document, JsonObject *object);

/* Leaves @rule as it is where @object has no "rule". */
gboolean water_saved_read_rule (JsonObject *object, WaterRule *rule, GError **error);
/* The value of "bottles". The caller unrefs it. */
JsonArray *water_saved_list_bottles (const WaterLevel *level, const WaterPalette *palette);
/* Whether a Solvent that knows only version 1 would misread @level. */
gboolean water_saved_needs_version_2 (const WaterLevel *level);
/* Just the members that an answer depends on. Raises "version" where they need it. */
void
water_saved_write_level (const WaterLevel *level, const WaterPalette *palette, JsonObject *object);
