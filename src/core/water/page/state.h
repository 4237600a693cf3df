/* The state of the Water Sort page: a document, what the user is doing with it, and the advice.
 *
 * Only the commands here and in the state-*.h files beside this change it. Each returns what it
 * changed; one that changes nothing, or makes no sense now, returns SOLVENT_UNCHANGED and leaves no
 * trace. */
#pragma once

#include "core/base/state-vtable.h"
#include "core/water/page/changes.h"
#include "core/water/page/scene.h"

/* Starts with one empty bottle. */
WaterState *water_state_new (void);
void water_state_free (WaterState *self);
extern const SolventStateVtable water_state_vtable;

/* The scene lasts as long as the state; what it points to, until the next command. */
const WaterScene *water_state_get_scene (const WaterState *self);
/* Whether the level has been played or followed to its sorted end. */
gboolean water_state_is_finished (const WaterState *self);

/* These take @document: as another level, as another version of this one, and as an edit of it. */
SolventChanges water_state_load (WaterState *self, WaterDocument *document);
SolventChanges water_state_revert (WaterState *self, WaterDocument *document);
SolventChanges water_state_commit (WaterState *self, WaterDocument *document);

/* Going from Follow to Play counts the steps followed as moves played. */
SolventChanges water_state_set_mode (WaterState *self, WaterMode mode);
SolventChanges water_state_set_preferences (WaterState *self, gboolean symbols, gboolean warnings);
SolventChanges water_state_toggle_picture (WaterState *self);
SolventChanges water_state_fit_rows (WaterState *self, const WaterRows *rows);
/* A layer past the bottle's top means its top. */
SolventChanges water_state_set_cursor (WaterState *self, WaterSlot slot);

/* Edit: the bottles that the next obstacle goes on. */
SolventChanges water_state_select (WaterState *self, guint64 bottles);

/* Drops whatever is in hand: a bottle, a hint, a selection, or an obstacle being placed. */
SolventChanges water_state_put_down (WaterState *self);

/* After the search was cancelled. */
SolventChanges water_state_search_again (WaterState *self);
/* These take a result of the search that is due, as in advice.h. */
SolventChanges water_state_take_offer (WaterState *self, WaterSolution *solution);
SolventChanges water_state_take_findings (WaterState *self, WaterAdviceFindings *findings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterState, water_state_free)
