#include "ui/shell/page/printable.h"

SolventPrintable *
solvent_printable_new (SolventPrintableFunc draw,
                       gpointer data,
                       GDestroyNotify free_data,
                       char *progress)
{
  SolventPrintable *self = g_new (SolventPrintable, 1);

  *self = (SolventPrintable){ draw, data, free_data };
  self->progress = progress;
  return self;
}

void
solvent_printable_free (SolventPrintable *self)
{
  self->free_data (self->data);
  g_free (self->progress);
  g_free (self);
}

DrawFigure *
solvent_printable_draw (const SolventPrintable *self, DrawFormat format)
{
  return self->draw (self->data, format);
}
