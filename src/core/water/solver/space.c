/* The bound. Every piece (a run, or a ball) must move, except those that can stay where they are:
 * the anchors of as many bottles as their colour can fill.
 *
 * Homes. Most of a plain search goes on trying harmless pours in every order. So as soon as a
 * bottle that holds one colour could take more, or is full, the search decides its fate, trying
 * both:
 *
 * - It is the colour's home, and is never poured out. Then each piece of that colour may as well
 *   go there the moment it is uncovered: that is one move, the least it could cost, and nothing
 *   but the same colour could have used the room above it. These moves are forced, not searched.
 * - It is a lodging, and will be emptied again. Then none of its pieces can stay, and the bound
 *   rises now instead of many moves later.
 *
 * Where all bottles are alike, a lodging could have served as the home, at no more cost, unless
 * its colour later has no bottle to itself at all, or gets a home that starts with more pieces.
 * So beside a lodging no lesser home is tried, and a lodging with neither prospect is dropped.
 *
 * Colours that may fill several bottles get no home, as it matters which piece goes to which. Nor
 * do any under the drain rule, where draining early makes room that changes later pours. */
#include "core/water/solver/space.h"

#define BIT(n) ((guint64) 1 << (n))

void
water_space_init (WaterSpace *self, const WaterLevel *level, gboolean homes)
{
  water_forms_init (&self->forms, level, homes);
  self->n_bottles = level->n_bottles;
}

void
water_space_clear (WaterSpace *self)
{
  water_forms_clear (&self->forms);
}

/* Insertion sort, since a step leaves most of a state in order. */
static void
sort_state (WaterFormId *state, guint length)
{
  for (guint i = 1; i < length; i++)
    {
      WaterFormId id = state[i];
      guint j = i;

      for (; j > 0 && state[j - 1] > id; j--)
        state[j] = state[j - 1];
      state[j] = id;
    }
}

/* The most pieces of a colour with no home yet that can stay where they are in @bottles, a set of
 * places that includes all its anchors. */
static guint
count_staying (const WaterSpace *self,
               const WaterFormId *state,
               guint64 bottles,
               WaterColour colour)
{
  const WaterTally *tally = &self->forms.tally;
  guint wanted = tally->most_filled[tally->layers[colour]];
  guint8 by_worth[WATER_MAX_LAYERS + 1] = { 0 };
  guint staying = 0, best = 0;

  for (; bottles != 0; bottles &= bottles - 1)
    {
      const WaterForm *form = &self->forms.all[state[__builtin_ctzll (bottles)]];

      if (form->anchor == colour)
        {
          by_worth[form->worth]++;
          best = MAX (best, form->worth);
        }
    }
  for (guint worth = best; worth > 0 && wanted > 0; worth--)
    {
      guint taken = MIN (wanted, by_worth[worth]);

      staying += taken * worth;
      wanted -= taken;
    }
  return staying;
}

guint
water_space_start (const WaterSpace *self, WaterFormId *state)
{
  guint64 anchors[WATER_MAX_COLOURS + 1] = { 0 };
  guint bound = 0;

  memcpy (state, self->forms.start, self->n_bottles * sizeof *state);
  sort_state (state, self->n_bottles);
  for (guint i = 0; i < self->n_bottles; i++)
    {
      bound += self->forms.all[state[i]].pieces;
      anchors[self->forms.all[state[i]].anchor] |= BIT (i);
    }
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    bound -= count_staying (self, state, anchors[colour], colour);
  return bound;
}

int
water_space_measure_colour (const WaterSpace *self, const WaterFormId *state, WaterColour colour)
{
  guint64 anchors = 0;
  int pieces = 0;

  for (guint i = 0; i < self->n_bottles; i++)
    {
      pieces += self->forms.all[state[i]].pieces;
      anchors |= (guint64) (self->forms.all[state[i]].anchor == colour) << i;
    }
  return pieces - (int) count_staying (self, state, anchors, colour);
}

gboolean
water_space_is_sorted (const WaterSpace *self, const WaterFormId *state)
{
  for (guint i = self->n_bottles; i-- > 0;)
    {
      const WaterForm *form = &self->forms.all[state[i]];

      if (form->kind == WATER_FORM_MIXED || (form->kind != WATER_FORM_EMPTY && form->room > 0))
        return FALSE;
    }
  return TRUE;
}

/* Returns the layers carried. */
static inline guint
pour (const WaterForms *forms, WaterFormId *from, WaterFormId *to)
{
  const WaterForm *source = &forms->all[*from], *target = &forms->all[*to];
  guint amount = MIN (source->offer, target->room);

  if (target->kind == WATER_FORM_EMPTY)
    *to = forms->opened[target->room][source->gives] + amount - 1;
  else
    *to += amount;

  if (amount == source->offer)
    *from = source->poured;
  else
    for (guint i = 0; i < amount; i++)
      *from = forms->all[*from].less;
  return amount;
}

/* A state's places, sorted into sets. */
typedef struct
{
  guint64 empty;                         /* one of each capacity */
  guint64 sources;                       /* one of each form */
  guint64 undecided;                     /* those that could become homes */
  guint64 givers[WATER_MAX_COLOURS + 1]; /* by colour */
  guint64 anchors[WATER_MAX_COLOURS + 1];
  guint64 takers[WATER_MAX_COLOURS + 1]; /* those with room */
} Survey;

static void
take_survey (const WaterSpace *self, const WaterFormId *state, Survey *survey)
{
  *survey = (Survey){ 0 };
  for (guint i = 0; i < self->n_bottles; i++)
    {
      const WaterForm *form = &self->forms.all[state[i]];
      guint64 first_of_form = i == 0 || state[i] != state[i - 1];

      survey->empty |= (first_of_form & (form->kind == WATER_FORM_EMPTY)) << i;
      survey->sources |= (first_of_form & (form->gives != WATER_EMPTY)) << i;
      survey->undecided |= (guint64) (form->lodging != 0) << i;
      survey->givers[form->gives] |= BIT (i);
      survey->anchors[form->anchor] |= BIT (i);
      survey->takers[form->takes] |= (guint64) (form->room > 0) << i;
    }
}

/* Whether a lodging among @bottles shows that a new home of that @worth need not be tried. */
static gboolean
is_outdone (const WaterSpace *self, const WaterFormId *state, guint64 bottles, guint worth)
{
  for (; self->forms.tally.uniform && bottles != 0; bottles &= bottles - 1)
    {
      const WaterForm *form = &self->forms.all[state[__builtin_ctzll (bottles)]];

      if (form->kind == WATER_FORM_LODGING && form->pieces >= worth)
        return TRUE;
    }
  return FALSE;
}

static guint
list_decisions (const WaterSpace *self,
                const WaterFormId *state,
                const Survey *survey,
                guint place,
                WaterStep *steps)
{
  const WaterForm *form = &self->forms.all[state[place]];
  guint64 anchors = survey->anchors[form->anchor];
  guint staying = count_staying (self, state, anchors, form->anchor);
  guint otherwise = count_staying (self, state, anchors & ~BIT (place), form->anchor);

  steps[0] = (WaterStep){ place, place, WATER_STEP_LODGING, staying - otherwise };
  steps[1] = (WaterStep){ place, place, WATER_STEP_HOME, staying - form->worth };
  return is_outdone (self, state, anchors, form->worth) ? 1 : 2;
}

static guint
measure_waste (
    const WaterSpace *self, const WaterFormId *state, const Survey *survey, guint from, guint to)
{
  const WaterForm *all = self->forms.all, *source = &all[state[from]], *target = &all[state[to]];
  WaterFormId emptier = state[from], fuller = state[to];
  guint waste;

  pour (&self->forms, &emptier, &fuller);
  waste = 1 + all[emptier].pieces + all[fuller].pieces - source->pieces - target->pieces;
  if (source->kind == WATER_FORM_PLAIN || all[fuller].kind == WATER_FORM_PLAIN)
    {
      guint64 anchors = survey->anchors[source->gives] | BIT (to);
      WaterFormId next[WATER_MAX_BOTTLES];

      memcpy (next, state, self->n_bottles * sizeof *state);
      next[from] = emptier;
      next[to] = fuller;
      waste += count_staying (self, state, anchors, source->gives) -
               count_staying (self, next, anchors, source->gives);
    }
  return waste;
}

/* The steps into an empty bottle, with the decision that would follow at once folded in. */
static guint
list_openings (const WaterSpace *self,
               const WaterFormId *state,
               const Survey *survey,
               WaterStep step,
               WaterStep *steps)
{
  const WaterForms *forms = &self->forms;
  const WaterForm *source = &forms->all[state[step.from]];
  WaterColour colour = source->gives;
  guint64 anchors = survey->anchors[colour];
  gboolean more_to_come =
      survey->givers[colour] != BIT (step.from) || forms->all[source->poured].gives == colour;

  /* That would only swap two bottles. */
  if (source->poured == state[step.to])
    return 0;

  if (source->kind != WATER_FORM_MIXED || !more_to_come ||
      forms->all[forms->opened[forms->all[state[step.to]].room][colour]].lodging == 0)
    {
      steps[0] = step;
      steps[0].waste = measure_waste (self, state, survey, step.from, step.to);
      return 1;
    }

  steps[0] = (WaterStep){ step.from, step.to, WATER_STEP_LODGING, 1 };
  steps[1] = (WaterStep){ step.from, step.to, WATER_STEP_HOME,
                          count_staying (self, state, anchors, colour) };
  return is_outdone (self, state, anchors, 1) ? 1 : 2;
}

guint
water_space_list_steps (const WaterSpace *self, const WaterFormId *state, WaterStep *steps)
{
  const WaterForm *all = self->forms.all;
  guint n_steps = 0;
  Survey survey;

  take_survey (self, state, &survey);
  for (guint64 rest = survey.undecided; rest != 0; rest &= rest - 1)
    {
      guint place = __builtin_ctzll (rest);

      if (survey.givers[all[state[place]].gives] != BIT (place) || all[state[place]].room == 0)
        return list_decisions (self, state, &survey, place, steps);
    }

  for (guint64 sources = survey.sources; sources != 0; sources &= sources - 1)
    {
      guint from = __builtin_ctzll (sources);

      for (guint64 rest = survey.takers[all[state[from]].gives] & ~BIT (from); rest != 0;
           rest &= rest - 1)
        {
          guint to = __builtin_ctzll (rest);

          steps[n_steps++] = (WaterStep){ from, to, WATER_STEP_PLAIN,
                                          measure_waste (self, state, &survey, from, to) };
        }
      for (guint64 rest = survey.empty; rest != 0; rest &= rest - 1)
        n_steps += list_openings (self, state, &survey, (WaterStep){ from, __builtin_ctzll (rest) },
                                  steps + n_steps);
    }
  return n_steps;
}

/* How many more layers of @colour a mixed bottle could ever hold, above its anchor, than now. */
static guint
measure_spare_room (const WaterBottle *bottle, WaterColour colour)
{
  guint spare = 0, others = 0;

  for (guint i = bottle->height; i-- > 1;)
    if (bottle->layers[i] != colour)
      others++;
    else if (bottle->layers[i - 1] != colour)
      spare = bottle->capacity - bottle->height + others;
  return spare;
}

static gboolean
has_futile_lodging (const WaterSpace *self, const WaterFormId *state, WaterColour colour)
{
  const WaterForm *all = self->forms.all;
  guint lodged = 0, most_pieces = 0, best_worth = 0, spare = 0;
  guint64 holders = 0;

  for (guint i = 0; i < self->n_bottles; i++)
    holders |= (all[state[i]].colours >> colour & 1) << i;
  for (; holders != 0; holders &= holders - 1)
    {
      const WaterForm *form = &all[state[__builtin_ctzll (holders)]];

      if (form->kind == WATER_FORM_LODGING)
        {
          lodged += form->bottle.height;
          most_pieces = MAX (most_pieces, form->pieces);
        }
      else
        spare += measure_spare_room (&form->bottle, colour);
      if (form->anchor == colour)
        best_worth = MAX (best_worth, form->worth);
    }
  return lodged > spare && best_worth <= most_pieces;
}

static void
record (GArray *moves, guint from, guint to)
{
  if (moves != NULL)
    g_array_append_vals (moves, &(WaterMove){ from, to }, 1);
}

/* The place of @colour's home, or n_bottles where it has none. */
static inline guint
find_home (const WaterSpace *self, const WaterFormId *bottles, WaterColour colour)
{
  guint place = 0;

  if ((self->forms.homing & BIT (colour)) == 0)
    return self->n_bottles;
  while (place < self->n_bottles && bottles[place] != self->forms.home[colour])
    place++;
  return place;
}

/* Makes the forced moves from one bottle, and returns how many there were. */
static guint
send_home (const WaterSpace *self, WaterFormId *bottles, guint from, GArray *moves)
{
  for (guint n_moves = 0;; n_moves++)
    {
      const WaterForm *form = &self->forms.all[bottles[from]];
      guint home = find_home (self, bottles, form->gives);

      if (home == self->n_bottles)
        return n_moves;
      record (moves, from, home);
      bottles[from] = form->poured;
    }
}

/* The bottle with most room for what @from gives, or @from where none has any. Ties go by form, so
 * that the order of the bottles does not matter. */
static guint
find_roomiest (const WaterSpace *self, const WaterFormId *bottles, guint from)
{
  const WaterForm *all = self->forms.all;
  guint best = from, best_key = G_MAXUINT16;

  for (guint i = 0; i < self->n_bottles; i++)
    {
      guint key = (guint) all[bottles[i]].room << 16 | bottles[i];

      if (i != from && all[bottles[i]].takes == all[bottles[from]].gives && key > best_key)
        {
          best = i;
          best_key = key;
        }
    }
  return best;
}

static int
pour_whole_run (const WaterSpace *self, WaterFormId *bottles, guint from, guint to, GArray *moves)
{
  int n_moves = 0;

  for (guint left = self->forms.all[bottles[from]].run; left > 0; n_moves++)
    {
      if (self->forms.all[bottles[to]].room == 0 &&
          (to = find_roomiest (self, bottles, from)) == from)
        return -1;
      left -= pour (&self->forms, &bottles[from], &bottles[to]);
      record (moves, from, to);
    }
  return n_moves;
}

/* Changes @bottles, which may be in any order, in place. @moves may be NULL. */
static int
apply_step (const WaterSpace *self, WaterFormId *bottles, WaterStep step, GArray *moves)
{
  const WaterForms *forms = &self->forms;
  WaterColour colour = forms->all[bottles[step.from]].gives;
  guint n_moves = 0;

  if (step.kind == WATER_STEP_WHOLE)
    return pour_whole_run (self, bottles, step.from, step.to, moves);

  if (step.from != step.to)
    {
      pour (forms, &bottles[step.from], &bottles[step.to]);
      record (moves, step.from, step.to);
      n_moves += 1 + send_home (self, bottles, step.from, moves);
    }

  if (step.kind == WATER_STEP_LODGING)
    bottles[step.to] = forms->all[bottles[step.to]].lodging;
  else if (step.kind == WATER_STEP_HOME)
    {
      bottles[step.to] = forms->home[colour];
      for (guint i = 0; i < self->n_bottles; i++)
        if (forms->all[bottles[i]].gives == colour)
          n_moves += send_home (self, bottles, i, moves);
    }
  return (int) n_moves;
}

int
water_space_take_step (const WaterSpace *self,
                       const WaterFormId *state,
                       WaterStep step,
                       WaterFormId *next)
{
  const WaterForm *all = self->forms.all;
  int n_moves;

  memcpy (next, state, self->n_bottles * sizeof *state);
  n_moves = apply_step (self, next, step, NULL);
  if (self->forms.tally.uniform && all[next[step.to]].kind == WATER_FORM_LODGING &&
      has_futile_lodging (self, next, all[next[step.to]].gives))
    return -1;
  sort_state (next, self->n_bottles);
  return n_moves;
}

/* The bottle that would be at @place once @bottles were sorted. */
static guint
find_bottle (const WaterFormId *bottles, guint length, guint place)
{
  for (guint i = 0; i < length; i++)
    {
      guint before = 0;

      for (guint j = 0; j < length; j++)
        before += bottles[j] < bottles[i] || (bottles[j] == bottles[i] && j < i);
      if (before == place)
        return i;
    }
  g_assert_not_reached ();
}

GArray *
water_space_replay (const WaterSpace *self, const WaterStep *steps, guint n_steps)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (WaterMove));
  WaterFormId bottles[WATER_MAX_BOTTLES];

  memcpy (bottles, self->forms.start, sizeof bottles);
  for (guint i = 0; i < n_steps; i++)
    {
      WaterStep step = steps[i];

      step.from = find_bottle (bottles, self->n_bottles, step.from);
      step.to = find_bottle (bottles, self->n_bottles, step.to);
      apply_step (self, bottles, step, moves);
    }
  return moves;
}
