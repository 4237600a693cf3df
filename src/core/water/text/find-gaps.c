/* Only a right guess makes every colour fill whole bottles. Where several do, the cheapest wins.
 * The guesses take as gaps the words that always are ("-"); then those that usually are too (".",
 * "none"); and then, with these, each other word in turn. */
#include "core/water/text/find-gaps.h"

#include "core/water/saved/bottles-json.h"
#include "core/water/text/build-level.h"
#include "core/water/text/rate.h"

/* A listing with more different words than this is no level. */
#define MAX_DIFFERENT 127

typedef struct
{
  const WaterAttempt *attempt;
  const WaterListing *listing;
  const WaterWord *different[MAX_DIFFERENT];
  guint n_different;
  gboolean has_twins;    /* a letter in both cases */
  gboolean has_own_word; /* Solvent's "Empty"; a file with that hardly has another */
  WaterParse *best;
} Search;

static gboolean
find_different_words (Search *self)
{
  for (guint i = 0; i < self->listing->n_words; i++)
    {
      const WaterWord *word = self->listing->words[i];
      gboolean is_twin = FALSE;
      guint at = 0;

      for (; at < self->n_different && self->different[at] != word; at++)
        is_twin |= word->is_letter && self->different[at]->folded == word->folded;
      if (at == MAX_DIFFERENT)
        return FALSE;
      if (at < self->n_different)
        continue;
      self->different[self->n_different++] = word;
      self->has_twins |= is_twin;
      self->has_own_word |= g_str_equal (word->text, "Empty");
    }
  return self->n_different > 0;
}

/* How many bottles have nothing but gaps, and start with @word if that is given. Sets @n_changes
 * to the most times that any bottle goes from gaps to layers or back. */
static guint
count_emptied (const Search *self, const WaterGuess *guess, const WaterWord *word, guint *n_changes)
{
  guint count = 0;

  *n_changes = 0;
  for (guint i = 0; i < self->listing->n_bottles; i++)
    {
      const gboolean *is_gap = water_build_level_get_gaps (self->listing, guess, i);
      const WaterListedBottle *bottle = &self->listing->bottles[i];
      guint changes = 0;

      for (guint j = 1; j < bottle->length; j++)
        changes += is_gap[j] != is_gap[j - 1];
      *n_changes = MAX (*n_changes, changes);
      count += bottle->length > 0 && changes == 0 && is_gap[0] &&
               (word == NULL || bottle->words[0] == word);
    }
  return count;
}

static WaterParse *
try_guess (const Search *self, const WaterGuess *guess)
{
  g_autoptr (WaterParse) parse = water_build_level (self->attempt, self->listing, guess);

  parse->joins_cases = self->has_twins && !guess->by_case;
  if (!water_rate (parse, &self->attempt->header,
                   3 * self->n_different <= 2 * self->listing->n_words))
    return NULL;
  /* Hidden layers can make up any count, and so do not show that each case fills its bottles. */
  if (guess->by_case)
    parse->cost += parse->n_hidden > 0 ? WATER_COST_ALTERNATIVE : -WATER_COST_ALTERNATIVE;
  return g_steal_pointer (&parse);
}

/* The best parse with the gaps of @guess. Where they stand only in empty bottles, they need not
 * give the capacity of the others. */
static WaterParse *
try_gaps (const Search *self, WaterGuess *guess)
{
  guint n_changes, n_emptied = count_emptied (self, guess, NULL, &n_changes);
  gboolean may_share = n_emptied > 0 && n_changes == 0 && !self->has_own_word;
  WaterParse *best = NULL;

  for (guess->by_case = FALSE; guess->by_case <= self->has_twins; guess->by_case++)
    for (guess->one_capacity = FALSE; guess->one_capacity <= may_share; guess->one_capacity++)
      water_parse_offer (&best, try_guess (self, guess),
                         WATER_COST_LAST_RESORT * guess->one_capacity);
  return best;
}

/* Makes a gap of @word, in any spelling. */
static void
add_gap (const Search *self, WaterGuess *guess, const WaterWord *word)
{
  for (guint i = 0; i < self->listing->n_words; i++)
    guess->is_gap[i] |= self->has_twins ? self->listing->words[i] == word
                                        : self->listing->words[i]->folded == word->folded;
}

/* Whether @parse, in which 0 is a colour that alone fills @n_filled bottles, is right: the counts
 * add up, and the file shows its empty bottles in another way. */
static gboolean
has_other_empties (const Search *self, const WaterParse *parse, guint n_filled)
{
  guint n_empty = water_parse_is_valid (parse) ? water_parse_count_empty_bottles (parse) : 0;

  return n_empty > 0 && (n_filled == 0 || (n_filled == 1 && self->attempt->cost == 0 &&
                                           n_empty > parse->notes.n_added));
}

/* 0 is as often a colour as a gap. */
static void
try_zero (Search *self, WaterGuess guess, const WaterWord *zero)
{
  guint n_changes, n_emptied;
  WaterParse *parse;

  add_gap (self, &guess, zero);
  n_emptied = count_emptied (self, &guess, zero, &n_changes);
  if (has_other_empties (self, self->best, n_emptied))
    return;
  parse = try_gaps (self, &guess);
  if (parse != NULL && water_parse_is_valid (self->best) &&
      (self->best->cost <= self->attempt->cost || (n_emptied == 0 && n_changes < 2)))
    water_assumptions_add_word (&parse->notes, zero->text);
  water_parse_offer (&self->best, parse,
                     self->has_own_word ? WATER_COST_UNLIKELY : -WATER_COST_ALTERNATIVE);
}

/* The parse in which @word is a gap too, if it stands where one would. A word that does not look
 * empty has to fill whole bottles, and to give a regular, valid level. */
static WaterParse *
try_word (const Search *self, WaterGuess guess, const WaterWord *word)
{
  g_autoptr (WaterParse) parse = NULL;
  guint n_changes, n_emptied;

  water_context_spend (self->attempt->context, 20 + self->listing->n_words / 2);
  add_gap (self, &guess, word);
  n_emptied = count_emptied (self, &guess, word, &n_changes);
  /* One bottle of it, at the top, is a title. */
  if (n_changes > 1 || (!word->looks_empty && (n_emptied <= (word == self->different[0]) ||
                                               strpbrk (word->text, ":=") != NULL)))
    return NULL;

  parse = try_gaps (self, &guess);
  if (parse == NULL || parse->fit == WATER_FIT_FLAWED || (n_emptied == 0 && !parse->is_regular) ||
      (!word->looks_empty &&
       (parse->fit != WATER_FIT_VALID || parse->n_colours < 2 || !parse->is_regular)))
    return NULL;
  /* Where the counts also add up with it as a colour, it is a gap only if it empties bottles (two,
   * unless it looks empty), or is the one word that does not look like a colour. */
  if (water_parse_is_valid (self->best) && n_emptied < (word->looks_empty ? 1U : 2U) &&
      (word->looks_like_colour || parse->n_colours == 0 || !parse->colours[1]->looks_like_colour))
    return NULL;

  water_assumptions_add_word (&parse->notes, word->text);
  return g_steal_pointer (&parse);
}

static gboolean
is_usual_gap (const WaterWord *word)
{
  return word->is_gap || word->says_empty ||
         (!g_str_equal (word->text, "0") && water_palette_word_may_be_empty (word->text));
}

/* A word that does not look empty is tried only where the level has no room. Two words that would
 * do equally well are both colours, each in a finished bottle. */
static void
try_other_words (Search *self, const WaterGuess *usual, gboolean has_room)
{
  g_autoptr (WaterParse) best = NULL;

  for (guint i = 0; i < self->listing->n_bottles; i++)
    has_room |= self->listing->bottles[i].length == 0;
  for (guint i = 0; i < self->n_different; i++)
    {
      const WaterWord *word = self->different[i];

      if ((word->looks_empty || !has_room) && !word->is_hidden && !is_usual_gap (word) &&
          !g_str_equal (word->text, "0"))
        water_parse_offer (&best, try_word (self, *usual, word),
                           word->looks_empty ? WATER_COST_UNLIKELY : WATER_COST_LAST_RESORT);
    }
  if (best != NULL && best->flaw == NULL)
    water_parse_offer (&self->best, g_steal_pointer (&best), 0);
}

/* A listing that is past a limit is blamed for that only if it looks like a level otherwise. */
static WaterParse *
blame_limit (const Search *self)
{
  const WaterListing *listing = self->listing;
  guint n_even = 0, at = 0;

  for (guint i = 0; i < listing->n_bottles; i++)
    n_even += listing->bottles[i].length == listing->bottles[0].length;
  if (self->attempt->cost > WATER_COST_UNMARKED || listing->n_bottles < 2 ||
      2 * self->n_different > listing->n_words ||
      (self->attempt->cost > 0 && 2 * n_even < listing->n_bottles))
    return NULL;

  while (at < WATER_MAX_BOTTLES && listing->bottles[at].length <= WATER_MAX_LAYERS)
    at++;
  return water_parse_new (self->attempt->context, water_bottles_json_describe_excess (at),
                          listing->bottles[at].position, 2 * WATER_COST_ABSURD);
}

WaterParse *
water_find_gaps (const WaterAttempt *attempt, const WaterListing *listing)
{
  Search self = { attempt, listing };
  gboolean has_gap = FALSE, has_usual = FALSE;
  const WaterWord *zero = NULL;
  WaterGuess guess = { 0 };

  if (!water_rate_has_chance (attempt->cost, listing->n_bottles, listing->longest) ||
      !water_context_spend (attempt->context, 30 + 4 * listing->n_words) ||
      !find_different_words (&self))
    return NULL;
  if (listing->n_bottles > WATER_MAX_BOTTLES || listing->longest > WATER_MAX_LAYERS)
    return blame_limit (&self);
  if (self.n_different == listing->n_words && attempt->cost > WATER_COST_UNMARKED)
    return NULL;

  for (guint i = 0; i < listing->n_words; i++)
    has_gap |= guess.is_gap[i] = listing->words[i]->is_gap;
  self.best = try_gaps (&self, &guess);

  for (guint i = 0; i < self.n_different; i++)
    if (g_str_equal (self.different[i]->text, "0"))
      zero = self.different[i];
    else if (!self.different[i]->is_gap && is_usual_gap (self.different[i]))
      {
        add_gap (&self, &guess, self.different[i]);
        has_usual = TRUE;
      }
  if (has_usual)
    water_parse_offer (&self.best, try_gaps (&self, &guess),
                       self.has_own_word ? WATER_COST_UNLIKELY : -WATER_COST_UNUSUAL);
  if (zero != NULL)
    try_zero (&self, guess, zero);
  if (!self.has_own_word)
    try_other_words (&self, &guess, has_gap || has_usual);
  return self.best;
}
