#include "core/water/page/state-arrival.h"

#include "core/water/document/play.h"
#include "core/water/later/later-picture.h"
#include "core/water/page/state-private.h"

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
  g_clear_pointer (&self->arrived, water_document_free);
  self->arrived = picture;
  self->insists = insists;
  self->arrival = picture != NULL ? WATER_ARRIVAL_COMPARING : WATER_ARRIVAL_NONE;
  self->player.has_jumped = FALSE;
  return SOLVENT_CHANGED_VIEW | WATER_CHANGED_ARRIVAL;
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

WaterDocument *
water_state_arrival_compare (const WaterComparison *comparison,
                             SolventBudget *budget,
                             GError **error)
{
  return water_later_picture_take (comparison->open, comparison->later, comparison->insists, budget,
                                   error);
}

SolventChanges
water_state_arrival_take_later (WaterState *self, WaterDocument *document)
{
  SolventChanges changes = water_document_has_same_work (document, self->document)
                               ? SOLVENT_CHANGED_PLACE
                               : SOLVENT_CHANGED_WORK;

  /* A picture that fits has checked whatever it shows. */
  if (!water_play_is_at_start (document))
    water_retry_confirm (document);
  water_state_private_take_document (self, document);
  self->arrival = WATER_ARRIVAL_NONE;
  self->player.has_jumped = TRUE;
  return water_state_private_settle (self, changes);
}

SolventChanges
water_state_arrival_note_other (WaterState *self)
{
  self->arrival = WATER_ARRIVAL_OTHER;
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
         (self->arrival == WATER_ARRIVAL_OTHER && water_scene_shows_start (&self->scene) &&
          water_scene_is_ready (&self->scene));
}

WaterDocument *
water_state_arrival_dup_picture (const WaterState *self)
{
  return water_document_copy (self->arrived != NULL ? self->arrived : self->document);
}
