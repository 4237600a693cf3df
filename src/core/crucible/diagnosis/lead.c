#include "core/crucible/diagnosis/lead.h"

#define MANY_CELLS 1000

typedef struct
{
  const CrucibleMap *map;
  const CrucibleTrip *trip;
  gint64 right; /* G_MAXINT64 where there is no route */
  gint64 answer;
  gboolean is_large;
} Question;

static void
lead_clear (gpointer lead)
{
  g_clear_pointer (&((CrucibleLead *) lead)->route, crucible_route_unref);
}

/* Ties move an answer by less than the mistake itself does, so one that is far off stays so. */
static gint64
reach (const Question *self)
{
  return 4 + MAX (self->answer - self->right, 0) / 2;
}

/* Over a long route, a flaw that hangs on ties shows under all orders or none. */
static gboolean
may_come_nearer (const Question *self, gint64 given)
{
  if (given < 0 || given == self->right)
    return !self->is_large;
  return ABS (given - self->answer) <= reach (self);
}

static CrucibleLead
try_style (const Question *self, CrucibleMistake mistake, guint style)
{
  guint orders =
      crucible_mistake_get (mistake)->depends_on_ties ? SOLVENT_TEST_SUITE_TIE_ORDERS : 1;
  CrucibleFaultySolver solver = crucible_faulty_solver_new (self->map, self->trip);
  CrucibleLead lead = { mistake, .least = G_MAXINT64 };
  gint64 nearest = G_MAXINT64, given;

  crucible_mistake_apply (mistake, style, self->map, self->trip, &solver);
  /* A sound search gives one answer however it is written, so this takes the fastest way. */
  if (orders == 1)
    {
      solver.whole_runs = TRUE;
      solver.forgets = CRUCIBLE_FAULTY_SOLVER_FORGETS_SENSE;
      solver.closes = CRUCIBLE_FAULTY_SOLVER_KEEPS_LEAST;
    }
  do
    {
      g_autoptr (CrucibleRoute) route = NULL;

      given = crucible_faulty_solver_solve (&solver, self->map, lead.tries++, &route);
      if (route == NULL)
        continue;
      lead.hits += given == self->answer;
      lead.least = MIN (lead.least, given);
      lead.most = MAX (lead.most, given);
      if (ABS (given - self->answer) < nearest)
        {
          nearest = ABS (given - self->answer);
          lead_clear (&lead);
          lead.route = g_steal_pointer (&route);
        }
    }
  while (lead.tries < orders && (lead.tries > 1 || may_come_nearer (self, given)));
  return lead;
}

/* Above 1 where it gives the number. Below that, the narrower the answers round it, the firmer. */
static double
weigh (const CrucibleLead *lead, gint64 answer)
{
  gint64 spread = lead->route != NULL ? lead->most - lead->least : 0;

  if (lead->hits > 0)
    return 1 + (double) lead->hits / lead->tries;
  if (spread == 0 || answer < lead->least - spread / 2 || answer > lead->most + spread / 2)
    return 0;
  return (answer > lead->least && answer < lead->most ? 1 : 0.3) / (double) spread;
}

static int
by_weight (gconstpointer a, gconstpointer b, gpointer question)
{
  gint64 answer = ((const Question *) question)->answer;

  return (weigh (b, answer) > weigh (a, answer)) - (weigh (b, answer) < weigh (a, answer));
}

/* On a large map each style takes a while. The estimates fall, and their answers with them; the
 * styles of any other flaw in the search are about as far off as each other. */
static gboolean
rules_out_the_rest (const Question *self, const CrucibleLead *lead)
{
  if (!self->is_large || lead->route == NULL ||
      !crucible_mistake_get (lead->mistake)->depends_on_ties)
    return FALSE;
  if (lead->mistake == CRUCIBLE_MISTAKE_ESTIMATE_TOO_HIGH)
    return lead->most == self->right || lead->most - self->right < (self->answer - self->right) / 4;
  return lead->least - self->right > 8 * reach (self);
}

static CrucibleLead
try_mistake (const Question *self, CrucibleMistake mistake, SolventBudget *budget)
{
  CrucibleLead firmest = { 0 };
  gboolean done = FALSE;

  for (guint style = 0; style < crucible_mistake_get (mistake)->styles && !done &&
                        solvent_budget_check (budget, NULL);
       style++)
    {
      CrucibleLead lead = try_style (self, mistake, style);
      gboolean firmer = weigh (&lead, self->answer) > weigh (&firmest, self->answer);

      done = lead.hits == lead.tries || rules_out_the_rest (self, &lead);
      lead_clear (firmer ? &firmest : &lead);
      if (firmer)
        firmest = lead;
    }
  return firmest;
}

GArray *
crucible_lead_find_all (const CrucibleMap *map,
                        const CrucibleTrip *trip,
                        const CrucibleRoute *best,
                        gint64 answer,
                        SolventBudget *budget,
                        GError **error)
{
  Question self = { map, trip, best != NULL ? best->heat_loss : G_MAXINT64, answer,
                    map->width * map->height >= MANY_CELLS };
  g_autoptr (GArray) leads = g_array_new (FALSE, FALSE, sizeof (CrucibleLead));

  g_array_set_clear_func (leads, lead_clear);
  for (CrucibleMistake mistake = CRUCIBLE_MISTAKE_FIRST_OF_SEARCH;
       mistake < CRUCIBLE_MISTAKES && crucible_faulty_solver_can_afford (map, trip); mistake++)
    {
      CrucibleLead firmest;

      solvent_budget_report (budget,
                             (double) (mistake - CRUCIBLE_MISTAKE_FIRST_OF_SEARCH) /
                                 (CRUCIBLE_MISTAKES - CRUCIBLE_MISTAKE_FIRST_OF_SEARCH),
                             0);
      /* Those that hang on ties find legal routes, and so never too little. */
      if (crucible_mistake_get (mistake)->depends_on_ties && answer < self.right)
        continue;
      firmest = try_mistake (&self, mistake, budget);
      if (firmest.route != NULL)
        g_array_append_val (leads, firmest);
    }
  g_array_sort_with_data (leads, by_weight, &self);
  return solvent_budget_check (budget, error) ? g_steal_pointer (&leads) : NULL;
}
