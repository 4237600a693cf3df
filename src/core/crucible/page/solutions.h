/* Everything that the app shows of a map: one trip's route, both parts' routes, and the least loss
 * to every cell. It is filled in that order, and keeps what an edit leaves true. */
#pragma once

#include "core/crucible/solver/costs.h"

typedef struct
{
  CrucibleTrip trip;
  gboolean solved;
  CrucibleRoute *route; /* NULL where there is none, or until it is solved */
} CrucibleAnswer;

typedef struct
{
  CrucibleMap *map;
  CrucibleAnswer answers[1 + CRUCIBLE_PARTS]; /* the trip asked for, then each part by its number */
  CrucibleCosts *costs;                       /* NULL until it is known */
  guint32 highest_cost;
} CrucibleSolutions;

/* Starts from whatever in @earlier, which may be NULL, still holds. */
CrucibleSolutions *crucible_solutions_new (CrucibleMap *map,
                                           const CrucibleTrip *trip,
                                           const CrucibleSolutions *earlier);
CrucibleSolutions *crucible_solutions_copy (const CrucibleSolutions *self);
void crucible_solutions_free (CrucibleSolutions *self);

/* Returns a copy with nothing missing. After each answer, it offers @budget a copy of what it has
 * so far. */
CrucibleSolutions *
crucible_solutions_complete (const CrucibleSolutions *self, SolventBudget *budget, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleSolutions, crucible_solutions_free)
