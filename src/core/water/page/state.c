#include "core/water/page/state.h"

#include "core/water/document/edit.h"
#include "core/water/document/play.h"
#include "core/water/rules/rules.h"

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

/* A file may hold a step without its moves. The solver finds the very same moves again only for
 * plain water, and only in its first round, before there was any interim solution to follow. */
static gboolean
is_step_lost (const WaterDocument *document, const WaterAdvice *advice)
{
  const WaterLevel *level = &document->level;

  return document->mode == WATER_MODE_FOLLOW && document->played.step > 0 &&
         document->played.n_solution == 0 &&
         (level->rule != WATER_RULE_WATER || level->whole_pours || level->n_obstacles > 0 ||
          (advice->plan != NULL && advice->plan->solution->n_rounds > 1));
}

/* Every command that changed something ends here, so that all else follows from it. */
static SolventChanges
settle (WaterState *self, SolventChanges changes)
{
  WaterDocument *document = self->document;
  WaterScene *scene = &self->scene;
  gboolean had_moves = scene->moves != NULL;

  water_counts_take (&scene->counts, &document->level);
  scene->issue = water_correction_find_issue (document);
  if (!water_scene_is_ready (scene))
    document->mode = WATER_MODE_EDIT;
  if (document->mode != WATER_MODE_EDIT)
    {
      WaterLevel base;

      changes |= deduce (document) ? SOLVENT_CHANGED_PLACE : 0;
      water_play_get_base (document, &base);
      water_counts_take (&scene->counts, &base);
    }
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
  if (scene->question.open && water_document_has_secrets (document))
    {
      reveal_secret (self);
      return settle (self, changes | WATER_CHANGED_MOVES | SOLVENT_CHANGED_PLACE);
    }
  if (had_moves != (scene->moves != NULL))
    changes |= WATER_CHANGED_MOVES;

  /* A step that was saved as a bare number has now found its moves. */
  if (scene->moves != NULL && scene->step > 0 && document->played.n_solution == 0)
    {
      water_play_follow (document, scene->moves->moves, scene->moves->n_moves, scene->step);
      changes |= SOLVENT_CHANGED_PLACE;
    }
  return changes | SOLVENT_CHANGED_VIEW;
}

static void
put_down (WaterState *self)
{
  self->scene.held = self->scene.placing = self->scene.opened = -1;
  self->scene.refused = (WaterMove){ 0 };
  self->scene.wants_hint = FALSE;
  self->stroke_is_open = FALSE;
  if (self->scene.arrival == WATER_SCENE_ARRIVAL_LATER)
    self->scene.arrival = WATER_SCENE_ARRIVAL_NONE;
}

static void
take_document (WaterState *self, WaterDocument *document)
{
  g_clear_pointer (&self->document, water_document_free);
  self->document = document;
  self->scene.correction = (WaterCorrection){ self->scene.correction.tool };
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
  self->scene.selected = 0;
  self->scene.arrival = WATER_SCENE_ARRIVAL_NONE;
  self->scene.brush = 1;
  self->scene.wants_picture = TRUE;
  self->scene.correction.tool = WATER_TOOL_NONE;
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

  if (self->document->picture.unread && document->picture.marks.n_rows == 0)
    self->scene.correction.tool = WATER_TOOL_NONE;
  document->mode = self->document->mode;
  document->played.n_hints = MAX (document->played.n_hints, self->document->played.n_hints);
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
water_state_extend_palette (WaterState *self, const WaterPalette *palette)
{
  if (palette->n_colours <= self->document->palette.n_colours)
    return SOLVENT_UNCHANGED;
  self->document->palette = *palette;
  return settle (self, SOLVENT_CHANGED_WORK);
}

SolventChanges
water_state_set_mode (WaterState *self, WaterMode mode)
{
  guint steps = MIN (self->document->played.step, self->document->played.n_solution);
  SolventChanges changes = SOLVENT_CHANGED_PLACE;

  if (mode == self->document->mode || !water_scene_is_ready (&self->scene))
    return SOLVENT_UNCHANGED;

  /* Play goes on from the step reached. Each step was as good as a hint. */
  if (mode == WATER_MODE_PLAY && steps > 0)
    {
      WaterDocument *followed = water_document_copy (self->document);

      for (guint i = 0; i < steps; i++)
        water_play_pour (followed, followed->played.solution[i]);
      followed->played.n_hints += steps;
      take_document (self, followed);
      changes |= SOLVENT_CHANGED_WORK;
    }
  self->document->mode = mode;
  put_down (self);
  return settle (self, changes);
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
water_state_set_correction (WaterState *self, const WaterCorrection *correction)
{
  put_down (self);
  self->scene.selected = 0;
  self->scene.correction = *correction;
  self->scene.wants_picture = TRUE;
  return settle (self, SOLVENT_CHANGED_VIEW);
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

SolventChanges
water_state_select (WaterState *self, guint64 bottles)
{
  guint64 before = self->scene.selected;

  self->scene.selected = bottles;
  water_scene_derive (&self->scene);
  return self->scene.selected != before ? SOLVENT_CHANGED_VIEW : SOLVENT_UNCHANGED;
}

SolventChanges
water_state_set_placing (WaterState *self, int obstacle, gboolean is_new)
{
  WaterScene *scene = &self->scene;
  int before = scene->placing;

  if (self->document->mode != WATER_MODE_EDIT || obstacle >= (int) scene->shown.n_obstacles)
    return SOLVENT_UNCHANGED;
  scene->placing = obstacle;
  if (water_scene_get_wanted (scene) == WATER_UNTIL_NEVER)
    scene->placing = -1;
  if (scene->placing == before)
    return SOLVENT_UNCHANGED;
  scene->placing_is_new = is_new;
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
  gboolean opened = self->scene.question.optional ||
                    (water_level_find_covered (&self->scene.shown) & WATER_BIT (slot.bottle));
  WaterDocument *followed;

  if (!water_scene_can_answer (&self->scene, colour))
    return SOLVENT_UNCHANGED;
  if (colour == WATER_HIDDEN)
    {
      self->scene.opened = -1;
      return settle (self, SOLVENT_CHANGED_VIEW);
    }

  followed = water_scene_dup_followed (&self->scene);
  water_play_learn (followed, slot.bottle, slot.layer, colour);
  take_document (self, followed);
  self->scene.opened = opened ? (int) slot.bottle : -1;
  return settle (self, SOLVENT_CHANGED_WORK);
}

SolventChanges
water_state_answer_empty (WaterState *self)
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
  put_down (self);
  water_play_follow (self->document, scene->moves->moves, scene->moves->n_moves, step);
  return settle (self, changes);
}

static SolventChanges
pour (WaterState *self, WaterMove move)
{
  WaterScene *scene = &self->scene;
  g_autoptr (WaterDocument) played = water_scene_dup_followed (scene);
  SolventChanges changes;

  if (self->document->mode == WATER_MODE_FOLLOW && scene->marked != NULL &&
      scene->marked->from == move.from && scene->marked->to == move.to)
    return water_state_set_step (self, scene->step + 1);
  if (water_play_pour (played, move) == 0)
    {
      scene->refused = move;
      scene->held = -1;
      return SOLVENT_CHANGED_VIEW;
    }
  changes = begin_motion (scene, move);
  return changes | water_state_commit (self, g_steal_pointer (&played));
}

/* A bottle that nothing can leave stays down, and the reason is given at once. */
static SolventChanges
pick_up (WaterState *self, guint bottle)
{
  WaterScene *scene = &self->scene;
  WaterMove anywhere = { bottle, (bottle + 1) % scene->shown.n_bottles };
  WaterRefusal refusal = water_rules_judge (&scene->shown, anywhere).refusal;
  gboolean stuck = refusal == WATER_REFUSAL_HELD || refusal == WATER_REFUSAL_CORKED;

  if (scene->question.open || (!stuck && scene->shown.bottles[bottle].height == 0) ||
      (stuck && memcmp (&scene->refused, &anywhere, sizeof anywhere) == 0))
    return SOLVENT_UNCHANGED;
  scene->held = stuck ? -1 : (int) bottle;
  scene->refused = stuck ? anywhere : (WaterMove){ 0 };
  scene->wants_hint &= scene->marked != NULL && scene->marked->from == bottle;
  return settle (self, SOLVENT_CHANGED_VIEW);
}

SolventChanges
water_state_pick (WaterState *self, guint bottle)
{
  WaterScene *scene = &self->scene;
  SolventChanges changes;

  if (self->document->mode == WATER_MODE_EDIT || bottle >= scene->shown.n_bottles)
    return SOLVENT_UNCHANGED;

  changes = water_state_set_cursor (self, (WaterSlot){ bottle, scene->cursor.layer });
  if (scene->held == (int) bottle)
    return changes | water_state_put_down (self);
  if (scene->held >= 0)
    return changes | pour (self, (WaterMove){ scene->held, bottle });
  if (scene->wants_hint && scene->marked != NULL && scene->marked->to == bottle)
    return changes | pour (self, *scene->marked);
  return changes | pick_up (self, bottle);
}

SolventChanges
water_state_put_down (WaterState *self)
{
  int opened = self->scene.opened;

  if (!water_scene_has_in_hand (&self->scene))
    return SOLVENT_UNCHANGED;
  put_down (self);
  self->scene.opened = opened;
  self->scene.selected = 0;
  return settle (self, SOLVENT_CHANGED_VIEW);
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

  self->document->played.n_hints += !self->scene.wants_hint;
  self->scene.wants_hint = TRUE;
  self->scene.held = -1;
  self->scene.refused = (WaterMove){ 0 };
  return settle (self, changes | SOLVENT_CHANGED_PLACE);
}

SolventChanges
water_state_rewind (WaterState *self, guint n_pours)
{
  WaterDocument *rewound = water_document_copy (self->document);

  water_play_rewind (rewound, n_pours);
  return water_state_commit (self, rewound);
}

SolventChanges
water_state_restart (WaterState *self)
{
  WaterDocument *restarted = water_document_copy (self->document);

  water_play_restart (restarted);
  return water_state_commit (self, restarted);
}

SolventChanges
water_state_note_arrival (WaterState *self, WaterSceneArrival arrival)
{
  self->scene.arrival = arrival;
  return SOLVENT_CHANGED_VIEW;
}

SolventChanges
water_state_take_later (WaterState *self, WaterDocument *document)
{
  SolventChanges changes = water_document_has_same_work (document, self->document)
                               ? SOLVENT_CHANGED_PLACE
                               : SOLVENT_CHANGED_WORK;

  take_document (self, document);
  self->scene.arrival = WATER_SCENE_ARRIVAL_LATER;
  return settle (self, changes);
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

static SolventChanges
load (WaterState *self, WaterDocument *document, gboolean has_file)
{
  return water_state_load (self, document);
}

static WaterDocument *
snapshot (const WaterState *self)
{
  return water_document_copy (self->document);
}

const SolventStateVtable water_state_vtable = SOLVENT_STATE_VTABLE (
    WaterState, WaterDocument, load, water_state_revert, snapshot, water_state_free);
