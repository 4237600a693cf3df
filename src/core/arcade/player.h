/* The controls of a session: play, pause, speed, joystick, autopilot, rewind and undo.
 *
 * It has no clock of its own. After any call, call arcade_player_tick() now and then for as long
 * as the player is active. */
#pragma once

#include "core/arcade/autopilot.h"
#include "core/arcade/session.h"
#include "core/base/undo.h"

#include <math.h>

/* Speeds are frames a second, or one of these. */
#define ARCADE_SPEED_BY_KEY 0.0
#define ARCADE_SPEED_INSTANT INFINITY

typedef enum
{
  ARCADE_PAUSED,
  ARCADE_PLAYING,
  ARCADE_REWINDING,
} ArcadeMotion;

typedef enum
{
  ARCADE_TROUBLE_NONE,
  ARCADE_TROUBLE_HOPELESS, /* the autopilot gave up */
  ARCADE_TROUBLE_FULL,     /* the history has no more room */
} ArcadeTrouble;

/* Anyone may read the members. Only these functions change them, bar the next three. */
typedef struct
{
  double speed;
  int held;           /* the direction that the user is holding */
  int pointer_column; /* where the user wants the paddle, or -1 */

  ArcadeSession *session;
  ArcadeMotion motion;
  ArcadeTrouble trouble;
  guint changes; /* rises whenever the history does */

  gboolean autopilot_on;
  ArcadeAutopilot autopilot;
  int tapped; /* a press counts for a frame, however soon it is let go */
  double frames_due;
  double seconds_rewinding;

  SolventUndo *undo;
  gboolean take_open; /* the history has changed since the last undo state */
} ArcadePlayer;

/* Both take @document, and start paused. Loading keeps the settings, and forgets what to undo. */
ArcadePlayer *arcade_player_new (ArcadeDocument *document);
void arcade_player_load (ArcadePlayer *self, ArcadeDocument *document);
void arcade_player_free (ArcadePlayer *self);
/* The caller frees it. */
ArcadeDocument *arcade_player_snapshot (const ArcadePlayer *self);

gboolean arcade_player_is_active (const ArcadePlayer *self);
/* Lets @seconds of play pass, working for a few milliseconds at most. */
void arcade_player_tick (ArcadePlayer *self, double seconds);

/* Plays on from the present, or from the start where a game is over. */
void arcade_player_play (ArcadePlayer *self);
void arcade_player_pause (ArcadePlayer *self);
/* Runs backward, faster and faster, until paused. */
void arcade_player_rewind (ArcadePlayer *self);
/* The user has pushed the joystick, and so takes over. */
void arcade_player_push (ArcadePlayer *self, int direction);
void arcade_player_set_autopilot (ArcadePlayer *self, gboolean on);

/* These pause. Going forward follows the history, and extends it where it has run out. */
void arcade_player_seek (ArcadePlayer *self, gint64 frame);
void arcade_player_seek_step (ArcadePlayer *self, gint64 step);
void arcade_player_next_frame (ArcadePlayer *self);
void arcade_player_next_step (ArcadePlayer *self);

/* Fills an empty timeline with @inputs, as though it had been loaded so. */
void arcade_player_suggest (ArcadePlayer *self, GArray *inputs);

/* Each of these can be undone. */
void arcade_player_send (ArcadePlayer *self, GArray *inputs);
void arcade_player_write (ArcadePlayer *self, gsize address, gint64 value);
void arcade_player_restart (ArcadePlayer *self, ArcadeWiring wiring);

gboolean arcade_player_can_undo (const ArcadePlayer *self);
gboolean arcade_player_can_redo (const ArcadePlayer *self);
void arcade_player_undo (ArcadePlayer *self);
void arcade_player_redo (ArcadePlayer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArcadePlayer, arcade_player_free)
