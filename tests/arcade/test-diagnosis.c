/* Explain My Answer and the replay, against a plain solver of the bundled game. */
#include "core/arcade/diagnosis/explanation.h"
#include "core/arcade/diagnosis/recording.h"
#include "core/arcade/diagnosis/replay.h"
#include "core/intcode/machine/numbers.h"
#include "core/intcode/machine/run.h"
#include "programs.h"
#include "support.h"

#define NEVER G_MAXUINT

/* What a solver saw and did. It knows nothing of the code that is being tested. */
typedef struct
{
  GArray *outputs;
  GArray *moves;
  gint64 score, score_sum;
} Log;

static void
log_clear (Log *log)
{
  g_array_unref (log->outputs);
  g_array_unref (log->moves);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Log, log_clear)

/* Follows the ball until the frame @reversed_from, and flees it from then on. */
static Log
play (guint reversed_from)
{
  g_autoptr (IntcodeProgram) program = program_flask ();
  Log log = { g_array_new (FALSE, FALSE, sizeof (gint64)),
              g_array_new (FALSE, FALSE, sizeof (gint64)) };
  g_auto (IntcodeMachine) machine = { 0 };
  IntcodeStatus status = INTCODE_RUNNING;
  ArcadeScreen screen;
  gint64 triple[3];

  arcade_screen_init (&screen);
  intcode_machine_init (&machine, program);
  intcode_machine_write (&machine, 0, 2);
  while (status == INTCODE_RUNNING || status == INTCODE_NEEDS_INPUT)
    {
      IntcodeOutput output = { triple, 3 };
      int gap = screen.ball.x - arcade_screen_get_paddle_column (&screen);
      gint64 move = CLAMP (log.moves->len < reversed_from ? gap : -gap, -1, 1);

      if (status == INTCODE_NEEDS_INPUT)
        {
          g_array_append_val (log.moves, move);
          intcode_machine_feed (&machine, move);
        }
      status = intcode_run (&machine, G_MAXUINT, &output);
      g_array_append_vals (log.outputs, triple, output.count);
      if (output.count == 3 && arcade_screen_draw (&screen, triple) && triple[0] == -1)
        log.score_sum += log.score = triple[2];
    }
  arcade_screen_clear (&screen);
  return log;
}

static ArcadeReplay *
replay_values (const GArray *values, guint count)
{
  g_autofree char *text = intcode_numbers_to_text ((const gint64 *) values->data, count);
  g_autoptr (IntcodeProgram) program = program_flask ();
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  ArcadeReplay *replay = arcade_replay_new (program, text, budget, NULL);

  g_assert_nonnull (replay);
  return replay;
}

static void
check_explanation (gint64 answer, int part, const char *cause, gboolean likely)
{
  g_autoptr (IntcodeProgram) program = program_flask ();
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (SolventFinding) explanation =
      arcade_explanation_find (program, 0, answer, budget, NULL);
  gboolean named = FALSE;

  for (guint i = 0; i < explanation->causes->len; i++)
    named = named ||
            g_strcmp0 (((SolventCause *) explanation->causes->pdata[i])->mistake->id, cause) == 0;
  g_assert_true (cause != NULL ? named : explanation->causes->len == 0);
  g_assert_cmpint (((ArcadeExplanation *) explanation->detail)->part, ==, part);
  g_assert_cmpint (explanation->verdict == SOLVENT_VERDICT_EXPLAINED, ==, likely);
}

static void
test_explanation (void)
{
  g_auto (Log) right = play (NEVER);
  g_auto (Log) reversed = play (0);

  check_explanation (right.score, 2, NULL, FALSE);
  check_explanation (right.score + 1, 2, NULL, FALSE);
  check_explanation (right.score_sum, 2, "scores-summed", TRUE);
  check_explanation (reversed.score, 2, "joystick-reversed", FALSE);
  check_explanation (158, 1, NULL, FALSE);
  check_explanation (157, 1, "off-by-one", FALSE);
  /* It is also how many scores part 2 reports. */
  check_explanation (159, 1, "off-by-one", FALSE);
}

static void
test_right_logs (void)
{
  g_auto (Log) log = play (NEVER);
  g_autoptr (ArcadeReplay) moves = replay_values (log.moves, log.moves->len);
  g_autoptr (ArcadeReplay) outputs = replay_values (log.outputs, log.outputs->len);
  g_autoptr (ArcadeReplay) start = replay_values (log.moves, 100);

  g_assert_cmpint (moves->verdict, ==, ARCADE_REPLAY_SAME);
  g_assert_cmpint (outputs->verdict, ==, ARCADE_REPLAY_SAME);
  g_assert_cmpint (outputs->score, ==, log.score);
  g_assert_cmpint (start->verdict, ==, ARCADE_REPLAY_SHORT);
  g_assert_cmpuint (start->frame, ==, 100);
}

static void
test_first_difference (void)
{
  g_auto (Log) right = play (NEVER);
  g_auto (Log) wrong = play (300);
  g_autoptr (ArcadeReplay) moves = replay_values (wrong.moves, wrong.moves->len);
  g_autoptr (ArcadeReplay) outputs = replay_values (wrong.outputs, wrong.outputs->len);
  g_autoptr (ArcadeReplay) garbled = NULL;
  guint frame = 300, index = right.outputs->len / 2;

  while (g_array_index (right.moves, gint64, frame) == 0)
    frame++;
  g_assert_cmpint (moves->verdict, ==, ARCADE_REPLAY_JOYSTICK);
  g_assert_cmpuint (moves->frame, ==, frame);
  g_assert_cmpuint (moves->mistakes, ==, 0);
  g_assert_cmpint (outputs->verdict, ==, ARCADE_REPLAY_JOYSTICK);
  g_assert_cmpuint (outputs->frame, ==, frame);

  g_array_index (right.outputs, gint64, index) += 1000;
  garbled = replay_values (right.outputs, right.outputs->len);
  g_assert_cmpint (garbled->verdict, ==, ARCADE_REPLAY_OUTPUT);
  g_assert_cmpuint (garbled->index, ==, index);
  g_assert_cmpint (garbled->got, ==, garbled->expected + 1000);
}

static void
test_steering_is_named (void)
{
  g_auto (Log) log = play (0);
  g_autoptr (ArcadeReplay) replay = replay_values (log.moves, log.moves->len);

  g_assert_cmpuint (replay->mistakes, ==, 1U << ARCADE_STEERING_REVERSED);
}

static void
test_forms (void)
{
  static const struct
  {
    const char *text;
    gboolean is_joystick;
    const char *values;
  } cases[] = {
    { "[-1, 0, 1]", TRUE, "-1,0,1" },
    { "L.R\n<=>", TRUE, "-1,0,1,-1,0,1" },
    { "left\nNeutral\nRIGHT", TRUE, "-1,0,1" },
    { "frame 7: ball=12 paddle=13 joystick=-1\nScore: 40\nframe 8: ball=13 paddle=12 joystick=1",
      TRUE, "-1,1" },
    { "(0, 0, 1)\n(2, 0, 1)", FALSE, "0,0,1,2,0,1" },
    { "x=3 y=4 tile=2\nscore 15", FALSE, "3,4,2,-1,0,15" },
  };
  ArcadeRecording none;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (ArcadeRecording) recording = { 0 };
      g_autofree char *values = NULL;

      g_assert_true (arcade_recording_read (&recording, cases[i].text, NULL));
      values =
          intcode_numbers_to_text ((const gint64 *) recording.values->data, recording.values->len);
      g_assert_cmpstr (values, ==, cases[i].values);
      g_assert_cmpint (recording.is_joystick, ==, cases[i].is_joystick);
    }
  g_assert_false (arcade_recording_read (&none, "game over", NULL));
  g_assert_false (arcade_recording_read (&none, "1, 99999999999999999999", NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arcade/diagnosis/explanation", test_explanation);
  g_test_add_func ("/arcade/diagnosis/right-logs", test_right_logs);
  g_test_add_func ("/arcade/diagnosis/first-difference", test_first_difference);
  g_test_add_func ("/arcade/diagnosis/steering-is-named", test_steering_is_named);
  g_test_add_func ("/arcade/diagnosis/forms", test_forms);
  return g_test_run ();
}
