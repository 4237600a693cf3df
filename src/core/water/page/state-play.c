#include "core/water/page/state-play.h"

#include "core/water/document/play.h"
#include "core/water/page/state-private.h"
#include "core/water/rules/rules.h"

SolventChanges
water_state_play_answer (WaterState *self, WaterColour colour)
{
  WaterSlot slot = self->scene.question.slot;
  gboolean opened = self->scene.question.optional ||
                    (water_level_find_covered (&self->scene.shown) & WATER_BIT (slot.bottle));
  WaterDocument *followed;

  if (!water_scene_can_answer (&self->scene, colour))
    return SOLVENT_UNCHANGED;
  if (colour == WATER_HIDDEN)
    {
      self->player.opened = -1;
      return water_state_private_settle (self, SOLVENT_CHANGED_VIEW);
    }

  followed = water_scene_dup_followed (&self->scene);
  water_play_learn (followed, slot.bottle, slot.layer, colour);
  water_state_private_take_document (self, followed);
  self->player.opened = opened ? (int) slot.bottle : -1;
  return water_state_private_settle (self, SOLVENT_CHANGED_WORK);
}

SolventChanges
water_state_play_answer_empty (WaterState *self)
{
  WaterSlot top = self->scene.question.slot;
  WaterDocument *followed;

  if (!self->scene.question.may_be_empty)
    return SOLVENT_UNCHANGED;
  followed = water_scene_dup_followed (&self->scene);
  for (guint layer = top.layer + 1; layer-- > 0;)
    water_play_learn (followed, top.bottle, layer, WATER_EMPTY);
  return water_state_commit (self, followed);
}

SolventChanges
water_state_play_answer_carried (WaterState *self)
{
  WaterDocument *followed;

  if (self->scene.question.carriable == WATER_EMPTY)
    return SOLVENT_UNCHANGED;
  followed = water_scene_dup_followed (&self->scene);
  water_play_learn_carried (followed, self->scene.question.slot.bottle);
  return water_state_commit (self, followed);
}

static SolventChanges
begin_motion (WaterState *self, WaterPour pour)
{
  self->player.before_motion = self->scene.shown;
  self->player.motion = pour;
  return WATER_CHANGED_MOTION;
}

SolventChanges
water_state_play_set_step (WaterState *self, guint step)
{
  const WaterScene *scene = &self->scene;
  guint n_played = self->document->played.n_pours;
  int opened = self->player.opened;
  SolventChanges changes = SOLVENT_CHANGED_PLACE;

  step = MIN (step, scene->n_steps);
  if (self->document->mode != WATER_MODE_FOLLOW || step == scene->n_made ||
      (scene->checked >= 0 && step > scene->n_made))
    return SOLVENT_UNCHANGED;
  if (step == scene->n_made + 1)
    changes |= begin_motion (self, water_scene_get_pour (scene, &scene->shown, scene->n_made));
  water_state_private_put_down (self);
  self->player.opened = opened;
  self->player.n_back = n_played - MIN (step, n_played);
  if (scene->moves != NULL)
    water_play_follow (self->document, scene->moves->moves, scene->moves->n_moves,
                       MAX (step, n_played) - n_played);
  else
    self->document->played.step = 0;
  return water_state_private_settle (self, changes);
}

static SolventChanges
pour (WaterState *self, WaterMove move)
{
  const WaterScene *scene = &self->scene;
  g_autoptr (WaterDocument) played = water_scene_dup_followed (scene);
  SolventChanges changes;

  if (self->document->mode == WATER_MODE_FOLLOW && scene->marked != NULL &&
      scene->marked->from == move.from && scene->marked->to == move.to)
    return water_state_play_set_step (self, scene->n_made + 1);
  if (water_play_pour (played, move) == 0)
    {
      self->player.refused = move;
      self->player.held = -1;
      return SOLVENT_CHANGED_VIEW;
    }
  changes = begin_motion (self, played->played.pours[scene->n_made]);
  return changes | water_state_commit (self, g_steal_pointer (&played));
}

/* A bottle that nothing can leave stays down, and the reason is given at once. */
static SolventChanges
pick_up (WaterState *self, guint bottle)
{
  const WaterScene *scene = &self->scene;
  WaterMove anywhere = { bottle, (bottle + 1) % scene->shown.n_bottles };
  WaterRefusal refusal = water_rules_judge (&scene->shown, anywhere).refusal;
  gboolean stuck = refusal == WATER_REFUSAL_HELD || refusal == WATER_REFUSAL_CORKED;

  if (scene->question.open || scene->checked >= 0 ||
      (!stuck && scene->shown.bottles[bottle].height == 0) ||
      (stuck && memcmp (&self->player.refused, &anywhere, sizeof anywhere) == 0))
    return SOLVENT_UNCHANGED;
  self->player.held = stuck ? -1 : (int) bottle;
  self->player.refused = stuck ? anywhere : (WaterMove){ 0 };
  self->player.wants_hint &= scene->marked != NULL && scene->marked->from == bottle;
  return water_state_private_settle (self, SOLVENT_CHANGED_VIEW);
}

SolventChanges
water_state_play_pick (WaterState *self, guint bottle)
{
  const WaterScene *scene = &self->scene;
  SolventChanges changes;

  if (self->document->mode == WATER_MODE_EDIT || scene->won || bottle >= scene->shown.n_bottles)
    return SOLVENT_UNCHANGED;

  changes = water_state_set_cursor (self, (WaterSlot){ bottle, self->editor.cursor.layer });
  if (self->player.held == (int) bottle)
    return changes | water_state_put_down (self);
  if (self->player.held >= 0)
    return changes | pour (self, (WaterMove){ self->player.held, bottle });
  if (self->player.wants_hint && scene->marked != NULL && scene->marked->to == bottle)
    return changes | pour (self, *scene->marked);
  return changes | pick_up (self, bottle);
}

SolventChanges
water_state_play_hint (WaterState *self)
{
  SolventChanges changes = SOLVENT_UNCHANGED;

  if (self->document->mode != WATER_MODE_PLAY)
    return SOLVENT_UNCHANGED;
  if (self->advice->plan == NULL)
    changes = water_state_search_again (self);
  if (self->player.wants_hint && self->player.held < 0)
    return changes;

  self->document->played.n_hints += !self->player.wants_hint;
  self->player.wants_hint = TRUE;
  self->player.held = -1;
  self->player.refused = (WaterMove){ 0 };
  return water_state_private_settle (self, changes | SOLVENT_CHANGED_PLACE);
}

SolventChanges
water_state_play_restart (WaterState *self)
{
  WaterDocument *restarted = water_document_copy (self->document);
  gboolean forgets;
  SolventChanges changes;

  water_retry_begin (restarted, self->advice->habits);
  forgets = memcmp (restarted->learned, self->document->learned, sizeof restarted->learned) != 0;
  changes = water_state_commit (self, restarted);
  self->player.has_forgotten |= forgets;
  return changes;
}

SolventChanges
water_state_play_go_back (WaterState *self)
{
  guint count = self->advice->ways.take_back;
  WaterDocument *rewound;

  if (!water_scene_can_go_back (&self->scene))
    return SOLVENT_UNCHANGED;
  rewound = water_document_copy (self->document);
  water_play_rewind (rewound, rewound->played.n_pours - count);
  rewound->played.n_undone += MIN (count, water_retry_count_undos (rewound, self->advice->habits));
  return water_state_commit (self, rewound);
}

SolventChanges
water_state_play_step_by (WaterState *self, int steps)
{
  return water_state_play_set_step (self, MAX ((int) self->scene.n_made + steps, 0));
}
