/* Only a right guess at the words makes every colour fill whole bottles. Where several do, the
 * least doubtful wins: each guess, and each oddity of the level that it gives, has a price. */
#include "core/water/text/meaning.h"

#include "core/water/rules/inventory.h"
#include "core/water/text/filling.h"
#include "core/water/text/words.h"

enum
{
  DOUBT_USUAL_GAP = -2, /* "." or "-1" is an empty slot unless it has to be a colour */
  DOUBT_ZERO_GAP = -1,  /* and so is 0, if nothing else is */
  DOUBT_LIKELY_GAP = 3,
  DOUBT_ANY_GAP = 5, /* just less than having no room */
  DOUBT_NO_ROOM = 6,
  DOUBT_SHARED_COLOUR = 2, /* one that fills several bottles */
  DOUBT_MIXED_CAPACITIES = 4,
  DOUBT_ONE_CAPACITY = 5,
  DOUBT_CANNOT_FIT = 3,
  DOUBT_ODD_NAME = 3,
  DOUBT_STRAY_NUMBER = 2,
  DOUBT_SINGLE_LAYERS = 12, /* no bottle holds more than one */
  DOUBT_FLOATING = 3,       /* for each bottle */
  DOUBT_ALL_WRONG = 40,     /* or a share of it, for a share of the colours */
};

typedef struct
{
  WaterTerms terms;
  const WaterHints *hints;
  WaterTrust trust;
  gboolean has_twins; /* a letter in both cases */
  WaterReading *best;
} Search;

/* What a level is like. */
typedef struct
{
  WaterInventory inventory;
  guint room;
  guint n_filled;
  guint n_full;
  guint n_empty;
  guint n_single; /* bottles with one layer */
  gboolean uniform;
  gboolean shares_colour;
  gboolean has_stray; /* a bottle of one slot, with a colour found nowhere else */
  gboolean varied;    /* not all of the filled bottles are the same */
  gboolean symmetric; /* the same upside down */
} Survey;

static void
survey_init (Survey *self, const WaterLevel *level)
{
  guint usual = water_level_usual_capacity (level);

  *self = (Survey){ .symmetric = TRUE };
  water_inventory_init (&self->inventory, level);
  self->uniform = self->inventory.bottles[usual] == level->n_bottles;
  for (const WaterBottle *b = level->bottles; b < level->bottles + level->n_bottles; b++)
    {
      self->room += b->capacity - b->height;
      self->n_filled += b->height > 0;
      self->n_empty += b->height == 0;
      self->varied |= b->height > 0 && memcmp (b, &level->bottles[0], sizeof *b) != 0;
      self->n_single += b->height == 1;
      self->n_full += b->height == b->capacity;
      self->has_stray |= usual > 1 && b->capacity == 1 && b->layers[0] != WATER_HIDDEN &&
                         self->inventory.layers[b->layers[0]] == 1;
      for (guint j = 0; j < b->height; j++)
        self->symmetric &= b->layers[j] == b->layers[b->height - 1 - j];
    }
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    self->shares_colour |= self->inventory.layers[colour] > usual;
}

static gboolean
is_usual_level (const WaterFilling *filling, const Survey *survey, WaterTrust trust)
{
  guint capacity = filling->level.bottles[0].capacity;

  /* "blue blue blue blue" has four letters that each fill a bottle. */
  if (!survey->varied && survey->n_empty == 0)
    return FALSE;
  if (trust == WATER_TRUST_WILD)
    return survey->uniform && !survey->shares_colour && filling->n_colours > 2 && capacity > 2 &&
           2 * survey->n_full > survey->n_filled;
  return survey->uniform && capacity > (survey->shares_colour ? 2 : 1) && filling->n_colours > 1 &&
         survey->n_filled > 1 && (filling->padded || 3 * survey->n_full >= survey->n_filled);
}

/* A bracket or a quote on its own shows that the text was cut in the wrong places. */
static gboolean
has_torn_name (const WaterTerms *terms, const WaterFilling *filling)
{
  for (guint colour = 1; colour <= filling->n_colours; colour++)
    {
      int open = 0, quotes = 0;

      for (const char *p = terms->words[filling->terms[colour]]; *p != '\0'; p++)
        {
          open += (strchr ("[({", *p) != NULL) - (strchr ("])}", *p) != NULL);
          quotes += *p == '"';
        }
      if (open != 0 || quotes % 2 != 0)
        return TRUE;
    }
  return FALSE;
}

/* Whether some line is several words, none of them found anywhere else. */
static gboolean
has_prose (const WaterTerms *terms, const WaterFilling *filling, const Survey *survey)
{
  for (guint i = 0; i < filling->level.n_bottles; i++)
    {
      const WaterBottle *bottle = &filling->level.bottles[i];
      gboolean strange = bottle->height > 1;

      for (guint j = 0; j < bottle->height && strange; j++)
        strange = bottle->layers[j] != WATER_HIDDEN &&
                  survey->inventory.layers[bottle->layers[j]] == 1 &&
                  !water_words_looks_like_colour (terms->words[filling->terms[bottle->layers[j]]]);
      if (strange)
        return TRUE;
    }
  return FALSE;
}

/* Whether the listing is a level, be it right or with mistakes, and not some other text. */
static gboolean
is_believable (const Search *search, const WaterFilling *filling, const Survey *survey)
{
  gboolean valid = filling->n_wrong == 0 && filling->flaw == NULL;
  gboolean nearly = filling->n_wrong <= 2 || 3 * filling->n_wrong <= filling->n_colours;
  gboolean repeats = 3 * search->terms.count <= 2 * search->terms.total;

  if (search->trust == WATER_TRUST_SURE)
    return valid || repeats || (survey->n_empty > 0 && survey->n_single < survey->n_filled);
  if (has_torn_name (&search->terms, filling))
    return FALSE;
  if (search->trust != WATER_TRUST_PLAIN)
    return is_usual_level (filling, survey, search->trust) &&
           (valid || (search->trust == WATER_TRUST_LOOSE && nearly && repeats &&
                      filling->n_wrong < filling->n_colours));
  if (valid)
    return !survey->has_stray &&
           (filling->padded || survey->n_single < survey->n_filled || survey->n_single <= 6);
  return filling->level.n_bottles > 1 && repeats && !has_prose (&search->terms, filling, survey) &&
         survey->n_single < survey->n_filled &&
         (nearly || (survey->n_empty > 0 && survey->uniform &&
                     (filling->padded || 2 * survey->n_full > survey->n_filled)));
}

static gboolean
has_odd_name (const WaterTerms *terms, const WaterFilling *filling)
{
  for (guint colour = 1; colour <= filling->n_colours; colour++)
    if (strpbrk (terms->words[filling->terms[colour]], ":=|,;[]{}()") != NULL)
      return TRUE;
  return FALSE;
}

static int
rate (const Search *search, const WaterFilling *filling, const Survey *survey)
{
  int doubt = DOUBT_NO_ROOM * (survey->room == 0) + DOUBT_SHARED_COLOUR * survey->shares_colour +
              DOUBT_FLOATING * (int) filling->n_floating +
              DOUBT_ALL_WRONG * (int) filling->n_wrong / (int) MAX (filling->n_colours, 1);

  if (survey->n_single == survey->n_filled && !filling->padded)
    doubt += DOUBT_SINGLE_LAYERS;
  if (!survey->uniform)
    doubt += DOUBT_MIXED_CAPACITIES +
             DOUBT_CANNOT_FIT * (filling->n_wrong == 0 && survey->inventory.hidden == 0 &&
                                 !water_inventory_may_fit (&survey->inventory));
  return doubt + DOUBT_ODD_NAME * has_odd_name (&search->terms, filling);
}

/* A palette takes no heed of case, so the capital of a letter in both cases gets a prime. */
static GStrv
name_colours (const WaterTerms *terms, const WaterFilling *filling)
{
  GStrv names = g_new0 (char *, filling->n_colours + 1);

  for (guint colour = 1; colour <= filling->n_colours; colour++)
    {
      guint term = filling->terms[colour];
      gboolean primed = FALSE;

      for (guint other = 1; other <= filling->n_colours; other++)
        primed |= terms->first_spelling[filling->terms[other]] == terms->first_spelling[term] &&
                  strcmp (terms->words[term], terms->words[filling->terms[other]]) < 0;
      names[colour - 1] = g_strconcat (terms->words[term], primed ? "′" : "", NULL);
    }
  return names;
}

/* Adds the bottles that are counted but not listed, and names the settings that do not hold.
 * Returns how many of the header's numbers count nothing in the level. */
static guint
heed_hints (WaterReading *reading, const WaterHints *hints)
{
  WaterLevel *level = &reading->level;
  guint unexplained, n_empty;
  guint unlisted = water_hints_count_unlisted (hints, level, &unexplained);

  if (unlisted > 0 && water_level_add_bottles (level, unlisted))
    {
      reading->notes.n_added = unlisted;
      water_assumptions_add (&reading->notes, WATER_NOTE_ADDED_BOTTLES);
    }

  n_empty = water_reading_count_empty_bottles (reading);
  if (hints->capacity.key[0] != '\0' && hints->capacity.value != level->n_bottles &&
      hints->capacity.value != water_level_usual_capacity (level))
    water_assumptions_add_key (&reading->notes, hints->capacity.key);
  if (hints->n_bottles.key[0] != '\0' && hints->n_bottles.value != level->n_bottles &&
      hints->n_bottles.value != level->n_bottles - n_empty)
    water_assumptions_add_key (&reading->notes, hints->n_bottles.key);
  if (hints->n_empty.value > 0 && hints->n_empty.value != n_empty)
    water_assumptions_add_key (&reading->notes, hints->n_empty.key);
  return unexplained;
}

/* NULL where the guess gives nothing like a level. */
static WaterReading *
read_with (const Search *search, const WaterGuess *guess)
{
  WaterReading *reading;
  WaterFilling filling;
  Survey survey;

  water_filling_init (&filling, &search->terms, guess, search->hints);
  survey_init (&survey, &filling.level);
  if (survey.n_filled == 0 || !is_believable (search, &filling, &survey))
    {
      g_free (filling.flaw);
      return NULL;
    }

  reading = water_reading_new_flawed (filling.flaw,
                                      search->terms.listing->bottles[filling.at_fault].position, 0);
  if (filling.flaw == NULL)
    reading->fit = filling.n_wrong == 0 ? WATER_FIT_VALID : WATER_FIT_MISCOUNTED;
  reading->level = filling.level;
  reading->names = name_colours (&search->terms, &filling);
  reading->top_first = filling.top_first;
  reading->has_slip = reading->fit == WATER_FIT_MISCOUNTED && search->trust <= WATER_TRUST_PLAIN &&
                      filling.n_colours > 2 && filling.n_wrong <= 2 &&
                      2 * survey.n_full > survey.n_filled;
  reading->is_usual = survey.uniform && survey.n_single < survey.n_filled &&
                      !has_odd_name (&search->terms, &filling);
  reading->n_stray_numbers = heed_hints (reading, search->hints);

  survey.room = water_level_count (&reading->level, WATER_EMPTY);
  reading->doubt =
      rate (search, &filling, &survey) + DOUBT_STRAY_NUMBER * (int) reading->n_stray_numbers;
  /* Hidden layers can make up any count, and so do not show that each case fills its bottles. */
  if (guess->by_case)
    reading->doubt += survey.inventory.hidden > 0 ? 1 : -1;
  else if (search->has_twins && (survey.shares_colour || survey.inventory.hidden > 0))
    water_assumptions_add (&reading->notes, WATER_NOTE_IGNORED_CASE);
  if (survey.room == 0)
    water_assumptions_add (&reading->notes, WATER_NOTE_NO_EMPTY_BOTTLE);
  if (!filling.shows_order && !survey.symmetric && search->hints->order != WATER_ORDER_BOTTOM_FIRST)
    water_assumptions_add (&reading->notes,
                           filling.top_first ? WATER_NOTE_TOP_FIRST : WATER_NOTE_BOTTOM_FIRST);
  return reading;
}

/* Whether gaps stand only in bottles that are empty, and so say nothing of the others. */
static gboolean
pads_only_empties (const WaterTerms *terms, const WaterGuess *guess)
{
  gboolean any = FALSE;

  for (guint i = 0; i < terms->listing->n_bottles; i++)
    for (guint j = 0; j < terms->listing->bottles[i].length; j++)
      {
        if (guess->is_gap[terms->terms[i][j]] != guess->is_gap[terms->terms[i][0]] ||
            g_str_equal (terms->words[terms->terms[i][j]], "Empty"))
          return FALSE;
        any |= guess->is_gap[terms->terms[i][j]];
      }
  return any;
}

static WaterReading *
read_with_gaps (const Search *search, WaterGuess guess)
{
  gboolean may_share = pads_only_empties (&search->terms, &guess);
  WaterReading *best = NULL;

  for (guess.by_case = FALSE; guess.by_case <= search->has_twins; guess.by_case++)
    for (guess.one_capacity = FALSE; guess.one_capacity <= may_share; guess.one_capacity++)
      water_reading_offer (&best, read_with (search, &guess),
                           DOUBT_ONE_CAPACITY * guess.one_capacity);
  return best;
}

/* How many bottles have nothing but @term; -1 unless the gaps all stand at the ends of bottles. */
static int
count_emptied (const WaterTerms *terms, const WaterGuess *guess, guint term)
{
  int count = 0;

  for (guint i = 0; i < terms->listing->n_bottles; i++)
    {
      guint length = terms->listing->bottles[i].length, changes = 0;

      for (guint j = 1; j < length; j++)
        changes += guess->is_gap[terms->terms[i][j]] != guess->is_gap[terms->terms[i][j - 1]];
      if (changes > 1)
        return -1;
      count += length > 0 && changes == 0 && terms->terms[i][0] == term;
    }
  return count;
}

/* Offers the reading in which @term is the empty slot, if it stands where one would. A word that
 * does not look empty has to be the level's only room. */
static void
guess_gap (
    const Search *search, WaterGuess guess, guint term, gboolean has_room, WaterReading **best)
{
  const WaterTerms *terms = &search->terms;
  const char *word = terms->words[term];
  gboolean likely = water_words_looks_empty (word);
  g_autoptr (WaterReading) reading = NULL;
  int n_emptied;

  for (guint i = 0; i < terms->count; i++)
    guess.is_gap[i] |= terms->first_spelling[i] == terms->first_spelling[term] &&
                       (i == term || !search->has_twins);
  n_emptied = count_emptied (terms, &guess, term);
  if (n_emptied < 0 || g_str_equal (word, "?"))
    return;
  /* A single one at the top is a title. */
  if (!likely &&
      (has_room || n_emptied == 0 || strpbrk (word, ":=") != NULL || (n_emptied == 1 && term == 0)))
    return;

  reading = read_with_gaps (search, guess);
  if (reading == NULL || reading->fit == WATER_FIT_FLAWED ||
      (!likely && (reading->fit != WATER_FIT_VALID || g_strv_length (reading->names) < 2)))
    return;
  if ((n_emptied == 0 || !likely) && !reading->is_usual)
    return;
  /* What could well be a colour is one, if the counts allow, unless it makes room like no other. */
  if (water_reading_is_valid (search->best) && n_emptied < (likely ? 1 : 2) &&
      (water_words_looks_like_colour (word) || reading->names[0] == NULL ||
       !water_words_looks_like_colour (reading->names[0])))
    return;

  water_assumptions_add_word (&reading->notes, word);
  water_reading_offer (best, g_steal_pointer (&reading), likely ? DOUBT_LIKELY_GAP : DOUBT_ANY_GAP);
}

/* Two words that would do equally well are both colours, each in a finished bottle. */
static void
try_any_gap (Search *search, const WaterGuess *usual)
{
  const WaterListing *listing = search->terms.listing;
  g_autoptr (WaterReading) best = NULL;
  gboolean has_room = FALSE;

  for (guint i = 0; i < listing->n_bottles; i++)
    has_room |= listing->bottles[i].length == 0;
  for (guint term = 0; term < search->terms.count; term++)
    has_room |= usual->is_gap[term];
  for (guint term = 0; term < search->terms.count; term++)
    if (!usual->is_gap[term] && !g_str_equal (search->terms.words[term], "0"))
      guess_gap (search, *usual, term, has_room, &best);
  if (best != NULL && best->flaw == NULL)
    water_reading_offer (&search->best, g_steal_pointer (&best), 0);
}

/* 0 is as often a colour as an empty slot. Where the level has other room, it may be either. */
static void
try_zero_gap (Search *search, WaterGuess guess, guint zero, gboolean literal)
{
  gboolean is_rivalled = water_reading_is_valid (search->best) && search->best->doubt <= 0;
  WaterReading *reading;

  guess.is_gap[zero] = TRUE;
  reading = read_with_gaps (search, guess);
  if (reading != NULL && water_reading_is_valid (search->best) &&
      (is_rivalled || count_emptied (&search->terms, &guess, zero) == 0))
    water_assumptions_add_word (&reading->notes, "0");
  water_reading_offer (&search->best, reading, literal ? DOUBT_LIKELY_GAP : DOUBT_ZERO_GAP);
}

/* Past a limit, a listing is blamed for that only if what there is of it looks like a level. */
static WaterReading *
blame_limit (const Search *search, char *limit, guint bottle)
{
  const WaterListing *listing = search->terms.listing;
  guint n_even = 0;

  for (guint i = 0; i < listing->n_bottles; i++)
    n_even += listing->bottles[i].length == listing->bottles[0].length;
  if (search->trust <= WATER_TRUST_PLAIN && listing->n_bottles > 1 &&
      2 * search->terms.count <= search->terms.total &&
      (search->trust == WATER_TRUST_SURE || 2 * n_even >= listing->n_bottles))
    return water_reading_new_flawed (limit, listing->bottles[bottle].position, DOUBT_ALL_WRONG);
  g_free (limit);
  return NULL;
}

WaterReading *
water_meaning_find (const WaterListing *listing, const WaterHints *hints, WaterTrust trust)
{
  Search search = { .hints = hints, .trust = trust };
  const WaterTerms *terms = &search.terms;
  WaterGuess sure = { 0 }, usual = { 0 };
  gboolean literal = FALSE;
  guint zero = G_MAXUINT, at_fault;
  char *limit;

  if (!water_filling_find_terms (&search.terms, listing) || terms->count == 0)
    return NULL;
  if ((limit = water_listing_find_excess (listing, &at_fault)) != NULL)
    return blame_limit (&search, limit, at_fault);
  if (trust > WATER_TRUST_PLAIN && terms->count == terms->total)
    return NULL;

  for (guint i = 0; i < terms->count; i++)
    {
      const char *word = terms->words[i];

      zero = g_str_equal (word, "0") ? i : zero;
      sure.is_gap[i] = water_palette_word_is_empty (word);
      usual.is_gap[i] = sure.is_gap[i] || water_words_says_empty (word) ||
                        (i != zero && water_palette_word_may_be_empty (word));
      literal |= g_str_equal (word, "Empty");
      search.has_twins |= terms->first_spelling[i] != i && *g_utf8_next_char (word) == '\0';
    }

  /* A file with Solvent's own word for an empty slot hardly has another. */
  search.best = read_with_gaps (&search, sure);
  if (memcmp (&usual, &sure, sizeof sure) != 0)
    water_reading_offer (&search.best, read_with_gaps (&search, usual),
                         literal ? DOUBT_LIKELY_GAP : DOUBT_USUAL_GAP);
  if (zero != G_MAXUINT)
    try_zero_gap (&search, usual, zero, literal);
  if (!literal)
    try_any_gap (&search, &usual);
  return search.best;
}
