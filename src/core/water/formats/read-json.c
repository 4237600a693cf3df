#include "core/water/formats/read.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/water/formats/listing.h"
#include "core/water/formats/saved.h"

#include <glib/gi18n.h>

/* NULL where @node can be neither a colour nor an empty slot. */
static char *
to_word (JsonNode *node)
{
  GType type = json_node_get_value_type (node);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (JSON_NODE_HOLDS_NULL (node))
    return g_strdup ("null");
  if (type == G_TYPE_STRING)
    return json_node_dup_string (node);
  if (type == G_TYPE_INT64)
    return g_strdup_printf ("%lld", (long long) json_node_get_int (node));
  if (type == G_TYPE_DOUBLE)
    return g_strdup (g_ascii_formatd (number, sizeof number, "%.15g", json_node_get_double (node)));
  return NULL;
}

static gboolean
fail_as_no_list (guint bottle, GError **error)
{
  return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("Bottle %u must be a list of colours, such as [\"Red\", \"Blue\"]"),
                       bottle + 1);
}

gboolean
water_listing_add_json (WaterListing *self, JsonArray *bottles, GError **error)
{
  for (guint i = 0; i < json_array_get_length (bottles); i++)
    {
      JsonNode *node = json_array_get_element (bottles, i);
      JsonArray *layers = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

      if (layers == NULL)
        return fail_as_no_list (i, error);
      if (!water_listing_add_bottle (self, NULL, error))
        return FALSE;

      for (guint j = 0; j < json_array_get_length (layers); j++)
        {
          g_autofree char *word = to_word (json_array_get_element (layers, j));

          if (word == NULL)
            return solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                                 _ ("In bottle %u, layer %u must be a name or a number"), i + 1,
                                 j + 1);
          if (!water_listing_add_word (self, word, error))
            return FALSE;
        }
    }
  return TRUE;
}

static JsonArray *
read_wrapper (JsonObject *object, WaterListing *listing, GError **error)
{
  gboolean has_bottles = json_object_has_member (object, "bottles");
  gint64 capacity = 0;

  if (has_bottles == json_object_has_member (object, "tubes"))
    {
      solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                    _ ("A level must have its bottles under either “bottles” or “tubes”"));
      return NULL;
    }
  if (!water_saved_read_rule (object, &listing->rule, error) ||
      (json_object_has_member (object, "capacity") &&
       !solvent_json_get_int (object, "capacity", 1, WATER_MAX_LAYERS, &capacity, error)))
    return NULL;

  listing->likely_capacity = capacity;
  return solvent_json_get_array (object, has_bottles ? "bottles" : "tubes", error);
}

/* Such a list may be a huge program, which is not worth parsing to find that out. */
static gboolean
is_list_of_numbers (const char *text)
{
  text += strspn (text, " \t\n");
  return *text == '[' && g_ascii_isdigit (text[1 + strspn (text + 1, " \t\n-")]);
}

WaterDocument *
water_read_json (const char *text, GError **error)
{
  g_autoptr (JsonNode) root = NULL;
  g_autoptr (WaterListing) listing = water_listing_new (NULL);
  JsonArray *bottles;

  if (is_list_of_numbers (text))
    {
      fail_as_no_list (0, error);
      return NULL;
    }
  root = solvent_json_parse (text, error);
  if (root == NULL)
    return NULL;

  bottles = JSON_NODE_HOLDS_OBJECT (root)
                ? read_wrapper (json_node_get_object (root), listing, error)
                : solvent_json_as_array (root, "bottles", error);
  if (bottles == NULL || !water_listing_add_json (listing, bottles, error))
    return NULL;
  return water_listing_interpret (listing, error);
}
