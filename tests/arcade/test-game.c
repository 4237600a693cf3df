#include "core/arcade/solver/detect.h"
#include "core/arcade/solver/solve.h"
#include "programs.h"
#include "support.h"

/* Takes the coin, and draws a block at 1, 0. */
#define START "add [0], [0], [999]\nout 1\nout 0\nout 2\n"

static void
solve (ArcadeGame *game, IntcodeProgram *program, ArcadeWiring wiring, GError **error)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);

  arcade_game_init (game, program, wiring);
  arcade_solve (game, NULL, budget, error);
}

/* The simplest possible player, which shares only the machine's step with the solver. */
static gint64
play_naively (IntcodeProgram *program, guint64 *frames)
{
  g_auto (IntcodeMachine) machine = { 0 };
  gint64 triple[3] = { 0 }, ball = 0, paddle = 0, score = 0;
  IntcodeStep step;

  intcode_machine_init (&machine, program);
  intcode_machine_write (&machine, 0, 2);
  for (int count = 0; !machine.halted;)
    {
      if (intcode_machine_step (&machine, &step) == INTCODE_NEEDS_INPUT)
        {
          intcode_machine_feed (&machine, (ball > paddle) - (ball < paddle));
          ++*frames;
        }
      g_assert_cmpint (step.fault, ==, INTCODE_FAULT_NONE);
      if (step.instruction.operation->opcode != INTCODE_OUTPUT)
        continue;
      triple[count++ % 3] = step.result;
      if (count % 3 == 0 && triple[0] == -1)
        score = triple[2];
      else if (count % 3 == 0 && triple[2] >= 3)
        *(triple[2] == 3 ? &paddle : &ball) = triple[0];
    }
  return score;
}

static void
test_flask (void)
{
  g_autoptr (IntcodeProgram) program = program_flask ();
  g_auto (ArcadeGame) demo = { 0 };
  g_auto (ArcadeGame) game = { 0 };
  guint64 frames = 0;
  guint stars = 0;

  for (gsize i = program->length - 35 * 25 - 2; i < program->length; i++)
    stars += program->words[i] == '*';
  solve (&demo, program, ARCADE_WIRING_DEMO, NULL);
  g_assert_cmpint (demo.phase, ==, ARCADE_HALTED);
  g_assert_cmpuint (demo.screen.blocks, ==, stars);

  solve (&game, program, ARCADE_WIRING_PLAY, NULL);
  g_assert_cmpint (game.phase, ==, ARCADE_WON);
  g_assert_cmpint (arcade_game_get_score (&game), ==, play_naively (program, &frames));
  g_assert_cmpuint (game.frame, ==, frames);
}

static void
test_flask_survives_any_play (void)
{
  g_autoptr (IntcodeProgram) program = program_flask ();
  SolventRandom random = { 2 };

  for (int round = 0; round < 40; round++)
    {
      g_auto (ArcadeGame) game = { 0 };
      gint64 values[64];

      arcade_game_init (&game, program, ARCADE_WIRING_PLAY);
      while (game.phase == ARCADE_RUNNING)
        {
          int aim = game.screen.ball.x + (int) solvent_random_below (&random, 9) - 4;

          arcade_game_run (&game, G_MAXUINT64, &(IntcodeOutput){ values, 64 });
          if (game.phase == ARCADE_WAITING)
            arcade_game_feed (&game, aim - arcade_screen_get_paddle_column (&game.screen));
        }
      g_assert_true (game.phase == ARCADE_WON || game.phase == ARCADE_LOST);
      for (int y = 0; y < game.screen.height; y++)
        g_assert_true (arcade_screen_get (&game.screen, 0, y) == ARCADE_WALL &&
                       arcade_screen_get (&game.screen, 34, y) == ARCADE_WALL);
    }
}

static void
test_outcomes (void)
{
  static const struct
  {
    const char *source;
    ArcadePhase state;
    gint64 score;
  } cases[] = {
    { START "in [999]\nout -1\nout 0\nout 7\nout -1\nout 0\nout 0\nhlt", ARCADE_LOST, 7 },
    { START "a: in [999]\nout 1\nout 0\nout 0\nout -1\nout 0\nout 9\njmp a", ARCADE_WON, 9 },
    { START "in [999]\na: jmp a", ARCADE_STUCK, 0 },
    { START "in [999]\na: add [999], 1, [999]\njmp a", ARCADE_STUCK, 0 },
    { START "a: in [999]\njmp a", ARCADE_STUCK, 0 },
    { START "a: in [999]\nadd [998], 1, [998]\njmp a", ARCADE_STUCK, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IntcodeProgram) program = program_from_source (cases[i].source);
      g_auto (ArcadeGame) game = { 0 };

      solve (&game, program, ARCADE_WIRING_PLAY, NULL);
      g_assert_cmpint (game.phase, ==, cases[i].state);
      g_assert_cmpint (arcade_game_get_score (&game), ==, cases[i].score);
    }
}

static void
test_blocks_are_those_on_screen (void)
{
  g_autoptr (IntcodeProgram) program = program_from_source (
      START "out 1\nout 0\nout 2\nout 0\nout 1\nout 2\nout 1023\nout 1023\nout 2\n"
            "out 0\nout 1\nout 4\nout -1\nout 0\nout 2\nhlt");
  g_auto (ArcadeGame) game = { 0 };

  solve (&game, program, ARCADE_WIRING_DEMO, NULL);
  g_assert_cmpuint (game.screen.blocks, ==, 2);
  g_assert_cmpint (arcade_screen_get (&game.screen, 1, 0), ==, ARCADE_BLOCK);
}

static void
test_bad_output (void)
{
  static const char *const cases[][2] = {
    { START "out 0\nout 0\nout 5\nhlt", "tile 5 at 0, 0" },
    { START "out -1\nout 1\nout 0\nhlt", "-1, 1, which is off the screen" },
    { START "out 1024\nout 0\nout 0\nhlt", "at most 1024 by 1024" },
    { START "out 1\nhlt", "part way through" },
    { START "in [0]", "asks for input at address 10" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IntcodeProgram) program = program_from_source (cases[i][0]);
      g_autoptr (GError) error = NULL;
      g_auto (ArcadeGame) game = { 0 };

      solve (&game, program, ARCADE_WIRING_DEMO, &error);
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SolventBudget) budget = solvent_budget_new (cancellable);
  g_autoptr (IntcodeProgram) program = program_flask ();
  g_autoptr (GError) error = NULL;
  g_auto (ArcadeGame) game = { 0 };

  g_cancellable_cancel (cancellable);
  arcade_game_init (&game, program, ARCADE_WIRING_PLAY);
  g_assert_false (arcade_solve (&game, NULL, budget, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_guess_wiring (void)
{
  static const struct
  {
    const char *source;
    ArcadeWiring wiring;
  } cases[] = {
    { START "hlt", ARCADE_WIRING_PLAY },
    { "out 1\nout 2\nout 3\nhlt", ARCADE_WIRING_DEMO },
    { "in [0]\nhlt", ARCADE_WIRING_CONSOLE },
    { "out 1\nout 1\nout 2\nout 3\nout 5\nout 8\nhlt", ARCADE_WIRING_CONSOLE },
    { "a: jmp a", ARCADE_WIRING_CONSOLE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IntcodeProgram) program = program_from_source (cases[i].source);

      g_assert_cmpint (arcade_detect_wiring (program), ==, cases[i].wiring);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arcade/game/flask", test_flask);
  g_test_add_func ("/arcade/game/flask-survives-any-play", test_flask_survives_any_play);
  g_test_add_func ("/arcade/game/outcomes", test_outcomes);
  g_test_add_func ("/arcade/game/blocks-are-those-on-screen", test_blocks_are_those_on_screen);
  g_test_add_func ("/arcade/game/bad-output", test_bad_output);
  g_test_add_func ("/arcade/game/cancel", test_cancel);
  g_test_add_func ("/arcade/game/guess-wiring", test_guess_wiring);
  return g_test_run ();
}
