#include "core/crucible/diagnosis/search-mistakes.h"

#define MANY_CELLS 1000

typedef struct
{
  const CrucibleMap *map;
  const CrucibleTrip *trip;
  gint64 right; /* G_MAXINT64 where there is no route */
  gint64 answer;
  gboolean is_large;
} Target;

static void
match_clear (gpointer match)
{
  g_clear_pointer (&((CrucibleMatch *) match)->route, crucible_route_unref);
}

/* How near the number a mistake must come, to be worth trying under other orders of ties. Ties move
 * an answer by less than the mistake itself does. */
static gint64
tolerance (const Target *self)
{
  return 4 + MAX (self->answer - self->right, 0) / 2;
}

/* Whether another order of ties is worth trying. On a large map, a mistake changes the answer under
 * every order or under none. */
static gboolean
may_come_nearer (const Target *self, gint64 given)
{
  if (given < 0 || given == self->right)
    return !self->is_large;
  return ABS (given - self->answer) <= tolerance (self);
}

static CrucibleMatch
try_style (const Target *self, CrucibleMistake mistake, guint style)
{
  guint orders =
      crucible_mistake_get (mistake)->depends_on_ties ? SOLVENT_TEST_SUITE_TIE_ORDERS : 1;
  CrucibleFaultySolver solver = crucible_faulty_solver_new (self->map, self->trip);
  CrucibleMatch match = { mistake, .least = G_MAXINT64 };
  gint64 nearest = G_MAXINT64, given;

  crucible_mistake_apply (mistake, style, self->map, self->trip, &solver);
  /* This mistake gives one answer however the search is written, so take the fastest search. */
  if (orders == 1)
    {
      solver.whole_runs = TRUE;
      solver.forgets = CRUCIBLE_FAULTY_SOLVER_FORGETS_SENSE;
      solver.closes = CRUCIBLE_FAULTY_SOLVER_KEEPS_LEAST;
    }
  do
    {
      g_autoptr (CrucibleRoute) route = NULL;

      given = crucible_faulty_solver_solve (&solver, self->map, match.tries++, &route);
      if (route == NULL)
        continue;
      match.hits += given == self->answer;
      match.least = MIN (match.least, given);
      match.most = MAX (match.most, given);
      if (ABS (given - self->answer) < nearest)
        {
          nearest = ABS (given - self->answer);
          match_clear (&match);
          match.route = g_steal_pointer (&route);
        }
    }
  while (match.tries < orders && (match.tries > 1 || may_come_nearer (self, given)));
  return match;
}

/* Above 1 where it gives the number. Below 1 where its answers only lie round the number, and then
 * the closer together they are, the higher. */
static double
weigh (const CrucibleMatch *match, gint64 answer)
{
  gint64 spread = match->route != NULL ? match->most - match->least : 0;

  if (match->hits > 0)
    return 1 + (double) match->hits / match->tries;
  if (spread == 0 || answer < match->least - spread / 2 || answer > match->most + spread / 2)
    return 0;
  return (answer > match->least && answer < match->most ? 1 : 0.3) / (double) spread;
}

static int
by_weight (gconstpointer a, gconstpointer b, gpointer target)
{
  gint64 answer = ((const Target *) target)->answer;

  return (weigh (b, answer) > weigh (a, answer)) - (weigh (b, answer) < weigh (a, answer));
}

/* Whether the later styles of a mistake can be skipped, which saves seconds on a large map. The
 * styles of a wrong estimate come in falling order, and so do their answers. The styles of any
 * other mistake are all about equally far off. */
static gboolean
rules_out_the_rest (const Target *self, const CrucibleMatch *match)
{
  if (!self->is_large || match->route == NULL ||
      !crucible_mistake_get (match->mistake)->depends_on_ties)
    return FALSE;
  if (match->mistake == CRUCIBLE_MISTAKE_ESTIMATE_TOO_HIGH)
    return match->most == self->right ||
           match->most - self->right < (self->answer - self->right) / 4;
  return match->least - self->right > 8 * tolerance (self);
}

static CrucibleMatch
try_mistake (const Target *self, CrucibleMistake mistake, SolventBudget *budget)
{
  CrucibleMatch firmest = { 0 };
  gboolean done = FALSE;

  for (guint style = 0; style < crucible_mistake_get (mistake)->styles && !done &&
                        solvent_budget_check (budget, NULL);
       style++)
    {
      CrucibleMatch match = try_style (self, mistake, style);
      gboolean firmer = weigh (&match, self->answer) > weigh (&firmest, self->answer);

      done = match.hits == match.tries || rules_out_the_rest (self, &match);
      match_clear (firmer ? &firmest : &match);
      if (firmer)
        firmest = match;
    }
  return firmest;
}

GArray *
crucible_search_mistakes_match (const CrucibleMap *map,
                                const CrucibleTrip *trip,
                                const CrucibleRoute *best,
                                gint64 answer,
                                SolventBudget *budget,
                                GError **error)
{
  Target self = { map, trip, best != NULL ? best->heat_loss : G_MAXINT64, answer,
                  map->width * map->height >= MANY_CELLS };
  g_autoptr (GArray) matches = g_array_new (FALSE, FALSE, sizeof (CrucibleMatch));

  g_array_set_clear_func (matches, match_clear);
  for (CrucibleMistake mistake = CRUCIBLE_MISTAKE_FIRST_OF_SEARCH;
       mistake < CRUCIBLE_MISTAKES && crucible_faulty_solver_can_afford (map, trip); mistake++)
    {
      CrucibleMatch firmest;

      solvent_budget_report (budget,
                             (double) (mistake - CRUCIBLE_MISTAKE_FIRST_OF_SEARCH) /
                                 (CRUCIBLE_MISTAKES - CRUCIBLE_MISTAKE_FIRST_OF_SEARCH),
                             0);
      /* A mistake that depends on ties still finds a legal route, so its answer is never too low.
       */
      if (crucible_mistake_get (mistake)->depends_on_ties && answer < self.right)
        continue;
      firmest = try_mistake (&self, mistake, budget);
      if (firmest.route != NULL)
        g_array_append_val (matches, firmest);
    }
  g_array_sort_with_data (matches, by_weight, &self);
  return solvent_budget_check (budget, error) ? g_steal_pointer (&matches) : NULL;
}
