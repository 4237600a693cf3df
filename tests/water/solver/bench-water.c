#include "bench.h"

#include "core/document/document.h"
#include "core/water/document/play.h"
#include "core/water/generate/generator.h"
#include "core/water/kind.h"
#include "core/water/planner/plan.h"

void
bench_solve_water (gconstpointer content, SolventBudget *budget)
{
  const WaterDocument *document = content;
  WaterLevel position;

  water_play_get_position (document, &position);
  water_plan_free (water_plan (&document->level, &position, budget, NULL));
}

/* A plain shuffle, since a generated level is chosen partly for being quick to solve. */
static void
measure_deal (WaterRule rule, guint n_colours, guint capacity, guint n_empty)
{
  WaterRecipe recipe = { rule, n_colours, capacity, n_empty, .seed = 1 };
  g_autofree char *name = g_strdup_printf ("water/%s-%ux%u+%u", water_level_rule_to_string (rule),
                                           n_colours, capacity, n_empty);
  g_autoptr (WaterDocument) document = NULL;
  g_autoptr (GBytes) bytes = NULL;
  WaterLevel level;

  water_generator_shuffle (&recipe, &level);
  document = water_document_new (&level);
  bytes = solvent_document_write (&water_kind, document);
  bench_measure (name, bytes);
}

void
bench_suite_water (void)
{
  measure_deal (WATER_RULE_WATER, 12, 4, 2);
  measure_deal (WATER_RULE_WATER, 14, 6, 2);
  measure_deal (WATER_RULE_WATER, 30, 5, 3);
  measure_deal (WATER_RULE_WATER, 24, 8, 4);
  measure_deal (WATER_RULE_BALL, 12, 4, 2);
  measure_deal (WATER_RULE_BALL, 20, 4, 3);
  measure_deal (WATER_RULE_DRAIN, 12, 4, 2);
}
