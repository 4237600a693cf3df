#include "core/crucible/diagnosis/check.h"

#include "core/crucible/solver/solve.h"
#include "core/crucible/text/route-text.h"

#include <glib/gi18n.h>

/* The first rule that @route breaks, or CRUCIBLE_VERDICT_BEST. It falls short of @moves where it
 * leaves the map. */
static CrucibleVerdict
find_fault (const CrucibleRoute *route,
            const GByteArray *moves,
            const CrucibleTrip *trip,
            guint *step)
{
  for (*step = 1; *step <= moves->len; (*step)++)
    {
      const CrucibleStep *last = &route->steps[*step - 1];
      CrucibleDirection direction = moves->data[*step - 1];

      if (*step > route->moves)
        return CRUCIBLE_VERDICT_LEAVES_MAP;
      if (*step > 1 && direction == crucible_direction_reverse (last->direction))
        return CRUCIBLE_VERDICT_REVERSES;
      if (*step > 1 && direction != last->direction && last->run < (guint) trip->runs.min)
        return CRUCIBLE_VERDICT_TURNS_TOO_SOON;
      if (route->steps[*step].run > (guint) trip->runs.max)
        return CRUCIBLE_VERDICT_RUN_TOO_LONG;
    }

  *step = route->moves;
  if (!crucible_point_equal (crucible_route_cell (route, *step), trip->goal))
    return CRUCIBLE_VERDICT_MISSES_GOAL;
  if (*step > 0 && route->steps[*step].run < (guint) trip->runs.min)
    return CRUCIBLE_VERDICT_STOPS_TOO_SOON;
  *step = 0;
  return CRUCIBLE_VERDICT_BEST;
}

/* The least loss of any route that begins with the steps of @route up to @index.
 *
 * @back holds the costs from the goal. A route walked backwards is legal too, and its loss differs
 * only in counting the other end's cell. */
static guint32
best_after (const CrucibleCosts *back, const CrucibleRoute *route, guint index)
{
  const CrucibleStep *step = &route->steps[index];
  CruciblePoint goal = back->trip.start, cell = crucible_route_cell (route, index);
  guint32 total = step->total, best = CRUCIBLE_UNREACHED;

  for (int run = (int) step->run; run <= back->trip.runs.max; run++)
    {
      guint32 rest = back->least[crucible_costs_index (back, cell, step->direction ^ 1)];

      if (run >= back->trip.runs.min && crucible_point_equal (cell, goal))
        return MIN (best, total);
      if (run >= back->trip.runs.min && rest != CRUCIBLE_UNREACHED)
        best = MIN (best, total + rest - crucible_map_loss (back->map, cell) +
                              crucible_map_loss (back->map, goal));

      cell = crucible_point_move (cell, step->direction, 1);
      if (!crucible_map_contains (back->map, cell))
        break;
      total += crucible_map_loss (back->map, cell);
    }
  return best;
}

/* Each step can only narrow the choice, so the first that rules out every best route is found by
 * bisection. */
static gboolean
find_wrong_turn (CrucibleCheck *self, CrucibleMap *map, SolventBudget *budget, GError **error)
{
  CrucibleTrip backwards = { self->trip.goal, self->trip.start, self->trip.runs };
  g_autoptr (CrucibleCosts) back = crucible_solve_everywhere (map, &backwards, budget, error);
  guint good = 0;

  if (back == NULL)
    return FALSE;
  for (self->step = self->route->moves; good + 1 < self->step;)
    {
      guint middle = good + (self->step - good) / 2;

      if (best_after (back, self->route, middle) == self->best->heat_loss)
        good = middle;
      else
        self->step = middle;
    }
  return TRUE;
}

static void
hint_at_other_part (CrucibleCheck *self, const GByteArray *moves)
{
  for (int part = 1; part <= CRUCIBLE_PARTS; part++)
    {
      CrucibleTrip other = { self->trip.start, self->trip.goal, crucible_runs_for_part (part) };
      guint step;

      if (find_fault (self->route, moves, &other, &step) == CRUCIBLE_VERDICT_BEST)
        g_ptr_array_add (self->notes,
                         g_strdup_printf (_ ("It is legal under the limits of part %d."), part));
    }
}

/* The user may have listed the steps from the goal back to the start. Such a list is a route too,
 * but usually a worse one. */
static void
hint_at_reversal (CrucibleCheck *self, const CrucibleMap *map, const GByteArray *moves)
{
  g_autoptr (GByteArray) reversed = g_byte_array_sized_new (moves->len);
  g_autoptr (CrucibleRoute) route = NULL;
  guint step;

  for (guint i = moves->len; i > 0; i--)
    g_byte_array_append (reversed, &moves->data[i - 1], 1);
  route = crucible_route_new (map, self->trip.start, reversed);
  if (find_fault (route, reversed, &self->trip, &step) == CRUCIBLE_VERDICT_BEST &&
      route->heat_loss == self->best->heat_loss)
    g_ptr_array_add (self->notes,
                     g_strdup (_ ("With its steps in the opposite order, it is a best route.")));
}

/* Of the ways to read the text, takes the legal route that loses least, and returns its moves.
 * Where none is legal, it prefers one that stays on the map. */
static const CrucibleMoves *
choose_reading (CrucibleCheck *self, const CrucibleMap *map, const GPtrArray *readings)
{
  const CrucibleMoves *chosen = NULL;
  guint64 least = G_MAXUINT64;

  for (guint i = 0; i < readings->len; i++)
    {
      const CrucibleMoves *moves = readings->pdata[i];
      g_autoptr (CrucibleRoute) route =
          crucible_route_new (map, self->trip.start, moves->directions);
      guint step;
      CrucibleVerdict verdict = find_fault (route, moves->directions, &self->trip, &step);
      guint64 faults = (verdict != CRUCIBLE_VERDICT_BEST) + (route->moves < moves->directions->len);

      if (moves->is_aside || (faults << 32 | route->heat_loss) >= least)
        continue;
      least = faults << 32 | route->heat_loss;
      chosen = moves;
      route->style = moves->style;
      g_clear_pointer (&self->route, crucible_route_unref);
      self->route = g_steal_pointer (&route);
      self->verdict = verdict;
      self->step = step;
    }
  return chosen;
}

/* @other is the same list with its axes swapped, or NULL. */
static void
note_axes (CrucibleCheck *self, const CrucibleMap *map, const CrucibleMoves *other)
{
  g_autoptr (CrucibleRoute) route =
      other != NULL ? crucible_route_new (map, self->trip.start, other->directions) : NULL;
  gboolean row_first = self->route->style.axes == CRUCIBLE_POINT_ROW_COLUMN;

  if (route != NULL && route->moves == other->directions->len && route->moves > 0)
    {
      self->other_axes = other->style.axes;
      g_ptr_array_add (
          self->notes,
          g_strdup_printf (row_first ? _ ("The list was read as row,column. As x,y it loses %u.")
                                     : _ ("The list was read as x,y. As row,column it loses %u."),
                           route->heat_loss));
    }
  else if (row_first)
    g_ptr_array_add (self->notes, g_strdup (_ ("The list was read as row,column.")));
}

CrucibleCheck *
crucible_check (CrucibleMap *map,
                const CrucibleTrip *trip,
                const char *text,
                CruciblePointAxes axes,
                SolventBudget *budget,
                GError **error)
{
  g_autoptr (GPtrArray) readings = crucible_route_text_read (text, map, trip, axes, error);
  g_autoptr (CrucibleCheck) self = g_new0 (CrucibleCheck, 1);
  const CrucibleMoves *moves;
  gboolean is_list;

  self->trip = *trip;
  self->notes = g_ptr_array_new_with_free_func (g_free);
  if (readings == NULL || !crucible_solve (map, trip, budget, &self->best, error))
    return NULL;

  moves = choose_reading (self, map, readings);
  is_list = moves->style.axes != CRUCIBLE_POINT_ANY_AXES;
  note_axes (self, map,
             is_list && readings->len > 1 ? readings->pdata[moves == readings->pdata[0]] : NULL);
  for (guint i = 0; i < moves->notes->len; i++)
    g_ptr_array_add (self->notes, g_strdup (moves->notes->pdata[i]));

  if (!crucible_check_is_legal (self))
    hint_at_other_part (self, moves->directions);
  else if (self->route->heat_loss > self->best->heat_loss)
    {
      self->verdict = CRUCIBLE_VERDICT_NOT_BEST;
      hint_at_reversal (self, map, moves->directions);
      if (!find_wrong_turn (self, map, budget, error))
        return NULL;
    }
  return g_steal_pointer (&self);
}

void
crucible_check_free (CrucibleCheck *self)
{
  g_clear_pointer (&self->route, crucible_route_unref);
  g_clear_pointer (&self->best, crucible_route_unref);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

gboolean
crucible_check_is_legal (const CrucibleCheck *self)
{
  return self->verdict <= CRUCIBLE_VERDICT_NOT_BEST;
}

const char *
crucible_check_get_id (const CrucibleCheck *self)
{
  static const char *const ids[] = {
    [CRUCIBLE_VERDICT_BEST] = "best",
    [CRUCIBLE_VERDICT_NOT_BEST] = "not-best",
    [CRUCIBLE_VERDICT_LEAVES_MAP] = "leaves-map",
    [CRUCIBLE_VERDICT_REVERSES] = "reverses",
    [CRUCIBLE_VERDICT_RUN_TOO_LONG] = "run-too-long",
    [CRUCIBLE_VERDICT_TURNS_TOO_SOON] = "turns-too-soon",
    [CRUCIBLE_VERDICT_STOPS_TOO_SOON] = "stops-too-soon",
    [CRUCIBLE_VERDICT_MISSES_GOAL] = "misses-goal",
  };

  return ids[self->verdict];
}

static char *
describe_verdict (const CrucibleCheck *self)
{
  const CrucibleRoute *route = self->route;
  CruciblePoint from = crucible_route_name_cell (route, MAX (self->step, 1) - 1);
  CruciblePoint last = crucible_route_name_cell (route, route->moves);
  CruciblePoint goal = crucible_point_restyle (self->trip.goal, route->style);
  CrucibleRuns runs = self->trip.runs;

  switch (self->verdict)
    {
    case CRUCIBLE_VERDICT_NOT_BEST:
      return g_strdup_printf (_ ("The route is legal, but stops being a best one at step %u, from "
                                 "%d,%d."),
                              self->step, from.x, from.y);
    case CRUCIBLE_VERDICT_LEAVES_MAP:
      return g_strdup_printf (_ ("Step %u, from %d,%d, leaves the map."), self->step, from.x,
                              from.y);
    case CRUCIBLE_VERDICT_REVERSES:
      return g_strdup_printf (_ ("Step %u, from %d,%d, reverses, which a crucible cannot do."),
                              self->step, from.x, from.y);
    case CRUCIBLE_VERDICT_RUN_TOO_LONG:
      return g_strdup_printf (_ ("Step %u, from %d,%d, makes a run of %d; the maximum is %d."),
                              self->step, from.x, from.y, runs.max + 1, runs.max);
    case CRUCIBLE_VERDICT_TURNS_TOO_SOON:
      return g_strdup_printf (
          _ ("Step %u, from %d,%d, turns after a run of %u; the minimum is %d."), self->step,
          from.x, from.y, route->steps[self->step - 1].run, runs.min);
    case CRUCIBLE_VERDICT_STOPS_TOO_SOON:
      return g_strdup_printf (_ ("Step %u stops at the goal after a run of %u; the minimum of %d "
                                 "holds there too."),
                              self->step, route->steps[route->moves].run, runs.min);
    case CRUCIBLE_VERDICT_MISSES_GOAL:
      return g_strdup_printf (_ ("The route ends at %d,%d, but the goal is at %d,%d."), last.x,
                              last.y, goal.x, goal.y);
    case CRUCIBLE_VERDICT_BEST:
    default:
      return g_strdup (_ ("The route is legal, and none loses less."));
    }
}

char *
crucible_check_describe (const CrucibleCheck *self)
{
  GString *text = g_string_new (NULL);
  g_autofree char *verdict = describe_verdict (self);
  guint loss = self->route->heat_loss;

  g_string_append_printf (text, "%s\n", verdict);
  if (self->verdict == CRUCIBLE_VERDICT_BEST)
    g_string_append_printf (text, _ ("It loses %u."), loss);
  else if (self->best == NULL)
    g_string_append_printf (text, _ ("It loses %u; there is no legal route."), loss);
  else
    g_string_append_printf (text, _ ("It loses %u; the best legal route loses %u."), loss,
                            self->best->heat_loss);
  for (guint i = 0; i < self->notes->len; i++)
    g_string_append_printf (text, "\n%s", (const char *) self->notes->pdata[i]);
  return g_string_free (text, FALSE);
}
