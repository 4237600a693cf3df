/* A miscount that gives exactly the user's number is a likely cause, unless the number is so small
 * that chance could have given it. A wrong joystick is only ever a possible cause, since most ways
 * to lose end with the same few points. Possible causes are sought only where none is likely. */
#include "core/arcade/diagnosis/explanation.h"

#include "core/arcade/diagnosis/miscount.h"
#include "core/arcade/diagnosis/steering.h"
#include "core/base/error.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_TELLING_NUMBER 10
#define WEIGHT_OF_POSSIBLE 0.2
/* A game with a wrong joystick may never end. It gets this many times the autopilot's steps. */
#define PATIENCE 4
#define LEAST_PATIENCE_STEPS (1 << 20)

typedef struct
{
  const IntcodeProgram *program;
  const ArcadeAnswers *answers;
  gint64 answer;
  SolventBudget *budget;
  SolventFinding *finding; /* for the part that is being tried */
} Context;

/* @part counts from 0. */
static void
try_miscounts (Context *self, guint part, const ArcadeRunStats *stats)
{
  SolventConfidence confidence = self->answer >= LEAST_TELLING_NUMBER ? SOLVENT_CONFIDENCE_LIKELY
                                                                      : SOLVENT_CONFIDENCE_POSSIBLE;

  for (ArcadeMiscount miscount = 0; miscount < ARCADE_MISCOUNTS; miscount++)
    {
      const SolventMistake *mistake = arcade_miscount_get_mistake (miscount);
      gboolean fits = FALSE;

      for (guint style = 0; style < mistake->styles; style++)
        fits |= arcade_miscount_get_answer (miscount, style, stats, self->answers) == self->answer;
      if (fits && arcade_miscount_get_part (miscount) == part)
        solvent_finding_add_cause (self->finding, mistake, confidence);
    }
}

static gboolean
explain_blocks (Context *self, GError **error)
{
  static const SolventMistake off_by_one = { "off-by-one",
                                             N_ ("Losing one tile, or counting one twice") };
  gint64 blocks = self->answers->parts[0].number;
  ArcadeRunStats stats;

  if (!arcade_miscount_take_stats (&stats, self->program, ARCADE_WIRING_DEMO, 0, self->budget,
                                   error))
    return FALSE;
  try_miscounts (self, 0, &stats);
  if (self->finding->verdict != SOLVENT_VERDICT_EXPLAINED &&
      (self->answer == blocks - 1 || self->answer == blocks + 1))
    solvent_finding_add_cause (self->finding, &off_by_one, SOLVENT_CONFIDENCE_POSSIBLE);
  return TRUE;
}

static gboolean
try_steering (Context *self, ArcadeSteeringMistake mistake, GError **error)
{
  guint64 last_step = PATIENCE * self->answers->parts[1].game.machine.steps + LEAST_PATIENCE_STEPS;
  gint64 answer = self->answer;
  g_auto (ArcadeGame) game = { 0 };
  g_autoptr (IntcodeTrace) trace = NULL;
  ArcadeSteering steering = { 0 };

  arcade_game_init (&game, self->program, ARCADE_WIRING_PLAY);
  trace = intcode_trace_new (&game.machine);
  while (game.phase == ARCADE_RUNNING && game.machine.steps < last_step)
    {
      if (!solvent_budget_check (self->budget, error))
        return FALSE;
      arcade_game_run_batch (&game, trace, LEAST_PATIENCE_STEPS);
      if (game.phase != ARCADE_WAITING)
        continue;
      arcade_steering_look (&steering, &game.screen);
      arcade_game_feed (&game, arcade_steering_get_joystick (&steering, mistake));
    }
  if ((game.phase == ARCADE_LOST || game.phase == ARCADE_WON) &&
      (answer == game.screen.score || answer == game.screen.last_nonzero_score))
    solvent_finding_add_cause (self->finding, arcade_steering_get_mistake (mistake),
                               SOLVENT_CONFIDENCE_POSSIBLE);
  return TRUE;
}

static gboolean
explain_score (Context *self, GError **error)
{
  /* Its description is replaced, and so needs no translation. */
  static const SolventMistake ended_early = { "ended-early", "Stopping, or losing the ball" };
  gint64 answer = self->answer;
  ArcadeRunStats stats;

  if (!arcade_miscount_take_stats (&stats, self->program, ARCADE_WIRING_PLAY, answer, self->budget,
                                   error))
    return FALSE;
  try_miscounts (self, 1, &stats);
  if (self->finding->verdict == SOLVENT_VERDICT_EXPLAINED)
    return TRUE;

  for (ArcadeSteeringMistake mistake = 0; mistake < ARCADE_STEERING_MISTAKES; mistake++)
    if (!try_steering (self, mistake, error))
      return FALSE;
  if (stats.seen && answer != 0)
    {
      SolventCause *cause =
          solvent_finding_add_cause (self->finding, &ended_early, SOLVENT_CONFIDENCE_POSSIBLE);

      g_free (cause->description);
      cause->description = g_strdup_printf (
          ngettext ("Stopping, or losing the ball, after frame %lld, when %u block is left",
                    "Stopping, or losing the ball, after frame %lld, when %u blocks are left",
                    stats.seen_blocks),
          (long long) stats.seen_frame, stats.seen_blocks);
    }
  return TRUE;
}

static const char *
introduce_causes (const SolventFinding *finding)
{
  guint count = finding->causes->len;

  if (count == 0)
    return _ ("None of the classic mistakes gives it. Replay your solver’s joystick or output to "
              "see where it goes wrong, or try Test My Solver.");
  if (finding->verdict == SOLVENT_VERDICT_EXPLAINED)
    return ngettext ("This mistake gives it:", "Each of these mistakes gives it:", count);
  return ngettext ("The number alone cannot tell why, but this would give it:",
                   "The number alone cannot tell why, but any of these would give it:", count);
}

static SolventFinding *
explain (Context *self, int part, GError **error)
{
  long long answer = self->answer, expected = self->answers->parts[part - 1].number;
  g_autoptr (SolventFinding) finding = solvent_finding_new_for_number (answer, expected);

  finding->detail = g_memdup2 (&(ArcadeExplanation){ part, expected }, sizeof (ArcadeExplanation));
  finding->free_detail = g_free;
  self->finding = finding;
  if (answer == expected)
    finding->text = g_strdup_printf (_ ("Part %d: %lld is right."), part, answer);
  else if ((part == 1 ? explain_blocks : explain_score) (self, error))
    /* Translators: the last is a sentence such as "This mistake gives it:" */
    finding->text =
        g_strdup_printf (answer > expected ? _ ("Part %d: %lld is too high: the answer is %lld. %s")
                                           : _ ("Part %d: %lld is too low: the answer is %lld. %s"),
                         part, answer, expected, introduce_causes (finding));
  else
    return NULL;
  return g_steal_pointer (&finding);
}

/* How well @answer fits the finding's part: by its causes, and then by how near the right number
 * is. A possible cause counts for little, since the score passes through many numbers that are near
 * part 1's. But to be off by one counts as much as a likely cause. An answer of 0 is most likely a
 * lost game's score. */
static double
rate_fit (const SolventFinding *finding, gint64 answer)
{
  const ArcadeExplanation *explanation = finding->detail;
  gboolean has_cause = finding->causes->len > 0;
  gboolean is_telling = finding->verdict == SOLVENT_VERDICT_EXPLAINED ||
                        (has_cause && fabs ((double) answer - explanation->expected) == 1);
  double evidence =
      finding->verdict == SOLVENT_VERDICT_RIGHT ? 3 : is_telling + has_cause * WEIGHT_OF_POSSIBLE;
  double distance =
      fabs (log1p (fabs ((double) answer)) - log1p (fabs ((double) explanation->expected)));

  return evidence + (answer == 0 ? explanation->part / 4.0 : 1 / (2 + distance));
}

SolventFinding *
arcade_explanation_find (
    const IntcodeProgram *program, int part, gint64 answer, SolventBudget *budget, GError **error)
{
  g_autoptr (ArcadeAnswers) answers =
      arcade_answers_find (program, ARCADE_ANSWERS_BLOCKS | ARCADE_ANSWERS_SCORE, budget);
  Context self = { program, answers, answer, budget };
  g_autoptr (SolventFinding) best = NULL;

  if (!solvent_budget_check (budget, error))
    return NULL;
  for (int each = 1; each <= ARCADE_ANSWERS_PARTS; each++)
    {
      SolventFinding *found;

      if ((part != 0 && part != each) || !arcade_answers_has_number (&answers->parts[each - 1]))
        continue;
      found = explain (&self, each, error);
      if (found == NULL)
        return NULL;
      if (best != NULL && rate_fit (best, answer) >= rate_fit (found, answer))
        solvent_finding_free (found);
      else
        {
          g_clear_pointer (&best, solvent_finding_free);
          best = found;
        }
    }

  if (best == NULL)
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       _ ("Part %d has no answer to compare with. %s"), MAX (part, 1),
                       answers->parts[MAX (part, 1) - 1].reason);
  return g_steal_pointer (&best);
}
