#include "core/water/text/nested-bottles.h"

#include "core/water/text/arrangement.h"
#include "core/water/text/cuts.h"
#include "core/water/text/words.h"

#include <glib/gi18n.h>

#define MAX_KEYS 32 /* of one bottle or layer */
#define DOUBT_NO_BOTTLE 60

typedef struct
{
  WaterListing *listing;
  WaterAssumptions notes;
  gboolean has_strings; /* some bottle is a word, and not a list */
} Collector;

static gboolean
is_false (const WaterNode *node)
{
  return node->word != NULL ? *node->word == '\0' ||
                                  water_words_is_among (node->word, "0 -1 false no null none nil")
                            : node->n_children == 0;
}

void
water_nested_bottles_note_key (WaterAssumptions *notes, const WaterNode *node)
{
  WaterKey key = node->key != NULL ? water_hints_classify (node->key) : WATER_KEY_HARMLESS;

  if (key != WATER_KEY_HARMLESS && key != WATER_KEY_ASIDE && key != WATER_KEY_CONTENTS &&
      !is_false (node) && !water_words_looks_like_colour (node->key))
    water_assumptions_add_key (notes, node->key);
}

static gboolean
read_number (const WaterNode *node, guint *number)
{
  return node != NULL && node->word != NULL && water_words_read_number (node->word, number);
}

/* "#ff0000" for (255, 0, 0) or (1.0, 0, 0.1), or NULL. Small whole numbers are more likely a
 * bottle's colours, so they need keys; or black, which has to be @among_others. */
static char *
name_rgb (const WaterNode *layer, gboolean among_others)
{
  const WaterNode *part = layer->first;
  double values[3], most = 0;
  gboolean sure = FALSE;
  guint rgb = 0;

  if (layer->n_children != 3 && layer->n_children != 4)
    return NULL;
  for (guint i = 0; i < 3; part = part->next, i++)
    {
      char *end = NULL;

      values[i] = part->word != NULL && g_ascii_isdigit (*part->word)
                      ? g_ascii_strtod (part->word, &end)
                      : 0;
      if (end == NULL || *end != '\0' || values[i] > 255 ||
          (part->key != NULL && g_ascii_tolower (*part->key) != "rgb"[i]))
        return NULL;
      most = MAX (most, values[i]);
      sure |=
          values[i] > WATER_MAX_BOTTLES || part->key != NULL || strchr (part->word, '.') != NULL;
    }
  for (guint i = 0; i < 3; i++)
    rgb = rgb << 8 | (guint) (most <= 1 ? 255 * values[i] : values[i]);
  return sure || (among_others && most == 0) ? g_strdup_printf ("#%06x", rgb) : NULL;
}

static const WaterNode *
find_child (const WaterNode *object, const char *keys)
{
  g_auto (GStrv) wanted = g_strsplit (keys, " ", -1);

  for (char **key = wanted; *key != NULL; key++)
    for (const WaterNode *child = object->first; child != NULL; child = child->next)
      if (child->key != NULL && g_ascii_strncasecmp (child->key, *key, strlen (*key)) == 0)
        return child;
  return NULL;
}

static void
add_copies (Collector *self, const char *word, guint count)
{
  for (guint i = 0; i < MIN (count, WATER_MAX_BOTTLES); i++)
    water_listing_add_word (self->listing, word);
}

/* The word for @layer, and how many layers it stands for; NULL where it is no layer. */
static char *
read_layer (const WaterNode *layer, gboolean among_others, guint *count, WaterAssumptions *notes)
{
  const WaterNode *colour = layer->first, *amount = NULL;
  char *word;

  *count = 1;
  if (layer->word != NULL)
    return g_str_equal (layer->word, "true") ? NULL : g_strdup (layer->word);
  if (layer->n_children == 0 || layer->n_children > MAX_KEYS)
    return NULL;
  if ((word = name_rgb (layer, among_others)) != NULL)
    return word;

  if (layer->n_children > 1 && layer->first->key != NULL)
    {
      colour = find_child (layer, "colo type kind value name id");
      amount = find_child (layer, "count amount size height units quantity volume");
      for (const WaterNode *child = layer->first; child != NULL; child = child->next)
        if (child != colour && child != amount)
          water_nested_bottles_note_key (notes, child);
    }
  else if (layer->n_children == 2 && !read_number (colour, NULL))
    amount = layer->last;
  else if (layer->n_children > 1 || colour->copies != 1)
    return NULL;

  if (colour == NULL || (amount != NULL && (!read_number (amount, count) || *count == 0)))
    return NULL;
  return colour->word != NULL ? g_strdup (colour->word) : name_rgb (colour, among_others);
}

/* Whether the children of @list are layers: they have no keys, or keys that only number them. */
static gboolean
holds_layers (const WaterNode *list)
{
  g_autofree char *stem =
      list->first->key != NULL ? water_words_find_stem (list->first->key) : NULL;
  guint seen = 0, count;

  for (const WaterNode *child = list->first; child != NULL && seen++ <= WATER_MAX_BOTTLES;
       child = child->next)
    {
      g_autofree char *own = child->key != NULL ? water_words_find_stem (child->key) : NULL;
      g_autofree char *word =
          read_layer (child, list->n_children > 1, &count, &(WaterAssumptions){ 0 });

      if (word == NULL || g_strcmp0 (own, stem) != 0 ||
          (own != NULL && strpbrk (child->key, "0123456789") == NULL))
        return FALSE;
    }
  return TRUE;
}

static gboolean add_contents (Collector *self, const WaterNode *bottle);

/* The child that holds the layers of a bottle with keys, or with arguments; or NULL. */
static const WaterNode *
find_contents (const WaterNode *bottle)
{
  const WaterNode *best = NULL;
  int best_rank = 0;

  for (const WaterNode *child = bottle->first; child != NULL; child = child->next)
    {
      WaterKey key = child->key != NULL ? water_hints_classify (child->key) : WATER_KEY_UNKNOWN;
      gboolean is_list = child->word == NULL;
      gboolean is_named =
          key == WATER_KEY_CONTENTS || key == WATER_KEY_BOTTLES || key == WATER_KEY_CAPACITY;
      int rank = 0;

      if (is_list)
        rank = is_named                                               ? 5
               : key == WATER_KEY_UNKNOWN || strlen (child->key) == 1 ? 3
                                                                      : key != WATER_KEY_ASIDE;
      else if (!read_number (child, NULL) || strlen (child->word) > 2)
        rank = is_named ? 4
               : bottle->n_children == 1 && (key == WATER_KEY_UNKNOWN || strlen (child->key) == 1)
                   ? 2
                   : 0;
      if (rank > best_rank)
        best = child, best_rank = rank;
    }
  return best;
}

/* {"capacity": 4, "colours": […]} or Bottle(4, […]). With no contents, it is empty. */
static gboolean
add_object (Collector *self, const WaterNode *bottle)
{
  WaterListedBottle *listed = &self->listing->bottles[self->listing->n_bottles - 1];
  const WaterNode *contents = bottle->n_children <= MAX_KEYS ? find_contents (bottle) : NULL;
  guint number;

  if (bottle->n_children > MAX_KEYS)
    return FALSE;
  for (const WaterNode *child = bottle->first; child != NULL; child = child->next)
    {
      WaterKey key = child->key != NULL ? water_hints_classify (child->key) : WATER_KEY_CAPACITY;

      if (child == contents)
        continue;
      if (child->key == NULL && (contents == NULL || child->word == NULL))
        return FALSE;
      if (key == WATER_KEY_CAPACITY && read_number (child, &number))
        listed->capacity = number;
      else if (key != WATER_KEY_BOTTLES && key != WATER_KEY_EMPTY_BOTTLES)
        water_nested_bottles_note_key (&self->notes, child);
    }
  return contents == NULL || add_contents (self, contents);
}

static gboolean
add_contents (Collector *self, const WaterNode *bottle)
{
  guint count;

  if (bottle->word != NULL)
    {
      if (*bottle->word != '\0' && !water_words_says_empty (bottle->word))
        {
          self->has_strings = TRUE;
          water_listing_add_word (self->listing, bottle->word);
        }
      return TRUE;
    }
  if (bottle->first != NULL && !holds_layers (bottle))
    return add_object (self, bottle);

  for (const WaterNode *layer = bottle->first;
       layer != NULL && self->listing->n_words < WATER_MAX_LISTED; layer = layer->next)
    {
      g_autofree char *word = read_layer (layer, bottle->n_children > 1, &count, &self->notes);

      if (word == NULL)
        return FALSE;
      add_copies (self, word, count * layer->copies);
    }
  return TRUE;
}

/* "nil nil" is two bottles. */
static guint
count_bottles (const WaterNode *member)
{
  g_autoptr (GPtrArray) words = member->word != NULL ? water_words_split (member->word) : NULL;

  for (guint i = 0; words != NULL && i < words->len; i++)
    if (!water_words_is_among (words->pdata[i], "nil"))
      return member->copies;
  return words != NULL ? MAX (words->len, 1) : member->copies;
}

/* A number beside each bottle is its capacity, unless it numbers the bottles or counts layers. */
static void
settle_capacities (WaterListing *listing, const WaterNode *list)
{
  gboolean numbered = listing->n_bottles > 2, counted = TRUE;
  const WaterNode *size = list != NULL ? list->first : NULL;

  for (guint i = 0; i < listing->n_bottles; i++)
    {
      numbered &= listing->bottles[i].capacity == listing->bottles[0].capacity + i;
      counted &= listing->bottles[i].capacity == listing->bottles[i].length;
    }
  for (guint i = 0; i < listing->n_bottles; i++)
    {
      if ((numbered && listing->bottles[0].capacity <= 1) || counted)
        listing->bottles[i].capacity = 0;
      if (read_number (size, &listing->bottles[i].capacity))
        size = size->next;
    }
}

static WaterReading *
blame_member (const WaterNode *member, guint index, const Collector *collector)
{
  if (index == 0 || water_listing_measure_longest (collector->listing) < 2)
    return NULL;
  return water_reading_new_flawed (
      g_strdup_printf (_ ("Bottle %u must be a list of colours, such as [\"Red\", \"Blue\"]"),
                       index + 1),
      member->position, DOUBT_NO_BOTTLE);
}

/* Cuts each bottle's one word into layers, keeping the capacities that were stated. */
static WaterReading *
read_strings (const WaterListing *texts, const WaterHints *hints, WaterTrust trust)
{
  g_autoptr (WaterReading) reading = NULL;
  WaterHints sized = *hints;

  for (guint i = 0; i < texts->n_bottles; i++)
    if (texts->bottles[i].capacity != texts->bottles[0].capacity)
      return NULL;
  if (texts->bottles[0].capacity > 0)
    sized.capacity = (WaterSetting){ "capacity", texts->bottles[0].capacity };
  reading = water_cuts_read (texts, &sized, MAX (trust, WATER_TRUST_PLAIN));

  /* Any list of words has a colour a word, but is one bottle at best. */
  return reading != NULL && (reading->is_usual || water_reading_is_puzzle (reading))
             ? g_steal_pointer (&reading)
             : NULL;
}

WaterReading *
water_nested_bottles_read (GPtrArray *members,
                           const WaterNode *capacities,
                           const WaterHints *hints,
                           WaterTrust trust)
{
  g_autoptr (WaterListing) listing = water_listing_new ();
  Collector collector = { listing };
  WaterReading *best = NULL;

  for (guint i = 0; i < MIN (members->len, WATER_MAX_LISTED); i++)
    {
      const WaterNode *member = members->pdata[i];

      for (guint copies = count_bottles (member); copies > 0; copies--)
        {
          water_listing_add_bottle (listing, member->position);
          if ((member->word == NULL || !g_str_has_prefix (member->word, "nil ")) &&
              !add_contents (&collector, member))
            return trust == WATER_TRUST_SURE ? blame_member (member, i, &collector) : NULL;
        }
    }
  if (listing->n_words == 0)
    return NULL;
  if (capacities != NULL && capacities->n_children != listing->n_bottles)
    water_assumptions_add_key (&collector.notes, capacities->key), capacities = NULL;
  settle_capacities (listing, capacities);

  if (water_listing_measure_longest (listing) > 1)
    best = water_arrangement_read (listing, hints,
                                   collector.has_strings ? MAX (trust, WATER_TRUST_PLAIN) : trust);
  else
    {
      if (!collector.has_strings && trust == WATER_TRUST_SURE)
        best = water_meaning_find (listing, hints, trust);
      if (!water_reading_is_settled (best))
        water_reading_offer (&best, read_strings (listing, hints, trust), 0);
    }
  if (best != NULL)
    water_assumptions_add_keys_of (&best->notes, &collector.notes);
  return best;
}
