/* The exact search, which can be paused. Private to the solver. */
#pragma once

#include "core/water/solver/digger.h"
#include "core/water/solver/screen.h"

typedef enum
{
  WATER_ASTAR_PAUSED,
  WATER_ASTAR_FOUND,     /* a shortest solution */
  WATER_ASTAR_EXHAUSTED, /* there is no solution below the ceiling */
  WATER_ASTAR_STOPPED,   /* out of memory; it cannot go on */
} WaterAstarResult;

typedef struct
{
  WaterSpace space;
  WaterStore store;
  WaterDigger *judge;  /* NULL where it does not apply */
  WaterScreen *screen; /* the same */
  guint screen_from;   /* so many nodes */
  guint64 screen_work;
  guint cost;     /* no solution has fewer moves */
  guint64 states; /* reached so far */

  GArray *open;                       /* by bound, the first of a list of nodes to expand now */
  guint lowest;                       /* no list before this one has a node */
  guint32 later[WATER_MAX_WASTE + 1]; /* the lists for higher costs, in a ring */
} WaterAstar;

void water_astar_init (WaterAstar *self, const WaterLevel *level, SolventBudget *budget);
void water_astar_clear (WaterAstar *self);

/* Looks for a solution of fewer than @ceiling moves, until it has reached @max_states in all. With
 * WATER_ASTAR_FOUND, the caller owns the WaterMoves in @moves. */
WaterAstarResult
water_astar_run (WaterAstar *self, guint ceiling, guint64 max_states, GArray **moves);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WaterAstar, water_astar_clear)
