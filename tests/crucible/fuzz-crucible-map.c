/* Any map that reads, as text or as a saved file, is written and read back unchanged, and solves.
 */
#include "core/base/file.h"
#include "core/crucible/document/document.h"
#include "core/crucible/kind.h"
#include "core/crucible/solver/solve.h"
#include "core/crucible/text/map-text.h"
#include "core/document/document.h"
#include "reference.h"
#include "support.h"

static void
assert_reads_back (const CrucibleDocument *document, GBytes *bytes, const CrucibleTrip *trip)
{
  g_autoptr (CrucibleDocument) again = solvent_document_read_as (bytes, &crucible_kind, NULL, NULL);
  g_autofree char *before = crucible_map_text_write (document->map);
  g_autofree char *after = crucible_map_text_write (again->map);
  CrucibleTrip read = crucible_document_get_trip (again, crucible_runs_for_part (1));

  g_assert_cmpstr (after, ==, before);
  g_assert_true (trip == NULL || crucible_trip_equal (trip, &read));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size), saved = NULL, plain = NULL;
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (CrucibleDocument) document = NULL;
  g_autoptr (CrucibleRoute) route = NULL;
  g_autoptr (GError) error = NULL;
  CrucibleTrip trip;
  char *text;

  if (solvent_file_is_picture (bytes))
    return 0;
  document = solvent_document_read_as (bytes, &crucible_kind, NULL, &error);
  g_assert_true ((document == NULL) == (error != NULL));
  if (document == NULL)
    return 0;

  trip = crucible_document_get_trip (document, crucible_runs_for_part (1));
  saved = solvent_document_write (&crucible_kind, document);
  assert_reads_back (document, saved, &trip);
  text = crucible_map_text_write (document->map);
  plain = g_bytes_new_take (text, strlen (text));
  assert_reads_back (document, plain, NULL);

  g_assert_true (crucible_solve (document->map, &trip, budget, &route, NULL));
  if (document->map->width * document->map->height * (gint64) trip.runs.max < 2000)
    assert_route (document->map, &trip, route,
                  reference_least_loss (document->map, &trip, NULL, 0));
  return 0;
}
