#include "ui/arcade/commands.h"

#include <glib/gi18n.h>

/* Far enough before a mishap to play differently. */
#define BACK_OFF_FRAMES 10

const ArcadeSpeed arcade_speeds[] = {
  { N_ ("Frame per key"), ARCADE_SPEED_BY_KEY },
  { N_ ("2 frames/s"), 2 },
  { N_ ("5 frames/s"), 5 },
  { N_ ("10 frames/s"), 10 },
  { N_ ("20 frames/s"), 20 },
  { N_ ("60 frames/s"), 60 },
  { N_ ("300 frames/s"), 300 },
  { N_ ("Instant"), ARCADE_SPEED_INSTANT },
};

int
arcade_speed_get_index (const ArcadePlayer *player)
{
  int index = 0;

  while (arcade_speeds[index].speed < player->speed)
    index++;
  return index;
}

static void
set_speed (ArcadePlayer *player, GVariant *index)
{
  player->speed =
      arcade_speeds[CLAMP (g_variant_get_int32 (index), 0, ARCADE_SPEED_COUNT - 1)].speed;
}

static void
toggle_play (ArcadePlayer *player, GVariant *unused)
{
  if (arcade_player_is_active (player))
    arcade_player_pause (player);
  else
    arcade_player_play (player);
}

static void
hold_rewind (ArcadePlayer *player, GVariant *held)
{
  if (g_variant_get_boolean (held))
    arcade_player_rewind (player);
  else if (player->motion == ARCADE_REWINDING)
    arcade_player_pause (player);
}

static void
push (ArcadePlayer *player, GVariant *direction)
{
  arcade_player_push (player, g_variant_get_int32 (direction));
}

static void
hold (ArcadePlayer *player, GVariant *direction)
{
  player->held = g_variant_get_int32 (direction);
}

static void
point (ArcadePlayer *player, GVariant *column)
{
  player->pointer_column = g_variant_get_int32 (column);
}

static void
seek (ArcadePlayer *player, GVariant *frame)
{
  arcade_player_seek (player, g_variant_get_int32 (frame));
}

static void
previous_frame (ArcadePlayer *player, GVariant *unused)
{
  arcade_player_seek (player, (gint64) arcade_session_get_frame (player->session) - 1);
}

static void
next_frame (ArcadePlayer *player, GVariant *unused)
{
  arcade_player_next_frame (player);
}

static void
back_off (ArcadePlayer *player, GVariant *unused)
{
  const ArcadeGame *game = &player->session->game;
  int frames = game->wiring == ARCADE_WIRING_CONSOLE ? 1 : BACK_OFF_FRAMES;

  arcade_player_seek (player, (gint64) game->frame - frames);
}

static void
first_step (ArcadePlayer *player, GVariant *unused)
{
  arcade_player_seek_step (player, 0);
}

static void
previous_step (ArcadePlayer *player, GVariant *unused)
{
  arcade_player_seek_step (player, (gint64) player->session->game.machine.steps - 1);
}

static void
next_step (ArcadePlayer *player, GVariant *unused)
{
  arcade_player_next_step (player);
}

static void
restart (ArcadePlayer *player, GVariant *unused)
{
  arcade_player_restart (player, player->session->game.wiring);
}

static void
toggle_mark (GArray *marks, gsize address)
{
  arcade_marks_set (marks, address, !arcade_marks_contain (marks, address));
}

static void
toggle_breakpoint (ArcadePlayer *player, GVariant *address)
{
  toggle_mark (player->session->document->breakpoints, g_variant_get_uint32 (address));
}

static void
toggle_breakpoint_here (ArcadePlayer *player, GVariant *unused)
{
  toggle_mark (player->session->document->breakpoints,
               MIN (player->session->game.machine.ip, INTCODE_ADDRESS_LIMIT - 1));
}

static void
toggle_watchpoint (ArcadePlayer *player, GVariant *address)
{
  toggle_mark (player->session->document->watchpoints, g_variant_get_uint32 (address));
}

static void
clear_marks (ArcadePlayer *player, GVariant *unused)
{
  g_array_set_size (player->session->document->breakpoints, 0);
  g_array_set_size (player->session->document->watchpoints, 0);
}

static void
write_word (ArcadePlayer *player, GVariant *edit)
{
  guint address;
  gint64 value;

  g_variant_get (edit, "(ux)", &address, &value);
  arcade_player_write (player, address, value);
}

static void
send_input (ArcadePlayer *player, GVariant *values)
{
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (gint64));
  gsize count;
  gconstpointer data = g_variant_get_fixed_array (values, &count, sizeof (gint64));

  arcade_player_send (player, g_array_append_vals (inputs, data, count));
}

const ArcadeCommand arcade_commands[] = {
  { "arcade.play", NULL, toggle_play },
  { "arcade.speed", "i", set_speed },
  { "arcade.push", "i", push },
  { "arcade.hold", "i", hold, TRUE },
  { "arcade.point", "i", point, TRUE },
  { "arcade.rewind", "b", hold_rewind },
  { "arcade.seek", "i", seek },
  { "arcade.previous-frame", NULL, previous_frame },
  { "arcade.next-frame", NULL, next_frame },
  { "arcade.back-off", NULL, back_off },
  { "arcade.restart", NULL, restart },
  { "arcade.first-step", NULL, first_step },
  { "arcade.previous-step", NULL, previous_step },
  { "arcade.next-step", NULL, next_step },
  { "arcade.breakpoint", "u", toggle_breakpoint },
  { "arcade.breakpoint-here", NULL, toggle_breakpoint_here },
  { "arcade.watchpoint", "u", toggle_watchpoint },
  { "arcade.clear-marks", NULL, clear_marks },
  { "arcade.write", "(ux)", write_word },
  { "arcade.send", "ax", send_input },
  { NULL },
};
