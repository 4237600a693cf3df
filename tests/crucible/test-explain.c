#include "core/crucible/diagnosis/explanation.h"
#include "core/crucible/text/map-text.h"
#include "reference.h"
#include "support.h"

static SolventFinding *
explain (CrucibleMap *map, int part, gint64 answer)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  CrucibleTrip trip = crucible_trip_across (map, crucible_runs_for_part (part));

  return crucible_explanation_find (map, &trip, answer, budget, NULL);
}

static const SolventCause *
find_cause (const SolventFinding *explanation, const char *id)
{
  for (guint i = 0; i < explanation->causes->len; i++)
    if (g_str_equal (((SolventCause *) explanation->causes->pdata[i])->mistake->id, id))
      return explanation->causes->pdata[i];
  return NULL;
}

static void
test_examples (void)
{
  static const struct
  {
    const char *map;
    int part;
    gint64 answer;
    const char *verdict, *cause, *words;
  } cases[] = {
    { EXAMPLE_MAP, 1, 102, "right", NULL, "102 is right." },
    { EXAMPLE_MAP, 1, 101, "too-low", "reversal", "Each of these mistakes" },
    { EXAMPLE_MAP, 1, 101, "too-low", "counts-cell-left", "the answer is 102" },
    { EXAMPLE_MAP, 1, 104, "too-high", "counts-start", "104 is too high" },
    { EXAMPLE_MAP, 1, 99, "too-low", "omits-goal", "99 is too low" },
    { EXAMPLE_MAP, 1, 94, "too-low", "other-part", "94 is too low" },
    { EXAMPLE_MAP, 2, 500, "too-high", NULL, "None of the classic mistakes" },
    { SHORT_LAST_RUN_MAP, 2, 47, "too-low", "no-minimum-at-goal", "the answer is 71" },
    { "123", 2, 5, "no-route", "no-minimum-at-goal", "there is no route" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CrucibleMap) map = crucible_map_text_read (cases[i].map, NULL);
      g_autoptr (SolventFinding) explanation = explain (map, cases[i].part, cases[i].answer);

      g_assert_cmpstr (explanation->id, ==, cases[i].verdict);
      assert_contains (explanation->text, cases[i].words);
      if (cases[i].cause != NULL)
        g_assert_nonnull (find_cause (explanation, cases[i].cause));
      else
        g_assert_cmpuint (explanation->causes->len, ==, 0);
    }
}

/* Makes each mistake with the reference solver, and expects it to be named. */
static void
test_every_mistake (void)
{
  static const struct
  {
    const char *id;
    CrucibleRuns runs;
    CrucibleLapse lapse;
  } mistakes[] = {
    { "sets-off-east", { 4, 10 }, CRUCIBLE_LAPSE_SETS_OFF_RIGHT },
    { "sets-off-south", { 4, 10 }, CRUCIBLE_LAPSE_SETS_OFF_DOWN },
    { "start-in-run", { 4, 10 }, CRUCIBLE_LAPSE_START_IN_RUN },
    { "no-minimum-at-goal", { 4, 10 }, CRUCIBLE_LAPSE_SHORT_LAST_RUN },
    { "reversal", { 4, 10 }, CRUCIBLE_LAPSE_REVERSES },
    { "right-and-down", { 4, 10 }, CRUCIBLE_LAPSE_RIGHT_AND_DOWN },
    { "other-part", { 1, 3 } },
    { "min-run-low", { 3, 10 } },
    { "min-run-high", { 5, 10 } },
    { "max-run-low", { 4, 9 } },
    { "max-run-high", { 4, 11 } },
    { "both-runs-low", { 3, 9 } },
    { "both-runs-high", { 5, 11 } },
    { "no-minimum", { 1, 10 } },
    { "no-maximum", { 4, 30 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      SolventRandom random = { i };
      int found = 0;

      for (int round = 0; round < 500 && found < 2; round++)
        {
          g_autoptr (CrucibleMap) map = random_map (&random, 30, 12);
          CrucibleTrip trip = { { 0, 0 }, { 29, 11 }, mistakes[i].runs, mistakes[i].lapse };
          guint32 answer = reference_least_loss (map, &trip, NULL, 0);
          g_autoptr (SolventFinding) explanation = explain (map, 2, answer);
          const SolventCause *cause = find_cause (explanation, mistakes[i].id);

          if (explanation->verdict == SOLVENT_VERDICT_RIGHT)
            continue;
          g_assert_nonnull (cause);
          assert_route (map, &trip, cause->detail, answer);
          found++;
        }
      g_assert_cmpint (found, ==, 2);
    }
}

/* Each number is what a separate solver, written with that mistake, gave. */
static void
test_search_mistakes (void)
{
  static const struct
  {
    gint64 answer;
    const char *cause;
  } cases[] = {
    { 282, "seen-by-cell" },
    { 288, "seen-by-cell" },
    { 270, "seen-without-run" },
    { 271, "seen-without-direction" },
  };
  g_autoptr (CrucibleMap) map = crucible_map_generate (40, 40, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SolventFinding) explanation = explain (map, 1, cases[i].answer);
      const SolventCause *cause = find_cause (explanation, cases[i].cause);

      g_assert_nonnull (cause);
      g_assert_true ((cause->evidence == NULL) == (cause->confidence == SOLVENT_CONFIDENCE_LIKELY));
    }
}

/* The number is two below part 2's answer, and among those that a bad search gives for part 1. */
static void
test_nearest_part_leads (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (CrucibleMap) map = crucible_map_generate (40, 40, 1);
  CrucibleTrip trips[] = { crucible_trip_across (map, crucible_runs_for_part (1)),
                           crucible_trip_across (map, crucible_runs_for_part (2)) };
  gint64 answer = reference_least_loss (map, &trips[1], NULL, 0) - 2;
  g_autoptr (SolventFinding) alone = explain (map, 1, answer);
  SolventFinding *findings[2] = { NULL };

  g_assert_cmpuint (alone->causes->len, >, 0);
  g_assert_cmpint (crucible_explanation_find_all (map, trips, 2, answer, findings, budget, NULL),
                   ==, 1);
  for (guint i = 0; i < findings[0]->causes->len; i++)
    g_assert_cmpint (((SolventCause *) findings[0]->causes->pdata[i])->confidence, !=,
                     SOLVENT_CONFIDENCE_LEAD);
  solvent_finding_free (findings[0]);
  solvent_finding_free (findings[1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crucible/explain/examples", test_examples);
  g_test_add_func ("/crucible/explain/every-mistake", test_every_mistake);
  g_test_add_func ("/crucible/explain/search-mistakes", test_search_mistakes);
  g_test_add_func ("/crucible/explain/nearest-part-leads", test_nearest_part_leads);
  return g_test_run ();
}
