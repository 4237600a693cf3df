#include "core/arcade/rules/game.h"

#include "core/base/error.h"
#include "core/intcode/machine/describe.h"
#include "core/intcode/machine/run.h"

#include <glib/gi18n.h>

#define COIN 2
#define BATCH_OUTPUTS 384
/* A quiet program is tested for an exact loop after the first of these counts of instructions, and
 * again each time the count doubles. From the second on, it is taken for stuck without proof. */
#define FIRST_PATIENCE (1 << 16)
#define LAST_PATIENCE (1 << 28)

static void
note_sign_of_life (ArcadeGame *self)
{
  self->quiet_since = self->machine.steps;
  /* The test copies memory, which must stay cheap beside the run. */
  self->patience = MAX (FIRST_PATIENCE, self->machine.size);
}

void
arcade_game_init (ArcadeGame *self, const IntcodeProgram *program, ArcadeWiring wiring)
{
  *self = (ArcadeGame){ .wiring = wiring };
  intcode_machine_init (&self->machine, program);
  arcade_screen_init (&self->screen);
  if (wiring == ARCADE_WIRING_PLAY)
    intcode_machine_write (&self->machine, 0, COIN);
  note_sign_of_life (self);
}

void
arcade_game_init_copy (ArcadeGame *self, const ArcadeGame *other)
{
  *self = *other;
  intcode_machine_init_copy (&self->machine, &other->machine);
  arcade_screen_init_copy (&self->screen, &other->screen);
}

void
arcade_game_clear (ArcadeGame *self)
{
  intcode_machine_clear (&self->machine);
  arcade_screen_clear (&self->screen);
}

gsize
arcade_game_get_bytes (const ArcadeGame *self)
{
  return sizeof *self + self->machine.size * sizeof (gint64) +
         (gsize) self->screen.stride * self->screen.rows;
}

void
arcade_game_feed (ArcadeGame *self, gint64 input)
{
  intcode_machine_feed (&self->machine, input);
  self->frame++;
  self->phase = ARCADE_RUNNING;
  note_sign_of_life (self);
}

static inline void
take_output (ArcadeGame *self, const gint64 *values, gsize count)
{
  gsize i = 0;

  self->outputs += count;
  if (self->wiring == ARCADE_WIRING_CONSOLE)
    {
      if (count > 0)
        note_sign_of_life (self);
      return;
    }

  while (i < count && self->triple_length < 3)
    {
      /* Whole triples are the rule, and need no gathering. */
      if (self->triple_length == 0)
        while (count - i >= 3 && arcade_screen_draw (&self->screen, values + i))
          i += 3;
      if (i == count)
        break;
      self->triple[self->triple_length++] = values[i++];
      if (self->triple_length == 3 && arcade_screen_draw (&self->screen, self->triple))
        self->triple_length = 0;
    }
}

static ArcadePhase
judge_quiet (ArcadeGame *self)
{
  guint64 quiet = self->machine.steps - self->quiet_since;

  if (quiet < self->patience)
    return ARCADE_RUNNING;
  self->patience = 2 * quiet;
  return quiet >= LAST_PATIENCE || intcode_machine_is_looping (&self->machine) ? ARCADE_STUCK
                                                                               : ARCADE_RUNNING;
}

static inline ArcadePhase
judge (ArcadeGame *self, IntcodeStatus status)
{
  gboolean played = self->wiring == ARCADE_WIRING_PLAY;

  if (status == INTCODE_FAULTED || self->triple_length == 3)
    return ARCADE_FAULTED;
  if (status == INTCODE_RUNNING)
    return judge_quiet (self);
  if (status == INTCODE_HALTED && self->triple_length > 0)
    return ARCADE_FAULTED;
  if (status == INTCODE_HALTED)
    return !played ? ARCADE_HALTED : self->screen.blocks == 0 ? ARCADE_WON : ARCADE_LOST;

  /* Some games carry on asking for the joystick after the last block. */
  self->had_blocks = self->had_blocks || self->screen.blocks > 0;
  return played && self->had_blocks && self->screen.blocks == 0 ? ARCADE_WON : ARCADE_WAITING;
}

static guint64
count_steps_to_test (const ArcadeGame *self)
{
  return self->quiet_since + self->patience - self->machine.steps;
}

static void
take_run (ArcadeGame *self, IntcodeStatus status, const IntcodeOutput *output)
{
  take_output (self, output->values, output->count);
  self->phase = judge (self, status);
}

void
arcade_game_run (ArcadeGame *self, guint64 max_steps, IntcodeOutput *output)
{
  output->count = 0;
  take_run (self, intcode_run (&self->machine, MIN (max_steps, count_steps_to_test (self)), output),
            output);
}

void
arcade_game_run_batch (ArcadeGame *self, IntcodeTrace *trace, guint64 steps)
{
  gint64 values[BATCH_OUTPUTS];
  IntcodeOutput output = { values, BATCH_OUTPUTS };

  take_run (self, intcode_trace_run (trace, MIN (steps, count_steps_to_test (self)), &output),
            &output);
}

gboolean
arcade_game_step (ArcadeGame *self, IntcodeStep *step)
{
  IntcodeStatus status = intcode_machine_step (&self->machine, step);
  gboolean ran = status == INTCODE_RUNNING;

  if (ran && step->instruction.operation->opcode == INTCODE_OUTPUT)
    take_output (self, &step->result, 1);
  self->phase = judge (self, self->machine.halted ? INTCODE_HALTED : status);
  return ran;
}

void
arcade_game_settle (ArcadeGame *self)
{
  IntcodeStatus status;
  IntcodeStep step;

  if (self->phase != ARCADE_RUNNING)
    return;
  status = intcode_machine_peek (&self->machine, &step);
  if (status != INTCODE_RUNNING)
    self->phase = judge (self, status);
}

void
arcade_game_write (ArcadeGame *self, gsize address, gint64 value)
{
  if (!intcode_machine_write (&self->machine, address, value))
    self->machine.out_of_memory = TRUE;
  note_sign_of_life (self);
  self->phase = judge (self, self->machine.halted ? INTCODE_HALTED : INTCODE_RUNNING);
  arcade_game_settle (self);
}

gint64
arcade_game_get_score (const ArcadeGame *self)
{
  return self->machine.halted ? self->screen.last_nonzero_score : self->screen.score;
}

gboolean
arcade_game_fail_with_fault (const ArcadeGame *self, GError **error)
{
  if (self->triple_length == 3)
    return arcade_screen_fail_to_draw (self->triple, error);
  if (self->machine.halted)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("The program halted part way through a tile’s three outputs"));
  return intcode_describe_fault (&self->machine, error);
}

const char *
arcade_game_describe_stuck (const ArcadeGame *game)
{
  IntcodeStep step;

  if (intcode_machine_peek (&game->machine, &step) == INTCODE_NEEDS_INPUT)
    return _ ("The autopilot cannot reach the blocks that are left");
  if (game->wiring == ARCADE_WIRING_CONSOLE)
    return _ ("The program spins without input or output");
  return _ ("The program spins without finishing its frame");
}
