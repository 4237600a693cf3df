/* A "take" is a stretch of play that changed the history. Undo goes back a take at a time, to the
 * frame where the take began. */
#include "core/arcade/player.h"

#define TICK_MICROSECONDS 7000
/* After a stall, the game must not leap ahead of the user. */
#define LONGEST_TICK 0.1
#define SLOWEST_REWIND 15.0
#define FASTEST_REWIND 2000.0
#define UNDO_BYTES ((gsize) 32 << 20)

static gsize
weigh (const ArcadeDocument *document)
{
  return 256 + document->inputs->len * sizeof (gint64) + document->edits->len * sizeof (ArcadeEdit);
}

ArcadeDocument *
arcade_player_snapshot (const ArcadePlayer *self)
{
  ArcadeDocument *document = arcade_document_copy (self->session->document);

  arcade_session_store_position (self->session, document);
  return document;
}

static void
open_take (ArcadePlayer *self)
{
  if (!self->take_open)
    arcade_session_store_position (self->session, solvent_undo_get (self->undo));
  self->take_open = TRUE;
  self->changes++;
}

/* Leaves the session to meet its goal. */
static void
come_to_rest (ArcadePlayer *self)
{
  self->motion = ARCADE_PAUSED;
  self->tapped = 0;
  if (self->take_open && !self->session->busy)
    {
      solvent_undo_push (self->undo, arcade_player_snapshot (self),
                         weigh (self->session->document));
      self->take_open = FALSE;
    }
}

void
arcade_player_pause (ArcadePlayer *self)
{
  if (self->motion != ARCADE_REWINDING)
    arcade_session_stop (self->session);
  come_to_rest (self);
}

/* Before the game moves by any means but play. */
static void
interrupt (ArcadePlayer *self)
{
  arcade_session_stop (self->session);
  come_to_rest (self);
  self->trouble = ARCADE_TROUBLE_NONE;
  arcade_autopilot_clear (&self->autopilot);
}

static void
replace_session (ArcadePlayer *self, ArcadeDocument *document)
{
  g_autoptr (ArcadeSession) old = self->session;

  self->session = arcade_session_new (document, old != NULL && old->inspecting);
}

static void
forget_undo (ArcadePlayer *self)
{
  solvent_undo_reset (self->undo, arcade_player_snapshot (self), weigh (self->session->document));
}

void
arcade_player_load (ArcadePlayer *self, ArcadeDocument *document)
{
  if (self->session != NULL)
    interrupt (self);
  replace_session (self, document);
  forget_undo (self);
}

ArcadePlayer *
arcade_player_new (ArcadeDocument *document)
{
  ArcadePlayer *self = g_new0 (ArcadePlayer, 1);

  self->pointer_column = -1;
  self->undo = solvent_undo_new ((GDestroyNotify) arcade_document_free, UNDO_BYTES);
  arcade_player_load (self, document);
  return self;
}

void
arcade_player_free (ArcadePlayer *self)
{
  arcade_session_free (self->session);
  arcade_autopilot_clear (&self->autopilot);
  solvent_undo_free (self->undo);
  g_free (self);
}

gboolean
arcade_player_is_active (const ArcadePlayer *self)
{
  return self->motion != ARCADE_PAUSED || self->session->busy;
}

static gboolean
is_console (const ArcadePlayer *self)
{
  return self->session->game.wiring == ARCADE_WIRING_CONSOLE;
}

static gboolean
record (ArcadePlayer *self, guint keep, const gint64 *inputs, guint count)
{
  if (!arcade_session_record (self->session, keep, inputs, count))
    {
      self->trouble = ARCADE_TROUBLE_FULL;
      return FALSE;
    }
  open_take (self);
  return TRUE;
}

/* Makes the joystick the next input of a waiting game. Where that is what the history already
 * has, the rest of the history stays. */
static gboolean
steer (ArcadePlayer *self)
{
  const ArcadeGame *game = &self->session->game;
  GArray *inputs = self->session->document->inputs;
  int joystick = self->tapped != 0 ? self->tapped : self->held;

  self->tapped = 0;
  if (self->autopilot_on && !arcade_autopilot_steer (&self->autopilot, game, &joystick))
    {
      self->trouble = ARCADE_TROUBLE_HOPELESS;
      return FALSE;
    }
  if (!self->autopilot_on && joystick == 0)
    joystick = arcade_joystick_towards (&game->screen, self->pointer_column);

  return (game->frame < inputs->len && g_array_index (inputs, gint64, game->frame) == joystick) ||
         record (self, game->frame, &(gint64){ joystick }, 1);
}

/* Sets off for the end of the frame that is under way, or else of the next. */
static gboolean
start_frame (ArcadePlayer *self, gboolean follow_history, guint64 step)
{
  const ArcadeGame *game = &self->session->game;
  gboolean waiting = game->state == ARCADE_WAITING;
  gboolean recorded = game->frame < self->session->document->inputs->len;

  if (!waiting && !arcade_game_can_run (game))
    return FALSE;
  if (waiting && (is_console (self) ? !recorded : !(recorded && follow_history) && !steer (self)))
    return FALSE;
  arcade_session_advance (self->session, game->frame + waiting, step);
  return TRUE;
}

/* Gives an idle session its next goal. Returns FALSE where none is due. */
static gboolean
set_next_goal (ArcadePlayer *self)
{
  const ArcadeGame *game = &self->session->game;
  gboolean stopped = self->session->broke != ARCADE_BREAK_NONE || game->state == ARCADE_STUCK;
  gboolean over = game->state != ARCADE_WAITING && game->state != ARCADE_RUNNING;

  if (self->motion == ARCADE_REWINDING && game->frame > 0)
    {
      guint64 frames = MIN ((guint64) self->frames_due, game->frame);

      self->frames_due -= frames;
      if (frames > 0)
        arcade_session_seek (self->session, game->frame - frames, ARCADE_ANY);
      return frames > 0;
    }

  if (self->motion == ARCADE_PLAYING && !stopped && !over)
    {
      if (self->frames_due < 1 && !is_console (self) && self->speed != ARCADE_SPEED_BY_KEY)
        return FALSE;
      self->frames_due--;
      if ((is_console (self) || self->speed != ARCADE_SPEED_BY_KEY) &&
          start_frame (self, FALSE, ARCADE_ANY))
        return TRUE;
    }
  come_to_rest (self);
  return FALSE;
}

void
arcade_player_tick (ArcadePlayer *self, double seconds)
{
  gint64 deadline = g_get_monotonic_time () + TICK_MICROSECONDS;
  double rate = self->speed;

  seconds = fmin (seconds, LONGEST_TICK);
  if (self->motion == ARCADE_REWINDING)
    {
      self->seconds_rewinding += seconds;
      rate = fmin (SLOWEST_REWIND * (1 + pow (self->seconds_rewinding, 3)), FASTEST_REWIND);
    }
  /* Frames that there was no time for are not made up. */
  self->frames_due = isinf (rate) ? rate : CLAMP (self->frames_due, 0, 1) + rate * seconds;

  while (self->session->busy || set_next_goal (self))
    {
      arcade_session_work (self->session);
      if (g_get_monotonic_time () >= deadline)
        break;
    }
}

void
arcade_player_play (ArcadePlayer *self)
{
  ArcadeState state = self->session->game.state;
  gboolean over = state == ARCADE_WON || state == ARCADE_LOST || state == ARCADE_HALTED;

  if (self->motion == ARCADE_PLAYING)
    return;
  self->trouble = ARCADE_TROUBLE_NONE;
  self->motion = ARCADE_PLAYING;
  self->frames_due = 0;
  arcade_autopilot_clear (&self->autopilot);

  /* Starting here, not at the next tick, gets past the mark or the spin that stopped play. */
  if (self->session->busy)
    return;
  if (over)
    arcade_session_seek (self->session, 0, 0);
  if (!start_frame (self, FALSE, ARCADE_ANY))
    come_to_rest (self);
}

void
arcade_player_rewind (ArcadePlayer *self)
{
  if (self->motion == ARCADE_REWINDING)
    return;
  arcade_player_seek (self, (gint64) arcade_session_get_frame (self->session) - 1);
  self->motion = ARCADE_REWINDING;
  self->frames_due = self->seconds_rewinding = 0;
}

void
arcade_player_push (ArcadePlayer *self, int direction)
{
  ArcadeState state = self->session->game.state;

  if (state != ARCADE_WAITING && state != ARCADE_RUNNING)
    return;
  self->autopilot_on = FALSE;
  self->pointer_column = -1;

  /* Nobody can play at instant speed, so there a push is one frame. */
  if (isinf (self->speed))
    interrupt (self);
  self->tapped = direction;
  if (isinf (self->speed))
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
  arcade_session_seek (self->session, CLAMP (frame, 0, self->session->document->inputs->len),
                       ARCADE_ANY);
}

void
arcade_player_seek_step (ArcadePlayer *self, gint64 step)
{
  interrupt (self);
  arcade_session_seek (self->session, ARCADE_ANY, MAX (step, 0));
}

void
arcade_player_next_frame (ArcadePlayer *self)
{
  guint64 frame = arcade_session_get_frame (self->session);

  if (frame != self->session->game.frame)
    {
      arcade_player_seek (self, (gint64) frame + 1);
      return;
    }
  interrupt (self);
  start_frame (self, TRUE, ARCADE_ANY);
}

void
arcade_player_next_step (ArcadePlayer *self)
{
  interrupt (self);
  start_frame (self, TRUE, self->session->game.machine.steps + 1);
}

void
arcade_player_suggest (ArcadePlayer *self, GArray *inputs)
{
  const ArcadeDocument *document = self->session->document;

  if (document->wiring == ARCADE_WIRING_PLAY && document->inputs->len == 0 &&
      !arcade_player_can_undo (self) && !arcade_player_can_redo (self) &&
      document->edits->len == 0 &&
      arcade_session_record (self->session, 0, (const gint64 *) inputs->data, inputs->len))
    forget_undo (self);
}

void
arcade_player_send (ArcadePlayer *self, GArray *inputs)
{
  const ArcadeSession *session = self->session;
  /* What is typed ahead of a running program queues up. */
  guint keep = session->busy ? session->document->inputs->len : session->game.frame;
  ArcadeState state = session->game.state;

  if (record (self, keep, (const gint64 *) inputs->data, inputs->len) &&
      (state == ARCADE_WAITING || arcade_game_can_run (&session->game)))
    arcade_player_play (self);
  else
    come_to_rest (self);
}

void
arcade_player_write (ArcadePlayer *self, gsize address, gint64 value)
{
  interrupt (self);
  open_take (self);
  if (!arcade_session_write (self->session, address, value))
    self->trouble = ARCADE_TROUBLE_FULL;
  come_to_rest (self);
}

/* Marks and the console's setting are no part of the history, so they stay as they are. */
static void
go_to_history (ArcadePlayer *self, ArcadeDocument *document)
{
  const ArcadeDocument *present = self->session->document;

  g_array_unref (document->breakpoints);
  g_array_unref (document->watchpoints);
  document->breakpoints = g_array_ref (present->breakpoints);
  document->watchpoints = g_array_ref (present->watchpoints);
  document->ascii = present->ascii;
  replace_session (self, document);
  self->changes++;
}

void
arcade_player_restart (ArcadePlayer *self, ArcadeWiring wiring)
{
  ArcadeDocument *document = arcade_document_new (self->session->document->program);

  interrupt (self);
  arcade_session_store_position (self->session, solvent_undo_get (self->undo));
  document->has_wiring = TRUE;
  document->wiring = wiring;
  go_to_history (self, document);
  solvent_undo_push (self->undo, arcade_player_snapshot (self), weigh (document));
}

gboolean
arcade_player_can_undo (const ArcadePlayer *self)
{
  return self->take_open || solvent_undo_can_go_back (self->undo);
}

gboolean
arcade_player_can_redo (const ArcadePlayer *self)
{
  return !self->take_open && solvent_undo_can_go_forward (self->undo);
}

void
arcade_player_undo (ArcadePlayer *self)
{
  interrupt (self);
  if (arcade_player_can_undo (self))
    go_to_history (self, arcade_document_copy (solvent_undo_back (self->undo)));
}

void
arcade_player_redo (ArcadePlayer *self)
{
  interrupt (self);
  if (arcade_player_can_redo (self))
    go_to_history (self, arcade_document_copy (solvent_undo_forward (self->undo)));
}
