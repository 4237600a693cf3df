#include "core/water/solver/memo.h"

#include "core/water/solver/table.h"

#define FIRST_SLOTS 1024
#define VALUE_MASK (((guint64) 1 << WATER_MEMO_VALUE_BITS) - 1) /* holds the value plus 1 */

void
water_memo_init (WaterMemo *self, guint n_words, SolventBudget *budget)
{
  *self = (WaterMemo){ budget, n_words };
}

static gsize
count_bytes (const WaterMemo *self)
{
  return self->n_slots * self->n_words * sizeof (guint64);
}

void
water_memo_clear (WaterMemo *self)
{
  solvent_budget_free (self->budget, self->slots, count_bytes (self));
}

/* The slot that holds @key, or else the free one where it belongs. */
static inline guint64 *
find_slot (const WaterMemo *self, const guint64 *key)
{
  guint64 hash = water_table_hash_word (0, key[0] & ~VALUE_MASK);

  for (guint i = 1; i < self->n_words; i++)
    hash = water_table_hash_word (hash, key[i]);
  for (gsize index = water_table_hash_finish (hash);; index++)
    {
      guint64 *slot = &self->slots[(index & (self->n_slots - 1)) * self->n_words];
      guint64 difference = (slot[0] ^ key[0]) & ~VALUE_MASK;

      for (guint i = 1; i < self->n_words; i++)
        difference |= slot[i] ^ key[i];
      if (difference == 0 || slot[0] == 0)
        return slot;
    }
}

int
water_memo_get (const WaterMemo *self, const guint64 *key)
{
  return self->length > 0 ? (int) (*find_slot (self, key) & VALUE_MASK) - 1 : -1;
}

static gboolean
grow (WaterMemo *self)
{
  WaterMemo larger = *self;

  larger.n_slots = MAX (2 * self->n_slots, FIRST_SLOTS);
  larger.slots = solvent_budget_alloc (self->budget, count_bytes (&larger), NULL);
  if (larger.slots == NULL)
    return FALSE;
  water_table_advise (larger.slots, count_bytes (&larger));

  for (gsize i = 0; i < self->n_slots; i++)
    {
      const guint64 *slot = &self->slots[i * self->n_words];

      if (slot[0] != 0)
        memcpy (find_slot (&larger, slot), slot, self->n_words * sizeof *slot);
    }
  water_memo_clear (self);
  *self = larger;
  return TRUE;
}

void
water_memo_set (WaterMemo *self, const guint64 *key, guint value)
{
  guint64 *slot;

  if (self->length >= self->n_slots / 4 * 3 && !self->full)
    self->full = !grow (self);
  if (self->full)
    return;

  slot = find_slot (self, key);
  self->length += slot[0] == 0;
  for (guint i = 0; i < self->n_words; i++)
    slot[i] = key[i];
  slot[0] |= value + 1;
}
