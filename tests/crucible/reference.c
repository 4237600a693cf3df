#include "reference.h"

typedef struct
{
  int x, y;
  int direction; /* -1 before the first step */
  int run;
} State;

static const int step_x[] = { 1, 0, -1, 0 }, step_y[] = { 0, 1, 0, -1 };

static gboolean
take_step (const CrucibleMap *map, const CrucibleTrip *trip, State *state, int direction)
{
  gboolean first = state->direction < 0;

  if (trip->lapse == CRUCIBLE_LAPSE_RIGHT_AND_DOWN && direction > 1)
    return FALSE;
  if (first && ((trip->lapse == CRUCIBLE_LAPSE_SETS_OFF_RIGHT && direction != 0) ||
                (trip->lapse == CRUCIBLE_LAPSE_SETS_OFF_DOWN && direction != 1)))
    return FALSE;
  if (!first && direction == (state->direction + 2) % 4 && trip->lapse != CRUCIBLE_LAPSE_REVERSES)
    return FALSE;
  if (!first && direction != state->direction && state->run < trip->runs.min)
    return FALSE;

  state->run = direction == state->direction ? state->run + 1 : 1;
  state->run += first && trip->lapse == CRUCIBLE_LAPSE_START_IN_RUN;
  state->direction = direction;
  state->x += step_x[direction];
  state->y += step_y[direction];
  return state->run <= trip->runs.max && state->x >= 0 && state->x < map->width && state->y >= 0 &&
         state->y < map->height;
}

static gboolean
may_stop (const CrucibleTrip *trip, State state)
{
  return state.x == trip->goal.x && state.y == trip->goal.y &&
         (state.direction < 0 || state.run >= trip->runs.min ||
          trip->lapse == CRUCIBLE_LAPSE_SHORT_LAST_RUN);
}

static guint32
replay (const CrucibleMap *map,
        const CrucibleTrip *trip,
        const CrucibleRoute *route,
        guint steps,
        State *state)
{
  guint32 loss = 0;

  *state = (State){ trip->start.x, trip->start.y, -1 };
  for (guint i = 1; i <= steps; i++)
    {
      g_assert_true (take_step (map, trip, state, route->steps[i].direction));
      loss += map->rows[state->y][state->x];
      g_assert_cmpuint (route->steps[i].total, ==, loss);
    }
  return loss;
}

guint32
reference_least_loss (const CrucibleMap *map,
                      const CrucibleTrip *trip,
                      const CrucibleRoute *route,
                      guint steps)
{
  typedef struct
  {
    State state;
    guint32 loss;
  } Visit;
  gsize count = (gsize) map->width * map->height * 4 * (trip->runs.max + 1);
  g_autofree guint32 *least = memset (g_new (guint32, count), 0xff, count * sizeof (guint32));
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Visit));
  guint32 best = NO_ROUTE;
  Visit visit;

  visit.loss = replay (map, trip, route, steps, &visit.state);
  g_array_append_val (queue, visit);
  for (guint i = 0; i < queue->len; i++)
    for (int direction = 0; direction < 4; direction++)
      {
        guint32 *known;

        visit = g_array_index (queue, Visit, i);
        if (may_stop (trip, visit.state))
          best = MIN (best, visit.loss);
        if (!take_step (map, trip, &visit.state, direction))
          continue;
        visit.loss += map->rows[visit.state.y][visit.state.x];
        known =
            &least[((visit.state.run * 4 + direction) * map->height + visit.state.y) * map->width +
                   visit.state.x];
        if (visit.loss < *known)
          {
            *known = visit.loss;
            g_array_append_val (queue, visit);
          }
      }
  return best;
}

void
assert_route (const CrucibleMap *map,
              const CrucibleTrip *trip,
              const CrucibleRoute *route,
              guint32 loss)
{
  State end;

  g_assert_cmpuint (route != NULL ? route->heat_loss : NO_ROUTE, ==, loss);
  if (route == NULL)
    return;
  g_assert_cmpuint (replay (map, trip, route, route->moves, &end), ==, loss);
  g_assert_true (may_stop (trip, end));
}

CrucibleMap *
random_map (SolventRandom *random, int width, int height)
{
  static const char *const palettes[] = { "0123456789", "123456789", "123456789", "09", "199" };
  const char *digits = palettes[solvent_random_below (random, G_N_ELEMENTS (palettes))];
  CrucibleMap *map = crucible_map_new (width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      map->rows[y][x] = digits[solvent_random_below (random, strlen (digits))] - '0';
  return map;
}

CrucibleTrip
random_trip (SolventRandom *random, const CrucibleMap *map, int longest_run)
{
  CrucibleTrip trip = { 0 };

  trip.start.x = (int) solvent_random_below (random, map->width);
  trip.start.y = (int) solvent_random_below (random, map->height);
  trip.goal.x = (int) solvent_random_below (random, map->width);
  trip.goal.y = (int) solvent_random_below (random, map->height);
  trip.runs.max = 1 + (int) solvent_random_below (random, longest_run);
  trip.runs.min = 1 + (int) solvent_random_below (random, trip.runs.max);
  if (solvent_random_below (random, 2) == 0)
    trip.runs.min = MIN (trip.runs.min, 2);
  if (solvent_random_below (random, 4) == 0)
    trip.runs = crucible_runs_for_part (1 + (int) solvent_random_below (random, CRUCIBLE_PARTS));
  return trip;
}

CrucibleMap *
maze_map (int side)
{
  CrucibleMap *map = crucible_map_new (side, side);

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if (y % 3 == 2 && x != (y % 6 == 2 ? side - 1 : 0))
        map->rows[y][x] = CRUCIBLE_MAX_LOSS;
  return map;
}
