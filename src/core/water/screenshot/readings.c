#include "core/water/screenshot/readings.h"

#include "core/water/screenshot/float.h"
#include "core/water/screenshot/icons.h"
#include "core/water/screenshot/search.h"

#include <stdlib.h>
#include <string.h>

#define MAX_CHANGES 12   /* that are tried, singly and in pairs */
#define MAX_UNFILLED 4   /* layers that the fullest vessel may lack */
#define MAX_GREY 14.0f   /* the chroma of a hidden layer */
#define ROOM_ERROR 0.09f /* of the capacity that the inspector sees */

/* In log odds. */
#define MOST_FOR_ROOM 6.0f
#define GLARE 0.5f
#define CLEAN 4.0f    /* a reading that costs less has no glare to allow for */
#define ICONS 2.0f    /* in favour of colours that their icons bear out */
#define UNMARKED 1.0f /* for hidden layers that bear no sign */
#define BURIED 0.5f   /* for each layer of a grey that lies as they do, if it is a colour */

/* How pieces are compared. */
typedef enum
{
  PLAINLY,
  BY_ICONS,
  THROUGH_GLARE,
} Sight;

/* A choice for every place, and the pieces that those show. */
typedef struct
{
  ShotReading reading;
  int n_pieces;
  const ShotPiece *pieces[SHOT_PALETTE_MAX_PIECES];
  struct
  {
    guint8 place, layer;
  } slots[SHOT_PALETTE_MAX_PIECES];
  Sight sight;
  ShotPalette *palette;
} Draft;

/* One place read otherwise than as it looks likeliest. */
typedef struct
{
  int place;
  const ShotChoice *choice;
} Change;

static float
get_limit (const ShotReadings *self)
{
  return self->found->len > 0
             ? g_array_index (self->found, ShotReading, 0).cost + SHOT_READINGS_RIVAL
             : INFINITY;
}

/* Whether a colour has more layers than a bottle holds. */
static gboolean
has_repeat (const ShotReading *reading, int n_places)
{
  WaterLevel level;

  shot_reading_get_level (reading, n_places, &level);
  for (WaterColour colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    if ((int) water_level_count (&level, colour) > reading->capacity)
      return TRUE;
  return FALSE;
}

static gboolean
has_hidden (const ShotReading *reading, int n_places)
{
  for (int i = 0; i < n_places; i++)
    if (memchr (reading->bottles[i].layers, WATER_HIDDEN, WATER_MAX_LAYERS) != NULL)
      return TRUE;
  return FALSE;
}

static void
keep (ShotReadings *self, ShotReading *reading, const Draft *draft, const ShotGrouping *grouping)
{
  gboolean doubtful[SHOT_PALETTE_MAX_PIECES];

  if (reading->cost >= get_limit (self))
    return;
  if (reading->cost >= get_limit (self) - SHOT_READINGS_RIVAL)
    {
      g_array_append_vals (self->found, reading, 1);
      return;
    }
  shot_palette_find_doubts (draft->palette, grouping,
                            reading->adds_up && !has_hidden (reading, self->board->count),
                            doubtful);
  for (int i = 0; i < draft->n_pieces; i++)
    reading->doubtful[draft->slots[i].place] |= doubtful[i] << draft->slots[i].layer;
  g_array_prepend_vals (self->found, reading, 1);
}

static void
paint (ShotReading *reading, const Draft *draft, const ShotGrouping *grouping)
{
  *reading = draft->reading;
  reading->cost += grouping->cost;
  for (int i = 0; i < draft->n_pieces; i++)
    {
      int place = draft->slots[i].place;

      if (shot_reading_is_covered (reading, place))
        reading->tags[place] = grouping->colours[i] + 1;
      else
        reading->bottles[place].layers[draft->slots[i].layer] = grouping->colours[i] + 1;
    }
}

/* Some games hide layers under plain grey. Tries that for the commonest grey that lies as hidden
 * layers do, and returns what it costs to take that for a colour instead. */
static float
try_unmarked (ShotReadings *self, const Draft *draft, const ShotGrouping *grouping)
{
  float chromas[WATER_MAX_COLOURS] = { 0 };
  int sizes[WATER_MAX_COLOURS] = { 0 }, most = 0;
  ShotReading plain, best;

  for (int i = 0; i < draft->n_pieces; i++)
    {
      chromas[grouping->colours[i]] +=
          hypotf (draft->pieces[i]->colour[1], draft->pieces[i]->colour[2]);
      sizes[grouping->colours[i]]++;
    }
  paint (&plain, draft, grouping);
  for (int colour = 0; colour < grouping->n_colours; colour++)
    if (chromas[colour] < MAX_GREY * sizes[colour] && sizes[colour] > most)
      {
        ShotReading reading = plain;

        if (shot_reading_hide_colour (&reading, self->board->count, colour + 1) > 0)
          best = reading, most = sizes[colour];
      }
  shot_reading_judge (&plain, self->board->count);
  /* One bottle's worth that adds up is a colour like any other. */
  if (most == 0 || (most <= plain.capacity && plain.adds_up))
    return 0;
  best.cost += UNMARKED;
  shot_reading_judge (&best, self->board->count);
  keep (self, &best, draft, grouping);
  return BURIED * most;
}

static void
try_grouping (ShotReadings *self, const Draft *draft, ShotGrouping grouping, gboolean may_balance)
{
  ShotReading reading;

  if (draft->reading.cost + grouping.cost >= get_limit (self))
    return;
  paint (&reading, draft, &grouping);
  reading.cost += try_unmarked (self, draft, &grouping);
  shot_reading_judge (&reading, self->board->count);
  /* Glare excuses so much that it would join two colours. */
  if (draft->sight != THROUGH_GLARE || !has_repeat (&reading, self->board->count))
    keep (self, &reading, draft, &grouping);
  if (!reading.adds_up && may_balance &&
      shot_palette_balance (draft->palette, &grouping, reading.capacity))
    try_grouping (self, draft, grouping, FALSE);
}

/* Sizes the bottles, and hides every layer for now. FALSE where one cannot be so. */
static gboolean
set_capacity (Draft *draft, int n_places, int capacity, gboolean *may_balance)
{
  ShotReading *reading = &draft->reading;
  int n_layers = 0;

  reading->capacity = capacity;
  *may_balance = TRUE;
  for (int i = 0; i < n_places; i++)
    {
      const ShotChoice *choice = reading->choices[i];
      int size = capacity + choice->extra;
      int height = shot_reading_is_covered (reading, i) ? size : choice->stack.height;

      if (choice->kind == SHOT_KIND_NOTHING)
        continue;
      if (size < MAX (height, 1) || size > WATER_MAX_LAYERS)
        return FALSE;
      reading->bottles[i] = (WaterBottle){ size, height };
      memset (reading->bottles[i].layers, WATER_HIDDEN, height);
      n_layers += height;
    }
  *may_balance = n_layers == draft->n_pieces;
  return TRUE;
}

/* The least usual capacity that leaves room for @choice. */
static int
count_needed (const ShotChoice *choice)
{
  return choice->kind == SHOT_KIND_NOTHING ? 0 : MAX (choice->stack.height, 1) - choice->extra;
}

static void
try_capacities (ShotReadings *self, Draft *draft)
{
  g_autoptr (GArray) groupings = shot_palette_group (draft->palette);
  float cost = draft->reading.cost, seen = self->measures.capacity;
  int least = 2, most;

  for (int i = 0; i < self->board->count; i++)
    least = MAX (least, count_needed (draft->reading.choices[i]));
  most = MAX (least + MAX_UNFILLED, (int) seen + 1);
  for (int capacity = least; capacity <= MIN (most, WATER_MAX_LAYERS); capacity++)
    {
      float misfit = shot_float_square ((capacity - seen) / (ROOM_ERROR * capacity)) / 2;
      gboolean may_balance;

      draft->reading.cost = cost + shot_float_min (misfit, MOST_FOR_ROOM);
      if (set_capacity (draft, self->board->count, capacity, &may_balance))
        for (guint i = groupings->len; i-- > 0;)
          try_grouping (self, draft, g_array_index (groupings, ShotGrouping, i), may_balance);
    }
}

static void
try_choices (ShotReadings *self, const ShotChoice *const *choices, Sight sight)
{
  g_autofree Draft *draft = g_new0 (Draft, 1);
  g_autofree ShotPalette *palette = NULL;
  int n_bottles = 0;

  draft->sight = sight;
  draft->reading.cost = sight == BY_ICONS ? -ICONS : sight == THROUGH_GLARE ? GLARE : 0;
  for (int i = 0; i < self->board->count; i++)
    {
      const ShotChoice *choice = draft->reading.choices[i] = choices[i];

      draft->reading.cost += choice->cost;
      if ((n_bottles += choice->kind != SHOT_KIND_NOTHING) > WATER_MAX_BOTTLES)
        return;
      for (int layer = 0; layer < choice->stack.height; layer++)
        if (choice->stack.pieces[layer].hidden <= 0 || choice->stack.pieces[layer].is_tag)
          {
            draft->slots[draft->n_pieces].place = i;
            draft->slots[draft->n_pieces].layer = layer;
            draft->pieces[draft->n_pieces++] = &choice->stack.pieces[layer];
          }
    }
  if (n_bottles == 0 || draft->reading.cost >= get_limit (self))
    return;
  draft->palette = palette =
      shot_palette_new (draft->pieces, draft->n_pieces, sight == THROUGH_GLARE);
  if (sight != BY_ICONS || shot_icons_separate (palette, draft->pieces, self->pixels))
    try_capacities (self, draft);
}

static int
compare_changes (const void *a, const void *b)
{
  float p = ((const Change *) a)->choice->cost, q = ((const Change *) b)->choice->cost;

  return (p > q) - (p < q);
}

/* Starts from each place's likeliest choice among those that fit a usual capacity of @most. */
static void
try_changes (ShotReadings *self, int most, SolventBudget *budget)
{
  Change changes[SHOT_BOARD_MAX_VESSELS * SHOT_CHOICES_MAX];
  const ShotChoice *choices[SHOT_BOARD_MAX_VESSELS] = { NULL };
  int count = 0;

  for (int i = 0; i < self->board->count; i++)
    {
      const ShotChoices *all = &self->choices[i];

      for (const ShotChoice *choice = all->choices; choice < all->choices + all->count; choice++)
        if (count_needed (choice) <= most && choices[i] == NULL)
          choices[i] = choice;
        else if (count_needed (choice) <= most)
          changes[count++] = (Change){ i, choice };
      if (choices[i] == NULL)
        return;
    }
  try_choices (self, choices, PLAINLY);
  qsort (changes, count, sizeof *changes, compare_changes);
  for (int i = 0; i < MIN (count, MAX_CHANGES); i++)
    for (int j = i; j >= 0 && shot_search_may_go_on (budget); j--)
      if (j == i || changes[j].place != changes[i].place)
        {
          const ShotChoice *changed[SHOT_BOARD_MAX_VESSELS];

          memcpy (changed, choices, sizeof changed);
          changed[changes[i].place] = changes[i].choice;
          changed[changes[j].place] = changes[j].choice;
          try_choices (self, changed, PLAINLY);
        }
}

ShotReadings *
shot_readings_new (const SolventPixels *pixels, const ShotBoard *board, SolventBudget *budget)
{
  ShotReadings *self = g_new0 (ShotReadings, 1);
  g_autofree ShotStacks *stacks = NULL;
  int fullest = 0;

  self->pixels = pixels;
  self->board = board;
  self->found = g_array_new (FALSE, FALSE, sizeof (ShotReading));
  if (!shot_stack_measure (&self->measures, board))
    return self;
  stacks = shot_stack_find_all (board, &self->measures);
  for (int i = 0; i < board->count; i++)
    {
      shot_choices_find (&self->choices[i], board, &self->measures, i, stacks[i]);
      fullest = MAX (fullest, count_needed (&self->choices[i].choices[0]));
    }
  try_changes (self, G_MAXINT, budget);
  /* Bottles of one colour may all seem to hold a layer too many, which no two changes would mend.
   */
  try_changes (self, fullest - 1, budget);

  if (self->found->len > 0)
    {
      ShotReading best = g_array_index (self->found, ShotReading, 0);

      if (has_repeat (&best, board->count))
        try_choices (self, best.choices, BY_ICONS);
      if (g_array_index (self->found, ShotReading, 0).cost > CLEAN &&
          !has_hidden (&best, board->count))
        try_choices (self, best.choices, THROUGH_GLARE);
    }
  for (guint i = self->found->len; i-- > 1;)
    if (g_array_index (self->found, ShotReading, i).cost >= get_limit (self))
      g_array_remove_index_fast (self->found, i);
  return self;
}

void
shot_readings_free (ShotReadings *self)
{
  g_array_unref (self->found);
  g_free (self);
}
