#include "core/crucible/rules/direction.h"

#include <glib/gi18n.h>

const char *
crucible_direction_name (CrucibleDirection direction)
{
  static const char *const names[] = {
    NC_ ("direction", "Right"),
    NC_ ("direction", "Down"),
    NC_ ("direction", "Left"),
    NC_ ("direction", "Up"),
  };

  return g_dpgettext2 (NULL, "direction", names[direction]);
}

int
crucible_direction_from_arrow (gunichar c)
{
  static const char *const arrows[CRUCIBLE_DIRECTIONS] = { ">→⇒➡▶►▸▷", "vV↓⇓⬇▼▾▽", "<←⇐⬅◀◄◂◁",
                                                           "^↑⇑⬆▲▴△" };

  for (int direction = 0; c != 0 && direction < CRUCIBLE_DIRECTIONS; direction++)
    if (g_utf8_strchr (arrows[direction], -1, c) != NULL)
      return direction;
  return -1;
}
