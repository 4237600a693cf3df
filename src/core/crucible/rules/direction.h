/* The four ways to go. */
#pragma once

#include <glib.h>

/* Clockwise, so the low bit is the axis, and the other bit turns a direction round. */
typedef enum
{
  CRUCIBLE_RIGHT,
  CRUCIBLE_DOWN,
  CRUCIBLE_LEFT,
  CRUCIBLE_UP,
} CrucibleDirection;

#define CRUCIBLE_DIRECTIONS 4
#define CRUCIBLE_DIRECTION_LETTERS "RDLU"

/* Translated: "Right". */
const char *crucible_direction_name (CrucibleDirection direction);

static inline CrucibleDirection
crucible_direction_reverse (CrucibleDirection direction)
{
  return direction ^ 2;
}

/* A CrucibleDirection, or -1 where @c is no arrow. */
int crucible_direction_from_arrow (gunichar c);
