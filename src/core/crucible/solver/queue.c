#include "core/crucible/solver/queue.h"

#define SLAB_CHUNKS 256
#define SLAB_BYTES (SLAB_CHUNKS * sizeof (CrucibleChunk))

void
crucible_queue_init (CrucibleQueue *self, guint32 spread, SolventBudget *budget)
{
  guint32 buckets = 1U << g_bit_storage (spread);

  *self = (CrucibleQueue){
    .mask = buckets - 1,
    .buckets = g_new0 (CrucibleBucket, buckets),
    .slabs = g_ptr_array_new (),
    .budget = budget,
  };
}

void
crucible_queue_clear (CrucibleQueue *self)
{
  for (guint i = 0; i < self->slabs->len; i++)
    solvent_budget_free (self->budget, self->slabs->pdata[i], SLAB_BYTES);
  g_ptr_array_unref (self->slabs);
  g_free (self->buckets);
  g_clear_error (&self->error);
}

static void
add_slab (CrucibleQueue *self)
{
  CrucibleChunk *slab = solvent_budget_alloc (self->budget, SLAB_BYTES, &self->error);

  if (slab == NULL)
    return;
  g_ptr_array_add (self->slabs, slab);
  for (int i = 0; i + 1 < SLAB_CHUNKS; i++)
    slab[i].next = &slab[i + 1];
  self->spare = slab;
}

gboolean
crucible_queue_extend (CrucibleQueue *self, CrucibleBucket *bucket)
{
  CrucibleChunk *chunk;

  if (self->spare == NULL && self->error == NULL)
    add_slab (self);
  chunk = self->spare;
  if (chunk == NULL)
    return FALSE;

  self->spare = chunk->next;
  chunk->next = NULL;
  chunk->taken = chunk->filled = 0;
  if (bucket->first == NULL)
    bucket->first = chunk;
  else
    bucket->last->next = chunk;
  bucket->last = chunk;
  return TRUE;
}
