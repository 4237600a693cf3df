#include "core/crucible/diagnosis/explanation.h"

#include "core/crucible/diagnosis/lead.h"
#include "core/crucible/solver/solve.h"

#include <glib/gi18n.h>

#define MOST_NEAR_LEADS 3

typedef struct
{
  CrucibleExplanation *explanation;
  CrucibleMap *map;
  SolventBudget *budget;
  GArray *tried; /* of CrucibleTrip, so that two names for one mistake are not both listed */
} Question;

static void
cause_free (gpointer data)
{
  CrucibleCause *self = data;

  g_free (self->description);
  g_free (self->caveat);
  crucible_route_unref (self->route);
  g_free (self);
}

static CrucibleCause *
add_cause (Question *self, CrucibleMistake mistake, CrucibleRoute *route)
{
  const SolventMistake *about = crucible_mistake_get (mistake);
  CrucibleCause cause = { about->id, g_strdup (_ (about->description)),
                          crucible_route_ref (route) };
  CrucibleCause *added = g_memdup2 (&cause, sizeof cause);

  g_ptr_array_add (self->explanation->causes, added);
  return added;
}

static void
try_miscounts (Question *self)
{
  const CrucibleExplanation *explanation = self->explanation;

  for (CrucibleMistake mistake = 0;
       explanation->best != NULL && mistake < CRUCIBLE_MISTAKE_FIRST_OF_RULES; mistake++)
    if (explanation->answer ==
        (gint64) explanation->best->heat_loss +
            crucible_mistake_surplus (mistake, self->map, &explanation->trip))
      add_cause (self, mistake, explanation->best);
}

static gboolean
try_trip (Question *self, CrucibleMistake mistake, CrucibleTrip trip, GError **error)
{
  g_autoptr (CrucibleRoute) route = NULL;
  CrucibleCause *cause;

  if (trip.runs.min > trip.runs.max)
    return TRUE;
  for (guint i = 0; i < self->tried->len; i++)
    if (crucible_trip_equal (&trip, &g_array_index (self->tried, CrucibleTrip, i)))
      return TRUE;
  g_array_append_val (self->tried, trip);

  if (!crucible_solve (self->map, &trip, self->budget, &route, error))
    return FALSE;
  if (route == NULL || route->heat_loss != self->explanation->answer)
    return TRUE;
  cause = add_cause (self, mistake, route);
  if (mistake == CRUCIBLE_MISTAKE_OTHER_PART)
    {
      g_free (cause->description);
      cause->description =
          g_strdup_printf (_ ("Using the limits of part %d"), crucible_runs_part (trip.runs));
    }
  return TRUE;
}

static gboolean
try_mistaken_rules (Question *self, GError **error)
{
  gboolean going = TRUE;

  for (CrucibleMistake mistake = CRUCIBLE_MISTAKE_FIRST_OF_RULES;
       going && mistake < CRUCIBLE_MISTAKE_FIRST_OF_SEARCH; mistake++)
    {
      CrucibleTrip trip = crucible_mistake_change_trip (mistake, &self->explanation->trip);

      going = try_trip (self, mistake, trip, error);
      /* Limits of the user's own have two other parts. */
      if (going && mistake == CRUCIBLE_MISTAKE_OTHER_PART)
        going = try_trip (self, mistake, crucible_mistake_change_trip (mistake, &trip), error);
    }
  return going;
}

static char *
word_caveat (const CrucibleLead *lead)
{
  if (lead->hits == lead->tries)
    return NULL;
  if (lead->hits > 0)
    return g_strdup_printf (
        _ ("A lead: it gives this number under %u of the %u orders of ties tried."), lead->hits,
        lead->tries);
  return g_strdup_printf (_ ("A weak lead: it gives %lld to %lld, by how ties are broken."),
                          (long long) lead->least, (long long) lead->most);
}

static gboolean
try_mistaken_searches (Question *self, GError **error)
{
  const CrucibleExplanation *explanation = self->explanation;
  g_autoptr (GArray) leads = crucible_lead_find_all (
      self->map, &explanation->trip, explanation->best, explanation->answer, self->budget, error);

  for (guint i = 0; leads != NULL && i < leads->len; i++)
    {
      const CrucibleLead *lead = &g_array_index (leads, CrucibleLead, i);
      CrucibleCause *cause;

      if (lead->hits == 0 && explanation->causes->len >= MOST_NEAR_LEADS)
        break;
      cause = add_cause (self, lead->mistake, lead->route);
      cause->evidence = lead->hits == lead->tries ? CRUCIBLE_EVIDENCE_EXACT
                        : lead->hits > 0          ? CRUCIBLE_EVIDENCE_TIES
                                                  : CRUCIBLE_EVIDENCE_NEAR;
      cause->caveat = word_caveat (lead);
    }
  return leads != NULL;
}

gboolean
crucible_explanation_is_right (const CrucibleExplanation *self)
{
  return self->best != NULL && self->best->heat_loss == self->answer;
}

CrucibleExplanation *
crucible_explanation_new (CrucibleMap *map,
                          const CrucibleTrip *trip,
                          gint64 answer,
                          SolventBudget *budget,
                          GError **error)
{
  g_autoptr (CrucibleExplanation) self = g_new0 (CrucibleExplanation, 1);
  g_autoptr (GArray) tried = g_array_new (FALSE, FALSE, sizeof (CrucibleTrip));
  Question question = { self, map, budget, g_array_append_vals (tried, trip, 1) };

  *self = (CrucibleExplanation){ *trip, answer, NULL, g_ptr_array_new_with_free_func (cause_free) };
  if (!crucible_solve (map, trip, budget, &self->best, error))
    return NULL;
  if (!crucible_explanation_is_right (self))
    {
      try_miscounts (&question);
      if (!try_mistaken_rules (&question, error) || !try_mistaken_searches (&question, error))
        return NULL;
    }
  return g_steal_pointer (&self);
}

void
crucible_explanation_free (CrucibleExplanation *self)
{
  g_clear_pointer (&self->best, crucible_route_unref);
  g_ptr_array_unref (self->causes);
  g_free (self);
}

const char *
crucible_explanation_get_id (const CrucibleExplanation *self)
{
  if (self->best == NULL)
    return "no-route";
  return crucible_explanation_is_right (self)   ? "right"
         : self->answer > self->best->heat_loss ? "too-high"
                                                : "too-low";
}

static const char *
introduce_causes (const GPtrArray *causes)
{
  if (causes->len == 0)
    return _ ("None of the classic mistakes gives it.");
  if (((const CrucibleCause *) causes->pdata[causes->len - 1])->evidence != CRUCIBLE_EVIDENCE_EXACT)
    return ngettext ("This mistake may give it:", "These mistakes may give it:", causes->len);
  return ngettext ("This mistake gives it:", "Each of these mistakes gives it:", causes->len);
}

char *
crucible_explanation_describe (const CrucibleExplanation *self)
{
  long long answer = self->answer;
  g_autofree char *verdict = NULL;

  if (crucible_explanation_is_right (self))
    return g_strdup_printf (_ ("%lld is right."), answer);

  if (self->best == NULL)
    verdict = g_strdup_printf (_ ("%lld is wrong: there is no route."), answer);
  else
    verdict =
        g_strdup_printf (answer > self->best->heat_loss ? _ ("%lld is too high: the answer is %u.")
                                                        : _ ("%lld is too low: the answer is %u."),
                         answer, self->best->heat_loss);
  return g_strjoin (" ", verdict, introduce_causes (self->causes), NULL);
}
