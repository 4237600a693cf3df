#include "core/arcade/solver/answers.h"

#include "core/arcade/solver/solve.h"

#include <glib/gi18n.h>

static void
set_verdict (ArcadeAnswersPart *part, const char *verdict, char *reason)
{
  part->verdict = verdict;
  part->reason = reason;
}

static void
find_part (ArcadeAnswersPart *part,
           const IntcodeProgram *program,
           ArcadeWiring wiring,
           GArray *joystick,
           SolventBudget *budget)
{
  ArcadeGame *game = &part->game;

  part->tried = TRUE;
  arcade_game_init (game, program, wiring);
  if (!arcade_solve (game, joystick, budget, &part->error))
    set_verdict (part, _ ("No answer"), g_strdup (part->error->message));
  else if (game->phase == ARCADE_STUCK)
    set_verdict (part, _ ("Stuck"), g_strdup (arcade_game_describe_stuck (game)));
  else if (game->phase == ARCADE_LOST)
    set_verdict (part, _ ("Lost"),
                 g_strdup_printf (_ ("The autopilot reached a score of %lld"),
                                  (long long) arcade_game_get_score (game)));
  else
    part->number = game->phase == ARCADE_WON ? arcade_game_get_score (game) : game->screen.blocks;
  intcode_machine_clear (&game->machine);
}

static ArcadeAnswers *
answers_new (const char *verdict)
{
  ArcadeAnswers *self = g_new0 (ArcadeAnswers, 1);

  for (int i = 0; i < ARCADE_ANSWERS_PARTS; i++)
    self->parts[i].verdict = verdict;
  self->joystick = g_array_new (FALSE, FALSE, sizeof (gint64));
  return self;
}

ArcadeAnswers *
arcade_answers_find (const IntcodeProgram *program,
                     ArcadeAnswersWanted wanted,
                     SolventBudget *budget)
{
  ArcadeAnswers *self = answers_new (NULL);

  if (wanted & ARCADE_ANSWERS_BLOCKS)
    find_part (&self->parts[0], program, ARCADE_WIRING_DEMO, NULL, budget);

  /* Part 2 of a program that never finished drawing its screen would only mislead. */
  if (self->parts[0].game.phase == ARCADE_STUCK)
    set_verdict (&self->parts[1], _ ("No answer"), g_strdup (_ ("Part 1 is stuck")));
  else if (wanted & ARCADE_ANSWERS_SCORE)
    find_part (&self->parts[1], program, ARCADE_WIRING_PLAY,
               wanted & ARCADE_ANSWERS_JOYSTICK ? self->joystick : NULL, budget);
  return self;
}

ArcadeAnswers *
arcade_answers_new_cancelled (void)
{
  return answers_new (_ ("Cancelled"));
}

void
arcade_answers_free (ArcadeAnswers *self)
{
  for (int i = 0; i < ARCADE_ANSWERS_PARTS; i++)
    {
      g_free (self->parts[i].reason);
      arcade_game_clear (&self->parts[i].game);
      g_clear_error (&self->parts[i].error);
    }
  g_array_unref (self->joystick);
  g_free (self);
}
