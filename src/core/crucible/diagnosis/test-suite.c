/* The maps are like the puzzle's own: of digits from 1 to 9, with a route in both parts. Square
 * ones come first, since a solver that fails only on the others is still right on a real input. */
#include "core/crucible/diagnosis/test-suite.h"

#include "core/crucible/diagnosis/mistake.h"
#include "core/crucible/text/map-text.h"

#include <glib/gi18n.h>

#define MOST_CELLS 64
#define LEAST_SIDE 5 /* for a run of 4 */
#define RANDOM_MAPS 48

/* Each was found by changing one cell at a time for as long as
 * solvent_rank_causes_measure_confusion() fell, for the mistakes that the maps before it cannot
 * tell apart. tests/diagnosis/test-suites.c checks that they still do. */
static const char *const telling_maps[] = {
  "81381223\n31831119\n47199116\n94169351\n12969299\n91991117\n71918999\n89611119\n",
  "89939173\n16999291\n17939391\n57494211\n11711282\n31185111\n86169326\n86499921\n",
  "91595191\n69194115\n97115919\n94458994\n97979319\n25911957\n92175582\n13791115\n",
  "699588141111\n221191193919\n399217897599\n911264493761\n139179899991\n",
  "18367215117\n95991611131\n26171459315\n75915965931\n61914991119\n",
  "18116\n72918\n91392\n96891\n43171\n19994\n14151\n15459\n19919\n96324\n11359\n71619\n",
  "19249\n46119\n39999\n69929\n24541\n11191\n79199\n76215\n14912\n69497\n65111\n",
};

/* For a solver whose numbers or keys overflow. */
static const int large_sides[] = { 13, 24, 40 };

#define FIRST_LARGE (G_N_ELEMENTS (telling_maps) + RANDOM_MAPS)

static gint64
solve (const CrucibleMap *map,
       guint part,
       const SolventHypothesis *hypothesis,
       guint ties,
       CrucibleRoute **route)
{
  CrucibleTrip trip = crucible_trip_across (map, crucible_runs_for_part ((int) part + 1));
  CrucibleFaultySolver solver = crucible_faulty_solver_new (map, &trip);
  gint64 answer;

  for (guint i = 0; hypothesis != NULL && i < hypothesis->count; i++)
    crucible_mistake_apply (hypothesis->mistakes[i].mistake, hypothesis->mistakes[i].style, map,
                            &trip, &solver);
  answer = crucible_faulty_solver_solve (&solver, map, ties, route);
  return answer >= 0 ? answer : SOLVENT_TEST_CASE_NO_ANSWER;
}

static gint64
run_faulty_solver (const SolventTestCase *test_case,
                   guint part,
                   const SolventHypothesis *hypothesis,
                   guint ties)
{
  return solve (test_case->content, part, hypothesis, ties, NULL);
}

/* Takes @map. */
static SolventTestCase *
test_case_new (CrucibleMap *map)
{
  SolventTestCase *test_case = solvent_test_case_new (crucible_map_text_write (map), map,
                                                      (GDestroyNotify) crucible_map_unref);

  if (map->width * map->height > MOST_CELLS)
    test_case->rank = SOLVENT_TEST_CASE_EXTREME;
  for (guint part = 0; part < CRUCIBLE_PARTS; part++)
    test_case->expected[part] = solve (map, part, NULL, 0, NULL);
  return test_case;
}

/* Sharp contrasts reward detours, and so bring out more mistakes than even noise does. */
static CrucibleMap *
random_map (int width, int height, SolventRandom *random)
{
  static const char *const palettes[] = { "123456789", "1112999", "11123789", "1119" };
  const char *palette = palettes[solvent_random_below (random, G_N_ELEMENTS (palettes))];
  CrucibleMap *map = crucible_map_new (width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      map->rows[y][x] = palette[solvent_random_below (random, strlen (palette))] - '0';
  return map;
}

static SolventTestCase *
make_test_case (guint index, SolventRandom *random)
{
  static const int sizes[][2] = { { 8, 8 }, { 12, 5 }, { 7, 7 }, { 5, 12 },
                                  { 8, 8 }, { 9, 7 },  { 6, 6 }, { 6, 10 } };
  const int *size = sizes[index % G_N_ELEMENTS (sizes)];

  if (index < G_N_ELEMENTS (telling_maps))
    return test_case_new (crucible_map_text_read (telling_maps[index], NULL));
  if (index >= FIRST_LARGE && index < FIRST_LARGE + G_N_ELEMENTS (large_sides))
    return test_case_new (
        random_map (large_sides[index - FIRST_LARGE], large_sides[index - FIRST_LARGE], random));
  return test_case_new (random_map (size[0], size[1], random));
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
  CrucibleMap *map = test_case->content;
  int side = MAX (map->width, map->height);

  for (int size = side / 2; size > 0; size /= 2)
    for (int from = 0; from < side; from += size)
      if (map->width == map->height)
        add_cut (map, (CruciblePoint){ from, from }, (CruciblePoint){ size, size }, smaller);
      else
        {
          add_cut (map, (CruciblePoint){ from, 0 }, (CruciblePoint){ size, 0 }, smaller);
          add_cut (map, (CruciblePoint){ 0, from }, (CruciblePoint){ 0, size }, smaller);
        }

  for (CruciblePoint cell = { 0, 0 };
       test_case->rank == SOLVENT_TEST_CASE_PLAIN && cell.y < map->height; cell.y++)
    for (cell.x = 0; cell.x < map->width; cell.x++)
      if (crucible_map_loss (map, cell) > 1)
        g_ptr_array_add (smaller, test_case_new (crucible_map_paint (map, cell, cell, 1)));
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

  if (got == SOLVENT_TEST_CASE_NO_ANSWER)
    return NULL;
  return got > test_case->expected[part] || got <= 0 ? &misses : &cheats;
}

static char *
illustrate (const SolventTestCase *test_case, guint part)
{
  const CrucibleMap *map = test_case->content;
  g_autoptr (CrucibleRoute) route = NULL;
  g_autofree char *drawing = g_strdup (test_case->text), *heading = NULL;

  solve (map, part, NULL, 0, &route);
  for (guint i = 1; i <= route->moves; i++)
    drawing[route->steps[i].y * (map->width + 1) + route->steps[i].x] =
        ">v<^"[route->steps[i].direction];
  heading = g_strdup_printf (_ ("A best route for part %u:"), part + 1);
  return g_strjoin ("\n", heading, g_strchomp (drawing), NULL);
}

#define CUES " answer result loss cost best total minimum is "

const SolventTestSuite crucible_test_suite = {
  .id = "crucible",
  .title = N_ ("Crucible"),
  .parts = CRUCIBLE_PARTS,
  .titles = { N_ ("Part 1"), N_ ("Part 2") },
  .cues = { CUES, CUES },
  .least = 1,
  .most = 9000,
  .test_cases = FIRST_LARGE + G_N_ELEMENTS (large_sides),
  .effort = 1500,
  .make_test_case = make_test_case,
  .simplify = simplify,
  .get_mistake = crucible_mistake_get,
  .run_faulty_solver = run_faulty_solver,
  .find_lead = find_lead,
  .illustrate = illustrate,
};
