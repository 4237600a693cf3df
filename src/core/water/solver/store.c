/* One array of nodes and an open-addressed table, since GHashTable would need an allocation for
 * each state and could not be held to a budget. */
#include "core/water/solver/store.h"

#include "core/water/solver/table.h"

#define FIRST_NODES 128
#define FIRST_SLOTS 512

/* States are padded with zeros to whole words, to hash and compare them a word at a time. */
static guint
count_words (const WaterStore *self)
{
  return (self->node_bytes - sizeof (WaterNode)) / sizeof (guint64);
}

void
water_store_init (WaterStore *self, const WaterSpace *space, SolventBudget *budget)
{
  gsize n_words = (space->length * sizeof (WaterFormId) + 7) / sizeof (guint64);

  *self = (WaterStore){ space, budget, sizeof (WaterNode) + MAX (n_words, 1) * sizeof (guint64) };
}

void
water_store_clear (WaterStore *self)
{
  solvent_budget_free (self->budget, self->nodes, self->capacity * self->node_bytes);
  solvent_budget_free (self->budget, self->slots, self->n_slots * sizeof (guint64));
  water_store_init (self, self->space, self->budget);
}

static gboolean
grow_nodes (WaterStore *self, guint count)
{
  gsize affordable = solvent_budget_get_bytes_left (self->budget) / self->node_bytes;
  gsize extra = MAX (MIN (self->capacity / 2 + FIRST_NODES, affordable / 2), count);
  guint8 *nodes;

  if (!solvent_budget_reserve (self->budget, extra * self->node_bytes, NULL))
    return FALSE;
  nodes = g_try_realloc (self->nodes, (self->capacity + extra) * self->node_bytes);
  if (nodes == NULL)
    {
      solvent_budget_release (self->budget, extra * self->node_bytes);
      return FALSE;
    }
  self->nodes = nodes;
  self->capacity += extra;
  water_table_advise (nodes, self->capacity * self->node_bytes);
  return TRUE;
}

static gboolean
grow_slots (WaterStore *self)
{
  guint32 n_slots = MAX (2 * self->n_slots, FIRST_SLOTS);
  guint64 *slots = solvent_budget_alloc (self->budget, n_slots * sizeof *slots, NULL);

  if (slots == NULL)
    return FALSE;
  water_table_advise (slots, n_slots * sizeof *slots);
  for (guint32 i = 0; i < self->n_slots; i++)
    if (self->slots[i] != 0)
      {
        guint32 j = (self->slots[i] >> 32) & (n_slots - 1);

        while (slots[j] != 0)
          j = (j + 1) & (n_slots - 1);
        slots[j] = self->slots[i];
      }
  solvent_budget_free (self->budget, self->slots, self->n_slots * sizeof *slots);
  self->slots = slots;
  self->n_slots = n_slots;
  return TRUE;
}

gboolean
water_store_reserve (WaterStore *self, guint count)
{
  while (self->length + count > self->n_slots / 4 * 3)
    if (!grow_slots (self))
      return FALSE;
  return self->length + count <= self->capacity || grow_nodes (self, count);
}

/* The place after the last node, to write a new one in. */
static WaterNode *
begin_node (WaterStore *self)
{
  WaterNode *node = water_store_get (self, self->length);

  memset ((guint8 *) node + self->node_bytes - sizeof (guint64), 0, sizeof (guint64));
  return node;
}

/* Keeps the new node, unless its state is known. */
static guint32
end_node (WaterStore *self, const WaterNode *node)
{
  guint n_words = count_words (self);
  guint64 hash = 0;
  guint32 slot;

  for (guint i = 0; i < n_words; i++)
    {
      guint64 word;

      memcpy (&word, (const guint8 *) node->state + i * sizeof word, sizeof word);
      hash = water_table_hash_word (hash, word);
    }
  hash = water_table_hash_finish (hash);

  for (slot = hash & (self->n_slots - 1); self->slots[slot] != 0;
       slot = (slot + 1) & (self->n_slots - 1))
    if (self->slots[slot] >> 32 == hash &&
        memcmp (water_store_get (self, (guint32) self->slots[slot] - 1)->state, node->state,
                n_words * sizeof (guint64)) == 0)
      {
        WaterNode *known = water_store_get (self, (guint32) self->slots[slot] - 1);

        if (!self->takes_shorter || known->depth <= node->depth)
          return WATER_NO_NODE;
        known->outdone = TRUE;
        break;
      }

  self->slots[slot] = hash << 32 | (self->length + 1);
  return self->length++;
}

guint32
water_store_add_start (WaterStore *self)
{
  WaterNode *node = begin_node (self);

  *node = (WaterNode){ .parent = WATER_NO_NODE };
  node->bound = water_space_start (self->space, node->state);
  return end_node (self, node);
}

guint32
water_store_add_child (WaterStore *self, guint32 parent, WaterStep step)
{
  const WaterNode *before = water_store_get (self, parent);
  WaterNode *node = begin_node (self);
  int n_moves = water_space_take_step (self->space, before->state, step, node->state);

  if (n_moves < 0)
    return WATER_NO_NODE;
  *node = (WaterNode){ parent, step, .depth = before->depth + n_moves,
                       .bound = before->bound + step.waste - n_moves };
  return end_node (self, node);
}

GArray *
water_store_trace (const WaterStore *self, guint32 index)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (WaterStep));

  for (const WaterNode *node = water_store_get (self, index); node->parent != WATER_NO_NODE;
       node = water_store_get (self, node->parent))
    g_array_prepend_val (steps, node->step);
  return water_space_replay (self->space, (const WaterStep *) steps->data, steps->len);
}
