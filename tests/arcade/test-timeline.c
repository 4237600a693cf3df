#include "core/arcade/kind.h"
#include "core/arcade/solver/solve.h"
#include "core/arcade/timeline/timeline.h"
#include "programs.h"
#include "support.h"

static void
finish (ArcadeTimeline *timeline)
{
  while (timeline->busy)
    arcade_timeline_work (timeline);
}

static void
seek (ArcadeTimeline *timeline, guint64 frame, guint64 step)
{
  arcade_timeline_seek (timeline, frame, step);
  finish (timeline);
}

static ArcadeTimeline *
open_source (const char *source, gboolean inspecting)
{
  g_autoptr (IntcodeProgram) program = program_from_source (source);
  ArcadeTimeline *timeline = arcade_timeline_new (arcade_document_new (program), inspecting);

  finish (timeline);
  return timeline;
}

static void
assert_same_game (const ArcadeGame *a, const ArcadeGame *b)
{
  g_autofree char *a_screen = arcade_screen_to_text (&a->screen);
  g_autofree char *b_screen = arcade_screen_to_text (&b->screen);

  g_assert_cmpuint (a->machine.steps, ==, b->machine.steps);
  g_assert_cmpuint (a->frame, ==, b->frame);
  g_assert_cmpint (a->phase, ==, b->phase);
  g_assert_cmpmem (a->machine.memory, a->machine.size * sizeof (gint64), b->machine.memory,
                   b->machine.size * sizeof (gint64));
  g_assert_cmpstr (a_screen, ==, b_screen);
}

/* Wherever a timeline has been, a new one that opens its history at that place must agree. */
static void
test_any_path_gives_the_same_state (void)
{
  g_autoptr (IntcodeProgram) program = program_flask ();
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  ArcadeDocument *document = arcade_document_new (program);
  g_autoptr (ArcadeTimeline) timeline = NULL;
  g_autoptr (GArray) joystick = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_auto (ArcadeGame) won = { 0 };
  SolventRandom random = { 8 };

  arcade_game_init (&won, program, ARCADE_WIRING_PLAY);
  arcade_solve (&won, joystick, budget, NULL);
  arcade_inputs_splice (&document->inputs, 0, (const gint64 *) joystick->data, joystick->len);
  timeline = arcade_timeline_new (document, FALSE);
  seek (timeline, ARCADE_ANY, ARCADE_ANY);
  assert_same_game (&timeline->game, &won);

  for (int i = 0; i < 80; i++)
    {
      guint64 frame = solvent_random_below (&random, document->inputs.count + 1);
      guint64 step = solvent_random_below (&random, won.machine.steps);
      g_autoptr (ArcadeTimeline) fresh = NULL;
      g_autofree char *said = NULL;
      g_autofree char *fresh_said = NULL;
      ArcadeDocument *copy;

      arcade_timeline_set_inspecting (timeline, i % 3 == 0);
      seek (timeline, i % 2 ? frame : ARCADE_ANY, i % 2 ? ARCADE_ANY : step);
      if (i % 2 && timeline->game.phase == ARCADE_WAITING)
        g_assert_cmpuint (timeline->game.frame, ==, frame);
      if (i > 40 && i % 7 == 0)
        {
          const gint64 inputs[] = { 1, 1, 0, -1, 1, 1, 1, 1 };

          arcade_timeline_write (timeline, program->length + 50, 1, i);
          arcade_timeline_record (timeline, timeline->game.frame, inputs, G_N_ELEMENTS (inputs));
        }

      copy = arcade_document_copy (document);
      arcade_timeline_store_position (timeline, copy);
      fresh = arcade_timeline_new (copy, FALSE);
      finish (fresh);
      assert_same_game (&timeline->game, &fresh->game);
      said = arcade_transcript_to_text (&timeline->transcript, &timeline->game, FALSE, 50, NULL);
      fresh_said = arcade_transcript_to_text (&fresh->transcript, &fresh->game, FALSE, 50, NULL);
      g_assert_cmpstr (said, ==, fresh_said);
    }
}

static void
test_memory_is_bounded (void)
{
  g_autoptr (ArcadeTimeline) timeline =
      open_source ("in [n]\na: add [n], 1, [n]\njmp a\nn: zero 100000", FALSE);

  arcade_timeline_record (timeline, 0, &(gint64){ 0 }, 1);
  seek (timeline, ARCADE_ANY, 30000001);
  g_assert_cmpuint (timeline->checkpoints.bytes, <=, ARCADE_CHECKPOINT_BYTES);
  g_assert_cmpuint (timeline->checkpoints.list->len, >, 20);
  seek (timeline, ARCADE_ANY, 20000001);
  g_assert_cmpint (intcode_machine_read (&timeline->game.machine, 9), ==, 10000000);
}

static void
test_marks (void)
{
  g_autoptr (ArcadeTimeline) timeline =
      open_source ("a: add [20], 1, [20]\nlt [20], 3, [21]\njnz [21], a\nhlt", TRUE);

  arcade_document_marks_set (timeline->document->breakpoints, 8, TRUE);
  seek (timeline, ARCADE_ANY, 0);
  for (int turn = 1; turn <= 2; turn++)
    {
      arcade_timeline_advance (timeline, ARCADE_ANY, ARCADE_ANY);
      finish (timeline);
      g_assert_cmpint (timeline->broke, ==, ARCADE_BREAK_POINT);
      g_assert_cmpint (intcode_machine_read (&timeline->game.machine, 20), ==, turn);
    }

  arcade_document_marks_set (timeline->document->watchpoints, 20, TRUE);
  arcade_timeline_advance (timeline, ARCADE_ANY, ARCADE_ANY);
  finish (timeline);
  g_assert_cmpint (timeline->broke, ==, ARCADE_BREAK_WATCH);
  g_assert_cmpuint (timeline->game.machine.steps, ==, 7);

  seek (timeline, ARCADE_ANY, 6);
  g_assert_cmpint (timeline->recent_writes[0], ==, 21);
  g_assert_cmpint (timeline->recent_writes[1], ==, 20);
  g_assert_cmpint (timeline->recent_writes[2], ==, -1);
}

static void
test_edit_mends_a_fault_or_a_spin (void)
{
  static const char *const sources[] = { "out 7\ndata 77", "out 7\na: jmp a" };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (ArcadeTimeline) timeline = open_source (sources[i], FALSE);

      g_assert_cmpint (timeline->game.phase, ==, i == 0 ? ARCADE_FAULTED : ARCADE_STUCK);
      g_assert_cmpuint (timeline->game.machine.ip, ==, 2);
      arcade_timeline_write (timeline, 2, 1, 99);
      seek (timeline, 0, 0);
      seek (timeline, 0, ARCADE_ANY);
      g_assert_cmpint (timeline->game.phase, ==, ARCADE_HALTED);
    }
}

static void
test_fixture_replays (void)
{
  g_autoptr (ArcadeTimeline) timeline =
      arcade_timeline_new (test_read_fixture (&arcade_kind, "fixtures/v1-arcade.json"), FALSE);
  g_autofree char *text = NULL;

  finish (timeline);
  text = arcade_transcript_to_text (&timeline->transcript, &timeline->game, FALSE, 3, NULL);
  g_assert_cmpstr (text, ==, "…\n-9000000000000000001\n> 1\n-9000000000000000000");
}

static void
test_long_lines_are_shortened (void)
{
  g_autoptr (ArcadeTimeline) timeline =
      open_source ("out 'x'\nout 10\na: out 'A'\nadd [n], -1, [n]\njnz [n], a\nout 10\nout "
                   "'y'\nhlt\nn: data 9000",
                   FALSE);
  g_autofree char *end = g_strnfill (ARCADE_TRANSCRIPT_LONGEST_LINE, 'A');
  g_autofree char *expected = g_strconcat ("x\n…", end, "\ny", NULL);
  g_autofree char *text =
      arcade_transcript_to_text (&timeline->transcript, &timeline->game, TRUE, 20000, NULL);

  g_assert_cmpstr (text, ==, expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arcade/timeline/any-path", test_any_path_gives_the_same_state);
  g_test_add_func ("/arcade/timeline/memory-is-bounded", test_memory_is_bounded);
  g_test_add_func ("/arcade/timeline/marks", test_marks);
  g_test_add_func ("/arcade/timeline/edit-mends", test_edit_mends_a_fault_or_a_spin);
  g_test_add_func ("/arcade/timeline/fixture-replays", test_fixture_replays);
  g_test_add_func ("/arcade/timeline/long-lines", test_long_lines_are_shortened);
  return g_test_run ();
}
