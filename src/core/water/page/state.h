/* The state of the Water Sort page: a document, what the user is doing with it, and the advice.
 *
 * Only the commands here and in state-edit.h change it. Each returns what it changed; one that
 * changes nothing, or makes no sense now, returns SOLVENT_UNCHANGED and leaves no trace. */
#pragma once

#include "core/base/state-vtable.h"
#include "core/water/page/scene.h"

enum
{
  /* The search that was running no longer matters, and the advice says which is due. */
  WATER_CHANGED_SEARCH = SOLVENT_CHANGED_OWN << 0,
  /* There are other moves to follow, or none. */
  WATER_CHANGED_MOVES = SOLVENT_CHANGED_OWN << 1,
  /* The scene's motion has just been made. */
  WATER_CHANGED_MOTION = SOLVENT_CHANGED_OWN << 2,
  /* The picture is to be read again, as the scene's correction says. */
  WATER_CHANGED_READING = SOLVENT_CHANGED_OWN << 3,
};

typedef struct _WaterState WaterState;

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
/* An edit that only adds colours, and so leaves open whatever is being asked. */
SolventChanges water_state_extend_palette (WaterState *self, const WaterPalette *palette);

/* Going from Follow to Play counts the steps followed as moves played. */
SolventChanges water_state_set_mode (WaterState *self, WaterMode mode);
SolventChanges water_state_set_preferences (WaterState *self, gboolean symbols, gboolean warnings);
SolventChanges water_state_toggle_picture (WaterState *self);
/* For state-correction.h. Any change to the document drops the reading that is due. */
SolventChanges water_state_set_correction (WaterState *self, const WaterCorrection *correction);
SolventChanges water_state_fit_rows (WaterState *self, const WaterRows *rows);
/* A layer past the bottle's top means its top. */
SolventChanges water_state_set_cursor (WaterState *self, WaterSlot slot);

/* Edit: the bottles for the next obstacle; and the obstacle to ask about, or -1. It @is_new where
 * the last edit added it. */
SolventChanges water_state_select (WaterState *self, guint64 bottles);
SolventChanges water_state_set_placing (WaterState *self, int obstacle, gboolean is_new);

/* Answers the question with @colour or, where there is none, makes it the brush. */
SolventChanges water_state_choose_colour (WaterState *self, WaterColour colour);
/* Gives a layer of the start its @colour, and the cursor. Whatever is painted @further belongs to
 * the same edit, as a stroke does. */
SolventChanges
water_state_paint (WaterState *self, WaterSlot slot, WaterColour colour, gboolean further);

/* Follow. A step past the end means the end. */
SolventChanges water_state_set_step (WaterState *self, guint step);
/* Answers that the last pour carried the hidden layer along. */
SolventChanges water_state_answer_carried (WaterState *self);
/* Answers that the bottle which has opened holds nothing. */
SolventChanges water_state_answer_empty (WaterState *self);

/* Play and Follow: picks @bottle up, puts it down, or pours the one held into it. A hint's target
 * takes its pour at once. In Follow, a pour other than the next step goes on from there. */
SolventChanges water_state_pick (WaterState *self, guint bottle);
/* Drops whatever is in hand: a bottle, a hint, a selection, or an obstacle being placed. */
SolventChanges water_state_put_down (WaterState *self);
SolventChanges water_state_hint (WaterState *self);
/* Keeps only the first @n_pours moves played. */
SolventChanges water_state_rewind (WaterState *self, guint n_pours);
SolventChanges water_state_restart (WaterState *self);

/* Takes @document, from water_later_picture_take(). */
SolventChanges water_state_take_later (WaterState *self, WaterDocument *document);
SolventChanges water_state_note_arrival (WaterState *self, WaterSceneArrival arrival);

/* After the search was cancelled. */
SolventChanges water_state_search_again (WaterState *self);
/* These take a result of the search that is due, as in advice.h. */
SolventChanges water_state_take_offer (WaterState *self, WaterSolution *solution);
SolventChanges water_state_take_findings (WaterState *self, WaterAdviceFindings *findings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterState, water_state_free)
