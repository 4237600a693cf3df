#include "core/water/saved/bottles-json.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

char *
water_bottles_json_describe_non_list (guint index)
{
  return g_strdup_printf (_ ("Bottle %u must be a list of colours, such as [\"Red\", \"Blue\"]"),
                          index + 1);
}

char *
water_bottles_json_describe_excess (guint index)
{
  if (index == WATER_MAX_BOTTLES)
    return g_strdup_printf (_ ("A level may have at most %d bottles"), WATER_MAX_BOTTLES);
  return g_strdup_printf (_ ("Bottle %u has more than %d layers, which is the limit"), index + 1,
                          WATER_MAX_LAYERS);
}

char *
water_bottles_json_describe_floating (guint index, const char *colour, const char *gap)
{
  g_autofree char *name = solvent_text_excerpt (colour, colour + strlen (colour));
  g_autofree char *quoted = solvent_text_excerpt (gap, gap + strlen (gap));

  return g_strdup_printf (_ ("In bottle %u, %s floats above a gap. “%s” stands for an "
                             "empty slot; if a colour is meant, give it another name"),
                          index + 1, name, quoted);
}

/* Takes @cause. */
static gboolean
fail (GError **error, char *cause)
{
  solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "%s", cause);
  g_free (cause);
  return FALSE;
}

/* NULL where @node can be neither a colour nor an empty slot. */
static char *
to_word (JsonNode *node)
{
  GType type = json_node_get_value_type (node);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (JSON_NODE_HOLDS_NULL (node))
    return g_strdup ("null");
  if (type == G_TYPE_STRING)
    return g_strstrip (json_node_dup_string (node));
  if (type == G_TYPE_INT64)
    return g_strdup_printf ("%lld", (long long) json_node_get_int (node));
  if (type == G_TYPE_DOUBLE)
    return g_strdup (g_ascii_formatd (number, sizeof number, "%.15g", json_node_get_double (node)));
  return NULL;
}

static gboolean
read_bottle (WaterDocument *document, guint index, JsonArray *layers, GError **error)
{
  WaterBottle *bottle = &document->level.bottles[index];
  WaterPalette *palette = &document->palette;
  g_autofree char *gap = NULL;

  bottle->capacity = json_array_get_length (layers);
  for (guint i = 0; i < bottle->capacity; i++)
    {
      g_autofree char *word = to_word (json_array_get_element (layers, i));
      WaterColour colour = WATER_HIDDEN;

      if (word == NULL)
        return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                                  _ ("In bottle %u, layer %u must be a name or a number"),
                                  index + 1, i + 1);
      if (water_palette_word_is_empty (word))
        {
          g_free (gap);
          gap = g_steal_pointer (&word);
          continue;
        }
      if (gap != NULL)
        return fail (error, water_bottles_json_describe_floating (index, word, gap));

      if (!g_str_equal (word, "?") &&
          (strlen (word) > WATER_MAX_NAME_BYTES ||
           (colour = water_palette_find (palette, word)) == WATER_EMPTY))
        {
          colour = palette->n_colours + 1;
          if (!water_palette_set_name (palette, colour, word, error))
            return FALSE;
        }
      bottle->layers[bottle->height++] = colour;
    }
  return TRUE;
}

gboolean
water_bottles_json_read (WaterDocument *document, JsonArray *bottles, GError **error)
{
  WaterColour first_new = document->palette.n_colours + 1;
  WaterLevel *level = &document->level;
  guint usual;

  for (guint i = 0; i < json_array_get_length (bottles); i++)
    {
      JsonNode *node = json_array_get_element (bottles, i);

      if (!JSON_NODE_HOLDS_ARRAY (node))
        return fail (error, water_bottles_json_describe_non_list (i));
      if (i == WATER_MAX_BOTTLES ||
          json_array_get_length (json_node_get_array (node)) > WATER_MAX_LAYERS)
        return fail (error, water_bottles_json_describe_excess (i));
      if (!read_bottle (document, level->n_bottles++, json_node_get_array (node), error))
        return FALSE;
    }

  usual = water_level_usual_capacity (level);
  if (usual == 0)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              level->n_bottles == 0 ? _ ("There are no bottles")
                                                    : _ ("Every bottle is empty"));
  for (guint i = 0; i < level->n_bottles; i++)
    if (level->bottles[i].capacity == 0)
      level->bottles[i].capacity = usual;
  water_palette_paint (&document->palette, first_new);
  return TRUE;
}
