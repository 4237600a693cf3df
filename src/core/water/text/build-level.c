#include "core/water/text/build-level.h"

#include "core/water/rules/counts.h"
#include "core/water/saved/bottles-json.h"

#include <glib/gi18n.h>

const gboolean *
water_build_level_get_gaps (const WaterListing *listing, const WaterGuess *guess, guint bottle)
{
  return guess->is_gap + (listing->bottles[bottle].words - listing->words);
}

/* Takes @flaw. The first one stays. */
static void
blame (WaterParse *self, const WaterListedBottle *bottle, char *flaw)
{
  if (self->flaw == NULL)
    self->flaw = flaw, self->position = bottle->position;
  else
    g_free (flaw);
}

/* The empty slots of a bottle that is part full are at its top. */
static void
find_order (WaterParse *self,
            const WaterListing *listing,
            const WaterGuess *guess,
            WaterOrder stated)
{
  int votes = 0;

  for (guint i = 0; i < listing->n_bottles; i++)
    {
      const gboolean *is_gap = water_build_level_get_gaps (listing, guess, i);

      if (listing->bottles[i].length > 0)
        votes += is_gap[0] - is_gap[listing->bottles[i].length - 1];
    }
  self->shows_order = votes != 0;
  self->top_first = votes != 0
                        ? votes > 0
                        : stated == WATER_ORDER_TOP_FIRST || stated == WATER_ORDER_LIKELY_TOP_FIRST;
}

/* WATER_EMPTY where there are too many. */
static WaterColour
find_colour (WaterParse *self, const WaterWord *word, gboolean by_case)
{
  for (guint colour = 1; colour <= self->n_colours; colour++)
    if (by_case && word->is_letter ? self->colours[colour] == word
                                   : self->colours[colour]->folded == word->folded)
      return colour;
  if (self->n_colours == WATER_MAX_COLOURS)
    return WATER_EMPTY;
  self->colours[++self->n_colours] = word;
  return self->n_colours;
}

static void
fill_bottle (WaterParse *self, const WaterListing *listing, const WaterGuess *guess, guint index)
{
  const gboolean *is_gap = water_build_level_get_gaps (listing, guess, index);
  const WaterListedBottle *listed = &listing->bottles[index];
  WaterBottle *bottle = &self->level.bottles[index];
  const char *gap = NULL;
  gboolean floats = FALSE;

  bottle->capacity = listed->length;
  for (guint i = 0; i < listed->length; i++)
    {
      guint slot = self->top_first ? listed->length - 1 - i : i;
      const WaterWord *word = listed->words[slot];
      WaterColour colour;

      if (is_gap[slot])
        {
          gap = word->text;
          continue;
        }
      floats |= gap != NULL;
      if (floats && self->flaw == NULL)
        blame (self, listed, water_bottles_json_describe_floating (index, word->text, gap));

      colour = word->is_hidden ? WATER_HIDDEN : find_colour (self, word, guess->by_case);
      if (colour == WATER_HIDDEN)
        self->n_hidden++;
      else
        self->n_layers[colour]++;
      if (colour != WATER_EMPTY)
        bottle->layers[bottle->height++] = colour;
      else if (self->flaw == NULL)
        blame (self, listed,
               g_strdup_printf (_ ("A level may have at most %d colours"), WATER_MAX_COLOURS));
    }
  self->n_floating += floats;
}

/* How many colours would not fill whole bottles of @capacity; at least 1 unless the hidden layers
 * can make up for that. It is counts.h's rule for equal bottles, and far quicker. */
static guint
count_wrong_in (const WaterParse *self, guint capacity)
{
  guint wrong = 0, lacking = 0;

  for (guint colour = 1; colour <= self->n_colours; colour++)
    if (self->n_layers[colour] % capacity != 0)
      wrong++, lacking += capacity - self->n_layers[colour] % capacity;
  return lacking <= self->n_hidden && (self->n_hidden - lacking) % capacity == 0 ? 0
                                                                                 : MAX (wrong, 1);
}

static gboolean
suits (const WaterParse *self, guint capacity, guint least)
{
  return capacity >= least && capacity <= WATER_MAX_LAYERS && count_wrong_in (self, capacity) == 0;
}

/* The capacity that all bottles share: the one that the file gives, if that suits the counts; or
 * else the least that does. */
static guint
infer_capacity (WaterParse *self, const WaterListing *listing, const WaterHeader *header)
{
  const WaterLevel *level = &self->level;
  guint usual = water_level_usual_capacity (level), longest = 0, given = G_MAXUINT, least, best;

  for (guint i = 0; i < level->n_bottles; i++)
    longest = level->bottles[i].height > level->bottles[longest].height ? i : longest;
  best = least = MAX (level->bottles[longest].height, 2); /* bottles of one layer are no puzzle */

  for (guint i = 0; header->n_numbers > 1 && i < header->n_numbers; i++)
    given = suits (self, header->numbers[i], least) ? MIN (given, header->numbers[i]) : given;
  given = suits (self, listing->width, least) ? listing->width : given;
  given = suits (self, header->capacity.value, least) ? header->capacity.value : given;
  if (given != G_MAXUINT)
    return given;

  /* Where none suits, a larger one is taken only if it leaves far fewer colours wrong. */
  self->n_wrong = count_wrong_in (self, least);
  for (guint capacity = least + 1; capacity <= WATER_MAX_LAYERS && self->n_wrong > 0; capacity++)
    {
      guint wrong = count_wrong_in (self, capacity);

      if (wrong == 0 || 2 * (wrong + 1) <= self->n_wrong)
        best = capacity, self->n_wrong = wrong;
    }

  /* One layer too many in a bottle would otherwise put the blame on every colour. */
  if (usual > 1 && usual < least && count_wrong_in (self, usual) < self->n_wrong)
    {
      self->n_wrong = MAX (count_wrong_in (self, usual), 1);
      blame (self, &listing->bottles[longest],
             g_strdup_printf (_ ("Bottle %u has %u layers, but the others hold %u"), longest + 1,
                              least, usual));
    }
  return best;
}

/* Gives the commonest capacity to the bottles that have none. Returns how many colours are wrong.
 */
static guint
fill_in_capacities (WaterLevel *level)
{
  guint usual = water_level_usual_capacity (level), wrong = 0;
  WaterCounts counts;

  for (guint i = 0; i < level->n_bottles; i++)
    if (level->bottles[i].capacity == 0)
      level->bottles[i].capacity = usual;
  water_counts_take (&counts, level);
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    wrong += counts.missing[colour] != 0;
  return counts.valid ? 0 : MAX (wrong, 1);
}

/* Whether @word spells out an empty slot in some bottle. Alone it is a whole empty bottle, but for
 * Solvent's own, "Empty", which always stands for one slot. With no @word, whether any does. */
static gboolean
is_padding (const WaterListing *listing, const WaterGuess *guess, const WaterWord *word)
{
  for (guint i = 0; i < listing->n_bottles; i++)
    {
      const gboolean *is_gap = water_build_level_get_gaps (listing, guess, i);
      const WaterListedBottle *bottle = &listing->bottles[i];

      for (guint j = 0; j < bottle->length; j++)
        if (is_gap[j] && (bottle->length > 1 || g_str_equal (bottle->words[j]->text, "Empty")) &&
            (word == NULL || bottle->words[j] == word))
          return TRUE;
    }
  return FALSE;
}

/* Returns whether any bottle states its own capacity. */
static gboolean
take_capacities (WaterParse *self, const WaterListing *listing, const WaterHeader *header)
{
  guint shared = header->capacity.value <= WATER_MAX_LAYERS ? header->capacity.value : 0;
  gboolean any = FALSE;

  for (guint i = 0; i < listing->n_bottles; i++)
    any |= listing->bottles[i].capacity > 0;
  for (guint i = 0; any && i < listing->n_bottles; i++)
    {
      const WaterListedBottle *listed = &listing->bottles[i];
      WaterBottle *bottle = &self->level.bottles[i];

      if (listed->capacity > 0 && listed->capacity < bottle->height)
        blame (self, listed,
               g_strdup_printf (_ ("Bottle %u has more layers than its capacity"), i + 1));
      if (listed->capacity > WATER_MAX_LAYERS)
        blame (self, listed, water_bottles_json_describe_excess (i));
      bottle->capacity = listed->capacity > 0
                             ? CLAMP (listed->capacity, bottle->height, WATER_MAX_LAYERS)
                             : MAX (shared, bottle->capacity);
    }
  return any;
}

WaterParse *
water_build_level (const WaterAttempt *attempt,
                   const WaterListing *listing,
                   const WaterGuess *guess)
{
  WaterParse *self =
      water_parse_new (attempt->context, NULL, listing->bottles[0].position, attempt->cost);
  WaterLevel *level = &self->level;

  water_context_spend (attempt->context, 150 + (4 + listing->n_bottles / 8) * listing->n_words);
  self->header = attempt->header;
  level->rule = attempt->header.rule;
  level->n_bottles = listing->n_bottles;
  find_order (self, listing, guess, attempt->header.order);
  for (guint i = 0; i < level->n_bottles; i++)
    {
      fill_bottle (self, listing, guess, i);
      if (level->bottles[i].height == 0 && listing->bottles[i].length == 1 &&
          !is_padding (listing, guess, listing->bottles[i].words[0]))
        level->bottles[i].capacity = 0;
    }

  self->is_padded = !guess->one_capacity && is_padding (listing, guess, NULL);
  self->is_padded |= take_capacities (self, listing, &attempt->header);
  if (self->is_padded)
    self->n_wrong = fill_in_capacities (level);
  else
    for (guint i = 0, capacity = infer_capacity (self, listing, &attempt->header);
         i < level->n_bottles; i++)
      level->bottles[i].capacity = capacity;

  if (self->flaw == NULL)
    self->fit = self->n_wrong == 0 ? WATER_FIT_VALID : WATER_FIT_MISCOUNTED;
  return self;
}
