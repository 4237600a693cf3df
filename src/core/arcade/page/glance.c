#include "core/arcade/page/glance.h"

ArcadeGlance
arcade_glance (const ArcadePlayer *player)
{
  const ArcadeTimeline *timeline = player->timeline;
  ArcadeDocument at = *timeline->document;
  ArcadeGlance glance;

  arcade_timeline_store_position (timeline, &at);
  glance = (ArcadeGlance){
    { at.frame, at.step, at.has_step },
    { timeline->game.frame, timeline->game.machine.steps, timeline->game.state, timeline->busy,
      timeline->broke, player->motion, player->trouble },
    player->edits,
    player->takes,
    player->autopilot_on,
    player->tapped,
    player->pointer_column,
  };
  memcpy (glance.sight.recent_writes, timeline->recent_writes, sizeof timeline->recent_writes);
  return glance;
}

SolventChanges
arcade_glance_compare (const ArcadeGlance *self, const ArcadePlayer *player)
{
  ArcadeGlance now = arcade_glance (player);
  SolventChanges changes = SOLVENT_UNCHANGED;

  if (now.tapped != self->tapped || now.pointer_column != self->pointer_column)
    changes |= SOLVENT_CHANGED_VIEW;
  if (now.autopilot_on != self->autopilot_on)
    changes |= ARCADE_CHANGES_TO_SETTINGS;
  if (memcmp (&now.sight, &self->sight, sizeof now.sight) != 0)
    changes |= ARCADE_CHANGES_TO_GAME;
  if (memcmp (&now.place, &self->place, sizeof now.place) != 0)
    changes |= ARCADE_CHANGES_TO_GAME | SOLVENT_CHANGED_PLACE;
  if (now.edits != self->edits)
    changes |= ARCADE_CHANGES_TO_GAME | SOLVENT_CHANGED_WORK |
               (now.takes == self->takes ? SOLVENT_CHANGED_FURTHER : 0);
  return changes;
}
