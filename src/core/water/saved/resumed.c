#include "core/water/saved/resumed.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/water/document/play.h"
#include "core/water/rules/counts.h"

#include <glib/gi18n.h>

static gboolean
read_bottle (JsonNode *node, const WaterPalette *palette, WaterBottle *bottle)
{
  JsonArray *names = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  if (names == NULL || json_array_get_length (names) > bottle->capacity)
    return FALSE;
  *bottle = (WaterBottle){ bottle->capacity, json_array_get_length (names) };
  for (guint j = 0; j < bottle->height; j++)
    {
      JsonNode *layer = json_array_get_element (names, j);
      const char *name = JSON_NODE_HOLDS_VALUE (layer) ? json_node_get_string (layer) : NULL;

      if (name == NULL)
        return FALSE;
      bottle->layers[j] =
          g_str_equal (name, "?") ? WATER_HIDDEN : water_palette_find (palette, name);
      if (bottle->layers[j] == WATER_EMPTY)
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_lifted (JsonObject *object, WaterLevel *position, GError **error)
{
  JsonArray *numbers;
  gint64 number;

  if (!json_object_has_member (object, "lifted"))
    return TRUE;
  numbers = solvent_json_get_array (object, "lifted", error);
  for (guint i = 0; numbers != NULL && i < json_array_get_length (numbers); i++)
    {
      if (!solvent_json_as_int (json_array_get_element (numbers, i), "lifted", 1,
                                position->n_obstacles, &number, error))
        return FALSE;
      position->lifted |= WATER_BIT (number - 1);
    }
  return numbers != NULL;
}

gboolean
water_resumed_read (JsonObject *object, WaterDocument *document, GError **error)
{
  WaterLevel position = document->level;
  JsonArray *bottles;
  gboolean fits;

  if (!json_object_has_member (object, "resumed"))
    return TRUE;
  if ((bottles = solvent_json_get_array (object, "resumed", error)) == NULL ||
      !read_lifted (object, &position, error))
    return FALSE;

  fits = json_array_get_length (bottles) == position.n_bottles &&
         !water_document_has_secrets (document);
  for (guint i = 0; fits && i < position.n_bottles; i++)
    fits =
        read_bottle (json_array_get_element (bottles, i), &document->palette, &position.bottles[i]);
  if (!fits || !water_counts_check (&position, &document->palette, NULL))
    return solvent_error_set (
        error, SOLVENT_ERROR_BAD_INPUT,
        _ ("“resumed” must list what each bottle holds, in colours that add up"));
  document->played.resumed = (WaterResumption){ .is_set = TRUE, .lifted = position.lifted };
  memcpy (document->played.resumed.bottles, position.bottles, sizeof position.bottles);
  return TRUE;
}

void
water_resumed_write (const WaterDocument *document, JsonObject *object)
{
  JsonArray *bottles, *lifted;
  WaterLevel base;

  if (!document->played.resumed.is_set)
    return;
  water_play_get_base (document, &base);
  json_object_set_int_member (object, "version", 2);
  json_object_set_array_member (object, "resumed", bottles = json_array_new ());
  for (guint i = 0; i < base.n_bottles; i++)
    {
      JsonArray *names = json_array_new ();

      for (guint j = 0; j < base.bottles[i].height; j++)
        json_array_add_string_element (
            names, water_palette_get_name (&document->palette, base.bottles[i].layers[j]));
      json_array_add_array_element (bottles, names);
    }
  if (base.lifted == 0)
    return;
  json_object_set_array_member (object, "lifted", lifted = json_array_new ());
  WATER_FOR_EACH (i, base.lifted)
    json_array_add_int_element (lifted, (gint64) i + 1);
}
