#include "core/water/rules/rules.h"

guint
water_rules_find_spout (WaterRule rule, const WaterBottle *bottle)
{
  return rule == WATER_RULE_DRAIN ? 0 : bottle->height - 1;
}

guint
water_rules_measure_run (WaterRule rule, const WaterBottle *bottle)
{
  int inward = rule == WATER_RULE_DRAIN ? 1 : -1, length = 1;
  const WaterColour *spout;

  if (bottle->height == 0)
    return 0;
  spout = &bottle->layers[water_rules_find_spout (rule, bottle)];
  while (length < bottle->height && spout[inward * length] == *spout)
    length++;
  return length;
}

guint
water_rules_measure_offer (WaterRule rule, const WaterBottle *bottle)
{
  return rule == WATER_RULE_BALL ? bottle->height > 0 : water_rules_measure_run (rule, bottle);
}

void
water_rules_take (WaterRule rule, WaterBottle *bottle, guint amount)
{
  bottle->height -= amount;
  if (rule == WATER_RULE_DRAIN)
    memmove (bottle->layers, bottle->layers + amount, bottle->height);
  memset (bottle->layers + bottle->height, WATER_EMPTY, amount);
}

gboolean
water_rules_is_bottle_sorted (const WaterBottle *bottle)
{
  for (guint i = 1; i < bottle->capacity; i++)
    if (bottle->layers[i] != bottle->layers[0])
      return FALSE;
  return bottle->layers[0] != WATER_HIDDEN;
}

gboolean
water_rules_is_complete (const WaterBottle *bottle, guint usual_capacity)
{
  return bottle->height >= usual_capacity && water_rules_is_bottle_sorted (bottle);
}

static gboolean
holds_in (const WaterObstacle *obstacle)
{
  return obstacle->kind == WATER_OBSTACLE_CLOSED || obstacle->kind == WATER_OBSTACLE_RECEIVE_ONLY;
}

static gboolean
keeps_out (const WaterObstacle *obstacle, WaterColour colour)
{
  return obstacle->kind == WATER_OBSTACLE_CLOSED ||
         (obstacle->kind == WATER_OBSTACLE_ONE_COLOUR && obstacle->colour != colour);
}

guint64
water_rules_find_closed (const WaterLevel *level, guint64 standing)
{
  guint64 bottles = 0;

  WATER_FOR_EACH (i, standing)
    if (level->obstacles[i].kind == WATER_OBSTACLE_CLOSED)
      bottles |= level->obstacles[i].bottles;
  return bottles;
}

guint64
water_rules_find_held (const WaterLevel *level, guint64 standing)
{
  guint64 bottles = 0;

  WATER_FOR_EACH (i, standing)
    if (holds_in (&level->obstacles[i]))
      bottles |= level->obstacles[i].bottles;
  return bottles;
}

guint64
water_rules_find_barred (const WaterLevel *level, guint64 standing, WaterColour colour)
{
  guint64 bottles = 0;

  WATER_FOR_EACH (i, standing)
    if (keeps_out (&level->obstacles[i], colour))
      bottles |= level->obstacles[i].bottles;
  return bottles;
}

guint64
water_rules_find_involved (const WaterLevel *level, guint64 standing)
{
  guint64 bottles = 0;

  WATER_FOR_EACH (i, standing)
    {
      const WaterObstacle *obstacle = &level->obstacles[i];

      bottles |= obstacle->bottles | obstacle->until_bottles;
      if (obstacle->until == WATER_UNTIL_KEY)
        bottles |= WATER_BIT (obstacle->key_bottle);
    }
  return bottles;
}

static guint64
find_colours (const WaterProgress *progress, guint64 finished)
{
  guint64 colours = 0;

  WATER_FOR_EACH (bottle, finished)
    colours |= WATER_BIT (progress->colours[bottle]);
  return colours;
}

/* The @standing obstacles whose condition for lifting is now met. */
static guint64
find_due (const WaterLevel *level, guint64 standing, const WaterProgress *progress)
{
  guint64 closed = water_rules_find_closed (level, standing);
  guint64 finished = progress->complete & ~closed, due = 0;
  guint64 colours = find_colours (progress, finished);

  WATER_FOR_EACH (i, standing)
    {
      const WaterObstacle *obstacle = &level->obstacles[i];
      gboolean has_come = FALSE;

      switch ((WaterUntil) obstacle->until)
        {
        case WATER_UNTIL_NEVER:
          break;
        case WATER_UNTIL_COLOUR:
          has_come = (colours & WATER_BIT (obstacle->until_colour)) != 0;
          break;
        case WATER_UNTIL_BOTTLES:
          has_come = (finished & obstacle->until_bottles) != 0;
          break;
        case WATER_UNTIL_COLOURS:
          has_come = __builtin_popcountll (colours) >= obstacle->until_colours;
          break;
        case WATER_UNTIL_KEY:
          has_come = (closed & WATER_BIT (obstacle->key_bottle)) == 0 &&
                     progress->heights[obstacle->key_bottle] <= obstacle->key_layer + 1;
          break;
        }
      due |= (guint64) has_come << i;
    }
  return due;
}

guint64
water_rules_lift (const WaterLevel *level, guint64 standing, const WaterProgress *progress)
{
  for (guint64 due; (due = find_due (level, standing, progress)) != 0;)
    standing &= ~due;
  return standing;
}

static guint64
get_all_obstacles (const WaterLevel *level)
{
  return level->n_obstacles > 0 ? G_MAXUINT64 >> (64 - level->n_obstacles) : 0;
}

static void
measure_progress (const WaterLevel *level, WaterProgress *progress)
{
  guint usual = water_level_usual_capacity (level);

  *progress = (WaterProgress){ 0 };
  for (guint i = 0; i < level->n_bottles; i++)
    {
      progress->complete |= (guint64) water_rules_is_complete (&level->bottles[i], usual) << i;
      progress->colours[i] = level->bottles[i].layers[0];
      progress->heights[i] = level->bottles[i].height;
    }
}

/* Worked out afresh, so that it holds at the start, after an edit and after a layer is learned. */
guint64
water_rules_get_standing (const WaterLevel *level)
{
  guint64 standing = get_all_obstacles (level) & ~level->lifted;
  WaterProgress progress;

  if (standing == 0)
    return 0;
  measure_progress (level, &progress);
  return water_rules_lift (level, standing, &progress);
}

guint64
water_rules_get_closed (const WaterLevel *level)
{
  return water_rules_find_closed (level, water_rules_get_standing (level));
}

guint
water_rules_count_finished_colours (const WaterLevel *level)
{
  WaterProgress progress;

  measure_progress (level, &progress);
  return __builtin_popcountll (
      find_colours (&progress, progress.complete & ~water_rules_get_closed (level)));
}

WaterColour
water_rules_pouring_colour (const WaterLevel *level, guint bottle)
{
  const WaterBottle *source = &level->bottles[bottle];

  return source->height > 0 ? source->layers[water_rules_find_spout (level->rule, source)]
                            : WATER_EMPTY;
}

static WaterRuling
refuse (WaterRefusal refusal)
{
  return (WaterRuling){ .refusal = refusal };
}

/* Judges a move by the liquid alone, as if there were no obstacles. */
static inline WaterRuling
judge_liquid (const WaterLevel *level, WaterMove move, gboolean whole_pours)
{
  const WaterBottle *target;
  WaterColour colour;
  guint amount;

  if (move.from == move.to || move.from >= level->n_bottles || move.to >= level->n_bottles)
    return refuse (WATER_REFUSAL_NO_MOVE);

  target = &level->bottles[move.to];
  colour = water_rules_pouring_colour (level, move.from);
  if (colour == WATER_EMPTY)
    return refuse (WATER_REFUSAL_EMPTY);
  if (colour == WATER_HIDDEN)
    return refuse (WATER_REFUSAL_HIDDEN);
  if (target->height == target->capacity)
    return refuse (WATER_REFUSAL_FULL);
  if (target->height > 0 && target->layers[target->height - 1] != colour)
    return refuse (WATER_REFUSAL_OTHER_COLOUR);

  amount = water_rules_fit (whole_pours,
                            water_rules_measure_offer (level->rule, &level->bottles[move.from]),
                            target->capacity - target->height);
  return amount > 0 ? (WaterRuling){ amount } : refuse (WATER_REFUSAL_TOO_LONG);
}

/* What the obstacles make of a move between two bottles that exist, given the @liquid's ruling. */
static WaterRuling
judge_obstacles (const WaterLevel *level, WaterMove move, WaterRuling liquid)
{
  guint64 standing = water_rules_get_standing (level);
  WaterColour colour = water_rules_pouring_colour (level, move.from);

  WATER_FOR_EACH (i, standing)
    if (holds_in (&level->obstacles[i]) && (level->obstacles[i].bottles & WATER_BIT (move.from)))
      return (WaterRuling){ 0, WATER_REFUSAL_HELD, i };
  if (colour == WATER_EMPTY || colour == WATER_HIDDEN)
    return liquid;
  WATER_FOR_EACH (i, standing)
    if (keeps_out (&level->obstacles[i], colour) &&
        (level->obstacles[i].bottles & WATER_BIT (move.to)))
      return (WaterRuling){ 0, WATER_REFUSAL_BARRED, i };
  if (water_rules_has_corks (level) &&
      water_rules_is_complete (&level->bottles[move.from], water_level_usual_capacity (level)))
    return refuse (WATER_REFUSAL_CORKED);
  return liquid;
}

WaterRuling
water_rules_judge (const WaterLevel *level, WaterMove move)
{
  WaterRuling liquid = judge_liquid (level, move, level->whole_pours);

  return liquid.refusal == WATER_REFUSAL_NO_MOVE ? liquid : judge_obstacles (level, move, liquid);
}

guint
water_rules_measure_pour (const WaterLevel *level, WaterMove move)
{
  WaterRuling liquid = judge_liquid (level, move, level->whole_pours);

  return liquid.amount == 0 || level->n_obstacles == 0
             ? liquid.amount
             : judge_obstacles (level, move, liquid).amount;
}

static void
note_lifted (WaterLevel *level)
{
  level->lifted = get_all_obstacles (level) & ~water_rules_get_standing (level);
}

static inline void
carry (WaterLevel *level, WaterMove move, guint amount)
{
  WaterBottle *target = &level->bottles[move.to];

  if (level->n_obstacles > 0)
    note_lifted (level);
  memset (target->layers + target->height, water_rules_pouring_colour (level, move.from), amount);
  target->height += amount;
  water_rules_take (level->rule, &level->bottles[move.from], amount);
  if (level->n_obstacles > 0)
    {
      level->poured_from |= WATER_BIT (move.from);
      note_lifted (level);
    }
}

guint
water_rules_pour (WaterLevel *level, WaterMove move)
{
  guint amount = water_rules_measure_pour (level, move);

  if (amount > 0)
    carry (level, move, amount);
  return amount;
}

/* A game that hides layers pours only those that it shows, so @amount may be less than the whole
 * run. For the same reason it may allow a pour that is whole, or from an uncorked bottle, only by
 * what it shows. */
gboolean
water_rules_pour_part (WaterLevel *level, WaterMove move, guint amount)
{
  WaterRuling liquid = judge_liquid (level, move, FALSE);
  WaterRefusal refusal;

  if (amount == 0 || amount > liquid.amount)
    return FALSE;
  refusal = judge_obstacles (level, move, liquid).refusal;
  if (refusal != WATER_REFUSAL_NONE && refusal != WATER_REFUSAL_CORKED)
    return FALSE;
  carry (level, move, amount);
  return TRUE;
}

gboolean
water_rules_must_gather (const WaterLevel *level)
{
  guint layers[WATER_MAX_COLOURS + 1] = { 0 }, bottles[WATER_MAX_LAYERS + 1] = { 0 };

  for (guint i = 0; i < level->n_bottles; i++)
    {
      const WaterBottle *bottle = &level->bottles[i];

      bottles[bottle->capacity]++;
      for (guint j = 0; j < bottle->height; j++)
        if (bottle->layers[j] == WATER_HIDDEN)
          return FALSE;
        else
          layers[bottle->layers[j]]++;
    }
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    if (layers[colour] > 0 && (layers[colour] > WATER_MAX_LAYERS || bottles[layers[colour]]-- == 0))
      return FALSE;
  return !level->may_spread;
}

gboolean
water_rules_are_bottles_sorted (const WaterLevel *level)
{
  for (guint i = 0; i < level->n_bottles; i++)
    if (!water_rules_is_bottle_sorted (&level->bottles[i]))
      return FALSE;
  return TRUE;
}

gboolean
water_rules_is_sorted (const WaterLevel *level)
{
  guint64 colours = 0;

  if (!water_rules_are_bottles_sorted (level))
    return FALSE;
  for (guint i = 0; i < level->n_bottles; i++)
    {
      WaterColour colour = level->bottles[i].layers[0];

      if (colour != WATER_EMPTY && (colours & WATER_BIT (colour)))
        return !water_rules_must_gather (level);
      colours |= WATER_BIT (colour);
    }
  return TRUE;
}

gboolean
water_rules_is_solution (const WaterLevel *level, const WaterMove *moves, guint n_moves)
{
  WaterLevel position = *level;

  for (guint i = 0; i < n_moves; i++)
    if (water_rules_pour (&position, moves[i]) == 0)
      return FALSE;
  return water_rules_is_sorted (&position);
}
