/* The order guarantees that there is room for each dig somewhere, so this never searches. It only
 * has to choose where, and tries to choose so that no later pour is split. */
#include "core/water/solver/pours.h"

#include "core/water/rules/rules.h"

#define NOWHERE G_MAXUINT

typedef struct
{
  WaterLevel level;
  const WaterDigOrder *order;
  guint now; /* the dig in hand */
  guint variation;
  SolventRandom random;
  GArray *moves;
} Pourer;

static guint
measure_top_run (const WaterBottle *bottle)
{
  return water_rules_measure_run (WATER_RULE_WATER, bottle);
}

static gboolean
is_mixed (const WaterBottle *bottle)
{
  return measure_top_run (bottle) < bottle->height;
}

/* A bottle, not @except, that holds only @colour, or nothing for WATER_EMPTY. */
static guint
find_own_bottle (const WaterLevel *level, WaterColour colour, guint except)
{
  for (guint i = 0; i < level->n_bottles; i++)
    if (i != except && level->bottles[i].layers[0] == colour && !is_mixed (&level->bottles[i]))
      return i;
  return NOWHERE;
}

static WaterColour
get_top (const WaterBottle *bottle)
{
  return bottle->height > 0 ? bottle->layers[bottle->height - 1] : WATER_EMPTY;
}

static gboolean
can_take (const WaterLevel *level, guint from, guint to)
{
  /* Comparing the tops is much quicker than asking the rules, and mostly settles it. */
  return get_top (&level->bottles[to]) != WATER_EMPTY &&
         get_top (&level->bottles[to]) == get_top (&level->bottles[from]) &&
         water_rules_measure_pour (level, (WaterMove){ from, to }) > 0;
}

/* Whether the top run of @from fits on its own colour in the other bottles. */
static gboolean
fits_elsewhere (const WaterLevel *level, guint from)
{
  guint room = 0;

  for (guint to = 0; to < level->n_bottles; to++)
    if (can_take (level, from, to))
      room += level->bottles[to].capacity - level->bottles[to].height;
  return room >= measure_top_run (&level->bottles[from]);
}

/* How many digs from now liquid poured into @bottle has to move again. */
static guint
measure_rest (const Pourer *self, guint bottle)
{
  const WaterBottle *target = &self->level.bottles[bottle];
  gboolean mixed = is_mixed (target);

  for (guint i = self->now + 1; i < self->order->length; i++)
    if (mixed ? self->order->digs[i].bottle == bottle
              : self->order->digs[i].closed == target->layers[0])
      return i - self->now;
  return WATER_MAX_LIQUID;
}

/* A bottle that takes the whole run and keeps it longest, or else the one that takes most. */
static guint
choose_target (Pourer *self, guint from)
{
  guint length = measure_top_run (&self->level.bottles[from]);
  guint best = NOWHERE, best_score = 0;

  for (guint to = 0; to < self->level.n_bottles; to++)
    if (can_take (&self->level, from, to))
      {
        guint score = self->level.bottles[to].capacity - self->level.bottles[to].height;

        if (score >= length)
          {
            guint rest = measure_rest (self, to);

            if (self->variation > 0 && rest < WATER_MAX_LIQUID)
              rest = solvent_random_below (&self->random, WATER_MAX_LIQUID);
            score = WATER_MAX_LAYERS + rest;
          }
        if (score > best_score)
          {
            best = to;
            best_score = score;
          }
      }
  return best;
}

static guint
pour (Pourer *self, guint from, guint to)
{
  WaterMove move = { from, to };
  guint amount = water_rules_pour (&self->level, move);

  g_assert (amount > 0);
  g_array_append_val (self->moves, move);
  return amount;
}

static void
move_run (Pourer *self, guint from, guint to)
{
  for (guint left = measure_top_run (&self->level.bottles[from]); left > 0;)
    left -= pour (self, from, to != NOWHERE ? to : choose_target (self, from));
}

/* Where @bottle holds one colour, which has another bottle too, joins them. */
static void
join_own_bottles (Pourer *self, guint bottle)
{
  const WaterBottle *bottles = self->level.bottles;
  guint other;

  if (bottles[bottle].height == 0 || is_mixed (&bottles[bottle]))
    return;
  other = find_own_bottle (&self->level, bottles[bottle].layers[0], bottle);
  if (other == NOWHERE)
    return;
  if (bottles[other].height < bottles[bottle].height)
    move_run (self, other, bottle);
  else
    move_run (self, bottle, other);
}

/* Empties the bottle of @colour if need be, or that of any colour where none was chosen. */
static guint
get_empty_bottle (Pourer *self, WaterColour colour)
{
  const WaterLevel *level = &self->level;
  guint bottle = find_own_bottle (level, WATER_EMPTY, NOWHERE);

  if (bottle != NOWHERE)
    return bottle;

  for (bottle = 0; bottle < level->n_bottles; bottle++)
    if ((colour == WATER_EMPTY || level->bottles[bottle].layers[0] == colour) &&
        !is_mixed (&level->bottles[bottle]) && fits_elsewhere (level, bottle))
      {
        move_run (self, bottle, NOWHERE);
        return bottle;
      }
  g_assert_not_reached ();
}

GArray *
water_pours_from_digs (const WaterLevel *level, const WaterDigOrder *order, guint variation)
{
  Pourer self = { *level,
                  order,
                  0,
                  variation,
                  { variation },
                  g_array_sized_new (FALSE, FALSE, sizeof (WaterMove), 2 * order->length) };

  self.level.whole_pours = FALSE;
  self.level.n_obstacles = 0;
  for (guint i = 0; i < level->n_bottles; i++)
    join_own_bottles (&self, i);

  for (; self.now < order->length; self.now++)
    {
      WaterDig dig = order->digs[self.now];

      move_run (&self, dig.bottle,
                fits_elsewhere (&self.level, dig.bottle) ? NOWHERE
                                                         : get_empty_bottle (&self, dig.closed));
      join_own_bottles (&self, dig.bottle);
    }
  return self.moves;
}
