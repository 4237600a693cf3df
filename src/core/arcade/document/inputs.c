#include "core/arcade/document/inputs.h"

#define LEAST_ROOM 64

struct _ArcadeInputsStore
{
  guint used;
  guint room;
  gint64 values[];
};

void
arcade_inputs_init_copy (ArcadeInputs *self, const ArcadeInputs *other)
{
  *self = *other;
  if (self->store != NULL)
    g_atomic_rc_box_acquire (self->store);
}

void
arcade_inputs_clear (ArcadeInputs *self)
{
  g_clear_pointer (&self->store, g_atomic_rc_box_release);
  *self = (ArcadeInputs){ NULL };
}

static void
append (ArcadeInputsStore *store, const gint64 *values, guint count)
{
  if (count > 0)
    memcpy (store->values + store->used, values, count * sizeof *values);
  store->used += count;
}

void
arcade_inputs_splice (ArcadeInputs *self, guint keep, const gint64 *values, guint count)
{
  ArcadeInputsStore *store = self->store;

  if (store == NULL || store->used != keep || store->room - keep < count)
    {
      guint room = MAX (LEAST_ROOM, keep + count + keep / 2);

      store = g_atomic_rc_box_alloc (sizeof *store + room * sizeof *values);
      store->used = 0;
      store->room = room;
      append (store, self->values, keep);
      arcade_inputs_clear (self);
    }
  append (store, values, count);
  *self = (ArcadeInputs){ store->values, store->used, store };
}

gsize
arcade_inputs_weigh (const ArcadeInputs *self, const ArcadeInputs *other)
{
  gboolean shared = other != NULL && other->store == self->store;

  return (self->count - (shared ? MIN (self->count, other->count) : 0)) * sizeof (gint64);
}
