/* An output stream does not say what the joystick did. So each frame is tried with each of the
 * three positions, the autopilot's first, and the one that agrees with the stream for longest is
 * taken. That turns a stream into a joystick log. An output that no position gives is the fault of
 * the user's machine, not of their steering.
 *
 * Nor does a stream say whether the coin was put in. It is tried without, with, and as both parts
 * in a row. */
#include "core/arcade/diagnosis/replay.h"

#include "core/arcade/diagnosis/recording.h"
#include "core/arcade/solver/autopilot.h"

#include <glib/gi18n.h>

#define STEPS_PER_CHECK (1 << 19)

typedef struct
{
  const ArcadeRecording *recording;
  SolventBudget *budget;
  GError **error;
} Context;

/* A game, and how far it has agreed with the recording. */
typedef struct
{
  ArcadeGame game;
  guint used;
  gboolean differs;
  gint64 output; /* the program's, where it differs */
} Attempt;

static void
attempt_clear (Attempt *self)
{
  arcade_game_clear (&self->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, attempt_clear)

static gint64
get_value (const Context *self, guint index)
{
  return g_array_index (self->recording->values, gint64, index);
}

static gboolean
has_more (const Context *self, const Attempt *attempt)
{
  return attempt->used < self->recording->values->len;
}

/* Runs to the end of the frame, or to the output at which a stream differs or has ended. */
static gboolean
run_frame (const Context *self, Attempt *attempt)
{
  while (attempt->game.phase == ARCADE_RUNNING && !attempt->differs)
    {
      IntcodeOutput output = { &attempt->output, 1 };

      if (!solvent_budget_check (self->budget, self->error))
        return FALSE;
      arcade_game_run (&attempt->game, STEPS_PER_CHECK, &output);
      if (output.count == 0 || self->recording->is_joystick)
        continue;
      attempt->differs =
          !has_more (self, attempt) || get_value (self, attempt->used) != attempt->output;
      attempt->used += !attempt->differs;
    }
  return TRUE;
}

static gboolean
play_likeliest_frame (const Context *self, Attempt *attempt, int *joystick)
{
  const int positions[] = { *joystick, *joystick == 0 ? -1 : 0, *joystick == 1 ? -1 : 1 };
  g_auto (Attempt) start = *attempt;

  *attempt = (Attempt){ 0 };
  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      g_auto (Attempt) other = start;

      arcade_game_init_copy (&other.game, &start.game);
      arcade_game_feed (&other.game, positions[i]);
      if (!run_frame (self, &other))
        return FALSE;
      if (i == 0 || other.used > attempt->used || (other.used == attempt->used && !other.differs))
        {
          attempt_clear (attempt);
          *attempt = other;
          other = (Attempt){ 0 };
          *joystick = positions[i];
        }
      if (!attempt->differs && attempt->used > start.used)
        break;
    }
  return TRUE;
}

static void
judge_move (ArcadeReplay *self, const ArcadeSteering *steering, int expected, int joystick)
{
  for (ArcadeSteeringMistake mistake = 0; mistake < ARCADE_STEERING_MISTAKES; mistake++)
    if (arcade_steering_get_joystick (steering, mistake) != joystick)
      self->mistakes &= ~(1U << mistake);

  if (joystick != expected && self->verdict == ARCADE_REPLAY_SAME)
    {
      self->verdict = ARCADE_REPLAY_JOYSTICK;
      self->frame = self->inputs->len;
      self->expected = expected;
      self->got = joystick;
      self->ball = steering->ball;
      self->paddle = steering->paddle;
    }
  g_array_append_vals (self->inputs, &(gint64){ joystick }, 1);
}

static void
judge_end (ArcadeReplay *self, const Context *context, const Attempt *attempt)
{
  const ArcadeGame *game = &attempt->game;

  self->phase = game->phase;
  self->last_frame = game->frame;
  self->score = arcade_game_get_score (game);
  self->blocks = game->screen.blocks;
  self->index = attempt->used;

  if (attempt->differs && has_more (context, attempt))
    {
      self->verdict = ARCADE_REPLAY_OUTPUT;
      self->expected = attempt->output;
      self->got = get_value (context, attempt->used);
      self->step = game->machine.steps - 1;
      self->address = game->machine.ip - 2;
    }
  else if (self->verdict == ARCADE_REPLAY_JOYSTICK)
    {
      /* A way of steering that wins is no mistake. */
      if (game->phase == ARCADE_WON)
        self->mistakes = 0;
      return;
    }
  else if (has_more (context, attempt))
    self->verdict = ARCADE_REPLAY_LONG;
  else if (attempt->differs || game->phase == ARCADE_WAITING)
    self->verdict = ARCADE_REPLAY_SHORT;
  self->frame = game->frame;
  self->mistakes = 0;
}

/* Plays the recording from its value @first on. */
static ArcadeReplay *
replay_as (const Context *context, const IntcodeProgram *program, ArcadeWiring wiring, guint first)
{
  const ArcadeRecording *recording = context->recording;
  g_autoptr (ArcadeReplay) self = g_new (ArcadeReplay, 1);
  g_auto (Attempt) attempt = { .used = first };
  const ArcadeScreen *screen = &attempt.game.screen;
  ArcadeSteering steering = { 0 };
  gboolean going;

  *self = (ArcadeReplay){ recording->is_joystick, recording->values->len, wiring,
                          g_array_new (FALSE, FALSE, sizeof (gint64)),
                          .mistakes = (1U << ARCADE_STEERING_MISTAKES) - 1 };
  arcade_game_init (&attempt.game, program, wiring);
  going = run_frame (context, &attempt);
  while (going && attempt.game.phase == ARCADE_WAITING && !attempt.differs &&
         has_more (context, &attempt) && self->inputs->len < ARCADE_MAX_INPUTS)
    {
      int expected = arcade_autopilot_joystick_towards (screen, screen->ball.x);
      int joystick = expected;

      arcade_steering_look (&steering, screen);
      if (recording->is_joystick)
        {
          joystick = (int) get_value (context, attempt.used++);
          arcade_game_feed (&attempt.game, joystick);
          going = run_frame (context, &attempt);
        }
      else
        going = play_likeliest_frame (context, &attempt, &joystick);
      judge_move (self, &steering, expected, joystick);
    }
  if (!going)
    return NULL;
  judge_end (self, context, &attempt);
  return g_steal_pointer (&self);
}

/* Takes both, and returns the one that got further; @first where they tie. Returns NULL where
 * @second is NULL. */
static ArcadeReplay *
keep_further (ArcadeReplay *first, ArcadeReplay *second)
{
  if (second != NULL && second->index <= first->index)
    {
      arcade_replay_free (second);
      return first;
    }
  arcade_replay_free (first);
  return second;
}

ArcadeReplay *
arcade_replay_new (const IntcodeProgram *program,
                   const char *text,
                   SolventBudget *budget,
                   GError **error)
{
  g_auto (ArcadeRecording) recording = { 0 };
  Context context = { &recording, budget, error };
  ArcadeReplay *best;
  guint part_2;

  if (!arcade_recording_read (&recording, text, error))
    return NULL;
  if (recording.is_joystick)
    return replay_as (&context, program, ARCADE_WIRING_PLAY, 0);

  best = replay_as (&context, program, ARCADE_WIRING_DEMO, 0);
  if (best == NULL)
    return NULL;
  part_2 = best->verdict == ARCADE_REPLAY_LONG ? best->index : 0;
  best = keep_further (best, replay_as (&context, program, ARCADE_WIRING_PLAY, 0));
  if (best != NULL && part_2 > 0)
    best = keep_further (best, replay_as (&context, program, ARCADE_WIRING_PLAY, part_2));
  return best;
}

void
arcade_replay_free (ArcadeReplay *self)
{
  g_array_unref (self->inputs);
  g_free (self);
}

gboolean
arcade_replay_is_history_of (const ArcadeReplay *self, const ArcadeDocument *document)
{
  guint count = self->inputs->len;

  return document->wiring == self->wiring && document->edits->len == 0 &&
         document->inputs.count == count &&
         (count == 0 ||
          memcmp (document->inputs.values, self->inputs->data, count * sizeof (gint64)) == 0);
}

static char *
describe_count (const ArcadeReplay *self)
{
  guint count = self->count;

  if (self->is_joystick)
    return g_strdup_printf (ngettext ("Read %u joystick move.", "Read %u joystick moves.", count),
                            count);
  return g_strdup_printf (ngettext ("Read %u output.", "Read %u outputs.", count), count);
}

static char *
describe_difference (const ArcadeReplay *self)
{
  long long frame = self->frame, expected = self->expected, got = self->got;

  switch (self->verdict)
    {
    case ARCADE_REPLAY_JOYSTICK:
      return g_strdup_printf (
          _ ("Frame %lld is the first that differs: the ball is in column %d and the paddle in "
             "column %d, so following the ball takes %lld, and your joystick is %lld."),
          frame, self->ball, self->paddle, expected, got);
    case ARCADE_REPLAY_OUTPUT:
      return g_strdup_printf (
          _ ("Frame %lld is the first that differs: your output number %u is %lld, where the "
             "instruction at address %lld gives %lld."),
          frame, self->index + 1, got, (long long) self->address, expected);
    case ARCADE_REPLAY_SHORT:
      return g_strdup_printf (_ ("Nothing differs, but the log stops early, at frame %lld."),
                              frame);
    case ARCADE_REPLAY_LONG:
      return g_strdup_printf (
          _ ("Nothing differs up to the program’s end, but the log has %u more."),
          self->count - self->index);
    default:
      return g_strdup (_ ("Nothing differs."));
    }
}

static char *
describe_outcome (const ArcadeReplay *self)
{
  long long frame = self->last_frame, score = self->score;

  if (self->verdict == ARCADE_REPLAY_OUTPUT)
    return g_strdup (self->index == 0
                         ? _ ("The log may be of another program, or start with something else.")
                         : _ ("No joystick would give that, so look at your Intcode machine."));

  switch (self->phase)
    {
    case ARCADE_WON:
      return g_strdup_printf (_ ("The game is won at frame %lld, with a score of %lld."), frame,
                              score);
    case ARCADE_HALTED:
      return g_strdup_printf (ngettext ("The program halts with %u block on the screen.",
                                        "The program halts with %u blocks on the screen.",
                                        self->blocks),
                              self->blocks);
    case ARCADE_LOST:
      return g_strdup_printf (_ ("The game is lost at frame %lld, after a score of %lld."), frame,
                              score);
    case ARCADE_STUCK:
    case ARCADE_FAULTED:
      return g_strdup_printf (_ ("The program cannot finish frame %lld."), frame);
    default:
      return g_strdup_printf (
          ngettext ("The game is not over: the score is %lld, and %u block is left.",
                    "The game is not over: the score is %lld, and %u blocks are left.",
                    self->blocks),
          score, self->blocks);
    }
}

SolventFinding *
arcade_replay_to_finding (ArcadeReplay *replay)
{
  static const char *const ids[] = {
    [ARCADE_REPLAY_SAME] = "same",
    [ARCADE_REPLAY_JOYSTICK] = "joystick-differs",
    [ARCADE_REPLAY_OUTPUT] = "output-differs",
    [ARCADE_REPLAY_SHORT] = "ends-early",
    [ARCADE_REPLAY_LONG] = "runs-on",
  };
  g_autofree char *count = describe_count (replay);
  g_autofree char *difference = describe_difference (replay);
  g_autofree char *outcome = describe_outcome (replay);
  SolventFinding *finding = solvent_finding_new (
      replay->verdict == ARCADE_REPLAY_SAME ? SOLVENT_VERDICT_RIGHT : SOLVENT_VERDICT_EXPLAINED,
      ids[replay->verdict],
      g_strjoin (" ", count, difference, outcome,
                 replay->mistakes != 0 ? _ ("Every move fits:") : NULL, NULL));

  finding->detail = replay;
  finding->free_detail = (GDestroyNotify) arcade_replay_free;
  for (ArcadeSteeringMistake mistake = 0; mistake < ARCADE_STEERING_MISTAKES; mistake++)
    if (replay->mistakes & 1U << mistake)
      solvent_finding_add_cause (finding, arcade_steering_get_mistake (mistake),
                                 SOLVENT_CONFIDENCE_LIKELY);
  return finding;
}
