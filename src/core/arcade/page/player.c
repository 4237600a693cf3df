#include "core/arcade/page/player.h"

#include <math.h>

#define TICK_MICROSECONDS 7000
/* After a stall, the game must not leap ahead of the user. */
#define LONGEST_TICK 0.1
#define SLOWEST_REWIND 15.0
#define FASTEST_REWIND 2000.0
/* A console has few turns, each typed by hand, so one click on Rewind must take back only one. */
#define CONSOLE_REWIND_DELAY 0.5
#define SLOWEST_CONSOLE_REWIND 3.0

static void
note_edit (ArcadePlayer *self)
{
  self->takes += !self->take_open;
  self->take_open = TRUE;
  self->edits++;
}

/* Pauses, but lets the timeline finish reaching its goal. */
static void
come_to_rest (ArcadePlayer *self)
{
  self->motion = ARCADE_PAUSED;
  self->tapped = 0;
  self->decided = FALSE;
  if (!self->timeline->busy)
    self->take_open = FALSE;
}

void
arcade_player_pause (ArcadePlayer *self)
{
  if (self->motion != ARCADE_REWINDING)
    arcade_timeline_stop (self->timeline);
  come_to_rest (self);
}

/* Call it before the game moves by any means but play. */
static void
interrupt (ArcadePlayer *self)
{
  arcade_timeline_stop (self->timeline);
  come_to_rest (self);
  self->trouble = ARCADE_TROUBLE_NONE;
  arcade_autopilot_clear (&self->autopilot);
}

void
arcade_player_init (ArcadePlayer *self, ArcadeDocument *document)
{
  *self = (ArcadePlayer){ .speed = ARCADE_SPEED_10, .pointer_column = -1, .autopilot_on = TRUE };
  self->timeline = arcade_timeline_new (document, FALSE);
}

void
arcade_player_load (ArcadePlayer *self, ArcadeDocument *document)
{
  gboolean inspecting = self->timeline->inspecting;

  interrupt (self);
  arcade_timeline_free (self->timeline);
  self->timeline = arcade_timeline_new (document, inspecting);
}

void
arcade_player_clear (ArcadePlayer *self)
{
  g_clear_pointer (&self->timeline, arcade_timeline_free);
  arcade_autopilot_clear (&self->autopilot);
}

gboolean
arcade_player_rests_at (const ArcadePlayer *self, guint64 step)
{
  const ArcadeTimeline *timeline = self->timeline;

  if (timeline->busy)
    return timeline->seeking && timeline->goal_step == step;
  return self->motion == ARCADE_PAUSED && timeline->game.machine.steps == step;
}

static gboolean
is_console (const ArcadePlayer *self)
{
  return self->timeline->game.wiring == ARCADE_WIRING_CONSOLE;
}

static gboolean
record (ArcadePlayer *self, guint keep, const gint64 *inputs, guint count)
{
  if (!arcade_timeline_record (self->timeline, keep, inputs, count))
    {
      self->trouble = ARCADE_TROUBLE_FULL;
      return FALSE;
    }
  note_edit (self);
  return TRUE;
}

/* Reads the joystick for a waiting game, once a frame. Fails where the autopilot gives up. */
static gboolean
decide (ArcadePlayer *self)
{
  const ArcadeGame *game = &self->timeline->game;

  if (self->decided)
    return TRUE;
  self->joystick = self->tapped != 0 ? self->tapped : self->held;
  self->tapped = 0;
  if (self->autopilot_on && !arcade_autopilot_steer (&self->autopilot, game, &self->joystick))
    {
      self->trouble = ARCADE_TROUBLE_HOPELESS;
      return FALSE;
    }
  if (!self->autopilot_on && self->joystick == 0)
    self->joystick = arcade_autopilot_joystick_towards (&game->screen, self->pointer_column);
  return self->decided = TRUE;
}

static gboolean
agrees_with_history (const ArcadePlayer *self)
{
  const ArcadeInputs *inputs = &self->timeline->document->inputs;
  guint64 frame = self->timeline->game.frame;

  return frame < inputs->count && inputs->values[frame] == self->joystick;
}

/* Makes the joystick the next input of a waiting game. Where that is what the history already
 * has, the rest of the history stays. */
static gboolean
steer (ArcadePlayer *self)
{
  if (!decide (self))
    return FALSE;
  self->decided = FALSE;
  return agrees_with_history (self) ||
         record (self, self->timeline->game.frame, &(gint64){ self->joystick }, 1);
}

static gboolean
next_frame_begins_take (ArcadePlayer *self)
{
  return !self->take_open && !is_console (self) && self->speed != ARCADE_SPEED_BY_KEY &&
         self->timeline->game.phase == ARCADE_WAITING && decide (self) &&
         !agrees_with_history (self);
}

/* Sets off for the end of the frame that is under way, or else of the next. */
static gboolean
start_frame (ArcadePlayer *self, gboolean follow_history, guint64 step)
{
  const ArcadeGame *game = &self->timeline->game;
  gboolean waiting = game->phase == ARCADE_WAITING;
  gboolean recorded = game->frame < self->timeline->document->inputs.count;

  if (!waiting && !arcade_game_can_run (game))
    return FALSE;
  if (waiting && (is_console (self) ? !recorded : !(recorded && follow_history) && !steer (self)))
    return FALSE;
  arcade_timeline_advance (self->timeline, game->frame + waiting, step);
  return TRUE;
}

static guint
find_turn_before (const ArcadePlayer *self, guint turns)
{
  const ArcadeDocument *document = self->timeline->document;
  gint64 now = arcade_document_count_turns (document, arcade_timeline_get_frame (self->timeline));

  return arcade_document_find_turn (document, now - turns);
}

/* Gives an idle timeline its next goal. Returns FALSE where none is due. */
static gboolean
set_next_goal (ArcadePlayer *self, gboolean has_moved)
{
  const ArcadeGame *game = &self->timeline->game;
  gboolean stopped = self->timeline->broke != ARCADE_BREAK_NONE || game->phase == ARCADE_STUCK;
  gboolean over = game->phase != ARCADE_WAITING && game->phase != ARCADE_RUNNING;

  if (self->motion == ARCADE_REWINDING && game->frame > 0)
    {
      guint turns = (guint) self->frames_due;

      self->frames_due -= turns;
      if (turns > 0)
        arcade_timeline_seek (self->timeline, find_turn_before (self, turns), ARCADE_ANY);
      return turns > 0;
    }

  if (self->motion == ARCADE_PLAYING && !stopped && !over)
    {
      if (self->frames_due < 1 && !is_console (self) && self->speed != ARCADE_SPEED_BY_KEY)
        return FALSE;
      if (has_moved && next_frame_begins_take (self))
        return FALSE;
      self->frames_due--;
      if ((is_console (self) || self->speed != ARCADE_SPEED_BY_KEY) &&
          start_frame (self, FALSE, ARCADE_ANY))
        return TRUE;
    }
  come_to_rest (self);
  return FALSE;
}

static double
get_rewind_rate (const ArcadePlayer *self)
{
  double slowest = is_console (self) ? SLOWEST_CONSOLE_REWIND : SLOWEST_REWIND;

  if (is_console (self) && self->seconds_rewinding < CONSOLE_REWIND_DELAY)
    return 0;
  return fmin (slowest * (1 + pow (self->seconds_rewinding, 3)), FASTEST_REWIND);
}

void
arcade_player_tick (ArcadePlayer *self, double seconds)
{
  gint64 deadline = g_get_monotonic_time () + TICK_MICROSECONDS;
  double rate = arcade_speed_get_rate (self->speed);

  seconds = fmin (seconds, LONGEST_TICK);
  if (self->motion == ARCADE_REWINDING)
    {
      self->seconds_rewinding += seconds;
      rate = get_rewind_rate (self);
    }
  /* Frames that there was no time for are not made up. */
  self->frames_due = isinf (rate) ? rate : CLAMP (self->frames_due, 0, 1) + rate * seconds;

  for (gboolean moved = FALSE; self->timeline->busy || set_next_goal (self, moved); moved = TRUE)
    {
      arcade_timeline_work (self->timeline);
      if (g_get_monotonic_time () >= deadline)
        break;
    }
}

void
arcade_player_play (ArcadePlayer *self)
{
  ArcadePhase phase = self->timeline->game.phase;
  gboolean over = phase == ARCADE_WON || phase == ARCADE_LOST || phase == ARCADE_HALTED;

  if (self->motion == ARCADE_PLAYING)
    return;
  self->trouble = ARCADE_TROUBLE_NONE;
  self->motion = ARCADE_PLAYING;
  self->frames_due = 0;
  arcade_autopilot_clear (&self->autopilot);

  /* Starting here, not at the next tick, gets past the breakpoint or the endless loop that stopped
   * play. */
  if (self->timeline->busy)
    return;
  if (over)
    arcade_timeline_seek (self->timeline, 0, 0);
  if (!start_frame (self, FALSE, ARCADE_ANY))
    come_to_rest (self);
}

void
arcade_player_rewind (ArcadePlayer *self)
{
  if (self->motion == ARCADE_REWINDING)
    return;
  arcade_player_previous_frame (self);
  self->motion = ARCADE_REWINDING;
  self->frames_due = self->seconds_rewinding = 0;
}

void
arcade_player_push (ArcadePlayer *self, int direction)
{
  ArcadePhase phase = self->timeline->game.phase;

  if (phase != ARCADE_WAITING && phase != ARCADE_RUNNING)
    return;
  self->autopilot_on = FALSE;
  self->pointer_column = -1;

  /* Nobody can play at instant speed, so there a push is one frame. */
  if (self->speed == ARCADE_SPEED_INSTANT)
    interrupt (self);
  self->tapped = direction;
  if (self->speed == ARCADE_SPEED_INSTANT)
    start_frame (self, FALSE, ARCADE_ANY);
  else
    arcade_player_play (self);
}

void
arcade_player_set_autopilot (ArcadePlayer *self, gboolean on)
{
  self->autopilot_on = on;
  self->trouble = ARCADE_TROUBLE_NONE;
  arcade_autopilot_clear (&self->autopilot);
}

void
arcade_player_seek (ArcadePlayer *self, gint64 frame)
{
  interrupt (self);
  arcade_timeline_seek (self->timeline, CLAMP (frame, 0, self->timeline->document->inputs.count),
                        ARCADE_ANY);
}

void
arcade_player_seek_step (ArcadePlayer *self, gint64 step)
{
  interrupt (self);
  arcade_timeline_seek (self->timeline, ARCADE_ANY, MAX (step, 0));
}

void
arcade_player_previous_frame (ArcadePlayer *self)
{
  arcade_player_seek (self, find_turn_before (self, 1));
}

void
arcade_player_next_frame (ArcadePlayer *self)
{
  const ArcadeDocument *document = self->timeline->document;
  guint64 frame = arcade_timeline_get_frame (self->timeline);
  guint next =
      arcade_document_find_turn (document, arcade_document_count_turns (document, frame + 1));

  if (frame != self->timeline->game.frame)
    {
      arcade_player_seek (self, next);
      return;
    }
  interrupt (self);
  if (arcade_document_has_lines (document) && self->timeline->game.phase == ARCADE_WAITING)
    arcade_timeline_advance (self->timeline, next, ARCADE_ANY);
  else
    start_frame (self, TRUE, ARCADE_ANY);
}

void
arcade_player_next_step (ArcadePlayer *self)
{
  interrupt (self);
  start_frame (self, TRUE, self->timeline->game.machine.steps + 1);
}

void
arcade_player_send (ArcadePlayer *self, const gint64 *inputs, guint count)
{
  const ArcadeTimeline *timeline = self->timeline;
  /* What is typed ahead of a running program queues up. */
  guint keep = timeline->busy ? timeline->document->inputs.count : timeline->game.frame;

  if (record (self, keep, inputs, count))
    arcade_player_play (self);
  else
    come_to_rest (self);
}

void
arcade_player_write (ArcadePlayer *self, gsize first, gsize count, gint64 value)
{
  interrupt (self);
  if (arcade_timeline_write (self->timeline, first, count, value))
    note_edit (self);
  else
    self->trouble = ARCADE_TROUBLE_FULL;
  come_to_rest (self);
}

ArcadePlayerSummary
arcade_player_summarise (const ArcadePlayer *self)
{
  const ArcadeTimeline *timeline = self->timeline;
  ArcadeDocument at = *timeline->document;
  ArcadePlayerSummary summary;

  arcade_timeline_store_position (timeline, &at);
  summary = (ArcadePlayerSummary){
    { at.frame, at.step, at.has_step },
    { timeline->game.frame, timeline->game.machine.steps, timeline->game.phase, timeline->busy,
      timeline->broke, self->motion, self->trouble },
    self->edits,
    self->takes,
    self->autopilot_on,
    self->tapped,
    self->pointer_column,
  };
  memcpy (summary.shown.recent_writes, timeline->recent_writes, sizeof timeline->recent_writes);
  return summary;
}

SolventChanges
arcade_player_compare (const ArcadePlayer *self, const ArcadePlayerSummary *before)
{
  ArcadePlayerSummary now = arcade_player_summarise (self);
  SolventChanges changes = SOLVENT_UNCHANGED;

  if (now.tapped != before->tapped || now.pointer_column != before->pointer_column)
    changes |= SOLVENT_CHANGED_VIEW;
  if (now.autopilot_on != before->autopilot_on)
    changes |= ARCADE_CHANGES_TO_SETTINGS;
  if (memcmp (&now.shown, &before->shown, sizeof now.shown) != 0)
    changes |= ARCADE_CHANGES_TO_GAME;
  if (memcmp (&now.place, &before->place, sizeof now.place) != 0)
    changes |= ARCADE_CHANGES_TO_GAME | SOLVENT_CHANGED_PLACE;
  if (now.edits != before->edits)
    changes |= ARCADE_CHANGES_TO_GAME | SOLVENT_CHANGED_WORK |
               (now.takes == before->takes ? SOLVENT_CHANGED_FURTHER : 0);
  return changes;
}
