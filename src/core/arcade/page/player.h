/* The part of the page's state that moves a timeline as time passes: play, rewind, the joystick and
 * the autopilot. Only state.c calls it, and state.h says what each command does. */
#pragma once

#include "core/arcade/page/changes.h"
#include "core/arcade/page/speed.h"
#include "core/arcade/solver/autopilot.h"
#include "core/arcade/timeline/timeline.h"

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

/* Anyone may read the members. Only these functions change them, except for the first three. */
typedef struct
{
  ArcadeSpeed speed;
  int held;           /* the direction that the user is holding */
  int pointer_column; /* where the user wants the paddle, or -1 */

  ArcadeTimeline *timeline;
  ArcadeMotion motion;
  ArcadeTrouble trouble;

  gboolean autopilot_on;
  ArcadeAutopilot autopilot;
  int tapped;       /* a press counts for a frame, however soon it is let go */
  gboolean decided; /* whether the next input has been chosen */
  int joystick;
  double frames_due;
  double seconds_rewinding;

  /* A take is a stretch of play that changes the history, and lasts until play comes to rest. */
  guint edits; /* rises with each change */
  guint takes; /* rises with the first of a take */
  gboolean take_open;
} ArcadePlayer;

/* Both take @document, and start paused. Loading keeps the settings. */
void arcade_player_init (ArcadePlayer *self, ArcadeDocument *document);
void arcade_player_load (ArcadePlayer *self, ArcadeDocument *document);
void arcade_player_clear (ArcadePlayer *self);

/* Whether it is paused at @step, or is seeking it. */
gboolean arcade_player_rests_at (const ArcadePlayer *self, guint64 step);

/* Lets @seconds of play pass, working for a few milliseconds at most. Once a tick has moved the
 * game, it leaves the start of a take to the next tick. The place where the take begins is then
 * reported, so that Undo can return to it. */
void arcade_player_tick (ArcadePlayer *self, double seconds);

/* These only set a goal, for ticks to reach. */
void arcade_player_play (ArcadePlayer *self);
void arcade_player_pause (ArcadePlayer *self);
void arcade_player_rewind (ArcadePlayer *self);
void arcade_player_push (ArcadePlayer *self, int direction);
void arcade_player_seek (ArcadePlayer *self, gint64 frame);
void arcade_player_seek_step (ArcadePlayer *self, gint64 step);
void arcade_player_previous_frame (ArcadePlayer *self);
void arcade_player_next_frame (ArcadePlayer *self);
void arcade_player_next_step (ArcadePlayer *self);
void arcade_player_send (ArcadePlayer *self, const gint64 *inputs, guint count);

void arcade_player_write (ArcadePlayer *self, gsize first, gsize count, gint64 value);
void arcade_player_set_autopilot (ArcadePlayer *self, gboolean on);

/* What can be seen of a player. A command compares one from before it ran with the player after, so
 * it cannot report a change that did not happen, or miss one that did. */
typedef struct
{
  /* Compared with memcmp(), so their members all have one width, which leaves no padding. */
  struct
  {
    guint64 frame, step, has_step;
  } place;
  struct
  {
    guint64 frame, steps, phase, busy, broke, motion, trouble;
    gssize recent_writes[ARCADE_RECENT_WRITES];
  } shown;
  guint edits, takes;
  gboolean autopilot_on;
  int tapped, pointer_column;
} ArcadePlayerSummary;

ArcadePlayerSummary arcade_player_summarise (const ArcadePlayer *self);
/* What has changed in @self since @before. */
SolventChanges arcade_player_compare (const ArcadePlayer *self, const ArcadePlayerSummary *before);
