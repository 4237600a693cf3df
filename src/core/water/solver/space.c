/* The bound. Every piece (a run, or a ball) must move, except those that can stay where they are:
 * the anchors of as many bottles as their colour can end in.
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
 * Colours that may end in several bottles get no home, as it matters which piece goes to which. Nor
 * do any under the drain rule, where draining early makes room that changes later pours.
 *
 * Obstacles leave homes sound. Going home early finishes a bottle sooner and frees a key sooner,
 * and what has lifted never comes back; a piece that is held goes the moment that it may. But a
 * lodging can stand in for another bottle only where obstacles make no difference between them. */
#include "core/water/solver/space.h"

#define LODGINGS_COULD_SERVE_FOR                                                                   \
  (WATER_TRAIT_WATER | WATER_TRAIT_BALL | WATER_TRAIT_WHOLE_POURS | WATER_TRAIT_SHARED_COLOURS |   \
   WATER_TRAITS_OF_OBSTACLES)

void
water_space_init (WaterSpace *self, const WaterLevel *level, gboolean homes)
{
  water_forms_init (&self->forms, level, homes);
  water_gates_init (&self->gates, level, &self->forms.inventory);
  self->length = self->n_bottles = level->n_bottles;
  for (guint64 rest = self->gates.standing; rest != 0; rest >>= WATER_OBSTACLES_PER_ID)
    self->length++;
  self->lodgings_could_serve =
      water_inventory_has_only (&self->forms.inventory, LODGINGS_COULD_SERVE_FOR);
}

void
water_space_clear (WaterSpace *self)
{
  water_forms_clear (&self->forms);
}

static void
set_standing (const WaterSpace *self, WaterFormId *state, guint64 standing)
{
  for (guint i = self->n_bottles; i < self->length; i++, standing >>= WATER_OBSTACLES_PER_ID)
    state[i] = (WaterFormId) standing;
}

static inline guint64
find_pinned (const WaterSpace *self, const WaterFormId *state)
{
  return water_gates_find_pinned (&self->gates, water_space_get_standing (self, state));
}

/* Insertion sort, since a step leaves most of a state in order. */
static inline void
sort_forms (WaterFormId *state, guint length)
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

static inline void
sort_state (const WaterSpace *self, WaterFormId *state)
{
  guint64 pinned = find_pinned (self, state);
  WaterFormId loose[WATER_MAX_BOTTLES];
  guint8 places[WATER_MAX_BOTTLES];
  guint count = 0;

  if (pinned == 0)
    {
      sort_forms (state, self->n_bottles);
      return;
    }

  for (guint i = 0; i < self->n_bottles; i++)
    if ((pinned & WATER_BIT (i)) == 0)
      {
        places[count] = i;
        loose[count++] = state[i];
      }
  sort_forms (loose, count);
  for (guint i = 0; i < count; i++)
    state[places[i]] = loose[i];
}

guint
water_space_count_staying (const WaterSpace *self,
                           const WaterFormId *state,
                           guint64 places,
                           WaterColour colour)
{
  guint wanted = water_inventory_count_final_bottles (&self->forms.inventory, colour);
  guint8 by_worth[WATER_MAX_LAYERS + 1] = { 0 };
  guint staying = 0, best = 0;

  WATER_FOR_EACH (place, places & ~self->gates.unfit[colour])
    {
      const WaterForm *form = &self->forms.all[state[place]];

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

/* The level's own bottles, each in its place. */
static void
lay_out_start (const WaterSpace *self, WaterFormId *bottles)
{
  memcpy (bottles, self->forms.start, self->n_bottles * sizeof *bottles);
  set_standing (self, bottles, self->gates.standing);
}

guint
water_space_start (const WaterSpace *self, WaterFormId *state)
{
  guint64 anchors[WATER_MAX_COLOURS + 1] = { 0 };
  guint bound = 0;

  lay_out_start (self, state);
  sort_state (self, state);
  for (guint i = 0; i < self->n_bottles; i++)
    {
      bound += self->forms.all[state[i]].pieces;
      anchors[self->forms.all[state[i]].anchor] |= WATER_BIT (i);
    }
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    bound -= water_space_count_staying (self, state, anchors[colour], colour);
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
  return pieces - (int) water_space_count_staying (self, state, anchors, colour);
}

gboolean
water_space_is_sorted (const WaterSpace *self, const WaterFormId *state)
{
  for (guint i = self->n_bottles; i-- > 0;)
    if (!self->forms.all[state[i]].sorted)
      return FALSE;
  return TRUE;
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

/* Whether obstacles could make @colour prefer one of the bottles left to another. */
static gboolean
has_special_choice (const WaterSpace *self, const WaterFormId *state, WaterColour colour)
{
  guint64 standing = water_space_get_standing (self, state);

  if (standing != 0)
    WATER_FOR_EACH (place,
                    water_gates_find_special (&self->gates, standing) & ~self->gates.unfit[colour])
      if (self->forms.all[state[place]].kind != WATER_FORM_HOME)
        return TRUE;
  return FALSE;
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
  return lodged > spare && best_worth <= most_pieces && !has_special_choice (self, state, colour);
}

static void
record (GArray *moves, guint from, guint to)
{
  if (moves != NULL)
    g_array_append_vals (moves, &(WaterMove){ from, to }, 1);
}

/* Makes the forced moves from one bottle, and returns how many there were. */
static guint
send_home (const WaterSpace *self, WaterFormId *bottles, guint from, GArray *moves)
{
  for (guint n_moves = 0;; n_moves++)
    {
      const WaterForm *form = &self->forms.all[bottles[from]];
      guint home = water_space_find_home (self, bottles, form->gives);

      if (home == self->n_bottles)
        return n_moves;
      record (moves, from, home);
      bottles[from] = form->poured;
    }
}

/* Lifts what is due, and makes the forced moves that no obstacle holds back, which may lift more.
 * Returns how many moves there were. */
static guint
lift_and_send_home (const WaterSpace *self, WaterFormId *bottles, GArray *moves)
{
  guint64 standing = water_space_get_standing (self, bottles);
  guint n_moves = 0, before;

  do
    {
      guint64 held;

      before = n_moves;
      standing = water_gates_lift (&self->gates, &self->forms, bottles, standing);
      held = water_rules_find_held (self->gates.level, standing);
      for (guint i = 0; self->forms.homing != 0 && i < self->n_bottles; i++)
        if ((held & WATER_BIT (i)) == 0)
          n_moves += send_home (self, bottles, i, moves);
    }
  while (n_moves > before);
  set_standing (self, bottles, standing);
  return n_moves;
}

/* The bottle with most room for what @from gives, or @from where none has any. Ties go by form, so
 * that the order of the bottles that are not pinned does not matter. */
static guint
find_roomiest (const WaterSpace *self, const WaterFormId *bottles, guint from)
{
  const WaterForm *all = self->forms.all, *source = &all[bottles[from]];
  guint64 pinned = find_pinned (self, bottles);
  guint64 barred = water_rules_find_barred (
      self->gates.level, water_space_get_standing (self, bottles), source->gives);
  guint best = from, best_key = 0;

  for (guint i = 0; i < self->n_bottles; i++)
    {
      const WaterForm *target = &all[bottles[i]];
      guint key = (guint) target->room << 17 | bottles[i] << 1 | (pinned >> i & 1);

      if (target->takes == source->gives && i != from && key > best_key && (barred >> i & 1) == 0 &&
          water_forms_measure_pour (&self->forms, source, target) > 0)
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
      left -= water_forms_pour (&self->forms, &bottles[from], &bottles[to]);
      record (moves, from, to);
      if (water_space_get_standing (self, bottles) != 0)
        lift_and_send_home (self, bottles, moves);
    }
  return n_moves;
}

/* Changes @bottles in place. Those that are not pinned may be in any order. @moves may be NULL. */
static int
apply_step (const WaterSpace *self, WaterFormId *bottles, WaterStep step, GArray *moves)
{
  const WaterForms *forms = &self->forms;
  WaterColour colour;
  guint n_moves = 0;

  if (step.kind == WATER_STEP_WHOLE)
    return pour_whole_run (self, bottles, step.from, step.to, moves);

  if (step.from != step.to)
    {
      water_forms_pour (forms, &bottles[step.from], &bottles[step.to]);
      record (moves, step.from, step.to);
      n_moves += 1 + send_home (self, bottles, step.from, moves);
    }

  colour = forms->all[bottles[step.to]].anchor;
  if (step.kind == WATER_STEP_LODGING)
    bottles[step.to] = forms->all[bottles[step.to]].lodging;
  else if (step.kind == WATER_STEP_HOME)
    bottles[step.to] = forms->home[colour];

  if (water_space_get_standing (self, bottles) != 0)
    n_moves += lift_and_send_home (self, bottles, moves);
  else if (step.kind == WATER_STEP_HOME)
    for (guint i = 0; i < self->n_bottles; i++)
      if (forms->all[bottles[i]].gives == colour)
        n_moves += send_home (self, bottles, i, moves);
  return (int) n_moves;
}

int
water_space_take_step (const WaterSpace *self,
                       const WaterFormId *state,
                       WaterStep step,
                       WaterFormId *next)
{
  const WaterForm *target;
  int n_moves;

  memcpy (next, state, self->length * sizeof *state);
  n_moves = apply_step (self, next, step, NULL);
  target = &self->forms.all[next[step.to]];
  if (target->kind == WATER_FORM_LODGING &&
      (target->gives == WATER_EMPTY ||
       (self->lodgings_could_serve && has_futile_lodging (self, next, target->gives))))
    return -1;
  sort_state (self, next);
  return n_moves;
}

/* The bottle that would be at @place once @bottles were sorted. */
static guint
find_bottle (const WaterSpace *self, const WaterFormId *bottles, guint place)
{
  guint64 loose = ~find_pinned (self, bottles) & G_MAXUINT64 >> (64 - self->n_bottles);
  guint rank = __builtin_popcountll (loose & (WATER_BIT (place) - 1));

  if ((loose & WATER_BIT (place)) == 0)
    return place;
  WATER_FOR_EACH (i, loose)
    {
      guint before = 0;

      WATER_FOR_EACH (j, loose)
        before += bottles[j] < bottles[i] || (bottles[j] == bottles[i] && j < i);
      if (before == rank)
        return i;
    }
  g_assert_not_reached ();
}

GArray *
water_space_replay (const WaterSpace *self, const WaterStep *steps, guint n_steps)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (WaterMove));
  WaterFormId bottles[WATER_MAX_STATE] = { 0 };

  lay_out_start (self, bottles);
  for (guint i = 0; i < n_steps; i++)
    {
      WaterStep step = steps[i];

      step.from = find_bottle (self, bottles, step.from);
      step.to = find_bottle (self, bottles, step.to);
      apply_step (self, bottles, step, moves);
    }
  return moves;
}
