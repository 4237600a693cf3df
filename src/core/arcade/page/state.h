/* The Arcade page's state: a program and its timeline, the place reached, how it is being played,
 * and the answers. Only the commands below change it, and each returns what it changed.
 *
 * It has no clock of its own: call arcade_state_tick() now and then while it is active. A command
 * that moves the game works for a few milliseconds, and leaves the rest to those ticks. */
#pragma once

#include "core/arcade/diagnosis/question.h"
#include "core/arcade/page/changes.h"
#include "core/arcade/page/player.h"
#include "core/arcade/solver/answers.h"
#include "core/arcade/timeline/search-back.h"
#include "core/base/state-vtable.h"

typedef struct _ArcadeState ArcadeState;

/* The words of memory that the inspector is about. There may be none. */
typedef struct
{
  gsize first;
  gsize count;
} ArcadeStateChoice;

typedef enum
{
  ARCADE_STATE_BREAKPOINT,
  ARCADE_STATE_WATCHPOINT,
} ArcadeStateMark;

/* Holds a program that only halts, until one is loaded. */
ArcadeState *arcade_state_new (void);
void arcade_state_free (ArcadeState *self);
extern const SolventStateVtable arcade_state_vtable;

/* The caller frees it. It takes no longer for a long timeline or a large program. */
ArcadeDocument *arcade_state_snapshot (const ArcadeState *self);

/* These pointers last until the next command. */
const ArcadeTimeline *arcade_state_get_timeline (const ArcadeState *self);
const ArcadeGame *arcade_state_get_game (const ArcadeState *self);
/* NULL until they are found. */
const ArcadeAnswers *arcade_state_get_answers (const ArcadeState *self);
/* The latest of each, under way or done; or NULL. */
const ArcadeSearchBack *arcade_state_get_search_back (const ArcadeState *self);
SolventQuestion *arcade_state_get_question (const ArcadeState *self);
/* The earlier line that the console should offer, or NULL for the one being typed. */
const char *arcade_state_get_earlier_line (const ArcadeState *self);

ArcadeStateChoice arcade_state_get_choice (const ArcadeState *self);
gboolean arcade_state_is_explaining (const ArcadeState *self);
ArcadeMotion arcade_state_get_motion (const ArcadeState *self);
ArcadeTrouble arcade_state_get_trouble (const ArcadeState *self);
ArcadeSpeed arcade_state_get_speed (const ArcadeState *self);
gboolean arcade_state_has_autopilot (const ArcadeState *self);
gboolean arcade_state_is_active (const ArcadeState *self);
gboolean arcade_state_is_console (const ArcadeState *self);
/* Whether the program has halted or faulted, and so will read no more. */
gboolean arcade_state_has_ended (const ArcadeState *self);
gboolean arcade_state_needs_answers (const ArcadeState *self);

/* Both take @document, pause, and keep the speed, the autopilot and the inspector. Reverting is for
 * another version of the same program, and keeps the answers, the marks and ASCII too. */
SolventChanges arcade_state_load (ArcadeState *self, ArcadeDocument *document);
SolventChanges arcade_state_revert (ArcadeState *self, ArcadeDocument *document);
/* Takes @answers. A timeline that is as empty as it was loaded gets the autopilot's game. */
SolventChanges arcade_state_set_answers (ArcadeState *self, ArcadeAnswers *answers);

/* Lets @seconds of play pass. */
SolventChanges arcade_state_tick (ArcadeState *self, double seconds);
/* Plays on from the present, or from the start where a game is over. */
SolventChanges arcade_state_play (ArcadeState *self);
SolventChanges arcade_state_pause (ArcadeState *self);
SolventChanges arcade_state_toggle_play (ArcadeState *self);
/* Runs backward, faster and faster, for as long as it is @held. */
SolventChanges arcade_state_rewind (ArcadeState *self, gboolean held);

/* The user has pushed the joystick, and so takes over. A @direction is -1, 0 or 1. */
SolventChanges arcade_state_push (ArcadeState *self, int direction);
SolventChanges arcade_state_hold (ArcadeState *self, int direction);
/* Where the user wants the paddle, or -1. */
SolventChanges arcade_state_point (ArcadeState *self, int column);
/* A press on the cabinet takes the joystick from the autopilot and plays, or else pauses. */
SolventChanges arcade_state_press (ArcadeState *self, gboolean may_pause);

/* These pause. Going forward follows the timeline, and extends it where it has run out. Where
 * the document has lines, the previous and the next frame are a line away. */
SolventChanges arcade_state_seek (ArcadeState *self, gint64 frame);
SolventChanges arcade_state_seek_step (ArcadeState *self, gint64 step);
SolventChanges arcade_state_previous_frame (ArcadeState *self);
SolventChanges arcade_state_next_frame (ArcadeState *self);
SolventChanges arcade_state_previous_step (ArcadeState *self);
SolventChanges arcade_state_next_step (ArcadeState *self);
/* Goes far enough back from a lost or stuck game to play it differently. */
SolventChanges arcade_state_back_off (ArcadeState *self);

/* These are edits. So is a "take": a stretch of play that departs from the timeline. */
SolventChanges arcade_state_send (ArcadeState *self, const gint64 *inputs, gsize count);
SolventChanges arcade_state_write (ArcadeState *self, gsize first, gsize count, gint64 value);
/* "" takes the name away. One that intcode_names_rename() refuses changes nothing. */
SolventChanges arcade_state_name (ArcadeState *self, gsize address, const char *name);
/* Both start with an empty timeline. */
SolventChanges arcade_state_restart (ArcadeState *self);
SolventChanges arcade_state_set_wiring (ArcadeState *self, int wiring);

/* @speed is brought within the range of ArcadeSpeed. */
SolventChanges arcade_state_set_speed (ArcadeState *self, int speed);
SolventChanges arcade_state_set_autopilot (ArcadeState *self, gboolean on);
/* These two share a panel, so each turns the other off. */
SolventChanges arcade_state_set_inspecting (ArcadeState *self, gboolean on);
SolventChanges arcade_state_set_explaining (ArcadeState *self, gboolean on);
SolventChanges arcade_state_set_ascii (ArcadeState *self, gboolean on);
SolventChanges arcade_state_toggle_mark (ArcadeState *self, ArcadeStateMark mark, gsize address);
SolventChanges arcade_state_clear_marks (ArcadeState *self);
SolventChanges arcade_state_choose (ArcadeState *self, gsize first, gsize count);
/* Has the console offer the line that is so many later in its history, or earlier. */
SolventChanges arcade_state_browse_lines (ArcadeState *self, int lines);

/* Pauses, and asks for @search_back, of which only the target need be set. A job finds it, and
 * ending it takes the game there. It is dropped when the game moves on. */
SolventChanges arcade_state_search_back (ArcadeState *self, ArcadeSearchBack search_back);
SolventChanges arcade_state_end_search_back (ArcadeState *self, const ArcadeSearchBack *found);
SolventChanges arcade_state_drop_search_back (ArcadeState *self);

/* A blank number withdraws the question. A job finds the reply. */
SolventChanges arcade_state_ask (ArcadeState *self, ArcadeQuestionTopic topic, const char *text);
/* Takes @reply, and shows its replay. */
SolventChanges arcade_state_take_reply (ArcadeState *self, SolventQuestion *reply);
/* Makes the reply's log the timeline, which is an edit, and goes to where it first differs. */
SolventChanges arcade_state_show_replay (ArcadeState *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArcadeState, arcade_state_free)
