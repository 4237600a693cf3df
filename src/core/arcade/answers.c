#include "core/arcade/answers.h"

#include "core/arcade/solve.h"

#include <glib/gi18n.h>

static ArcadeAnswersPart
find_part (const IntcodeProgram *program,
           ArcadeWiring wiring,
           GArray *joystick,
           SolventBudget *budget)
{
  g_auto (ArcadeGame) game = { 0 };
  g_autoptr (GError) error = NULL;
  long long score;

  arcade_game_init (&game, program, wiring);
  if (!arcade_solve (&game, joystick, budget, &error))
    return (ArcadeAnswersPart){ 0, _ ("No answer"), g_strdup (error->message) };
  if (game.state == ARCADE_STUCK)
    return (ArcadeAnswersPart){ 0, _ ("Stuck"), g_strdup (arcade_game_describe_stuck (&game)) };

  score = arcade_game_get_score (&game);
  if (game.state == ARCADE_LOST)
    return (ArcadeAnswersPart){
      0, _ ("Lost"), g_strdup_printf (_ ("The autopilot reached a score of %lld"), score)
    };
  return (ArcadeAnswersPart){ game.state == ARCADE_WON ? score : game.screen.blocks };
}

static ArcadeAnswers *
answers_new (void)
{
  ArcadeAnswers *self = g_new0 (ArcadeAnswers, 1);

  self->joystick = g_array_new (FALSE, FALSE, sizeof (gint64));
  return self;
}

ArcadeAnswers *
arcade_answers_find (const IntcodeProgram *program, SolventBudget *budget)
{
  ArcadeAnswers *self = answers_new ();

  self->parts[0] = find_part (program, ARCADE_WIRING_DEMO, NULL, budget);
  self->parts[1] = find_part (program, ARCADE_WIRING_PLAY, self->joystick, budget);
  return self;
}

ArcadeAnswers *
arcade_answers_new_cancelled (void)
{
  ArcadeAnswers *self = answers_new ();

  for (int i = 0; i < ARCADE_ANSWERS_PARTS; i++)
    self->parts[i].verdict = _ ("Cancelled");
  return self;
}

void
arcade_answers_free (ArcadeAnswers *self)
{
  for (int i = 0; i < ARCADE_ANSWERS_PARTS; i++)
    g_free (self->parts[i].reason);
  g_array_unref (self->joystick);
  g_free (self);
}
