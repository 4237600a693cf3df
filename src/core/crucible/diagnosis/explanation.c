#include "core/crucible/diagnosis/explanation.h"

#include "core/crucible/diagnosis/search-mistakes.h"
#include "core/crucible/solver/solve.h"

#include <glib/gi18n.h>
#include <math.h>

/* A lead is listed only while there are fewer causes than this. */
#define ENOUGH_CAUSES 3

typedef struct
{
  CrucibleMap *map;
  const CrucibleTrip *trip;
  gint64 answer;
  SolventBudget *budget;
  GArray *tried;       /* of CrucibleTrip, so that two names for one mistake are not both listed */
  CrucibleRoute *best; /* NULL where the trip has no route */
  SolventFinding *finding;
  gboolean wants_leads;
} Context;

static SolventCause *
add_cause (Context *self,
           CrucibleMistake mistake,
           SolventConfidence confidence,
           CrucibleRoute *route)
{
  SolventCause *cause =
      solvent_finding_add_cause (self->finding, crucible_mistake_get (mistake), confidence);

  cause->detail = crucible_route_ref (route);
  cause->free_detail = (GDestroyNotify) crucible_route_unref;
  return cause;
}

static void
try_miscounts (Context *self)
{
  for (CrucibleMistake mistake = 0; self->best != NULL && mistake < CRUCIBLE_MISTAKE_FIRST_OF_RULES;
       mistake++)
    if (self->answer ==
        (gint64) self->best->heat_loss + crucible_mistake_surplus (mistake, self->map, self->trip))
      add_cause (self, mistake, SOLVENT_CONFIDENCE_LIKELY, self->best);
}

static gboolean
try_trip (Context *self, CrucibleMistake mistake, CrucibleTrip trip, GError **error)
{
  g_autoptr (CrucibleRoute) route = NULL;
  SolventCause *cause;

  if (trip.runs.min > trip.runs.max)
    return TRUE;
  for (guint i = 0; i < self->tried->len; i++)
    if (crucible_trip_equal (&trip, &g_array_index (self->tried, CrucibleTrip, i)))
      return TRUE;
  g_array_append_val (self->tried, trip);

  if (!crucible_solve (self->map, &trip, self->budget, &route, error))
    return FALSE;
  if (route == NULL || route->heat_loss != self->answer)
    return TRUE;
  cause = add_cause (self, mistake, SOLVENT_CONFIDENCE_LIKELY, route);
  if (mistake == CRUCIBLE_MISTAKE_OTHER_PART)
    {
      g_free (cause->description);
      cause->description =
          g_strdup_printf (_ ("Using the limits of part %d"), crucible_runs_part (trip.runs));
    }
  return TRUE;
}

static gboolean
try_mistaken_rules (Context *self, GError **error)
{
  gboolean going = TRUE;

  for (CrucibleMistake mistake = CRUCIBLE_MISTAKE_FIRST_OF_RULES;
       going && mistake < CRUCIBLE_MISTAKE_FIRST_OF_SEARCH; mistake++)
    {
      CrucibleTrip trip = crucible_mistake_change_trip (mistake, self->trip);

      going = try_trip (self, mistake, trip, error);
      /* Where the limits are neither part's, both parts are "the other". */
      if (going && mistake == CRUCIBLE_MISTAKE_OTHER_PART)
        going = try_trip (self, mistake, crucible_mistake_change_trip (mistake, &trip), error);
    }
  return going;
}

static void
add_match (Context *self, const CrucibleMatch *match)
{
  if (match->hits == match->tries)
    add_cause (self, match->mistake, SOLVENT_CONFIDENCE_LIKELY, match->route);
  else if (match->hits > 0)
    add_cause (self, match->mistake, SOLVENT_CONFIDENCE_POSSIBLE, match->route)->evidence =
        g_strdup_printf (
            _ ("A lead: it gives this number under %u of the %u orders of ties tried."),
            match->hits, match->tries);
  else if (self->wants_leads && self->finding->causes->len < ENOUGH_CAUSES)
    add_cause (self, match->mistake, SOLVENT_CONFIDENCE_LEAD, match->route)->evidence =
        g_strdup_printf (_ ("A weak lead: it gives %lld to %lld, by how ties are broken."),
                         (long long) match->least, (long long) match->most);
}

static gboolean
try_mistaken_searches (Context *self, GError **error)
{
  g_autoptr (GArray) matches = crucible_search_mistakes_match (self->map, self->trip, self->best,
                                                               self->answer, self->budget, error);

  for (guint i = 0; matches != NULL && i < matches->len; i++)
    add_match (self, &g_array_index (matches, CrucibleMatch, i));
  return matches != NULL;
}

static const char *
introduce_causes (const GPtrArray *causes)
{
  const SolventCause *weakest = causes->len > 0 ? causes->pdata[causes->len - 1] : NULL;

  if (weakest == NULL)
    return _ ("None of the classic mistakes gives it.");
  if (weakest->confidence != SOLVENT_CONFIDENCE_LIKELY)
    return ngettext ("This mistake may give it:", "These mistakes may give it:", causes->len);
  return ngettext ("This mistake gives it:", "Each of these mistakes gives it:", causes->len);
}

static char *
describe (const Context *self)
{
  g_autofree char *name = crucible_trip_describe (self->trip, self->map), *verdict = NULL;
  long long answer = self->answer;

  if (self->finding->verdict == SOLVENT_VERDICT_RIGHT)
    {
      verdict = g_strdup_printf (_ ("%lld is right."), answer);
      return g_strdup_printf ("%s: %s", name, verdict);
    }
  if (self->best == NULL)
    verdict = g_strdup_printf (_ ("%lld is wrong: there is no route."), answer);
  else
    verdict =
        g_strdup_printf (answer > self->best->heat_loss ? _ ("%lld is too high: the answer is %u.")
                                                        : _ ("%lld is too low: the answer is %u."),
                         answer, self->best->heat_loss);
  return g_strdup_printf ("%s: %s %s", name, verdict, introduce_causes (self->finding->causes));
}

static SolventFinding *
explain (CrucibleMap *map,
         const CrucibleTrip *trip,
         gint64 answer,
         gboolean wants_leads,
         SolventBudget *budget,
         GError **error)
{
  g_autoptr (GArray) tried = g_array_new (FALSE, FALSE, sizeof (CrucibleTrip));
  Context self = {
    map, trip, answer, budget, g_array_append_vals (tried, trip, 1), .wants_leads = wants_leads
  };
  g_autoptr (SolventFinding) finding = NULL;

  if (!crucible_solve (map, trip, budget, &self.best, error))
    return NULL;
  self.finding = finding = self.best != NULL
                               ? solvent_finding_new_for_number (answer, self.best->heat_loss)
                               : solvent_finding_new (SOLVENT_VERDICT_WRONG, "no-route", NULL);
  finding->detail = self.best;
  finding->free_detail = (GDestroyNotify) crucible_route_unref;

  if (finding->verdict != SOLVENT_VERDICT_RIGHT)
    {
      try_miscounts (&self);
      if (!try_mistaken_rules (&self, error) || !try_mistaken_searches (&self, error))
        return NULL;
    }
  finding->text = describe (&self);
  return g_steal_pointer (&finding);
}

SolventFinding *
crucible_explanation_find (CrucibleMap *map,
                           const CrucibleTrip *trip,
                           gint64 answer,
                           SolventBudget *budget,
                           GError **error)
{
  return explain (map, trip, answer, TRUE, budget, error);
}

/* The index of the trip whose answer is nearest to the number, or -1 on an error. */
static int
find_nearest (CrucibleMap *map,
              const CrucibleTrip *trips,
              int count,
              gint64 answer,
              SolventBudget *budget,
              GError **error)
{
  double least = INFINITY;
  int nearest = 0;

  for (int i = 0; i < count; i++)
    {
      g_autoptr (CrucibleRoute) route = NULL;

      if (!crucible_solve (map, &trips[i], budget, &route, error))
        return -1;
      if (route != NULL && fabs ((double) answer - route->heat_loss) < least)
        {
          least = fabs ((double) answer - route->heat_loss);
          nearest = i;
        }
    }
  return nearest;
}

/* An exact match for another trip outweighs nearness, unless the nearest has one too. */
int
crucible_explanation_find_all (CrucibleMap *map,
                               const CrucibleTrip *trips,
                               int count,
                               gint64 answer,
                               SolventFinding **findings,
                               SolventBudget *budget,
                               GError **error)
{
  int nearest = find_nearest (map, trips, count, answer, budget, error);

  for (int i = 0; nearest >= 0 && i < count; i++)
    if ((findings[i] = explain (map, &trips[i], answer, i == nearest, budget, error)) == NULL)
      return -1;
  for (int i = 0; nearest >= 0 && i < count; i++)
    if (findings[nearest]->verdict == SOLVENT_VERDICT_WRONG &&
        findings[i]->verdict == SOLVENT_VERDICT_EXPLAINED)
      return i;
  return nearest;
}
