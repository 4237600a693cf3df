/* Any route that reads gets a verdict, and the same one when it is spelled as letters. */
#include "core/base/text.h"
#include "core/crucible/diagnosis/check.h"
#include "core/crucible/text/map-text.h"
#include "reference.h"
#include "support.h"

static void
check_on (const char *map_text, const char *text)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (CrucibleMap) map = crucible_map_text_read (map_text, NULL);
  CrucibleTrip trip = crucible_trip_across (map, crucible_runs_for_part (1));
  g_autoptr (GError) error = NULL;
  g_autoptr (CrucibleCheck) check = crucible_check (map, &trip, text, CRUCIBLE_POINT_ANY_AXES,
                                                    budget, &error),
                            again = NULL;
  g_autofree char *words = NULL, *letters = NULL;

  g_assert_true ((check == NULL) == (error != NULL));
  if (check == NULL)
    return;
  words = crucible_check_describe (check);
  g_assert_true (g_utf8_validate (words, -1, NULL));
  if (crucible_check_is_legal (check))
    assert_route (map, &trip, check->route, check->route->heat_loss);

  letters = crucible_route_to_text (check->route);
  if (check->route->moves == 0)
    return;
  again = crucible_check (map, &trip, letters, CRUCIBLE_POINT_ANY_AXES, budget, NULL);
  g_assert_cmpuint (again->route->heat_loss, ==, check->route->heat_loss);
  g_assert_true (again->verdict == check->verdict || check->verdict == CRUCIBLE_VERDICT_LEAVES_MAP);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autofree char *text = solvent_text_decode (bytes, NULL);

  if (text != NULL)
    {
      check_on ("102\n310\n041", text);
      check_on (SHORT_LAST_RUN_MAP, text);
    }
  return 0;
}
