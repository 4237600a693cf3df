/* Reads the list of bottles in a saved file, which is taken at its word: nothing is guessed. */
#pragma once

#include "core/water/document/document.h"

#include <json-glib/json-glib.h>

/* Fills the level of @document, adding to the palette that it has. */
gboolean water_bottles_json_read (WaterDocument *document, JsonArray *bottles, GError **error);

/* What can be wrong with the bottle at @index, here or in other text. The caller frees these. */
char *water_bottles_json_describe_non_list (guint index);
/* It is one too many, or else it has too many layers. */
char *water_bottles_json_describe_excess (guint index);
char *water_bottles_json_describe_floating (guint index, const char *colour, const char *gap);
