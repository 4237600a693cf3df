/* Every test game is one that the autopilot wins. The list of mistakes has the miscounts first, and
 * then the ways to steer wrongly. */
#include "core/arcade/diagnosis/test-suite.h"

#include "core/arcade/diagnosis/miscount.h"
#include "core/arcade/diagnosis/steering.h"
#include "core/arcade/diagnosis/test-games.h"
#include "core/intcode/machine/numbers.h"

#include <glib/gi18n.h>

#define PLAIN_GAMES 8
#define FEWEST_BLOCKS 3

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

/* The largest size is there to catch keys that join x and y with nothing between. The second size
 * ends on a frame that breaks two blocks, since only that tells the two ways of stopping too early
 * apart. */
static SolventTestCase *
make_test_case (guint index, SolventRandom *random)
{
  static const int sizes[][2] = { { 9, 9 }, { 11, 9 }, { 10, 10 }, { 14, 13 } };
  const int *size = sizes[index % G_N_ELEMENTS (sizes)];
  g_autofree char *line = NULL;
  SolventTestCase *test_case;
  Game *game = NULL;

  while (game == NULL)
    game = game_new (arcade_test_games_new (size[0], size[1], index == PLAIN_GAMES, random),
                     index % G_N_ELEMENTS (sizes) == 1);
  for (guint mistake = 0; mistake < ARCADE_STEERING_MISTAKES; mistake++)
    for (guint style = 0; style < ARCADE_STEERING_STYLES; style++)
      game->steered[mistake][style] = steer (game->program, mistake, style);

  line = intcode_numbers_to_text (game->program->words, game->program->length);
  test_case = solvent_test_case_new (g_strconcat (line, "\n", NULL), game, game_free);
  for (guint part = 0; part < ARCADE_ANSWERS_PARTS; part++)
    test_case->expected[part] = game->answers->parts[part].number;
  if (index == PLAIN_GAMES)
    test_case->rank = SOLVENT_TEST_CASE_ADVISORY;
  return test_case;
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
  static const SolventMistake machine = {
    "machine", N_ ("The Intcode machine may be at fault. Test it by itself")
  };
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
    return &machine;
  return part == 0 ? &counting : got >= ARCADE_TEST_GAMES_LOST ? &ball_lost : &scoring;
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
  .test_cases = PLAIN_GAMES + 1,
  .effort = 200,
  .make_test_case = make_test_case,
  .get_mistake = get_mistake,
  .run_faulty_solver = run_faulty_solver,
  .find_lead = find_lead,
  .illustrate = illustrate,
};
