#include "bench.h"
#include "core/crucible/kind.h"

#include "core/crucible/document/document.h"
#include "core/crucible/solver/solve.h"
#include "core/crucible/text/map-text.h"
#include "core/document/document.h"
#include "reference.h"

static void
solve (CrucibleMap *map, CrucibleTrip trip, SolventBudget *budget)
{
  g_autoptr (CrucibleRoute) route = NULL;
  g_autoptr (GError) error = NULL;

  if (!crucible_solve (map, &trip, budget, &route, &error))
    g_error ("%s", error->message);
  if (route != NULL)
    g_free (crucible_route_to_text (route));
}

void
bench_solve_crucible (gconstpointer content, SolventBudget *budget)
{
  const CrucibleDocument *document = content;

  for (int part = 1; part <= CRUCIBLE_PARTS; part++)
    solve (document->map,
           (CrucibleTrip){ document->start, document->goal, crucible_runs_for_part (part) },
           budget);
  if (document->has_runs && crucible_runs_part (document->runs) == 0)
    solve (document->map, crucible_document_get_trip (document, document->runs), budget);
}

/* Takes @map. */
static void
measure_text (const char *name, CrucibleMap *map)
{
  char *text = crucible_map_text_write (map);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  crucible_map_unref (map);
  bench_measure (name, bytes);
}

static void
measure_with_runs (const char *name, int side, CrucibleRuns runs)
{
  g_autoptr (CrucibleDocument) document =
      crucible_document_new (crucible_map_generate (side, side, 1));
  g_autoptr (GBytes) bytes = NULL;

  document->has_runs = TRUE;
  document->runs = runs;
  bytes = solvent_document_write (&crucible_kind, document);
  bench_measure (name, bytes);
}

void
bench_suite_crucible (void)
{
  measure_text ("crucible/141x141", crucible_map_generate (141, 141, 1));
  measure_text ("crucible/1410x1410", crucible_map_generate (1410, 1410, 1));
  measure_text ("crucible/4096x4096", crucible_map_generate (4096, 4096, 1));
  measure_text ("crucible/maze-141x141", maze_map (141));
  measure_text ("crucible/maze-1410x1410", maze_map (1410));
  measure_with_runs ("crucible/1410x1410-and-runs-1-to-64", 1410, (CrucibleRuns){ 1, 64 });
  measure_with_runs ("crucible/1410x1410-and-runs-1-to-4096", 1410, (CrucibleRuns){ 1, 4096 });
}
