#include "core/water/formats/listing.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/water/counts.h"

#include <glib/gi18n.h>

WaterListing *
water_listing_new (const char *text)
{
  WaterListing *self = g_new0 (WaterListing, 1);

  self->text = text;
  self->words = g_string_chunk_new (1024);
  return self;
}

void
water_listing_free (WaterListing *self)
{
  g_string_chunk_free (self->words);
  g_free (self);
}

/* Takes @cause. */
static gboolean
fail_at (
    const WaterListing *self, const char *position, SolventError code, char *cause, GError **error)
{
  g_autofree char *owned = cause;

  if (self->text != NULL)
    return solvent_error_set_at (error, code, self->text, position, "%s", owned);
  return solvent_error_set (error, code, "%s", owned);
}

gboolean
water_listing_add_bottle (WaterListing *self, const char *position, GError **error)
{
  if (self->n_bottles == WATER_MAX_BOTTLES)
    return fail_at (self, position, SOLVENT_ERROR_BAD_INPUT,
                    g_strdup_printf (_ ("A level may have at most %d bottles"), WATER_MAX_BOTTLES),
                    error);
  self->bottles[self->n_bottles++].position = position;
  return TRUE;
}

gboolean
water_listing_add_word (WaterListing *self, const char *word, GError **error)
{
  WaterListedBottle *bottle = &self->bottles[self->n_bottles - 1];

  if (bottle->length == WATER_MAX_LAYERS)
    return fail_at (self, bottle->position, SOLVENT_ERROR_BAD_INPUT,
                    g_strdup_printf (_ ("Bottle %u has more than %d layers, which is the limit"),
                                     self->n_bottles, WATER_MAX_LAYERS),
                    error);
  bottle->words[bottle->length++] = g_strstrip (g_string_chunk_insert (self->words, word));
  return TRUE;
}

/* One way to read a listing. */
typedef struct
{
  const WaterListing *listing;
  gboolean zero_is_empty; /* and the other words that may be */
  gboolean top_first;
} Reading;

static gboolean
is_gap (const Reading *reading, const char *word)
{
  return water_palette_word_is_empty (word) ||
         (reading->zero_is_empty && water_palette_word_may_be_empty (word));
}

static gboolean
has_word (const WaterListing *self, gboolean (*matches) (const char *word))
{
  for (guint i = 0; i < self->n_bottles; i++)
    for (guint j = 0; j < self->bottles[i].length; j++)
      if (matches (self->bottles[i].words[j]))
        return TRUE;
  return FALSE;
}

/* Bottles that are part full show which end is the top. */
static gboolean
padding_comes_first (const Reading *reading)
{
  int votes = 0;

  for (guint i = 0; i < reading->listing->n_bottles; i++)
    {
      const WaterListedBottle *bottle = &reading->listing->bottles[i];

      if (bottle->length > 0)
        votes += is_gap (reading, bottle->words[0]) -
                 is_gap (reading, bottle->words[bottle->length - 1]);
    }
  return votes > 0;
}

static gboolean
fail_as_floating (
    const WaterListing *self, guint index, const char *word, const char *gap, GError **error)
{
  g_autofree char *colour = solvent_text_excerpt (word, word + strlen (word));

  return fail_at (self, self->bottles[index].position, SOLVENT_ERROR_BAD_INPUT,
                  g_strdup_printf (_ ("In bottle %u, %s floats above a gap. “%s” stands for an "
                                      "empty slot; if a colour is meant, give it another name"),
                                   index + 1, colour, gap),
                  error);
}

static gboolean
fill_bottle (const Reading *reading, guint index, WaterDocument *document, GError **error)
{
  const WaterListedBottle *listed = &reading->listing->bottles[index];
  WaterBottle *bottle = &document->level.bottles[index];
  WaterPalette *palette = &document->palette;
  const char *gap = NULL;

  bottle->capacity = listed->length;
  for (guint i = 0; i < listed->length; i++)
    {
      const char *word = listed->words[reading->top_first ? listed->length - 1 - i : i];
      g_autoptr (GError) cause = NULL;
      WaterColour colour;

      if (is_gap (reading, word))
        {
          gap = word;
          continue;
        }
      if (gap != NULL)
        return fail_as_floating (reading->listing, index, word, gap, error);

      if (g_str_equal (word, "?"))
        colour = WATER_HIDDEN;
      else if (strlen (word) > WATER_MAX_NAME_BYTES ||
               (colour = water_palette_find (palette, word)) == WATER_EMPTY)
        {
          colour = palette->n_colours + 1;
          if (!water_palette_set_name (palette, colour, word, &cause))
            return fail_at (reading->listing, listed->position, SOLVENT_ERROR_BAD_INPUT,
                            g_strdup (cause->message), error);
        }
      bottle->layers[bottle->height++] = colour;
    }
  return TRUE;
}

static gboolean
fill_bottles (const Reading *reading, WaterDocument *document, GError **error)
{
  WaterLevel *level = &document->level, spelled = { 0 };
  guint usual;

  level->rule = reading->listing->rule;
  level->n_bottles = reading->listing->n_bottles;
  for (guint i = 0; i < level->n_bottles; i++)
    if (!fill_bottle (reading, i, document, error))
      return FALSE;

  for (guint i = 0; i < level->n_bottles; i++)
    if (level->bottles[i].capacity > 0)
      spelled.bottles[spelled.n_bottles++] = level->bottles[i];
  usual = water_level_usual_capacity (&spelled);
  if (usual == 0)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              level->n_bottles == 0 ? _ ("There are no bottles")
                                                    : _ ("Every bottle is empty"));
  for (guint i = 0; i < level->n_bottles; i++)
    if (level->bottles[i].capacity == 0)
      level->bottles[i].capacity = usual;
  return TRUE;
}

/* Returns how many colours are then wrong, and so 0 only for a valid level. */
static guint
share_capacity (WaterLevel *level, guint capacity)
{
  WaterCounts counts;
  guint wrong = 1;

  for (guint i = 0; i < level->n_bottles; i++)
    level->bottles[i].capacity = capacity;
  water_counts_take (&counts, level);
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    wrong += counts.missing[colour] != 0;
  return counts.valid ? 0 : wrong;
}

/* The least capacity that holds the longest bottle and suits the counts. */
static gboolean
infer_capacity (const WaterListing *self, WaterLevel *level, GError **error)
{
  guint usual = water_level_usual_capacity (level), longest = 0, best, fewest = G_MAXUINT;

  for (guint i = 0; i < level->n_bottles; i++)
    if (level->bottles[i].height > level->bottles[longest].height)
      longest = i;
  best = MAX (level->bottles[longest].height, 2); /* bottles of one layer are no puzzle */
  if (self->likely_capacity >= best && share_capacity (level, self->likely_capacity) == 0)
    return TRUE;

  for (guint capacity = best; capacity <= WATER_MAX_LAYERS && fewest > 0; capacity++)
    {
      guint wrong = share_capacity (level, capacity);

      /* Where none suits, a larger one has to explain far more to get the blame. */
      if (2 * wrong < fewest)
        best = capacity, fewest = wrong;
    }
  share_capacity (level, best);

  /* One layer too many in a bottle would otherwise put the blame on every colour. */
  if (fewest > 0 && usual < level->bottles[longest].height && usual > 1)
    {
      WaterCounts counts;
      guint wrong = 1;

      water_counts_take (&counts, level);
      for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
        wrong += counts.layers[colour] % usual != 0;
      if (wrong < fewest)
        return fail_at (self, self->bottles[longest].position, SOLVENT_ERROR_BAD_INPUT,
                        g_strdup_printf (_ ("Bottle %u has %u layers, but the others hold %u"),
                                         longest + 1, level->bottles[longest].height, usual),
                        error);
    }
  return TRUE;
}

static WaterDocument *
interpret (const WaterListing *self, gboolean zero_is_empty, GError **error)
{
  g_autoptr (WaterDocument) document = g_new0 (WaterDocument, 1);
  Reading reading = { self, zero_is_empty, FALSE };
  gboolean padded = zero_is_empty || has_word (self, water_palette_word_is_empty);

  reading.top_first = document->listed_top_first = padding_comes_first (&reading);
  if (!fill_bottles (&reading, document, error) ||
      (!padded && !infer_capacity (self, &document->level, error)) ||
      !water_counts_check (&document->level, &document->palette, error))
    return NULL;

  water_palette_paint (&document->palette, 1);
  return g_steal_pointer (&document);
}

WaterDocument *
water_listing_interpret (const WaterListing *self, GError **error)
{
  gboolean other_empties = has_word (self, water_palette_word_is_empty);
  WaterDocument *document;

  if (!has_word (self, water_palette_word_may_be_empty))
    return interpret (self, FALSE, error);

  document = interpret (self, TRUE, NULL);
  if (document == NULL)
    document = interpret (self, FALSE, NULL);
  if (document != NULL)
    return document;

  /* For the error: a file with another way to say "empty" likely means 0 as a colour. */
  for (guint i = 0; i < self->n_bottles; i++)
    other_empties |= self->bottles[i].length == 0;
  return interpret (self, !other_empties, error);
}

gboolean
water_listing_copy_to (const WaterListing *self, WaterDocument *document, GError **error)
{
  WaterColour first_new = document->palette.n_colours + 1;

  if (!fill_bottles (&(Reading){ self, FALSE, FALSE }, document, error))
    return FALSE;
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
water_listing_fail_as_no_list (guint bottle, GError **error)
{
  return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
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
        return water_listing_fail_as_no_list (i, error);
      if (!water_listing_add_bottle (self, NULL, error))
        return FALSE;

      for (guint j = 0; j < json_array_get_length (layers); j++)
        {
          g_autofree char *word = to_word (json_array_get_element (layers, j));

          if (word == NULL)
            return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                                      _ ("In bottle %u, layer %u must be a name or a number"),
                                      i + 1, j + 1);
          if (!water_listing_add_word (self, word, error))
            return FALSE;
        }
    }
  return TRUE;
}
