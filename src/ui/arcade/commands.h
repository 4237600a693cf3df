/* The page's actions, by what each does to the player. Every widget of the page works through
 * these, and only reads the player itself. */
#pragma once

#include "core/arcade/player.h"

typedef struct
{
  const char *action;
  const char *parameter_type;
  void (*run) (ArcadePlayer *player, GVariant *parameter);
  gboolean unseen; /* it changes nothing that is shown */
} ArcadeCommand;

/* Ends in an entry of NULLs. */
extern const ArcadeCommand arcade_commands[];

typedef struct
{
  const char *title; /* marked with N_() */
  double speed;
} ArcadeSpeed;

#define ARCADE_SPEED_COUNT 8
#define ARCADE_DEFAULT_SPEED 3
/* From slowest to fastest. "arcade.speed" takes an index. */
extern const ArcadeSpeed arcade_speeds[ARCADE_SPEED_COUNT];

int arcade_speed_get_index (const ArcadePlayer *player);
