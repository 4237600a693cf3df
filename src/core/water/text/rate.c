#include "core/water/text/rate.h"

/* What a level is like. */
typedef struct
{
  guint n_filled;
  guint n_full;
  guint n_empty;
  gboolean is_layered;    /* some bottle has several layers */
  gboolean is_uniform;    /* the bottles are of one size */
  gboolean is_varied;     /* they are not all the same, as "blue blue blue blue" is in letters */
  gboolean shares_colour; /* some colour fills several bottles */
  gboolean has_stray;     /* a bottle of one slot, with a colour found nowhere else */
  gboolean has_prose;     /* a bottle of several words, none found elsewhere or like a colour */
  gboolean has_odd_name;  /* with punctuation in it */
  gboolean has_torn_name; /* with half a pair of brackets or quotes, so it was cut wrongly */
} Survey;

static void
survey_bottle (Survey *self, const WaterParse *parse, const WaterBottle *bottle, guint usual)
{
  gboolean is_prose = bottle->height > 1;

  self->n_filled += bottle->height > 0;
  self->n_empty += bottle->height == 0;
  self->n_full += bottle->height == bottle->capacity;
  self->is_uniform &= bottle->capacity == usual;
  self->is_layered |= bottle->height > 1;
  self->is_varied |=
      bottle->height == 0 || memcmp (bottle, parse->level.bottles, sizeof *bottle) != 0;
  for (guint i = 0; i < bottle->height; i++)
    {
      WaterColour colour = bottle->layers[i];
      gboolean is_unique = colour != WATER_HIDDEN && parse->n_layers[colour] == 1;

      self->has_stray |= is_unique && bottle->capacity == 1 && usual > 1;
      is_prose &= is_unique && !parse->colours[colour]->looks_like_colour;
    }
  self->has_prose |= is_prose;
}

static void
survey_name (Survey *self, const char *name)
{
  int depth = 0, quotes = 0;

  for (const char *p = strpbrk (name, "[({])}\""); p != NULL; p = strpbrk (p + 1, "[({])}\""))
    if (*p == '"')
      quotes++;
    else
      depth += strchr ("[({", *p) != NULL ? 1 : -1;
  self->has_torn_name |= depth != 0 || quotes % 2 != 0;
  self->has_odd_name |= strpbrk (name, ":=|,;[]{}()") != NULL;
}

static void
survey_init (Survey *self, const WaterParse *parse)
{
  const WaterLevel *level = &parse->level;
  guint usual = water_level_usual_capacity (level);

  *self = (Survey){ .is_uniform = TRUE };
  for (guint i = 0; i < level->n_bottles; i++)
    survey_bottle (self, parse, &level->bottles[i], usual);
  for (guint colour = 1; colour <= parse->n_colours; colour++)
    {
      self->shares_colour |= parse->n_layers[colour] > usual;
      survey_name (self, parse->colours[colour]->text);
    }
}

gboolean
water_rate_has_chance (int layout_cost, guint n_bottles, guint longest)
{
  guint least = layout_cost >= WATER_COST_FAR_FETCHED ? 3
                : layout_cost > WATER_COST_UNMARKED   ? 2
                                                      : 1;

  return layout_cost <= WATER_COST_DEAREST_LAYOUT && MIN (n_bottles, longest) >= least;
}

/* The cost of the dearest layout from which such a level is believed, or -1. */
static int
find_dearest_layout (const WaterParse *parse, const Survey *survey, gboolean repeats)
{
  guint capacity = parse->level.bottles[0].capacity;
  gboolean valid = water_parse_is_valid (parse);
  gboolean few_wrong = parse->n_wrong <= 2 || 3 * parse->n_wrong <= parse->n_colours;
  gboolean mostly_full = 2 * survey->n_full > survey->n_filled;
  gboolean even = survey->is_uniform && survey->is_varied;
  gboolean clean = !survey->has_torn_name && (valid || repeats) &&
                   (!survey->has_prose || (valid && parse->n_hidden > 0));

  if (clean && even && valid && mostly_full && !survey->shares_colour && parse->n_colours > 2 &&
      capacity > 2)
    return WATER_COST_DEAREST_LAYOUT;
  if (clean && even && few_wrong && parse->n_wrong < parse->n_colours && parse->n_colours > 1 &&
      survey->n_filled > 1 && capacity > (survey->shares_colour ? 2 : 1) &&
      (parse->is_padded || 3 * survey->n_full >= survey->n_filled))
    return WATER_COST_FAR_FETCHED - 1;
  if (clean && valid && !survey->has_stray && (survey->is_uniform || !survey->has_odd_name) &&
      (parse->is_padded || survey->is_layered || survey->n_filled <= 6))
    return WATER_COST_UNMARKED;
  if (clean && !valid && parse->level.n_bottles > 1 && survey->is_layered &&
      (few_wrong ||
       (survey->n_empty > 0 && survey->is_uniform && (parse->is_padded || mostly_full))))
    return WATER_COST_UNMARKED;
  return valid || repeats || (survey->n_empty > 0 && survey->is_layered) ? 0 : -1;
}

static int
sum_oddities (const WaterParse *parse, const Survey *survey, gboolean has_room)
{
  guint unusual = survey->shares_colour + 2 * !survey->is_uniform + parse->n_stray_numbers;
  guint unlikely = survey->has_odd_name +
                   (parse->n_colours > parse->level.n_bottles && parse->n_wrong == 0) +
                   parse->n_floating;

  return (int) (WATER_COST_UNUSUAL * unusual + WATER_COST_UNLIKELY * unlikely +
                WATER_COST_NO_ROOM * !has_room +
                WATER_COST_ABSURD * (!survey->is_layered && !parse->is_padded) +
                2 * WATER_COST_ABSURD * parse->n_wrong / MAX (parse->n_colours, 1));
}

/* Adds the bottles that are counted but not listed, and names the settings that do not hold. */
static void
apply_header (WaterParse *parse, const WaterHeader *header)
{
  WaterLevel *level = &parse->level;
  guint unlisted =
      water_header_count_unlisted (header, level, parse->n_colours, &parse->n_stray_numbers);
  guint n_empty;

  if (unlisted > 0 && water_level_add_bottles (level, unlisted))
    {
      parse->notes.n_added = unlisted;
      water_assumptions_add (&parse->notes, WATER_NOTE_ADDED_BOTTLES);
    }

  n_empty = water_parse_count_empty_bottles (parse);
  if (header->capacity.key != NULL && header->capacity.value != level->n_bottles &&
      header->capacity.value != water_level_usual_capacity (level))
    water_assumptions_add_key (&parse->notes, header->capacity.key);
  if (header->n_bottles.key != NULL && header->n_bottles.value != level->n_bottles &&
      header->n_bottles.value != level->n_bottles - n_empty)
    water_assumptions_add_key (&parse->notes, header->n_bottles.key);
  if (header->n_empty.value > 0 && header->n_empty.value != n_empty)
    water_assumptions_add_key (&parse->notes, header->n_empty.key);
}

gboolean
water_rate (WaterParse *parse, const WaterHeader *header, gboolean repeats)
{
  gboolean has_room;
  Survey survey;

  survey_init (&survey, parse);
  if (survey.n_filled == 0 || parse->cost > find_dearest_layout (parse, &survey, repeats))
    return FALSE;
  parse->is_regular = survey.is_uniform && survey.is_layered && !survey.has_odd_name;
  parse->has_typo = parse->fit == WATER_FIT_MISCOUNTED && parse->cost <= WATER_COST_UNMARKED &&
                    parse->n_colours > 2 && parse->n_wrong <= 2 &&
                    2 * survey.n_full > survey.n_filled;

  apply_header (parse, header);
  has_room = water_level_count (&parse->level, WATER_EMPTY) > 0;
  parse->cost += sum_oddities (parse, &survey, has_room);
  /* Neither hidden layers nor a colour of several bottles show whether a letter's case counts. */
  if (parse->joins_cases && (survey.shares_colour || parse->n_hidden > 0))
    water_assumptions_add (&parse->notes, WATER_NOTE_IGNORED_CASE);
  if (!has_room)
    water_assumptions_add (&parse->notes, WATER_NOTE_NO_EMPTY_BOTTLE);
  return TRUE;
}
