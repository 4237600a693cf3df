#include "core/water/page/scene.h"

#include "core/water/document/edit.h"
#include "core/water/document/play.h"
#include "core/water/planner/hidden.h"
#include "core/water/rules/rules.h"

static void
find_rows (WaterScene *self)
{
  guint n_bottles = self->document->level.n_bottles, n_fitted = 0;

  for (guint i = 0; i < self->display->fitted_rows.count; i++)
    n_fitted += self->display->fitted_rows.lengths[i];
  if (self->document->rows.count > 0)
    self->rows = self->document->rows;
  else
    self->rows =
        n_fitted == n_bottles ? self->display->fitted_rows : water_edit_even_rows (n_bottles, 1);
}

/* Whether moves are better taken back than played on from. It is too late once a step is taken. */
static gboolean
is_turning_back (const WaterScene *self)
{
  return self->advice->ways.take_back > 0 && !water_advice_is_lost (self->advice) &&
         self->document->played.step == 0;
}

static void
find_moves (WaterScene *self)
{
  const WaterDocument *document = self->document;
  const WaterSolution *moves = self->advice->moves;
  gboolean following = document->mode == WATER_MODE_FOLLOW;
  /* A step that was saved without its moves means nothing along an interim solution. */
  gboolean awaited = following && document->played.step > 0 && document->played.n_solution == 0 &&
                     !water_advice_is_final (self->advice);
  WaterSlot uncovered;

  self->moves = NULL;
  self->marked = NULL;
  self->step = 0;
  if (moves == NULL || water_advice_is_lost (self->advice) || is_turning_back (self) ||
      (awaited && !self->advice->cancelled) ||
      (moves->status == WATER_STATUS_SOLVED && self->counts.hidden > 0) ||
      water_scene_find_unread_slot (self, &uncovered) ||
      water_hidden_find_exposed (&self->position, &uncovered.bottle, &uncovered.layer))
    return;

  self->moves = moves;
  if (following && !awaited)
    self->step = MIN (document->played.step, moves->n_moves);
  if (self->step < moves->n_moves && (following || self->player->wants_hint))
    self->marked = &moves->moves[self->step];
}

/* The steps stop at the check, since those after it rest on what is being checked. */
static void
find_check (WaterScene *self)
{
  guint bottle;

  self->checked = -1;
  if (self->document->mode != WATER_MODE_EDIT &&
      water_retry_find_check (self->document, self->step > 0 ? self->moves->moves : NULL,
                              &self->step, &bottle))
    {
      self->checked = (int) bottle;
      self->marked = NULL;
    }
}

gboolean
water_scene_find_unread_slot (const WaterScene *self, WaterSlot *slot)
{
  for (guint layer = WATER_MAX_LAYERS; self->player->opened >= 0 && layer-- > 0;)
    if (self->position.bottles[self->player->opened].layers[layer] == WATER_HIDDEN)
      {
        *slot = (WaterSlot){ self->player->opened, layer };
        return TRUE;
      }
  return FALSE;
}

static gboolean
may_be_empty (WaterLevel level, guint bottle)
{
  WaterCounts counts;

  if ((water_level_find_covered (&level) & WATER_BIT (bottle)) == 0)
    return FALSE;
  level.bottles[bottle] = (WaterBottle){ level.bottles[bottle].capacity };
  water_counts_take (&counts, &level);
  return counts.valid;
}

static gboolean
find_asked_slot (const WaterScene *self, WaterSlot *slot)
{
  const WaterPlan *plan = self->advice->plan;

  if (water_scene_find_unread_slot (self, slot) ||
      water_hidden_find_exposed (&self->shown, &slot->bottle, &slot->layer))
    return TRUE;
  if (plan == NULL || self->moves == NULL || self->moves->status != WATER_STATUS_REVEAL ||
      self->step < self->moves->n_moves)
    return FALSE;
  *slot = (WaterSlot){ plan->bottle, plan->layer };
  return self->shown.bottles[slot->bottle].layers[slot->layer] == WATER_HIDDEN;
}

static void
find_question (WaterScene *self)
{
  WaterSceneQuestion *question = &self->question;
  g_autoptr (WaterDocument) followed = NULL;
  WaterSlot slot, unread;

  *question = (WaterSceneQuestion){ FALSE };
  if (self->document->mode == WATER_MODE_EDIT || self->checked >= 0 ||
      !find_asked_slot (self, &slot))
    return;

  followed = water_scene_dup_followed (self);
  question->open = TRUE;
  question->slot = slot;
  question->candidates = water_hidden_get_answers (&self->shown, slot.bottle);
  question->optional = water_scene_find_unread_slot (self, &unread) &&
                       !(water_level_find_covered (&self->shown) & WATER_BIT (slot.bottle));
  question->may_be_empty = may_be_empty (self->shown, slot.bottle);
  question->carriable = water_play_get_carriable (followed, slot.bottle);
  if (question->optional || !water_scene_can_answer (self, question->carriable))
    question->carriable = WATER_EMPTY;
}

/* Nothing is asked or advised of an earlier position, and what has shown since stays shown. */
static void
look_back (WaterScene *self)
{
  const WaterPlayed *played = &self->document->played;

  self->n_made = played->n_pours - self->player->n_back;
  water_play_get_base (self->document, &self->shown);
  for (guint i = 0; i < played->n_pours; i++)
    if (i < self->n_made)
      water_play_apply (&self->shown, played->pours[i]);
    else if (self->shown.rule == WATER_RULE_DRAIN)
      self->remembered[played->pours[i].move.from] <<= played->pours[i].amount;
  self->marked = &played->pours[self->n_made].move;
  self->question = (WaterSceneQuestion){ FALSE };
  self->checked = -1;
  self->lost = FALSE;
}

void
water_scene_derive (WaterScene *self)
{
  const WaterDocument *document = self->document;
  const WaterLevel *level = &document->level;

  self->symbols = self->display->wants_symbols || water_palette_has_lookalikes (&document->palette);
  find_rows (self);
  water_play_get_position (document, &self->position);
  find_moves (self);
  find_check (self);

  self->shown = document->mode == WATER_MODE_EDIT ? *level : self->position;
  for (guint i = 0; i < self->step; i++)
    water_rules_pour (&self->shown, self->moves->moves[i]);
  find_question (self);
  memset (self->remembered, 0, sizeof self->remembered);
  self->n_remembered =
      document->mode == WATER_MODE_EDIT
          ? 0
          : water_play_find_remembered (document, self->step > 0 ? self->moves->moves : NULL,
                                        self->step, self->remembered);
  self->won = document->mode == WATER_MODE_PLAY && document->played.n_pours > 0 &&
              water_rules_is_sorted (&self->shown);
  self->lost = water_advice_is_lost (self->advice) && !self->question.open && self->checked < 0 &&
               (document->mode != WATER_MODE_PLAY || self->player->wants_hint ||
                self->display->wants_warnings);

  self->n_steps = document->played.n_pours + (self->moves != NULL ? self->moves->n_moves : 0);
  self->n_made = document->played.n_pours + self->step;
  if (self->player->n_back > 0)
    look_back (self);
}

WaterPour
water_scene_get_pour (const WaterScene *self, const WaterLevel *position, guint index)
{
  const WaterPlayed *played = &self->document->played;
  WaterMove move;

  if (index < played->n_pours)
    return played->pours[index];
  move = self->moves->moves[index - played->n_pours];
  return (WaterPour){ move, water_rules_measure_pour (position, move) };
}

WaterDocument *
water_scene_dup_followed (const WaterScene *self)
{
  WaterDocument *followed = water_document_copy (self->document);

  if (self->player->n_back > 0)
    water_play_rewind (followed, self->n_made);
  for (guint i = 0; i < self->step; i++)
    water_play_pour (followed, self->moves->moves[i]);
  return followed;
}

gboolean
water_scene_shows_start (const WaterScene *self)
{
  const WaterDocument *document = self->document;

  return document->mode == WATER_MODE_EDIT ||
         (document->mode == WATER_MODE_FOLLOW && water_play_is_at_start (document) &&
          self->step == 0);
}

gboolean
water_scene_is_ready (const WaterScene *self)
{
  return self->counts.valid && self->open_question == WATER_OPEN_QUESTION_NONE;
}

gboolean
water_scene_can_correct (const WaterScene *self)
{
  return water_scene_shows_start (self) && self->correction->tool == WATER_TOOL_NONE &&
         !water_scene_is_choosing (self);
}

gboolean
water_scene_is_correcting (const WaterScene *self)
{
  return self->correction->tool != WATER_TOOL_NONE ||
         (self->open_question != WATER_OPEN_QUESTION_NONE && self->editor->placing < 0);
}

gboolean
water_scene_is_choosing (const WaterScene *self)
{
  const WaterDocument *document = self->document;

  return self->open_question == WATER_OPEN_QUESTION_LEVEL ||
         self->open_question == WATER_OPEN_QUESTION_ORDER ||
         (self->open_question == WATER_OPEN_QUESTION_RULE && !document->pegs &&
          document->picture.pixels == NULL);
}

SolventActivity
water_scene_get_activity (const WaterScene *self, gboolean is_edited)
{
  const WaterDocument *document = self->document;
  gboolean is_begun = is_edited || document->played.n_pours > 0 ||
                      document->played.resumed.is_set || self->step > 0 || self->player->held >= 0;

  if (document->mode == WATER_MODE_EDIT || water_scene_is_correcting (self))
    return SOLVENT_ACTIVITY_BUSY;
  return is_begun && !water_rules_is_sorted (&self->shown) ? SOLVENT_ACTIVITY_PLAYING
                                                           : SOLVENT_ACTIVITY_IDLE;
}

gboolean
water_scene_offers_picture (const WaterScene *self)
{
  const WaterDocument *document = self->document;

  return document->picture.pixels != NULL && document->mode == WATER_MODE_EDIT &&
         water_scene_can_correct (self);
}

SolventPixels *
water_scene_get_picture (const WaterScene *self)
{
  SolventPixels *read = self->document->picture.pixels;

  if (read == NULL ||
      (self->correction->tool != WATER_TOOL_BOX && water_correction_lines_up (self->document)))
    return read;
  return solvent_pixels_get_whole (read);
}

WaterSceneView
water_scene_get_view (const WaterScene *self)
{
  if (self->correction->tool != WATER_TOOL_NONE)
    return WATER_SCENE_VIEW_PICTURE;
  if (!water_scene_offers_picture (self) || !self->display->wants_picture)
    return WATER_SCENE_VIEW_BOARD;
  return water_correction_lines_up (self->document) ? WATER_SCENE_VIEW_PICTURE
                                                    : WATER_SCENE_VIEW_BOTH;
}

gboolean
water_scene_has_in_hand (const WaterScene *self)
{
  return self->player->held >= 0 || self->player->wants_hint ||
         self->player->refused.from != self->player->refused.to || self->editor->selected != 0 ||
         self->editor->placing >= 0 || self->editor->painting;
}

gboolean
water_scene_can_go_back (const WaterScene *self)
{
  WaterMode mode = self->document->mode;

  if (self->lost)
    return mode != WATER_MODE_EDIT && self->advice->ways.take_back > 0;
  return is_turning_back (self) && self->checked < 0 && self->player->n_back == 0 &&
         (mode == WATER_MODE_FOLLOW || self->player->wants_hint);
}

gboolean
water_scene_has_slot (const WaterScene *self, WaterSlot slot)
{
  return slot.bottle < self->shown.n_bottles &&
         slot.layer < self->shown.bottles[slot.bottle].capacity;
}

gboolean
water_scene_has_colour (const WaterScene *self, WaterColour colour)
{
  return colour != WATER_EMPTY && colour <= self->document->palette.n_colours;
}

gboolean
water_scene_starts_row (const WaterScene *self, guint bottle)
{
  return (water_rows_find_starts (&self->rows) & WATER_BIT (bottle)) != 0;
}

gboolean
water_scene_can_answer (const WaterScene *self, WaterColour colour)
{
  if (colour == WATER_EMPTY)
    return (self->question.candidates & WATER_AIR) != 0;
  if (colour == WATER_HIDDEN)
    return self->question.optional;
  return self->question.open && water_scene_has_colour (self, colour) &&
         (self->question.candidates >> (self->counts.layers[colour] > 0 ? colour : 0) & 1);
}

gboolean
water_scene_carries_remembered (const WaterScene *self)
{
  guint from = self->marked->from, amount = water_rules_measure_pour (&self->shown, *self->marked);
  guint lowest =
      self->shown.rule == WATER_RULE_DRAIN ? 0 : self->shown.bottles[from].height - amount;

  /* With secrets, no other game is being followed. */
  return !water_document_has_secrets (self->document) &&
         (self->remembered[from] >> lowest & ((1u << amount) - 1)) != 0;
}

gboolean
water_scene_can_add_obstacle (const WaterScene *self, WaterAppearance appearance)
{
  const WaterDocument *document = self->document;

  return document->mode == WATER_MODE_EDIT && appearance < WATER_N_APPEARANCES &&
         document->level.n_obstacles < WATER_MAX_OBSTACLES &&
         (appearance != WATER_APPEARANCE_BOX || document->level.rule != WATER_RULE_DRAIN) &&
         (document->palette.n_colours > 0 ||
          (appearance != WATER_APPEARANCE_CURTAIN && appearance != WATER_APPEARANCE_TAG));
}

WaterUntil
water_scene_get_wanted (const WaterScene *self)
{
  const WaterObstacle *obstacle = &self->document->level.obstacles[MAX (self->editor->placing, 0)];

  if (self->editor->placing < 0)
    return WATER_UNTIL_NEVER;
  return obstacle->kind == WATER_OBSTACLE_ONE_COLOUR ? WATER_UNTIL_COLOUR : obstacle->until;
}

/* Case counts only where both cases are in use. */
gboolean
water_scene_takes_colour_keys (const WaterScene *self)
{
  return (self->document->mode == WATER_MODE_EDIT || self->question.open) &&
         self->correction->tool == WATER_TOOL_NONE && !water_scene_is_choosing (self) &&
         water_scene_get_wanted (self) != WATER_UNTIL_COLOURS;
}
