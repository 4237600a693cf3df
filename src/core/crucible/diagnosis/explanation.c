#include "core/crucible/diagnosis/explanation.h"

#include "core/base/limits.h"
#include "core/crucible/search/solve.h"

#include <glib/gi18n.h>

/* Mistakes in the adding up, which leave the route as it is. */
static const struct
{
  const char *id;
  const char *description;
  int starts; /* how many times each end's cell is added */
  int goals;
} miscounts[] = {
  { "counts-start", N_ ("Counting the start cell"), 1, 0 },
  { "counts-cell-left", N_ ("Counting the cell left instead of the cell entered"), 1, -1 },
  { "omits-goal", N_ ("Not counting the goal cell"), 0, -1 },
};

static const struct
{
  const char *id;
  const char *description;
  CrucibleLapse lapse;
} lapses[] = {
  { "sets-off-east", N_ ("Setting off only east, to the right"), CRUCIBLE_LAPSE_SETS_OFF_RIGHT },
  { "sets-off-south", N_ ("Setting off only south, downwards"), CRUCIBLE_LAPSE_SETS_OFF_DOWN },
  { "start-in-run", N_ ("Counting the start cell towards the length of the first run"),
    CRUCIBLE_LAPSE_START_IN_RUN },
  { "no-minimum-at-goal", N_ ("Not requiring the minimum run at the goal"),
    CRUCIBLE_LAPSE_SHORT_LAST_RUN },
  { "reversal", N_ ("Letting the crucible reverse"), CRUCIBLE_LAPSE_REVERSES },
  { "right-and-down", N_ ("Moving only right and down"), CRUCIBLE_LAPSE_RIGHT_AND_DOWN },
};

/* Each is added to the right limits, and the sum is kept within what a run can be. */
static const struct
{
  const char *id;
  const char *description;
  CrucibleRuns shift;
} wrong_limits[] = {
  { "min-run-low", N_ ("A minimum run that is one too short"), { -1, 0 } },
  { "min-run-high", N_ ("A minimum run that is one too long"), { 1, 0 } },
  { "max-run-low", N_ ("A maximum run that is one too short"), { 0, -1 } },
  { "max-run-high", N_ ("A maximum run that is one too long"), { 0, 1 } },
  { "both-runs-low", N_ ("Both run limits one too short"), { -1, -1 } },
  { "both-runs-high", N_ ("Both run limits one too long"), { 1, 1 } },
  { "no-minimum", N_ ("No minimum run at all"), { -CRUCIBLE_MAX_RUN, 0 } },
  { "no-maximum", N_ ("No maximum run at all"), { 0, CRUCIBLE_MAX_RUN } },
};

typedef struct
{
  CrucibleExplanation *explanation;
  CrucibleMap *map;
  SolventBudget *budget;
  GArray *tried; /* of CrucibleTrip, so that two names for one mistake are not both listed */
} Inquiry;

static void
cause_free (gpointer data)
{
  CrucibleCause *self = data;

  g_free (self->description);
  crucible_route_unref (self->route);
  g_free (self);
}

static void
add_cause (Inquiry *self, const char *id, const char *description, CrucibleRoute *route)
{
  CrucibleCause cause = { id, g_strdup (description), crucible_route_ref (route) };

  g_ptr_array_add (self->explanation->causes, g_memdup2 (&cause, sizeof cause));
}

static void
try_miscounts (Inquiry *self)
{
  const CrucibleExplanation *explanation = self->explanation;
  int start = crucible_map_loss (self->map, explanation->trip.start);
  int goal = crucible_map_loss (self->map, explanation->trip.goal);

  for (gsize i = 0; explanation->best != NULL && i < G_N_ELEMENTS (miscounts); i++)
    if (explanation->answer == (gint64) explanation->best->heat_loss + miscounts[i].starts * start +
                                   miscounts[i].goals * goal)
      add_cause (self, miscounts[i].id, _ (miscounts[i].description), explanation->best);
}

static gboolean
try_rules (Inquiry *self,
           const char *id,
           const char *description,
           CrucibleRuns runs,
           CrucibleLapse lapse,
           GError **error)
{
  CrucibleTrip trip = { self->explanation->trip.start, self->explanation->trip.goal, runs, lapse };
  g_autoptr (CrucibleRoute) route = NULL;

  if (runs.min > runs.max)
    return TRUE;
  for (guint i = 0; i < self->tried->len; i++)
    if (crucible_trip_equal (&trip, &g_array_index (self->tried, CrucibleTrip, i)))
      return TRUE;
  g_array_append_val (self->tried, trip);

  if (!crucible_solve (self->map, &trip, self->budget, &route, error))
    return FALSE;
  if (route != NULL && route->heat_loss == self->explanation->answer)
    add_cause (self, id, description, route);
  return TRUE;
}

static gboolean
try_mistaken_rules (Inquiry *self, GError **error)
{
  CrucibleRuns right = self->explanation->trip.runs;
  gboolean going = TRUE;

  for (gsize i = 0; going && i < G_N_ELEMENTS (lapses); i++)
    going =
        try_rules (self, lapses[i].id, _ (lapses[i].description), right, lapses[i].lapse, error);

  for (int part = 1; going && part <= CRUCIBLE_PARTS; part++)
    {
      g_autofree char *description = g_strdup_printf (_ ("Using the limits of part %d"), part);

      going = try_rules (self, "other-part", description, crucible_runs_for_part (part),
                         CRUCIBLE_LAPSE_NONE, error);
    }

  for (gsize i = 0; going && i < G_N_ELEMENTS (wrong_limits); i++)
    {
      CrucibleRuns runs = { MAX (right.min + wrong_limits[i].shift.min, 1),
                            MIN (right.max + wrong_limits[i].shift.max, CRUCIBLE_MAX_RUN) };

      going = try_rules (self, wrong_limits[i].id, _ (wrong_limits[i].description), runs,
                         CRUCIBLE_LAPSE_NONE, error);
    }
  return going;
}

static gboolean
is_right (const CrucibleExplanation *self)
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
  Inquiry inquiry = { self, map, budget, g_array_append_vals (tried, trip, 1) };

  *self = (CrucibleExplanation){ *trip, answer, NULL, g_ptr_array_new_with_free_func (cause_free) };
  if (!crucible_solve (map, trip, budget, &self->best, error))
    return NULL;
  if (!is_right (self))
    {
      try_miscounts (&inquiry);
      if (!try_mistaken_rules (&inquiry, error))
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
  return is_right (self) ? "right" : self->answer > self->best->heat_loss ? "too-high" : "too-low";
}

char *
crucible_explanation_describe (const CrucibleExplanation *self)
{
  long long answer = self->answer;
  g_autofree char *verdict = NULL;

  if (is_right (self))
    return g_strdup_printf (_ ("%lld is right."), answer);

  if (self->best == NULL)
    verdict = g_strdup_printf (_ ("%lld is wrong: there is no route."), answer);
  else
    verdict =
        g_strdup_printf (answer > self->best->heat_loss ? _ ("%lld is too high: the answer is %u.")
                                                        : _ ("%lld is too low: the answer is %u."),
                         answer, self->best->heat_loss);
  return g_strjoin (" ", verdict,
                    self->causes->len == 0
                        ? _ ("None of the classic mistakes gives it.")
                        : ngettext ("This mistake gives it:", "Each of these mistakes gives it:",
                                    self->causes->len),
                    NULL);
}
