/* A miscount that gives exactly the user's number is a likely cause. A wrong joystick is only ever
 * a lead, since most ways to lose end with the same few points, and so is any match of a number
 * that chance could well have given. Leads are shown only where there is nothing firmer. */
#include "core/arcade/diagnosis/explanation.h"

#include "core/arcade/diagnosis/miscount.h"
#include "core/arcade/diagnosis/steering.h"
#include "core/base/error.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_TELLING_NUMBER 10
#define WEIGHT_OF_A_LEAD 0.2
/* A game with a wrong joystick may never end. It gets this many times the autopilot's. */
#define PATIENCE 4
#define LEAST_PATIENCE_STEPS (1 << 20)

typedef struct
{
  const IntcodeProgram *program;
  const ArcadeAnswers *answers;
  SolventBudget *budget;
  ArcadeExplanation *explanation;
} Question;

static void
add_cause (Question *self, const char *id, const char *description)
{
  ArcadeExplanationCause cause = { id, g_strdup (description) };

  g_array_append_val (self->explanation->causes, cause);
}

/* @part counts from 0. */
static void
try_miscounts (Question *self, guint part, const ArcadeRunStats *stats)
{
  for (ArcadeMiscount miscount = 0; miscount < ARCADE_MISCOUNTS; miscount++)
    {
      const SolventMistake *mistake = arcade_miscount_get_mistake (miscount);
      gboolean fits = FALSE;

      for (guint style = 0; style < mistake->styles; style++)
        fits |= arcade_miscount_get_answer (miscount, style, stats, self->answers) ==
                self->explanation->answer;
      if (fits && arcade_miscount_get_part (miscount) == part)
        add_cause (self, mistake->id, _ (mistake->description));
    }
}

/* Call it between the miscounts and the leads. Returns whether leads are wanted. */
static gboolean
needs_leads (Question *self)
{
  ArcadeExplanation *explanation = self->explanation;

  explanation->likely = explanation->causes->len > 0 && explanation->answer >= LEAST_TELLING_NUMBER;
  return !explanation->likely;
}

static gboolean
has_number (const ArcadeAnswersPart *part)
{
  return part->tried && part->verdict == NULL;
}

static gboolean
explain_blocks (Question *self, GError **error)
{
  const ArcadeAnswersPart *parts = self->answers->parts;
  gint64 answer = self->explanation->answer;
  ArcadeRunStats stats;

  if (!arcade_run_stats_take (&stats, self->program, ARCADE_WIRING_DEMO, 0, self->budget, error))
    return FALSE;
  try_miscounts (self, 0, &stats);
  if (needs_leads (self) && (answer == parts[0].number - 1 || answer == parts[0].number + 1))
    add_cause (self, "off-by-one", _ ("Losing one tile, or counting one twice"));
  return TRUE;
}

static gboolean
try_steering (Question *self, ArcadeSteeringMistake mistake, GError **error)
{
  guint64 last_step = PATIENCE * self->answers->parts[1].game.machine.steps + LEAST_PATIENCE_STEPS;
  gint64 answer = self->explanation->answer;
  g_auto (ArcadeGame) game = { 0 };
  g_autoptr (IntcodeTrace) trace = NULL;
  ArcadeSteering steering = { 0 };

  arcade_game_init (&game, self->program, ARCADE_WIRING_PLAY);
  trace = intcode_trace_new (&game.machine);
  while (game.state == ARCADE_RUNNING && game.machine.steps < last_step)
    {
      if (!solvent_budget_check (self->budget, error))
        return FALSE;
      arcade_game_run_batch (&game, trace, LEAST_PATIENCE_STEPS);
      if (game.state != ARCADE_WAITING)
        continue;
      arcade_steering_look (&steering, &game.screen);
      arcade_game_feed (&game, arcade_steering_get_joystick (&steering, mistake));
    }
  if ((game.state == ARCADE_LOST || game.state == ARCADE_WON) &&
      (answer == game.screen.score || answer == game.screen.last_nonzero_score))
    add_cause (self, arcade_steering_get_id (mistake), arcade_steering_describe (mistake));
  return TRUE;
}

static gboolean
explain_score (Question *self, GError **error)
{
  gint64 answer = self->explanation->answer;
  ArcadeRunStats stats;

  if (!arcade_run_stats_take (&stats, self->program, ARCADE_WIRING_PLAY, answer, self->budget,
                              error))
    return FALSE;
  try_miscounts (self, 1, &stats);
  if (!needs_leads (self))
    return TRUE;

  for (ArcadeSteeringMistake mistake = 0; mistake < ARCADE_STEERING_MISTAKES; mistake++)
    if (!try_steering (self, mistake, error))
      return FALSE;
  if (stats.seen && answer != 0)
    {
      g_autofree char *description = g_strdup_printf (
          ngettext ("Stopping, or losing the ball, after frame %lld, when %u block is left",
                    "Stopping, or losing the ball, after frame %lld, when %u blocks are left",
                    stats.seen_blocks),
          (long long) stats.seen_frame, stats.seen_blocks);

      add_cause (self, "ended-early", description);
    }
  return TRUE;
}

static void
cause_clear (gpointer cause)
{
  g_free (((ArcadeExplanationCause *) cause)->description);
}

static ArcadeExplanation *
explain (Question *question, int part, gint64 answer, GError **error)
{
  g_autoptr (ArcadeExplanation) self = g_new (ArcadeExplanation, 1);

  *self = (ArcadeExplanation){ part, answer, question->answers->parts[part - 1].number,
                               g_array_new (FALSE, FALSE, sizeof (ArcadeExplanationCause)) };
  g_array_set_clear_func (self->causes, cause_clear);
  question->explanation = self;
  if (answer != self->expected && !(part == 1 ? explain_blocks : explain_score) (question, error))
    return NULL;
  return g_steal_pointer (&self);
}

/* By firm evidence, and then by how near the right number is. A lead counts for little, since the
 * score passes through many numbers that are near part 1. A 0 is a lost game's score. */
static double
rate_fit (const ArcadeExplanation *self)
{
  double evidence = self->answer == self->expected
                        ? 3
                        : self->likely + (self->causes->len > 0) * WEIGHT_OF_A_LEAD;
  double distance =
      fabs (log1p (fabs ((double) self->answer)) - log1p (fabs ((double) self->expected)));

  return evidence + (self->answer == 0 ? self->part / 4.0 : 1 / (2 + distance));
}

ArcadeExplanation *
arcade_explanation_new (
    const IntcodeProgram *program, int part, gint64 answer, SolventBudget *budget, GError **error)
{
  g_autoptr (ArcadeAnswers) answers =
      arcade_answers_find (program, ARCADE_ANSWERS_BLOCKS | ARCADE_ANSWERS_SCORE, budget);
  Question question = { program, answers, budget };
  g_autoptr (ArcadeExplanation) best = NULL;

  if (!solvent_budget_check (budget, error))
    return NULL;
  for (int each = 1; each <= ARCADE_ANSWERS_PARTS; each++)
    {
      ArcadeExplanation *found;

      if ((part != 0 && part != each) || !has_number (&answers->parts[each - 1]))
        continue;
      found = explain (&question, each, answer, error);
      if (found == NULL)
        return NULL;
      if (best != NULL && rate_fit (best) >= rate_fit (found))
        arcade_explanation_free (found);
      else
        {
          g_clear_pointer (&best, arcade_explanation_free);
          best = found;
        }
    }

  if (best == NULL)
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("Part %d has no answer to compare with. %s"), MAX (part, 1),
                       answers->parts[MAX (part, 1) - 1].reason);
  return g_steal_pointer (&best);
}

void
arcade_explanation_free (ArcadeExplanation *self)
{
  g_array_unref (self->causes);
  g_free (self);
}

const char *
arcade_explanation_get_id (const ArcadeExplanation *self)
{
  if (self->answer == self->expected)
    return "right";
  return self->answer > self->expected ? "too-high" : "too-low";
}

static const char *
introduce_causes (const ArcadeExplanation *self)
{
  guint count = self->causes->len;

  if (count == 0)
    return _ ("None of the classic mistakes gives it. Replay your solver’s joystick or output to "
              "see where it goes wrong, or try Test My Solver.");
  if (self->likely)
    return ngettext ("This mistake gives it:", "Each of these mistakes gives it:", count);
  return ngettext ("The number alone cannot tell why, but this would give it:",
                   "The number alone cannot tell why, but any of these would give it:", count);
}

char *
arcade_explanation_describe (const ArcadeExplanation *self)
{
  long long answer = self->answer, expected = self->expected;

  if (answer == expected)
    return g_strdup_printf (_ ("Part %d: %lld is right."), self->part, answer);
  /* Translators: the last is a sentence such as "This mistake gives it:" */
  return g_strdup_printf (answer > expected
                              ? _ ("Part %d: %lld is too high: the answer is %lld. %s")
                              : _ ("Part %d: %lld is too low: the answer is %lld. %s"),
                          self->part, answer, expected, introduce_causes (self));
}
