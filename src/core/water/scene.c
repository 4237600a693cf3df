#include "core/water/scene.h"

#include "core/water/edit.h"
#include "core/water/play.h"
#include "core/water/rules.h"
#include "core/water/solver/hidden.h"

static void
find_rows (WaterScene *self)
{
  guint n_bottles = self->document->level.n_bottles, n_fitted = 0;

  for (guint i = 0; i < self->fitted_rows.count; i++)
    n_fitted += self->fitted_rows.lengths[i];
  if (self->document->rows.count > 0)
    self->rows = self->document->rows;
  else
    self->rows = n_fitted == n_bottles ? self->fitted_rows : water_edit_even_rows (n_bottles, 1);
}

static void
find_moves (WaterScene *self)
{
  const WaterDocument *document = self->document;
  const WaterSolution *moves = self->advice->moves;
  gboolean following = document->mode == WATER_MODE_FOLLOW;
  /* A step that was saved without its moves means nothing along an interim solution. */
  gboolean awaited = following && document->step > 0 && document->n_solution == 0 &&
                     !water_advice_is_final (self->advice);
  WaterSlot uncovered;

  self->moves = NULL;
  self->marked = NULL;
  self->step = 0;
  if (moves == NULL || water_advice_is_lost (self->advice) ||
      (awaited && !self->advice->cancelled) ||
      (moves->status == WATER_STATUS_SOLVED && self->counts.hidden > 0) ||
      water_hidden_find_exposed (&self->position, &uncovered.bottle, &uncovered.layer))
    return;

  self->moves = moves;
  if (following && !awaited)
    self->step = MIN (document->step, moves->n_moves);
  if (self->step < moves->n_moves && (following || self->wants_hint))
    self->marked = &moves->moves[self->step];
}

static gboolean
find_asked_slot (const WaterScene *self, WaterSlot *slot)
{
  const WaterPlan *plan = self->advice->plan;

  if (water_hidden_find_exposed (&self->shown, &slot->bottle, &slot->layer))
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
  WaterSlot slot;

  *question = (WaterSceneQuestion){ FALSE };
  if (self->document->mode == WATER_MODE_EDIT || !find_asked_slot (self, &slot))
    return;

  followed = water_scene_dup_followed (self);
  question->open = TRUE;
  question->slot = slot;
  question->candidates = water_hidden_get_candidates (&self->shown);
  question->carriable = water_play_get_carriable (followed, slot.bottle);
  if (!water_scene_can_answer (self, question->carriable))
    question->carriable = WATER_EMPTY;
}

void
water_scene_derive (WaterScene *self)
{
  const WaterDocument *document = self->document;
  const WaterLevel *level = &document->level;
  WaterLevel poured = self->before_motion;

  self->symbols = self->wants_symbols || water_palette_has_lookalikes (&document->palette);
  find_rows (self);
  water_play_get_position (document, &self->position);
  find_moves (self);

  self->shown = document->mode == WATER_MODE_EDIT ? *level : self->position;
  for (guint i = 0; i < self->step; i++)
    water_rules_pour (&self->shown, self->moves->moves[i]);
  find_question (self);
  self->lost = water_advice_is_lost (self->advice) && !self->question.open &&
               (document->mode != WATER_MODE_PLAY || self->wants_hint || self->wants_warnings);

  if (!water_play_apply (&poured, self->motion) ||
      memcmp (&poured, &self->shown, sizeof poured) != 0)
    self->motion.amount = 0;
  self->cursor.bottle = MIN (self->cursor.bottle, level->n_bottles - 1);
  self->cursor.layer = MIN (self->cursor.layer, level->bottles[self->cursor.bottle].capacity - 1u);
  if (self->brush != WATER_HIDDEN)
    self->brush = MIN (self->brush, document->palette.n_colours);
}

WaterDocument *
water_scene_dup_followed (const WaterScene *self)
{
  WaterDocument *followed = water_document_copy (self->document);

  for (guint i = 0; i < self->step; i++)
    water_play_pour (followed, self->moves->moves[i]);
  return followed;
}

gboolean
water_scene_shows_start (const WaterScene *self)
{
  const WaterDocument *document = self->document;

  return document->mode == WATER_MODE_EDIT ||
         (document->mode == WATER_MODE_FOLLOW && document->n_pours == 0 && self->step == 0);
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
  guint first = 0;

  for (guint i = 0; i < self->rows.count && first < bottle; i++)
    first += self->rows.lengths[i];
  return first == bottle;
}

gboolean
water_scene_can_answer (const WaterScene *self, WaterColour colour)
{
  return self->question.open && water_scene_has_colour (self, colour) &&
         (self->question.candidates >> (self->counts.layers[colour] > 0 ? colour : 0) & 1);
}

/* Case counts only where both cases are in use. */
WaterColour
water_scene_find_typed (const WaterScene *self, gunichar typed)
{
  gboolean editing = self->document->mode == WATER_MODE_EDIT;
  char keys[WATER_MAX_COLOURS + 1];
  const char *found;

  if (typed == 0 || typed > 127 || (!editing && !self->question.open))
    return WATER_EMPTY;
  if (typed == '?' && editing)
    return WATER_HIDDEN;

  water_palette_get_keys (&self->document->palette, keys);
  found = memchr (keys, (int) typed, sizeof keys);
  if (found == NULL)
    found = memchr (keys, g_ascii_tolower (typed), sizeof keys);
  return found != NULL ? found - keys : WATER_EMPTY;
}
