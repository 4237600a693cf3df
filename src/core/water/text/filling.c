#include "core/water/text/filling.h"

#include "core/water/rules/colour-name.h"
#include "core/water/rules/counts.h"

#include <glib/gi18n.h>

static guint8
find_spelling (GHashTable *spellings, const char *word, guint term)
{
  /* One that is too long to be a name is refused later. */
  char *folded =
      strlen (word) > WATER_MAX_NAME_BYTES ? g_strdup (word) : water_colour_name_fold (word);
  gpointer first;

  if (!g_hash_table_lookup_extended (spellings, folded, NULL, &first))
    first = GUINT_TO_POINTER (term);
  g_hash_table_insert (spellings, folded, first);
  return GPOINTER_TO_UINT (first);
}

gboolean
water_filling_find_terms (WaterTerms *terms, const WaterListing *listing)
{
  g_autoptr (GHashTable) spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  *terms = (WaterTerms){ .listing = listing };
  for (guint i = 0; i < MIN (listing->n_bottles, WATER_MAX_BOTTLES); i++)
    for (guint j = 0; j < MIN (listing->bottles[i].length, WATER_MAX_LAYERS); j++)
      {
        const char *word = listing->bottles[i].words[j];
        guint term = 0;

        while (term < terms->count && !g_str_equal (terms->words[term], word))
          term++;
        if (term == WATER_MAX_TERMS)
          return FALSE;
        if (term == terms->count)
          {
            terms->words[terms->count++] = word;
            terms->first_spelling[term] = find_spelling (spellings, word, term);
          }
        terms->terms[i][j] = term;
        terms->total++;
      }
  return TRUE;
}

/* Takes @flaw. The first one stays. */
static void
blame (WaterFilling *self, guint bottle, char *flaw)
{
  if (self->flaw == NULL)
    self->flaw = flaw, self->at_fault = bottle;
  else
    g_free (flaw);
}

/* Bottles that are part full show which end is the top. */
static void
find_order (WaterFilling *self, const WaterTerms *terms, const WaterGuess *guess, WaterOrder stated)
{
  int votes = 0;

  for (guint i = 0; i < terms->listing->n_bottles; i++)
    {
      guint length = terms->listing->bottles[i].length;

      if (length > 0)
        votes += guess->is_gap[terms->terms[i][0]] - guess->is_gap[terms->terms[i][length - 1]];
    }
  self->shows_order = votes != 0;
  self->top_first = votes != 0 ? votes > 0 : stated == WATER_ORDER_TOP_FIRST;
}

static WaterColour
find_colour (WaterFilling *self, const WaterTerms *terms, const WaterGuess *guess, guint term)
{
  const char *word = terms->words[term];

  if (g_str_equal (word, "?"))
    return WATER_HIDDEN;
  for (guint colour = 1; colour <= self->n_colours; colour++)
    if (guess->by_case && *g_utf8_next_char (word) == '\0'
            ? self->terms[colour] == term
            : terms->first_spelling[self->terms[colour]] == terms->first_spelling[term])
      return colour;
  if (self->n_colours == WATER_MAX_COLOURS)
    return WATER_EMPTY;
  self->terms[++self->n_colours] = term;
  return self->n_colours;
}

static void
fill_bottle (WaterFilling *self, const WaterTerms *terms, const WaterGuess *guess, guint index)
{
  const WaterListing *listing = terms->listing;
  guint length = listing->bottles[index].length;
  WaterBottle *bottle = &self->level.bottles[index];
  gboolean floats = FALSE;
  const char *gap = NULL;

  bottle->capacity = length;
  for (guint i = 0; i < length; i++)
    {
      guint term = terms->terms[index][self->top_first ? length - 1 - i : i];
      WaterColour colour;

      if (guess->is_gap[term])
        {
          gap = terms->words[term];
          continue;
        }
      if (gap != NULL && self->flaw == NULL)
        blame (self, index, water_listing_describe_floating (index, terms->words[term], gap));
      floats |= gap != NULL;

      colour = find_colour (self, terms, guess, term);
      if (colour != WATER_EMPTY)
        bottle->layers[bottle->height++] = colour;
      else
        blame (self, index,
               g_strdup_printf (_ ("A level may have at most %d colours"), WATER_MAX_COLOURS));
    }
  self->n_floating += floats;
}

static guint
count_wrong (const WaterLevel *level)
{
  WaterCounts counts;
  guint wrong = 0;

  water_counts_take (&counts, level);
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    wrong += counts.missing[colour] != 0;
  return counts.valid ? 0 : MAX (wrong, 1);
}

/* Returns how many colours are then wrong. */
static guint
share_capacity (WaterLevel *level, guint capacity)
{
  for (guint i = 0; i < level->n_bottles; i++)
    level->bottles[i].capacity = capacity;
  return count_wrong (level);
}

static gboolean
try_capacity (WaterLevel *level, guint capacity, guint least)
{
  return capacity >= least && capacity <= WATER_MAX_LAYERS && share_capacity (level, capacity) == 0;
}

/* One layer too many in a bottle would otherwise put the blame on every colour. */
static void
blame_longest (WaterFilling *self, guint longest, guint usual)
{
  guint height = self->level.bottles[longest].height, wrong = 0;
  WaterCounts counts;

  water_counts_take (&counts, &self->level);
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    wrong += counts.layers[colour] % usual != 0;
  if (usual < height && usual > 1 && wrong < self->n_wrong)
    {
      self->n_wrong = MAX (wrong, 1);
      blame (self, longest,
             g_strdup_printf (_ ("Bottle %u has %u layers, but the others hold %u"), longest + 1,
                              height, usual));
    }
}

/* The one that the file gives, if that suits the counts; or else the least that does. */
static void
infer_capacity (WaterFilling *self, const WaterHints *hints)
{
  WaterLevel *level = &self->level;
  guint usual = water_level_usual_capacity (level), longest = 0, least, best, given = G_MAXUINT;
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < level->n_bottles; i++)
    if (level->bottles[i].height > level->bottles[longest].height)
      longest = i;
  best = least = MAX (level->bottles[longest].height, 2); /* bottles of one layer are no puzzle */

  for (guint i = 0; hints->n_numbers > 1 && i < hints->n_numbers; i++)
    if (hints->numbers[i] < given && try_capacity (level, hints->numbers[i], least))
      given = hints->numbers[i];
  if (try_capacity (level, hints->capacity.value, least) ||
      try_capacity (level, hints->width, least) || try_capacity (level, given, least))
    return;

  for (guint capacity = least; capacity <= WATER_MAX_LAYERS && fewest > 0; capacity++)
    {
      guint wrong = share_capacity (level, capacity);

      /* Where none suits, a larger one has to explain far more to get the blame. */
      if (wrong == 0 || 2 * (wrong + 1) <= fewest)
        best = capacity, fewest = wrong;
    }
  self->n_wrong = share_capacity (level, best);
  if (self->n_wrong > 0 && usual > 0)
    blame_longest (self, longest, usual);
}

/* One gap alone is a whole empty bottle, unless the file spells slots out elsewhere with that word.
 * Solvent's own, "Empty", always stands for one slot. Returns whether any are spelled out. */
static gboolean
find_padding (WaterLevel *level, const WaterTerms *terms, const WaterGuess *guess)
{
  gboolean is_slot[WATER_MAX_TERMS] = { FALSE }, padded = FALSE;

  for (guint i = 0; i < level->n_bottles; i++)
    for (guint j = 0; j < level->bottles[i].capacity; j++)
      {
        guint term = terms->terms[i][j];

        if (guess->is_gap[term] &&
            (level->bottles[i].capacity > 1 || g_str_equal (terms->words[term], "Empty")))
          padded = is_slot[term] = TRUE;
      }
  for (guint i = 0; i < level->n_bottles; i++)
    if (level->bottles[i].height == 0 && !is_slot[terms->terms[i][0]])
      level->bottles[i].capacity = 0;
  return padded;
}

/* Returns whether any bottle states its own capacity. */
static gboolean
take_capacities (WaterFilling *self, const WaterListing *listing, const WaterHints *hints)
{
  guint shared = hints->capacity.value <= WATER_MAX_LAYERS ? hints->capacity.value : 0;
  gboolean any = FALSE;

  for (guint i = 0; i < listing->n_bottles; i++)
    any |= listing->bottles[i].capacity > 0;
  for (guint i = 0; any && i < listing->n_bottles; i++)
    {
      WaterBottle *bottle = &self->level.bottles[i];
      guint stated = listing->bottles[i].capacity;

      if (stated > 0 && stated < bottle->height)
        blame (self, i, g_strdup_printf (_ ("Bottle %u has more layers than its capacity"), i + 1));
      if (stated > WATER_MAX_LAYERS)
        blame (self, i,
               g_strdup_printf (_ ("Bottle %u has more than %d layers, which is the limit"), i + 1,
                                WATER_MAX_LAYERS));
      bottle->capacity = stated > 0 ? CLAMP (stated, bottle->height, WATER_MAX_LAYERS)
                                    : MAX (shared, bottle->capacity);
    }
  return any;
}

void
water_filling_init (WaterFilling *self,
                    const WaterTerms *terms,
                    const WaterGuess *guess,
                    const WaterHints *hints)
{
  const WaterListing *listing = terms->listing;
  WaterLevel *level = &self->level;
  guint usual;

  memset (self, 0, sizeof *self);
  level->rule = hints->rule;
  level->n_bottles = listing->n_bottles;
  find_order (self, terms, guess, hints->order);
  for (guint i = 0; i < level->n_bottles; i++)
    fill_bottle (self, terms, guess, i);

  self->padded = find_padding (level, terms, guess) && !guess->one_capacity;
  self->padded |= take_capacities (self, listing, hints);
  if (!self->padded)
    {
      infer_capacity (self, hints);
      return;
    }

  usual = water_level_usual_capacity (level);
  for (guint i = 0; i < level->n_bottles; i++)
    if (level->bottles[i].capacity == 0)
      level->bottles[i].capacity = usual;
  self->n_wrong = count_wrong (level);
}
