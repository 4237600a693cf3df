/* The rules of Water Sort: how much a move carries or why it may not be made, when an obstacle
 * lifts, and when a level is won. Everything else asks here.
 *
 * The first half speaks of whole positions. The second holds the parts that those answers are made
 * of, for searches that keep a position in another form. */
#pragma once

#include "core/water/rules/level.h"

typedef enum
{
  WATER_REFUSAL_NONE,
  WATER_REFUSAL_NO_MOVE,      /* the bottles are the same, or one does not exist */
  WATER_REFUSAL_HELD,         /* an obstacle lets nothing out of the source */
  WATER_REFUSAL_CORKED,       /* the source is finished */
  WATER_REFUSAL_EMPTY,        /* the source is */
  WATER_REFUSAL_HIDDEN,       /* the layer that would leave is, and so matches nothing */
  WATER_REFUSAL_BARRED,       /* an obstacle keeps that colour out of the target */
  WATER_REFUSAL_FULL,         /* the target is */
  WATER_REFUSAL_OTHER_COLOUR, /* is on top of the target */
  WATER_REFUSAL_TOO_LONG,     /* pours are whole, and the run does not fit */
} WaterRefusal;

typedef struct
{
  guint amount; /* the layers that move; 0 where there is a refusal */
  WaterRefusal refusal;
  guint obstacle; /* for HELD and BARRED */
} WaterRuling;

/* How much @move carries, or why it may not be made. */
WaterRuling water_rules_judge (const WaterLevel *level, WaterMove move);
/* Just the amount, more quickly. */
guint water_rules_measure_pour (const WaterLevel *level, WaterMove move);
/* Makes @move, and returns the layers carried. An illegal move changes nothing. */
guint water_rules_pour (WaterLevel *level, WaterMove move);
/* Makes @move with only @amount layers, as a game does that hides the rest of the run. FALSE, with
 * no change, where so many may not move. */
gboolean water_rules_pour_part (WaterLevel *level, WaterMove move, guint amount);

/* The colour that would leave @bottle next, or WATER_EMPTY. */
WaterColour water_rules_pouring_colour (const WaterLevel *level, guint bottle);
/* The obstacles that have not lifted. */
guint64 water_rules_get_standing (const WaterLevel *level);
/* The bottles that they close. */
guint64 water_rules_get_closed (const WaterLevel *level);
guint water_rules_count_finished_colours (const WaterLevel *level);
/* Whether each colour must end in one bottle. It must where every colour can have a bottle of
 * exactly its size. FALSE while layers are hidden, since the sizes are not yet known. */
gboolean water_rules_must_gather (const WaterLevel *level);
/* Whether every bottle is empty, or full of one known colour. */
gboolean water_rules_are_bottles_sorted (const WaterLevel *level);
/* The goal: that, and each colour in one bottle where it must be. */
gboolean water_rules_is_sorted (const WaterLevel *level);
/* Whether @moves are all legal from @level, and leave it sorted. */
gboolean water_rules_is_solution (const WaterLevel *level, const WaterMove *moves, guint n_moves);

/* One bottle. A run is the layers of one colour in a row, and the spout is the end that pours. */

/* The number of the layer at the spout of a bottle that is not empty. */
guint water_rules_find_spout (WaterRule rule, const WaterBottle *bottle);
/* The length of the run at the spout. */
guint water_rules_measure_run (WaterRule rule, const WaterBottle *bottle);
/* The layers that one move would carry, given room. */
guint water_rules_measure_offer (WaterRule rule, const WaterBottle *bottle);
/* Takes @amount layers out at the spout. */
void water_rules_take (WaterRule rule, WaterBottle *bottle, guint amount);
gboolean water_rules_is_bottle_sorted (const WaterBottle *bottle);
/* Whether @bottle is finished, unless it is closed. It then lifts obstacles, and gets a cork. */
gboolean water_rules_is_complete (const WaterBottle *bottle, guint usual_capacity);

static inline gboolean
water_rules_has_corks (const WaterLevel *level)
{
  return level->n_obstacles > 0;
}

/* How much of an @offer goes into @room. */
static inline guint
water_rules_fit (gboolean whole_pours, guint offer, guint room)
{
  return offer <= room ? offer : whole_pours ? 0 : room;
}

/* The obstacles of @level, of which those in @standing count. Each returns a set of bottles. */

guint64 water_rules_find_closed (const WaterLevel *level, guint64 standing);
/* Those that obstacles let nothing out of. */
guint64 water_rules_find_held (const WaterLevel *level, guint64 standing);
/* Those that obstacles keep @colour out of. */
guint64 water_rules_find_barred (const WaterLevel *level, guint64 standing, WaterColour colour);
/* Those that obstacles lie on or wait for. The rest differ only in what they hold. */
guint64 water_rules_find_involved (const WaterLevel *level, guint64 standing);

/* All that obstacles wait for, by bottle. */
typedef struct
{
  guint64 complete;
  WaterColour colours[WATER_MAX_BOTTLES]; /* of the complete ones */
  guint8 heights[WATER_MAX_BOTTLES];
} WaterProgress;

/* Lifts all that is due, again and again, and returns the obstacles that still stand. */
guint64 water_rules_lift (const WaterLevel *level, guint64 standing, const WaterProgress *progress);
