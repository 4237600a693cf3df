#include "core/arcade/status.h"

#include "core/arcade/solver.h"

#include <glib/gi18n.h>

static char *
describe_motion (const ArcadePlayer *player)
{
  const ArcadeSession *session = player->session;
  const ArcadeGame *game = &session->game;
  gboolean console = game->wiring == ARCADE_WIRING_CONSOLE;
  long long frame = game->frame, steps = game->machine.steps;

  if (player->motion == ARCADE_REWINDING)
    return g_strdup_printf (_ ("Rewinding, at frame %lld."), frame);
  if (player->motion == ARCADE_PLAYING && !console)
    return g_strdup_printf (_ ("Playing frame %lld."), frame);
  if (arcade_player_is_active (player))
    return g_strdup_printf (_ ("Running instruction %lld."), steps);
  if (session->broke == ARCADE_BREAK_POINT)
    return g_strdup_printf (_ ("Stopped at the breakpoint at %lld."), (long long) game->machine.ip);
  if (session->broke == ARCADE_BREAK_WATCH)
    return g_strdup_printf (_ ("Stopped after a write to %lld."),
                            (long long) session->recent_writes[0]);

  switch (game->state)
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
      return g_strdup_printf (game->state == ARCADE_STUCK
                                  ? _ ("Stuck at address %lld.")
                                  : _ ("Stopped by a fault at address %lld."),
                              (long long) game->machine.ip);
    default:
      if (console)
        return g_strdup (game->state == ARCADE_WAITING ? _ ("Waiting for input.") : _ ("Paused."));
      return g_strdup_printf (_ ("Paused at frame %lld of %lld."), frame,
                              (long long) session->document->inputs->len);
    }
}

char *
arcade_describe_status (const ArcadePlayer *player)
{
  const ArcadeGame *game = &player->session->game;
  g_autofree char *motion = describe_motion (player);
  guint blocks = game->screen.blocks;

  if (game->wiring == ARCADE_WIRING_CONSOLE)
    return g_steal_pointer (&motion);
  /* Translators: the first is a sentence such as "Paused at frame 3 of 9." */
  return g_strdup_printf (
      ngettext ("%s Score %lld, %u block left.", "%s Score %lld, %u blocks left.", blocks), motion,
      (long long) arcade_game_get_score (game), blocks);
}

char *
arcade_describe_trouble (const ArcadePlayer *player)
{
  const ArcadeGame *game = &player->session->game;
  g_autoptr (GError) fault = NULL;

  if (arcade_player_is_active (player))
    return NULL;
  if (player->trouble == ARCADE_TROUBLE_FULL)
    return g_strdup (_ ("The history is full. Rewind, or start again"));
  if (player->trouble == ARCADE_TROUBLE_HOPELESS || game->state == ARCADE_STUCK)
    return g_strdup (arcade_describe_stuck (game));
  if (game->state != ARCADE_FAULTED)
    return NULL;
  arcade_game_fail_with_fault (game, &fault);
  return g_strdup (fault->message);
}
