#include "core/water/saved/obstacle-json.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/water/rules/obstacle.h"

#include <glib/gi18n.h>

static gboolean
read_bottle (
    const WaterLevel *level, JsonNode *node, const char *key, guint *bottle, GError **error)
{
  gint64 number;

  if (!solvent_json_as_int (node, key, G_MININT, G_MAXINT, &number, error))
    return FALSE;
  if (number < 1 || number > level->n_bottles)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("“%s” names bottle %d, but the bottles are numbered 1 to %u"), key,
                              (int) number, level->n_bottles);
  *bottle = number - 1;
  return TRUE;
}

static gboolean
read_bottles (const WaterLevel *level, JsonObject *object, guint64 *bottles, GError **error)
{
  JsonArray *list = solvent_json_get_array (object, "bottles", error);

  if (list == NULL)
    return FALSE;
  for (guint i = 0, bottle = 0; i < json_array_get_length (list); i++)
    {
      if (!read_bottle (level, json_array_get_element (list, i), "bottles", &bottle, error))
        return FALSE;
      *bottles |= WATER_BIT (bottle);
    }
  return *bottles != 0 ||
         solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("“bottles” names no bottle"));
}

static gboolean
read_colour (WaterDocument *document, JsonObject *object, WaterColour *colour, GError **error)
{
  WaterPalette *palette = &document->palette;
  JsonNode *node = json_object_get_member (object, "colour");
  g_autofree char *name = NULL, *quoted = NULL;

  /* Layers may be written as numbers, and so may this. */
  if (node != NULL && json_node_get_value_type (node) == G_TYPE_INT64)
    name = solvent_json_to_line (node);
  else if ((name = g_strdup (solvent_json_get_string (object, "colour", error))) == NULL)
    return FALSE;

  *colour = water_palette_find (palette, name);
  if (*colour != WATER_EMPTY)
    return TRUE;

  quoted = solvent_text_excerpt (name, name + strlen (name));
  if (water_level_count (&document->level, WATER_HIDDEN) == 0)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("No bottle holds the colour “%s”"),
                              quoted);
  if (!water_palette_set_name (palette, palette->n_colours + 1, name, error))
    return FALSE;
  *colour = palette->n_colours;
  water_palette_paint (palette, *colour);
  return TRUE;
}

static gboolean
read_key (const WaterLevel *level, JsonObject *until, WaterObstacle *obstacle, GError **error)
{
  JsonArray *place = solvent_json_get_array (until, "key", error);
  guint bottle = 0;
  gint64 layer;

  if (place == NULL)
    return FALSE;
  if (json_array_get_length (place) != 2)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("“key” must hold a bottle and a layer, such as [5, 2]"));
  if (!read_bottle (level, json_array_get_element (place, 0), "key", &bottle, error) ||
      !solvent_json_as_int (json_array_get_element (place, 1), "key", G_MININT, G_MAXINT, &layer,
                            error))
    return FALSE;
  if (layer < 1 || layer > level->bottles[bottle].capacity)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("“%s” names layer %d of bottle %d, which does not exist"), "key",
                              (int) layer, (int) bottle + 1);
  obstacle->key_bottle = bottle;
  obstacle->key_layer = layer - 1;
  return TRUE;
}

static gboolean
read_until (WaterDocument *document, JsonObject *until, WaterObstacle *obstacle, GError **error)
{
  gboolean single = json_object_get_size (until) == 1;
  gint64 count = 0;

  if (json_object_get_size (until) == 0)
    return TRUE;
  if (single && json_object_has_member (until, "colour"))
    {
      obstacle->until = WATER_UNTIL_COLOUR;
      return read_colour (document, until, &obstacle->until_colour, error);
    }
  if (single && json_object_has_member (until, "bottles"))
    {
      obstacle->until = WATER_UNTIL_BOTTLES;
      return read_bottles (&document->level, until, &obstacle->until_bottles, error);
    }
  if (single && json_object_has_member (until, "key"))
    {
      obstacle->until = WATER_UNTIL_KEY;
      return read_key (&document->level, until, obstacle, error);
    }
  if (!single || !json_object_has_member (until, "colours"))
    return solvent_error_set (
        error, SOLVENT_ERROR_BAD_INPUT,
        _ ("“until” must hold just one of “colour”, “bottles”, “colours” and “key”"));
  if (!solvent_json_get_int (until, "colours", 1, WATER_MAX_COLOURS, &count, error))
    return FALSE;
  obstacle->until = WATER_UNTIL_COLOURS;
  obstacle->until_colours = count;
  return TRUE;
}

/* Elsewhere an unknown key is ignored. Here it may be a misspelt condition, and so change the
 * answer. */
static gboolean
check_keys (JsonObject *object, WaterObstacleKind kind, GError **error)
{
  const char *known[] = { "kind", "bottles", "until",
                          kind == WATER_OBSTACLE_ONE_COLOUR ? "colour" : NULL, NULL };
  g_autoptr (GList) keys = json_object_get_members (object);

  for (const GList *key = keys; key != NULL; key = key->next)
    if (!g_strv_contains (known, key->data))
      {
        g_autofree char *quoted = solvent_text_excerpt (key->data, strchr (key->data, '\0'));

        return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                                  _ ("An obstacle of the kind “%s” has no “%s”"),
                                  water_obstacle_kind_to_string (kind), quoted);
      }
  return TRUE;
}

static gboolean
read_obstacle (WaterDocument *document, JsonNode *node, WaterObstacle *obstacle, GError **error)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  const char *name = object != NULL ? solvent_json_get_string (object, "kind", NULL) : NULL;
  WaterObstacleKind kind;
  JsonObject *until;

  if (name == NULL || !water_obstacle_kind_from_string (name, &kind))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("Its “kind” must be “closed”, “receive-only” or “one-colour”"));
  obstacle->kind = kind;
  if (!check_keys (object, kind, error) ||
      !read_bottles (&document->level, object, &obstacle->bottles, error) ||
      (kind == WATER_OBSTACLE_ONE_COLOUR &&
       !read_colour (document, object, &obstacle->colour, error)))
    return FALSE;

  if (!json_object_has_member (object, "until") || json_object_get_null_member (object, "until"))
    return TRUE;
  until = solvent_json_get_object (object, "until", error);
  return until != NULL && read_until (document, until, obstacle, error);
}

gboolean
water_obstacle_json_read (WaterDocument *document, JsonNode *node, GError **error)
{
  WaterLevel *level = &document->level;
  WaterObstacle obstacle = { 0 };

  if (level->n_obstacles == WATER_MAX_OBSTACLES)
    return solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                              _ ("A level may have at most %d obstacles"), WATER_MAX_OBSTACLES);
  if (!read_obstacle (document, node, &obstacle, error))
    {
      g_prefix_error (error, _ ("Obstacle %u: "), level->n_obstacles + 1);
      return FALSE;
    }
  level->obstacles[level->n_obstacles++] = obstacle;
  return TRUE;
}

static JsonArray *
list_bottles (guint64 bottles)
{
  JsonArray *list = json_array_new ();

  WATER_FOR_EACH (bottle, bottles)
    json_array_add_int_element (list, (gint64) bottle + 1);
  return list;
}

static JsonObject *
write_until (const WaterObstacle *obstacle, const WaterPalette *palette)
{
  JsonObject *until = json_object_new ();

  if (obstacle->until == WATER_UNTIL_COLOUR)
    json_object_set_string_member (until, "colour",
                                   water_palette_get_name (palette, obstacle->until_colour));
  else if (obstacle->until == WATER_UNTIL_BOTTLES)
    json_object_set_array_member (until, "bottles", list_bottles (obstacle->until_bottles));
  else if (obstacle->until == WATER_UNTIL_COLOURS)
    json_object_set_int_member (until, "colours", obstacle->until_colours);
  else
    {
      JsonArray *place = list_bottles (WATER_BIT (obstacle->key_bottle));

      json_array_add_int_element (place, obstacle->key_layer + 1);
      json_object_set_array_member (until, "key", place);
    }
  return until;
}

JsonObject *
water_obstacle_json_write (const WaterObstacle *obstacle, const WaterPalette *palette)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "kind", water_obstacle_kind_to_string (obstacle->kind));
  json_object_set_array_member (object, "bottles", list_bottles (obstacle->bottles));
  if (obstacle->kind == WATER_OBSTACLE_ONE_COLOUR)
    json_object_set_string_member (object, "colour",
                                   water_palette_get_name (palette, obstacle->colour));
  if (obstacle->until != WATER_UNTIL_NEVER)
    json_object_set_object_member (object, "until", write_until (obstacle, palette));
  return object;
}
