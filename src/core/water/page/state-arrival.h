/* A picture that arrives while a level is open: a later view of that level, or another level. The
 * comparison is slow, so the model runs it. The user is asked where it cannot tell, and can
 * overrule either outcome where it can. */
#pragma once

#include "core/water/later/later-picture.h"
#include "core/water/page/state.h"

/* Whether @picture is worth comparing with the open level. The built-in @example is in nobody's
 * game, so no picture is a later view of that. */
gboolean water_state_arrival_may_be_later (const WaterState *self,
                                           const WaterDocument *picture,
                                           const WaterLevel *example);
/* Takes @picture, to be compared. Where the user @insists, it needs no proof. NULL forgets the last
 * picture. The comparison is due again after every edit, until its outcome has been taken. */
SolventChanges
water_state_arrival_begin (WaterState *self, WaterDocument *picture, gboolean insists);

typedef struct _WaterComparison WaterComparison;

/* A copy of all that the comparison needs, or NULL where none is due. */
WaterComparison *water_state_arrival_dup_comparison (const WaterState *self);
void water_state_arrival_free_comparison (WaterComparison *comparison);
/* As water_later_picture_join(), and on any thread. */
WaterJoin *water_state_arrival_compare (const WaterComparison *comparison,
                                        SolventBudget *budget,
                                        GError **error);

/* Takes the @join that the comparison gave. Goes on from there if it is sure, and else asks. */
SolventChanges water_state_arrival_take_join (WaterState *self, WaterJoin *join);
SolventChanges water_state_arrival_answer_same (WaterState *self);
gboolean water_state_arrival_is_asking (const WaterState *self);
/* Records that the document just loaded is a picture that was taken for another level. */
SolventChanges water_state_arrival_note_other (WaterState *self);

gboolean water_state_arrival_is_comparing (const WaterState *self);
gboolean water_state_arrival_is_insisted (const WaterState *self);
gboolean water_state_arrival_can_overrule (const WaterState *self);
/* The picture's own level, with whatever the user has corrected in it. */
WaterDocument *water_state_arrival_dup_picture (const WaterState *self);
