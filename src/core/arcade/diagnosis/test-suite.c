/* Every test game is one that the autopilot wins. The list of mistakes has the miscounts first, and
 * then the ways to steer wrongly. */
#include "core/arcade/diagnosis/test-suite.h"

#include "core/arcade/diagnosis/explanation.h"
#include "core/arcade/diagnosis/miscount.h"
#include "core/arcade/diagnosis/steering.h"
#include "core/arcade/diagnosis/test-games.h"
#include "core/base/error.h"
#include "core/intcode/machine/numbers.h"

#include <glib/gi18n.h>

#define PLAIN_GAMES 8
#define OVERDRAWING_GAME PLAIN_GAMES
#define OWN_SIZE_GAME (PLAIN_GAMES + 1)
#define FEWEST_BLOCKS 3
#define MOST_TILES 2000
#define MOST_TRIES_AT_OWN_SIZE 200
#define OWN_GAME_SECONDS 30

typedef struct
{
  IntcodeProgram *program;
  ArcadeAnswers *answers;
  ArcadeRunStats stats[ARCADE_ANSWERS_PARTS];
  gint64 steered[ARCADE_STEERING_MISTAKES][ARCADE_STEERING_STYLES];
} Game;

static void
game_free (gpointer data)
{
  Game *self = data;

  intcode_program_unref (self->program);
  arcade_answers_free (self->answers);
  g_free (self);
}

static gint64
steer (const IntcodeProgram *program, ArcadeSteeringMistake mistake, guint style)
{
  g_auto (ArcadeGame) game = { 0 };
  ArcadeSteering steering = { 0 };
  IntcodeStep step;

  arcade_game_init (&game, program, ARCADE_WIRING_PLAY);
  while (game.phase == ARCADE_RUNNING)
    {
      arcade_game_step (&game, &step);
      if (game.phase != ARCADE_WAITING)
        continue;
      arcade_steering_look (&steering, &game.screen);
      arcade_game_feed (&game, game.frame == 0 && style > 0
                                   ? (int) style - 2
                                   : arcade_steering_get_joystick (&steering, mistake));
    }
  return game.screen.score;
}

/* Takes @program. NULL where it makes a poor test. */
static Game *
game_new (IntcodeProgram *program, gboolean ends_on_two_blocks)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  Game *self = g_new0 (Game, 1);
  const ArcadeRunStats *play = &self->stats[1];

  self->program = program;
  self->answers =
      arcade_answers_find (program, ARCADE_ANSWERS_BLOCKS | ARCADE_ANSWERS_SCORE, budget);
  if (self->answers->parts[0].number >= FEWEST_BLOCKS &&
      self->answers->parts[1].game.phase == ARCADE_WON &&
      arcade_miscount_take_stats (&self->stats[0], program, ARCADE_WIRING_DEMO, 0, budget, NULL) &&
      arcade_miscount_take_stats (&self->stats[1], program, ARCADE_WIRING_PLAY, 0, budget, NULL) &&
      (!ends_on_two_blocks || play->score_at_last_input != play->score_when_cleared))
    return self;
  game_free (self);
  return NULL;
}

/* Takes @game. */
static SolventTestCase *
test_case_new (Game *game)
{
  g_autofree char *line = intcode_numbers_to_text (game->program->words, game->program->length);
  SolventTestCase *test_case =
      solvent_test_case_new (g_strconcat (line, "\n", NULL), game, game_free);

  for (guint part = 0; part < ARCADE_ANSWERS_PARTS; part++)
    if (arcade_answers_has_number (&game->answers->parts[part]))
      test_case->expected[part] = game->answers->parts[part].number;
  return test_case;
}

static SolventTestCase *
read_own (const SolventTestSetup *setup, const char *text, GError **error)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  Game game = { intcode_program_parse (text, error) };
  g_autoptr (SolventTestCase) test_case = NULL;

  if (game.program == NULL)
    return NULL;
  solvent_budget_set_time_limit (budget, OWN_GAME_SECONDS);
  game.answers =
      arcade_answers_find (game.program, ARCADE_ANSWERS_BLOCKS | ARCADE_ANSWERS_SCORE, budget);
  test_case = test_case_new (g_memdup2 (&game, sizeof game));
  test_case->rank = SOLVENT_TEST_CASE_OWN;
  test_case->most_mistakes = 0;
  if (test_case->expected[0] > 0)
    return g_steal_pointer (&test_case);
  solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                     _ ("This program draws no blocks, so it is not an arcade game"));
  return NULL;
}

/* A solver may have the size of the screen written into it, or where the paddle starts. Returns
 * NULL where the user's game is not like the puzzle's. */
static Game *
make_like_own (const SolventTestCase *own, SolventRandom *random)
{
  const ArcadeScreen *screen = &((const Game *) own->content)->answers->parts[0].game.screen;
  ArcadeTestGamesLayout layout = { screen->width, screen->height, screen->paddle, screen->ball };
  Game *game = NULL;

  if (layout.width * layout.height > MOST_TILES || MIN (layout.ball.x, layout.paddle.x) < 1 ||
      MAX (layout.ball.x, layout.paddle.x) >= layout.width - 1 || layout.ball.y < 2 ||
      layout.ball.y >= layout.paddle.y)
    return NULL;
  for (int tries = 0; game == NULL && tries < MOST_TRIES_AT_OWN_SIZE; tries++)
    game = game_new (arcade_test_games_new (&layout, FALSE, random), FALSE);
  return game;
}

/* The largest size is there to catch keys that join x and y with nothing between. The second size
 * ends on a frame that breaks two blocks, since only that tells the two ways of stopping too early
 * apart. */
static Game *
make_small (guint index, SolventRandom *random)
{
  static const int sizes[][2] = { { 9, 9 }, { 11, 9 }, { 10, 10 }, { 14, 13 } };
  const int *size = sizes[index % G_N_ELEMENTS (sizes)];
  Game *game = NULL;

  while (game == NULL)
    {
      ArcadeTestGamesLayout layout = arcade_test_games_lay_out (size[0], size[1], random);

      game = game_new (arcade_test_games_new (&layout, index == OVERDRAWING_GAME, random),
                       index % G_N_ELEMENTS (sizes) == 1);
    }
  return game;
}

static SolventTestCase *
make_test_case (const SolventTestSetup *setup, guint index, SolventRandom *random)
{
  SolventTestCase *test_case;
  Game *game;

  /* The user's own game shows whether drawing over matters, and what size to take. */
  if (index == (setup->own != NULL ? OVERDRAWING_GAME : OWN_SIZE_GAME))
    return NULL;
  game = setup->own != NULL && (setup->own_size || index == OWN_SIZE_GAME)
             ? make_like_own (setup->own, random)
             : make_small (index, random);
  if (game == NULL)
    return NULL;
  for (guint mistake = 0; mistake < ARCADE_STEERING_MISTAKES; mistake++)
    for (guint style = 0; style < ARCADE_STEERING_STYLES; style++)
      game->steered[mistake][style] = steer (game->program, mistake, style);

  test_case = test_case_new (game);
  test_case->most_mistakes = ARCADE_ANSWERS_PARTS;
  if (index == OVERDRAWING_GAME)
    {
      test_case->rank = SOLVENT_TEST_CASE_ADVISORY;
      test_case->warning = arcade_miscount_get_mistake (ARCADE_MISCOUNT_BLOCKS_DRAWN);
    }
  else if (index == OWN_SIZE_GAME)
    test_case->rank = SOLVENT_TEST_CASE_LARGE;
  return test_case;
}

/* A real game that is lost shows 0, or its solver keeps the last score before that. */
static gboolean
is_lost (const SolventTestCase *test_case, guint part, gint64 got)
{
  return part == 1 &&
         (test_case->rank == SOLVENT_TEST_CASE_OWN ? got >= 0 && got < test_case->expected[part]
                                                   : got >= ARCADE_TEST_GAMES_LOST);
}

static SolventFinding *
explain (const SolventTestCase *test_case, guint part, gint64 got)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);

  return arcade_explanation_find (((const Game *) test_case->content)->program, (int) part + 1, got,
                                  budget, NULL);
}

static const SolventMistake *
get_mistake (guint index)
{
  if (index < ARCADE_MISCOUNTS)
    return arcade_miscount_get_mistake (index);
  index -= ARCADE_MISCOUNTS;
  return index < ARCADE_STEERING_MISTAKES ? arcade_steering_get_mistake (index) : NULL;
}

/* Of two mistakes in one part, the later in the list is the one that shows. */
static gint64
run_faulty_solver (const SolventTestCase *test_case,
                   guint part,
                   const SolventHypothesis *hypothesis,
                   guint ties)
{
  const Game *game = test_case->content;
  gint64 answer = test_case->expected[part];

  for (guint i = 0; i < hypothesis->count; i++)
    {
      guint mistake = hypothesis->mistakes[i].mistake, style = hypothesis->mistakes[i].style;

      if (mistake >= ARCADE_MISCOUNTS && part == 1)
        answer = game->steered[mistake - ARCADE_MISCOUNTS][style];
      else if (mistake < ARCADE_MISCOUNTS && part == arcade_miscount_get_part (mistake))
        answer = arcade_miscount_get_answer (mistake, style, &game->stats[part], game->answers);
    }
  return answer;
}

static const SolventMistake *
find_lead (const SolventTestCase *test_case, guint part, gint64 got)
{
  static const SolventMistake counting = {
    "counting", N_ ("The counting of blocks, or else the Intcode machine")
  };
  static const SolventMistake ball_lost = {
    "ball-lost", N_ ("The ball is lost. Read all the output before each input, and then push the "
                     "joystick towards the ball")
  };
  static const SolventMistake scoring = {
    "scoring", N_ ("The reading of the score, which is the last value that follows -1, 0")
  };

  if (got == SOLVENT_TEST_CASE_NO_ANSWER)
    return NULL;
  return part == 0 ? &counting : got >= ARCADE_TEST_GAMES_LOST || got == 0 ? &ball_lost : &scoring;
}

static char *
illustrate (const SolventTestCase *test_case, guint part)
{
  const Game *game = test_case->content;
  g_autofree char *screen = arcade_screen_to_text (&game->answers->parts[0].game.screen);

  return g_strjoin ("\n", _ ("The screen at the start:"), g_strchomp (screen),
                    part == 1 ? _ ("A lost game scores over a million.") : NULL, NULL);
}

const SolventTestSuite arcade_test_suite = {
  .id = "arcade",
  .title = N_ ("Game"),
  .parts = ARCADE_ANSWERS_PARTS,
  .titles = { N_ ("Part 1"), N_ ("Part 2") },
  .cues = { " block blocks tiles count ", " score points " },
  .least = 0,
  .most = G_MAXINT64,
  .test_cases = OWN_SIZE_GAME + 1,
  .effort = 200,
  .read_own = read_own,
  .make_test_case = make_test_case,
  .is_lost = is_lost,
  .get_mistake = get_mistake,
  .run_faulty_solver = run_faulty_solver,
  .explain = explain,
  .find_lead = find_lead,
  .illustrate = illustrate,
};
