#include "core/water/saved/listing.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

WaterListing *
water_listing_new (void)
{
  WaterListing *self = g_new0 (WaterListing, 1);

  self->strings = g_string_chunk_new (512);
  return self;
}

void
water_listing_free (WaterListing *self)
{
  for (guint i = 0; i < self->n_bottles; i++)
    g_free (self->bottles[i].words);
  g_free (self->bottles);
  g_string_chunk_free (self->strings);
  g_free (self);
}

void
water_listing_add_bottle (WaterListing *self, const char *position)
{
  if (self->n_bottles == WATER_MAX_LISTED)
    return;
  self->bottles = g_renew (WaterListedBottle, self->bottles, self->n_bottles + 1);
  self->bottles[self->n_bottles++] = (WaterListedBottle){ .position = position };
}

void
water_listing_add_word (WaterListing *self, const char *word)
{
  WaterListedBottle *bottle = &self->bottles[self->n_bottles - 1];

  if (self->n_words == WATER_MAX_LISTED)
    return;
  self->n_words++;
  bottle->words = g_renew (const char *, bottle->words, bottle->length + 1);
  bottle->words[bottle->length++] = g_string_chunk_insert (self->strings, word);
}

void
water_listing_add_words (WaterListing *self, GPtrArray *words)
{
  for (guint i = 0; i < words->len; i++)
    water_listing_add_word (self, words->pdata[i]);
  g_ptr_array_unref (words);
}

guint
water_listing_measure_longest (const WaterListing *self)
{
  guint longest = 0;

  for (guint i = 0; i < self->n_bottles; i++)
    longest = MAX (longest, self->bottles[i].length);
  return longest;
}

char *
water_listing_find_excess (const WaterListing *self, guint *bottle)
{
  for (*bottle = 0; *bottle < self->n_bottles; ++*bottle)
    {
      if (*bottle == WATER_MAX_BOTTLES)
        return g_strdup_printf (_ ("A level may have at most %d bottles"), WATER_MAX_BOTTLES);
      if (self->bottles[*bottle].length > WATER_MAX_LAYERS)
        return g_strdup_printf (_ ("Bottle %u has more than %d layers, which is the limit"),
                                *bottle + 1, WATER_MAX_LAYERS);
    }
  return NULL;
}

char *
water_listing_describe_floating (guint bottle, const char *word, const char *gap)
{
  g_autofree char *colour = solvent_text_excerpt (word, word + strlen (word));
  g_autofree char *quoted = solvent_text_excerpt (gap, gap + strlen (gap));

  return g_strdup_printf (_ ("In bottle %u, %s floats above a gap. “%s” stands for an "
                             "empty slot; if a colour is meant, give it another name"),
                          bottle + 1, colour, quoted);
}

static gboolean
copy_bottle (const WaterListing *self, guint index, WaterDocument *document, GError **error)
{
  const WaterListedBottle *listed = &self->bottles[index];
  WaterBottle *bottle = &document->level.bottles[index];
  WaterPalette *palette = &document->palette;
  const char *gap = NULL;

  bottle->capacity = listed->length;
  for (guint i = 0; i < listed->length; i++)
    {
      const char *word = listed->words[i];
      WaterColour colour;

      if (water_palette_word_is_empty (word))
        {
          gap = word;
          continue;
        }
      if (gap != NULL)
        {
          g_autofree char *cause = water_listing_describe_floating (index, word, gap);

          return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "%s", cause);
        }

      if (g_str_equal (word, "?"))
        colour = WATER_HIDDEN;
      else if (strlen (word) > WATER_MAX_NAME_BYTES ||
               (colour = water_palette_find (palette, word)) == WATER_EMPTY)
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
water_listing_copy_to (const WaterListing *self, WaterDocument *document, GError **error)
{
  WaterColour first_new = document->palette.n_colours + 1;
  WaterLevel *level = &document->level;
  guint usual, at_fault;
  g_autofree char *excess = water_listing_find_excess (self, &at_fault);

  if (excess != NULL)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "%s", excess);

  level->rule = self->rule;
  level->n_bottles = self->n_bottles;
  for (guint i = 0; i < level->n_bottles; i++)
    if (!copy_bottle (self, i, document, error))
      return FALSE;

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

gboolean
water_listing_add_json (WaterListing *self, JsonArray *bottles, GError **error)
{
  for (guint i = 0; i < json_array_get_length (bottles); i++)
    {
      JsonNode *node = json_array_get_element (bottles, i);
      JsonArray *layers = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

      if (layers == NULL)
        return solvent_error_set (
            error, SOLVENT_ERROR_BAD_INPUT,
            _ ("Bottle %u must be a list of colours, such as [\"Red\", \"Blue\"]"), i + 1);
      water_listing_add_bottle (self, NULL);

      for (guint j = 0; j < json_array_get_length (layers); j++)
        {
          g_autofree char *word = to_word (json_array_get_element (layers, j));

          if (word == NULL)
            return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                                      _ ("In bottle %u, layer %u must be a name or a number"),
                                      i + 1, j + 1);
          water_listing_add_word (self, g_strstrip (word));
        }
    }
  return TRUE;
}
