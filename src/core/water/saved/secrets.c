#include "core/water/saved/secrets.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/water/planner/hidden.h"
#include "core/water/rules/counts.h"

#include <glib/gi18n.h>

static WaterColour
read_colour (const WaterPalette *palette, JsonNode *node)
{
  return JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == G_TYPE_STRING
             ? water_palette_find (palette, json_node_get_string (node))
             : WATER_EMPTY;
}

gboolean
water_secrets_read (JsonObject *object, WaterDocument *document, GError **error)
{
  guint n_hidden = water_level_count (&document->level, WATER_HIDDEN);
  WaterFilling filling = { { 0 } };
  WaterLevel truth = document->level;
  WaterCounts counts;
  JsonArray *names;
  gboolean named;

  if (!json_object_has_member (object, "secrets"))
    return TRUE;
  if ((names = solvent_json_get_array (object, "secrets", error)) == NULL)
    return FALSE;

  named = json_array_get_length (names) == n_hidden;
  for (guint i = 0; named && i < n_hidden; i++)
    {
      filling.colours[i] = read_colour (&document->palette, json_array_get_element (names, i));
      named = filling.colours[i] != WATER_EMPTY;
    }
  if (!named)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("“secrets” must name a colour of the palette for each “?”"));

  water_hidden_fill (&truth, &filling);
  water_counts_take (&counts, &truth);
  memcpy (document->deal.secrets, truth.bottles, sizeof document->deal.secrets);
  return counts.valid || solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                                            _ ("With “secrets”, the colours do not add up"));
}

void
water_secrets_write (const WaterDocument *document, JsonObject *object)
{
  const WaterLevel *level = &document->level;
  JsonArray *names;

  if (!water_document_has_secrets (document) || water_level_count (level, WATER_HIDDEN) == 0)
    return;

  names = json_array_new ();
  for (guint i = 0; i < level->n_bottles; i++)
    for (guint j = 0; j < level->bottles[i].height; j++)
      if (level->bottles[i].layers[j] == WATER_HIDDEN)
        json_array_add_string_element (
            names,
            water_palette_get_name (&document->palette, document->deal.secrets[i].layers[j]));
  json_object_set_array_member (object, "secrets", names);
}
