/* The exact search, which can be paused. Private to the solver. */
#pragma once

#include "core/water/solver/digger.h"
#include "core/water/solver/store.h"

typedef enum
{
  WATER_PROOF_PAUSED,
  WATER_PROOF_FOUND,     /* a shortest solution */
  WATER_PROOF_EXHAUSTED, /* there is no solution below the ceiling */
  WATER_PROOF_STOPPED,   /* out of memory; it cannot go on */
} WaterProofResult;

typedef struct
{
  WaterSpace space;
  WaterStore store;
  WaterDigger *judge; /* NULL where it does not apply */
  guint cost;         /* no solution has fewer moves */
  guint64 states;     /* reached so far */

  GArray *open;                       /* by bound, the first of a list of nodes to expand now */
  guint lowest;                       /* no list before this one has a node */
  guint32 later[WATER_MAX_WASTE + 1]; /* the lists for higher costs, in a ring */
} WaterProof;

void water_proof_init (WaterProof *self, const WaterLevel *level, SolventBudget *budget);
void water_proof_clear (WaterProof *self);

/* Looks for a solution of fewer than @ceiling moves, until it has reached @max_states in all. With
 * WATER_PROOF_FOUND, the caller owns the WaterMoves in @moves. */
WaterProofResult
water_proof_run (WaterProof *self, guint ceiling, guint64 max_states, GArray **moves);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WaterProof, water_proof_clear)
