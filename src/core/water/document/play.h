/* Playing a document: the moves made from its start, and what they uncover. */
#pragma once

#include "core/water/document/document.h"
#include "core/water/planner/undos.h"

/* Makes @pour in @position; FALSE, with no change, where it is illegal. */
gboolean water_play_apply (WaterLevel *position, WaterPour pour);
/* The position that the moves played count from: the start, unless the document was resumed. */
void water_play_get_base (const WaterDocument *document, WaterLevel *base);
/* For the planner. It borrows the moves of @document. */
WaterGame water_play_get_game (const WaterDocument *document, guint n_undos);
gboolean water_play_is_at_start (const WaterDocument *document);
/* The position after the moves played. Returns how many were legal, which is all of them unless
 * the start has been changed beneath them. */
guint water_play_get_position (const WaterDocument *document, WaterLevel *position);

/* Plays @move. Returns the layers carried: 0, with no change, where it cannot be played. */
guint water_play_pour (WaterDocument *document, WaterMove move);
/* Records that the user has followed the first @step of @moves. */
void water_play_follow (WaterDocument *document, const WaterMove *moves, guint n_moves, guint step);
/* Drops a solution that leaves a colour spread over several bottles, where the goal wants it in
 * one. Files of earlier releases hold such solutions. The steps followed become moves played. */
void water_play_retire_solution (WaterDocument *document);
/* Keeps only the first @n_pours moves, and all that was learned. */
void water_play_rewind (WaterDocument *document, guint n_pours);
void water_play_restart (WaterDocument *document);
/* Goes on from @position, without knowing the moves that led there. */
void water_play_resume (WaterDocument *document, const WaterLevel *position);
/* After layers of the start were filled in directly: brings the base in line. */
void water_play_update_base (WaterDocument *document);

/* Whether a hidden layer is at the end that pours, where the game shows it, and if so which. */
gboolean water_play_find_uncovered (const WaterDocument *document, guint *bottle, guint *layer);
/* The colour that the last move poured, if it could have carried the layer now uncovered in
 * @bottle along with it; otherwise WATER_EMPTY. */
WaterColour water_play_get_carriable (const WaterDocument *document, guint bottle);
/* Records the colour of a layer that is hidden in the present position. */
void water_play_learn (WaterDocument *document, guint bottle, guint layer, WaterColour colour);
/* The same, where the document has secrets and so knows the colour. */
void water_play_learn_secret (WaterDocument *document, guint bottle, guint layer);
/* Records that the last move did carry that layer along. */
void water_play_learn_carried (WaterDocument *document, guint bottle);
/* Fills in the hidden layers that the counts force, and returns how many there were. */
guint water_play_deduce (WaterDocument *document);

/* Sets @marks, a bit for each layer, to those that are known though the game still hides them,
 * after the moves played and then @n_later more. Returns how many there are. */
guint water_play_find_remembered (const WaterDocument *document,
                                  const WaterMove *later,
                                  guint n_later,
                                  guint16 marks[WATER_MAX_BOTTLES]);
