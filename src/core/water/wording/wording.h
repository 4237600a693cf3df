/* Levels and solutions in words, for the app and the command line alike. The caller frees each
 * string, which is plain, printable text. */
#pragma once

#include "core/water/document/document.h"
#include "core/water/planner/rescue.h"

/* "Pour 6 onto 14 (Yellow) ×2" or "(Yellow; opens 3) ×2", for @move made in @position. */
char *
water_wording_move (const WaterDocument *document, const WaterLevel *position, WaterMove move);
/* The same, for a @pour that may have left some of its colour behind. */
char *
water_wording_pour (const WaterDocument *document, const WaterLevel *position, WaterPour pour);
/* "Yellow ×2; opens 3": all of that but the two bottles. */
char *water_wording_load (const WaterPalette *palette, const WaterLevel *position, WaterPour pour);
/* "Step  1: pour  6 onto 14 (Yellow) ×2", a line for each move, in every language. The steps are
 * numbered on from @n_before. */
char *water_wording_moves (const WaterLevel *position,
                           const WaterPalette *palette,
                           const WaterSolution *solution,
                           guint n_before);
/* "41 moves"; "131 moves; at least 128" without a proof; "No solution"; and so on. */
char *water_wording_verdict (const WaterSolution *solution);
/* "1 more empty bottle makes it solvable"; NULL where the search did not say. */
char *water_wording_extra (const WaterExtraBottles *extra);
/* "Bottle 3, from the top: 2 Red, Blue. Room for 1", and its obstacles. */
char *water_wording_bottle (const WaterLevel *position, const WaterPalette *palette, guint bottle);
/* Why @move cannot be made; NULL where it can. */
char *
water_wording_refusal (const WaterLevel *position, const WaterPalette *palette, WaterMove move);
/* "layer 2 of bottle 3, layer 1 of bottle 7", for a set of layers with a bit each. */
char *water_wording_layers (const WaterLevel *level, const guint16 *marks);
/* "Take back 2 moves: 5 → 3, 1 → 7", and whether they were inferred, for all but the first
 * @n_kept of the moves played. */
char *water_wording_take_back (const WaterDocument *document, guint n_kept);
