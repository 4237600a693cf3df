/* A priority queue for small whole costs that never fall: a ring of buckets, one for each cost,
 * each first in, first out. */
#pragma once

#include "core/base/budget.h"

#define CRUCIBLE_CHUNK_ITEMS 61 /* which makes a chunk 256 bytes */

typedef struct _CrucibleChunk CrucibleChunk;

struct _CrucibleChunk
{
  CrucibleChunk *next;
  guint16 taken;
  guint16 filled;
  guint32 items[CRUCIBLE_CHUNK_ITEMS];
};

typedef struct
{
  CrucibleChunk *first;
  CrucibleChunk *last;
} CrucibleBucket;

typedef struct
{
  guint32 cost; /* of the item last popped */
  gsize length;
  guint32 mask;
  CrucibleBucket *buckets;
  CrucibleChunk *spare;
  GPtrArray *slabs; /* which hold the chunks */
  SolventBudget *budget;
  GError *error; /* once memory has run out, after which pushes are lost */
} CrucibleQueue;

/* No item may cost over @spread more than the last one popped. Borrows @budget. */
void crucible_queue_init (CrucibleQueue *self, guint32 spread, SolventBudget *budget);
void crucible_queue_clear (CrucibleQueue *self);

/* The slow path of a push. */
gboolean crucible_queue_extend (CrucibleQueue *self, CrucibleBucket *bucket);

static inline void
crucible_queue_push (CrucibleQueue *self, guint32 cost, guint32 item)
{
  CrucibleBucket *bucket = &self->buckets[cost & self->mask];

  if ((bucket->first == NULL || bucket->last->filled == CRUCIBLE_CHUNK_ITEMS) &&
      !crucible_queue_extend (self, bucket))
    return;
  bucket->last->items[bucket->last->filled++] = item;
  self->length++;
}

/* The queue must not be empty. */
static inline guint32
crucible_queue_pop (CrucibleQueue *self)
{
  CrucibleBucket *bucket;
  CrucibleChunk *chunk;
  guint32 item;

  while ((bucket = &self->buckets[self->cost & self->mask])->first == NULL)
    self->cost++;

  chunk = bucket->first;
  item = chunk->items[chunk->taken++];
  if (chunk->taken == chunk->filled)
    {
      bucket->first = chunk->next;
      chunk->next = self->spare;
      self->spare = chunk;
    }
  self->length--;
  return item;
}
