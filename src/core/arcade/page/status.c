#include "core/arcade/page/status.h"

#include "core/arcade/solver/solve.h"

#include <glib/gi18n.h>

static char *
describe_motion (const ArcadeState *state)
{
  const ArcadeTimeline *timeline = arcade_state_get_timeline (state);
  const ArcadeGame *game = &timeline->game;
  gboolean console = game->wiring == ARCADE_WIRING_CONSOLE;
  long long frame = game->frame, steps = game->machine.steps;

  if (arcade_state_get_motion (state) == ARCADE_REWINDING)
    return g_strdup_printf (_ ("Rewinding, at frame %lld."), frame);
  if (arcade_state_get_motion (state) == ARCADE_PLAYING && !console)
    return g_strdup_printf (_ ("Playing frame %lld."), frame);
  if (arcade_state_is_active (state))
    return g_strdup_printf (_ ("Running instruction %lld."), steps);
  if (timeline->broke == ARCADE_BREAK_POINT)
    return g_strdup_printf (_ ("Stopped at the breakpoint at %lld."), (long long) game->machine.ip);
  if (timeline->broke == ARCADE_BREAK_WATCH)
    return g_strdup_printf (_ ("Stopped after a write to %lld."),
                            (long long) timeline->recent_writes[0]);

  switch (game->phase)
    {
    case ARCADE_WON:
      return g_strdup_printf (_ ("Won at frame %lld."), frame);
    case ARCADE_LOST:
      return g_strdup_printf (_ ("Lost at frame %lld."), frame);
    case ARCADE_HALTED:
      return g_strdup_printf (
          ngettext ("Halted after %lld instruction.", "Halted after %lld instructions.", steps),
          steps);
    case ARCADE_STUCK:
    case ARCADE_FAULTED:
      return g_strdup_printf (game->phase == ARCADE_STUCK
                                  ? _ ("Stuck at address %lld.")
                                  : _ ("Stopped by a fault at address %lld."),
                              (long long) game->machine.ip);
    default:
      if (console)
        return g_strdup (game->phase == ARCADE_WAITING ? _ ("Waiting for input.") : _ ("Paused."));
      return g_strdup_printf (_ ("Paused at frame %lld of %lld."), frame,
                              (long long) timeline->document->inputs.count);
    }
}

char *
arcade_status_describe (const ArcadeState *state)
{
  const ArcadeGame *game = arcade_state_get_game (state);
  g_autofree char *motion = describe_motion (state);
  guint blocks = game->screen.blocks;

  if (game->wiring == ARCADE_WIRING_CONSOLE)
    return g_steal_pointer (&motion);
  /* Translators: the first is a sentence such as "Paused at frame 3 of 9." */
  return g_strdup_printf (
      ngettext ("%s Score %lld, %u block left.", "%s Score %lld, %u blocks left.", blocks), motion,
      (long long) arcade_game_get_score (game), blocks);
}

char *
arcade_status_describe_trouble (const ArcadeState *state)
{
  const ArcadeGame *game = arcade_state_get_game (state);
  g_autoptr (GError) fault = NULL;

  if (arcade_state_is_active (state))
    return NULL;
  if (arcade_state_get_trouble (state) == ARCADE_TROUBLE_FULL)
    return g_strdup (_ ("The history is full. Rewind, or start again"));
  if (arcade_state_get_trouble (state) == ARCADE_TROUBLE_HOPELESS || game->phase == ARCADE_STUCK)
    return g_strdup (arcade_game_describe_stuck (game));
  if (game->phase != ARCADE_FAULTED)
    return NULL;
  arcade_game_fail_with_fault (game, &fault);
  return g_strdup (fault->message);
}
