/* The speeds at which a game can be played. */
#pragma once

#include <glib.h>

/* From slowest to fastest. Those between the first and the last are so many frames a second. */
typedef enum
{
  ARCADE_SPEED_BY_KEY,
  ARCADE_SPEED_2,
  ARCADE_SPEED_5,
  ARCADE_SPEED_10,
  ARCADE_SPEED_20,
  ARCADE_SPEED_60,
  ARCADE_SPEED_300,
  ARCADE_SPEED_INSTANT,
} ArcadeSpeed;

/* Translated. */
const char *arcade_speed_get_title (ArcadeSpeed speed);
/* In frames a second, from 0 to infinity. */
double arcade_speed_get_rate (ArcadeSpeed speed);
/* Whether frames come with the clock. Otherwise each push of the joystick plays one. */
gboolean arcade_speed_is_timed (ArcadeSpeed speed);
