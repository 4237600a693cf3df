/* A miscount that gives exactly the user's number is a likely cause. A wrong joystick is only ever
 * a lead, since most ways to lose end with the same few points, and so is any match of a number
 * that chance could well have given. Leads are shown only where there is nothing firmer. */
#include "core/arcade/explanation.h"

#include "core/arcade/answers.h"
#include "core/arcade/steering.h"
#include "core/arcade/tally.h"
#include "core/base/error.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_TELLING_NUMBER 10
/* A game with a wrong joystick may never end. It gets this many times the autopilot's. */
#define PATIENCE 4
#define LEAST_PATIENCE_STEPS (1 << 20)

typedef struct
{
  const IntcodeProgram *program;
  const ArcadeAnswers *answers;
  SolventBudget *budget;
  ArcadeExplanation *explanation;
} Inquiry;

static void
add_cause (Inquiry *self, const char *id, const char *description)
{
  ArcadeExplanationCause cause = { id, g_strdup (description) };

  g_array_append_val (self->explanation->causes, cause);
}

static void
try_number (Inquiry *self, gint64 number, const char *id, const char *description)
{
  if (number == self->explanation->answer)
    add_cause (self, id, description);
}

/* Call it between the miscounts and the leads. Returns whether leads are wanted. */
static gboolean
needs_leads (Inquiry *self)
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
explain_blocks (Inquiry *self, GError **error)
{
  const ArcadeAnswersPart *parts = self->answers->parts;
  gint64 outputs = (gint64) parts[0].game.outputs, answer = self->explanation->answer, pieces;
  ArcadeTally tally;

  if (!arcade_tally_take (&tally, self->program, ARCADE_WIRING_DEMO, 0, self->budget, error))
    return FALSE;
  pieces = tally.left[ARCADE_BLOCK] + tally.left[ARCADE_PADDLE] + tally.left[ARCADE_BALL];

  try_number (self, tally.blocks_drawn, "blocks-drawn",
              _ ("Counting each block that is drawn, though it is drawn over later"));
  try_number (self, tally.twos[0] + tally.twos[1] + tally.twos[2], "every-two",
              _ ("Counting every output that is 2, and not only every third"));
  if (answer == tally.twos[0] || answer == tally.twos[1])
    add_cause (self, "wrong-output", _ ("Taking x or y for the tile, which is the third output"));
  try_number (self, outputs, "all-outputs", _ ("Counting all the outputs"));
  if (answer == outputs / 3 ||
      answer == tally.left[ARCADE_EMPTY] + tally.left[ARCADE_WALL] + pieces)
    add_cause (self, "all-tiles", _ ("Counting all the tiles, of every kind"));
  try_number (self, tally.left[ARCADE_WALL] + pieces, "all-but-empty",
              _ ("Counting every tile that is not empty"));
  try_number (self, pieces, "paddle-and-ball", _ ("Counting the paddle and the ball as blocks"));
  try_number (self, tally.left[ARCADE_WALL], "walls",
              _ ("Counting the walls, tile 1, where a block is tile 2"));
  try_number (self, tally.left[ARCADE_EMPTY], "empty-tiles", _ ("Counting the empty tiles"));
  try_number (self, tally.blocks_by_joined_key, "joined-key",
              _ ("Joining x and y into a key with nothing between, so that 1, 11 is also 11, 1"));
  if (has_number (&parts[1]))
    {
      try_number (self, parts[1].number, "other-part", _ ("Giving the score, which is part 2"));
      try_number (self, parts[1].game.screen.blocks, "counted-after-play",
                  _ ("Counting the blocks after the game has been played"));
    }

  if (needs_leads (self) && (answer == parts[0].number - 1 || answer == parts[0].number + 1))
    add_cause (self, "off-by-one", _ ("Losing one tile, or counting one twice"));
  return TRUE;
}

static gboolean
try_steering (Inquiry *self, ArcadeSteeringMistake mistake, GError **error)
{
  guint64 last_step = PATIENCE * self->answers->parts[1].game.machine.steps + LEAST_PATIENCE_STEPS;
  gint64 answer = self->explanation->answer;
  g_auto (ArcadeGame) game = { 0 };
  g_autoptr (IntcodeTrail) trail = NULL;
  ArcadeSteering steering = { 0 };

  arcade_game_init (&game, self->program, ARCADE_WIRING_PLAY);
  trail = intcode_trail_new (&game.machine);
  while (game.state == ARCADE_RUNNING && game.machine.steps < last_step)
    {
      if (!solvent_budget_check (self->budget, error))
        return FALSE;
      arcade_game_run_batch (&game, trail, LEAST_PATIENCE_STEPS);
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
explain_score (Inquiry *self, GError **error)
{
  const ArcadeAnswersPart *parts = self->answers->parts;
  gint64 answer = self->explanation->answer;
  ArcadeTally tally;

  if (!arcade_tally_take (&tally, self->program, ARCADE_WIRING_PLAY, answer, self->budget, error))
    return FALSE;

  try_number (self, tally.score_sum, "scores-summed",
              _ ("Adding up every score that is shown, where each is already the total"));
  try_number (self, tally.score_at_last_input, "score-before-last-input",
              _ ("Not reading the output that comes after the last input"));
  try_number (self, tally.score_when_cleared, "score-before-last-block",
              _ ("Stopping as the last block is erased, before its points are shown"));
  try_number (self, tally.last_points, "last-points", _ ("Giving only the last block’s points"));
  try_number (self, tally.scores, "scores-counted", _ ("Counting how often a score is shown"));
  if (has_number (&parts[0]))
    {
      try_number (self, parts[0].number, "other-part", _ ("Giving the blocks, which are part 1"));
      try_number (self, parts[0].game.screen.score, "no-coin",
                  _ ("Not setting address 0 to 2, so that no game is played"));
    }
  if (!needs_leads (self))
    return TRUE;

  for (ArcadeSteeringMistake mistake = 0; mistake < ARCADE_STEERING_MISTAKES; mistake++)
    if (!try_steering (self, mistake, error))
      return FALSE;
  if (tally.seen && answer != 0)
    {
      g_autofree char *description = g_strdup_printf (
          ngettext ("Stopping, or losing the ball, after frame %lld, when %u block is left",
                    "Stopping, or losing the ball, after frame %lld, when %u blocks are left",
                    tally.seen_blocks),
          (long long) tally.seen_frame, tally.seen_blocks);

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
explain (Inquiry *inquiry, int part, gint64 answer, GError **error)
{
  g_autoptr (ArcadeExplanation) self = g_new (ArcadeExplanation, 1);

  *self = (ArcadeExplanation){ part, answer, inquiry->answers->parts[part - 1].number,
                               g_array_new (FALSE, FALSE, sizeof (ArcadeExplanationCause)) };
  g_array_set_clear_func (self->causes, cause_clear);
  inquiry->explanation = self;
  if (answer != self->expected && !(part == 1 ? explain_blocks : explain_score) (inquiry, error))
    return NULL;
  return g_steal_pointer (&self);
}

/* By the evidence, and then by how near the right number is. A 0 is a lost game's score. */
static double
rate_fit (const ArcadeExplanation *self)
{
  int evidence = self->answer == self->expected ? 3 : self->likely + (self->causes->len > 0);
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
  Inquiry inquiry = { program, answers, budget };
  g_autoptr (ArcadeExplanation) best = NULL;

  if (!solvent_budget_check (budget, error))
    return NULL;
  for (int each = 1; each <= ARCADE_ANSWERS_PARTS; each++)
    {
      ArcadeExplanation *found;

      if ((part != 0 && part != each) || !has_number (&answers->parts[each - 1]))
        continue;
      found = explain (&inquiry, each, answer, error);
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
              "see where it goes wrong.");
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
