/* Breadth-first search through the moves that need no hidden colour. */
#include "core/water/planner/uncover.h"

#include "core/water/planner/hidden.h"
#include "core/water/rules/rules.h"

#include <stdlib.h>

#define VISIT_OVERHEAD 160 /* bytes of GLib's own, for each position */

typedef struct
{
  guint parent;
  guint depth;
  WaterMove move;
} Visit;

static int
compare_bottles (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (WaterBottle));
}

/* Bottles that look alike are interchangeable, unless they hide something or matter to an obstacle.
 */
static GBytes *
make_key (const WaterLevel *level)
{
  struct
  {
    guint64 standing;
    WaterBottle bottles[WATER_MAX_BOTTLES];
  } key;
  guint n_pinned = 0, first_loose = level->n_bottles;
  guint64 involved;

  key.standing = water_rules_get_standing (level);
  involved = water_rules_find_involved (level, key.standing);
  for (guint i = 0; i < level->n_bottles; i++)
    {
      const WaterBottle *bottle = &level->bottles[i];
      gboolean pinned =
          (involved & WATER_BIT (i)) || memchr (bottle->layers, WATER_HIDDEN, bottle->height);

      key.bottles[pinned ? n_pinned++ : --first_loose] = *bottle;
    }
  qsort (key.bottles + first_loose, level->n_bottles - first_loose, sizeof (WaterBottle),
         compare_bottles);
  return g_bytes_new (&key, sizeof key.standing + level->n_bottles * sizeof (WaterBottle));
}

static gboolean
uncovers (const WaterLevel *level)
{
  guint bottle, layer;

  return water_hidden_find_exposed (level, &bottle, &layer);
}

static WaterSolution *
trace_line (const GArray *visits, Visit last)
{
  g_autofree WaterMove *moves = g_new (WaterMove, last.depth);

  for (Visit visit = last; visit.depth > 0; visit = g_array_index (visits, Visit, visit.parent))
    moves[visit.depth - 1] = visit.move;
  return water_solution_new (WATER_STATUS_REVEAL, moves, last.depth);
}

gboolean
water_uncover_find (const WaterLevel *level,
                    guint max_lines,
                    guint max_states,
                    GPtrArray *lines,
                    SolventBudget *budget)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GArray) visits = g_array_new (FALSE, TRUE, sizeof (Visit));
  gsize visit_bytes = level->n_bottles * sizeof (WaterBottle) + VISIT_OVERHEAD;
  guint n_lines = 0, next;

  max_states = MIN (max_states, solvent_budget_get_bytes_left (budget) / visit_bytes);
  g_array_set_size (visits, 1);
  g_hash_table_add (seen, make_key (level));

  for (next = 0; next < visits->len && visits->len <= max_states && n_lines < max_lines &&
                 solvent_budget_check (budget, NULL);
       next++)
    {
      g_autoptr (WaterSolution) line = trace_line (visits, g_array_index (visits, Visit, next));
      WaterLevel here = *level;

      for (guint i = 0; i < line->n_moves; i++)
        water_rules_pour (&here, line->moves[i]);

      for (guint i = 0; i < here.n_bottles * here.n_bottles; i++)
        {
          Visit visit = { next, line->n_moves + 1, { i / here.n_bottles, i % here.n_bottles } };
          WaterLevel there;

          if (water_rules_measure_pour (&here, visit.move) == 0)
            continue;
          there = here;
          water_rules_pour (&there, visit.move);
          if (!g_hash_table_add (seen, make_key (&there)))
            continue;

          if (!uncovers (&there))
            g_array_append_val (visits, visit);
          else if (n_lines++ < max_lines)
            g_ptr_array_add (lines, trace_line (visits, visit));
        }
    }
  return next == visits->len;
}

WaterSolution *
water_uncover_cut (const WaterLevel *level, const WaterSolution *solution)
{
  WaterLevel here = *level;

  for (guint i = 0; i < solution->n_moves; i++)
    {
      if (water_rules_pour (&here, solution->moves[i]) == 0)
        return NULL; /* draining onto a hidden top */
      if (uncovers (&here))
        return water_solution_new (WATER_STATUS_REVEAL, solution->moves, i + 1);
    }
  return NULL;
}
