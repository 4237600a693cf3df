/* A much smaller game that bounds the real one. Private to the solver. */
#pragma once

#include "core/water/rules/inventory.h"
#include "core/water/solver/memo.h"

/* Taking the top run off a bottle, so that the colour below shows. */
typedef struct
{
  guint8 bottle;
  WaterColour closed; /* the colour that gives up its own bottle first, where that was chosen */
} WaterDig;

typedef struct
{
  guint length;
  WaterDig digs[WATER_MAX_LIQUID];
} WaterDigOrder;

typedef enum
{
  WATER_DIG_PAUSED,  /* out of states or of time; calling again picks up most of the work */
  WATER_DIG_STOPPED, /* out of memory */
  WATER_DIG_FOUND,
  WATER_DIG_IMPOSSIBLE,
} WaterDigResult;

/* With this much waste allowed, an order is found wherever the level is solvable. */
#define WATER_ANY_WASTE WATER_MEMO_MAX_VALUE

/* So many digs take about as long as one state of the real game. */
#define WATER_DIGS_PER_STATE 8

typedef struct _WaterDigger WaterDigger;

/* Where an order of digs can always be poured: all bottles are alike, each colour fills one, and
 * they pour from the top. Such a solution never pours out of a finished bottle. */
#define WATER_DIGGING_DECIDES (WATER_TRAIT_WATER | WATER_TRAIT_BALL | WATER_TRAIT_CORKS)
/* These only forbid moves, so what is impossible without them is impossible with them. */
#define WATER_DIGGING_BOUNDS                                                                       \
  (WATER_DIGGING_DECIDES | WATER_TRAIT_WHOLE_POURS | WATER_TRAITS_OF_OBSTACLES)

/* Digs @level with its obstacles removed. NULL where it has traits beyond WATER_DIGGING_BOUNDS. */
WaterDigger *
water_digger_new (const WaterLevel *level, const WaterInventory *inventory, SolventBudget *budget);
void water_digger_free (WaterDigger *self);

/* No solution has fewer moves than this. */
guint water_digger_get_bound (const WaterDigger *self);
guint64 water_digger_get_states (const WaterDigger *self);

/* Looks for an order of digs, within @max_states more. Where that is impossible, no solution is
 * within @waste moves of the bound. Each @variation tends to find a different order. */
WaterDigResult water_digger_search (
    WaterDigger *self, guint waste, guint variation, guint64 max_states, WaterDigOrder *order);

/* Whether the level can still be won once it is dug down to @tops, the number of runs that lie on
 * each bottle's bottom run. Answers are remembered, so related questions are quick. A digger that
 * is asked this can no longer be asked for orders. */
WaterDigResult water_digger_judge (WaterDigger *self, const guint8 *tops, guint64 max_states);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterDigger, water_digger_free)
