/* A machine wired to a screen: the whole state of a game at one instant.
 *
 * The ball is erased before it is drawn again, so the screen is whole only when the program waits
 * for input or has ended. Frame N is the wait after N inputs. */
#pragma once

#include "core/arcade/rules/screen.h"
#include "core/intcode/machine/trace.h"

typedef enum
{
  ARCADE_WIRING_DEMO,    /* part 1: the program as it is */
  ARCADE_WIRING_PLAY,    /* part 2: with 2 at address 0 */
  ARCADE_WIRING_CONSOLE, /* the program as it is, and no screen */
} ArcadeWiring;

typedef enum
{
  ARCADE_RUNNING, /* between two frames */
  ARCADE_WAITING,
  ARCADE_WON,
  ARCADE_LOST,
  ARCADE_HALTED, /* the end of a program that is not being played */
  ARCADE_STUCK,  /* it loops for ever, or very likely does; it can still be run further */
  ARCADE_FAULTED,
} ArcadePhase;

/* Anyone may read the members. Only these functions change them. */
typedef struct
{
  IntcodeMachine machine;
  ArcadeScreen screen;
  ArcadeWiring wiring;
  ArcadePhase phase;
  guint64 frame;
  guint64 outputs;

  gint64 triple[3];
  guint triple_length; /* stays at 3 after a triple that the screen refused */
  gboolean had_blocks;
  guint64 quiet_since; /* the step of the last input, or of a console's last output */
  guint64 patience;    /* how many steps after that to look for an endless loop */
} ArcadeGame;

void arcade_game_init (ArcadeGame *self, const IntcodeProgram *program, ArcadeWiring wiring);
void arcade_game_init_copy (ArcadeGame *self, const ArcadeGame *other);
void arcade_game_clear (ArcadeGame *self);
/* About how many bytes a copy takes. */
gsize arcade_game_get_bytes (const ArcadeGame *self);

static inline gboolean
arcade_game_can_run (const ArcadeGame *self)
{
  return self->phase == ARCADE_RUNNING || self->phase == ARCADE_STUCK;
}

/* Answers a game that is ARCADE_WAITING. */
void arcade_game_feed (ArcadeGame *self, gint64 input);

/* These take a game that can run. */

/* Runs until the phase changes, @output is full or @max_steps, at least 1, have passed. On return
 * the output has been drawn. With room for only one value, a bad tile stops the machine at once. */
void arcade_game_run (ArcadeGame *self, guint64 max_steps, IntcodeOutput *output);
/* The same by a @trace of its machine, for a few hundred outputs at most, which are not kept. */
void arcade_game_run_batch (ArcadeGame *self, IntcodeTrace *trace, guint64 steps);
/* Runs one instruction, and says what it did. Returns FALSE where there was none to run. */
gboolean arcade_game_step (ArcadeGame *self, IntcodeStep *step);

/* Looks at the next instruction of a running game, and sets the phase if it would wait or fault. */
void arcade_game_settle (ArcadeGame *self);
/* Changes a word of memory, which may mend a fault or end a loop. */
void arcade_game_write (ArcadeGame *self, gsize address, gint64 value);

/* The score that was reached; a program sets its display to 0 when the game is lost. */
gint64 arcade_game_get_score (const ArcadeGame *self);
/* Sets @error to why the game is ARCADE_FAULTED. Returns FALSE. */
gboolean arcade_game_fail_with_fault (const ArcadeGame *self, GError **error);

/* Why a game is stuck, as a sentence. */
const char *arcade_game_describe_stuck (const ArcadeGame *game);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ArcadeGame, arcade_game_clear)
