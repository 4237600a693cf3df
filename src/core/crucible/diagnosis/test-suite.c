#include "core/crucible/diagnosis/test-suite.h"

#include "core/crucible/diagnosis/explanation.h"
#include "core/crucible/diagnosis/mistake.h"
#include "core/crucible/diagnosis/test-maps.h"
#include "core/crucible/solver/solve.h"
#include "core/crucible/text/map-text.h"

#include <glib/gi18n.h>

#define LEAST_SIDE 5 /* for a run of 4 */
#define MOST_CUTS 24 /* along a side */
/* A plain map has few cells. A square one may have more, so that a run of 11 fits. */
#define MOST_PLAIN_CELLS 64
#define LONGEST_PLAIN_SIDE 12
/* Faulty solvers are too slow for a longer side. */
#define LONGEST_PREDICTED_SIDE 24
/* How much of the band a stand-in keeps. */
#define STAND_IN_BAND 10
#define REAL_SIDE 141

/* For a solver whose numbers or keys overflow. After them comes a map like a real one. */
static const int large_sides[] = { 13, 24, 40 };
/* For a solver that is otherwise given only squares. */
static const int oblongs[][2] = { { 12, 6 }, { 6, 12 } };

#define FIRST_LARGE CRUCIBLE_TEST_MAPS
#define LIKE_REAL (FIRST_LARGE + G_N_ELEMENTS (large_sides))
#define FIRST_OBLONG (LIKE_REAL + 1)
#define TEST_CASES (FIRST_OBLONG + G_N_ELEMENTS (oblongs))

typedef struct
{
  CrucibleMap *map;
  /* Where the map is a small core in a frame: the same with a shorter band, on which a mistake is
   * off by as much. */
  CrucibleMap *stand_in;
  gint64 shortfall[CRUCIBLE_PARTS]; /* of the stand-in's answers */
  CruciblePoint corner, size;       /* of what is worth showing */
} Content;

static void
content_free (gpointer data)
{
  Content *self = data;

  crucible_map_unref (self->map);
  g_clear_pointer (&self->stand_in, crucible_map_unref);
  g_free (self);
}

CrucibleMap *
crucible_test_suite_get_map (const SolventTestCase *test_case)
{
  return ((const Content *) test_case->content)->map;
}

static CrucibleTrip
get_trip (const CrucibleMap *map, guint part)
{
  return crucible_trip_across (map, crucible_runs_for_part ((int) part + 1));
}

/* NULL where there is none. */
static CrucibleRoute *
find_route (CrucibleMap *map, guint part)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  CrucibleTrip trip = get_trip (map, part);
  CrucibleRoute *route = NULL;

  crucible_solve (map, &trip, budget, &route, NULL);
  return route;
}

static gint64
solve (CrucibleMap *map, guint part)
{
  g_autoptr (CrucibleRoute) route = find_route (map, part);

  return route != NULL ? (gint64) route->heat_loss : SOLVENT_TEST_CASE_UNASKED;
}

static gint64
run_faulty_solver (const SolventTestCase *test_case,
                   guint part,
                   const SolventHypothesis *hypothesis,
                   guint ties)
{
  const Content *content = test_case->content;
  const CrucibleMap *map = content->stand_in != NULL ? content->stand_in : content->map;
  CrucibleTrip trip = get_trip (map, part);
  CrucibleFaultySolver solver = crucible_faulty_solver_new (map, &trip);
  gint64 answer;

  for (guint i = 0; i < hypothesis->count; i++)
    crucible_mistake_apply (hypothesis->mistakes[i].mistake, hypothesis->mistakes[i].style, map,
                            &trip, &solver);
  answer = crucible_faulty_solver_solve (&solver, map, ties, NULL);
  return answer >= 0 ? answer + content->shortfall[part] : SOLVENT_TEST_CASE_NO_ANSWER;
}

/* Takes @map. */
static SolventTestCase *
test_case_new (CrucibleMap *map)
{
  Content content = { map, .size = { map->width, map->height } };
  SolventTestCase *test_case = solvent_test_case_new (
      crucible_map_text_write (map), g_memdup2 (&content, sizeof content), content_free);
  int side = MAX (map->width, map->height);

  test_case->is_unusual = map->width != map->height;
  if (map->width * map->height > MOST_PLAIN_CELLS)
    test_case->most_mistakes =
        side <= LONGEST_PLAIN_SIDE ? 2 : (guint) (side <= LONGEST_PREDICTED_SIDE);
  for (guint part = 0; part < CRUCIBLE_PARTS; part++)
    test_case->expected[part] = solve (map, part);
  return test_case;
}

static SolventTestCase *
read_own (const SolventTestSetup *setup, const char *text, GError **error)
{
  CrucibleMap *map = crucible_map_text_read (text, error);
  SolventTestCase *test_case = map != NULL ? test_case_new (map) : NULL;

  if (test_case != NULL)
    {
      test_case->rank = SOLVENT_TEST_CASE_OWN;
      test_case->most_mistakes = 0;
    }
  return test_case;
}

/* The rows that are worth showing, with the arrows of any @route on them. */
static char *
draw (const Content *content, const CrucibleRoute *route)
{
  g_autofree char *cells = crucible_map_text_write (content->map);
  int stride = content->map->width + 1;
  GString *text = g_string_new (NULL);

  for (guint i = 1; route != NULL && i <= route->moves; i++)
    cells[route->steps[i].y * stride + route->steps[i].x] = ">v<^"[route->steps[i].direction];
  for (int y = content->corner.y; y < content->corner.y + content->size.y; y++)
    g_string_append_printf (text, "\n%.*s", content->size.x,
                            cells + y * stride + content->corner.x);
  return g_string_free (text, FALSE);
}

static SolventTestCase *
frame (const CrucibleMap *core, const CrucibleMap *own, gboolean at_goal)
{
  CruciblePoint size = { own->width, own->height };
  int side = MAX (core->width, core->height) + STAND_IN_BAND;
  SolventTestCase *test_case = test_case_new (crucible_test_maps_frame (core, size, at_goal));
  Content *content = test_case->content;
  g_autofree char *heading = NULL, *rows = NULL;

  content->stand_in = crucible_test_maps_frame (core, (CruciblePoint){ side, side }, at_goal);
  for (guint part = 0; part < CRUCIBLE_PARTS; part++)
    content->shortfall[part] = test_case->expected[part] - solve (content->stand_in, part);
  content->size = (CruciblePoint){ core->width, core->height };
  if (at_goal)
    content->corner = (CruciblePoint){ size.x - core->width, size.y - core->height };

  heading = g_strdup_printf (
      at_goal ? _ ("A map of %d by %d 9s, with a band of 1s from the start to this corner:")
              : _ ("A map of %d by %d 9s, with a band of 1s to the goal from this corner:"),
      size.x, size.y);
  rows = draw (content, NULL);
  test_case->abridged = g_strconcat (heading, rows, NULL);
  test_case->most_mistakes = 1;
  return test_case;
}

/* Some rules show only at the start and some only at the goal, so the core goes to either. */
static SolventTestCase *
make_at_own_size (const CrucibleMap *own, guint index, SolventRandom *random)
{
  g_autoptr (CrucibleMap) core = NULL;

  if (MIN (own->width, own->height) < LEAST_SIDE)
    return NULL;
  if (MIN (own->width, own->height) <= LONGEST_PREDICTED_SIDE)
    return test_case_new (crucible_test_maps_make_random (own->width, own->height, random));
  if (index == LIKE_REAL)
    return test_case_new (
        crucible_map_generate (own->width, own->height, solvent_random_next (random)));
  core = crucible_test_maps_make (index, TRUE, random);
  return core != NULL ? frame (core, own, index % 3 != 1) : NULL;
}

static CrucibleMap *
make_map (const CrucibleMap *own, guint index, SolventRandom *random)
{
  gboolean square = own != NULL && own->width == own->height;

  if (index < FIRST_LARGE || index >= TEST_CASES)
    return crucible_test_maps_make (index, square, random);
  if (index < LIKE_REAL)
    return crucible_test_maps_make_random (large_sides[index - FIRST_LARGE],
                                           large_sides[index - FIRST_LARGE], random);
  if (index == LIKE_REAL)
    return crucible_map_generate (REAL_SIDE, REAL_SIDE, solvent_random_next (random));
  return square ? crucible_test_maps_make_random (oblongs[index - FIRST_OBLONG][0],
                                                  oblongs[index - FIRST_OBLONG][1], random)
                : NULL;
}

/* Every real map is square, so beside a square one of the user's, any other earns only a warning.
 * No map is larger than the user's, for which their arrays were sized. */
static SolventTestCase *
make_test_case (const SolventTestSetup *setup, guint index, SolventRandom *random)
{
  static const SolventMistake only_squares = { "width-and-height",
                                               N_ ("Maps that are not square come out wrong") };
  const CrucibleMap *own = setup->own != NULL ? crucible_test_suite_get_map (setup->own) : NULL;
  g_autoptr (CrucibleMap) map = NULL;
  SolventTestCase *test_case;

  if (own != NULL && setup->own_size)
    return make_at_own_size (own, index, random);
  map = make_map (own, index, random);
  if (map == NULL || (own != NULL && (map->width > own->width || map->height > own->height)))
    return NULL;

  test_case = test_case_new (crucible_map_ref (map));
  if (index >= FIRST_OBLONG && index < TEST_CASES)
    {
      test_case->rank = SOLVENT_TEST_CASE_ADVISORY;
      test_case->warning = &only_squares;
    }
  else if (own != NULL ? MAX (map->width, map->height) > LONGEST_PLAIN_SIDE
                       : map->width * map->height > MOST_PLAIN_CELLS)
    test_case->rank = SOLVENT_TEST_CASE_LARGE;
  return test_case;
}

/* Adds a copy of @map without @size columns and rows, starting at those of @from. */
static void
add_cut (const CrucibleMap *map, CruciblePoint from, CruciblePoint size, GPtrArray *smaller)
{
  CrucibleMap *cut;

  if (map->width - size.x < LEAST_SIDE || map->height - size.y < LEAST_SIDE ||
      from.x + size.x > map->width || from.y + size.y > map->height)
    return;
  cut = crucible_map_new (map->width - size.x, map->height - size.y);
  for (int y = 0; y < cut->height; y++)
    for (int x = 0; x < cut->width; x++)
      cut->rows[y][x] = map->rows[y < from.y ? y : y + size.y][x < from.x ? x : x + size.x];
  g_ptr_array_add (smaller, test_case_new (cut));
}

/* A square stays square, so that the failure does not turn into one of another kind. */
static void
simplify (const SolventTestCase *test_case, GPtrArray *smaller)
{
  CrucibleMap *map = crucible_test_suite_get_map (test_case);
  int side = MAX (map->width, map->height);

  for (int size = side / 2; size > side / MOST_CUTS; size /= 2)
    for (int from = 0; from < side; from += size)
      if (map->width == map->height)
        add_cut (map, (CruciblePoint){ from, from }, (CruciblePoint){ size, size }, smaller);
      else
        {
          add_cut (map, (CruciblePoint){ from, 0 }, (CruciblePoint){ size, 0 }, smaller);
          add_cut (map, (CruciblePoint){ 0, from }, (CruciblePoint){ 0, size }, smaller);
        }

  for (CruciblePoint cell = { 0, 0 }; side <= LONGEST_PLAIN_SIDE && cell.y < map->height; cell.y++)
    for (cell.x = 0; cell.x < map->width; cell.x++)
      if (crucible_map_loss (map, cell) > 1)
        g_ptr_array_add (smaller, test_case_new (crucible_map_paint (map, cell, cell, 1)));
}

static SolventFinding *
explain (const SolventTestCase *test_case, guint part, gint64 got)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  CrucibleMap *map = crucible_test_suite_get_map (test_case);
  CrucibleTrip trip = get_trip (map, part);

  return crucible_explanation_find (map, &trip, got, budget, NULL);
}

static const SolventMistake *
find_lead (const SolventTestCase *test_case, guint part, gint64 got)
{
  static const SolventMistake misses = {
    "misses-routes", N_ ("A legal route is never tried, or something is counted twice")
  };
  static const SolventMistake cheats = {
    "allows-too-much", N_ ("An illegal move is allowed, or a cell is not counted")
  };
  static const SolventMistake oblong = { "not-square", N_ ("This map is not square") };

  if (got == SOLVENT_TEST_CASE_NO_ANSWER)
    return test_case->is_unusual ? &oblong : NULL;
  return got > test_case->expected[part] || got <= 0 ? &misses : &cheats;
}

static char *
illustrate (const SolventTestCase *test_case, guint part)
{
  const Content *content = test_case->content;
  g_autoptr (CrucibleRoute) route = find_route (content->map, part);
  g_autofree char *heading = g_strdup_printf (_ ("A best route for part %u:"), part + 1);
  g_autofree char *rows = draw (content, route);

  return g_strconcat (heading, rows, NULL);
}

#define CUES " answer result loss cost best total minimum is "

const SolventTestSuite crucible_test_suite = {
  .id = "crucible",
  .title = N_ ("Crucible"),
  .parts = CRUCIBLE_PARTS,
  .titles = { N_ ("Part 1"), N_ ("Part 2") },
  .cues = { CUES, CUES },
  .least = 1,
  .most = 100000,
  .test_cases = TEST_CASES,
  .effort = 1500,
  .read_own = read_own,
  .make_test_case = make_test_case,
  .simplify = simplify,
  .get_mistake = crucible_mistake_get,
  .run_faulty_solver = run_faulty_solver,
  .explain = explain,
  .find_lead = find_lead,
  .illustrate = illustrate,
};
