#include "core/water/state.h"

#include "core/water/edit.h"
#include "core/water/play.h"
#include "core/water/rules.h"

struct _WaterState
{
  WaterDocument *document;
  WaterAdvice *advice;
  WaterScene scene;
  gboolean stroke_is_open; /* the last edit was paint, which may be carried further */
};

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

/* Every command that changed something ends here, so that all else follows from it. */
static SolventChanges
settle (WaterState *self, SolventChanges changes)
{
  WaterDocument *document = self->document;
  WaterScene *scene = &self->scene;
  gboolean had_moves = scene->moves != NULL;

  water_counts_take (&scene->counts, &document->level);
  if (!scene->counts.valid)
    document->mode = WATER_MODE_EDIT;
  if (document->mode != WATER_MODE_EDIT && deduce (document))
    {
      water_counts_take (&scene->counts, &document->level);
      changes |= SOLVENT_CHANGED_PLACE;
    }
  if (water_advice_consider (self->advice, scene->counts.valid ? document : NULL))
    changes |= WATER_CHANGED_SEARCH;
  if (water_advice_choose_moves (self->advice, document))
    changes |= WATER_CHANGED_MOVES;

  scene->document = document;
  water_scene_derive (scene);
  if (had_moves != (scene->moves != NULL))
    changes |= WATER_CHANGED_MOVES;

  /* A step that was saved as a bare number has now found its moves. */
  if (scene->moves != NULL && scene->step > 0 && document->n_solution == 0)
    {
      water_play_follow (document, scene->moves->moves, scene->moves->n_moves, scene->step);
      changes |= SOLVENT_CHANGED_PLACE;
    }
  return changes | SOLVENT_CHANGED_VIEW;
}

static void
put_down (WaterState *self)
{
  self->scene.held = -1;
  self->scene.refused = (WaterMove){ 0 };
  self->scene.wants_hint = FALSE;
  self->stroke_is_open = FALSE;
}

static void
take_document (WaterState *self, WaterDocument *document)
{
  g_clear_pointer (&self->document, water_document_free);
  self->document = document;
  put_down (self);
}

WaterState *
water_state_new (void)
{
  WaterState *self = g_new0 (WaterState, 1);

  self->scene.advice = self->advice = water_advice_new ();
  water_state_load (self, water_document_new (&(WaterLevel){ WATER_RULE_WATER, 1, { { 1 } } }));
  return self;
}

void
water_state_free (WaterState *self)
{
  water_document_free (self->document);
  water_advice_free (self->advice);
  g_free (self);
}

const WaterScene *
water_state_get_scene (const WaterState *self)
{
  return &self->scene;
}

gboolean
water_state_is_finished (const WaterState *self)
{
  return self->document->mode != WATER_MODE_EDIT && water_rules_is_sorted (&self->scene.shown);
}

SolventChanges
water_state_load (WaterState *self, WaterDocument *document)
{
  take_document (self, document);
  self->scene.cursor = (WaterSlot){ 0 };
  self->scene.brush = 1;
  self->scene.wants_picture = TRUE;
  self->scene.motion.amount = 0;
  water_advice_consider (self->advice, NULL);
  return settle (self, SOLVENT_CHANGED_DOCUMENT | WATER_CHANGED_SEARCH);
}

SolventChanges
water_state_revert (WaterState *self, WaterDocument *document)
{
  const WaterLevel *before = &self->document->level;

  /* The cursor goes to what changed, so that typing can go on from there. */
  for (guint i = MIN (before->n_bottles, document->level.n_bottles); i-- > 0;)
    for (guint j = WATER_MAX_LAYERS; j-- > 0;)
      if (before->bottles[i].layers[j] != document->level.bottles[i].layers[j])
        self->scene.cursor = (WaterSlot){ i, j };

  document->mode = self->document->mode;
  take_document (self, document);
  return settle (self, SOLVENT_CHANGED_PLACE);
}

SolventChanges
water_state_commit (WaterState *self, WaterDocument *document)
{
  if (water_document_has_same_work (document, self->document))
    {
      water_document_free (document);
      return SOLVENT_UNCHANGED;
    }
  take_document (self, document);
  return settle (self, SOLVENT_CHANGED_WORK);
}

SolventChanges
water_state_set_mode (WaterState *self, WaterMode mode)
{
  if (mode == self->document->mode || !self->scene.counts.valid)
    return SOLVENT_UNCHANGED;
  self->document->mode = mode;
  put_down (self);
  return settle (self, SOLVENT_CHANGED_PLACE);
}

SolventChanges
water_state_set_preferences (WaterState *self, gboolean symbols, gboolean warnings)
{
  if (symbols == self->scene.wants_symbols && warnings == self->scene.wants_warnings)
    return SOLVENT_UNCHANGED;
  self->scene.wants_symbols = symbols;
  self->scene.wants_warnings = warnings;
  return settle (self, SOLVENT_CHANGED_VIEW);
}

SolventChanges
water_state_toggle_picture (WaterState *self)
{
  self->scene.wants_picture = !self->scene.wants_picture;
  return SOLVENT_CHANGED_VIEW;
}

SolventChanges
water_state_fit_rows (WaterState *self, const WaterRows *rows)
{
  WaterRows *fitted = &self->scene.fitted_rows;

  if (rows->count == fitted->count && memcmp (rows->lengths, fitted->lengths, rows->count) == 0)
    return SOLVENT_UNCHANGED;
  *fitted = *rows;
  return settle (self, SOLVENT_CHANGED_VIEW);
}

SolventChanges
water_state_set_cursor (WaterState *self, WaterSlot slot)
{
  WaterScene *scene = &self->scene;

  if (slot.bottle >= scene->shown.n_bottles)
    return SOLVENT_UNCHANGED;
  slot.layer = MIN (slot.layer, scene->shown.bottles[slot.bottle].capacity - 1u);
  if (slot.bottle == scene->cursor.bottle && slot.layer == scene->cursor.layer)
    return SOLVENT_UNCHANGED;
  scene->cursor = slot;
  return SOLVENT_CHANGED_VIEW;
}

static gboolean
can_paint_with (const WaterState *self, WaterColour colour)
{
  return colour == WATER_HIDDEN || colour <= self->document->palette.n_colours;
}

static SolventChanges
answer (WaterState *self, WaterColour colour)
{
  WaterSlot slot = self->scene.question.slot;
  WaterDocument *followed;

  if (!water_scene_can_answer (&self->scene, colour))
    return SOLVENT_UNCHANGED;
  followed = water_scene_dup_followed (&self->scene);
  water_play_learn (followed, slot.bottle, slot.layer, colour);
  return water_state_commit (self, followed);
}

SolventChanges
water_state_answer_carried (WaterState *self)
{
  WaterDocument *followed;

  if (self->scene.question.carriable == WATER_EMPTY)
    return SOLVENT_UNCHANGED;
  followed = water_scene_dup_followed (&self->scene);
  water_play_learn_carried (followed, self->scene.question.slot.bottle);
  return water_state_commit (self, followed);
}

SolventChanges
water_state_choose_colour (WaterState *self, WaterColour colour)
{
  if (self->scene.question.open)
    return answer (self, colour);
  if (colour == self->scene.brush || !can_paint_with (self, colour))
    return SOLVENT_UNCHANGED;
  self->scene.brush = colour;
  return SOLVENT_CHANGED_VIEW;
}

SolventChanges
water_state_paint (WaterState *self, WaterSlot slot, WaterColour colour, gboolean further)
{
  gboolean continues = further && self->stroke_is_open;
  WaterDocument *edited;
  SolventChanges changes;

  if (!water_scene_shows_start (&self->scene) || !water_scene_has_slot (&self->scene, slot) ||
      !can_paint_with (self, colour))
    return SOLVENT_UNCHANGED;

  edited = water_document_copy (self->document);
  water_edit_set_layer (edited, slot.bottle, slot.layer, colour);
  changes = water_state_commit (self, edited);
  self->stroke_is_open = continues || changes != SOLVENT_UNCHANGED;
  if (continues && changes != SOLVENT_UNCHANGED)
    changes |= SOLVENT_CHANGED_FURTHER;
  return changes | water_state_set_cursor (self, slot);
}

static SolventChanges
begin_motion (WaterScene *scene, WaterMove move)
{
  scene->before_motion = scene->shown;
  scene->motion = (WaterPour){ move, water_rules_measure_pour (&scene->shown, move) };
  return WATER_CHANGED_MOTION;
}

SolventChanges
water_state_set_step (WaterState *self, guint step)
{
  WaterScene *scene = &self->scene;
  SolventChanges changes = SOLVENT_CHANGED_PLACE;

  if (self->document->mode != WATER_MODE_FOLLOW || scene->moves == NULL ||
      MIN (step, scene->moves->n_moves) == scene->step)
    return SOLVENT_UNCHANGED;
  if (step == scene->step + 1)
    changes |= begin_motion (scene, *scene->marked);
  water_play_follow (self->document, scene->moves->moves, scene->moves->n_moves, step);
  return settle (self, changes);
}

SolventChanges
water_state_play_from_here (WaterState *self)
{
  SolventChanges changes = water_state_commit (self, water_scene_dup_followed (&self->scene));

  return changes | water_state_set_mode (self, WATER_MODE_PLAY);
}

static SolventChanges
pour (WaterState *self, WaterMove move)
{
  g_autoptr (WaterDocument) played = water_document_copy (self->document);
  SolventChanges changes;

  if (water_play_pour (played, move) == 0)
    {
      self->scene.refused = move;
      self->scene.held = -1;
      return SOLVENT_CHANGED_VIEW;
    }
  changes = begin_motion (&self->scene, move);
  return changes | water_state_commit (self, g_steal_pointer (&played));
}

SolventChanges
water_state_pick (WaterState *self, guint bottle)
{
  WaterScene *scene = &self->scene;
  SolventChanges changes;
  int held = -1;

  if (self->document->mode != WATER_MODE_PLAY || bottle >= scene->shown.n_bottles)
    return SOLVENT_UNCHANGED;

  changes = water_state_set_cursor (self, (WaterSlot){ bottle, scene->cursor.layer });
  if (scene->held >= 0 && scene->held != (int) bottle)
    return changes | pour (self, (WaterMove){ scene->held, bottle });

  if (scene->held < 0 && scene->shown.bottles[bottle].height > 0 && !scene->question.open)
    held = (int) bottle;
  if (held != scene->held || scene->refused.from != scene->refused.to)
    changes |= SOLVENT_CHANGED_VIEW;
  scene->held = held;
  scene->refused = (WaterMove){ 0 };
  return changes;
}

SolventChanges
water_state_hint (WaterState *self)
{
  SolventChanges changes = SOLVENT_UNCHANGED;

  if (self->document->mode != WATER_MODE_PLAY)
    return SOLVENT_UNCHANGED;
  if (self->advice->plan == NULL)
    changes = water_state_search_again (self);
  if (self->scene.wants_hint && self->scene.held < 0)
    return changes;

  self->scene.wants_hint = TRUE;
  self->scene.held = -1;
  return settle (self, changes);
}

SolventChanges
water_state_rewind (WaterState *self, guint n_pours)
{
  WaterDocument *rewound = water_document_copy (self->document);

  water_play_rewind (rewound, n_pours);
  return water_state_commit (self, rewound);
}

SolventChanges
water_state_search_again (WaterState *self)
{
  if (!self->advice->cancelled)
    return SOLVENT_UNCHANGED;
  water_advice_retry (self->advice);
  return settle (self, WATER_CHANGED_SEARCH);
}

SolventChanges
water_state_take_offer (WaterState *self, WaterSolution *solution)
{
  water_advice_take_offer (self->advice, solution);
  return settle (self, SOLVENT_CHANGED_VIEW);
}

SolventChanges
water_state_take_findings (WaterState *self, WaterAdviceFindings *findings)
{
  water_advice_take_findings (self->advice, findings);
  return settle (self, WATER_CHANGED_SEARCH);
}
