/* A* over positions, whatever the order of their bottles. */
#include "water/solver/solver.h"

#include "base/error.h"

#include <stdlib.h>

#define MAX_COST (WATER_MAX_BOTTLES * WATER_MAX_LAYERS * 4)

typedef struct _Node Node;
struct _Node
{
  const Node *parent;
  WaterMove move;
  guint depth;
  WaterBottle bottles[];
};

static guint
estimate (const WaterLevel *level)
{
  guint bottoms[WATER_MAX_COLOURS + 1] = { 0 }, counts[WATER_MAX_COLOURS + 1] = { 0 };
  guint moves = 0, smallest = WATER_MAX_LAYERS;

  for (guint i = 0; i < level->n_bottles; i++)
    {
      smallest = MIN (smallest, level->bottles[i].capacity);
      for (guint j = 0; j < level->bottles[i].height; j++)
        counts[level->bottles[i].layers[j]]++;
    }

  for (guint i = 0; i < level->n_bottles; i++)
    {
      const WaterBottle *bottle = &level->bottles[i];
      gboolean mixed = FALSE;

      for (guint j = 1; j < bottle->height; j++)
        {
          gboolean boundary = bottle->layers[j] != bottle->layers[j - 1];

          mixed |= boundary;
          moves += level->rule == WATER_RULE_BALL ? mixed : boundary;
        }
      if (bottle->height > 0 && level->rule != WATER_RULE_DRAIN)
        moves += ++bottoms[bottle->layers[0]] * smallest > counts[bottle->layers[0]];
    }
  return moves;
}

static int
compare_bottles (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (WaterBottle));
}

static WaterSolution *
solution_new (WaterStatus status, const Node *last, guint bound, guint64 states)
{
  guint n_moves = last != NULL ? last->depth : 0;
  WaterSolution *self = g_malloc0 (sizeof *self + n_moves * sizeof (WaterMove));

  *self = (WaterSolution){ status, last != NULL, bound, states, n_moves };
  for (; last != NULL && last->depth > 0; last = last->parent)
    self->moves[last->depth - 1] = last->move;
  return self;
}

WaterSolution *
water_solve (const WaterLevel *level, SolventBudget *budget, GError **error)
{
  return water_solve_within (level, (WaterEffort){ 0 }, budget, error);
}

WaterSolution *
water_solution_new (WaterStatus status, const WaterMove *moves, guint n_moves)
{
  WaterSolution *self = g_malloc0 (sizeof *self + n_moves * sizeof (WaterMove));

  self->status = status;
  self->n_moves = n_moves;
  for (guint i = 0; i < n_moves; i++)
    self->moves[i] = moves[i];
  return self;
}

WaterSolution *
water_solve_within (const WaterLevel *level,
                    WaterEffort effort,
                    SolventBudget *budget,
                    GError **error)
{
  gsize size = level->n_bottles * sizeof (WaterBottle);
  gsize charge = 3 * size + 200;
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) closed =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree GSList **open = g_new0 (GSList *, MAX_COST);
  g_autoptr (GError) stop = NULL;
  WaterSolution *solution = NULL;
  WaterLevel now = *level;
  Node *root = g_malloc0 (sizeof (Node) + size);
  gsize charged = 0;
  guint cost = 0;

  memcpy (root->bottles, level->bottles, size);
  g_ptr_array_add (nodes, root);
  open[0] = g_slist_prepend (NULL, root);
  while (solution == NULL && stop == NULL && cost < MAX_COST)
    {
      const Node *node;

      if (effort.max_states > 0 && nodes->len > effort.max_states)
        solvent_fail (&stop, SOLVENT_ERROR_OUT_OF_BUDGET, "limit");
      if (open[cost] == NULL)
        {
          cost++;
          continue;
        }
      node = open[cost]->data;
      open[cost] = g_slist_delete_link (open[cost], open[cost]);
      memcpy (now.bottles, node->bottles, size);
      if (water_level_is_sorted (&now))
        solution = solution_new (WATER_STATUS_SOLVED, node, node->depth, nodes->len);
      qsort (now.bottles, now.n_bottles, sizeof (WaterBottle), compare_bottles);
      if (!g_hash_table_add (closed, g_bytes_new (now.bottles, size)) ||
          !solvent_budget_check (budget, &stop))
        continue;
      memcpy (now.bottles, node->bottles, size);
      for (guint i = 0; i < now.n_bottles * now.n_bottles && stop == NULL; i++)
        {
          WaterMove move = { i / now.n_bottles, i % now.n_bottles };
          Node *child;
          guint next;

          if (water_level_pour (&now, move) == 0 || !solvent_budget_reserve (budget, charge, &stop))
            continue;
          charged += charge;
          child = g_malloc (sizeof (Node) + size);
          *child = (Node){ node, move, node->depth + 1 };
          memcpy (child->bottles, now.bottles, size);
          g_ptr_array_add (nodes, child);
          next = MIN (child->depth + estimate (&now), MAX_COST - 1);
          open[next] = g_slist_prepend (open[next], child);
          memcpy (now.bottles, node->bottles, size);
        }
    }
  solvent_budget_release (budget, charged);
  for (guint i = 0; i < MAX_COST; i++)
    g_slist_free (open[i]);

  if (solution != NULL)
    return solution;
  if (stop == NULL)
    return solution_new (WATER_STATUS_UNSOLVABLE, NULL, 0, nodes->len);
  if (stop->domain == SOLVENT_ERROR)
    return solution_new (WATER_STATUS_LIMIT, NULL, cost, nodes->len);
  g_propagate_error (error, g_steal_pointer (&stop));
  return NULL;
}

void
water_solution_free (WaterSolution *self)
{
  g_free (self);
}
