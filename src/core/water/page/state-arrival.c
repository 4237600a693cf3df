#include "core/water/page/state-arrival.h"

#include "core/water/document/play.h"
#include "core/water/page/state-private.h"
#include "core/water/planner/deal-shape.h"

struct _WaterComparison
{
  WaterDocument *open, *later;
  gboolean insists;
};

gboolean
water_state_arrival_may_be_later (const WaterState *self,
                                  const WaterDocument *picture,
                                  const WaterLevel *example)
{
  return picture->picture.pixels != NULL && !picture->picture.unread &&
         memcmp (&self->document->level, example, sizeof *example) != 0 &&
         water_later_picture_may_be (self->document, picture);
}

SolventChanges
water_state_arrival_begin (WaterState *self, WaterDocument *picture, gboolean insists)
{
  SolventChanges changes = SOLVENT_CHANGED_VIEW | WATER_CHANGED_ARRIVAL;
  gboolean was_asking = self->arrival == WATER_ARRIVAL_ASKING;

  water_state_private_stop_asking (self);
  g_clear_pointer (&self->arrived, water_document_free);
  self->arrived = picture;
  self->insists = insists;
  self->arrival = picture != NULL ? WATER_ARRIVAL_COMPARING : WATER_ARRIVAL_NONE;
  self->player.has_jumped = self->player.is_other_level = FALSE;
  return was_asking ? water_state_private_settle (self, changes) : changes;
}

WaterComparison *
water_state_arrival_dup_comparison (const WaterState *self)
{
  const WaterSolution *moves = self->scene.moves;
  WaterComparison comparison;

  if (self->arrival != WATER_ARRIVAL_COMPARING)
    return NULL;
  comparison = (WaterComparison){ water_document_copy (self->document),
                                  water_document_copy (self->arrived), self->insists };
  if (moves != NULL)
    water_play_follow (comparison.open, moves->moves, moves->n_moves, self->scene.step);
  else
    comparison.open->played.n_solution = 0;
  return g_memdup2 (&comparison, sizeof comparison);
}

void
water_state_arrival_free_comparison (WaterComparison *comparison)
{
  water_document_free (comparison->open);
  water_document_free (comparison->later);
  g_free (comparison);
}

WaterJoin *
water_state_arrival_compare (const WaterComparison *comparison,
                             SolventBudget *budget,
                             GError **error)
{
  return water_later_picture_join (comparison->open, comparison->later, comparison->insists, budget,
                                   error);
}

/* Whether @join has gone back to the level as it was dealt. */
static gboolean
is_restart (const WaterState *self, const WaterJoin *join)
{
  return water_play_is_at_start (join->document) &&
         !water_deal_shape_shows_moves (&join->document->level) &&
         (join->earlier || !water_play_is_at_start (self->document));
}

/* Takes the document of @join. */
static SolventChanges
jump (WaterState *self, WaterJoin *join)
{
  gboolean restarted = is_restart (self, join);
  WaterDocument *document = g_steal_pointer (&join->document);
  SolventChanges changes = water_document_has_same_work (document, self->document)
                               ? SOLVENT_CHANGED_PLACE
                               : SOLVENT_CHANGED_WORK;

  /* A picture that fits has checked whatever it shows. */
  if (!water_play_is_at_start (document))
    water_retry_confirm (document);
  if (restarted)
    water_retry_begin (document, self->advice->habits);
  /* An earlier view brings its own questions, whose answers lead back to this mode. */
  self->answered_mode = document->mode;
  water_state_private_take_document (self, document);
  self->arrival = WATER_ARRIVAL_NONE;
  self->player.has_jumped = TRUE;
  return water_state_private_settle (self, changes);
}

SolventChanges
water_state_arrival_take_join (WaterState *self, WaterJoin *join)
{
  g_autoptr (WaterJoin) taken = join;

  if (join->sure)
    return jump (self, join);
  self->join = g_steal_pointer (&taken);
  self->arrival = WATER_ARRIVAL_ASKING;
  self->asked_in = self->document->mode;
  self->correction = (WaterCorrection){ WATER_TOOL_NONE };
  water_state_private_put_down (self);
  return water_state_private_settle (self, SOLVENT_CHANGED_VIEW);
}

SolventChanges
water_state_arrival_answer_same (WaterState *self)
{
  return self->arrival == WATER_ARRIVAL_ASKING ? jump (self, self->join) : SOLVENT_UNCHANGED;
}

gboolean
water_state_arrival_is_asking (const WaterState *self)
{
  return self->arrival == WATER_ARRIVAL_ASKING;
}

SolventChanges
water_state_arrival_note_other (WaterState *self)
{
  self->player.is_other_level = TRUE;
  return SOLVENT_CHANGED_VIEW;
}

gboolean
water_state_arrival_is_comparing (const WaterState *self)
{
  return self->arrival == WATER_ARRIVAL_COMPARING;
}

gboolean
water_state_arrival_is_insisted (const WaterState *self)
{
  return self->insists;
}

gboolean
water_state_arrival_can_overrule (const WaterState *self)
{
  return self->player.has_jumped ||
         (self->player.is_other_level && water_scene_shows_start (&self->scene) &&
          water_scene_is_ready (&self->scene));
}

WaterDocument *
water_state_arrival_dup_picture (const WaterState *self)
{
  return water_document_copy (self->arrived != NULL ? self->arrived : self->document);
}
