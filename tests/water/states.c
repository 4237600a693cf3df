#include "states.h"

WaterState *
test_state_new (WaterDocument *document, WaterMode mode)
{
  WaterState *state = water_state_new ();

  water_state_load (state, document);
  water_state_set_mode (state, mode);
  return state;
}

SolventChanges
test_state_search (WaterState *state)
{
  const WaterAdvice *advice = water_state_get_scene (state)->advice;
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (WaterAdviceRequest) request = NULL;

  if (advice->due == WATER_ADVICE_SEARCH_NONE)
    return SOLVENT_UNCHANGED;
  request = water_advice_request_new (advice);
  return water_state_take_findings (state, water_advice_search (request, budget, NULL));
}
