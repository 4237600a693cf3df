#include "core/water/page/state-private.h"

#include "core/water/document/play.h"
#include "core/water/rules/inventory.h"

/* Returns whether it filled in any layer. */
static gboolean
deduce (WaterDocument *document)
{
  WaterSlot uncovered;

  /* Even a forced colour is asked for, while the last pour may have carried it along. */
  if (water_play_find_uncovered (document, &uncovered.bottle, &uncovered.layer) &&
      water_play_get_carriable (document, uncovered.bottle) != WATER_EMPTY)
    return FALSE;
  return water_play_deduce (document) > 0;
}

/* Where Solvent dealt the level, it is the game too, and shows what has been uncovered. */
static void
reveal_secret (WaterState *self)
{
  WaterDocument *followed = water_scene_dup_followed (&self->scene);
  WaterSlot slot = self->scene.question.slot;

  water_play_learn_secret (followed, slot.bottle, slot.layer);
  water_document_free (self->document);
  self->document = followed;
}

/* A file of the first release holds a step without its moves. */
static gboolean
has_bare_step (const WaterDocument *document)
{
  return document->mode == WATER_MODE_FOLLOW && document->played.step > 0 &&
         document->played.n_solution == 0;
}

/* The solver finds the very same moves again only for plain water, and only in its first round,
 * before there was any interim solution to follow. */
static gboolean
is_step_lost (const WaterDocument *document, const WaterAdvice *advice)
{
  const WaterLevel *level = &document->level;

  return has_bare_step (document) &&
         (level->rule != WATER_RULE_WATER || level->whole_pours || level->n_obstacles > 0 ||
          (advice->plan != NULL && advice->plan->solution->n_rounds > 1));
}

/* Whether the level is to be solved for the first release's goal just now. With equal bottles, the
 * two goals are the same. */
static gboolean
needs_first_goal (const WaterDocument *document)
{
  WaterInventory inventory;

  if (!has_bare_step (document))
    return FALSE;
  water_inventory_init (&inventory, &document->level);
  return (inventory.traits & WATER_TRAIT_MIXED_SIZES) != 0;
}

/* Whether @later is @position, but for what has been learned of its hidden layers. */
static gboolean
is_same_position (const WaterLevel *position, const WaterLevel *later)
{
  for (guint i = 0; i < WATER_MAX_BOTTLES; i++)
    for (guint j = 0; j < WATER_MAX_LAYERS; j++)
      if (position->bottles[i].capacity != later->bottles[i].capacity ||
          (position->bottles[i].layers[j] != later->bottles[i].layers[j] &&
           position->bottles[i].layers[j] != WATER_HIDDEN))
        return FALSE;
  return memcmp (position->obstacles, later->obstacles, sizeof later->obstacles) == 0;
}

/* Drops whatever in the editor, the player and the correction no longer fits the scene. */
static void
fit_parts (WaterState *self)
{
  const WaterDocument *document = self->document;
  const WaterLevel *level = &document->level;
  WaterEditor *editor = &self->editor;
  WaterLevel poured = self->player.before_motion;
  WaterSlot unread;

  editor->selected &=
      document->mode == WATER_MODE_EDIT ? G_MAXUINT64 >> (64 - level->n_bottles) : 0;
  editor->painting &= document->mode == WATER_MODE_EDIT;
  editor->cursor.bottle = MIN (editor->cursor.bottle, level->n_bottles - 1);
  editor->cursor.layer =
      MIN (editor->cursor.layer, level->bottles[editor->cursor.bottle].capacity - 1u);
  if (editor->brush != WATER_HIDDEN)
    editor->brush = MIN (editor->brush, document->palette.n_colours);

  if (!water_scene_find_unread_slot (&self->scene, &unread))
    self->player.opened = -1;
  if (!water_play_apply (&poured, self->player.motion) ||
      !is_same_position (&poured, &self->scene.shown))
    self->player.motion.amount = 0;

  if (document->picture.pixels == NULL || document->mode != WATER_MODE_EDIT)
    self->correction = (WaterCorrection){ WATER_TOOL_NONE };
  else if (document->picture.unread && self->correction.tool == WATER_TOOL_NONE)
    self->correction.tool = WATER_TOOL_BOX;
}

SolventChanges
water_state_private_settle (WaterState *self, SolventChanges changes)
{
  WaterDocument *document = self->document;
  WaterScene *scene = &self->scene;
  gboolean had_moves = scene->moves != NULL;

  water_counts_take (&scene->counts, &document->level);
  scene->open_question = self->arrival == WATER_ARRIVAL_ASKING
                             ? WATER_OPEN_QUESTION_LEVEL
                             : water_open_question_find (document);
  /* Wrong counts are put right before the level is drawn to choose from. */
  if (!scene->counts.valid && scene->open_question >= WATER_OPEN_QUESTION_ORDER)
    scene->open_question = WATER_OPEN_QUESTION_NONE;
  if (!water_scene_is_ready (scene))
    document->mode = WATER_MODE_EDIT;
  if (document->mode != WATER_MODE_EDIT)
    {
      WaterLevel base;

      changes |= deduce (document) ? SOLVENT_CHANGED_PLACE : 0;
      water_play_get_base (document, &base);
      water_counts_take (&scene->counts, &base);
    }
  document->level.may_spread = needs_first_goal (document);
  if (water_advice_consider (self->advice, water_scene_is_ready (scene) ? document : NULL))
    changes |= WATER_CHANGED_SEARCH;
  if (is_step_lost (document, self->advice))
    {
      document->played.step = 0;
      water_assumptions_add (&document->text.assumptions, WATER_NOTE_LOST_STEP);
      changes |= SOLVENT_CHANGED_PLACE;
    }
  if (water_advice_choose_moves (self->advice, document))
    changes |= WATER_CHANGED_MOVES;

  scene->document = document;
  water_scene_derive (scene);
  fit_parts (self);
  if (scene->question.open && water_document_has_secrets (document))
    {
      reveal_secret (self);
      return water_state_private_settle (self,
                                         changes | WATER_CHANGED_MOVES | SOLVENT_CHANGED_PLACE);
    }
  if (had_moves != (scene->moves != NULL))
    changes |= WATER_CHANGED_MOVES;

  /* A step that was saved as a bare number has now found its moves. */
  if (scene->moves != NULL && scene->step > 0 && document->played.n_solution == 0)
    {
      water_play_follow (document, scene->moves->moves, scene->moves->n_moves, scene->step);
      changes |= SOLVENT_CHANGED_PLACE;
    }
  if (document->level.may_spread && !has_bare_step (document))
    {
      document->level.may_spread = FALSE;
      water_play_retire_solution (document);
      return water_state_private_settle (self, changes);
    }
  if (changes & SOLVENT_CHANGED_WORK)
    changes |= WATER_CHANGED_ARRIVAL;
  return changes | SOLVENT_CHANGED_VIEW;
}

void
water_state_private_put_down (WaterState *self)
{
  self->player.held = self->editor.placing = self->player.opened = -1;
  self->player.refused = (WaterMove){ 0 };
  self->player.wants_hint = FALSE;
  self->editor.stroke_is_open = FALSE;
  self->player.has_jumped = self->player.has_forgotten = FALSE;
}

void
water_state_private_take_document (WaterState *self, WaterDocument *document)
{
  water_state_private_stop_asking (self);
  g_clear_pointer (&self->document, water_document_free);
  self->document = document;
  self->player.n_back = 0;
  self->correction = (WaterCorrection){ self->correction.tool };
  water_state_private_put_down (self);
}

void
water_state_private_stop_asking (WaterState *self)
{
  if (self->arrival != WATER_ARRIVAL_ASKING)
    return;
  g_clear_pointer (&self->join, water_later_picture_free_join);
  self->arrival = WATER_ARRIVAL_COMPARING;
  self->document->mode = self->asked_in;
}
