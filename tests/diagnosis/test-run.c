/* Whole test runs, on solvers that are only functions. */
#include "core/diagnosis/test-run.h"
#include "core/arcade/diagnosis/test-suite.h"
#include "core/crucible/diagnosis/mistake.h"
#include "core/crucible/diagnosis/test-maps.h"
#include "core/crucible/diagnosis/test-suite.h"
#include "core/crucible/text/map-text.h"
#include "support.h"

/* Fills in @run, or leaves it with the right answers in @got. */
typedef void Solver (SolventSolverRun *run, gconstpointer data);

typedef struct
{
  SolventTestSetup setup;
  SolventTestRun *test_run;
  SolventTestReport report;
} Outcome;

static void
outcome_clear (Outcome *self)
{
  solvent_test_report_clear (&self->report);
  solvent_test_run_free (self->test_run);
  g_clear_pointer (&self->setup.own, solvent_test_case_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)

static Outcome
test_solver (const SolventTestSuite *suite, const char *own, Solver *solver, gconstpointer data)
{
  Outcome self = { { 1 } };
  const GPtrArray *plan;

  if (own != NULL)
    self.setup.own = suite->read_own (&self.setup, own, NULL);
  self.test_run = solvent_test_run_new (suite, &self.setup, 0);
  while ((plan = solvent_test_run_plan (self.test_run))->len > 0)
    for (guint i = 0, wanted = TRUE; wanted && i < plan->len; i++)
      {
        SolventTestCase *test_case = solvent_test_case_ref (plan->pdata[i]);
        g_auto (SolventSolverRun) run = { test_case,
                                          { test_case->expected[0], test_case->expected[1] },
                                          .err = g_strdup ("") };

        solver (&run, data);
        run.out = run.fate != SOLVENT_SOLVER_RUN_ENDED
                      ? g_strdup ("")
                      : g_strdup_printf ("%d\n%d\n", (int) run.got[0], (int) run.got[1]);
        wanted = solvent_test_run_tell (self.test_run, &run);
      }
  solvent_test_run_report (self.test_run, &self.report);
  return self;
}

static char *
make_own_map (void)
{
  g_autoptr (CrucibleMap) map = crucible_map_generate (40, 40, 1);

  return crucible_map_text_write (map);
}

static void
assert_causes (const Outcome *outcome, const char *verdict, const char *ids)
{
  const GPtrArray *causes = outcome->report.finding->causes;
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < causes->len; i++)
    g_string_append_printf (found, " %s", ((SolventCause *) causes->pdata[i])->mistake->id);
  g_assert_cmpstr (outcome->report.finding->id, ==, verdict);
  g_assert_cmpstr (found->str, ==, ids);
}

static void
make_mistakes (SolventSolverRun *run, gconstpointer hypothesis)
{
  for (guint part = 0; part < 2; part++)
    {
      run->got[part] = crucible_test_suite.run_faulty_solver (run->test_case, part, hypothesis, 0);
      if (run->got[part] == SOLVENT_TEST_CASE_NO_ANSWER)
        run->fate = SOLVENT_SOLVER_RUN_CRASHED;
    }
}

static void
test_several_mistakes (void)
{
  g_auto (Outcome) two =
      test_solver (&crucible_test_suite, NULL, make_mistakes,
                   &(SolventHypothesis){ 3,
                                         { { CRUCIBLE_MISTAKE_COUNTS_START },
                                           { CRUCIBLE_MISTAKE_REVERSAL },
                                           { CRUCIBLE_MISTAKE_WIDTH_AND_HEIGHT, 1 } } });
  g_auto (Outcome) three =
      test_solver (&crucible_test_suite, NULL, make_mistakes,
                   &(SolventHypothesis){ 3,
                                         { { CRUCIBLE_MISTAKE_COUNTS_CELL_LEFT },
                                           { CRUCIBLE_MISTAKE_SETS_OFF_EAST },
                                           { CRUCIBLE_MISTAKE_NO_MINIMUM_AT_GOAL } } });

  assert_causes (&two, "failed", " counts-start reversal");
  g_assert_cmpstr (two.report.failure->test_case->text, ==, "11111\n11111\n11111\n11111\n11111\n");
  assert_causes (&three, "failed", " counts-cell-left sets-off-east no-minimum-at-goal");
}

/* Right on its own input by luck, and on hardly any other in part 2. */
static void
be_lucky (SolventSolverRun *run, gconstpointer data)
{
  static const SolventHypothesis hypothesis = {
    2, { { CRUCIBLE_MISTAKE_SETS_OFF_EAST }, { CRUCIBLE_MISTAKE_NO_MINIMUM_AT_GOAL } }
  };

  if (run->test_case->rank != SOLVENT_TEST_CASE_OWN)
    run->got[1] = crucible_test_suite.run_faulty_solver (run->test_case, 1, &hypothesis, 0);
}

static void
test_two_mistakes_in_one_part (void)
{
  g_autofree char *own = make_own_map ();
  g_auto (Outcome) outcome = test_solver (&crucible_test_suite, own, be_lucky, NULL);

  assert_causes (&outcome, "failed", " sets-off-east no-minimum-at-goal");
  g_assert_false (outcome.report.own_size);
}

static void
test_only_squares_earn_a_warning (void)
{
  g_autofree char *own = make_own_map ();
  g_auto (Outcome) outcome =
      test_solver (&crucible_test_suite, own, make_mistakes,
                   &(SolventHypothesis){ 1, { { CRUCIBLE_MISTAKE_WIDTH_AND_HEIGHT, 1 } } });

  assert_causes (&outcome, "passed", " width-and-height");
}

/* It does so where the map starts with a 9. */
static void
come_to_grief (SolventSolverRun *run, gconstpointer fate)
{
  if (run->test_case->text[0] == '9')
    run->fate = GPOINTER_TO_UINT (fate);
}

static void
be_slow (SolventSolverRun *run, gconstpointer data)
{
  run->strain = 0.5;
  come_to_grief (run, GUINT_TO_POINTER (SOLVENT_SOLVER_RUN_STOPPED));
}

static void
test_mishaps_name_no_mistake (void)
{
  g_autofree char *own = make_own_map ();
  g_auto (Outcome) slow = test_solver (&crucible_test_suite, own, be_slow, NULL);

  for (guint fate = SOLVENT_SOLVER_RUN_CRASHED; fate <= SOLVENT_SOLVER_RUN_STOPPED; fate++)
    {
      g_auto (Outcome) outcome =
          test_solver (&crucible_test_suite, own, come_to_grief, GUINT_TO_POINTER (fate));

      assert_causes (&outcome, "failed", "");
    }
  assert_causes (&slow, "passed", "");
  assert_contains (slow.report.notes->pdata[0], "unanswered");
}

static void
err_on_own_input (SolventSolverRun *run, gconstpointer data)
{
  if (run->test_case->rank == SOLVENT_TEST_CASE_OWN)
    run->got[0] = 282; /* what a separate solver that keys by the cell alone gave */
}

static void
test_explain_has_a_say (void)
{
  g_autofree char *own = make_own_map ();
  g_auto (Outcome) outcome = test_solver (&crucible_test_suite, own, err_on_own_input, NULL);
  const GPtrArray *causes = outcome.report.finding->causes;
  gboolean named = FALSE;

  g_assert_true (outcome.report.fails_on_own && outcome.report.failure == outcome.report.own);
  for (guint i = 0; i < causes->len; i++)
    named |= g_str_equal (((SolventCause *) causes->pdata[i])->mistake->id, "seen-by-cell");
  g_assert_true (named);
}

/* As one does that walls in the paddle's row, by its address in the user's own game. */
static void
patch_memory (SolventSolverRun *run, gconstpointer data)
{
  if (run->test_case->rank != SOLVENT_TEST_CASE_OWN)
    run->got[1] = arcade_test_suite.run_faulty_solver (
        run->test_case, 1, &(SolventHypothesis){ 1, { { GPOINTER_TO_UINT (data) } } }, 0);
}

static void
test_a_cheat_is_not_blamed (void)
{
  g_autoptr (SolventTestCase) own =
      solvent_test_suite_make (&arcade_test_suite, &(SolventTestSetup){ 7 }, 3);
  guint still = 0;

  while (!g_str_equal (arcade_test_suite.get_mistake (still)->id, "joystick-still"))
    still++;
  {
    g_auto (Outcome) outcome =
        test_solver (&arcade_test_suite, own->text, patch_memory, GUINT_TO_POINTER (still));

    assert_causes (&outcome, "passed", "");
    assert_contains (outcome.report.notes->pdata[0], "Part 2 could be tested only on your own");
  }
}

/* The rules, with limits for each direction. */
typedef struct
{
  CrucibleRuns runs[CRUCIBLE_DIRECTIONS];
  int least_last[CRUCIBLE_DIRECTIONS];
  guint reverses; /* a bit for each direction that it may reverse from */
} Rules;

#define SIDE 17
#define FAR 10000

/* Tries every run from @cell after one in direction @last. Returns whether it lowered a loss. */
static gboolean
relax (const CrucibleMap *map,
       const Rules *rules,
       int losses[SIDE][SIDE][CRUCIBLE_DIRECTIONS + 1],
       CruciblePoint cell,
       CrucibleDirection last)
{
  gboolean lowered = FALSE;

  for (CrucibleDirection next = 0; next < CRUCIBLE_DIRECTIONS; next++)
    {
      int loss = losses[cell.y][cell.x][last];
      int room = MIN (rules->runs[next].max, crucible_map_room (map, cell, next));

      if (next == last || (next == (last ^ 2) && !(rules->reverses & 1U << last)))
        continue;
      for (int run = 1; run <= room; run++)
        {
          CruciblePoint to = crucible_point_move (cell, next, run);
          int *ends = losses[to.y][to.x];

          loss += crucible_map_loss (map, to);
          if (run >= rules->least_last[next])
            ends[CRUCIBLE_DIRECTIONS] = MIN (ends[CRUCIBLE_DIRECTIONS], loss);
          if (run >= rules->runs[next].min && loss < ends[next])
            {
              ends[next] = loss;
              lowered = TRUE;
            }
        }
    }
  return lowered;
}

static int
solve (const CrucibleMap *map, const Rules *rules)
{
  int losses[SIDE][SIDE][CRUCIBLE_DIRECTIONS + 1];
  gboolean lowered = TRUE;

  for (int i = 0; i < SIDE * SIDE; i++)
    for (int way = 0; way <= CRUCIBLE_DIRECTIONS; way++)
      losses[i / SIDE][i % SIDE][way] = i == 0 ? 0 : FAR;
  while (lowered)
    {
      lowered = FALSE;
      for (int i = 0; i < map->width * map->height * CRUCIBLE_DIRECTIONS; i++)
        lowered |= relax (map, rules, losses,
                          (CruciblePoint){ i / 4 % map->width, i / 4 / map->width }, i % 4);
    }
  return losses[map->height - 1][map->width - 1][CRUCIBLE_DIRECTIONS];
}

/* Only by the maps that every seed gives. */
static gboolean
is_found_out (const Rules *right, const Rules *wrong)
{
  for (guint index = 0; index < CRUCIBLE_TEST_MAPS; index++)
    {
      SolventRandom random = { 0 };
      g_autoptr (CrucibleMap) map = crucible_test_maps_make (index, TRUE, &random);

      if (map != NULL && random.state == 0 && solve (map, wrong) != solve (map, right))
        return TRUE;
    }
  return FALSE;
}

static void
test_each_rule_in_each_direction (void)
{
  g_autoptr (GString) missed = g_string_new (NULL);

  for (int part = 1; part <= CRUCIBLE_PARTS; part++)
    for (CrucibleDirection way = 0; way < CRUCIBLE_DIRECTIONS; way++)
      {
        CrucibleRuns runs = crucible_runs_for_part (part);
        Rules right = { { runs, runs, runs, runs }, { runs.min, runs.min, runs.min, runs.min } };
        Rules wrong[] = { right, right, right, right, right, right, right };

        wrong[0].reverses = 1U << way;
        wrong[1].runs[way].max = 0;
        wrong[2].runs[way].max++;
        wrong[3].runs[way].max--;
        wrong[4].runs[way].min++;
        wrong[5].runs[way].min--;
        wrong[6].least_last[way]--;
        /* Part 1 has no minimum to lower, and no route ends going left or up. */
        for (guint i = 0; i < (part == 1 ? 5U : way < CRUCIBLE_LEFT ? 7U : 6U); i++)
          if (!is_found_out (&right, &wrong[i]))
            g_string_append_printf (missed, " %d%c%u", part, CRUCIBLE_DIRECTION_LETTERS[way], i);
      }
  g_assert_cmpstr (missed->str, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagnosis/run/each-rule", test_each_rule_in_each_direction);
  g_test_add_func ("/diagnosis/run/several-mistakes", test_several_mistakes);
  g_test_add_func ("/diagnosis/run/one-part", test_two_mistakes_in_one_part);
  g_test_add_func ("/diagnosis/run/only-squares", test_only_squares_earn_a_warning);
  g_test_add_func ("/diagnosis/run/mishaps", test_mishaps_name_no_mistake);
  g_test_add_func ("/diagnosis/run/explain", test_explain_has_a_say);
  g_test_add_func ("/diagnosis/run/cheat", test_a_cheat_is_not_blamed);
  return g_test_run ();
}
