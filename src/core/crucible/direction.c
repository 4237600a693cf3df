#include "core/crucible/direction.h"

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
  switch (c)
    {
    case '>':
    case 0x2192:
      return CRUCIBLE_RIGHT;
    case 'v':
    case 'V':
    case 0x2193:
      return CRUCIBLE_DOWN;
    case '<':
    case 0x2190:
      return CRUCIBLE_LEFT;
    case '^':
    case 0x2191:
      return CRUCIBLE_UP;
    default:
      return -1;
    }
}
