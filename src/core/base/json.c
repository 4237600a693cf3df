#include "core/base/json.h"

#include "core/base/error.h"
#include "core/base/json-validate.h"

#include <glib/gi18n.h>

JsonNode *
solvent_json_parse (const char *text, GError **error)
{
  g_autofree char *strict = solvent_json_validate (text, error);
  g_autoptr (JsonParser) parser = NULL;
  g_autoptr (GError) cause = NULL;

  if (strict == NULL)
    return NULL;

  parser = json_parser_new ();
  if (!json_parser_load_from_data (parser, strict, -1, &cause))
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "%s", cause->message);
      return NULL;
    }
  return json_node_ref (json_parser_get_root (parser));
}

static gboolean
expect (JsonNode *node, const char *key, GType type, const char *description, GError **error)
{
  if (node == NULL)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("The key “%s” is missing"), key);
  if (json_node_get_value_type (node) != type)
    /* Translators: a JSON key, then "a list", "text" or the like. */
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("“%s” must hold %s"), key,
                              description);
  return TRUE;
}

gboolean
solvent_json_as_int (
    JsonNode *node, const char *key, gint64 min, gint64 max, gint64 *value, GError **error)
{
  gint64 number;

  if (!expect (node, key, G_TYPE_INT64, _ ("a whole number"), error))
    return FALSE;

  number = json_node_get_int (node);
  if (number < min || number > max)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("“%s” holds %lld, but must be from %lld to %lld"), key,
                              (long long) number, (long long) min, (long long) max);
  *value = number;
  return TRUE;
}

const char *
solvent_json_as_string (JsonNode *node, const char *key, GError **error)
{
  return expect (node, key, G_TYPE_STRING, _ ("text"), error) ? json_node_get_string (node) : NULL;
}

JsonArray *
solvent_json_as_array (JsonNode *node, const char *key, GError **error)
{
  return expect (node, key, JSON_TYPE_ARRAY, _ ("a list"), error) ? json_node_get_array (node)
                                                                  : NULL;
}

gboolean
solvent_json_get_int (
    JsonObject *object, const char *key, gint64 min, gint64 max, gint64 *value, GError **error)
{
  return solvent_json_as_int (json_object_get_member (object, key), key, min, max, value, error);
}

gboolean
solvent_json_get_boolean (JsonObject *object, const char *key, gboolean *value, GError **error)
{
  JsonNode *node = json_object_get_member (object, key);

  if (!expect (node, key, G_TYPE_BOOLEAN, _ ("true or false"), error))
    return FALSE;
  *value = json_node_get_boolean (node);
  return TRUE;
}

const char *
solvent_json_get_string (JsonObject *object, const char *key, GError **error)
{
  return solvent_json_as_string (json_object_get_member (object, key), key, error);
}

JsonArray *
solvent_json_get_array (JsonObject *object, const char *key, GError **error)
{
  return solvent_json_as_array (json_object_get_member (object, key), key, error);
}

JsonObject *
solvent_json_get_object (JsonObject *object, const char *key, GError **error)
{
  JsonNode *node = json_object_get_member (object, key);

  if (!expect (node, key, JSON_TYPE_OBJECT, _ ("an object"), error))
    return NULL;
  return json_node_get_object (node);
}

JsonArray *
solvent_json_new_ints (const int *numbers, guint count)
{
  JsonArray *list = json_array_sized_new (count);

  for (guint i = 0; i < count; i++)
    json_array_add_int_element (list, numbers[i]);
  return list;
}

void
solvent_json_set_int_or_null (JsonObject *object, const char *key, gboolean is_known, gint64 value)
{
  if (is_known)
    json_object_set_int_member (object, key, value);
  else
    json_object_set_null_member (object, key);
}

/* json-glib leaves some control characters raw, and a terminal would obey them. */
static void
append_compact (GString *out, JsonNode *node)
{
  g_autofree char *text = json_to_string (node, FALSE);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c >= ' ' && c < 0x7f)
        g_string_append_c (out, *p);
      else if (g_unichar_isprint (c))
        g_string_append_unichar (out, c);
      else
        {
          g_autofree gunichar2 *units = g_ucs4_to_utf16 (&c, 1, NULL, NULL, NULL);

          for (int i = 0; units != NULL && units[i] != 0; i++)
            g_string_append_printf (out, "\\u%04x", units[i]);
        }
    }
}

char *
solvent_json_to_line (JsonNode *node)
{
  GString *out = g_string_new (NULL);

  append_compact (out, node);
  return g_string_free (out, FALSE);
}

static void
append_by_lines (GString *out, JsonNode *node, int indent)
{
  JsonArray *array = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  guint length = array != NULL ? json_array_get_length (array) : 0;

  if (length == 0 || json_node_get_value_type (json_array_get_element (array, 0)) == G_TYPE_INT64)
    {
      append_compact (out, node);
      return;
    }

  for (guint i = 0; i < length; i++)
    {
      g_string_append_printf (out, "%c\n%*s", i == 0 ? '[' : ',', indent + 2, "");
      append_compact (out, json_array_get_element (array, i));
    }
  g_string_append_printf (out, "\n%*s]", indent, "");
}

char *
solvent_json_to_text (JsonNode *node)
{
  GString *out = g_string_new (NULL);

  if (JSON_NODE_HOLDS_OBJECT (node) && json_object_get_size (json_node_get_object (node)) > 0)
    {
      JsonObject *object = json_node_get_object (node);
      g_autoptr (GList) keys = json_object_get_members (object);

      for (GList *key = keys; key != NULL; key = key->next)
        {
          g_string_append_printf (out, "%c\n  \"%s\": ", key == keys ? '{' : ',',
                                  (const char *) key->data);
          append_by_lines (out, json_object_get_member (object, key->data), 2);
        }
      g_string_append (out, "\n}");
    }
  else
    append_by_lines (out, node, 0);

  g_string_append_c (out, '\n');
  return g_string_free (out, FALSE);
}
