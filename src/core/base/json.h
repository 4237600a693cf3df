/* JSON in and out, with errors that name the place or the key. */
#pragma once

#include <json-glib/json-glib.h>

/* Reads decoded text. The caller unrefs the root. Never call json-glib's parser directly. */
JsonNode *solvent_json_parse (const char *text, GError **error);

/* Each of these fails where @key is missing or holds the wrong kind of value, so guard an
 * optional one with json_object_has_member(). What they return belongs to @object. */
gboolean solvent_json_get_int (
    JsonObject *object, const char *key, gint64 min, gint64 max, gint64 *value, GError **error);
gboolean
solvent_json_get_boolean (JsonObject *object, const char *key, gboolean *value, GError **error);
const char *solvent_json_get_string (JsonObject *object, const char *key, GError **error);
JsonArray *solvent_json_get_array (JsonObject *object, const char *key, GError **error);
JsonObject *solvent_json_get_object (JsonObject *object, const char *key, GError **error);

/* The same for any node, such as an array's element; @key names it in the error. */
gboolean solvent_json_as_int (
    JsonNode *node, const char *key, gint64 min, gint64 max, gint64 *value, GError **error);
const char *solvent_json_as_string (JsonNode *node, const char *key, GError **error);
JsonArray *solvent_json_as_array (JsonNode *node, const char *key, GError **error);

/* A new list of @count numbers, which the caller owns. */
JsonArray *solvent_json_new_ints (const int *numbers, guint count);
/* Sets @key to @value where that @is_known, and otherwise to null. */
void
solvent_json_set_int_or_null (JsonObject *object, const char *key, gboolean is_known, gint64 value);

/* One line, safe on a terminal, with no final newline. The caller frees it. */
char *solvent_json_to_line (JsonNode *node);
/* For files: a member a line, and a bottle or a row a line, with a final newline. */
char *solvent_json_to_text (JsonNode *node);
