#include "core/crucible/kind.h"
#include "core/crucible/page/state.h"
#include "core/crucible/text/map-text.h"
#include "core/document/document.h"
#include "reference.h"

#define EDIT (SOLVENT_CHANGED_WORK | SOLVENT_CHANGED_FURTHER)
#define AT(x, y) ((CruciblePoint){ x, y })

static CrucibleDocument *
document_of (const char *text)
{
  return crucible_document_new (crucible_map_text_read (text, NULL));
}

static CrucibleSolutions *
solutions (const CrucibleState *state)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (CrucibleSolutions) known = crucible_state_dup_solutions (state);

  return crucible_solutions_complete (known, budget, NULL);
}

/* NULL where nothing is asked, or it makes no sense. */
static SolventQuestion *
reply (const CrucibleState *state)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (SolventQuestion) question = crucible_state_dup_question (state);

  return question != NULL ? solvent_question_answer (question, budget, NULL) : NULL;
}

static CrucibleState *
solved_state (const char *text)
{
  CrucibleState *state = crucible_state_new (crucible_runs_for_part (1));

  crucible_state_load (state, document_of (text), FALSE);
  crucible_state_take_solutions (state, solutions (state));
  return state;
}

static void
assert_map (const CrucibleState *state, const char *expected)
{
  g_autofree char *text = crucible_map_text_write (crucible_state_get_document (state)->map);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_stroke_is_one_edit (void)
{
  g_autoptr (CrucibleState) state = solved_state ("9111\n1111\n");

  g_assert_cmpuint (crucible_state_begin_drag (state, CRUCIBLE_DRAG_PAINT, AT (0, 0)) & EDIT, ==,
                    0);
  g_assert_cmpuint (crucible_state_drag_to (state, AT (1, 0)) & EDIT, ==, SOLVENT_CHANGED_WORK);
  g_assert_cmpuint (crucible_state_drag_to (state, AT (1, 0)), ==, SOLVENT_UNCHANGED);
  g_assert_cmpuint (crucible_state_drag_to (state, AT (7, 0)) & EDIT, ==, EDIT);
  crucible_state_end_drag (state);
  g_assert_cmpuint (crucible_state_drag_to (state, AT (0, 1)), ==, SOLVENT_UNCHANGED);
  g_assert_cmpuint (crucible_state_begin_drag (state, CRUCIBLE_DRAG_PAINT, AT (2, 1)) & EDIT, ==,
                    SOLVENT_CHANGED_WORK);
  assert_map (state, "9999\n1191\n");
}

static void
test_stroke_from_outside (void)
{
  static const struct
  {
    CruciblePoint from, to;
    const char *map;
  } cases[] = {
    { { -1, 1 }, { 1, 1 }, "111\n991\n111\n" },  { { 1, 40 }, { 1, -40 }, "191\n191\n191\n" },
    { { 5, 5 }, { 1, 1 }, "111\n191\n119\n" },   { { -1, 1 }, { -1, 1 }, "111\n111\n111\n" },
    { { -1, 0 }, { -1, 2 }, "111\n111\n111\n" }, { { -3, 0 }, { 0, -3 }, "111\n111\n111\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CrucibleState) state = solved_state ("111\n111\n111\n");

      crucible_state_begin_drag (state, CRUCIBLE_DRAG_PAINT, cases[i].from);
      crucible_state_drag_to (state, cases[i].to);
      assert_map (state, cases[i].map);
    }
}

static void
test_limits (void)
{
  g_autoptr (CrucibleState) state = solved_state (EXAMPLE_MAP);
  g_autoptr (CrucibleDocument) followed = crucible_state_snapshot (state);
  CrucibleDocument *pinned;

  g_assert_cmpuint (crucible_state_choose_runs (state, crucible_runs_for_part (2)) & EDIT, ==, 0);
  crucible_state_load (state, crucible_document_copy (followed), FALSE);
  g_assert_cmpint (crucible_state_get_trip (state).runs.max, ==, 10);

  /* A file keeps the limits that it was saved under, and giving them up can be undone. */
  crucible_state_load (state, crucible_document_copy (followed), TRUE);
  g_assert_cmpint (crucible_state_get_trip (state).runs.max, ==, 3);
  pinned = crucible_state_snapshot (state);
  g_assert_true (crucible_state_choose_runs (state, crucible_runs_for_part (2)) &
                 SOLVENT_CHANGED_WORK);
  g_assert_cmpint (crucible_state_get_trip (state).runs.max, ==, 10);
  crucible_state_revert (state, pinned);
  g_assert_cmpint (crucible_state_get_trip (state).runs.max, ==, 3);
  g_assert_cmpint (crucible_state_get_preference (state).max, ==, 10);
}

static void
test_solutions_follows_edits (void)
{
  g_autoptr (CrucibleState) state = solved_state (EXAMPLE_MAP);
  CrucibleSolutions *late = solutions (state);

  crucible_state_set_step (state, 1000);
  g_assert_cmpuint (crucible_state_get_display (state)->step, ==, 28);
  crucible_state_move_cursor (state, CRUCIBLE_RIGHT, 1);
  g_assert_true (crucible_state_set_loss (state, 0) & CRUCIBLE_CHANGED_TRIP);
  g_assert_cmpuint (crucible_state_take_solutions (state, late), ==, SOLVENT_UNCHANGED);
  g_assert_cmpuint (crucible_state_count_steps (state), ==, 28);

  crucible_state_fail_solutions (state, "Cancelled");
  g_assert_false (crucible_state_get_solutions (state)->answers[0].solved);
  g_assert_cmpuint (crucible_state_get_display (state)->step, ==, 0);
  g_assert_true (crucible_state_solve_again (state) & CRUCIBLE_CHANGED_TRIP);
  crucible_state_take_solutions (state, solutions (state));
  g_assert_cmpuint (crucible_state_get_solutions (state)->answers[1].route->heat_loss, ==, 98);
}

static void
test_questions_go_with_their_map (void)
{
  static const char *const texts[CRUCIBLE_QUESTION_TOPICS] = { "R2 D1 R4", "101" };

  for (int topic = 0; topic < CRUCIBLE_QUESTION_TOPICS; topic++)
    {
      g_autoptr (CrucibleState) state = solved_state (EXAMPLE_MAP);
      SolventQuestion *late;

      crucible_state_ask (state, topic, texts[topic]);
      g_assert_null (crucible_state_dup_question (state));
      crucible_state_show_tab (state, CRUCIBLE_STATE_TAB_CHECK + topic);
      crucible_state_take_reply (state, reply (state));
      g_assert_nonnull (crucible_state_get_comparison (state));
      g_assert_null (crucible_state_dup_question (state));

      /* An edit asks again, and another map does not. */
      crucible_state_set_loss (state, 7);
      g_assert_null (crucible_state_get_comparison (state));
      late = reply (state);
      g_assert_nonnull (late);
      crucible_state_load (state, document_of (SHORT_LAST_RUN_MAP), FALSE);
      g_assert_null (crucible_state_dup_question (state));
      g_assert_cmpuint (crucible_state_take_reply (state, late), ==, SOLVENT_UNCHANGED);
      g_assert_null (crucible_state_get_reply (state, topic));
    }
}

static int
between (SolventRandom *random, int least, int most)
{
  return least + (int) solvent_random_below (random, most - least + 1);
}

static SolventChanges
random_result (CrucibleState *state, SolventRandom *random)
{
  SolventQuestion *answer;

  switch (between (random, 0, 7))
    {
    case 0:
      return crucible_state_fail_solutions (state, "failed");
    case 1:
      return crucible_state_solve_again (state);
    case 2:
      return crucible_state_drop_stale_solutions (state);
    case 3:
      return crucible_state_drop_stale_reply (state, between (random, 0, 1));
    case 4:
    case 5:
      answer = reply (state);
      return answer != NULL ? crucible_state_take_reply (state, answer)
                            : crucible_state_fail_question (state, "failed");
    default:
      return crucible_state_take_solutions (state, solutions (state));
    }
}

static SolventChanges
random_command (CrucibleState *state, SolventRandom *random)
{
  static const char *const texts[] = { "", " ", "RD", "DDR", "9", "14", "?" };
  int x = between (random, -3, 8), y = between (random, -3, 8), number = between (random, -1, 10);
  CrucibleDragKind end = between (random, CRUCIBLE_DRAG_START, CRUCIBLE_DRAG_GOAL);

  switch (between (random, 0, 26))
    {
    case 0:
      return crucible_state_choose_runs (state, (CrucibleRuns){ x / 3, y });
    case 1:
      return crucible_state_reset_ends (state);
    case 2:
      return crucible_state_put_end (state, end);
    case 3:
      return crucible_state_set_loss (state, number);
    case 4:
      return crucible_state_move_cursor (state, between (random, 0, 3), number);
    case 5:
      return crucible_state_go_to_end (state, end);
    case 6:
      return crucible_state_hover (state, AT (x, y));
    case 7:
      return crucible_state_click (state, AT (x, y));
    case 8:
      return crucible_state_begin_drag (state, number & 1 ? end : CRUCIBLE_DRAG_PAINT, AT (x, y));
    case 9:
    case 10:
      return crucible_state_drag_to (state, AT (x, y));
    case 11:
      return crucible_state_end_drag (state);
    case 12:
      return crucible_state_set_painting (state, number & 1);
    case 13:
      return crucible_state_set_brush (state, number);
    case 14:
      return crucible_state_show_tab (state, between (random, 0, CRUCIBLE_STATE_TABS));
    case 15:
      return crucible_state_set_step (state, number);
    case 16:
      return crucible_state_toggle_costs (state);
    case 17:
      return crucible_state_set_frontier (state, between (random, 0, 40));
    case 18:
      return crucible_state_choose_cause (state, number);
    case 19:
      return crucible_state_ask (state, number & 1, texts[between (random, 0, 6)]);
    default:
      return random_result (state, random);
    }
}

static void
assert_sound (const CrucibleState *state)
{
  const CrucibleDocument *document = crucible_state_get_document (state);
  const CrucibleStateDisplay *display = crucible_state_get_display (state);
  const CrucibleSolutions *known = crucible_state_get_solutions (state);
  const CrucibleRoute *route = known->answers[0].route;
  const SolventQuestion *compared = crucible_state_get_comparison (state);
  const CrucibleQuestionSubject *subject = compared != NULL ? compared->subject : NULL;
  CrucibleTrip trip = crucible_state_get_trip (state);

  g_assert_true (crucible_map_contains (document->map, document->start));
  g_assert_true (crucible_map_contains (document->map, document->goal));
  g_assert_true (crucible_map_contains (document->map, display->cursor));
  g_assert_true (!display->hovering || crucible_map_contains (document->map, display->hovered));
  g_assert_cmpuint (display->step, <=, route != NULL ? route->moves : 0);
  g_assert_true (display->frontier == CRUCIBLE_STATE_SEARCH_OVER ||
                 (known->costs != NULL && display->frontier <= known->highest_cost));
  g_assert_true (compared == NULL ||
                 (subject->map == document->map && crucible_trip_equal (&subject->trip, &trip)));
  if (known->answers[0].solved)
    assert_route (known->map, &known->answers[0].trip, route,
                  reference_least_loss (known->map, &known->answers[0].trip, NULL, 0));
}

static GBytes *
saved_form (const CrucibleState *state)
{
  g_autoptr (CrucibleDocument) snapshot = crucible_state_snapshot (state);

  return solvent_document_write (&crucible_kind, snapshot);
}

/* Whatever a command does, it says so. */
static void
try_command (CrucibleState *state, SolventRandom *random)
{
  g_autoptr (GBytes) before = saved_form (state), after = NULL;
  g_autoptr (CrucibleSolutions) asked = crucible_state_dup_solutions (state);
  CrucibleStateDisplay display = *crucible_state_get_display (state);
  SolventChanges changes = random_command (state, random);
  CrucibleTrip trip = crucible_state_get_trip (state);

  after = saved_form (state);
  g_assert_cmpint (g_bytes_equal (before, after), ==,
                   !(changes & (SOLVENT_CHANGED_WORK | SOLVENT_CHANGED_PLACE)));
  if (changes == SOLVENT_UNCHANGED)
    g_assert_cmpmem (&display, sizeof display, crucible_state_get_display (state), sizeof display);
  if (!(changes & CRUCIBLE_CHANGED_TRIP))
    g_assert_true (asked->map == crucible_state_get_document (state)->map &&
                   crucible_trip_equal (&asked->answers[0].trip, &trip));
}

static void
test_random_commands (void)
{
  g_autoptr (CrucibleState) state = crucible_state_new (crucible_runs_for_part (1));
  SolventRandom random = { 11 };

  for (int round = 0; round < 60; round++)
    {
      int width = between (&random, 1, 6), height = between (&random, 1, 6);
      CrucibleDocument *first;

      crucible_state_load (state, crucible_document_new (random_map (&random, width, height)),
                           FALSE);
      first = crucible_state_snapshot (state);
      for (int i = 0; i < 150; i++)
        {
          if (i == 100)
            crucible_state_revert (state, first);
          try_command (state, &random);
          assert_sound (state);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crucible/state/stroke-is-one-edit", test_stroke_is_one_edit);
  g_test_add_func ("/crucible/state/stroke-from-outside", test_stroke_from_outside);
  g_test_add_func ("/crucible/state/limits", test_limits);
  g_test_add_func ("/crucible/state/solutions-follows-edits", test_solutions_follows_edits);
  g_test_add_func ("/crucible/state/questions-go-with-their-map", test_questions_go_with_their_map);
  g_test_add_func ("/crucible/state/random-commands", test_random_commands);
  return g_test_run ();
}
