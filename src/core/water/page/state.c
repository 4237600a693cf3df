#include "core/water/page/state.h"

#include "core/water/document/play.h"
#include "core/water/page/state-private.h"
#include "core/water/rules/rules.h"

WaterState *
water_state_new (void)
{
  WaterState *self = g_new0 (WaterState, 1);

  self->advice = water_advice_new ();
  self->scene = (WaterScene){ NULL,          self->advice,      &self->editor,
                              &self->player, &self->correction, &self->display };
  water_state_load (self, water_document_new (&(WaterLevel){ WATER_RULE_WATER, 1, { { 1 } } }));
  return self;
}

void
water_state_free (WaterState *self)
{
  water_document_free (self->document);
  water_advice_free (self->advice);
  g_clear_pointer (&self->arrived, water_document_free);
  g_clear_pointer (&self->join, water_later_picture_free_join);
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

/* A sure reading goes straight to the board. */
static gboolean
needs_checking (const WaterDocument *document)
{
  WaterCounts counts;

  water_counts_take (&counts, &document->level);
  return !counts.valid || water_open_question_find (document) != WATER_OPEN_QUESTION_NONE;
}

/* So that one key corrects it. */
static WaterSlot
find_first_doubt (const WaterDocument *document)
{
  for (guint i = 0; i < document->level.n_bottles; i++)
    if (document->picture.doubtful[i] != 0)
      return (WaterSlot){ i, __builtin_ctz (document->picture.doubtful[i]) };
  return (WaterSlot){ 0 };
}

SolventChanges
water_state_load (WaterState *self, WaterDocument *document)
{
  water_play_retire_solution (document);
  water_state_private_take_document (self, document);
  self->answered_mode = document->mode == WATER_MODE_PLAY ? WATER_MODE_PLAY : WATER_MODE_FOLLOW;
  self->editor = (WaterEditor){ find_first_doubt (document), .brush = 1, .placing = -1 };
  self->arrival = WATER_ARRIVAL_NONE;
  self->player.is_other_level = FALSE;
  g_clear_pointer (&self->arrived, water_document_free);
  self->display.wants_picture = needs_checking (document);
  self->display.wants_dots = document->picture.misread;
  self->correction.tool = WATER_TOOL_NONE;
  self->player.motion.amount = 0;
  water_advice_consider (self->advice, NULL);
  return water_state_private_settle (self, SOLVENT_CHANGED_DOCUMENT | WATER_CHANGED_SEARCH);
}

SolventChanges
water_state_revert (WaterState *self, WaterDocument *document)
{
  const WaterLevel *before = &self->document->level;

  /* The cursor goes to what changed, so that typing can go on from there. */
  for (guint i = MIN (before->n_bottles, document->level.n_bottles); i-- > 0;)
    for (guint j = WATER_MAX_LAYERS; j-- > 0;)
      if (before->bottles[i].layers[j] != document->level.bottles[i].layers[j])
        self->editor.cursor = (WaterSlot){ i, j };

  if (self->document->picture.unread || self->correction.tool == WATER_TOOL_ADD)
    self->correction.tool = WATER_TOOL_NONE;
  water_state_private_stop_asking (self);
  document->mode = self->document->mode;
  document->played.n_hints = MAX (document->played.n_hints, self->document->played.n_hints);
  water_state_private_take_document (self, document);
  return water_state_private_settle (self, SOLVENT_CHANGED_PLACE | WATER_CHANGED_ARRIVAL);
}

SolventChanges
water_state_commit (WaterState *self, WaterDocument *document)
{
  if (water_document_has_same_work (document, self->document))
    {
      water_document_free (document);
      return SOLVENT_UNCHANGED;
    }
  /* Correcting the last layer in doubt answers that question, as confirming it does. */
  if (self->scene.open_question == WATER_OPEN_QUESTION_DOUBT &&
      water_open_question_find (document) == WATER_OPEN_QUESTION_NONE)
    document->mode = self->answered_mode;
  water_state_private_take_document (self, document);
  return water_state_private_settle (self, SOLVENT_CHANGED_WORK);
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
      water_state_private_take_document (self, followed);
      changes |= SOLVENT_CHANGED_WORK;
    }
  else if (mode == WATER_MODE_PLAY && self->player.n_back > 0)
    {
      water_state_private_take_document (self, water_scene_dup_followed (&self->scene));
      changes |= SOLVENT_CHANGED_WORK;
    }
  self->document->mode = mode;
  self->player.n_back = 0;
  water_state_private_put_down (self);
  return water_state_private_settle (self, changes);
}

SolventChanges
water_state_set_preferences (WaterState *self, gboolean symbols, gboolean warnings)
{
  if (symbols == self->display.wants_symbols && warnings == self->display.wants_warnings)
    return SOLVENT_UNCHANGED;
  self->display.wants_symbols = symbols;
  self->display.wants_warnings = warnings;
  return water_state_private_settle (self, SOLVENT_CHANGED_VIEW);
}

SolventChanges
water_state_toggle_picture (WaterState *self)
{
  self->display.wants_picture = !self->display.wants_picture;
  self->display.wants_dots |= water_scene_is_ready (&self->scene);
  return SOLVENT_CHANGED_VIEW;
}

SolventChanges
water_state_fit_rows (WaterState *self, const WaterRows *rows)
{
  WaterRows *fitted = &self->display.fitted_rows;

  if (rows->count == fitted->count && memcmp (rows->lengths, fitted->lengths, rows->count) == 0)
    return SOLVENT_UNCHANGED;
  *fitted = *rows;
  return water_state_private_settle (self, SOLVENT_CHANGED_VIEW);
}

SolventChanges
water_state_set_cursor (WaterState *self, WaterSlot slot)
{
  const WaterScene *scene = &self->scene;

  if (slot.bottle >= scene->shown.n_bottles)
    return SOLVENT_UNCHANGED;
  slot.layer = MIN (slot.layer, scene->shown.bottles[slot.bottle].capacity - 1u);
  if (slot.bottle == self->editor.cursor.bottle && slot.layer == self->editor.cursor.layer)
    return SOLVENT_UNCHANGED;
  self->editor.cursor = slot;
  return SOLVENT_CHANGED_VIEW;
}

SolventChanges
water_state_select (WaterState *self, guint64 bottles)
{
  guint64 before = self->editor.selected;

  if (self->document->mode == WATER_MODE_EDIT)
    self->editor.selected = bottles & G_MAXUINT64 >> (64 - self->document->level.n_bottles);
  return self->editor.selected != before ? SOLVENT_CHANGED_VIEW : SOLVENT_UNCHANGED;
}

SolventChanges
water_state_put_down (WaterState *self)
{
  int opened = self->player.opened;

  if (!water_scene_has_in_hand (&self->scene))
    return SOLVENT_UNCHANGED;
  water_state_private_put_down (self);
  self->player.opened = opened;
  self->editor.selected = 0;
  self->editor.painting = FALSE;
  return water_state_private_settle (self, SOLVENT_CHANGED_VIEW);
}

SolventChanges
water_state_search_again (WaterState *self)
{
  if (!self->advice->cancelled)
    return SOLVENT_UNCHANGED;
  water_advice_retry (self->advice);
  return water_state_private_settle (self, WATER_CHANGED_SEARCH);
}

SolventChanges
water_state_take_offer (WaterState *self, WaterSolution *solution)
{
  water_advice_take_offer (self->advice, solution);
  return water_state_private_settle (self, SOLVENT_CHANGED_VIEW);
}

SolventChanges
water_state_take_findings (WaterState *self, WaterAdviceFindings *findings)
{
  water_advice_take_findings (self->advice, findings);
  return water_state_private_settle (self, WATER_CHANGED_SEARCH);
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
