#include "ui/shell/portrait.h"

SolventPortrait *
solvent_portrait_new (SolventPortraitFunc draw,
                      gpointer data,
                      GDestroyNotify free_data,
                      char *progress)
{
  SolventPortrait *self = g_new (SolventPortrait, 1);

  *self = (SolventPortrait){ draw, data, free_data };
  self->progress = progress;
  return self;
}

void
solvent_portrait_free (SolventPortrait *self)
{
  self->free_data (self->data);
  g_free (self->progress);
  g_free (self);
}

DrawPicture *
solvent_portrait_draw (const SolventPortrait *self, DrawFormat format)
{
  return self->draw (self->data, format);
}
