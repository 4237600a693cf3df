#include "core/arcade/status.h"
#include "programs.h"
#include "support.h"

/* Ticks of a sixteenth of a second. How many a goal takes depends on the computer, so those that
 * follow to finish one add no time. */
static void
pass_time (ArcadePlayer *player, int ticks)
{
  for (int i = 0; i < ticks; i++)
    do
      arcade_player_tick (player, player->session->busy ? 0 : 1 / 16.0);
    while (player->session->busy);
}

static void
wait_for_rest (ArcadePlayer *player)
{
  while (arcade_player_is_active (player))
    arcade_player_tick (player, 0.1);
}

static ArcadePlayer *
open_program (IntcodeProgram *program)
{
  ArcadePlayer *player = arcade_player_new (arcade_document_new (program));

  intcode_program_unref (program);
  wait_for_rest (player);
  return player;
}

static gint64
input_at (const ArcadePlayer *player, guint frame)
{
  return g_array_index (player->session->document->inputs, gint64, frame);
}

static void
test_speed_and_joystick (void)
{
  g_autoptr (ArcadePlayer) player = open_program (program_flask ());

  arcade_player_push (player, -1);
  wait_for_rest (player);
  g_assert_cmpuint (player->session->game.frame, ==, 1);

  player->speed = 8;
  arcade_player_set_autopilot (player, TRUE);
  arcade_player_play (player);
  pass_time (player, 1 + 16);
  g_assert_cmpuint (player->session->game.frame, ==, 2 + 8);

  arcade_player_push (player, 1);
  pass_time (player, 4);
  g_assert_false (player->autopilot_on);
  g_assert_cmpint (input_at (player, 0), ==, -1);
  g_assert_cmpint (input_at (player, 10), ==, 1);
  g_assert_cmpint (input_at (player, 11), ==, 0);
}

static void
test_lose_rewind_and_win (void)
{
  g_autoptr (ArcadePlayer) player = open_program (program_flask ());
  g_autofree char *status = NULL;
  guint64 lost_at;

  player->speed = ARCADE_SPEED_INSTANT;
  arcade_player_play (player);
  wait_for_rest (player);
  status = arcade_describe_status (player);
  assert_contains (status, "Lost at frame");
  g_assert_cmpint (arcade_game_get_score (&player->session->game), >, 0);
  lost_at = player->session->game.frame;

  arcade_player_rewind (player);
  wait_for_rest (player);
  g_assert_cmpuint (player->session->game.frame, ==, 0);
  arcade_player_seek (player, 2);
  wait_for_rest (player);
  arcade_player_set_autopilot (player, TRUE);
  arcade_player_play (player);
  wait_for_rest (player);
  g_assert_cmpint (player->session->game.state, ==, ARCADE_WON);

  arcade_player_undo (player);
  wait_for_rest (player);
  g_assert_cmpuint (player->session->document->inputs->len, ==, lost_at);
  g_assert_cmpuint (player->session->game.frame, <, lost_at);
  arcade_player_redo (player);
  wait_for_rest (player);
  g_assert_cmpint (player->session->game.state, ==, ARCADE_WON);
  g_assert_false (arcade_player_can_redo (player));
}

static void
test_steps_count_from_the_frame_being_sought (void)
{
  g_autoptr (ArcadePlayer) player = open_program (program_flask ());

  player->speed = ARCADE_SPEED_INSTANT;
  arcade_player_set_autopilot (player, TRUE);
  arcade_player_play (player);
  wait_for_rest (player);
  arcade_session_set_inspecting (player->session, TRUE);

  arcade_player_seek (player, 1000);
  arcade_player_next_frame (player);
  arcade_player_next_frame (player);
  arcade_player_rewind (player);
  arcade_player_pause (player);
  wait_for_rest (player);
  g_assert_cmpuint (player->session->game.frame, ==, 1001);
  g_assert_cmpint (player->session->recent_writes[ARCADE_RECENT_WRITES - 1], >=, 0);
}

static void
test_hopeless (void)
{
  g_autoptr (ArcadePlayer) player = open_program (
      program_from_source ("add [0], [0], [99]\nout 0\nout 0\nout 2\na: in [99]\njmp a"));
  g_autofree char *trouble = NULL;

  player->speed = ARCADE_SPEED_INSTANT;
  arcade_player_set_autopilot (player, TRUE);
  arcade_player_play (player);
  wait_for_rest (player);
  trouble = arcade_describe_trouble (player);
  assert_contains (trouble, "cannot reach");

  arcade_player_set_autopilot (player, FALSE);
  arcade_player_play (player);
  wait_for_rest (player);
  g_assert_cmpint (player->trouble, ==, ARCADE_TROUBLE_FULL);
  g_assert_cmpuint (player->session->game.frame, ==, ARCADE_MAX_INPUTS);
}

static void
test_console (void)
{
  g_autoptr (ArcadePlayer) player =
      open_program (program_from_source ("a: in [50]\nmul [50], 2, [50]\nout [50]\njmp a"));
  g_autoptr (GArray) inputs = intcode_input_parse ("4, 50", FALSE, NULL);
  g_autofree char *text = NULL;

  arcade_player_send (player, inputs);
  wait_for_rest (player);
  text = arcade_transcript_to_text (&player->session->transcript, &player->session->game, FALSE, 9);
  g_assert_cmpstr (text, ==, "> 4\n8\n> 50\n100");

  arcade_player_write (player, 4, 3);
  arcade_player_restart (player, ARCADE_WIRING_CONSOLE);
  for (int undone = 1; undone <= 3; undone++)
    {
      arcade_player_undo (player);
      wait_for_rest (player);
      g_assert_cmpint (intcode_machine_read (&player->session->game.machine, 4), ==,
                       undone == 1 ? 3 : 2);
      g_assert_cmpuint (player->session->game.frame, ==, undone < 3 ? 2 : 0);
    }
  g_assert_false (arcade_player_can_undo (player));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arcade/player/speed-and-joystick", test_speed_and_joystick);
  g_test_add_func ("/arcade/player/lose-rewind-and-win", test_lose_rewind_and_win);
  g_test_add_func ("/arcade/player/steps-while-seeking",
                   test_steps_count_from_the_frame_being_sought);
  g_test_add_func ("/arcade/player/hopeless", test_hopeless);
  g_test_add_func ("/arcade/player/console", test_console);
  return g_test_run ();
}
