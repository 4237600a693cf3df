#include "core/water/page/query.h"

#include "core/water/document/play.h"

gboolean
water_query_is_editing (const WaterState *state)
{
  const WaterScene *scene = water_state_get_scene (state);

  return scene->document->mode == WATER_MODE_EDIT && !water_scene_is_choosing (scene);
}

gboolean
water_query_is_following (const WaterState *state)
{
  return water_state_get_scene (state)->document->mode == WATER_MODE_FOLLOW;
}

gboolean
water_query_is_playing (const WaterState *state)
{
  return water_state_get_scene (state)->document->mode == WATER_MODE_PLAY;
}

gboolean
water_query_has_cursor (const WaterState *state)
{
  return water_query_is_editing (state) || water_query_is_playing (state);
}

gboolean
water_query_is_valid (const WaterState *state)
{
  return water_scene_is_ready (water_state_get_scene (state));
}

gboolean
water_query_has_moves (const WaterState *state)
{
  const WaterScene *scene = water_state_get_scene (state);

  return scene->moves != NULL && scene->moves->n_moves > 0;
}

gboolean
water_query_is_holding (const WaterState *state)
{
  return water_scene_has_in_hand (water_state_get_scene (state));
}

gboolean
water_query_can_pour (const WaterState *state)
{
  return water_query_is_following (state) || water_query_is_playing (state);
}

gboolean
water_query_is_counting (const WaterState *state)
{
  return water_scene_get_wanted (water_state_get_scene (state)) == WATER_UNTIL_COLOURS;
}

gboolean
water_query_can_clear (const WaterState *state)
{
  return water_query_is_editing (state) && water_state_get_scene (state)->counts.total > 0;
}

gboolean
water_query_can_confirm (const WaterState *state)
{
  const WaterScene *scene = water_state_get_scene (state);

  return scene->counts.valid && water_scene_shows_start (scene) &&
         (scene->document->picture.misread || water_document_count_doubtful (scene->document) > 0);
}

gboolean
water_query_can_restart (const WaterState *state)
{
  return water_query_can_pour (state) &&
         !water_play_is_at_start (water_state_get_scene (state)->document);
}

gboolean
water_query_can_go_back (const WaterState *state)
{
  return water_scene_can_go_back (water_state_get_scene (state));
}

gboolean
water_query_can_add_bottles (const WaterState *state)
{
  const WaterScene *scene = water_state_get_scene (state);
  WaterStatus status = scene->advice->extra.status;

  return scene->lost && scene->shown.n_bottles < WATER_MAX_BOTTLES &&
         (status == WATER_STATUS_SOLVED ||
          (status == WATER_STATUS_LIMIT && scene->advice->due == WATER_ADVICE_SEARCH_NONE));
}

gboolean
water_query_can_add_small_bottle (const WaterState *state)
{
  const WaterScene *scene = water_state_get_scene (state);

  return scene->lost && scene->advice->extra.small;
}

gboolean
water_query_may_be_empty (const WaterState *state)
{
  return water_state_get_scene (state)->question.may_be_empty;
}

gboolean
water_query_may_be_air (const WaterState *state)
{
  return water_scene_can_answer (water_state_get_scene (state), WATER_EMPTY);
}

gboolean
water_query_may_stay_hidden (const WaterState *state)
{
  return water_scene_can_answer (water_state_get_scene (state), WATER_HIDDEN);
}

gboolean
water_query_can_hint (const WaterState *state)
{
  const WaterScene *scene = water_state_get_scene (state);

  return water_query_is_playing (state) && !scene->lost && !scene->question.open &&
         scene->checked < 0 && !water_state_is_finished (state);
}

gboolean
water_query_can_solve_again (const WaterState *state)
{
  return !water_query_is_playing (state) && water_state_get_scene (state)->advice->cancelled;
}

gboolean
water_query_can_carry (const WaterState *state)
{
  return water_state_get_scene (state)->question.carriable != WATER_EMPTY;
}

gboolean
water_query_can_correct (const WaterState *state)
{
  return water_scene_can_correct (water_state_get_scene (state));
}

gboolean
water_query_can_read_again (const WaterState *state)
{
  return water_scene_offers_picture (water_state_get_scene (state));
}

gboolean
water_query_shows_picture (const WaterState *state)
{
  return water_scene_get_view (water_state_get_scene (state)) != WATER_SCENE_VIEW_BOARD;
}

gboolean
water_query_can_finish_tool (const WaterState *state)
{
  const WaterScene *scene = water_state_get_scene (state);

  return scene->correction->tool != WATER_TOOL_NONE && !scene->document->picture.unread;
}

gboolean
water_query_wants_picture (const WaterState *state)
{
  return water_state_get_scene (state)->display->wants_picture;
}

gboolean
water_query_wants_dots (const WaterState *state)
{
  return water_state_get_scene (state)->display->wants_dots;
}

gboolean
water_query_has_whole_pours (const WaterState *state)
{
  return water_state_get_scene (state)->document->level.whole_pours;
}

gboolean
water_query_has_pegs (const WaterState *state)
{
  return water_state_get_scene (state)->document->pegs;
}

gboolean
water_query_has_liquid (const WaterState *state)
{
  return water_state_get_scene (state)->document->level.rule == WATER_RULE_WATER;
}

gboolean
water_query_has_balls (const WaterState *state)
{
  return water_state_get_scene (state)->document->level.rule == WATER_RULE_BALL;
}

gboolean
water_query_has_won (const WaterState *state)
{
  return water_state_get_scene (state)->won;
}

gboolean
water_query_drains (const WaterState *state)
{
  return water_state_get_scene (state)->document->level.rule == WATER_RULE_DRAIN;
}
