/* The states that a search has reached, and how. Private to the solver. */
#pragma once

#include "core/base/budget.h"
#include "core/water/solver/space.h"

#define WATER_NO_NODE G_MAXUINT32

typedef struct
{
  guint32 parent;
  WaterStep step;       /* from the parent */
  guint32 next;         /* for a search to link nodes into lists */
  guint16 depth;        /* moves made */
  guint16 bound : 14;   /* on the moves left */
  guint16 expanded : 1; /* for a search to set */
  guint16 outdone : 1;  /* by a later node with the same state and fewer moves */
  WaterFormId state[];
} WaterNode;

typedef struct
{
  const WaterSpace *space;
  SolventBudget *budget;
  gsize node_bytes;
  guint8 *nodes;
  guint32 length;
  guint32 capacity;
  guint64 *slots; /* a hash above a node's number plus 1; 0 where free */
  guint32 n_slots;
  gboolean takes_shorter; /* ways to a state that it has, as new nodes */
} WaterStore;

void water_store_init (WaterStore *self, const WaterSpace *space, SolventBudget *budget);
/* Gives the memory back, and leaves the store empty. */
void water_store_clear (WaterStore *self);

/* Makes sure that @count more nodes fit; FALSE where memory has run out. This moves the nodes. */
gboolean water_store_reserve (WaterStore *self, guint count);

static inline WaterNode *
water_store_get (const WaterStore *self, guint32 index)
{
  return (WaterNode *) (self->nodes + index * self->node_bytes);
}

/* These need room reserved, and return the new node's number. A child that is already there, or
 * is of no use, gives WATER_NO_NODE. */
guint32 water_store_add_start (WaterStore *self);
guint32 water_store_add_child (WaterStore *self, guint32 parent, WaterStep step);

/* The WaterMoves that lead to a node. */
GArray *water_store_trace (const WaterStore *self, guint32 index);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WaterStore, water_store_clear)
