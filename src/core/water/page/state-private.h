/* What the Water Sort page's state is made of. Only the files of commands beside this include it.
 */
#pragma once

#include "core/water/later/later-picture.h"
#include "core/water/page/changes.h"
#include "core/water/page/scene.h"

/* What the last picture to arrive has been taken for: see state-arrival.h. */
typedef enum
{
  WATER_ARRIVAL_NONE, /* or decided, as the player's has_jumped and is_other_level show */
  WATER_ARRIVAL_COMPARING,
  WATER_ARRIVAL_ASKING,
} WaterArrival;

struct _WaterState
{
  WaterDocument *document;
  WaterAdvice *advice;
  WaterEditor editor;
  WaterPlayer player;
  WaterCorrection correction;
  WaterMode answered_mode; /* to go on in, once no question is open */
  WaterDisplay display;

  WaterArrival arrival;
  WaterDocument *arrived; /* the picture's own level, or NULL */
  gboolean insists;       /* the user has said that it is a later view */
  WaterJoin *join;        /* while asking: what Same Level would give */
  WaterMode asked_in;

  WaterScene scene;
};

/* Ends every command that changed something: brings the advice and the scene up to date, and keeps
 * the other parts within what the document allows. Returns @changes with what followed from them.
 */
SolventChanges water_state_private_settle (WaterState *self, SolventChanges changes);
/* Drops the bottle, hint or obstacle that is in hand. */
void water_state_private_put_down (WaterState *self);
/* Takes @document in place of the present one, and puts down what is in hand. */
void water_state_private_take_document (WaterState *self, WaterDocument *document);
/* Where the user is being asked about a picture, leaves it to be compared again. */
void water_state_private_stop_asking (WaterState *self);
