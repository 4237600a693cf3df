#include "core/arcade/session.h"
#include "core/arcade/solver.h"
#include "programs.h"
#include "support.h"

static void
finish (ArcadeSession *session)
{
  while (session->busy)
    arcade_session_work (session);
}

static void
seek (ArcadeSession *session, guint64 frame, guint64 step)
{
  arcade_session_seek (session, frame, step);
  finish (session);
}

static ArcadeSession *
open_source (const char *source, gboolean inspecting)
{
  g_autoptr (IntcodeProgram) program = program_from_source (source);
  ArcadeSession *session = arcade_session_new (arcade_document_new (program), inspecting);

  finish (session);
  return session;
}

static void
assert_same_game (const ArcadeGame *a, const ArcadeGame *b)
{
  g_autofree char *a_screen = arcade_screen_to_text (&a->screen);
  g_autofree char *b_screen = arcade_screen_to_text (&b->screen);

  g_assert_cmpuint (a->machine.steps, ==, b->machine.steps);
  g_assert_cmpuint (a->frame, ==, b->frame);
  g_assert_cmpint (a->state, ==, b->state);
  g_assert_cmpmem (a->machine.memory, a->machine.size * sizeof (gint64), b->machine.memory,
                   b->machine.size * sizeof (gint64));
  g_assert_cmpstr (a_screen, ==, b_screen);
}

/* Wherever a session has been, a new one that opens its history at that place must agree. */
static void
test_any_path_gives_the_same_state (void)
{
  g_autoptr (IntcodeProgram) program = program_flask ();
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  ArcadeDocument *document = arcade_document_new (program);
  g_autoptr (ArcadeSession) session = NULL;
  g_auto (ArcadeGame) won = { 0 };
  SolventRandom random = { 8 };

  arcade_game_init (&won, program, ARCADE_WIRING_PLAY);
  arcade_solve (&won, document->inputs, budget, NULL);
  session = arcade_session_new (document, FALSE);
  seek (session, ARCADE_ANY, ARCADE_ANY);
  assert_same_game (&session->game, &won);

  for (int i = 0; i < 80; i++)
    {
      guint64 frame = solvent_random_below (&random, document->inputs->len + 1);
      guint64 step = solvent_random_below (&random, won.machine.steps);
      g_autoptr (ArcadeSession) fresh = NULL;
      g_autofree char *said = NULL;
      g_autofree char *fresh_said = NULL;
      ArcadeDocument *copy;

      arcade_session_set_inspecting (session, i % 3 == 0);
      seek (session, i % 2 ? frame : ARCADE_ANY, i % 2 ? ARCADE_ANY : step);
      if (i % 2 && session->game.state == ARCADE_WAITING)
        g_assert_cmpuint (session->game.frame, ==, frame);
      if (i > 40 && i % 7 == 0)
        {
          const gint64 inputs[] = { 1, 1, 0, -1, 1, 1, 1, 1 };

          arcade_session_write (session, program->length + 50, i);
          arcade_session_record (session, session->game.frame, inputs, G_N_ELEMENTS (inputs));
        }

      copy = arcade_document_copy (document);
      arcade_session_store_position (session, copy);
      fresh = arcade_session_new (copy, FALSE);
      finish (fresh);
      assert_same_game (&session->game, &fresh->game);
      said = arcade_transcript_to_text (&session->transcript, &session->game, FALSE, 50);
      fresh_said = arcade_transcript_to_text (&fresh->transcript, &fresh->game, FALSE, 50);
      g_assert_cmpstr (said, ==, fresh_said);
    }
}

static void
test_memory_is_bounded (void)
{
  g_autoptr (ArcadeSession) session =
      open_source ("in [n]\na: add [n], 1, [n]\njmp a\nn: zero 100000", FALSE);

  arcade_session_record (session, 0, &(gint64){ 0 }, 1);
  seek (session, ARCADE_ANY, 30000001);
  g_assert_cmpuint (session->checkpoints.bytes, <=, ARCADE_CHECKPOINT_BYTES);
  g_assert_cmpuint (session->checkpoints.list->len, >, 20);
  seek (session, ARCADE_ANY, 20000001);
  g_assert_cmpint (intcode_machine_read (&session->game.machine, 9), ==, 10000000);
}

static void
test_marks (void)
{
  g_autoptr (ArcadeSession) session =
      open_source ("a: add [20], 1, [20]\nlt [20], 3, [21]\njnz [21], a\nhlt", TRUE);

  arcade_marks_set (session->document->breakpoints, 8, TRUE);
  seek (session, ARCADE_ANY, 0);
  for (int turn = 1; turn <= 2; turn++)
    {
      arcade_session_advance (session, ARCADE_ANY, ARCADE_ANY);
      finish (session);
      g_assert_cmpint (session->broke, ==, ARCADE_BREAK_POINT);
      g_assert_cmpint (intcode_machine_read (&session->game.machine, 20), ==, turn);
    }

  arcade_marks_set (session->document->watchpoints, 20, TRUE);
  arcade_session_advance (session, ARCADE_ANY, ARCADE_ANY);
  finish (session);
  g_assert_cmpint (session->broke, ==, ARCADE_BREAK_WATCH);
  g_assert_cmpuint (session->game.machine.steps, ==, 7);

  seek (session, ARCADE_ANY, 6);
  g_assert_cmpint (session->recent_writes[0], ==, 21);
  g_assert_cmpint (session->recent_writes[1], ==, 20);
  g_assert_cmpint (session->recent_writes[2], ==, -1);
}

static void
test_edit_mends_a_fault_or_a_spin (void)
{
  static const char *const sources[] = { "out 7\ndata 77", "out 7\na: jmp a" };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (ArcadeSession) session = open_source (sources[i], FALSE);

      g_assert_cmpint (session->game.state, ==, i == 0 ? ARCADE_FAULTED : ARCADE_STUCK);
      g_assert_cmpuint (session->game.machine.ip, ==, 2);
      arcade_session_write (session, 2, 99);
      seek (session, 0, 0);
      seek (session, 0, ARCADE_ANY);
      g_assert_cmpint (session->game.state, ==, ARCADE_HALTED);
    }
}

static void
test_fixture_replays (void)
{
  g_autoptr (ArcadeSession) session =
      arcade_session_new (test_read_fixture (&arcade_kind, "fixtures/v1-arcade.json"), FALSE);
  g_autofree char *text = NULL;

  finish (session);
  text = arcade_transcript_to_text (&session->transcript, &session->game, FALSE, 3);
  g_assert_cmpstr (text, ==, "…\n-9000000000000000001\n> 1\n-9000000000000000000");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arcade/session/any-path", test_any_path_gives_the_same_state);
  g_test_add_func ("/arcade/session/memory-is-bounded", test_memory_is_bounded);
  g_test_add_func ("/arcade/session/marks", test_marks);
  g_test_add_func ("/arcade/session/edit-mends", test_edit_mends_a_fault_or_a_spin);
  g_test_add_func ("/arcade/session/fixture-replays", test_fixture_replays);
  return g_test_run ();
}
