#include "core/water/formats/read-json.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/water/formats/listing.h"
#include "core/water/formats/saved.h"

#include <glib/gi18n.h>

static JsonArray *
read_wrapper (JsonObject *object, WaterListing *listing, GError **error)
{
  gboolean has_bottles = json_object_has_member (object, "bottles");
  gint64 capacity = 0;

  if (has_bottles == json_object_has_member (object, "tubes"))
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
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
      water_listing_fail_as_no_list (0, error);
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
