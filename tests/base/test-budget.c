#include "core/base/budget.h"
#include "core/base/error.h"
#include "core/base/random.h"

static void
test_cancel_and_time (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SolventBudget) budget = solvent_budget_new (cancellable);
  g_autoptr (GError) late = NULL;
  g_autoptr (GError) cancelled = NULL;

  g_assert_true (solvent_budget_check (budget, NULL));
  solvent_budget_set_time_limit (budget, 0);
  g_assert_false (solvent_budget_check (budget, &late));
  g_assert_error (late, SOLVENT_ERROR, SOLVENT_ERROR_OUT_OF_BUDGET);
  g_cancellable_cancel (cancellable);
  g_assert_false (solvent_budget_check (budget, &cancelled));
  g_assert_error (cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_memory (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  gpointer block;

  solvent_budget_set_memory_limit (budget, 100);
  block = solvent_budget_alloc (budget, 60, NULL);
  g_assert_nonnull (block);
  g_assert_null (solvent_budget_alloc (budget, 41, &error));
  g_assert_error (error, SOLVENT_ERROR, SOLVENT_ERROR_OUT_OF_BUDGET);
  solvent_budget_free (budget, block, 60);
  g_assert_cmpuint (solvent_budget_get_bytes_left (budget), ==, 100);
}

static void
test_only_the_latest_offer_stands (void)
{
  g_autoptr (SolventBudget) budget = solvent_budget_new (NULL);
  g_autofree char *offer = NULL;

  solvent_budget_offer (budget, g_strdup ("good"), g_free);
  solvent_budget_offer (budget, g_strdup ("better"), g_free);
  offer = solvent_budget_take_offer (budget);
  g_assert_cmpstr (offer, ==, "better");
  g_assert_null (solvent_budget_take_offer (budget));
}

/* SplitMix64's well-known first outputs. Every generated puzzle depends on them. */
static void
test_random_sequence (void)
{
  SolventRandom random = { 0 };

  g_assert_cmphex (solvent_random_next (&random), ==, G_GUINT64_CONSTANT (0xe220a8397b1dcdaf));
  g_assert_cmphex (solvent_random_next (&random), ==, G_GUINT64_CONSTANT (0x6e789e6aa1b965f4));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/budget/cancel-and-time", test_cancel_and_time);
  g_test_add_func ("/budget/memory", test_memory);
  g_test_add_func ("/budget/offers", test_only_the_latest_offer_stands);
  g_test_add_func ("/random/sequence", test_random_sequence);
  return g_test_run ();
}
