#include "core/arcade/page/speed.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct
{
  const char *title;
  double rate;
} speeds[] = {
  [ARCADE_SPEED_BY_KEY] = { N_ ("Frame per key"), 0 },
  [ARCADE_SPEED_2] = { N_ ("2 frames/s"), 2 },
  [ARCADE_SPEED_5] = { N_ ("5 frames/s"), 5 },
  [ARCADE_SPEED_10] = { N_ ("10 frames/s"), 10 },
  [ARCADE_SPEED_20] = { N_ ("20 frames/s"), 20 },
  [ARCADE_SPEED_60] = { N_ ("60 frames/s"), 60 },
  [ARCADE_SPEED_300] = { N_ ("300 frames/s"), 300 },
  [ARCADE_SPEED_INSTANT] = { N_ ("Instant"), INFINITY },
};

const char *
arcade_speed_get_title (ArcadeSpeed speed)
{
  return _ (speeds[speed].title);
}

double
arcade_speed_get_rate (ArcadeSpeed speed)
{
  return speeds[speed].rate;
}

gboolean
arcade_speed_is_timed (ArcadeSpeed speed)
{
  return speed != ARCADE_SPEED_BY_KEY && speed != ARCADE_SPEED_INSTANT;
}
