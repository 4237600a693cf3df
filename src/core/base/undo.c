#include "core/base/undo.h"

typedef struct
{
  gpointer state;
  gsize bytes;
} Entry;

struct _SolventUndo
{
  GQueue entries;
  GList *present;
  GDestroyNotify free_state;
  gsize bytes, max_bytes;
};

SolventUndo *
solvent_undo_new (GDestroyNotify free_state, gsize max_bytes)
{
  SolventUndo *self = g_new0 (SolventUndo, 1);

  self->free_state = free_state;
  self->max_bytes = max_bytes;
  return self;
}

static void
forget (SolventUndo *self, Entry *entry)
{
  self->bytes -= entry->bytes;
  self->free_state (entry->state);
  g_free (entry);
}

static void
forget_the_future (SolventUndo *self)
{
  while (self->entries.tail != self->present)
    forget (self, g_queue_pop_tail (&self->entries));
}

void
solvent_undo_free (SolventUndo *self)
{
  self->present = NULL;
  forget_the_future (self);
  g_free (self);
}

void
solvent_undo_push (SolventUndo *self, gpointer state, gsize bytes)
{
  Entry entry = { state, bytes };

  forget_the_future (self);
  g_queue_push_tail (&self->entries, g_memdup2 (&entry, sizeof entry));
  self->present = self->entries.tail;
  self->bytes += bytes;

  /* However heavy it is, the last change can be undone. */
  while (self->bytes > self->max_bytes && self->entries.length > 2)
    forget (self, g_queue_pop_head (&self->entries));
}

void
solvent_undo_reset (SolventUndo *self, gpointer state, gsize bytes)
{
  self->present = NULL;
  solvent_undo_push (self, state, bytes);
}

gpointer
solvent_undo_get (SolventUndo *self)
{
  return self->present != NULL ? ((Entry *) self->present->data)->state : NULL;
}

gboolean
solvent_undo_can_go_back (SolventUndo *self)
{
  return self->present != self->entries.head;
}

gboolean
solvent_undo_can_go_forward (SolventUndo *self)
{
  return self->present != self->entries.tail;
}

gpointer
solvent_undo_back (SolventUndo *self)
{
  if (solvent_undo_can_go_back (self))
    self->present = self->present->prev;
  return solvent_undo_get (self);
}

gpointer
solvent_undo_forward (SolventUndo *self)
{
  if (solvent_undo_can_go_forward (self))
    self->present = self->present->next;
  return solvent_undo_get (self);
}
