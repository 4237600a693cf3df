#include "core/crucible/rules/trip.h"

#include <glib/gi18n.h>

CrucibleTrip
crucible_trip_across (const CrucibleMap *map, CrucibleRuns runs)
{
  return (CrucibleTrip){ .goal = { map->width - 1, map->height - 1 }, .runs = runs };
}

gboolean
crucible_trip_equal (const CrucibleTrip *a, const CrucibleTrip *b)
{
  return crucible_point_equal (a->start, b->start) && crucible_point_equal (a->goal, b->goal) &&
         crucible_runs_equal (a->runs, b->runs) && a->lapse == b->lapse;
}

char *
crucible_trip_spell_out (const CrucibleTrip *self)
{
  return g_strdup_printf (_ ("Runs of %d to %d, from %d,%d to %d,%d"), self->runs.min,
                          self->runs.max, self->start.x, self->start.y, self->goal.x, self->goal.y);
}

char *
crucible_trip_describe (const CrucibleTrip *self, const CrucibleMap *map)
{
  CrucibleTrip across = crucible_trip_across (map, self->runs);

  if (!crucible_trip_equal (self, &across))
    return crucible_trip_spell_out (self);
  if (crucible_runs_part (self->runs) > 0)
    return g_strdup_printf (_ ("Part %d"), crucible_runs_part (self->runs));
  return g_strdup_printf (_ ("Runs of %d to %d"), self->runs.min, self->runs.max);
}

static gboolean
may_head (const CrucibleTrip *self, CrucibleDirection direction)
{
  return self->lapse != CRUCIBLE_LAPSE_RIGHT_AND_DOWN || direction < CRUCIBLE_LEFT;
}

CrucibleRuns
crucible_trip_first_runs (const CrucibleTrip *self, CrucibleDirection direction)
{
  if (!may_head (self, direction) ||
      (self->lapse == CRUCIBLE_LAPSE_SETS_OFF_RIGHT && direction != CRUCIBLE_RIGHT) ||
      (self->lapse == CRUCIBLE_LAPSE_SETS_OFF_DOWN && direction != CRUCIBLE_DOWN))
    return (CrucibleRuns){ 1, 0 };
  if (self->lapse == CRUCIBLE_LAPSE_START_IN_RUN)
    return (CrucibleRuns){ MAX (1, self->runs.min - 1), self->runs.max - 1 };
  return self->runs;
}

gboolean
crucible_trip_may_turn (const CrucibleTrip *self, CrucibleDirection last, CrucibleDirection next)
{
  return next != last && may_head (self, next) &&
         (next != crucible_direction_reverse (last) || self->lapse == CRUCIBLE_LAPSE_REVERSES);
}
