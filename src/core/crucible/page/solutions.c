#include "core/crucible/page/solutions.h"

#include "core/crucible/solver/solve.h"

/* Fills in @answer where @source has solved the same trip. */
static void
borrow_answer (CrucibleAnswer *answer, const CrucibleSolutions *source)
{
  for (int i = 0; i <= CRUCIBLE_PARTS && !answer->solved; i++)
    if (source->answers[i].solved && crucible_trip_equal (&source->answers[i].trip, &answer->trip))
      {
        *answer = source->answers[i];
        if (answer->route != NULL)
          crucible_route_ref (answer->route);
      }
}

CrucibleSolutions *
crucible_solutions_new (CrucibleMap *map,
                        const CrucibleTrip *trip,
                        const CrucibleSolutions *earlier)
{
  CrucibleSolutions *self = g_new0 (CrucibleSolutions, 1);
  CrucibleTrip to_any_goal = *trip;

  self->map = crucible_map_ref (map);
  self->answers[0].trip = *trip;
  for (int part = 1; part <= CRUCIBLE_PARTS; part++)
    self->answers[part].trip = crucible_trip_across (map, crucible_runs_for_part (part));
  if (earlier == NULL || earlier->map != map)
    return self;

  for (int i = 0; i <= CRUCIBLE_PARTS; i++)
    borrow_answer (&self->answers[i], earlier);
  to_any_goal.goal = earlier->answers[0].trip.goal;
  if (earlier->costs != NULL && crucible_trip_equal (&to_any_goal, &earlier->answers[0].trip))
    {
      self->costs = crucible_costs_ref (earlier->costs);
      self->highest_cost = earlier->highest_cost;
    }
  return self;
}

CrucibleSolutions *
crucible_solutions_copy (const CrucibleSolutions *self)
{
  return crucible_solutions_new (self->map, &self->answers[0].trip, self);
}

void
crucible_solutions_free (CrucibleSolutions *self)
{
  for (int i = 0; i <= CRUCIBLE_PARTS; i++)
    g_clear_pointer (&self->answers[i].route, crucible_route_unref);
  g_clear_pointer (&self->costs, crucible_costs_unref);
  crucible_map_unref (self->map);
  g_free (self);
}

CrucibleSolutions *
crucible_solutions_complete (const CrucibleSolutions *self, SolventBudget *budget, GError **error)
{
  g_autoptr (CrucibleSolutions) whole = crucible_solutions_copy (self);

  for (CrucibleAnswer *answer = whole->answers; answer <= &whole->answers[CRUCIBLE_PARTS]; answer++)
    {
      borrow_answer (answer, whole);
      if (answer->solved)
        continue;
      if (!crucible_solve (whole->map, &answer->trip, budget, &answer->route, error))
        return NULL;
      answer->solved = TRUE;
      solvent_budget_offer (budget, crucible_solutions_copy (whole),
                            (GDestroyNotify) crucible_solutions_free);
    }

  if (whole->costs == NULL)
    {
      whole->costs = crucible_solve_everywhere (whole->map, &whole->answers[0].trip, budget, error);
      if (whole->costs == NULL)
        return NULL;
      whole->highest_cost = crucible_costs_highest (whole->costs);
    }
  return g_steal_pointer (&whole);
}
