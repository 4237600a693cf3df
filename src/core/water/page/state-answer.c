#include "core/water/page/state-answer.h"

#include "core/water/document/arrange.h"
#include "core/water/document/edit.h"
#include "core/water/page/state-obstacle.h"
#include "core/water/page/state-private.h"

/* Takes @document. */
static SolventChanges
go_on_with (WaterState *self, WaterDocument *document)
{
  gboolean was_open = water_state_get_scene (self)->open_question != WATER_OPEN_QUESTION_NONE;
  SolventChanges changes = water_state_commit (self, document);

  return was_open ? changes | water_state_set_mode (self, self->answered_mode) : changes;
}

SolventChanges
water_state_answer_confirm (WaterState *self)
{
  WaterDocument *document = water_document_copy (water_state_get_scene (self)->document);

  water_open_question_confirm_reading (document);
  return go_on_with (self, document);
}

SolventChanges
water_state_answer_cover (WaterState *self, WaterAppearance appearance)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterDocument *document;
  SolventChanges changes;
  guint bottle;

  if (scene->open_question != WATER_OPEN_QUESTION_COVER ||
      !water_scene_can_add_obstacle (scene, appearance))
    return SOLVENT_UNCHANGED;

  /* The stand-in goes, but what the bottle holds stays hidden. */
  document = water_document_copy (scene->document);
  bottle = water_open_question_find_cover (document);
  document->picture.unknown_covers &= ~WATER_BIT (bottle);
  document->picture.doubtful[bottle] = 0;
  for (guint i = document->level.n_obstacles; i-- > 0;)
    if (document->level.obstacles[i].bottles == WATER_BIT (bottle) &&
        document->level.obstacles[i].until == WATER_UNTIL_NEVER)
      water_obstacle_remove (&document->level, i);
  changes = water_state_commit (self, document);
  changes |= water_state_select (self, WATER_BIT (bottle));
  changes |= water_state_obstacle_add (self, appearance);
  return scene->editor->placing >= 0 ? changes
                                     : changes | water_state_set_mode (self, self->answered_mode);
}

SolventChanges
water_state_answer_no_cover (WaterState *self)
{
  WaterDocument *document;
  guint64 bottle;

  if (self->scene.open_question != WATER_OPEN_QUESTION_COVER)
    return SOLVENT_UNCHANGED;
  document = water_document_copy (self->document);
  bottle = WATER_BIT (water_open_question_find_cover (document));
  document->picture.unknown_covers &= ~bottle;
  for (guint i = document->level.n_obstacles; i-- > 0;)
    if (document->level.obstacles[i].bottles == bottle &&
        document->level.obstacles[i].until == WATER_UNTIL_NEVER)
      water_edit_remove_obstacle (document, i);
  return go_on_with (self, document);
}

SolventChanges
water_state_answer_no_bottle (WaterState *self)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterDocument *document;

  if (scene->open_question != WATER_OPEN_QUESTION_COVER || scene->shown.n_bottles == 1)
    return SOLVENT_UNCHANGED;
  document = water_document_copy (scene->document);
  water_arrange_remove (document, water_open_question_find_cover (document));
  return go_on_with (self, document);
}

SolventChanges
water_state_answer_rule (WaterState *self, WaterRule rule)
{
  const WaterScene *scene = water_state_get_scene (self);
  WaterDocument *document;

  if (scene->open_question != WATER_OPEN_QUESTION_RULE || rule > WATER_RULE_DRAIN)
    return SOLVENT_UNCHANGED;
  document = water_document_copy (scene->document);
  water_edit_set_rule (document, rule);
  return go_on_with (self, document);
}

SolventChanges
water_state_answer_order (WaterState *self, gboolean top_first)
{
  WaterDocument *document;

  if (self->scene.open_question != WATER_OPEN_QUESTION_ORDER)
    return SOLVENT_UNCHANGED;
  document = water_document_copy (self->document);
  water_open_question_answer_order (document, top_first);
  document->unknown_rule = FALSE;
  return go_on_with (self, document);
}
