/* Which commands make sense now, and which settings are on: what the page's controls show. */
#pragma once

#include "core/water/page/state.h"

gboolean water_query_is_editing (const WaterState *state);
gboolean water_query_is_following (const WaterState *state);
gboolean water_query_is_playing (const WaterState *state);
gboolean water_query_has_won (const WaterState *state);
gboolean water_query_has_cursor (const WaterState *state);
gboolean water_query_is_valid (const WaterState *state);
gboolean water_query_has_moves (const WaterState *state);
gboolean water_query_is_holding (const WaterState *state);
gboolean water_query_can_pour (const WaterState *state);
gboolean water_query_is_counting (const WaterState *state);
gboolean water_query_can_clear (const WaterState *state);
gboolean water_query_can_confirm (const WaterState *state);
gboolean water_query_can_restart (const WaterState *state);
gboolean water_query_can_go_back (const WaterState *state);
gboolean water_query_can_add_bottles (const WaterState *state);
gboolean water_query_can_add_small_bottle (const WaterState *state);
gboolean water_query_may_be_empty (const WaterState *state);
gboolean water_query_may_be_air (const WaterState *state);
gboolean water_query_may_stay_hidden (const WaterState *state);
gboolean water_query_can_hint (const WaterState *state);
gboolean water_query_can_solve_again (const WaterState *state);
gboolean water_query_can_carry (const WaterState *state);
gboolean water_query_can_correct (const WaterState *state);
gboolean water_query_can_read_again (const WaterState *state);
gboolean water_query_shows_picture (const WaterState *state);
gboolean water_query_can_finish_tool (const WaterState *state);
gboolean water_query_wants_picture (const WaterState *state);
gboolean water_query_wants_dots (const WaterState *state);
gboolean water_query_has_whole_pours (const WaterState *state);
gboolean water_query_has_pegs (const WaterState *state);
gboolean water_query_has_liquid (const WaterState *state);
gboolean water_query_has_balls (const WaterState *state);
gboolean water_query_drains (const WaterState *state);
