#include "core/water/text/tree-bottles.h"

#include "core/water/saved/bottles-json.h"
#include "core/water/text/arrange-rows.h"
#include "core/water/text/find-gaps.h"
#include "core/water/text/split-layers.h"
#include "core/water/text/tokens.h"

#define MAX_KEYS 32 /* of one bottle or layer */

typedef struct
{
  WaterContext *context;
  WaterListing *listing;
  WaterAssumptions notes;
  gboolean has_strings; /* some bottle is a leaf, and not a list */
} Collector;

void
water_tree_bottles_note_key (WaterAssumptions *notes, const WaterNode *node)
{
  WaterKey key = node->key != NULL ? node->key->key : WATER_KEY_HARMLESS;

  if (key == WATER_KEY_LOOKALIKE && node->text != NULL &&
      water_vocabulary_read_number (node->text, NULL) &&
      water_vocabulary_may_limit_moves (node->key->text))
    key = WATER_KEY_UNKNOWN;
  if (key == WATER_KEY_HARMLESS || key == WATER_KEY_LOOKALIKE || key == WATER_KEY_CONTENTS ||
      node->key->looks_like_colour || notes->n_keys > WATER_MAX_NOTED_KEYS)
    return;
  if (node->text != NULL
          ? *node->text != '\0' && !water_vocabulary_means (node->text, WATER_MEANING_FALSE)
          : node->n_children > 0)
    water_assumptions_add_key (notes, node->key->text);
}

static gboolean
read_number (const WaterNode *node, guint *number)
{
  return node != NULL && node->text != NULL && water_vocabulary_read_number (node->text, number);
}

/* "#ff0000" for (255, 0, 0) or (1.0, 0, 0.1), or NULL. Small whole numbers are more likely a
 * bottle's colours, so they need keys; or black, which has to be @among_others. */
static const WaterWord *
read_rgb (Collector *self, const WaterNode *layer, gboolean among_others)
{
  const WaterNode *part = layer->first;
  double values[3], most = 0;
  gboolean sure = FALSE;
  char name[sizeof "#ff0000"];
  guint rgb = 0;

  if (layer->n_children != 3 && layer->n_children != 4)
    return NULL;
  for (guint i = 0; i < 3; part = part->next, i++)
    {
      char *end;

      if (part->text == NULL || !g_ascii_isdigit (*part->text))
        return NULL;
      values[i] = g_ascii_strtod (part->text, &end);
      if (*end != '\0' || values[i] > 255 ||
          (part->key != NULL && g_ascii_tolower (*part->key->text) != "rgb"[i]))
        return NULL;
      most = MAX (most, values[i]);
      sure |=
          values[i] > WATER_MAX_BOTTLES || part->key != NULL || strchr (part->text, '.') != NULL;
    }
  for (guint i = 0; i < 3; i++)
    rgb = rgb << 8 | (guint) (most <= 1 ? 255 * values[i] : values[i]);
  g_snprintf (name, sizeof name, "#%06x", rgb);
  return sure || (among_others && most == 0) ? water_context_get_word (self->context, name) : NULL;
}

/* The child whose key starts with the earliest of @starts. */
static const WaterNode *
find_child (const WaterNode *object, const char *const *starts)
{
  for (; *starts != NULL; starts++)
    for (const WaterNode *child = object->first; child != NULL; child = child->next)
      if (child->key != NULL && g_str_has_prefix (child->key->folded, *starts))
        return child;
  return NULL;
}

/* The word for @layer, and how many layers it stands for; NULL where it is no layer. */
static const WaterWord *
read_layer (Collector *self, const WaterNode *layer, gboolean among_others, guint *count)
{
  static const char *const colours[] = { "colo", "type", "kind", "value", "name", "id", NULL };
  static const char *const amounts[] = { "count", "amount",   "size",   "height",
                                         "units", "quantity", "volume", NULL };
  const WaterNode *colour = layer->first, *amount = NULL;
  const WaterWord *rgb;

  *count = 1;
  if (layer->text != NULL)
    return g_str_equal (layer->text, "true") ? NULL
                                             : water_context_get_word (self->context, layer->text);
  if (layer->n_children == 0 || layer->n_children > MAX_KEYS)
    return NULL;
  if ((rgb = read_rgb (self, layer, among_others)) != NULL)
    return rgb;

  if (layer->n_children > 1 && layer->first->key != NULL)
    {
      colour = find_child (layer, colours);
      amount = find_child (layer, amounts);
      for (const WaterNode *child = layer->first; child != NULL; child = child->next)
        if (child != colour && child != amount)
          water_tree_bottles_note_key (&self->notes, child);
    }
  else if (layer->n_children == 2 && !read_number (colour, NULL))
    amount = layer->last;
  else if (layer->n_children > 1 || colour->copies != 1)
    return NULL;

  if (colour == NULL || (amount != NULL && (!read_number (amount, count) || *count == 0)))
    return NULL;
  return colour->text != NULL ? water_context_get_word (self->context, colour->text)
                              : read_rgb (self, colour, among_others);
}

/* Whether the children of @list are layers: they have no keys, or keys that only number them. */
static gboolean
holds_layers (const Collector *self, const WaterNode *list)
{
  Collector scratch = { self->context };
  guint seen = 0, count;

  for (const WaterNode *child = list->first; child != NULL && seen++ <= WATER_MAX_BOTTLES;
       child = child->next)
    {
      const WaterWord *key = child->key, *first = list->first->key;

      if ((key == NULL) != (first == NULL) ||
          (key != NULL &&
           (key->stem != first->stem || strpbrk (key->text, "0123456789") == NULL)) ||
          read_layer (&scratch, child, list->n_children > 1, &count) == NULL)
        return FALSE;
    }
  return TRUE;
}

/* How likely it is that @child holds the layers of @bottle: 0 for not at all. */
static int
rank_as_contents (const WaterNode *bottle, const WaterNode *child)
{
  WaterKey key = child->key != NULL ? child->key->key : WATER_KEY_UNKNOWN;
  gboolean is_named =
      key == WATER_KEY_CONTENTS || key == WATER_KEY_BOTTLES || key == WATER_KEY_CAPACITY;
  gboolean is_unknown = key == WATER_KEY_UNKNOWN || child->key->is_letter;

  if (child->text == NULL)
    return is_named ? 5 : is_unknown ? 3 : key != WATER_KEY_LOOKALIKE;
  if (read_number (child, NULL) && strlen (child->text) <= 2)
    return 0;
  return is_named ? 4 : is_unknown && bottle->n_children == 1 ? 2 : 0;
}

static gboolean add_contents (Collector *self, const WaterNode *bottle);

/* {"capacity": 4, "colours": […]} or Bottle(4, […]). With no contents, it is empty. */
static gboolean
add_object (Collector *self, const WaterNode *bottle)
{
  WaterListedBottle *listed = &self->listing->bottles[self->listing->n_bottles - 1];
  const WaterNode *contents = NULL;
  gboolean is_empty = FALSE;

  if (bottle->n_children > MAX_KEYS)
    return FALSE;
  for (const WaterNode *child = bottle->first; child != NULL; child = child->next)
    if (rank_as_contents (bottle, child) >
        (contents != NULL ? rank_as_contents (bottle, contents) : 0))
      contents = child;

  for (const WaterNode *child = bottle->first; child != NULL; child = child->next)
    {
      WaterKey key = child->key != NULL ? child->key->key : WATER_KEY_CAPACITY;

      if (child == contents)
        continue;
      if (child->key == NULL && (contents == NULL || child->text == NULL))
        return FALSE;
      if (key == WATER_KEY_CAPACITY && read_number (child, &listed->capacity))
        continue;
      /* A game may fill the array of an empty bottle, and count none of it. */
      if (key == WATER_KEY_CONTENTS && g_strcmp0 (child->text, "0") == 0 &&
          (strstr (child->key->stem, "num") != NULL || strstr (child->key->stem, "count") != NULL))
        is_empty = TRUE;
      if (key != WATER_KEY_BOTTLES && key != WATER_KEY_EMPTY_BOTTLES)
        water_tree_bottles_note_key (&self->notes, child);
    }
  return contents == NULL || is_empty || add_contents (self, contents);
}

/* The number in "t1 = Tube(4)" is the capacity, and that in "t1.push(4)" a colour. */
static gboolean
add_parts (Collector *self, const WaterNode *bottle)
{
  WaterListedBottle *listed = &self->listing->bottles[self->listing->n_bottles - 1];

  for (const WaterNode *part = bottle->first; part != NULL; part = part->next)
    if ((part->key == NULL || part->n_children != 1 ||
         !read_number (part->first, &listed->capacity)) &&
        !add_contents (self, part))
      return FALSE;
  return TRUE;
}

static gboolean
add_contents (Collector *self, const WaterNode *bottle)
{
  water_context_spend (self->context, 20 + 20 * MIN (bottle->n_children, WATER_MAX_LISTED));
  if (bottle->in_parts)
    return add_parts (self, bottle);
  if (bottle->text != NULL && *bottle->text != '\0' && !water_vocabulary_says_empty (bottle->text))
    {
      self->has_strings = TRUE;
      water_listing_add_word (self->listing, water_context_get_word (self->context, bottle->text));
    }
  if (!holds_layers (self, bottle))
    return add_object (self, bottle);

  for (const WaterNode *layer = bottle->first;
       layer != NULL && self->listing->n_words < WATER_MAX_LISTED; layer = layer->next)
    {
      guint count;
      const WaterWord *word = read_layer (self, layer, bottle->n_children > 1, &count);

      if (word == NULL)
        return FALSE;
      for (guint i = 0; i < MIN (count * layer->copies, WATER_MAX_BOTTLES); i++)
        water_listing_add_word (self->listing, word);
    }
  return TRUE;
}

/* Lisp's "nil nil" is two empty bottles, though it is one leaf. 0 for any other node. */
static guint
count_nils (const WaterNode *node)
{
  SolventLexer lexer =
      solvent_lexer_start (node->text != NULL ? node->text : "", SOLVENT_LEXER_PLAIN);
  guint count = 0;

  for (; solvent_lexer_next (&lexer); count++)
    if (!solvent_lexer_is_among (&lexer.token, "nil"))
      return 0;
  return count;
}

/* A number beside each bottle is its capacity, unless it numbers the bottles or counts layers. */
static void
settle_capacities (WaterListing *listing, const WaterNode *list)
{
  gboolean numbered = listing->n_bottles > 2 && listing->bottles[0].capacity <= 1, counted = TRUE;
  const WaterNode *size = list != NULL ? list->first : NULL;

  for (guint i = 0; i < listing->n_bottles; i++)
    {
      numbered &= listing->bottles[i].capacity == listing->bottles[0].capacity + i;
      counted &= listing->bottles[i].capacity == listing->bottles[i].length;
    }
  for (guint i = 0; i < listing->n_bottles; i++)
    {
      if (numbered || counted)
        listing->bottles[i].capacity = 0;
      if (read_number (size, &listing->bottles[i].capacity))
        size = size->next;
    }
}

/* Cuts each bottle's one string into layers, keeping the capacity that they all state. */
static WaterParse *
read_strings (WaterAttempt attempt, const WaterListing *strings)
{
  g_autoptr (GPtrArray) tokens = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) texts = g_array_new (FALSE, FALSE, sizeof (WaterSpan));
  g_autoptr (WaterParse) parse = NULL;

  for (guint i = 0; i < strings->n_bottles; i++)
    {
      const WaterListedBottle *bottle = &strings->bottles[i];
      const char *string = bottle->length > 0 ? bottle->words[0]->text : "";
      WaterSpan text;

      if (bottle->capacity != strings->bottles[0].capacity)
        return NULL;
      g_ptr_array_add (tokens,
                       water_tokens_new (attempt.context, string, WATER_COMMENTS_NONE, NULL, NULL));
      text = water_span_of (tokens->pdata[i], bottle->position);
      g_array_append_val (texts, text);
    }
  if (strings->bottles[0].capacity > 0)
    attempt.header.capacity = (WaterSetting){ "capacity", strings->bottles[0].capacity };
  attempt.cost = WATER_COST_UNMARKED;
  parse = water_split_layers (&attempt, texts);

  /* Any list of words has a colour a word, but is one bottle at best. */
  return parse != NULL && (parse->is_regular || water_parse_is_puzzle (parse))
             ? g_steal_pointer (&parse)
             : NULL;
}

WaterParse *
water_tree_bottles_read (WaterAttempt attempt, GPtrArray *bottles, const WaterNode *capacities)
{
  g_autofree WaterListing *listing = water_listing_new ();
  Collector collector = { attempt.context, listing };
  WaterParse *best = NULL;

  for (guint i = 0; i < bottles->len && listing->n_bottles < WATER_MAX_LISTED; i++)
    {
      const WaterNode *bottle = bottles->pdata[i];
      guint n_nils = count_nils (bottle);

      for (guint copies = n_nils > 0 ? n_nils : bottle->copies; copies > 0; copies--)
        {
          water_listing_add_bottle (listing, bottle->position);
          if (n_nils > 0 || add_contents (&collector, bottle))
            continue;
          if (attempt.cost > 0 || i == 0 || listing->longest < 2)
            return NULL;
          return water_parse_new (attempt.context, water_bottles_json_describe_non_list (i),
                                  bottle->position, 3 * WATER_COST_ABSURD);
        }
    }
  if (listing->n_words == 0)
    return NULL;
  if (capacities != NULL && capacities->n_children != listing->n_bottles)
    water_assumptions_add_key (&collector.notes, capacities->key->text), capacities = NULL;
  settle_capacities (listing, capacities);

  if (collector.has_strings)
    attempt.cost = WATER_COST_UNMARKED;
  if (listing->longest > 1)
    best = water_arrange_rows (&attempt, listing);
  else if (attempt.cost == 0)
    best = water_find_gaps (&attempt, listing);
  if (listing->longest == 1 && !water_parse_is_settled (best))
    water_parse_offer (&best, read_strings (attempt, listing), 0);
  if (best != NULL)
    water_assumptions_add_keys_of (&best->notes, &collector.notes);
  return best;
}
