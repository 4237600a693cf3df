#include "levels.h"

#include "core/base/text.h"
#include "core/water/wording/check-wording.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autofree char *text = solvent_text_decode (bytes, NULL);
  g_autoptr (WaterMoveText) written = text != NULL ? water_move_text_read (text, NULL) : NULL;
  g_autoptr (WaterDocument) document = NULL;
  g_autoptr (WaterCheck) check = NULL;
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autofree char *verdict = NULL;

  if (written == NULL)
    return 0;

  document = test_level_new ("abc;bca;cab;;");
  check = water_check_new (document, written);
  g_assert_true (water_check_search (check, document, budget, NULL));
  g_assert_cmpuint (water_check_get_step (check), <=, check->n_moves);
  verdict = water_check_wording_verdict (check, document);
  g_assert_nonnull (verdict);
  g_strfreev (water_check_wording_details (check));
  return 0;
}
