/* The inspector's questions, the console's lines, and Explain, as the page's state has them. */
#include "core/arcade/page/state.h"
#include "core/intcode/machine/numbers.h"
#include "core/intcode/machine/search.h"
#include "programs.h"
#include "support.h"

#define ECHO                                                                                       \
  "a: out '>'\nb: in [c]\neq [c], 10, [t]\njz [t], b\nout 'k'\nout 10\njmp a\nc: data 0\nt: data " \
  "0"

static const SolventFinding *
finding_of (const ArcadeState *state)
{
  return solvent_question_get_finding (arcade_state_get_question (state));
}

/* Does what the model would, until all has come to rest. */
static SolventChanges
run (ArcadeState *state, SolventChanges changes)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  const SolventQuestion *question = arcade_state_get_question (state);
  const ArcadeSearchBack *search_back = arcade_state_get_search_back (state);

  if (search_back != NULL && search_back->outcome == ARCADE_SEARCH_BACK_UNDER_WAY)
    {
      g_autoptr (ArcadeDocument) document = arcade_state_snapshot (state);
      ArcadeSearchBack found = *search_back;

      g_assert_true (arcade_search_back_run (&found, document, budget, NULL));
      changes |= arcade_state_end_search_back (state, &found);
    }
  if (question != NULL && question->findings == NULL)
    {
      g_autoptr (GError) error = NULL;
      SolventQuestion *reply = solvent_question_answer (question, budget, &error);

      changes |= arcade_state_take_reply (
          state, error == NULL ? reply : solvent_question_fail (question, error->message));
    }
  while (arcade_state_is_active (state))
    changes |= arcade_state_tick (state, 0.1);
  return changes;
}

/* Takes @program. */
static ArcadeState *
open_program (IntcodeProgram *program)
{
  ArcadeState *state = arcade_state_new ();

  arcade_state_set_speed (state, ARCADE_SPEED_INSTANT);
  run (state, arcade_state_load (state, arcade_document_new (program)));
  intcode_program_unref (program);
  return state;
}

static const ArcadeDocument *
document_of (const ArcadeState *state)
{
  return arcade_state_get_timeline (state)->document;
}

static guint64
steps_of (const ArcadeState *state)
{
  return arcade_state_get_game (state)->machine.steps;
}

static void
assert_finds (ArcadeState *state, ArcadeSearchBack search_back, guint64 step, const char *expected)
{
  g_autofree char *text = NULL;

  run (state, arcade_state_search_back (state, search_back));
  text = arcade_search_back_describe (arcade_state_get_search_back (state), document_of (state));
  g_assert_cmpuint (steps_of (state), ==, step);
  assert_contains (text, expected);
}

/* The last step before @end that writes to @address or draws @tile, by one plain run; or @end. */
static guint64
find_naively (const ArcadeDocument *document, guint64 end, gssize address, ArcadePoint tile)
{
  g_auto (IntcodeMachine) machine = { 0 };
  guint64 found = end, inputs = 0, outputs = 0;
  gint64 triple[3] = { 0 };
  IntcodeStep step;

  intcode_machine_init (&machine, document->program);
  intcode_machine_write (&machine, 0, 2);
  while (machine.steps < end)
    if (intcode_machine_step (&machine, &step) == INTCODE_NEEDS_INPUT)
      intcode_machine_feed (&machine, document->inputs.values[inputs++]);
    else if (step.instruction.operation->opcode == INTCODE_OUTPUT)
      {
        triple[outputs++ % 3] = step.result;
        if (address < 0 && outputs % 3 == 0 && triple[0] == tile.x && triple[1] == tile.y)
          found = machine.steps - 1;
      }
    else if (address >= 0 && step.written == address)
      found = machine.steps - 1;
  return found;
}

static void
test_search_backs_match_naive (void)
{
  g_autoptr (ArcadeState) state = open_program (program_flask ());
  SolventRandom random = { 16 };
  guint far = 0, near = 0, none = 0;

  run (state, arcade_state_play (state));
  for (int i = 0; i < 60; i++)
    {
      guint64 from = solvent_random_below (&random, 60000), expected;
      ArcadeSearchBack search_back = { i % 2 ? ARCADE_SEARCH_BACK_TILE : ARCADE_SEARCH_BACK_WRITE,
                                       0,
                                       1,
                                       { (int) solvent_random_below (&random, 50),
                                         (int) solvent_random_below (&random, 20) } };

      arcade_state_set_inspecting (state, TRUE);
      run (state, arcade_state_seek_step (state, (gint64) from));
      search_back.first =
          i % 4 == 0 ? (gsize) MAX (arcade_state_get_timeline (state)->recent_writes[i % 7], 0)
                     : solvent_random_below (&random, document_of (state)->program->length);
      expected = find_naively (document_of (state), from, i % 2 ? -1 : (gssize) search_back.first,
                               search_back.tile);
      run (state, arcade_state_search_back (state, search_back));
      g_assert_cmpuint (steps_of (state), ==, expected);
      g_assert_cmpuint (arcade_state_get_search_back (state)->home, ==, from);
      far += from - expected > 20000;
      near += from - expected < 1000 && from != expected;
      none += from == expected;
    }
  g_assert_cmpuint (MIN (far, MIN (near, none)), >, 3);
}

static void
test_run_backward (void)
{
  g_autoptr (ArcadeState) state = open_program (
      program_from_source ("a: add [20], 1, [20]\nlt [20], 2, [21]\njnz [21], a\nhlt"));
  const ArcadeSearchBack back = { ARCADE_SEARCH_BACK_MARK };

  arcade_state_toggle_mark (state, ARCADE_STATE_BREAKPOINT, 8);
  arcade_state_toggle_mark (state, ARCADE_STATE_WATCHPOINT, 20);
  assert_finds (state, back, 5, "the breakpoint at 8");
  assert_finds (state, back, 4, "at 0 wrote 2 to 20");
  assert_finds (state, back, 2, "the breakpoint at 8");
  assert_finds (state, back, 1, "at 0 wrote 1 to 20");
  assert_finds (state, back, 0, "to the start");
  g_assert_cmpuint (arcade_state_get_search_back (state)->home, ==, 7);

  run (state, arcade_state_next_step (state));
  g_assert_null (arcade_state_get_search_back (state));

  /* One that is still under way must not pull the game back later. */
  arcade_state_search_back (state, back);
  g_assert_true (arcade_state_next_step (state) & ARCADE_CHANGED_SEARCH_BACK);
  g_assert_null (arcade_state_get_search_back (state));
}

static void
test_fill_and_name (void)
{
  g_autoptr (ArcadeState) state =
      open_program (program_from_source ("mov 5, [20]\nout 1\nin [21]\nout 2\nhlt"));
  const IntcodeMachine *machine = &arcade_state_get_game (state)->machine;

  g_assert_cmphex (arcade_state_name (state, 20, "2x"), ==, SOLVENT_UNCHANGED);
  g_assert_true (arcade_state_name (state, 20, "lives") & SOLVENT_CHANGED_WORK);
  g_assert_cmphex (arcade_state_name (state, 20, "lives"), ==, SOLVENT_UNCHANGED);
  g_assert_cmphex (arcade_state_name (state, 21, "lives"), ==, SOLVENT_UNCHANGED);

  g_assert_cmphex (arcade_state_write (state, 20, 3, 7) &
                       (SOLVENT_CHANGED_WORK | SOLVENT_CHANGED_FURTHER),
                   ==, SOLVENT_CHANGED_WORK);
  for (gsize address = 19; address <= 23; address++)
    g_assert_cmpint (intcode_machine_read (machine, address), ==,
                     address > 19 && address < 23 ? 7 : 0);
  g_assert_false (arcade_state_write (state, 100, ARCADE_MAX_EDITS, 1) & SOLVENT_CHANGED_WORK);
  g_assert_cmpint (intcode_machine_read (machine, 100), ==, 0);

  run (state, arcade_state_send (state, &(gint64){ 9 }, 1));
  assert_finds (state, (ArcadeSearchBack){ ARCADE_SEARCH_BACK_WRITE, 30, 1 }, 5,
                "Nothing has written to 30");
  assert_finds (state, (ArcadeSearchBack){ ARCADE_SEARCH_BACK_WRITE, 20, 2 }, 2,
                "at 6 is about to write 9 to 21");
  assert_finds (state, (ArcadeSearchBack){ ARCADE_SEARCH_BACK_WRITE, 20, 1 }, 2,
                "You wrote 7 to 20 (lives)");
  run (state, arcade_state_previous_step (state));
  assert_finds (state, (ArcadeSearchBack){ ARCADE_SEARCH_BACK_WRITE, 20, 1 }, 0,
                "write 5 to 20 (lives)");

  run (state, arcade_state_restart (state));
  g_assert_cmpstr (intcode_names_get (document_of (state)->names, 20), ==, "lives");
}

static void
test_search (void)
{
  static const struct
  {
    const char *text;
    gssize from;
    gboolean backward;
    gsize address, place, total;
  } cases[] = {
    { "7", -1, FALSE, 1, 1, 3 },
    { "7", 1, FALSE, 3, 2, 3 },
    { "7", 8, FALSE, 1, 1, 3 },
    { "7", 1, TRUE, 8, 3, 3 },
    { "7", 8, TRUE, 3, 2, 3 },
    { "7, -1", -1, FALSE, 1, 1, 1 },
    { "Hi", -1, FALSE, 4, 1, 1 },
    { "'42'", -1, FALSE, 6, 1, 1 },
    { "42" },
    { "" },
  };
  g_autoptr (IntcodeProgram) program = program_from_source ("data 99, 7, -1, 7, \"Hi42\", 7");
  g_auto (IntcodeMachine) machine = { 0 };

  intcode_machine_init (&machine, program);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      IntcodeSearch found = { 0 };

      g_assert_cmpint (
          intcode_search (&found, &machine, cases[i].text, cases[i].from, cases[i].backward, NULL),
          ==, cases[i].total > 0);
      g_assert_cmpuint (found.address, ==, cases[i].address);
      g_assert_cmpuint (found.place, ==, cases[i].place);
      g_assert_cmpuint (found.total, ==, cases[i].total);
    }
}

static void
type_line (ArcadeState *state, const char *line)
{
  g_autoptr (GArray) inputs = intcode_numbers_parse_input (line, TRUE, NULL);

  run (state, arcade_state_send (state, (const gint64 *) inputs->data, inputs->len));
}

static void
test_lines (void)
{
  g_autoptr (ArcadeState) state = open_program (program_from_source (ECHO));
  const ArcadeTimeline *timeline = arcade_state_get_timeline (state);
  g_autoptr (GString) typed = g_string_new (NULL);
  g_autofree char *text = NULL;

  arcade_state_set_ascii (state, TRUE);
  type_line (state, "go");
  type_line (state, "");
  type_line (state, "north");
  text = arcade_transcript_to_text (&timeline->transcript, &timeline->game, TRUE, 11, typed);
  g_assert_cmpstr (text, ==, "…\n\n>north\nk\n>");
  g_assert_cmpmem (typed->str, typed->len, "\0\0\0\0\0\0\1\1\1\1\1\1\0\0\0", 15);

  /* A click on Rewind lasts a moment. */
  arcade_state_rewind (state, TRUE);
  for (int i = 0; i < 3; i++)
    arcade_state_tick (state, 0.1);
  run (state, arcade_state_rewind (state, FALSE));
  g_assert_cmpuint (timeline->game.frame, ==, 4);
  run (state, arcade_state_previous_frame (state));
  g_assert_cmpuint (timeline->game.frame, ==, 3);
  run (state, arcade_state_back_off (state));
  g_assert_cmpuint (timeline->game.frame, ==, 0);
  run (state, arcade_state_next_frame (state));
  g_assert_cmpuint (timeline->game.frame, ==, 3);

  type_line (state, "süd");
  g_assert_cmphex (arcade_state_browse_lines (state, 1), ==, SOLVENT_UNCHANGED);
  arcade_state_browse_lines (state, -1);
  g_assert_cmpstr (arcade_state_get_earlier_line (state), ==, "süd");
  arcade_state_browse_lines (state, -1);
  g_assert_cmpstr (arcade_state_get_earlier_line (state), ==, "north");

  /* What is opened again has the lines of its timeline. */
  run (state, arcade_state_load (state, arcade_state_snapshot (state)));
  g_assert_null (arcade_state_get_earlier_line (state));
  arcade_state_browse_lines (state, -9);
  g_assert_cmpstr (arcade_state_get_earlier_line (state), ==, "go");
}

static void
test_explain (void)
{
  g_autoptr (ArcadeState) state = open_program (program_flask ());

  run (state, arcade_state_ask (state, ARCADE_QUESTION_ANSWER, " 158 "));
  g_assert_cmpint (finding_of (state)->verdict, ==, SOLVENT_VERDICT_RIGHT);
  run (state, arcade_state_ask (state, ARCADE_QUESTION_ANSWER_2, "158"));
  g_assert_cmpint (finding_of (state)->verdict, ==, SOLVENT_VERDICT_EXPLAINED);
  /* The score is 160 for a while too. */
  run (state, arcade_state_ask (state, ARCADE_QUESTION_ANSWER, "160"));
  assert_contains (finding_of (state)->text, "Part 1: 160 is too high");
  assert_contains (finding_of (state)->text, "Test My Solver");
  run (state, arcade_state_ask (state, ARCADE_QUESTION_ANSWER, "many"));
  g_assert_cmpint (finding_of (state)->verdict, ==, SOLVENT_VERDICT_UNKNOWN);
  g_assert_false (run (state, arcade_state_ask (state, ARCADE_QUESTION_LOG, "hello")) &
                  SOLVENT_CHANGED_WORK);
  assert_contains (finding_of (state)->text, "no joystick moves");
  run (state, arcade_state_ask (state, ARCADE_QUESTION_ANSWER, ""));
  g_assert_null (arcade_state_get_question (state));
}

static void
test_replay (void)
{
  g_autoptr (ArcadeState) state = open_program (program_flask ());
  g_autofree char *log = NULL;
  gint64 moves[40];

  run (state, arcade_state_play (state));
  memcpy (moves, document_of (state)->inputs.values, sizeof moves);
  moves[25] = moves[25] == 0 ? 1 : 0;
  log = intcode_numbers_to_text (moves, G_N_ELEMENTS (moves));

  g_assert_true (run (state, arcade_state_ask (state, ARCADE_QUESTION_LOG, log)) &
                 SOLVENT_CHANGED_WORK);
  g_assert_cmpuint (arcade_state_get_game (state)->frame, ==, 25);
  g_assert_cmpint (document_of (state)->inputs.values[25], ==, moves[25]);
  run (state, arcade_state_seek (state, 0));
  g_assert_false (run (state, arcade_state_show_replay (state)) & SOLVENT_CHANGED_WORK);
  g_assert_cmpuint (arcade_state_get_game (state)->frame, ==, 25);

  /* A wrong output leads to the instruction that gives the right one. */
  run (state, arcade_state_ask (state, ARCADE_QUESTION_LOG, "0, 0, 1\n77, 0, 1"));
  g_assert_cmpuint (arcade_state_get_game (state)->outputs, ==, 3);
  g_assert_cmpuint (arcade_state_get_game (state)->machine.ip, ==,
                    arcade_question_get_replay (arcade_state_get_question (state))->address);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arcade/workbench/search-backs-match-naive", test_search_backs_match_naive);
  g_test_add_func ("/arcade/workbench/run-backward", test_run_backward);
  g_test_add_func ("/arcade/workbench/fill-and-name", test_fill_and_name);
  g_test_add_func ("/arcade/workbench/search", test_search);
  g_test_add_func ("/arcade/workbench/lines", test_lines);
  g_test_add_func ("/arcade/workbench/explain", test_explain);
  g_test_add_func ("/arcade/workbench/replay", test_replay);
  return g_test_run ();
}
