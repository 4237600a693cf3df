#include "core/base/trial/probe.h"

SolventProbe *
solvent_probe_new (char *text, gpointer content, GDestroyNotify free_content)
{
  SolventProbe *self = g_atomic_rc_box_new0 (SolventProbe);

  self->text = text;
  self->content = content;
  self->free_content = free_content;
  return self;
}

SolventProbe *
solvent_probe_ref (SolventProbe *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
probe_clear (gpointer data)
{
  SolventProbe *self = data;

  g_free (self->text);
  self->free_content (self->content);
}

void
solvent_probe_unref (SolventProbe *self)
{
  g_atomic_rc_box_release_full (self, probe_clear);
}
