#include "core/arcade/page/state.h"

#include "core/arcade/page/line-history.h"

#define TEXT_SECONDS 0.15
#define BACK_OFF_FRAMES 10

#define SEARCH_BACK_CHANGES (SOLVENT_CHANGED_VIEW | ARCADE_CHANGED_SEARCH_BACK)
#define QUESTION_CHANGES (SOLVENT_CHANGED_VIEW | ARCADE_CHANGED_QUESTION)

struct _ArcadeState
{
  ArcadePlayer player;
  ArcadeAnswers *answers;
  gboolean edited; /* since the document was loaded */
  gboolean text_is_stale;
  double text_age; /* seconds of play since ARCADE_CHANGED_TEXT */

  ArcadeStateChoice choice;
  ArcadeSearchBack *search_back;
  gboolean explaining;
  SolventQuestion *question;
  ArcadeLineHistory line_history;
};

static SolventChanges
compare (ArcadeState *self, const ArcadePlayerSummary *before)
{
  SolventChanges changes = arcade_player_compare (&self->player, before);
  gboolean has_left =
      self->search_back != NULL && !arcade_player_rests_at (&self->player, self->search_back->step);
  gboolean is_edit = (changes & SOLVENT_CHANGED_WORK) != 0;

  self->edited = self->edited || is_edit;
  return changes | (is_edit || has_left ? arcade_state_drop_search_back (self) : 0);
}

/* Gives a command a moment to reach its goal. Most do, and so are never seen half done. */
static SolventChanges
finish (ArcadeState *self, const ArcadePlayerSummary *before)
{
  arcade_player_tick (&self->player, 0);
  return compare (self, before);
}

static SolventChanges
command (ArcadeState *self, void (*start) (ArcadePlayer *player))
{
  ArcadePlayerSummary before = arcade_player_summarise (&self->player);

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
  arcade_line_history_init (&self->line_history, self->player.timeline->document);
  return self;
}

void
arcade_state_free (ArcadeState *self)
{
  arcade_player_clear (&self->player);
  g_clear_pointer (&self->answers, arcade_answers_free);
  g_free (self->search_back);
  g_clear_pointer (&self->question, solvent_question_unref);
  arcade_line_history_clear (&self->line_history);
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

const ArcadeSearchBack *
arcade_state_get_search_back (const ArcadeState *self)
{
  return self->search_back;
}

SolventQuestion *
arcade_state_get_question (const ArcadeState *self)
{
  return self->question;
}

const char *
arcade_state_get_earlier_line (const ArcadeState *self)
{
  return arcade_line_history_get (&self->line_history);
}

ArcadeStateChoice
arcade_state_get_choice (const ArcadeState *self)
{
  return self->choice;
}

gboolean
arcade_state_is_explaining (const ArcadeState *self)
{
  return self->explaining && !arcade_state_is_console (self);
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

  return game->phase != ARCADE_WAITING && !arcade_game_can_run (game);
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
  arcade_line_history_clear (&self->line_history);
  arcade_line_history_init (&self->line_history, document);
  return ARCADE_CHANGES_TO_GAME | ARCADE_CHANGED_SETTINGS | ARCADE_CHANGED_ANSWERS |
         SOLVENT_CHANGED_PLACE | arcade_state_choose (self, 0, 0) |
         arcade_state_drop_search_back (self) | arcade_state_ask (self, ARCADE_QUESTION_ANSWER, "");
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
  return ARCADE_CHANGES_TO_GAME | ARCADE_CHANGED_ANSWERS | SOLVENT_CHANGED_PLACE |
         arcade_state_drop_search_back (self);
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
  return ARCADE_CHANGES_TO_GAME | ARCADE_CHANGED_ANSWERS | SOLVENT_CHANGED_PLACE;
}

SolventChanges
arcade_state_tick (ArcadeState *self, double seconds)
{
  ArcadePlayerSummary before = arcade_player_summarise (&self->player);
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
  return command (self, arcade_player_play);
}

SolventChanges
arcade_state_pause (ArcadeState *self)
{
  return command (self, arcade_player_pause);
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
  return command (self, held ? arcade_player_rewind : arcade_player_pause);
}

SolventChanges
arcade_state_push (ArcadeState *self, int direction)
{
  ArcadePlayerSummary before = arcade_player_summarise (&self->player);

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
  ArcadePlayerSummary before = arcade_player_summarise (&self->player);

  arcade_player_seek (&self->player, frame);
  return finish (self, &before);
}

SolventChanges
arcade_state_seek_step (ArcadeState *self, gint64 step)
{
  ArcadePlayerSummary before = arcade_player_summarise (&self->player);

  arcade_player_seek_step (&self->player, step);
  return finish (self, &before);
}

SolventChanges
arcade_state_previous_frame (ArcadeState *self)
{
  return command (self, arcade_player_previous_frame);
}

SolventChanges
arcade_state_next_frame (ArcadeState *self)
{
  return command (self, arcade_player_next_frame);
}

SolventChanges
arcade_state_previous_step (ArcadeState *self)
{
  return arcade_state_seek_step (self, (gint64) arcade_state_get_game (self)->machine.steps - 1);
}

SolventChanges
arcade_state_next_step (ArcadeState *self)
{
  return command (self, arcade_player_next_step);
}

SolventChanges
arcade_state_back_off (ArcadeState *self)
{
  if (arcade_state_is_console (self))
    return arcade_state_previous_frame (self);
  return arcade_state_seek (self, (gint64) arcade_state_get_game (self)->frame - BACK_OFF_FRAMES);
}

SolventChanges
arcade_state_send (ArcadeState *self, const gint64 *inputs, gsize count)
{
  ArcadePlayerSummary before = arcade_player_summarise (&self->player);

  if (count == 0 || arcade_state_has_ended (self))
    return SOLVENT_UNCHANGED;
  arcade_line_history_note (&self->line_history, inputs, count,
                            self->player.timeline->document->ascii);
  arcade_player_send (&self->player, inputs, MIN (count, G_MAXUINT));
  return finish (self, &before);
}

SolventChanges
arcade_state_browse_lines (ArcadeState *self, int lines)
{
  return arcade_line_history_move (&self->line_history, lines)
             ? SOLVENT_CHANGED_VIEW | ARCADE_CHANGED_EARLIER_LINE
             : SOLVENT_UNCHANGED;
}

static gboolean
is_in_memory (gsize first, gsize count)
{
  return first < INTCODE_ADDRESS_LIMIT && count <= INTCODE_ADDRESS_LIMIT - first;
}

SolventChanges
arcade_state_write (ArcadeState *self, gsize first, gsize count, gint64 value)
{
  ArcadePlayerSummary before = arcade_player_summarise (&self->player);
  gboolean differs = FALSE;

  for (gsize i = 0; is_in_memory (first, count) && i < count && !differs; i++)
    differs = intcode_machine_read (&arcade_state_get_game (self)->machine, first + i) != value;
  if (differs)
    arcade_player_write (&self->player, first, count, value);
  return compare (self, &before);
}

SolventChanges
arcade_state_name (ArcadeState *self, gsize address, const char *name)
{
  ArcadeDocument *document = self->player.timeline->document;
  const char *present = intcode_names_get (document->names, address);
  g_autoptr (IntcodeNames) names = NULL;

  if (is_in_memory (address, 1) && !g_str_equal (name, present != NULL ? present : ""))
    names = intcode_names_rename (document->names, address, name, NULL);
  if (names == NULL)
    return SOLVENT_UNCHANGED;
  arcade_document_set_names (document, names);
  return ARCADE_CHANGES_TO_SETTINGS | SOLVENT_CHANGED_WORK;
}

/* @inputs may be NULL. */
static SolventChanges
start_afresh (ArcadeState *self, ArcadeWiring wiring, const GArray *inputs)
{
  const ArcadeDocument *present = self->player.timeline->document;
  ArcadeDocument *document = arcade_document_new (present->program);

  document->has_wiring = TRUE;
  document->wiring = wiring;
  arcade_document_set_names (document, present->names);
  if (inputs != NULL)
    arcade_inputs_splice (&document->inputs, 0, (const gint64 *) inputs->data, inputs->len);
  return arcade_state_revert (self, document) | SOLVENT_CHANGED_WORK;
}

SolventChanges
arcade_state_restart (ArcadeState *self)
{
  const ArcadeDocument *document = self->player.timeline->document;
  ArcadePlayerSummary before = arcade_player_summarise (&self->player);

  if (document->inputs.count > 0 || document->edits->len > 0)
    return start_afresh (self, document->wiring, NULL);

  /* There are no inputs or edits to lose, so this only goes back to the start. */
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
  return start_afresh (self, wiring, NULL);
}

SolventChanges
arcade_state_set_speed (ArcadeState *self, int speed)
{
  ArcadeSpeed before = self->player.speed;

  self->player.speed = CLAMP (speed, ARCADE_SPEED_BY_KEY, ARCADE_SPEED_INSTANT);
  return self->player.speed != before ? ARCADE_CHANGES_TO_SETTINGS : SOLVENT_UNCHANGED;
}

SolventChanges
arcade_state_set_autopilot (ArcadeState *self, gboolean on)
{
  ArcadePlayerSummary before = arcade_player_summarise (&self->player);

  if (on != self->player.autopilot_on)
    arcade_player_set_autopilot (&self->player, on);
  return compare (self, &before);
}

SolventChanges
arcade_state_set_inspecting (ArcadeState *self, gboolean on)
{
  ArcadePlayerSummary before = arcade_player_summarise (&self->player);

  if (on == self->player.timeline->inspecting)
    return SOLVENT_UNCHANGED;
  arcade_timeline_set_inspecting (self->player.timeline, on);
  self->explaining = self->explaining && !on;
  return finish (self, &before) | arcade_state_drop_search_back (self) | ARCADE_CHANGES_TO_SETTINGS;
}

SolventChanges
arcade_state_set_explaining (ArcadeState *self, gboolean on)
{
  return set (&self->explaining, on, ARCADE_CHANGES_TO_SETTINGS) |
         (on ? arcade_state_set_inspecting (self, FALSE) : 0);
}

SolventChanges
arcade_state_set_ascii (ArcadeState *self, gboolean on)
{
  return set (&self->player.timeline->document->ascii, on,
              ARCADE_CHANGES_TO_SETTINGS | SOLVENT_CHANGED_PLACE);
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
  return ARCADE_CHANGES_TO_SETTINGS | SOLVENT_CHANGED_PLACE;
}

SolventChanges
arcade_state_clear_marks (ArcadeState *self)
{
  ArcadeDocument *document = self->player.timeline->document;

  if (document->breakpoints->len == 0 && document->watchpoints->len == 0)
    return SOLVENT_UNCHANGED;
  g_array_set_size (arcade_document_unshare (&document->breakpoints), 0);
  g_array_set_size (arcade_document_unshare (&document->watchpoints), 0);
  return ARCADE_CHANGES_TO_SETTINGS | SOLVENT_CHANGED_PLACE;
}

SolventChanges
arcade_state_choose (ArcadeState *self, gsize first, gsize count)
{
  if (!is_in_memory (first, count) || (first == self->choice.first && count == self->choice.count))
    return SOLVENT_UNCHANGED;
  self->choice = (ArcadeStateChoice){ first, count };
  return SOLVENT_CHANGED_VIEW | ARCADE_CHANGED_CHOICE;
}

SolventChanges
arcade_state_search_back (ArcadeState *self, ArcadeSearchBack search_back)
{
  SolventChanges changes = arcade_state_set_inspecting (self, TRUE);

  changes |= arcade_state_pause (self);
  search_back.outcome = ARCADE_SEARCH_BACK_UNDER_WAY;
  search_back.step = arcade_state_get_game (self)->machine.steps;
  search_back.home = self->search_back != NULL ? self->search_back->home : search_back.step;
  g_free (self->search_back);
  self->search_back = g_memdup2 (&search_back, sizeof search_back);
  return changes | SEARCH_BACK_CHANGES;
}

SolventChanges
arcade_state_end_search_back (ArcadeState *self, const ArcadeSearchBack *found)
{
  if (self->search_back == NULL)
    return SOLVENT_UNCHANGED;
  *self->search_back = *found;
  return SEARCH_BACK_CHANGES | (found->step != arcade_state_get_game (self)->machine.steps
                                    ? arcade_state_seek_step (self, (gint64) found->step)
                                    : 0);
}

SolventChanges
arcade_state_drop_search_back (ArcadeState *self)
{
  g_autofree ArcadeSearchBack *search_back = g_steal_pointer (&self->search_back);

  return search_back != NULL ? SEARCH_BACK_CHANGES : SOLVENT_UNCHANGED;
}

SolventChanges
arcade_state_ask (ArcadeState *self, ArcadeQuestionTopic topic, const char *text)
{
  g_autoptr (SolventQuestion) before = g_steal_pointer (&self->question);

  if (!arcade_question_is_number (topic) || text[strspn (text, " ")] != '\0')
    self->question = arcade_question_new (topic, text, self->player.timeline->document->program);
  return self->question != before ? QUESTION_CHANGES : SOLVENT_UNCHANGED;
}

SolventChanges
arcade_state_take_reply (ArcadeState *self, SolventQuestion *reply)
{
  g_clear_pointer (&self->question, solvent_question_unref);
  self->question = reply;
  return QUESTION_CHANGES | arcade_state_show_replay (self);
}

SolventChanges
arcade_state_show_replay (ArcadeState *self)
{
  const ArcadeReplay *replay = arcade_question_get_replay (self->question);
  SolventChanges changes = SOLVENT_UNCHANGED;

  if (replay == NULL)
    return SOLVENT_UNCHANGED;
  if (!arcade_replay_is_history_of (replay, self->player.timeline->document))
    changes = start_afresh (self, replay->wiring, replay->inputs);
  return changes | (replay->verdict == ARCADE_REPLAY_OUTPUT
                        ? arcade_state_seek_step (self, (gint64) replay->step)
                        : arcade_state_seek (self, (gint64) replay->frame));
}

static SolventChanges
load (ArcadeState *self, ArcadeDocument *document, gboolean has_file)
{
  return arcade_state_load (self, document);
}

const SolventStateVtable arcade_state_vtable = SOLVENT_STATE_VTABLE (ArcadeState,
                                                                     ArcadeDocument,
                                                                     load,
                                                                     arcade_state_revert,
                                                                     arcade_state_snapshot,
                                                                     arcade_state_free);
