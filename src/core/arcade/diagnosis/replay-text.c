#include "core/arcade/diagnosis/replay-text.h"

#include <glib/gi18n.h>

const char *
arcade_replay_text_get_id (const ArcadeReplay *replay)
{
  static const char *const ids[] = {
    [ARCADE_REPLAY_SAME] = "same",
    [ARCADE_REPLAY_JOYSTICK] = "joystick-differs",
    [ARCADE_REPLAY_OUTPUT] = "output-differs",
    [ARCADE_REPLAY_SHORT] = "ends-early",
    [ARCADE_REPLAY_LONG] = "runs-on",
  };

  return ids[replay->verdict];
}

static char *
describe_reading (const ArcadeReplay *self)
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

char *
arcade_replay_text_describe (const ArcadeReplay *replay)
{
  g_autofree char *reading = describe_reading (replay);
  g_autofree char *difference = describe_difference (replay);
  g_autofree char *outcome = describe_outcome (replay);

  return g_strjoin (" ", reading, difference, outcome,
                    replay->mistakes != 0 ? _ ("Every move fits:") : NULL, NULL);
}
