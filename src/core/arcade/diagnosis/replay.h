/* A solver's joystick log or output stream, played again to find where it first goes astray. */
#pragma once

#include "core/arcade/diagnosis/steering.h"
#include "core/arcade/document/document.h"
#include "core/base/budget.h"

typedef enum
{
  ARCADE_REPLAY_SAME,
  ARCADE_REPLAY_JOYSTICK, /* a move is not the autopilot's */
  ARCADE_REPLAY_OUTPUT,   /* no joystick makes the program give an output */
  ARCADE_REPLAY_SHORT,    /* all is right, but the game goes on */
  ARCADE_REPLAY_LONG,     /* all is right, but there is more after the game's end */
} ArcadeReplayVerdict;

typedef struct
{
  gboolean is_joystick;
  guint count; /* of the moves or outputs that were read */

  /* The game that they describe. */
  ArcadeWiring wiring;
  GArray *inputs;    /* of gint64 */
  ArcadePhase phase; /* where they end or go wrong, as are the next three */
  guint64 last_frame;
  gint64 score;
  guint blocks;

  ArcadeReplayVerdict verdict;
  guint64 frame; /* of the first difference, or else the last */
  gint64 expected;
  gint64 got;
  /* For a move. */
  int ball;
  int paddle;
  guint mistakes; /* a bit for each ArcadeSteeringMistake that gives every move */
  /* For an output. */
  guint index;
  guint64 step; /* before the instruction that gives it */
  gsize address;
} ArcadeReplay;

/* @text is the output of solvent_text_decode(). */
ArcadeReplay *arcade_replay_new (const IntcodeProgram *program,
                                 const char *text,
                                 SolventBudget *budget,
                                 GError **error);
void arcade_replay_free (ArcadeReplay *self);

/* Takes @replay, as the finding's detail. The finding's id is "same", "joystick-differs",
 * "output-differs", "ends-early" or "runs-on". */
SolventFinding *arcade_replay_to_finding (ArcadeReplay *replay);

/* Whether @document holds just the game that was replayed. */
gboolean arcade_replay_is_history_of (const ArcadeReplay *self, const ArcadeDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArcadeReplay, arcade_replay_free)
