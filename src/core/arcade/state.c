/* The player moves the game. A command learns what that changed by comparing a glance at it before
 * with one after, so it cannot report a change that did not happen, or miss one that did. */
#include "core/arcade/state.h"

#define TEXT_SECONDS 0.15
#define BACK_OFF_FRAMES 10

#define GAME_CHANGES (SOLVENT_CHANGED_VIEW | ARCADE_CHANGED_GAME | ARCADE_CHANGED_TEXT)
#define SETTING_CHANGES (SOLVENT_CHANGED_VIEW | ARCADE_CHANGED_SETTINGS | ARCADE_CHANGED_TEXT)

struct _ArcadeState
{
  ArcadePlayer player;
  ArcadeAnswers *answers;
  gboolean edited; /* since the document was loaded */
  gboolean text_is_stale;
  double text_age; /* seconds of play since ARCADE_CHANGED_TEXT */
};

/* Every member is as wide as the next, so there is no padding to spoil a comparison. */
typedef struct
{
  guint64 frame, step, has_step;
} Place;

typedef struct
{
  guint64 frame, steps, phase, busy, broke, motion, trouble;
  gssize recent_writes[ARCADE_RECENT_WRITES];
} Sight;

typedef struct
{
  Place place;
  Sight sight;
  guint edits, takes;
  gboolean autopilot_on;
  int tapped, pointer_column;
} Glance;

static Glance
glance (const ArcadeState *self)
{
  const ArcadePlayer *player = &self->player;
  const ArcadeTimeline *timeline = player->timeline;
  ArcadeDocument at = *timeline->document;
  Sight sight = { timeline->game.frame, timeline->game.machine.steps,
                  timeline->game.state, timeline->busy,
                  timeline->broke,      player->motion,
                  player->trouble };

  arcade_timeline_store_position (timeline, &at);
  memcpy (sight.recent_writes, timeline->recent_writes, sizeof sight.recent_writes);
  return (Glance){ { at.frame, at.step, at.has_step },
                   sight,
                   player->edits,
                   player->takes,
                   player->autopilot_on,
                   player->tapped,
                   player->pointer_column };
}

static SolventChanges
compare (ArcadeState *self, const Glance *before)
{
  Glance now = glance (self);
  SolventChanges changes = SOLVENT_UNCHANGED;

  if (now.tapped != before->tapped || now.pointer_column != before->pointer_column)
    changes |= SOLVENT_CHANGED_VIEW;
  if (now.autopilot_on != before->autopilot_on)
    changes |= SETTING_CHANGES;
  if (memcmp (&now.sight, &before->sight, sizeof now.sight) != 0)
    changes |= GAME_CHANGES;
  if (memcmp (&now.place, &before->place, sizeof now.place) != 0)
    changes |= GAME_CHANGES | SOLVENT_CHANGED_PLACE;
  if (now.edits == before->edits)
    return changes;

  self->edited = TRUE;
  return changes | GAME_CHANGES | SOLVENT_CHANGED_WORK |
         (now.takes == before->takes ? SOLVENT_CHANGED_FURTHER : 0);
}

/* Most moves are over in a moment, and so are never seen half made. */
static SolventChanges
finish (ArcadeState *self, const Glance *before)
{
  arcade_player_tick (&self->player, 0);
  return compare (self, before);
}

static SolventChanges
move (ArcadeState *self, void (*start) (ArcadePlayer *player))
{
  Glance before = glance (self);

  start (&self->player);
  return finish (self, &before);
}

ArcadeState *
arcade_state_new (void)
{
  g_autoptr (IntcodeProgram) program = intcode_program_new (&(gint64){ INTCODE_HALT }, 1);
  ArcadeState *self = g_new0 (ArcadeState, 1);

  arcade_player_init (&self->player, arcade_document_new (program));
  arcade_player_tick (&self->player, 0);
  return self;
}

void
arcade_state_free (ArcadeState *self)
{
  arcade_player_clear (&self->player);
  g_clear_pointer (&self->answers, arcade_answers_free);
  g_free (self);
}

ArcadeDocument *
arcade_state_snapshot (const ArcadeState *self)
{
  ArcadeDocument *document = arcade_document_copy (self->player.timeline->document);

  arcade_timeline_store_position (self->player.timeline, document);
  return document;
}

const ArcadeTimeline *
arcade_state_get_timeline (const ArcadeState *self)
{
  return self->player.timeline;
}

const ArcadeGame *
arcade_state_get_game (const ArcadeState *self)
{
  return &self->player.timeline->game;
}

const ArcadeAnswers *
arcade_state_get_answers (const ArcadeState *self)
{
  return self->answers;
}

ArcadeMotion
arcade_state_get_motion (const ArcadeState *self)
{
  return self->player.motion;
}

ArcadeTrouble
arcade_state_get_trouble (const ArcadeState *self)
{
  return self->player.trouble;
}

ArcadeSpeed
arcade_state_get_speed (const ArcadeState *self)
{
  return self->player.speed;
}

gboolean
arcade_state_has_autopilot (const ArcadeState *self)
{
  return self->player.autopilot_on;
}

gboolean
arcade_state_is_active (const ArcadeState *self)
{
  return self->player.motion != ARCADE_PAUSED || self->player.timeline->busy;
}

gboolean
arcade_state_is_console (const ArcadeState *self)
{
  return arcade_state_get_game (self)->wiring == ARCADE_WIRING_CONSOLE;
}

gboolean
arcade_state_has_ended (const ArcadeState *self)
{
  const ArcadeGame *game = arcade_state_get_game (self);

  return game->state != ARCADE_WAITING && !arcade_game_can_run (game);
}

gboolean
arcade_state_needs_answers (const ArcadeState *self)
{
  return self->answers == NULL && !arcade_state_is_console (self);
}

SolventChanges
arcade_state_load (ArcadeState *self, ArcadeDocument *document)
{
  g_clear_pointer (&self->answers, arcade_answers_free);
  self->edited = FALSE;
  arcade_player_load (&self->player, document);
  arcade_player_tick (&self->player, 0);
  return GAME_CHANGES | ARCADE_CHANGED_SETTINGS | ARCADE_CHANGED_ANSWERS | SOLVENT_CHANGED_PLACE;
}

SolventChanges
arcade_state_revert (ArcadeState *self, ArcadeDocument *document)
{
  arcade_document_share_settings (document, self->player.timeline->document);
  self->edited = TRUE;
  arcade_player_load (&self->player, document);
  arcade_player_tick (&self->player, 0);

  /* A console has no answers. Coming back from one asks again for any that were cancelled. */
  if (arcade_state_is_console (self))
    g_clear_pointer (&self->answers, arcade_answers_free);
  return GAME_CHANGES | ARCADE_CHANGED_ANSWERS | SOLVENT_CHANGED_PLACE;
}

SolventChanges
arcade_state_set_answers (ArcadeState *self, ArcadeAnswers *answers)
{
  ArcadeTimeline *timeline = self->player.timeline;
  const ArcadeDocument *document = timeline->document;
  const GArray *joystick = answers->joystick;

  g_clear_pointer (&self->answers, arcade_answers_free);
  self->answers = answers;
  if (self->edited || document->wiring != ARCADE_WIRING_PLAY || document->inputs.count > 0 ||
      document->edits->len > 0 || joystick->len == 0)
    return SOLVENT_CHANGED_VIEW | ARCADE_CHANGED_ANSWERS;
  arcade_timeline_record (timeline, 0, (const gint64 *) joystick->data, joystick->len);
  return GAME_CHANGES | ARCADE_CHANGED_ANSWERS | SOLVENT_CHANGED_PLACE;
}

SolventChanges
arcade_state_tick (ArcadeState *self, double seconds)
{
  Glance before = glance (self);
  SolventChanges changes;

  if (!arcade_state_is_active (self))
    return SOLVENT_UNCHANGED;
  arcade_player_tick (&self->player, seconds);
  changes = compare (self, &before);

  self->text_age += seconds;
  self->text_is_stale = self->text_is_stale || (changes & ARCADE_CHANGED_TEXT);
  if (!self->text_is_stale || (self->text_age < TEXT_SECONDS && arcade_state_is_active (self)))
    return changes & ~ARCADE_CHANGED_TEXT;
  self->text_is_stale = FALSE;
  self->text_age = 0;
  return changes | SOLVENT_CHANGED_VIEW | ARCADE_CHANGED_TEXT;
}

SolventChanges
arcade_state_play (ArcadeState *self)
{
  return move (self, arcade_player_play);
}

SolventChanges
arcade_state_pause (ArcadeState *self)
{
  return move (self, arcade_player_pause);
}

SolventChanges
arcade_state_toggle_play (ArcadeState *self)
{
  return arcade_state_is_active (self) ? arcade_state_pause (self) : arcade_state_play (self);
}

SolventChanges
arcade_state_rewind (ArcadeState *self, gboolean held)
{
  if (held == (self->player.motion == ARCADE_REWINDING))
    return SOLVENT_UNCHANGED;
  return move (self, held ? arcade_player_rewind : arcade_player_pause);
}

SolventChanges
arcade_state_push (ArcadeState *self, int direction)
{
  Glance before = glance (self);

  arcade_player_push (&self->player, CLAMP (direction, -1, 1));
  return finish (self, &before);
}

static SolventChanges
set (int *setting, int value, SolventChanges changes)
{
  if (*setting == value)
    return SOLVENT_UNCHANGED;
  *setting = value;
  return changes;
}

SolventChanges
arcade_state_hold (ArcadeState *self, int direction)
{
  return set (&self->player.held, CLAMP (direction, -1, 1), SOLVENT_CHANGED_VIEW);
}

SolventChanges
arcade_state_point (ArcadeState *self, int column)
{
  return set (&self->player.pointer_column, MAX (column, -1), SOLVENT_CHANGED_VIEW);
}

SolventChanges
arcade_state_press (ArcadeState *self, gboolean may_pause)
{
  SolventChanges taken = arcade_state_set_autopilot (self, FALSE);

  if (arcade_state_is_active (self) && (taken != SOLVENT_UNCHANGED || !may_pause))
    return taken;
  return taken | arcade_state_toggle_play (self);
}

SolventChanges
arcade_state_seek (ArcadeState *self, gint64 frame)
{
  Glance before = glance (self);

  arcade_player_seek (&self->player, frame);
  return finish (self, &before);
}

SolventChanges
arcade_state_seek_step (ArcadeState *self, gint64 step)
{
  Glance before = glance (self);

  arcade_player_seek_step (&self->player, step);
  return finish (self, &before);
}

SolventChanges
arcade_state_previous_frame (ArcadeState *self)
{
  return arcade_state_seek (self, (gint64) arcade_timeline_get_frame (self->player.timeline) - 1);
}

SolventChanges
arcade_state_next_frame (ArcadeState *self)
{
  return move (self, arcade_player_next_frame);
}

SolventChanges
arcade_state_previous_step (ArcadeState *self)
{
  return arcade_state_seek_step (self, (gint64) arcade_state_get_game (self)->machine.steps - 1);
}

SolventChanges
arcade_state_next_step (ArcadeState *self)
{
  return move (self, arcade_player_next_step);
}

SolventChanges
arcade_state_back_off (ArcadeState *self)
{
  int frames = arcade_state_is_console (self) ? 1 : BACK_OFF_FRAMES;

  return arcade_state_seek (self, (gint64) arcade_state_get_game (self)->frame - frames);
}

SolventChanges
arcade_state_send (ArcadeState *self, const gint64 *inputs, gsize count)
{
  Glance before = glance (self);

  if (count == 0 || arcade_state_has_ended (self))
    return SOLVENT_UNCHANGED;
  arcade_player_send (&self->player, inputs, MIN (count, G_MAXUINT));
  return finish (self, &before);
}

SolventChanges
arcade_state_write (ArcadeState *self, gsize address, gint64 value)
{
  Glance before = glance (self);

  if (address >= INTCODE_ADDRESS_LIMIT ||
      intcode_machine_read (&arcade_state_get_game (self)->machine, address) == value)
    return SOLVENT_UNCHANGED;
  arcade_player_write (&self->player, address, value);
  return compare (self, &before);
}

static SolventChanges
start_afresh (ArcadeState *self, ArcadeWiring wiring)
{
  ArcadeDocument *document = arcade_document_new (self->player.timeline->document->program);

  document->has_wiring = TRUE;
  document->wiring = wiring;
  return arcade_state_revert (self, document) | SOLVENT_CHANGED_WORK;
}

SolventChanges
arcade_state_restart (ArcadeState *self)
{
  const ArcadeDocument *document = self->player.timeline->document;
  Glance before = glance (self);

  if (document->inputs.count > 0 || document->edits->len > 0)
    return start_afresh (self, document->wiring);

  /* There is nothing to lose, so this is only a move. */
  arcade_player_seek_step (&self->player, 0);
  arcade_player_seek (&self->player, 0);
  return finish (self, &before);
}

SolventChanges
arcade_state_set_wiring (ArcadeState *self, int wiring)
{
  if (wiring < ARCADE_WIRING_DEMO || wiring > ARCADE_WIRING_CONSOLE ||
      wiring == (int) arcade_state_get_game (self)->wiring)
    return SOLVENT_UNCHANGED;
  return start_afresh (self, wiring);
}

SolventChanges
arcade_state_set_speed (ArcadeState *self, int speed)
{
  ArcadeSpeed before = self->player.speed;

  self->player.speed = CLAMP (speed, ARCADE_SPEED_BY_KEY, ARCADE_SPEED_INSTANT);
  return self->player.speed != before ? SETTING_CHANGES : SOLVENT_UNCHANGED;
}

SolventChanges
arcade_state_set_autopilot (ArcadeState *self, gboolean on)
{
  Glance before = glance (self);

  if (on != self->player.autopilot_on)
    arcade_player_set_autopilot (&self->player, on);
  return compare (self, &before);
}

SolventChanges
arcade_state_set_inspecting (ArcadeState *self, gboolean on)
{
  Glance before = glance (self);

  if (on == self->player.timeline->inspecting)
    return SOLVENT_UNCHANGED;
  arcade_timeline_set_inspecting (self->player.timeline, on);
  return finish (self, &before) | SETTING_CHANGES;
}

SolventChanges
arcade_state_set_ascii (ArcadeState *self, gboolean on)
{
  return set (&self->player.timeline->document->ascii, on, SETTING_CHANGES | SOLVENT_CHANGED_PLACE);
}

SolventChanges
arcade_state_toggle_mark (ArcadeState *self, ArcadeStateMark mark, gsize address)
{
  ArcadeDocument *document = self->player.timeline->document;
  GArray **marks =
      mark == ARCADE_STATE_BREAKPOINT ? &document->breakpoints : &document->watchpoints;
  gboolean marked = arcade_document_marks_contain (*marks, address);

  if (address >= INTCODE_ADDRESS_LIMIT || (!marked && (*marks)->len == ARCADE_MAX_MARKS))
    return SOLVENT_UNCHANGED;
  arcade_document_marks_set (arcade_document_unshare (marks), address, !marked);
  return SETTING_CHANGES | SOLVENT_CHANGED_PLACE;
}

SolventChanges
arcade_state_clear_marks (ArcadeState *self)
{
  ArcadeDocument *document = self->player.timeline->document;

  if (document->breakpoints->len == 0 && document->watchpoints->len == 0)
    return SOLVENT_UNCHANGED;
  g_array_set_size (arcade_document_unshare (&document->breakpoints), 0);
  g_array_set_size (arcade_document_unshare (&document->watchpoints), 0);
  return SETTING_CHANGES | SOLVENT_CHANGED_PLACE;
}
